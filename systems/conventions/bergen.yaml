# Bergen raises: with four trumps responder goes to the three level at once, and tells how strong he is on the way.
format: 2
when: bergen

options:
  bergen:
    default: off
    about: Over 1♥ or 1♠, 3♣ and 3♦ are four-card raises of 7-9 and 10-12 points, and the jump raise is weak.

auctions:
  1M if bergen and not me.passed_hand: |
    3D   10-12 support(M), 4+ M          : Bergen limit raise [artificial, alert, agrees M, asks bergen_limit(M)]
    3C   7-9 support(M), 4 M             : Bergen constructive raise [artificial, alert, agrees M, asks bergen_constructive(M)]
    3M   3-6 support(M), 4 M, not shape(4333) : Preemptive raise [alert, agrees M, starts preempt]

  bergen_limit(M), bergen_limit(M) (X): |
    4M   15-21 playing_points(M)          : Game opposite a limit raise [open]
    3M   0-14 playing_points(M)           : No game [sign-off]

  bergen_constructive(M), bergen_constructive(M) (X): |
    4M   18-24 playing_points(M)          : Game opposite a constructive raise [open]
    3D   16-17 playing_points(M)          : Game try [artificial, alert, forcing]
    3M   0-15 playing_points(M)           : No game [sign-off]

  bergen_constructive(M)-3D, bergen_constructive(M)-3D (X): |
    4M   9+ support(M)                   : Accepting with a maximum
    3M   otherwise                       : Declining the game try [sign-off]

  1M-3M if partner.said(preempt): |
    4M   20+ playing_points(M)            : Game even opposite a weak raise [open]
    P    otherwise                       : No game opposite a weak raise

examples: |
  1S P   K732.84.QJ52.Q62   3C   [bergen=on]
  1S P   K732.84.AJ52.Q62   3D   [bergen=on]
  1S P   K732.84.J752.762   3S   [bergen=on]
  1S-3C  AQJ85.K73.K4.853   3S   [bergen=on]
  1S-3D  AQJ85.K73.K4.K53   4S   [bergen=on]
