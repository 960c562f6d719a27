# Splinters: a double jump in a new suit raises partner's major to game and shows a singleton or void.
format: 2
when: splinters

options:
  splinters:
    default: off
    about: A double jump in a new suit is a game raise of partner's major, short in the suit bid.

auctions:
  1M if splinters: |
    double jump x  10-14 hcp, 4+ M, 0-1 x : Splinter [artificial, alert, game force, agrees M, starts splinter(x)]

  1m-1M if splinters: |
    double jump x  x is not m, 15+ hcp, 19+ support(M), 4+ M, 0-1 x : Splinter [artificial, alert, game force, agrees M, starts splinter(x)]

  1H-1S if splinters: |
    4x  minor(x), 15+ hcp, 19+ support(S), 4+ S, 0-1 x : Splinter [artificial, alert, game force, agrees S, starts splinter(x)]

  2C-2D-2M if splinters: |
    4x  x is not M, cheapest_level(x) = 3, 4+ M, 0-1 x, 4+ hcp : Splinter [artificial, alert, game force, agrees M, starts splinter(x)]

  # Lesser honours in the short suit are wasted.
  splinter(x), splinter(x) (X): |
    game T  agreed(T), no slam_interest(T) : No slam facing that shortage [sign-off, open]

judgement:
  judgement, book.game, book.strain is M, me.opened, contract.level = 1, uncontested: |
    double jump x  4+ M, 0-1 x, 14+ hcp : Splinter [starts splinter(x)]

examples: |
  1S P   KQ73.A842.5.K762   4D   [splinters=on]
  1H P   5.KQ73.A842.K762   3S   [splinters=on]
  1C-1S  KQ73.AK4.5.AJ762   4D   [splinters=on]
  1S-4D  AJ852.K7.KQ4.853   4S   [splinters=on]
  2C-2D-2S  K873.4.Q952.8762  4H   [splinters=on]
