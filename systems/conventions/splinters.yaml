# Splinters: a double jump in a new suit raises partner's major to game and shows a singleton or void.
format: 1
when: splinters

options:
  splinters:
    default: off
    about: A double jump in a new suit is a game raise of partner's major, short in the suit bid.

terms: |
  working(suit) "HCP that are not wasted in {suit}" = hcp - hcp(suit) + 4 * aces(suit)

auctions:
  1M if splinters: |
    double jump x  10-14 hcp, 4+ M, 0-1 x : Splinter [artificial, alert, game force, agrees M, starts splinter(x)]

  1m-1M if splinters: |
    double jump x  x is not m, 15+ hcp, 19+ support(M), 4+ M, 0-1 x : Splinter [artificial, alert, game force, agrees M, starts splinter(x)]

  1H-1S if splinters: |
    4x  minor(x), 15+ hcp, 19+ support(S), 4+ S, 0-1 x : Splinter [artificial, alert, game force, agrees S, starts splinter(x)]

  # With the short suit out of the pack, 26 working HCP are enough to try for slam.
  splinter(x), splinter(x) (X): |
    game T  agreed(T), working(x) + partner.min(hcp) <= 25 : No slam facing that shortage [sign-off, open]

examples: |
  1S P   KQ73.A842.5.K762   4D   [splinters=on]
  1H P   5.KQ73.A842.K762   3S   [splinters=on]
  1C-1S  KQ73.AK4.5.AJ762   4D   [splinters=on]
  1S-4D  AJ852.K7.KQ4.853   4S   [splinters=on]
