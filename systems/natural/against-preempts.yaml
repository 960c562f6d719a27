# Our first call when the bidding is already high. Assume that partner holds about seven points.
format: 2

terms: |
  borrowed_hcp "HCP (only the balancing seat adds two)" = hcp + (2 if last_chance else 0)

auctions:
  (2x), (2x) P, (2x) P (2y/2NT) if x is not C: |
    2NT         15-18 hcp, balanced or (semi_balanced and 0-4 H and 0-4 S), stopper(x)   : Notrump overcall [starts notrump]
    3NT         16-21 hcp, stopper(x), some(6+ s and excellent(s) for s where minor(s))  : To play, with a running suit
    4M          7+ M, 12-17 hcp, 0-5 losers, good(M), not theirs(M)                      : To play
    X           18+ hcp                                                                  : Too strong to overcall [starts takeout, starts takeout_double(x)]
    jump M      level = 3, 6+ M, 15-17 hcp, good(M), not theirs(M)                       : Strong jump overcall [invitational]
    2M          5+ M, 10-17 hcp, longest_unbid(M),
                12+ borrowed_hcp or 6+ M or 0-1 x or (good(M) and unbalanced)            : Overcall [starts overcall(M)]
    2M          5+ M, 8-9 hcp, longest_unbid(M), biddable(M), 0-1 x, 6+ M or two_long_suits : Overcall on shape [fallback]
    X           12+ borrowed_hcp, 0-17 hcp, 0-2 x, unbid_suits_held, no six_card_suit,
                0-4 H or 0-13 hcp, 13+ borrowed_hcp or 0-1 x or unbid_major              : Takeout double [starts takeout, starts takeout_double(x)]
    cheapest z  level = 3, 5+ z, 11-17 hcp, longest_unbid(z), biddable(z),
                6+ z or (14+ borrowed_hcp and good(z) and 0-2 x) or 15+ hcp,
                12+ borrowed_hcp or 7+ z                                                 : Three-level overcall [starts overcall(z)]
    cheapest z  level = 3, 6+ z, 10-11 hcp, longest_unbid(z), biddable(z), 0-1 x         : Three-level overcall [starts overcall(z)]
    2NT         16-17 hcp, 3+ x, stopper(x), no six_card_suit, no void_suit              : Notrump overcall, off shape [starts notrump, fallback]
    4M          8+ M, 7-11 hcp, biddable(M), 0-6 losers, not theirs(M)                   : To play
    cheapest z  level <= 3, 7+ z, 8-11 hcp, longest_unbid(z), good(z), 0-6 losers        : Overcall on playing strength [fallback]
    X           15+ borrowed_hcp, 0-17 hcp, 0-3 x, unbid_majors_held,
                unbid_suits_held or 15+ hcp                                              : Takeout double [starts takeout, starts takeout_double(x)]
    P           otherwise                                                                : No suitable overcall or double

  (3x), (3x) P, (1x/2x) P (3x), (1y/2y) P (3x) if not contract.artificial: |
    4M          6+ M, 15+ hcp, 0-5 losers, 0-19 hcp, good(M), not theirs(M),
                cheapest_level(M) = 3                                                    : To play
    3NT         16-22 hcp, their_suits_stopped,
                every(0-4 s for s where major(s) and not theirs(s)), 2+ x,
                not (0-2 x and unbid_major and unbid_suits_held)                         : To play
    X           19+ hcp                                                                  : Too strong to overcall [starts takeout, starts takeout_double(x)]
    3M          5+ M, 10-18 hcp, longest_unbid(M), biddable(M),
                14+ borrowed_hcp or (6+ M and 11+ borrowed_hcp) or (0-1 x and 11+ borrowed_hcp and (good(M) or they.bids = 1)) : Overcall [starts overcall(M)]
    4M          above(x, M), 6+ M, 12-18 hcp, longest_unbid(M), biddable(M),
                14+ borrowed_hcp or 7+ M or 0-1 x                                        : To play
    X           12+ borrowed_hcp, 11-18 hcp, 0-2 x, unbid_suits_held,
                14+ borrowed_hcp or 0-1 x                                                : Takeout double [starts takeout, starts takeout_double(x)]
    3D          6+ D, 12-18 hcp, longest_unbid(D), biddable(D)                           : Overcall [starts overcall(D)]
    4m          above(x, m), 6+ m, 13-18 hcp, longest_unbid(m), good(m), 0-6 losers      : Four-level overcall [starts overcall(m)]
    cheapest z  7+ z, 7-17 hcp, longest_unbid(z), good(z), losers <= 9 - level           : Overcall on playing strength [fallback]
    X           16+ borrowed_hcp, 0-3 x, unbid_majors_held or (17+ hcp and unbid_major)  : Takeout double [starts takeout, starts takeout_double(x)]
    P           otherwise                                                                : No suitable overcall or double

  # The higher the double, the more often partner leaves it in.
  (4x/5x), (4x/5x) P, (bid(x)) P (4x/5x), (1y/2y/3y) P (4x) if not contract.artificial, some(they_opened(s) for s): |
    4M          6+ M, 11+ hcp, longest_unbid(M), biddable(M), 0-6 losers, 0-21 hcp       : To play
    4M          5 M, 14-19 hcp, longest_unbid(M), good(M), unbalanced, 0-2 x             : To play
    5z          cheapest_level(z) = 5 or minor(z), 7+ z or (6 z and two_long_suits),
                12+ hcp, longest_unbid(z), good(z), 0-4 losers                           : To play
    cheapest z  level <= 5, 8+ z, 7+ hcp, longest_unbid(z), good(z), losers <= 10 - level - we.vulnerable
                                                                                         : To play [fallback]
    X           14+ hcp, 0-1 x, unbid_suits_held, contract.level = 4                     : Takeout double [starts takeout, starts takeout_double(x)]
    X           16+ hcp, 3+ quick_tricks, 0-2 x or 18+ hcp or contract.level = 5         : Strong hand [starts takeout, starts takeout_double(x)]
    P           otherwise                                                                : No suitable overcall or double

  # Their side has the cards: we bid only to take up room or to suggest a lead.
  (2C), (2C) P (2D), (1x) P (2NT): |
    4M          8+ M, good(M), not theirs(M)                                             : Preemptive overcall [starts preempt]
    3y          7+ y, good(y), not theirs(y)                                             : Preemptive overcall [starts preempt]
    cheapest y  level = 2, 6+ y or (5 y and two_suits and not we.vulnerable),
                7+ hcp, good(y)                                                          : Lead-directing overcall [starts preempt]
    cheapest y  level = 3, 6+ y, 11+ hcp, good(y), not theirs(y)                         : Lead-directing overcall [starts preempt]
    P           otherwise                                                                : Staying out of their strong auction

examples: |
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
