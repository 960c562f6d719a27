# Our first call when they open a suit at the one level. Advances: advances.yaml and takeout-doubles.yaml.
format: 2

terms: |
  jump_suit(suit) "{suit} good enough to preempt in" =
      good(suit) or (not we.vulnerable and 2+ of AKQJT in suit and 1+ top_honours(suit))
  two_unbid_suits "at least four cards in each unbid suit" = every(4+ s for s where not theirs(s))
  worth_one(suit) "(a fair suit or a sound hand)" =
      10+ hcp or 6+ suit or good(suit) or
      (biddable(suit) and (9 hcp or (8 hcp and (hcp(suit) >= 4 or unbalanced)) or not (balanced or we.vulnerable)))
  worth_two(suit, opened) "(an opening hand or very good shape)" =
      14+ hcp or (biddable(suit) and 0-3 opened and
      (13 hcp or two_long_suits or (11+ hcp and unbalanced and (excellent(suit) or (good(suit) and not we.vulnerable)))))
  they_opened(suit) = (lho.opened and lho.first_strain is suit) or (rho.opened and rho.first_strain is suit)
  weak_jump_suit(suit) = (0-7 hcp and biddable(suit)) or (jump_suit(suit) and (0-7 hcp or major(suit) or not unbid_major))

auctions:
  (1x): |
    1NT         15-18 hcp, balanced, stopper(x), 0-4 S or x is S or not good(S)          : Notrump overcall [starts notrump]
    3NT         15-21 hcp, stopper(x), some(7+ s and AKQ in s for s where minor(s) and s is not x) : To play, with a running suit [sign-off]
    X           19+ hcp or (18 hcp and 0-3 x)                                            : Too strong to overcall [starts takeout, starts takeout_double(x)]
    4M          8+ M, 5-13 hcp, biddable(M)                                              : Preemptive overcall [starts preempt]
    4M          7 M, two_suits, 7-12 hcp, good(M)                                        : Preemptive overcall [starts preempt]
    5m          9+ m, 5-13 hcp, good(m)                                                  : Preemptive overcall [starts preempt]
    4m          8+ m, 4-10 hcp, biddable(m)                                              : Preemptive overcall [starts preempt]
    3y          7+ y, 4-9 hcp, jump_suit(y) or biddable(y)                               : Preemptive overcall [starts preempt]
    jump y      level = 2, 6+ y, 4-9 hcp, weak_jump_suit(y)                              : Weak jump overcall [starts preempt]
    jump y      level = 3, not we.vulnerable, good_suit(y, 6), 6-9 hcp, short_suit    : Weak jump overcall [starts preempt]
    1M          5+ M, 7-18 hcp, longest_unbid(M), worth_one(M)                           : Overcall [starts overcall(M)]
    X           12-17 hcp, takeout_shape(x), unbid_major, no_long_major                  : Takeout double [starts takeout, starts takeout_double(x)]
    1D          5+ D, 8-18 hcp, longest_unbid(D), 10+ hcp or good(D)                     : Overcall [starts overcall(D)]
    2y          above(x, y), suit_to_bid(y, 6), 9-18 hcp,
                12+ hcp or (10+ hcp and biddable(y)) or good(y) or two_suits             : Two-level overcall [starts overcall(y)]
    2y          above(x, y), suit_to_bid(y, 5), 10-18 hcp, worth_two(y, x)               : Two-level overcall [starts overcall(y)]
    X           11-17 hcp, 0-2 x, unbid_suits_held,
                12+ hcp or 0-1 x or (no_long_major and not we.vulnerable)                : Takeout double [starts takeout, starts takeout_double(x)]
    X           10 hcp, 0-1 x, two_unbid_suits or me.passed_hand, unbid_suits_held       : Takeout double [starts takeout, starts takeout_double(x)]
    X           13-17 hcp, 3 x, unbid_suits_held, unbid_major or 15+ hcp                 : Takeout double [starts takeout, starts takeout_double(x)]
    X           13-17 hcp, minor(x), four_four_majors, no short_suit                     : Takeout double [starts takeout, starts takeout_double(x)]
    X           12-15 hcp, 0-2 x, unbid_majors_held, unbid_major, not we.vulnerable   : Takeout double, off shape [starts takeout, starts takeout_double(x), fallback]
    X           16-17 hcp, 0-3 x, unbid_majors_held                                      : Takeout double [starts takeout, starts takeout_double(x)]
    1NT         15-18 hcp, semi_balanced or shape(4441), stopper(x)                      : Notrump overcall [fallback]
    P           otherwise                                                                : No suitable overcall or double

  # Partner may have passed a good hand, so every call can be about a king lighter.
  (1x) P: |
    1NT         12-15 hcp, balanced, stopper(x),
                every(0-4 s for s where major(s) and above(s, x))                        : Balancing notrump [starts notrump]
    2NT         19-21 hcp, balanced, stopper(x)                                          : Strong balancing notrump [starts notrump]
    X           17+ hcp or (16 hcp and balanced)                                         : Too strong for a balancing bid [starts takeout, starts balancing_double, starts takeout_double(x)]
    4M          7+ M, 11-16 hcp, 0-5 losers, good(M)                                     : To play
    jump y      6+ y, 13-16 hcp, good(y)                                                 : Intermediate jump [starts overcall(y)]
    1y          5+ y, 7-16 hcp, longest_unbid(y)                                         : Balancing overcall [starts overcall(y), starts balancing]
    X           9-16 hcp, takeout_shape(x), no six_card_suit, 0-4 H                      : Balancing double [starts takeout, starts balancing_double, starts takeout_double(x)]
    2y          above(x, y), suit_to_bid(y, 5), 9-16 hcp, biddable(y) or 6+ y or 12+ hcp : Balancing overcall [starts overcall(y), starts balancing]
    X           11-16 hcp, 0-3 x, unbid_majors_held                                      : Balancing double [starts takeout, starts balancing_double, starts takeout_double(x)]
    1M          4 M, 9-14 hcp, biddable(M), 0-3 x                                        : Balancing on a four-card suit [fallback]
    P           otherwise                                                                : Content to defend

  # Both opponents are bidding and neither has a fit yet: shape matters more than points.
  (1x) P (1y/2y): |
    1NT         15-18 hcp, balanced, their_suits_stopped                                 : Notrump overcall [starts notrump]
    X           18+ hcp                                                                  : Too strong to overcall [starts takeout, starts takeout_double(x)]
    4M          8+ M, 5-14 hcp, biddable(M)                                              : Preemptive overcall [starts preempt]
    3z          cheapest_level(z) < 3, 7+ z, 5-10 hcp, jump_suit(z)                      : Preemptive overcall [starts preempt]
    jump z      level = 2, 6+ z, 5-9 hcp, jump_suit(z)                                   : Weak jump overcall [starts preempt]
    1z          5+ z, 8-17 hcp, longest_unbid(z), biddable(z) or 11+ hcp                 : Overcall [starts overcall(z)]
    X           11-17 hcp, two_unbid_suits, no six_card_suit,
                13+ hcp or contract.level = 1                                            : Takeout double [starts takeout, starts takeout_double(x)]
    cheapest z  level = 2, 10-17 hcp, fair_suit(z, 6) or (good_suit(z, 5) and 12+ hcp)   : Two-level overcall [starts overcall(z)]
    2M          good_suit(M, 6), 7-9 hcp, contract.level = 2                             : Overcall on playing strength [fallback]
    2y          contract.level = 1, 6+ y, good(y), 11-17 hcp                             : Natural, in responder's suit [starts overcall(y)]
    cheapest z  level = 3, 6+ z, 12-17 hcp, good(z)                                      : Three-level overcall [starts overcall(z)]
    X           15-17 hcp, unbid_suits_held, 0-2 x or 0-2 y or (16+ hcp and unbid_major) : Takeout double [starts takeout, starts takeout_double(x)]
    P           otherwise                                                                : No suitable overcall or double

  (1x) P (1NT): |
    X           18+ hcp                                                                  : Too strong to overcall [starts takeout, starts takeout_double(x)]
    4M          8+ M, 6-17 hcp, biddable(M)                                              : Preemptive overcall [starts preempt]
    3y          7+ y, 4-9 hcp, jump_suit(y) or biddable(y)                               : Preemptive overcall [starts preempt]
    2y          suit_to_bid(y, 5), 9-17 hcp,
                good(y) or (6+ y and biddable(y)) or 14+ hcp,
                6+ y or (11+ hcp and unbalanced) or (14+ hcp and major(y))               : Two-level overcall [starts overcall(y)]
    X           11-17 hcp, 0-2 x, unbid_suits_held, 13+ hcp or 0-1 x                     : Takeout double [starts takeout, starts takeout_double(x)]
    P           otherwise                                                                : No suitable overcall or double

  # When they have a fit, so as a rule have we. The hand that is short in their suit must act.
  (1x) P (2x): |
    2NT         16-18 hcp, balanced, stopper(x)                                          : Notrump overcall [starts notrump]
    4M          7+ M, 9-17 hcp, 0-5 losers, good(M)                                      : To play
    X           18+ hcp                                                                  : Too strong to overcall [starts takeout, starts takeout_double(x)]
    2y          suit_to_bid(y, 5), 9-17 hcp, biddable(y) or 12+ hcp,
                11+ hcp or 6+ y or 0-2 x                                                 : Overcall [starts overcall(y)]
    X           takeout_shape(x), no six_card_suit, 12-17 hcp or (10-11 hcp and 0-1 x)   : Takeout double [starts takeout, starts takeout_double(x)]
    3y          above(x, y), fair_suit(y, 5), 10-17 hcp,
                6+ y or (14+ hcp and good(y)) or two_long_suits or (0-1 x and not we.vulnerable) : Three-level overcall [starts overcall(y)]
    3y          7+ y, 6-9 hcp, good(y), above(y, x)                                      : Preemptive overcall [starts preempt]
    3y          above(x, y), good_suit(y, 7), 6-9 hcp, 0-6 losers                        : Overcall on playing strength [fallback]
    3y          suit_to_bid(y, 5), two_long_suits, 11-17 hcp, 0-5 losers                 : Overcall on shape [fallback]
    X           15-17 hcp, 0-3 x, unbid_majors_held                                      : Takeout double [starts takeout, starts takeout_double(x)]
    P           otherwise                                                                : No suitable overcall or double

