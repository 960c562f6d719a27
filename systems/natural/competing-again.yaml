# Second calls by the overcaller, the takeout doubler and the negative doubler.
format: 2

terms: |
  short_in_their_suit "shortness in their suit" = every(0-1 s or (2 s and 15+ hcp) for s where contract.strain is s)
  shape_to_reopen = short_in_their_suit and others_held
  easy_preference(second, first) = level = cheapest_level(first) and above(first, second)
  weak_long_major(suit, partners) = new_suit(suit, 5) and (6+ suit or (good(suit) and 0-1 partners) or 0-6 fit(partners))

auctions:
  # Partner has passed and they have bid on.
  overcall(T) (any) P (bid), overcall(T) (bid) P (P) if contract.level <= 3, contract.strain is x, not contract.artificial: |
    cheapest y  level <= 3, new_suit(y, 5), biddable(y),
                hcp >= (3 + 3 * level if easy_preference(y, T) else 2 + 4 * level)       : Two long suits
    X           shape_to_reopen, 0-6 T, hcp + (0 x) >= 8 + 2 * contract.level,
                last_chance or raised(x) or 15+ hcp                                      : Takeout double [starts takeout, starts reopening_double]
    2M          last_chance, unbid(M), 4 M, good(M), 16+ hcp                             : Second suit [fallback]
    jump T      level = 3, good_suit(T, 6), 15+ hcp, 0-4 losers                          : Nearly game in my own hand [invitational]
    cheapest T  level <= 3, 6+ T, good(T),
                points >= 8 + 3 * level or (7+ T and points >= 5 + 3 * level)            : Long suit, with extra values
    game T      major(T), cheapest_level(T) = 4, 7+ T, 0-4 losers                        : Game in my own hand [open]
    P           otherwise                                                                : Nothing to add to the overcall

  overcall(T) (P) P (X): |
    cheapest y  level <= 2, new_suit(y, 5), biddable(y), 9+ hcp                          : Two long suits
    P  0-5 T or 0-14 hcp                                                                 : Nothing to add to the overcall
  
  # Partner has passed over their bid, and has very little.
  takeout_double(x) (bid) P (any) if contract.level <= 3, me.turns = 1: |
    game M      good_suit(M, 6), 18+ hcp, 0-3 losers or 22+ hcp                          : Game in my own hand [open]
    cheapest y  level <= 4, suit_to_bid(y, max(5, level + 2)), 17+ hcp,
                level <= 2 or good(y)                                                    : Too strong to overcall
    cheapest NT level <= 2, hcp >= 18 + level, semi_balanced, their_suits_stopped        : Too strong for a notrump overcall
    X           their_natural(T), 0-2 T, hcp >= 10 + 2 * contract.level + T - (last_chance and 0-1 T),
                raised(T) or 18+ hcp                                                     : Extra values, still for takeout [starts takeout, starts takeout_double(T)]
    X           contract.strain is T, not contract.artificial, 21+ hcp                   : Extra values, still for takeout [starts takeout, starts takeout_double(T)]
    P           0-20 hcp                                                                 : Nothing to add to the double

  takeout_double(x) (4T) P (P) if me.turns = 1, not contract.artificial: |
    waive gap: the floor decides between a pass and a penalty double
    4M          good_suit(M, 6), 17+ hcp, 0-4 losers                                     : Game in my own hand [open]
    X           18+ hcp, 0-2 T, 3+ quick_tricks                                          : Extra values, still for takeout [starts takeout, starts takeout_double(T)]

  # Opener has made a minimum rebid in a suit after the negative double.
  1x (bid(y)) X (P) cheapest T if me.said(negative_double), partner.bid(T), partner.level <= 2: |
    waive gap: the floor raises, gives preference or passes on the combined values
    cheapest M  level = 2, weak_long_major(M, T), 0-10 hcp, 0-7 fit(T) or minor(T)       : Long suit, too weak for a free bid [sign-off]
    3NT         13-18 hcp, stopper(y), 0-7 fit(T) or minor(T), no_long_major             : Enough for game [open]
    2NT         11-12 hcp, stopper(y), 0-7 fit(T) or minor(T)                            : Invitation [invitational, open]

examples: |
  (1C) 1S (3C) P (P)  KQT92.K542.AJ94.  X
  (1S) 2H (2S) P (P)       5.AQT96.KT65.AJ8    X
  (1D) 1S (2D) P (P)       AQJ82.K4.965.732    P
  (1S) X (2S) P (P)        4.AQ97.KJ93.AKQ5    X
  1S (2C) X (P) 2D (P)     J7.KQ9753.J97.65    2H
  1H X 3H P P              AKJ864.AK7.A63.A    4S
  (1D) 1S (P) P (X)  KQ873..AT6.KJT75  2C
  P 1C X 3C P P  AKQ9.A753.K543.9  X
  P 1H 2C 2H P P  AKQ4.T96.Q.AQ874  2S
