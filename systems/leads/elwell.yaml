# Elwell's leads, unblocking and change-the-suit call (1907). His tables choose the card led; the choice of suit is ours.
format: 2

include: [terms.yaml]

valuations: |
  touching_top "touching top cards" =
      first of T9: 1, T: 0, 98: 1, 9: 0, 87: 1, 8: 0, 76: 1, 7: 0, 65: 1, 6: 0, 54: 1

terms: |
  plain_suit(suit) = contract.strain is not suit
  re_entry(suit) "a re-entry" = some(A in s or Kx in s for s where s is not suit)

  # Established, or sure to be after one lead through dummy. The count is ours.
  ready_suit(suit) "{suit} ready to run" = unplayed_suit(suit) and ((4+ suit and 3+ of AKQJ in suit) or (6+ suit and AK in suit))
  wants_a_change = some(ready_suit(s) for s)
  entry_in(suit) "a re-entry in {suit}" = A in suit or Kx in suit
  held_by_us(suit) "a re-entry in {suit}, or dummy's strength" = entry_in(suit) or dummy.holds(2+ of AKQ in suit)
  not_yet_switched = every(not me.leads(s) for s where not my_opened_suit(s))
  change_called    = partner.showed(change_the_suit)

leads:
  contract.strain is NT: |
    suit x       best(x, hcp(x), rank(x) for x)              : The longest suit
        "At no-trump, open the longest suit and set it up."
    K of x       AKQ in x or AKJ in x                        : King from ace-king and the queen or jack
        "The king shows the ace or the queen, and asks partner to unblock."
    K of x       AKT in x, 6+ x, re_entry(x)                 : King from ace-king-ten with a re-entry
        "With a way back to the hand, a long suit can be led from the top."
    K of x       AK in x or KQ in x, 7+ x                    : King from two top honours and five others
        "With seven cards the missing honours may drop."
    K of x       KQJ in x or KQT in x                        : King from king-queen and the jack or ten
        "The king shows the ace or the queen, and asks partner to unblock."
    A of x       AQJ in x, re_entry(x)                       : Ace from ace-queen-jack with a re-entry
        "With a way back to the hand, take the ace and then drive out the king."
    A of x       AQ in x or AJ in x, 7+ x                    : Ace from ace and queen or jack, and five others
        "With seven cards the missing honours may drop."
    A of x       A in x, 8+ x                                : Ace from ace and seven others
        "With eight cards the missing honours may drop."
    Q of x       AQJ in x                                    : Queen from ace-queen-jack without a re-entry
        "Drive out the king, and keep the ace as the way back."
    Q of x       QJT in x or QJ9 in x                        : Queen from queen-jack and the ten or nine
        "The queen shows the jack."
    T of x       KJT in x                                    : Ten from king-jack-ten
        "The ten forces an honour, and keeps the king-jack."
    J of x       JT9 in x                                    : Jack from jack-ten-nine "The jack shows the ten."
    top of x     no hcp(x), touching_top(x)                  : Highest of a weak suit
        "A high card warns partner that the suit has no honour."
    second of x  no hcp(x)                                   : Second highest of a weak suit
        "A high card warns partner that the suit has no honour."
    fourth of x  4+ x                                        : Fourth best
        "The fourth best lets partner count the higher cards."

  contract.strain is not NT: |
    suit x       plain_suit(x), AK in x                      : A suit headed by ace-king
        "An ace-king wins a trick, and leaves time to switch."
    suit x       plain_suit(x), KQ in x                      : A suit headed by a sequence
        "A sequence sets up tricks without giving one away."
    suit x       plain_suit(x), QJT in x or QJ9 in x or JTx in x, not (A in x or K in x) : A suit headed by a sequence
        "A sequence sets up tricks without giving one away."
    suit x       plain_suit(x), 1 x                          : A singleton "A singleton may bring a ruff."
    suit x       best(x, hcp(x), rank(x) for x where plain_suit(x)) : The longest side suit
        "With nothing better, lead from length."
    A of x       AK in x, 2 x                                : Ace from ace-king alone
        "Ace and then king shows that there are no more."
    K of x       AK in x                                     : King from ace-king "The king shows the ace or the queen."
    A of x       A in x                                      : Ace, without the king
        "Against trumps an ace is led, and never a small card from it."
    K of x       KQ in x                                     : King from king-queen
        "The king shows the ace or the queen."
    Q of x       QJT in x or QJ9 in x                        : Queen from queen-jack and the ten or nine
        "The queen shows the jack."
    T of x       KJT in x                                    : Ten from king-jack-ten
        "The ten forces an honour, and keeps the king-jack."
    J of x       JT in x                                     : Jack from jack-ten
        "The jack shows the ten, or a short suit."
    bottom of x  3 x, K in x or Q in x and no J in x         : Lowest from the king or queen and two others
        "Keep the honour, to capture one of theirs."
    top of x     1-3 x                                       : Top of a short suit "From a short suit lead the highest."
    fourth of x  4+ x                                        : Fourth best
        "The fourth best lets partner count the higher cards."

