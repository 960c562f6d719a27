# When fourth hand comes in below two of responder's major, opener's raise shows four trumps and his double three.
format: 2
when: support_doubles

options:
  support_doubles:
    default: off
    about: Opener's double or redouble of fourth hand's call shows three cards in responder's major.

auctions:
  1x-1M (bid(y)), 1x (X) 1M (bid(y)) if cheapest_level(M) = 2: |
    X           3 M                                                                      : Support double [alert, starts takeout, starts support_double(M)]

  1x-1M (X): |
    XX          3 M                                                                      : Support redouble [alert, starts takeout, starts support_double(M)]

  support_double(M) (any) if partner.first_strain is T: |
    game M      5+ M, 13-18 points                                                       : Enough for game [agrees M, open]
    3M          cheapest_level(M) = 2, 5+ M, 11-12 points                                : Invitation [agrees M, invitational]
    2M          5+ M, 0-10 points                                                        : To play [agrees M, sign-off]
    3M          cheapest_level(M) = 3, 6+ M or (5 M and 10+ points), 0-12 points         : Competing [agrees M]
    P           rho.passed, contract.theirs, contract.level = 2, contract.strain is y,
                stacked(y), 9+ hcp                                        : Converting to penalties
    3NT         13-18 hcp, their_suits_stopped                                           : Enough for game [open]
    cheapest y  their_cue(y), level <= 3, 13+ hcp or 19+ points                          : Cue bid [artificial, alert, game force]
    2NT         11-12 hcp, their_suits_stopped                                           : Invitation [invitational]
    3T          cheapest_level(T) = 2, 4+ T, 11-12 hcp                                   : Invitation [invitational]
    1NT         7-10 hcp, their_suits_stopped                                            : Their suit stopped
    cheapest T  level <= 2 or (level = 3 and not rho.just_bid), 8+ fit(T) or 4+ T,
                0-12 hcp                                                                 : Back to partner's suit
    P           rho.just_bid, 0-10 hcp                                                   : Nothing extra
    2M          not rho.just_bid, 0-12 hcp                                               : Settling for the seven-card fit [fallback]

examples: |
  1D (P) 1S (2C)         K84.A73.AQ952.85   X    [support_doubles=on]
  1D (P) 1S (2C)         K84.A73.AQ952.85   P    [support_doubles=off]
  1D (P) 1S (X)          K84.A73.AQ952.85   XX   [support_doubles=on]
  1D (P) 1S (2C) X (P)   QJ732.K84.73.J92   2S   [support_doubles=on]
  1D (P) 1S (2C) X (P)   AQJ32.K84.K3.J92   4S   [support_doubles=on]
