# Words for the play of the cards, which the carding methods share.
format: 2

valuations: |
  honour_cards "honours" = total of A K Q J T: 1
  spot_cards "spot cards" = total of 9 8 7 6 5 4 3 2: 1
  touching_honours "touching top honours" = first of AK KQ: 1, A K: 0, QJ: 1, Q: 0, JT: 1

terms: |
  plain_cards(suit)   = contract.strain is not suit
  rounds_of(suit)     = me.leads(suit) + partner.leads(suit) + dummy.leads(suit) + declarer.leads(suit)
  unplayed_suit(suit) = plain_cards(suit) and rounds_of(suit) = 0
  my_opened_suit(suit)       = me.led_first and me.first_suit is suit
  partners_opened_suit(suit) = partner.led_first and partner.first_suit is suit

  following_in(suit) = trick.suit is suit and me.follows
  on_lead_now        = trick.seat = 1
  out_of_suit        = trick.seat > 1 and not me.follows
  they_led_this      = declarer.led or dummy.led
  honour_was_led     = trick.first(honour_cards)
  my_discards        = sum(me.discards(s) for s)
  partners_discards  = sum(partner.discards(s) for s)
  dummy_ruffs(suit)  = dummy.holds(suit) = 0 and some(dummy.holds(s) for s where contract.strain is s)

  # Dummy has played low, and keeps an honour that my top card can catch later.
  over_dummys_honour(suit) "a higher honour than dummy's in {suit}" =
        not dummy.to_play and not trick.best(honour_cards) and not dummy.holds(A in suit)
        and ((A in suit and dummy.holds(1+ of KQ in suit)) or (K in suit and dummy.holds(Q in suit)))
