# Jacoby 2NT: a game-forcing raise of a major, which asks opener for a singleton or void.
format: 2
when: jacoby_2nt

options:
  jacoby_2nt:
    default: on
    about: 2NT over 1♥ or 1♠ is a game-forcing raise with four trumps.

auctions:
  1M if jacoby_2nt and not me.passed_hand: |
    2NT  13+ support(M), 11+ hcp, 4+ M      : Jacoby 2NT [alert, artificial, game force, agrees M, starts jacoby(M)]

  jacoby(M), jacoby(M) (X): |
    4x   above(M, x), 5+ x, good(x)         : Good second suit [alert, forcing]
    3x   0-1 x                              : Singleton or void [alert, artificial, forcing]
    3M   17+ hcp                            : Strong, with no shortage [forcing]
    3NT  15-16 hcp                          : Medium, with no shortage [alert, artificial, forcing]
    4M   otherwise                          : Minimum, with no shortage

  jacoby(M) (bid): |
    X    contract.strain is x, stacked(x) : Penalty double [starts penalty, open]
    4M   0-13 hcp                           : Minimum [open]
    3M   14+ hcp                            : Extra values [forcing]

  jacoby(M)-3x!, jacoby(M)-3NT, jacoby(M)-4x: |
    4M   no slam_interest(M)                : Nothing to spare [open]

examples: |
  1S P    KQ73.A84.AJ5.T62   2NT
  1S P    KQ73.A84.AJ5.T62   not 4S  [jacoby_2nt=off]
  1S-2NT  AJ852.K73.4.KQ62   3D
  1S-2NT  AJ852.7.42.AQJ62   4C
  1S-2NT  AJ852.K73.42.KQ6   4S
  1H-2NT  A5.AQJ73.K42.KJ6   3H
  1S-2NT-3D  KQ73.Q84.KQ5.J62  4S
  1S-2NT-3H-4S  AT7642.2.KJ8.A52  P
