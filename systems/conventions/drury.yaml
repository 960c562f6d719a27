# Reverse Drury: a passed hand raises with 2♣, so that a light opening can stop at the two level.
format: 2
when: drury

options:
  drury:
    default: off
    about: A passed hand's 2♣ over 1♥ or 1♠ is a limit raise; opener's rebid of the major is weakest.

auctions:
  1M if drury and me.passed_hand: |
    2C   10+ support(M), 8+ hcp, 3+ M    : Drury [artificial, alert, agrees M, asks drury_raise(M)]

  drury_raise(M), drury_raise(M) (X): |
    4M   16-21 playing_points(M)          : Game opposite a limit raise [open]
    2D   14+ playing_points(M)            : A full opening [artificial, alert, forcing]
    2M   otherwise                       : No interest in game [sign-off]

  drury_raise(M)-2D, drury_raise(M)-2D (X): |
    4M   12+ support(M)                  : Maximum
    3M   11 support(M), 4+ M             : Inviting game [invitational]
    2M   otherwise                       : Minimum

  drury_raise(M)-2M: |
    P    otherwise                       : Opener has no interest in game

examples: |
  P P 1S P       K73.A84.QJ52.762   2C   [drury=on]
  P P 1S P 2C P  AQJ85.K73.74.853   2S   [drury=on]
  P P 1S P 2C P  AQJ85.K73.K4.853   2D   [drury=on]
  P P 1S P 2C P  AQJ85.K73.K4.A53   4S   [drury=on]
