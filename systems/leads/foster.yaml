# Foster's leads and signals (1927). Where nobody on our side has bid, the choice of suit is ours.
format: 2

include: [terms.yaml]

valuations: |
  seven_or_higher "a seven, eight or nine"  = first of 9 8 7: 1
  below_the_seven "a card below the seven" = first of 6 5 4 3 2: 1

terms: |
  side_suit(suit)   = contract.strain is not suit
  led_to_partner(suit) = side_suit(suit) and partner.bid(suit) and (not me.bid(suit) or partner.min(suit) > me.min(suit))
  my_bid_suit(suit) = side_suit(suit) and me.bid(suit) and not led_to_partner(suit)
  fresh_suit(suit)  = side_suit(suit) and not they.bid(suit)
  by_honours(suit)  = contract.strain is not NT or 3+ of AKQJT in suit

  can_ruff_now "a trump to ruff with" = not partner.winning and some(1+ s for s where contract.strain is s)
  # A discard must leave the king guarded, and the queen or jack twice guarded.
  spare_card(suit) "a card to spare in {suit}" =
        plain_cards(suit) and spot_cards(suit) and (4+ suit or no hcp(suit) or (not 1+ of QJ in suit and (3+ suit or no K in suit)))
  protected_suit(suit) "protection in {suit}" = A in suit or Kx in suit or Qxx in suit or Jxxx in suit

leads:
  # Second hand overcalled partner's 1NT and plays there, so the lead is from third hand.
  partner.opened, partner.first_strain is NT, partner.bids = 1, contract.strain is T, rho.first_strain is T: |
    suit T       otherwise                       : A trump, when they have overcalled partner's no-trump
        "Partner's no-trump holds the side suits, so stop the ruffs."
    top of T     otherwise                       : The highest trump "Show partner the best trump that you have."

  # Which suit
  contract.strain is not NT: |
    suit x       my_bid_suit(x)                  : The suit that we bid ourselves
        "Lead the suit that you bid: against trumps, any other shows a singleton."
    suit x       partner.bids, side_suit(x), AK in x : The king of an ace-king before partner's suit
        "Show the ace-king first, so that partner knows how to put you back in."
    suit x       led_to_partner(x)               : Partner's suit
        "Partner has bid {x}, so our tricks are likeliest there."
    suit x       side_suit(x), AK in x           : A suit headed by ace-king
        "An ace-king wins a trick, and leaves time to switch."
    suit x       fresh_suit(x), KQ in x, 3+ x    : A suit headed by king-queen "King-queen sets up a trick at once."
    suit x       fresh_suit(x), QJ in x or JT in x, 3+ x, no A in x or AQ in x : Touching honours
        "Touching honours set up tricks at little risk."
    suit x       fresh_suit(x), 1 x, no K in x   : A singleton "A singleton may bring a ruff."
    suit x       AQ in x, 3+ x, best(x for x where fresh_suit(x) and (no A in x or AQ in x)) : A suit headed by ace-queen
        "Foster leads the ace even from ace-queen, and does not wait with it."
    suit x       fresh_suit(x), 3+ x, no A in x  : The longest suit without an ace
        "Lead from length, and keep an unsupported ace to capture an honour."
    suit x       side_suit(x), 3+ x              : The longest side suit "With nothing better, lead from length."
    suit x       side_suit(x)                    : A short suit, for want of a better
        "A doubleton is led only when nothing else is left."
  contract.strain is NT: |
    suit x       my_bid_suit(x)                  : The suit that we bid ourselves
        "Lead the suit that you bid: against trumps, any other shows a singleton."
    suit x       led_to_partner(x)               : Partner's suit
        "Partner has bid {x}, so our tricks are likeliest there."
    suit x       4+ x, best(x, hcp(x), rank(x) for x where fresh_suit(x)) : The longest suit that they have not bid
        "At no-trumps, open the longest suit and set it up."
    suit x       best(x, hcp(x), rank(x) for x)  : The longest suit "At no-trumps, open the longest suit and set it up."

  # Which card
  led_to_partner(x): |
    K of x       contract.strain is not NT, AK in x : King from ace-king "The king shows the ace or the queen."
    top of x     contract.strain is not NT       : The highest of partner's suit
        "Show partner your best card in his suit."
    fourth of x  4+ x, 1+ of AKQ in x            : Low from the queen or better
        "At no-trumps keep the honour, to capture one of declarer's."
    bottom of x  3 x, 1+ of AKQ in x             : Low from the queen or better
        "At no-trumps keep the honour, to capture one of declarer's."
    top of x     otherwise                       : The highest of partner's suit
        "Show partner your best card in his suit."
  always: |
    K of x       by_honours(x), AK in x or KQ in x : King, with the ace or the queen
        "The king shows the ace or the queen."
    A of x       by_honours(x), A in x           : Ace, denying the king "With the king as well, the king would be led."
    Q of x       by_honours(x), QJ in x          : Queen from queen-jack, denying the ace and king
        "The queen shows the jack, and nothing higher."
    J of x       by_honours(x), JT in x          : Jack from jack-ten "The jack shows the ten."
    T of x       by_honours(x), KT9 in x or QT9 in x : Ten from an honour and ten-nine
        "The ten forces an honour, and keeps yours."
    fourth of x  4+ x                            : Fourth best
        "The fourth best lets partner count the higher cards by the rule of eleven."
    bottom of x  3 x, 1+ of AKQJ in x            : Small from an honour "Keep the honour, to capture one of theirs."
    top of x     otherwise                       : Top of a short suit "From a short suit lead the highest."

