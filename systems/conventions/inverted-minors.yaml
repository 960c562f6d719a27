# Inverted minors: the single raise is strong and forcing, and the jump raise is weak.
format: 2
when: inverted_minors

options:
  inverted_minors:
    default: off
    about: The single raise of a minor shows 10+ HCP and forces; the jump raise is weak.

auctions:
  1m if inverted_minors and not me.passed_hand: |
    2m   10+ hcp, 5+ m or (4 m and 11+ hcp), no_major, m >= om     : Inverted raise [alert, forcing, agrees m, starts inverted(m)]
    3m   5-9 hcp, 5+ m, no_major, unbalanced or 0-7 hcp            : Weak jump raise [alert, agrees m, starts weak_minor_raise(m)]

  inverted(m), inverted(m) (X): |
    3NT  18-19 hcp, balanced                        : Strong and balanced
    2NT  0-13 hcp, balanced, stopper(H), stopper(S) : Minimum, with both majors stopped
    cheapest x  14+ hcp, stopper(x)                 : A stopper, with extra values [game force, artificial, alert]
    3m   0-13 hcp                                   : Minimum
    3NT  14+ hcp                                    : Game values [fallback]

  inverted(m)-2NT, inverted(m)-3m: |
    3NT  13-18 hcp, semi_balanced or partner.bid(NT) : Game in notrump [open]
    3m   0-12 hcp, unbalanced                        : Minimum, to play [sign-off]
    P    0-12 hcp                                    : No game opposite a minimum

  weak_minor_raise(m): |
    3NT  18-21 hcp, semi_balanced : Game even opposite a weak raise [open]
    P    0-17 hcp                 : No game opposite a weak raise

examples: |
  1D P   K73.84.AQ952.K62   2D   [inverted_minors=on]
  1D P   K7.84.Q98532.762   3D   [inverted_minors=on]
  1D-2D  AJ5.KJ7.K843.J53   2NT  [inverted_minors=on]
  1D-3D  AJ5.KJ7.K843.J53   P    [inverted_minors=on]
