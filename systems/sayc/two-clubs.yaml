# The strong 2♣. After a notrump rebid the notrump responses apply.
format: 2

principles: |
  Long suit | Natural: "Your 2♣ was artificial, so now name your long suit." if me.said(strong_two_clubs)

auctions:
  2C: |
    2M   8+ hcp, 5+ M, good(M), none_longer(M)               : Positive, with a good suit [game force]
    3m   8+ hcp, 5+ m, good(m), none_longer(m), unbalanced   : Positive, with a good suit [game force]
    2NT  8+ hcp, balanced                                    : Balanced positive [game force]
    2D   otherwise                                           : Waiting [artificial, alert, forcing]

  2C-2D, 2C-2D (X): |
    2NT  22-24 hcp, balanced          : Balanced, 22-24 [starts notrump]
    3NT  25-27 hcp, balanced          : Balanced, 25-27 [starts notrump]
    4NT  28+ hcp, balanced            : Balanced, 28 or more
    3M   7+ M, AKQJ in M, 0-2 losers  : Solid suit, setting trumps [game force, agrees M]
    2M   5+ M, best(M, rank(M) for M) : Long suit [forcing]
    2NT  22-24 hcp, semi_balanced     : Nearly balanced, 22-24 [starts notrump, fallback]
    3m   5+ m, best(m, rank(m) for m) : Long suit [forcing]
    2NT  22-24 hcp                    : Three-suited, 22-24 [starts notrump, fallback]
    3NT  25+ hcp                      : Three-suited, 25 or more [starts notrump, fallback]

  2C-2D (bid): |
    cheapest x   level <= 4, suit_to_bid(x, 5), none_longer(x)   : Long suit [forcing]
    cheapest NT  level <= 3, balanced, their_suits_stopped, level = 2 or 24+ hcp : Balanced, with their suit stopped
    X            always                                          : No long suit: bid or defend [starts takeout]

  2C-2D-2M: |
    3M   7+ support(M), 3+ M                 : Raise with some values [game force, agrees M]
    4M   0-6 support(M), 3+ M                : Raise with very little [agrees M]
    cheapest x  5+ hcp, 5+ x, none_longer(x) : Long suit, with some values [game force]
    2NT  0-4 hcp                             : Very weak, without support [forcing]
    3NT  5-9 hcp                             : Some values, without support
    4NT  10+ hcp                             : Slam values, without support [invitational, fallback]

  2C-2D-2M-2NT: |
    4M   6+ M, 24+ hcp or 0-3 losers                   : Game in a long suit [open]
    3x   4+ x, best(x, rank(x) for x where x is not M) : Second suit [forcing]
    3M   6+ M                                          : Long suit, just short of game [invitational]

  2C-2D-3m: |
    3M   5+ M, M >= OM               : Five-card major [game force]
    4m   5+ hcp, 3+ m                : Raise with some values [game force, agrees m]
    3D   5+ hcp, 5+ D                : Long suit, with some values [game force]
    5m   0-4 hcp, 4+ m, short_suit   : Raise with very little [agrees m]
    3NT  0-10 hcp                    : Nothing to show [open]

  2C-2M, 2C-3m: |
    cheapest T   partner.last_strain is T, 3+ T                     : Support [agrees T]
    cheapest T   5+ T, none_longer(T), longest_new(T)               : Long suit
    cheapest NT  22-24 hcp                                          : No fit and no long suit [open]

  2C-2NT: |
    3x   5+ x, best(x, rank(x) for x), major(x) or unbalanced   : Long suit
    3NT  22-23 hcp                                              : Balanced minimum [open]
    4NT  24 hcp, semi_balanced                                  : Inviting 6NT [invitational, starts quantitative, open]

  # Over interference with 2♣ a pass is the waiting call.
  2C (bid/X): |
    cheapest y  level <= 3, 5+ y, 8+ hcp, longest_new(y), biddable(y)                    : Positive response [game force]
    cheapest NT level <= 3, 8+ hcp, balanced, their_suits_stopped                        : Positive response [game force]
    P           otherwise                                                                : Waiting [forcing]

  2C (bid/X) P (any): |
    2NT         22-24 hcp, semi_balanced, no_long_major, their_suits_stopped             : Strong and balanced [starts notrump]
    3NT         semi_balanced, no_long_major, their_suits_stopped, 0-28 hcp              : Strong and balanced
    cheapest y  5+ y, longest_new(y), level <= 3                                         : Natural [game force]
    cheapest y  level in 4-5, 6+ y or (5 y and level = 4 and major(y)), longest_new(y)   : Natural
    X           contract.strain is x                                                     : No long suit [starts takeout, starts takeout_double(x)]
    cheapest NT level <= 3                                                               : No long suit [fallback]

examples: |
  2C-2S  T.KQJ63.AK.AKQ74  3H
  2C P      7432.852.964.753   2D
  2C P      KQ742.K52.96.753   2S
  2C-2D     AK3.AQJ4.KQ5.A62   2NT
  2C-2D     AKQJ85.AK4.A5.Q6   2S
  2C P 2D X   AK3.AQJ4.KQ5.A62   2NT
  2C P 2D 3C  AKQJ85.AK4.A5.Q6   3S
  2C-2D-2S  743.8532.96.7532   4S
  2C-2D-2S  Q43.K532.Q6.7532   3S
  2C-2D-2S  74.8532.964.7532   2NT
  2C-2D-3S  32.K432.5432.432   not 3NT
  2C-2NT  AK75.QJ2.AK76.AK  4NT