follow:
  # The second round of my own lead
  on_lead_now, my_opened_suit(x), rounds_of(x) = 1, me.dealt(by_honours(x)), not led_to_partner(x): |
    top of y     me.played(K in x), me.dealt(AK in x), not me.bid(x), led_to_partner(y), unplayed_suit(y) : Partner's suit, after the king
        "The king has shown your ace; now lead the highest of partner's suit."
    Q of x       me.played(K in x), A in x  : Queen after the king, from ace-king-queen
        "The queen, after the king has won, shows the ace as well."
    A of x       me.played(K in x)          : Ace after the king "The ace after the king denies the queen."
    J of x       me.played(K in x), Q in x  : Jack after the king, from king-queen-jack
        "The jack after the king shows the queen as well."
    Q of x       me.played(A in x), J in x  : Queen after the ace, from ace-queen-jack
        "The queen after the ace shows the jack."
    J of x       me.played(A in x), T in x  : Jack after the ace, from ace-jack-ten
        "The jack after the ace shows the ten, and denies the queen."
    bottom of x  me.played(A in x)          : Small after the ace
        "Without two high cards in sequence, follow the ace with a small card."
    T of x       me.played(Q in x), J in x  : Ten after the queen, from queen-jack-ten
        "The ten after the queen shows the jack as well."

  # Obeying partner, and his suit
  on_lead_now, plain_cards(x): |
    top of x     partner.showed(third_round(x)), rounds_of(x) = 2, me.winners(x) : A third round, for partner's echo
        "The echo asks for a third round: he holds the queen or can ruff."
    bottom of x  partner.showed(third_round(x)), rounds_of(x) = 2 : A third round, for partner's echo
        "The echo asks for a third round: he holds the queen or can ruff."
    top of x     partner.showed(sure_trick(x)), not partner.leads(x) : The suit of partner's sure trick
        "His high-low discard shows a sure trick in {x}."
    top of x     partners_opened_suit(x) or (led_to_partner(x) and me.leads(x)) : The highest of partner's suit [alert]
        "Return or continue partner's suit with the highest card, and then downwards."

  # Partner led
  partner.led, following_in(x), not (honour_was_led and partner.winning): |
    third of x   not honour_was_led, over_dummys_honour(x), 3+ honour_cards(x) : Winning as cheaply as possible
        "Dummy has kept its honour, so the top card is not needed."
    second of x  not honour_was_led, over_dummys_honour(x), 2 honour_cards(x) : Winning as cheaply as possible
        "Dummy has kept its honour, so the top card is not needed."
    high of x    otherwise : Winning as cheaply as possible
        "When partner leads small, try to win, with the lowest of equal cards."
  partner.led, following_in(x), contract.strain is NT: |
    top of x     2 x, me.dealt(x) >= 3 : Keeping the lowest to the end
        "The lowest card is played last, so that partner's suit does not block."
    second of x  otherwise             : Second best [alert]
        "When not trying to win at no-trumps, play the second best and keep the lowest to the end."
  partner.led, following_in(x), contract.strain is not NT, plain_cards(x): |
    top of x     trick.round = 1, honour_was_led, 2 x, no hcp(x) : The echo, with two small cards [alert]
        "High and then low asks for a third round, which you can ruff."
    second of x  trick.round = 1, trick.first(1+ of AK in x), 3+ x, Q in x, 2 hcp(x) : The echo, with the queen [alert]
        "High and then low asks for a third round, which your queen will win."
    bottom of x  trick.round = 1, honour_was_led : The lowest, with no echo
        "Without the queen or a ruff, play the lowest card."
    bottom of x  trick.round = 2, not partner.winning or honour_was_led, me.played(hcp(x)) = 0, me.dealt(Q in x and 2 hcp(x)),
                 partner.played(1+ of AK in x) : Completing the echo
        "The lower card completes the high-low that asks for a third round."

  # Covering
  trick.seat = 2, following_in(x): |
    K of x       dummy.led, trick.first(Q in x), not dummy.holds(J in x), 2-3 x, no A in x : Covering dummy's lone queen
        "Cover an unsupported queen, to promote partner's jack or ten."
    bottom of x  dummy.led, trick.first(Q in x), dummy.holds(J in x), K in x : Not covering from queen-jack
        "Wait for the second of dummy's two honours."
    bottom of x  trick.first(J in x), 1+ of KQ in x : Not covering the jack
        "Do not cover a jack with the king or queen."

  # Discards
  out_of_suit: |
    bottom of x  not can_ruff_now, me.discards(x) = 1, me.played(x) = 1, me.winners(x), spare_card(x) : Completing the high-low discard
        "High and then low shows a sure trick in the suit."
    spot of x    not can_ruff_now, my_discards = 0, me.winners(x), 2+ spot_cards(x), spare_card(x) : A high discard, to be followed by a low one [alert]
        "High and then low shows a sure trick in the suit."
    spot of x    not can_ruff_now, my_discards = 0, protected_suit(x), seven_or_higher(x), spare_card(x), 5+ x or 1+ of AKQ in x
        : A seven or higher, showing protection [alert] "A discard of the seven or higher shows protection in the suit."
    bottom of x  not can_ruff_now, spare_card(x), below_the_seven(x), no hcp(x) : A low discard
        "Discard below the seven where you have nothing to show, and keep a queen or jack twice guarded."
    bottom of x  not can_ruff_now, spare_card(x), below_the_seven(x) : A low discard
        "Discard below the seven where you have nothing to show, and keep a queen or jack twice guarded."
    bottom of x  not can_ruff_now, spare_card(x) : Keeping the guards "Keep a queen or jack twice guarded."

