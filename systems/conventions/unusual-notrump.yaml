# A jump to 2NT shows five-five in the two lowest unbid suits; 4NT is the same over a major, only more so.
format: 2
when: unusual_notrump

options:
  unusual_notrump:
    default: on
    about: A jump overcall of 2NT shows the two lowest unbid suits.

terms: |
  honours_in_the_suits(one, other) "enough high cards in {one} and {other}" = hcp(one) + hcp(other) >= (8 if we.vulnerable else 6)
  unusual_values(one, other) = honours_in_the_suits(one, other) and (7-12 hcp or 16+ hcp)
  worth_a_sandwich "(five-five, or a good hand with no five-card major)" = (no_long_major and 9+ hcp) or two_long_suits

auctions:
  (1H/1S), (1H/1S) P (1S/1NT): |
    4NT         6+ C, 6+ D, 10+ hcp or (0-3 losers)                                      : Unusual notrump [artificial, alert, asks unusual(C, D)]
    4NT         5+ C, 5+ D, six_card_suit, 0-2 losers                                    : Unusual notrump [artificial, alert, asks unusual(C, D)]
    2NT         5+ C, 5+ D, unusual_values(C, D)                                         : Unusual notrump [artificial, alert, asks unusual(C, D)]

  (1C/1D) if they.bid(om): |
    2NT         5+ m, 5+ H, unusual_values(m, H)                                         : Unusual notrump [artificial, alert, asks unusual(m, H)]

  (1C/1D) P (1H/1S) if they.bid(om), they.bid(OM): |
    2NT         5+ m, 5+ M, unusual_values(m, M)                                         : Unusual notrump [artificial, alert, asks unusual(m, M)]

  # Having passed, we cannot want to play in notrump.
  (1x) P (1y) if me.passed_hand: |
    1NT  above(w, z), five_four(z, w), worth_a_sandwich, 7-11 hcp : Sandwich notrump [artificial, alert, asks sandwich(z, w)]

  sandwich(z, w) (any): |
    jump w      level = 3, 5+ w or (4 w and 9+ hcp), w >= z    : Jump preference [agrees w]
    cheapest w  w > z or (w = z and major(w)), not rho.just_bid or (level <= 2 and 3+ w) or (level = 3 and 4+ w and 6+ hcp)
                : Choosing a suit [sign-off]
    cheapest z  z >= w, not rho.just_bid or (level <= 2 and 3+ z) or (level = 3 and 4+ z and 6+ hcp) : Choosing a suit [sign-off]
    P           otherwise                                      : Not worth competing

  (1M) P (2M) P (P): |
    waive gap: other hands balance naturally, or pass
    2NT         4+ C, 4+ D, C + D >= 9, 0-2 OM, 0-2 M, 8-14 hcp                          : Unusual notrump [artificial, alert, asks unusual(C, D)]

  (1M) if me.passed_hand: |
    1NT  5+ C, 5+ D, 7-11 hcp : Unusual notrump by a passed hand [artificial, alert, asks sandwich(C, D)]

  (2C): |
    2NT         5+ C, 5+ D, unusual_values(C, D)                                         : Unusual notrump [artificial, alert, asks unusual(C, D)]

  (4H/4S), (4H/4S) P, (1M/2M/3M) P (4M): |
    4NT         5+ C, 5+ D, 11+ hcp, 0-4 losers                                          : Unusual notrump [artificial, alert, asks unusual(C, D)]

  unusual(x, y) (any): |
    game y      major(y), 3+ y,
                24+ support(y) together or (4+ y and 21+ support(y) together) or 5+ y    : Raise to game [agrees y, open]
    3NT         16+ hcp, every(stopper(s) for s where s is not x and s is not y)         : To play [open]
    5T          minor(T), T is x or T is y, T >= x, T >= y, 4+ T,
                26+ support(T) together or (not we.vulnerable and unbalanced and (5+ T or (x + y >= 8 and contract.game)))
                                                                                         : Raise to game [agrees T, open]
    cheapest y  y > x or (major(y) and 3+ y),
                not rho.just_bid or (level = 3 and 3+ y and 6+ hcp) or (level <= 4 and 4+ y and 5+ hcp)
                                                                                         : Choosing a suit [starts unusual_choice(y)]
    cheapest x  x >= y, not rho.just_bid or (level <= 4 and 4+ x and 5+ hcp)             : Choosing a suit [starts unusual_choice(x)]
    X           not contract.artificial, 13+ hcp                                         : Penalty double [starts penalty]
    P           0-12 hcp                                                                 : Not worth competing

  unusual_choice(T) (any): |
    game T      16+ hcp, 0-3 losers or (major(T) and 0-4 losers)                         : Game in my own hand [open]
    4T          minor(T), 16+ hcp                                                        : The strong hand [invitational]
    P           0-15 hcp, 0-8 fit(T)                                                     : The weak hand

examples: |
  (1S)           8.73.KQ984.AJ973   2NT
  (1S)           8.73.KQ984.AJ973   not 2NT  [unusual_notrump=off]
  (1C)           8.KQ984.AJ973.73   2NT
  (1S) 2NT (P)   Q9732.J84.652.85   3D
  (1S) 2NT (X)   Q9732.J842.65.85   3C
  (1D) 2NT (P)   A732.KJ84.652.A5   4H
  1S P 2S P P 2NT P  Q432.K432.Q32.32  3D
  P 1H P 1S       43.82.KJ95.AQ763  1NT
  P 1H P 1S 1NT P  K74.J42.QT73.972  2D
