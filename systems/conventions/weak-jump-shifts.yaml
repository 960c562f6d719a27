# Weak jump shifts: a long suit and too little to respond. Strong hands make a simple response.
format: 2
when: weak_jump_shifts

options:
  weak_jump_shifts:
    default: off
    about: Responder's jump in a new suit shows six cards and 2-5 HCP.

auctions:
  1x if weak_jump_shifts: |
    jump y  not (bergen and major(x) and minor(y)), 2-5 hcp, 6+ y, 0-2 x or minor(x), no side_major(y) : Weak jump shift [alert, starts preempt]

  1x-jump y if partner.said(preempt): |
    game y  major(y), 19+ support(y), 2+ y     : Game even opposite a weak hand [agrees y]
    3NT     20+ hcp, 2+ y                      : Game even opposite a weak hand
    3y      major(y), 4+ y                     : Raise to shut them out [agrees y, sign-off]
    cheapest x  level <= 3, 7+ x, 0-1 y        : Long suit, and no fit [sign-off]
    P       otherwise                          : No game opposite a weak hand

examples: |
  1C P   QJ8752.84.J52.62   2S   [weak_jump_shifts=on]
  1C P   AKQJ73.A4.K52.62   1S   [weak_jump_shifts=on]
  1C-2S  K3.AJ7.K84.QJ753   P    [weak_jump_shifts=on]