signals:
  partner.led, plain_cards(x), partners_opened_suit(x), not me.bid(x): |
    suit x  trick.round = 1, trick.first(K in x) : The ace or the queen too
        "The king is led from ace-king or king-queen."
    suit x  trick.round = 1, trick.first(A in x) : Denies the king "From ace-king he leads the king."
    suit x  trick.round = 1, trick.first(Q in x) : Denies the ace and king "The queen is led from queen-jack."
    suit x  trick.round = 1, trick.first(J in x) : The ten too, unless he is short "The jack is led from jack-ten."
    suit x  trick.round = 1, partner.low_spot    : Fourth best, or small from an honour
        "A small card is led from length, unless it is a singleton."
    suit x  trick.round = 2, partner.played(AK in x), trick.first(A in x) : Denies the queen
        "From ace-king-queen the queen follows the king."
    suit x  trick.round = 2, partner.played(KQ in x), not me.dealt(A in x), not dummy.dealt(A in x), not declarer.played(A in x)
        : The ace too, unless declarer is holding up "From ace-king-queen the queen follows the king."
    suit x  trick.round = 2, partner.played(KJ in x) : The queen too "From king-queen-jack the jack follows the king."
    suit x  trick.round = 2, partner.played(AQ in x) : The jack too "From ace-queen-jack the queen follows the ace."
    suit x  trick.round = 2, partner.played(AJ in x) : The ten too "From ace-jack-ten the jack follows the ace."
    suit x  trick.round = 2, partner.played(QT in x) : The jack too "From queen-jack-ten the ten follows the queen."
  me.led, partner.follows, trick.round = 2, contract.strain is not NT, plain_cards(x): |
    suit x  partner.echoed(x) : The echo [starts third_round(x)]
        "He asks for a third round: he holds the queen or can ruff."
    suit x  not partner.played(hcp(x)) : No echo "He had three or more, without the queen."
  me.led, partner.follows, trick.round = 1, contract.strain is NT, not partner.winning: |
    suit x  otherwise : His second best
        "He is not trying to win, so he has just one higher card, unless this is his only one."
  not partner.led, not partner.follows, plain_cards(x): |
    suit x  partner.discards(x) = 2, partner.echoed(x) : A sure trick in {x} [starts sure_trick(x)]
        "He has discarded high and then low."
    suit x  partners_discards = 1, partner.card(1+ of T987 in x) : Protection in {x}
        "A discard of the seven or higher shows protection."
