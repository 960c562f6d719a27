# Standard carding after the opening lead: attitude on partner's lead, count on declarer's, and an attitude discard.
format: 2

include: [terms.yaml]

options:
  signals:
    default: standard
    choices: [standard, upside-down]
    about: Standard is high to encourage or to show an even number; upside-down is low.

valuations: |
  high_spots "a high spot card" = first of 9 8 7 6: 1
  low_spots "a low spot card"   = first of 5 4 3 2: 1

terms: |
  reversed_signals = signals is upside_down

  # An honour that works with the card that partner led, or a ruff to come.
  helps_partners_lead(suit) "help in {suit}" =
        1+ of AKQ in suit or (trick.first(1+ of KT in suit) and J in suit) or (trick.first(Q in suit) and T in suit)
        or (trick.first(1+ of AK in suit) and 2 suit and some(1+ s for s where contract.strain is s))
  # Not from a suit that is ready to run at notrump: the signal would throw away a trick.
  worth_asking_for(suit) "a suit that I want led" =
        plain_cards(suit) and (A in suit or KQ in suit) and 3+ suit and 2+ spot_cards(suit)
        and not (contract.strain is NT and me.winners(suit) >= 3)
  nothing_to_guard(suit) "nothing to guard in {suit}" = plain_cards(suit) and no hcp(suit)
  can_spare(suit) "a card to spare in {suit}" = plain_cards(suit) and 4+ suit and no A in suit and not KQ in suit
  even_length(suit) "an even number of {suit}" = suit in (2, 4, 6, 8)
  odd_length(suit) "an odd number of {suit}"   = suit in (1, 3, 5, 7)

  partner_likes(suit)    = partner.showed(likes_suit(suit)) and not partner.showed(dislikes_suit(suit))
  going_on_with(suit)    = plain_cards(suit) and not dummy_ruffs(suit) and (partner_likes(suit)
        or (partners_opened_suit(suit) and not partner.showed_out(suit))
        or (my_opened_suit(suit) and (contract.strain is NT or me.winners(suit)) and not partner.showed(dislikes_suit(suit)))
        or (my_opened_suit(suit) and contract.strain is NT and me.winners(suit)))
  partner_says_yes       = partner.low_spot if reversed_signals else partner.high_spot
  partner_says_no        = partner.high_spot if reversed_signals else partner.low_spot
  not_in_sight(king)     = not me.dealt(king) and not dummy.dealt(king)

follow:
  # On lead
  on_lead_now, going_on_with(x): |
    suit x       partner_likes(x), not partners_opened_suit(x) : The suit that partner asked for
        "Partner has encouraged {x}, so lead them."
    suit x       partners_opened_suit(x) : Returning partner's suit
        "Partner has begun to set up {x}, so carry on with them."
    suit x       my_opened_suit(x)       : Continuing my suit
        "Partner has not discouraged, or the top card is yours: keep at one suit."

  on_lead_now, going_on_with(x), rounds_of(x): |
    top of x     1 x                 : My last card in the suit "It is the only one left."
    top of x     me.winners(x)       : A master card "Cash the top card, so that the suit does not block."
    top of x     touching_honours(x) : Top of touching honours "An honour promises the one below it."
    top of x     2 x                                  : The higher of two "From two remaining cards, lead the higher."
    third of x   length_leads is fourth_best, me.played(x) = 1, me.dealt(x) >= 5, partners_opened_suit(x)
        : The original fourth best "From length, return the card that you would have led."
    bottom of x  otherwise                              : Low from three or more
        "A low card shows that two or more remain."

  # Partner led
  partner.led, following_in(x): |
    top of x     contract.strain is NT, trick.round = 1, trick.first(1+ of AKQJ in x), partner.winning, 2 x, 1+ of AKQ in x,
                 dummy.dealt(hcp(x)) = 0, dummy.dealt(x) <= 3
        : Unblocking "Play a doubleton honour on partner's honour, or it will block his suit."
    A of x       trick.first(1+ of QJT in x), not trick.safe, not_in_sight(K in x), not dummy.holds(Q in x),
                 contract.strain is not NT or trick.first(1+ of JT in x)
        : The ace on partner's lower honour "Declarer may hold the king, so take the ace while you can."
    third of x   not honour_was_led, over_dummys_honour(x), 3+ honour_cards(x) : Finessing against dummy
        "Keep the top honour for dummy's, and play the next best."
    second of x  not honour_was_led, over_dummys_honour(x), 2 honour_cards(x) : Finessing against dummy
        "Keep the top honour for dummy's, and play the next best."
    high of x    not (honour_was_led and partner.winning) : Third hand high
        "Third hand plays high, with the lowest of equal cards, to win or to force out an honour."

  partner.led, following_in(x), trick.round = 1, plain_cards(x): |
    spot of x    not reversed_signals, helps_partners_lead(x) : High to encourage [alert]
        "A high spot card asks partner to go on with the suit."
    bottom of x  not reversed_signals                         : Low to discourage [alert]
        "The lowest card says that you have no help in the suit."
    bottom of x  reversed_signals, helps_partners_lead(x)     : Low to encourage [alert]
        "Upside-down, the lowest card asks partner to go on with the suit."
    spot of x    reversed_signals                             : High to discourage [alert]
        "Upside-down, a high spot card says that you have no help in the suit."

  # They led
  they_led_this, following_in(x): |
    winner of x  trick.seat = 4, not partner.winning : Winning cheaply
        "Last to play, win with the lowest card that will do."
    top of x     trick.seat = 2, me.winners(x), we.tricks + contract.level = 7 : The setting trick
        "Take the trick that beats the contract."
    winner of x  dummy.led, trick.seat = 2, plain_cards(x), 2-3 x,
                 (trick.first(K in x) and not dummy.holds(Q in x)) or (trick.first(Q in x) and not dummy.holds(J in x))
                 or (trick.first(J in x) and not dummy.holds(T in x))
        : Covering an honour "Cover dummy's last honour of a sequence, to promote a lower card for your side."

  they_led_this, following_in(x), trick.round = 1, plain_cards(x): |
    bottom of x  trick.seat = 2, hcp(x) : Second hand low
        "Second hand plays low, and keeps his honours to capture theirs."
    second of x  not reversed_signals, even_length(x), 4+ x, 0-1 honour_cards(x) : High from an even number [alert]
        "High and then low shows an even number of cards."
    spot of x    not reversed_signals, even_length(x), 2+ spot_cards(x) : High from an even number [alert]
        "High and then low shows an even number of cards."
    bottom of x  not reversed_signals, odd_length(x) : Low from an odd number [alert]
        "Low and then high shows an odd number of cards."
    bottom of x  reversed_signals, even_length(x) : Low from an even number [alert]
        "Upside-down, low and then high shows an even number of cards."
    spot of x    reversed_signals, 2+ spot_cards(x) : High from an odd number [alert]
        "Upside-down, high and then low shows an odd number of cards."

  following_in(x), trick.round = 2, plain_cards(x), me.played(x) = 1, me.played(spot_cards(x)): |
    bottom of x  not me.leads(x), trick.seat > 2 or no hcp(x) : Completing the signal
        "The second card tells partner whether the first was high or low."
  trick.seat = 2, following_in(x): |
    bottom of x  otherwise : Second hand low "Second hand plays low, and keeps his honours to capture theirs."

  # Out of the suit
  out_of_suit, contract.strain is x, not partner.winning, trick.seat > 2 or trick.safe: |
    winner of x  otherwise : Ruffing "Ruff their winner with the lowest trump that will do."

  out_of_suit, my_discards = 0: |
    spot of x    not reversed_signals, worth_asking_for(x), high_spots(x) : A high first discard asks for the suit [alert]
        "The first discard is a signal: a high spot card asks for that suit."
    bottom of x  reversed_signals, worth_asking_for(x), low_spots(x) : A low first discard asks for the suit [alert]
        "The first discard is a signal: upside-down, a low card asks for that suit."
    bottom of x  not reversed_signals, nothing_to_guard(x), low_spots(x) : A low first discard denies interest [alert]
        "The first discard is a signal: a low card says not to lead that suit."
    spot of x    reversed_signals, nothing_to_guard(x), high_spots(x) : A high first discard denies interest [alert]
        "The first discard is a signal: upside-down, a high spot card says not to lead that suit."
    bottom of x  not reversed_signals, can_spare(x) : A low first discard denies interest [alert]
        "The first discard is a signal: a low card says not to lead that suit."
    spot of x    reversed_signals, can_spare(x) : A high first discard denies interest [alert]
        "The first discard is a signal: upside-down, a high spot card says not to lead that suit."

