# Our first call when the bidding is already high. Assume that partner holds about seven points.
format: 2

terms: |
  no_suit_to_prefer "(no long suit to bid instead)" = no six_card_suit and (0-4 H or 0-13 hcp)
  worth_three_over(suit, opened) "(a longer suit or a stronger hand)" =
      7+ suit or (6 suit and hcp_to_act(12)) or (15+ hcp and (good(suit) or not unbid_major)) or (hcp_to_act(14) and good(suit) and 0-2 opened)
  major_to_look_for(opened) "a major to bid, or to double for | (no major to look for)" =
      some(5+ s for s where major(s) and not theirs(s)) or (takeout_shape(opened) and unbid_major)

auctions:
  (2x), (2x) P, (2x) P (2y/2NT) if x is not C: |
    2NT         15-18 hcp, balanced or (semi_balanced and 0-4 H and 0-4 S), stopper(x)   : Notrump overcall [starts notrump]
    3NT         16-21 hcp, stopper(x), some(6+ s and excellent(s) for s where minor(s))  : To play, with a running suit
    4M          good_suit(M, 7), 12-17 hcp, 0-5 losers                                   : To play
    X           18+ hcp                                                                  : Too strong to overcall [starts takeout, starts takeout_double(x)]
    jump M      level = 3, good_suit(M, 6), 15-17 hcp                                    : Strong jump overcall [invitational]
    2M          5+ M, 10-17 hcp, longest_unbid(M),
                hcp_to_act(12) or 6+ M or 0-1 x or (good(M) and unbalanced)            : Overcall [starts overcall(M)]
    2M          fair_suit(M, 5), 8-9 hcp, 0-1 x, 6+ M or two_long_suits                  : Overcall on shape [fallback]
    X           takeout_shape(x), no_suit_to_prefer, 0-17 hcp,
                hcp_to_act(12 if 0-1 x or unbid_major else 13)                           : Takeout double [starts takeout, starts takeout_double(x)]
    cheapest z  level = 3, fair_suit(z, 5), 11-17 hcp, worth_three_over(z, x)            : Three-level overcall [starts overcall(z)]
    cheapest z  level = 3, fair_suit(z, 6), 10-11 hcp, 0-1 x                             : Three-level overcall [starts overcall(z)]
    2NT         16-17 hcp, 3+ x, stopper(x), no six_card_suit, no void_suit           : Notrump overcall, off shape [starts notrump, fallback]
    4M          fair_suit(M, 8), 7-11 hcp, 0-6 losers                                    : To play
    cheapest z  level <= 3, good_suit(z, 7), 8-11 hcp, losers <= 6 + (not we.vulnerable) : Overcall on playing strength [fallback]
    X           0-17 hcp, 0-3 x, unbid_majors_held,
                15+ hcp or (hcp_to_act(15) and unbid_suits_held)                         : Takeout double [starts takeout, starts takeout_double(x)]
    P           otherwise                                                                : No suitable overcall or double

  (3x), (3x) P, (1x/2x) P (3x), (1y/2y) P (3x) if not contract.artificial: |
    4M          cheapest_level(M) = 3, good_suit(M, 6), 15-19 hcp, 0-5 losers            : To play
    3NT         16-22 hcp, their_suits_stopped, 2+ x, not major_to_look_for(x)           : To play
    X           19+ hcp                                                                  : Too strong to overcall [starts takeout, starts takeout_double(x)]
    3M          fair_suit(M, 5), 10-18 hcp,
                hcp_to_act(11 if 6+ M or (0-1 x and (good(M) or they.bids = 1)) else 14) : Overcall [starts overcall(M)]
    4M          above(x, M), fair_suit(M, 6), 12-18 hcp, hcp_to_act(14) or 7+ M or 0-1 x : To play
    X           takeout_shape(x), 11-18 hcp, hcp_to_act(12 if 0-1 x else 14)             : Takeout double [starts takeout, starts takeout_double(x)]
    3D          6+ D, 12-18 hcp, longest_unbid(D), biddable(D)                           : Overcall [starts overcall(D)]
    4m          above(x, m), good_suit(m, 6), 13-18 hcp, 0-6 losers                      : Four-level overcall [starts overcall(m)]
    cheapest z  good_suit(z, 7) or fair_suit(z, 8), 7-17 hcp, losers <= 9 - level + (8+ z) : Overcall on playing strength [fallback]
    cheapest z  good_suit(z, 5) or (fair_suit(z, 5) and 16+ hcp), two_long_suits, 14+ hcp,
                losers <= 4 + (16+ hcp and 0-1 x)                                        : Overcall on shape [fallback]
    X           hcp_to_act(16), 0-3 x, unbid_majors_held or (17+ hcp and unbid_major)  : Takeout double [starts takeout, starts takeout_double(x)]
    P           otherwise                                                                : No suitable overcall or double

  # The higher the double, the more often partner leaves it in.
  (4x/5x), (4x/5x) P, (bid(x)) P (4x/5x), (1y/2y/3y) P (4x) if not contract.artificial, some(they_opened(s) for s): |
    4M          fair_suit(M, 6), 11-21 hcp, 0-6 losers                                   : To play
    4M          good_suit(M, 5), 14-19 hcp, unbalanced, 0-2 x                            : To play
    4M          5+ M, two_long_suits, 0-1 x, 9+ hcp, 0-5 losers                          : Overcall on shape [fallback]
    5z          cheapest_level(z) = 5 or minor(z),
                good_suit(z, 6 if two_long_suits else 7), 12+ hcp, 0-4 losers            : To play
    5z          unbid(z), 6 z, good(z), second_longest = 6, 9+ hcp, 0-5 losers           : Overcall on shape [fallback]
    cheapest z  level <= 5, good_suit(z, 8) or (fair_suit(z, 8) and 12+ hcp), 7+ hcp,
                losers <= 10 - level - we.vulnerable                                     : To play [fallback]
    X           hcp >= 11 + 3 * x, 0-1 x, unbid_suits_held, contract.level = 4           : Takeout double [starts takeout, starts takeout_double(x)]
    X           16+ hcp, 3+ quick_tricks, 0-2 x or 18+ hcp or contract.level = 5         : Strong hand [starts takeout, starts takeout_double(x)]
    P           otherwise                                                                : No suitable overcall or double

  # Their side has the cards: we bid only to take up room or to suggest a lead.
  (2C), (2C) P (2D), (1x) P (2NT): |
    4M          8+ M, good(M), not theirs(M)                                             : Preemptive overcall [starts preempt]
    3y          7+ y, good(y), not theirs(y)                                             : Preemptive overcall [starts preempt]
    cheapest y  level = 2, 6+ y or (5 y and two_suits and not we.vulnerable),
                7+ hcp, good(y)                                                          : Lead-directing overcall [starts preempt]
    cheapest y  level = 3, good_suit(y, 6), 11+ hcp                                      : Lead-directing overcall [starts preempt]
    P           otherwise                                                                : Staying out of their strong auction

examples: |
  (3S)  Q.A5.KJ843.AK632  not P
  (2H)         KQ84.7.AJ63.K952   X
  (2H)         AQJ84.73.KQ6.852   2S
  (2S)         AQ4.K73.KQ62.Q85   2NT
  (3D)         AQ4.K73.KQ6.AJ85   3NT
  (3C)         AKJT84.AK3.Q62.8   4S
  (2H) P (4H)  AKJT84.3.KQ62.85   4S
  (4H)         AK84.3.KQ62.AJ85   X
  (2C)         KQJT842.3.862.85   3S
  2H P P       J.T5.64.AKQ98652   3C
  2D P 3D      AQJ98764.83.63.3   3S
  3S P 4S      .AKT987653.5.A42   5H
  2S P P       AK85.QT82.AQ83.Q   2NT
  (2S)         A74.KQ73.K.K6432    not 3C
  (2S) P (3S)  2.A8.AKT52.KQJ92    not P
  (1H) P (4H)  AQT64..J8.AJT974    4S
  (3S) P (4S)  .9863.A762.AQJ85    X
  3D P P  65..A6.AJ9876432  4C
  1S P 4S  9.QJ9654.AKJT73.  5D
