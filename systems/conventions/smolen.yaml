# With five-four in the majors, responder bids the shorter one, so that opener declares the fit.
format: 2
when: smolen

options:
  smolen: {default: off, about: "After Stayman finds no major, three of a major shows four of it and five of the other."}

auctions:
  stayman_denial, stayman_denial (X) if smolen: |
    3M  4 M, 5+ OM, notrump_game : Smolen, showing five {OM} [artificial, alert, game force, starts five_card_major(OM)]

examples: |
  1NT-2C-2D      KJ842.AQ73.62.43   3H   [smolen=on]
  2NT-3C-3D      KJ84.Q9732.62.43   3S   [smolen=on]
  1NT-2C-2D-3H   AQ4.KJ7.KQ92.984   4S   [smolen=on]
  1NT-2C-2D-3H   AQ.KJ7.KQ92.9843   3NT  [smolen=on]
