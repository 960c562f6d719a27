# The opening bid, seat by seat.
format: 2

options:
  notrump_range:
    default: 15-17
    about: The HCP for a 1NT opening. The responses follow it.
  five_card_major_in_notrump:
    default: on
    about: A balanced hand in range opens 1NT even with five hearts or spades.

terms: |
  rule_of_15 "for the Rule of 15" = hcp + S
  weak_notrump = lowest(notrump_range) < 14

  # Third seat may shade an opening to suggest a lead. Fourth seat wants spades for a borderline one.
  light_opening = five_card_suit and (11+ hcp or (10+ hcp and some(5+ s and good(s) for s)))
  opening_values = 12+ hcp
        or (me.seat < 4 and 20+ rule_of_20)
        or (me.seat = 3 and light_opening)
        or (me.seat = 4 and 10+ hcp and (15+ rule_of_15 or 22+ rule_of_20 or 7+ H))

  preempt_suit(suit) "{suit} good enough to preempt in" = good(suit) or (not we.vulnerable and 2+ of AKQJ in suit)
  weak_two_suit(suit) "{suit} good enough for a weak two" = good(suit) or (not we.vulnerable and 2+ of AKQJT in suit)
  side_major(suit) "(a four-card major on the side)" = some(4+ s for s where major(s) and s is not suit)
  weak_two_hand = 5-11 hcp and no two_long_suits
  six_club_preempt "(a sound hand for a six-card preempt)" = 7-10 hcp and excellent(C)

principles: |
  Five-card major: "In this system 1NT denies a five-card major, so open the major even with a balanced hand in range."
      if not we.bids, not five_card_major_in_notrump, balanced, hcp in notrump_range

auctions:
  opening: |
    2C   22+ hcp                                                        : Strong two clubs [artificial, alert, forcing, starts strong_two_clubs]
    2C   20-21 hcp, six_card_suit, 0-3 losers                           : Strong two clubs [artificial, alert, forcing, starts strong_two_clubs]
    2C   17-21 hcp, five_card_suit, 0-2 losers
         : Strong two clubs, on playing strength [artificial, alert, forcing, starts strong_two_clubs, fallback]
    2NT  20-21 hcp, balanced                                            : Strong two notrump [starts notrump]
    1NT  five_card_major_in_notrump, hcp in notrump_range, balanced     : Notrump opening [starts notrump]
    1NT  not five_card_major_in_notrump, hcp in notrump_range, balanced, no_long_major : Notrump opening [starts notrump]

    # A freak with little defence goes straight to game. There is nobody to shut out in fourth seat.
    4M   me.seat < 4, 5-10 hcp, 8+ M, 2+ of AKQJT in M or 9+ M          : Preempt [starts preempt]
    5m   me.seat < 4, 5-10 hcp, 9+ m                                    : Preempt [starts preempt]

    # The longest suit, and the higher of two long ones; but a minimum six-five starts with its major.
    # Without a long suit, 1♦ with 4-4 and 1♣ with 3-3.
    1M   opening_values, 0-12 hcp, 5 M, 0-4 OM, 6 C or 6 D              : Five-card major
    1S   opening_values, 5+ S, none_longer(S)                           : Five-card major
    1H   opening_values, 5+ H, none_longer(H)                           : Five-card major
    1D   opening_values, 4+ D, D >= C                                   : Longer minor
    1C   opening_values, 3+ C, C >= D                                   : Longer minor
    1D   opening_values, 3 D, 2 C                                       : Longer minor

    # Lower preempts
    4m   me.seat < 4, 5-10 hcp, 8+ m, preempt_suit(m)                   : Preempt [starts preempt]
    3x   me.seat < 4, 5-10 hcp, 7+ x, preempt_suit(x), no side_major(x) : Preempt [starts preempt]
    3x   me.seat < 4, 2-4 hcp, 8+ x, not we.vulnerable           : Preempt [starts preempt, fallback]
    3C   me.seat < 4, 6 C, six_club_preempt, no side_major(C)           : Preempt [starts preempt]
    2x   me.seat < 4, x is not C, weak_two_hand, 6 x, weak_two_suit(x), no side_major(x) or me.seat = 3 : Weak two [starts preempt]
    P    otherwise                                                      : Not an opening bid

examples: |
  KQ732.A84.AJ5.62      1S
  KQ732.A84.AJ5.Q2      1NT
  KQ732.A84.AJ5.Q2      1S   [five_card_major_in_notrump=off]
  AJ852.KQ763.4.52      1S
  KQ73.A842.AJ5.62      1D
  KQ73.A84.AJ5.T62      1C
  K3.A84.QJ52.K762      1D
  AK3.AQJ4.KQ5.A62      2C
  AKQJ852.AK4.A5.6      2C
  KQJ852.84.J53.62      2S
  J87532.K4.Q53.62      P
  5.84.KQJ8532.962      3D
  5.AQJ98532.84.62      4H
  P P    AQJ85.K42.753.62  1S
  P P P  5.K42.AQ753.J962  P
  AKQJT98765.A.A.2      2C
  AKQJT9876.32.3.2      4S
  T84..QJ765432.T4  3D
  P P P  Q9.AQT8543.6.QJ2  1H