signals:
  partner.led, trick.round = 1, plain_cards(x): |
    suit x  trick.first(A in x), not_in_sight(K in x), contract.level < 5 : Probably the king too
        "The ace is led from ace-king."
    suit x  trick.first(K in x), not_in_sight(Q in x) : The queen too
        "The king is led from king-queen, or now and then from ace-king."
    suit x  trick.first(Q in x), not_in_sight(J in x) : The jack too, unless he is short
        "The queen is led from queen-jack."
    suit x  trick.first(J in x), not_in_sight(T in x) : The ten too, unless he is short
        "The jack is led from jack-ten, and denies the queen."
    suit x  partner.low_spot, length_leads is fourth_best : Fourth best, or low from three
        "A low card is led from length, unless it is a singleton."
    suit x  partner.low_spot : Third or fifth best "A low card is led from length, unless it is a singleton."
    suit x  partner.high_spot : Probably short, or no honour
        "A high spot card is the top of a doubleton, or from a poor suit."

  partner.led, trick.round = 2, my_opened_suit(x), plain_cards(x): |
    suit x  partner.high_spot : Probably three cards at first "The higher of two remaining cards is returned."
    suit x  partner.low_spot  : Four or more at first, or his last "From length a low card is returned."

  # He is signalling, and not trying to win the trick.
  me.led, partner.follows, trick.round = 1, plain_cards(x), not partner.winning, trick.best(honour_cards): |
    suit x  partner_says_yes : Encouraging [starts likes_suit(x)] "He has an honour in {x}, or can ruff them."
    suit x  partner_says_no  : Discouraging [starts dislikes_suit(x)]
        "He has no help in {x}, unless he had no other card to spare."
  me.led, partner.follows, trick.round = 1, partner.winning, partner.card(honour_cards): |
    suit x  otherwise : Third hand high "He plays the lowest of equal cards, so he lacks the one just below."

  they_led_this, partner.follows, plain_cards(x), not partner.winning: |
    suit x  trick.round = 1, partner_says_yes : Probably an even number "On their lead he gives count."
    suit x  trick.round = 1, partner_says_no  : Probably an odd number
        "On their lead he gives count, unless he is playing low from an honour."
    suit x  trick.round = 2, partner.echoed(x), not reversed_signals : An even number "He has played high and then low."
    suit x  trick.round = 2, partner.echoed(x), reversed_signals     : An odd number
        "He has played high and then low, upside-down."

  not partner.led, not partner.follows, partner.discards(x), partners_discards = 1: |
    suit x  partner_says_yes : Asking for {x} [starts likes_suit(x)] "His first discard is a signal."
    suit x  partner_says_no  : No interest in {x} [starts dislikes_suit(x)] "His first discard is a signal."