situations:
  # They have stopped low, so partner is marked with some values.
  last_chance, no we.actions, they.bids >= 2, contract.level <= 2, contract.strain is x, some(they_opened(s) for s), they_have_a_fit(x): |
    cheapest z  level = 2, 5+ z, 7-16 hcp, longest_unbid(z)                              : Balancing overcall [starts late_overcall]
    X           8-16 hcp, takeout_shape(x), count(not theirs(s) for s) >= 2,
                hcp + 2 * (0-1 x) >= 8 + 2 * we.vulnerable + 2 * (x is S)                : Balancing double [starts takeout, starts takeout_double(x)]
    cheapest z  level = 3, fair_suit(z, 6), 8-16 hcp                                     : Balancing overcall [starts late_overcall]

examples: |
  (1D)         AQJ82.K4.9653.72   1S
  (1S)         Q4.KJ752.Q83.K62   P
  (1S)         74.AQJ952.K83.Q6   2H
  (1H)         KQ84.7.AJ63.K952   X
  (1H)         AKQJ84.7.AQ3.K95   X
  (1C)         KQJ962.84.T73.52   2S
  (1H)         KJ4.AQ7.KQ83.J92   1NT
  (1H) P       KJ4.Q97.KQ83.J92   1NT
  (1H) P       KJ84.7.Q983.K952   X
  (1C) P (1H)  AQ84.73.KQJ63.52   X
  (1H) P (2H)  AQJ84.7.K963.852   2S
  (1H) P (2H) P  K984.7.Q963.A852 X
  (1C) P (1H)  K4.AQJT85.A63.52   2H
  (1H)         K4.A7.83.AKQJ952   3NT
  (1C) P (1NT)      A43.AKQ84.852.K2    2H
  1H P 1S P 2D P 2H P 2S P P  32.542.872.AKQJ6  not X
  (1H) P (2D)       KQJT75.J9.6.T954    2S
  (1S) P (2S)       J.9.AKJ76.Q87532    not P
  (1H)              T763.Q86.AKQJ9.3    2D    [vul both]
