# Second calls by the overcaller, the takeout doubler and the negative doubler.
format: 2

terms: |
  short_in_their_suit "shortness in their suit" = every(0-1 s or (2 s and 15+ hcp) for s where contract.strain is s)
  others_held "support for the other suits" = every(3+ s for s where unbid(s))

auctions:
  # Partner has passed and they have bid on.
  overcall(T) (any) P (bid), overcall(T) (bid) P (P) if contract.level <= 3, contract.strain is x, not contract.artificial: |
    cheapest y  level <= 3, 5+ y, unbid(y), y is not T, biddable(y),
                hcp >= 2 + 4 * level or (level = cheapest_level(T) and above(T, y) and hcp >= 3 + 3 * level)
                                                                                         : Two long suits
    X           short_in_their_suit, others_held, hcp >= 8 + 2 * contract.level,
                last_chance or raised(x) or 15+ hcp, 0-6 T                               : Takeout double [starts takeout, starts reopening_double]
    jump T      level = 3, 6+ T, 15+ hcp, good(T), 0-4 losers                            : Nearly game in my own hand [invitational]
    cheapest T  level <= 3, 6+ T, good(T),
                points >= 8 + 3 * level or (7+ T and points >= 5 + 3 * level)            : Long suit, with extra values
    game T      major(T), cheapest_level(T) = 4, 7+ T, 0-4 losers                        : Game in my own hand [open]
    P           otherwise                                                                : Nothing to add to the overcall

  # Partner has passed over their bid, and has very little.
  takeout_double(x) (bid) P (any) if contract.level <= 3, me.turns = 1: |
    game M      6+ M, good(M), 18+ hcp, 0-3 losers or 22+ hcp, not theirs(M)             : Game in my own hand [open]
    cheapest y  level <= 3 or (level = 4 and 6+ y), 5+ y, 17+ hcp, longest_unbid(y),
                level <= 2 or good(y)                                                    : Too strong to overcall
    cheapest NT level <= 2, hcp >= 18 + level, semi_balanced, their_suits_stopped        : Too strong for a notrump overcall
    X           contract.strain is T, not contract.artificial, 0-2 T,
                hcp >= 10 + 2 * contract.level + T, raised(T) or 18+ hcp      : Extra values, still for takeout [starts takeout, starts takeout_double(T)]
    X           contract.strain is T, not contract.artificial, 21+ hcp                   : Extra values, still for takeout [starts takeout, starts takeout_double(T)]
    P           0-20 hcp                                                                 : Nothing to add to the double

  takeout_double(x) (4T) P (P) if me.turns = 1, not contract.artificial: |
    waive gap: the floor decides between a pass and a penalty double
    4M          6+ M, good(M), 17+ hcp, 0-4 losers, not theirs(M)                        : Game in my own hand [open]
    X           18+ hcp, 0-2 T, 3+ quick_tricks                                          : Extra values, still for takeout [starts takeout, starts takeout_double(T)]

  # Opener has made a minimum rebid in a suit after the negative double.
  1x (bid(y)) X (P) cheapest T if me.said(negative_double), partner.bid(T), partner.level <= 2: |
    waive gap: the floor raises, gives preference or passes on the combined values
    cheapest M  level = 2, 6+ M or (5 M and ((good(M) and 0-1 T) or 0-6 fit(T))), unbid(M), 0-10 hcp,
                0-7 fit(T) or minor(T)                                                   : Long suit, too weak for a free bid [sign-off]
    3NT         13-18 hcp, stopper(y), 0-7 fit(T) or minor(T), no_long_major             : Enough for game [open]
    2NT         11-12 hcp, stopper(y), 0-7 fit(T) or minor(T)                            : Invitation [invitational, open]

examples: |
  (1S) 2H (2S) P (P)       5.AQT96.KT65.AJ8    X
  (1D) 1S (2D) P (P)       AQJ82.K4.965.732    P
  (1S) X (2S) P (P)        4.AQ97.KJ93.AKQ5    X
  1S (2C) X (P) 2D (P)     J7.KQ9753.J97.65    2H
  1H X 3H P P              AKJ864.AK7.A63.A    4S
