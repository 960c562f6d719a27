# Opener's second call in a contested auction, and responder's answer to a reopening double.
format: 2

auctions:
  1x (bid(y)) X (any) if partner.said(negative_double): |
    game M      4+ M, unbid(M), partner.min(M) >= 4,
                support(M) + partner.min(hcp) in 25-31                                   : Enough for game [agrees M, open]
    jump M      level <= 3, 4+ M, unbid(M), 16-18 support(M), 14+ hcp                    : Invitational jump [invitational]
    cheapest M  level <= 3, 4+ M, unbid(M),
                0-16 support(M) or 0-13 hcp or (level = 3 and 0-18 support(M)),
                not rho.just_bid or level <= 2 or 14+ support(M)                         : Fit for partner's major
    cheapest M  level = 4, 4+ M, unbid(M), 0-19 hcp, not rho.just_bid or 15+ support(M)  : Fit for partner's major [open]
    P           rho.passed, 4+ y, trump_stack(y) >= 2, contract.level >= 2,
                5+ y or contract.level = 3 or short_suit                                 : Converting to penalties
    game x      major(x), 6+ x, good(x), 26-31 points together                           : Enough for game [open]
    game x      major(x), 8+ x, good(x), 0-5 losers                                      : Game in a very long suit [fallback]
    3NT         25-31 hcp together or (16-17 hcp and cheapest_level(NT) >= 2),
                stopper(y), not new_major                                                : Enough for game [open]
    cheapest y  level <= 3 or not rho.just_bid, 25+ hcp together, 16+ hcp                : Cue bid [artificial, alert, game force, starts cue_to_doubler]
    jump x      level = 3, 6+ x, 15-18 hcp                                               : Good suit, good hand [invitational]
    2NT         cheapest_level(NT) = 1, 16-18 hcp, stopper(y), semi_balanced             : Invitation [invitational]
    cheapest x  level <= 3 or not rho.just_bid or (level = 4 and 7+ x), 6+ x, 0-18 hcp,
                level <= 2 or not rho.just_bid or 14+ points                             : Long suit
    1NT         11-15 hcp, stopper(y), balanced                                          : Their suit stopped
    cheapest z  level <= 3, 4+ z, unbid(z), 0-18 hcp,
                cheapest_level(x) = level and above(x, z) or cheapest_level(x) > level or partner.min(z) >= 4 or 16+ hcp,
                not rho.just_bid or level <= 2 or 5+ z or 15+ hcp                        : Second suit
    P           not rho.passed, 0-15 hcp                                                 : Nothing extra
    cheapest NT level <= 2 or (level = 3 and not rho.just_bid), 11-16 hcp, stopper(y)    : Their suit stopped
    X           rho.just_bid, 16+ hcp, contract.level <= 3                               : Extra values, for takeout [starts takeout, starts reopening_double]
    cheapest x  not rho.just_bid, 5+ x                                                   : Nothing else to show [fallback]
    cheapest M  not rho.just_bid, level <= 2, 3 M, unbid(M)                              : Three cards in partner's major [fallback]
    1NT         not rho.just_bid, balanced                                               : Balanced, without a stopper [fallback]
    P           rho.passed, contract.level = 3, 3+ y, balanced                           : Nowhere to go
    cheapest z  not rho.just_bid, 4+ z, not theirs(z)                                    : Nothing else to show [fallback]
    cheapest x  not rho.just_bid                                                         : Nothing else to show [fallback]

  # The double did not say which major. Opener goes on if it is the wrong one.
  cue_to_doubler, cue_to_doubler (X): |
    waive gap: with no major left to name, the floor looks for the best game
    cheapest M  level <= 4, unbid(M), 4+ M, unshown(M), M >= OM or not unbid(OM)
                : Naming the major [open, starts doublers_major(M)]

  doublers_major(M) if contract.level = 4: |
    waive gap: with a fit, the floor passes or looks for slam
    4S          0-3 M, 4+ S, unbid(S)                                                    : The other major
    cheapest x  0-2 M, me.bid(x), 6+ x                                                   : Back to the long suit

  # Partner has bid a new suit, forcing. If they have bid since, a minimum with nothing to say may pass.
  1x (bid/X) cheapest z (any), 1x-cheapest z (bid/X) if partner.forced, partner.bid(z): |
    game z      major(z), 8+ fit(z), support(z) + partner.min(hcp) in 25-30,
                not we.game_forced or 0-15 hcp                                           : Raise to game [agrees z, open]
    game z      major(z), 8+ fit(z), support(z) + cheapest_level(z) in 20-23,
                partner.level = 1                                                        : Raise to game [agrees z, open]
    3z          major(z), cheapest_level(z) = 2, 8+ fit(z), 16-18 support(z),
                not we.game_forced                                                       : Invitational raise [agrees z, invitational]
    cheapest z  major(z), level <= 3, 8+ fit(z), 0-16 support(z) or we.game_forced,
                level = 2 or not rho.just_bid or 13+ support(z) or 4+ z                  : Raise [agrees z]
    cheapest z  major(z), level = 4, 8+ fit(z), 0-18 support(z),
                forced or 14+ support(z) or 9+ fit(z) or we.game_forced                  : Raise to game [agrees z, open]
    cheapest y  their_cue(y), level <= 4, major(z), 8+ fit(z), 31+ support(z) together   : Strong raise [artificial, alert, game force, agrees z]
    game x      major(x), 7+ x or (6 x and excellent(x)), 26-31 points together          : Enough for game [open]
    jump x      level = 3, 6+ x, 15-18 hcp, 18+ points, partner.level = 1                : Good suit, good hand [invitational]
    jump x      level = 3, 6+ x, 15+ hcp, partner.level = 2, major(x)                    : Good suit, good hand [game force]
    1M          4+ M, unbid(M), 0-18 hcp                                                 : Second suit
    3NT         25-31 hcp together, their_suits_stopped, 0-5 x or minor(x),
                15+ hcp or cheapest_level(NT) = 3,
                not new_major or cheapest_level(NT) = 3 or balanced                      : Enough for game [open]
    2NT         partner.level = 1, 18-19 hcp, semi_balanced, their_suits_stopped         : Strong and balanced [invitational]
    cheapest y  their_cue(y), level <= 3, 26+ hcp together, 16+ hcp                      : Cue bid [artificial, alert, game force]
    cheapest w  level = 2, 5+ w, unbid(w), above(x, w), 0-18 hcp                         : Second suit
    cheapest x  6+ x, 0-18 hcp,
                level <= 2 or forced or (level = 3 and 14+ points and good(x))           : Long suit
    1NT         12-16 hcp, balanced, their_suits_stopped, forced or 13+ hcp              : Their suit stopped
    2NT         partner.level = 1, 17 hcp, no void_suit, their_suits_stopped             : Strong, with their suit stopped [fallback]
    3NT         we.game_forced, cheapest_level(NT) = 3, 11-14 hcp, their_suits_stopped   : Their suit stopped [open]
    cheapest NT forced, minor(z), level = 2, 12-14 hcp, balanced, their_suits_stopped    : Their suit stopped
    cheapest z  minor(z), level <= 3 or (forced and level = 4), 8+ fit(z), 0-16 hcp      : Raise [agrees z]
    cheapest w  level = 2, 4+ w, unbid(w), above(x, w), 0-18 hcp, forced or unbalanced   : Second suit
    cheapest w  level <= 3, 4+ w, unbid(w), 5+ x or unbalanced,
                16+ hcp or (partner.level >= 2 and 15+ hcp) or partner.level = 3         : Second suit, with extra values [forcing]
    cheapest w  level = 3, 5+ w, unbid(w), above(x, w), 13-15 hcp                        : Two long suits [fallback]
    2NT         forced, partner.level = 2, 11-14 hcp, their_suits_stopped                : Their suit stopped
    X           rho.just_bid, 16+ hcp, contract.level <= 3, not contract.artificial      : Extra values, for takeout [starts takeout, starts reopening_double]
    cheapest z  minor(z), level <= 3, 4+ z, 17+ hcp                                      : Raise, too good to pass [fallback]
    P           0-15 hcp                                                                 : Nothing extra
    cheapest z  major(z), level <= 3, 3 z, 16+ hcp                                       : Three-card raise, too good to pass [fallback]
    cheapest x  forced, 5+ x                                                             : Nothing else to show [fallback]
    cheapest w  forced, level <= 2, 4+ w, unbid(w), unbalanced                           : Second suit [fallback]
    cheapest z  forced, 3+ z                                                             : Three-card raise [fallback]
    cheapest NT forced, level <= 3, semi_balanced                                        : Balanced, without a stopper [fallback]
    cheapest x  forced                                                                   : Nothing else to show [fallback]

  # Partner may be waiting with their suit, so a hand that is short in it keeps the bidding open.
  1x (bid(y)) P (P) if they.bid(y): |
    game x      major(x), 7+ x, 15+ hcp, 0-4 losers                                      : Game in my own hand [open]
    cheapest NT level <= 2, 18-19 hcp, semi_balanced or 4+ y, stopper(y), 0-5 x          : Strong, with their suit stopped
    jump NT     level <= 3, 20+ hcp, 3+ y, stopper(y)                                    : Very strong, with their suit stopped
    3NT         contract.level = 3, 18+ hcp, 3+ y, stopper(y)                            : Very strong, with their suit stopped
    jump x      level = 3, 6+ x, 16-19 hcp, good(x), 0-5 losers                          : Good suit, good hand [invitational]
    cheapest z  level <= 3, 5+ z, unbid(z), 0-17 hcp,
                level <= 2 and above(x, z) or level = 1 or 14+ hcp                       : Two long suits
    cheapest x  level <= 3, 6+ x, 0-17 hcp or 3+ y, 0-2 y or 14+ hcp or good(x),
                7+ x or excellent(x) or not unbid_majors_held or 0 y or 0-11 hcp,
                level = 2 or 7+ x or 14+ hcp                                             : Long suit
    X           0-2 y, contract.level <= 2,
                every(3+ s for s where major(s) and unbid(s)) or 14+ hcp                 : Reopening double [starts takeout, starts reopening_double]
    X           0-2 y, contract.level = 3, 15+ hcp or (13+ hcp and 0-1 y)                : Reopening double [starts takeout, starts reopening_double]
    X           18+ hcp or (16+ hcp and 0-1 y), 0-3 y                                    : Reopening double [starts takeout, starts reopening_double]
    cheapest z  level <= 2, 4+ z, 5+ x, unbid(z), level = 1 or above(x, z),
                0-2 y or 15+ hcp                                                         : Second suit
    cheapest x  level = 3, 6+ x, 14+ hcp, 0-2 y                                          : Long suit [fallback]
    X           0-1 y, contract.level <= 2                                               : Reopening double, off shape [starts takeout, starts reopening_double, fallback]
    P           otherwise                                                                : No reason to reopen

  # Partner has shown nothing and they are still bidding: another call needs extra shape or strength.
  1x (bid/X) P (bid), 1x-P (bid/X): |
    game x      major(x), 7+ x, 14+ hcp, 0-4 losers, cheapest_level(x) <= 4              : Game in my own hand [open]
    5x          minor(x), 7+ x, 0-3 losers or (8+ x and 0-5 losers and contract.game),
                contract.level >= 3                                                      : Game in my own hand [open]
    1NT         18-19 hcp, semi_balanced, their_suits_stopped                            : Strong and balanced
    XX          18+ hcp                                                                  : Strong hand
    X           contract.strain is y, not contract.artificial, contract.level <= 3,
                0-2 y, 0-6 x, every(3+ s for s where unbid(s)),
                hcp >= 11 + contract.level + y                                : Takeout double [starts takeout, starts reopening_double]
    cheapest z  level <= 3, 5+ z, unbid(z),
                level <= 2 and above(x, z) or level = 1 or 15+ hcp, 12+ hcp              : Two long suits
    jump x      level = 3, 7+ x, 16+ hcp, 0-4 losers                                     : Nearly game in my own hand [invitational]
    cheapest x  level <= 3, 6+ x, biddable(x),
                points >= 9 + 3 * level or (7+ x and good(x))                            : Long suit
    cheapest z  level <= 2, 4 z, 5+ x, unbid(z), 16+ hcp,
                level = 1 or above(x, z) or 18+ hcp                                      : Second suit, with extra values
    X           contract.strain is y, not contract.artificial, contract.level <= 4,
                0-2 y or (3 y and contract.level <= 2), 18+ hcp,
                19+ hcp or contract.level <= 3                                           : Takeout double [starts takeout, starts reopening_double]
    P           otherwise                                                                : Nothing extra

  reopening_double if contract.strain is y, partner.first_strain is T: |
    P           4+ y, trump_stack(y) >= 2, contract.level >= 2 or 5+ y, 6+ hcp           : Converting to penalties
    P           5+ y, trump_stack(y) >= 1, contract.level >= 2, 6+ hcp or 0-2 T          : Converting to penalties
    P           contract.level >= 3, 3+ y, 0-7 fit(T), no five_card_suit or 4+ y,
                contract.level >= 4 or (4+ y and not new_major)                          : Converting to penalties
    P           contract.level >= 5, 1+ y                                                : Too high to take out
    game M      8+ fit(M), not theirs(M),
                25-31 points together or (contract.level = 3 and 9+ points)              : Enough for game [open]
    game M      5+ M, unbid(M), best_major(M), likely_fit(M) >= 7.5, our_points(M) in 25-31 : Enough for game [open]
    3NT         25-31 hcp together or (contract.level = 3 and 9-12 hcp and not new_major),
                their_suits_stopped                                                      : Enough for game [open]
    cheapest T  major(T), 8+ fit(T)                                                      : Back to partner's suit
    jump M      level <= 3, 4+ M, unbid(M), 9-12 hcp or (5+ M and 7-8 hcp)               : Invitational jump [invitational]
    cheapest M  4+ M, unbid(M), best_major(M), level <= 3 or 5+ M                        : Best suit
    cheapest z  5+ z, me.bid(z), 6+ z or major(z)                                        : Long suit
    cheapest NT level <= 2, 7-12 hcp, hcp >= 4 + 3 * level, their_suits_stopped          : Their suit stopped
    cheapest T  4+ T                                                                     : Back to partner's suit
    cheapest z  5+ z, longest_new(z)                                                     : Best suit
    cheapest T  7+ fit(T)                                                                : Back to partner's suit [fallback]
    1NT         4+ hcp, their_suits_stopped                                              : Their suit stopped [fallback]
    cheapest z  4+ z, not theirs(z)                                                      : Best suit [fallback]
    cheapest T  otherwise                                                                : Back to partner's suit [fallback]

examples: |
  1D (1S) X (P)            84.KQ73.AQ95.Q85    2H
  1D (1S) X (P)            84.AKQ3.AQJ95.K8    4H
  1D (1S) X (P)            KJ4.Q73.AQ95.J85    1NT
  1D (1S) 2H (P)           K84.Q73.AQ95.Q85    3H
  1D (P) 1S (2H)           KQ84.73.AQ95.Q85    2S
  1D (P) 1S (2H)           K8.J73.AQ95.K852    P
  1S (2D) P (P)            AQJ84.KJ73.5.Q85    X
  1S (2D) P (P)            AQJ84.K7.Q952.J8    P
  1S (2D) P (P) X (P)      8.A73.KQT95.Q852    P
  1S (2D) P (P) X (P)      873.T73.952.Q852    2S
  1H (1S) P (P)            AQJ4.AKJT5.J2.KQ    2NT
  1C (2S) P (P)            .A9.KT732.AT6432    not P
  1C 5D P P X P            975.A63.3.A98654    P
  1C 3D X P 4D P  KJT2.KJ32.QT.T95  4H
  1D 3C X P 4C P 4H P  AQ63.A7.AKJT5.72  4S
