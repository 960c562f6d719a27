# Opener's rebid after a new suit or notrump: minimum up to 15 HCP, medium 16-18, maximum 19 or more.
format: 2

terms: |
  # A balanced hand that did not open 1NT is below its range or above it.
  below_notrump "too little for a 1NT opening" = hcp < lowest(notrump_range)
  above_notrump "too much for a 1NT opening"   = hcp > highest(notrump_range)
  reversing_values = 16+ hcp and 17+ points

auctions:
  1x-1y: |
    4y   major(y), 20+ support(y) or 18+ hcp, 4+ y               : Raise to game [agrees y]
    3y   major(y), 17-19 support(y), 4+ y                        : Jump raise [invitational, agrees y]
    2y   major(y), 0-16 support(y), 4+ y                         : Simple raise [agrees y]
    2NT  not weak_notrump, above_notrump, 17-19 hcp, balanced    : Strong balanced rebid [invitational]
    2NT  weak_notrump, 18-19 hcp, balanced                       : Strong balanced rebid [invitational]
    1NT  weak_notrump, above_notrump, 13-17 hcp, balanced        : Balanced rebid
    jump z  above(z, y) or above(x, z), 19+ hcp or (17+ hcp and 5+ z and 0-4 losers), 4+ z, best(z, rank(z) for z where z is not x and z is not y) : Jump shift [game force]
    1z   0-18 hcp, 4+ z                                          : Second suit
    2z   above(z, x), above(y, z), reversing_values, 4+ z, x > z : Reverse [forcing, starts reverse]
    3y   y is D, 16-18 hcp, 4+ y                                 : Jump raise [invitational, agrees y]
    2y   y is D, 0-15 hcp, 4+ y                                  : Simple raise [agrees y]
    1NT  not weak_notrump, below_notrump, 12+ hcp or partner.passed_hand, balanced : Balanced rebid
    4x   major(x), 18+ hcp, 6+ x, 21+ points                     : Game in a long suit
    4x   major(x), 14+ hcp, 8+ x                                 : Game in a long suit
    3NT  19+ hcp, 6+ x                                           : Game values with a long suit
    3NT  17-18 hcp, minor(x), 6+ x, AKQ in x, unbid_suits_stopped : Game values with a long suit
    3x   16-18 hcp, 6+ x, no two_long_suits                      : Jump rebid [invitational]
    3x   (14-15 hcp and 7+ x and good(x)) or (15 hcp and 6 x and AKQJ in x) : Jump rebid [invitational]
    2x   0-15 hcp, 6+ x, no two_long_suits, 7+ x or major(x) or second_longest <= 3 or 0-12 hcp   : Minimum with a long suit
    2z   above(x, z), 0-18 hcp, 5+ x, 4+ z                       : Second suit
    2z   above(x, z), 0-18 hcp, 4+ z, shape(4441)                : Second suit of a three-suiter [fallback]
    1NT  not weak_notrump, below_notrump, 12+ hcp, shape(5422)   : Nearly balanced rebid
    1NT  not weak_notrump, below_notrump, 12+ hcp, shape(5431), not good(x) : Notrump, for want of a suit worth rebidding [fallback]
    2x   0-15 hcp, 6+ x                                          : Minimum with a long suit
    2x   minor(x), 0-16 hcp, 5+ x                                : Minimum rebid
    2m   major(x), 0-18 hcp, 5 x, 3+ m                           : Three-card minor, for want of a better bid
    jump y  19+ hcp, 4+ y                                        : Strong raise [agrees y, fallback]
    3NT  19+ hcp                                                 : Game values

  1x-1NT: |
    4x   major(x), 6+ x, 20+ points                            : Game in a long suit
    3z   above(x, z), 19+ hcp, 4+ z, unbalanced                : Jump shift [game force]
    2z   above(z, x), reversing_values, 4+ z, x > z            : Reverse [forcing, starts reverse]
    3NT  19+ hcp                                               : Game values
    2H   x is S, 0-18 hcp, 4+ H                                : Second suit
    3x   16-18 hcp, 6+ x                                       : Jump rebid [invitational]
    2x   0-15 hcp, 6+ x, no two_long_suits                     : Minimum with a long suit
    2z   above(x, z), 0-18 hcp, 5+ x, 4+ z                     : Second suit
    2NT  16-18 hcp, 17+ points                                 : Inviting game [invitational]
    2x   0-15 hcp, 6+ x or (minor(x) and 5 x and short_suit)   : Minimum with a long suit
    2C   x is D, 0-16 hcp, 4+ C, short_suit                    : Second suit
    P    0-16 hcp                                              : No game, and no better part-score

  # Responder has 10 or more, so 15 here is enough for game.
  1x-2y if above(x, y): |
    4y   y is H, 15-19 support(y), 3+ y                               : Raise to game [agrees y]
    P    partner.passed_hand, 0-13 hcp, 2+ y, 0-5 x, 3+ y or balanced : No game facing a passed hand
    3y   y is H, 0-14 support(y), 3+ y                                : Minimum raise [agrees y]
    3x   16+ hcp, 6+ x, good(x), no two_long_suits                    : Jump rebid [game force]
    2z   above(x, z), 5+ x, 4+ z                                      : Second suit [forcing]
    2z   above(z, x), 15+ hcp, 4+ z, x > z                            : Reverse [game force]
    2z   above(z, x), 18+ hcp, 4 z, shape(4441)                       : Reverse on a three-suiter [game force, fallback]
    3z   above(y, z), 15+ hcp, 5+ x, 4+ z                             : Second suit, with extra values [game force]
    3NT  15-19 hcp, balanced                                          : Strong balanced rebid
    3NT  minor(y), 15-17 hcp, 4+ y, unbid_suits_stopped               : Game values, with a fit to run
    4y   minor(y), 15+ hcp, 4+ y                                      : Strong raise [game force, agrees y]
    3y   minor(y), 0-14 hcp, 4+ y, unbalanced or major(x)             : Raise [agrees y]
    2NT  0-14 hcp, balanced, minor(x) or unbid_suits_stopped          : Balanced minimum
    3x   16+ hcp, 6+ x                                                : Jump rebid [game force]
    3m   y is H, 20+ support(y), 3+ y, 3+ m, m >= om                  : Second suit, with extra values [game force, fallback]
    3NT  16-21 hcp, 0-5 x                                             : Game values
    2x   0-15 hcp, 5+ x                                               : Minimum rebid
    2NT  0-15 hcp, shape(4441)                                        : Minimum, short in partner's suit

  1x-jump_shift(y): |
    cheapest y   3+ y                           : Support for the jump shift [agrees y]
    cheapest x   6+ x                           : Long suit
    cheapest z   4+ z, unbalanced, level <= 3   : Second suit
    cheapest NT  always                         : No fit, and nothing else to show

  1x-2NT if we.game_forced: |
    4x   major(x), 0-14 hcp, 6+ x                          : Game in a long suit
    3x   6+ x, 15+ hcp                                     : Long suit, with extra values
    3z   above(x, z), 5+ x, 4+ z, major(z) or short_suit   : Second suit
    3x   major(x), 5+ x                                    : Offering the major
    3NT  0-17 hcp                                          : Game in notrump [open]

  1x-3NT: |
    4x   major(x), 0-14 hcp, 6+ x : Game in a long suit [open]
    P    0-14 hcp                 : No slam

examples: |
  1D-1S  KQ73.84.AQJ52.62   2S
  1D-1S  KQ73.8.AQJ52.K62   3S
  1D-1S  KQ73.A8.AQJ52.K6   4S
  1C-1H  KQ73.84.A52.KJ62   1S
  1C-1S  K7.Q842.A52.KJ62   1NT
  1C-1S  K7.AQ42.AQ2.KJ62   2NT
  1C-1S  K7.AQ42.A2.KQJ62   2H
  1C-1S  7.AQ42.852.KQJ62   2C
  1H-1S  7.AQJ842.AK2.Q62   3H
  1H-1S  7.AQJ84.AKJ2.AJ2   3D
  1S-1NT KQ732.A84.K52.62   P
  1S-1NT KQ732.A842.K5.62   2H
  1S-2C  KQ732.A842.K5.62   2H
  1S-2D  KQ732.84.K5.AJ62   2S
  1S-2H  KQ732.Q84.K5.K62   3H
  1C-1S  K7.AQ42.A52.QJ62   1NT  [notrump_range=12-14]
  1C-1H  A5.86.AJT.AKQ864  3NT
  1S-2H  KQ873.AJ96.AKJ.4  not 3NT