follow:
  # Unblocking at no-trump
  contract.strain is NT, partner.led, following_in(x), trick.round = 1: |
    K of x       2 x, trick.first(A in x)                : King from king and another, under the ace
        "Get out of the way of partner's long suit."
    A of x       2 x, trick.first(K in x)                : Ace from ace and another, on the king
        "Overtake, and return the suit, or it will block."
    K of x       2 x, trick.first(Q in x)                : King from king and another, on the queen
        "Overtake, or the king will block partner's suit."
    Q of x       3 x, KQ in x, trick.first(1+ of AJ in x) : Queen from king-queen and another
        "Play an honour now, and keep the small card to lead back."
    J of x       3 x, QJ in x, trick.first(1+ of AK in x) : Jack from queen-jack and another
        "Play an honour now, and keep the small card to lead back."
    bottom of x  3 x, Q in x, trick.first(K in x), no A in x : Small from queen and two others
        "Play small on the king; the queen goes under the ace."
    third of x   4+ x, trick.first(1+ of AKQ in x)       : Third highest from four or more [alert]
        "Keep the lowest card back, so that partner can overtake it."
  contract.strain is NT, partner.led, following_in(x), trick.round = 2: |
    Q of x       2 x, trick.first(A in x), partner.played(K in x) : Queen under the ace
        "Get out of the way of partner's long suit."

  # Giving the change-the-suit call
  they_led_this, following_in(x), plain_cards(x): |
    spot of x    trick.round = 1, 2+ spot_cards(x), wants_a_change, partner.led_first : Calling for a change of suit [alert]
        "High and then low in the dealer's suit orders the leader to change to another suit."
    spot of x    trick.round = 1, 2+ spot_cards(x), wants_a_change, me.led_first : Asking partner not to return my suit [alert]
        "From the leader, high and then low in the dealer's suit asks partner not to return the suit led."
    bottom of x  trick.round = 2, me.played(spot_cards(x)) = 1, spot_cards(x), wants_a_change : Completing the call
        "The lower card completes the high-low that asks for a change of suit."

  # Obeying it
  on_lead_now, change_called, not_yet_switched, unplayed_suit(x): |
    suit x  me.led_first, not entry_in(x), some(entry_in(s) for s where unplayed_suit(s)) : Changing to the suit without a re-entry
        "Partner's call orders a change, and his suit is the one in which you have no re-entry."
    suit x  me.led_first, not held_by_us(x), some(held_by_us(s) for s where unplayed_suit(s)) : Changing to the suit in which dummy is weak
        "Partner's call orders a change, and his suit cannot be one in which dummy is strong."
    suit x  me.led_first, best(0 - x - dummy.holds(x) for x where unplayed_suit(x) and x) : Changing to the shorter suit
        "Partner's call orders a change, and his suit is the one in which you and dummy hold fewer cards."
    suit x  partner.led_first, best(0 - hcp(x), 0 - x - dummy.holds(x) for x where unplayed_suit(x) and x) : Not returning partner's suit
        "The leader's high-low asks you not to return his suit, so try the one in which you are weakest."

  # The call takes these two for granted. The choice of card is ours.
  on_lead_now, not change_called, plain_cards(x): |
    top of x     partners_opened_suit(x)                  : Returning partner's suit
        "Return the suit that partner opened, unless he calls for a change."
    top of x     my_opened_suit(x), me.winners(x) or touching_honours(x) : Continuing my suit
        "Go on with the suit that you opened, unless partner calls for a change."
    bottom of x  my_opened_suit(x), contract.strain is NT : Continuing my suit
        "Go on with the suit that you opened, unless partner calls for a change."

signals:
  they_led_this, partner.follows, trick.round = 2, plain_cards(x), partner.echoed(x): |
    suit x  me.led_first : The change-the-suit call [starts change_the_suit]
        "His high-low in the dealer's suit says that he has a suit of his own, ready or nearly ready to run."
    suit x  otherwise    : Do not return his suit [starts change_the_suit]
        "His high-low in the dealer's suit asks for a change."
  partner.led, trick.round = 1, plain_cards(x): |
    suit x  trick.first(K in x)     : The ace or the queen too "The king is led from ace-king or king-queen."
    suit x  trick.first(A in x), contract.strain is NT : Great length, or ace-queen-jack
        "At no-trump the ace is led only from these."
    suit x  trick.first(Q in x), contract.strain is NT : The jack too
        "The queen is led from queen-jack, or from ace-queen-jack."
    suit x  partner.low_spot, contract.strain is NT, trick.number = 1 : Fourth best
        "At no-trump he opens his longest suit."
