# 2NT is a weak hand with five cards in each minor.
format: 2

auctions:
  both_minors_opening, both_minors_opening (X): |
    4M   14-20 hcp, 7+ M or (6 M and excellent(M)), good(M) : Game in a long suit [sign-off] "This suit needs no help from partner."
    6m   4+ m, m >= om, 20+ hcp, 3+ aces                  : Small slam [agrees m, sign-off] "Our aces cover partner's three cards in the majors."
    3NT  17+ hcp, stopper(H), stopper(S), 0-3 C, 0-3 D or 19+ hcp : Game in notrump [sign-off] "We have the values for game, and both majors stopped."
    5m   3+ m, m >= om, 18+ support(m) or (5+ m and (12+ support(m) or not we.vulnerable)) : Game, to make or to shut them out [agrees m, sign-off] "With a big fit, either game makes or theirs would have."
    4m   4+ m, m >= om, unbalanced or not we.vulnerable   : Raise to shut them out [agrees m, sign-off] "With a good fit, keep them from their major."
    3D   D > C                                            : Preference [agrees D, sign-off] "Choose the minor that we hold more of."
    3C   otherwise                                        : Preference [agrees C, sign-off] "Choose the minor that we hold more of."

  both_minors_opening (bid): |
    5m   4+ m, m >= om, 17+ support(m) or (5+ m and not we.vulnerable) : Game, to make or to shut them out [agrees m, sign-off] "With a big fit, either game makes or theirs would have."
    3NT  17+ hcp, stopper(H), stopper(S)                  : Game in notrump [sign-off] "We have the values for game, and both majors stopped."
    X    14+ hcp, contract.strain is x, 4+ x, not contract.artificial : Penalty double [starts penalty] "We have their trumps, and no fit to spoil the defence."
    cheapest m  level <= 4, 4+ m, m >= om, 6+ hcp         : Competing with a fit [agrees m, sign-off] "With a good fit, do not sell out."
    P    otherwise                                        : Leaving partner's preempt "With no big fit, defend."

examples: |
  2NT P   KJ73.Q842.K95.62   3D
  2NT P   AQJ3.AKJ4.K95.Q2   3NT
  2NT P   A732.8.K9532.762   5D
  2NT 3S  73.K842.A953.762   4D
