# Opener's second call in a contested auction, and responder's answer to a reopening double.
format: 2

terms: |
  # Partner can go back to the first suit without raising the level.
  low_second_suit(second, first) = level = 1 or (level = 2 and above(first, second))
  cheap_second_suit(second, first) =
      (cheapest_level(first) = level and above(first, second)) or cheapest_level(first) > level or partner.min(second) >= 4
  passed_hands_suit = partner.passed_hand and partner.just_bid and not partner.signed_off and not partner.showed(preempt)
  # A passed hand's new suit does not force, but only a light opening with support passes it.
  to_rebid = forced or (passed_hands_suit and rho.passed)
  forced_by_a_minor(suit) = to_rebid and minor(suit)
  stopped_and_balanced = balanced and their_suits_stopped
  shape_to_double(suit) = 0-2 suit and 0-6 longest and others_held
  rather_double(suit, overcall) "a hand better suited to a double | (no support for the other suits, with which you would double)" =
      6 suit and unbid_majors_held and ((not excellent(suit) and 1-2 overcall and 12+ hcp) or (16+ hcp and 0-2 overcall))
  suit_to_reopen(suit, overcall) = 6+ suit and not rather_double(suit, overcall) and (0-2 overcall or 14+ hcp or good(suit))
  nowhere_to_go(suit) "length in {suit}, and no good bid" =
      (4+ suit and not new_major) or (contract.level >= 4 and (4+ suit or (3 suit and no five_card_suit)))

auctions:
  1x (bid(y)) X (any) if partner.said(negative_double): |
    game M      4+ M, unbid(M), partner.min(M) >= 4,
                support(M) + partner.min(hcp) in 25-31                                   : Enough for game [agrees M, open]
    jump M      level <= 3, new_suit(M, 4), 16-18 support(M), 14+ hcp                    : Invitational jump [invitational]
    cheapest M  level <= 3, new_suit(M, 4),
                0-16 support(M) or 0-13 hcp or (level = 3 and 0-18 support(M)),
                not rho.just_bid or level <= 2 or 13+ support(M)                         : Fit for partner's major
    cheapest M  level = 4, new_suit(M, 4), 0-19 hcp, not rho.just_bid or 15+ support(M)  : Fit for partner's major [open]
    P           rho.passed, contract.level >= 2, stacked(y),
                5+ y or contract.level = 3 or (short_suit and 0-5 x)                     : Converting to penalties [starts penalty]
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
    cheapest z  level <= 3, new_suit(z, 4),
                16-18 hcp or (0-15 hcp and cheap_second_suit(z, x)),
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
    cheapest M  level <= 4, new_suit(M, 4), unshown(M), M >= OM or not unbid(OM)         : Naming the major [open, starts doublers_major(M)]

  doublers_major(M) if contract.level = 4: |
    waive gap: with a fit, the floor passes or looks for slam
    4S          0-3 M, 4+ S, unbid(S)                                                    : The other major
    cheapest x  0-2 M, me.bid(x), 6+ x                                                   : Back to the long suit

  # Partner has bid a new suit. If they have bid since, a minimum with nothing to say may pass.
  1x (bid/X) cheapest z (any), 1x-cheapest z (bid/X) if partner.forced or passed_hands_suit, partner.bid(z): |
    P           passed_hands_suit, 0-11 hcp, 3 z, not short_suit                         : No game facing a passed hand
    game z      major(z), 8+ fit(z), support(z) + partner.min(hcp) in 25-30,
                not we.game_forced or 0-15 hcp                                           : Raise to game [agrees z, open]
    game z      major(z), 8+ fit(z), support(z) + cheapest_level(z) in 20-23,
                partner.level = 1                                                        : Raise to game [agrees z, open]
    3z          fit_in_major(z, 8), cheapest_level(z) = 2, 16-18 support(z),
                not we.game_forced                                                       : Invitational raise [agrees z, invitational]
    cheapest z  level <= 3, fit_in_major(z, 8), 0-16 support(z) or we.game_forced,
                level = 2 or not rho.just_bid or 13+ support(z) or 4+ z                  : Raise [agrees z]
    cheapest z  level = 4, fit_in_major(z, 8), 0-18 support(z),
                to_rebid or 14+ support(z) or 9+ fit(z) or we.game_forced                  : Raise to game [agrees z, open]
    cheapest y  their_cue(y), level <= 4, fit_in_major(z, 8), 31+ support(z) together       : Strong raise [artificial, alert, game force, agrees z]
    game x      major(x), 7+ x or (6 x and excellent(x)), 26-31 points together          : Enough for game [open]
    jump x      partner.level = 1, level = 3, 6+ x, 16-18 hcp or (15 hcp and 7+ x)       : Good suit, good hand [invitational]
    jump x      partner.level = 2, level = 3, long_major(x, 6), 15+ hcp                  : Good suit, good hand [game force]
    1M          4+ M, unbid(M), 0-18 hcp                                                 : Second suit
    3NT         25-31 hcp together, their_suits_stopped, not long_major(x, 6),
                cheapest_level(NT) = 3 or (15+ hcp and (balanced or not new_major))      : Enough for game [open]
    2NT         partner.level = 1, 18-19 hcp, semi_balanced, their_suits_stopped         : Strong and balanced [invitational]
    cheapest y  their_cue(y), level <= 3, 26+ hcp together, 16+ hcp                      : Cue bid [artificial, alert, game force]
    cheapest w  level = 2, lower_new_suit(w, x, 5), 0-18 hcp                                 : Second suit
    cheapest x  6+ x, 0-18 hcp,
                level <= 2 or to_rebid or (good(x) and (level = 3 or (level = 4 and 8+ x)) and 14+ points)
                                                                                         : Long suit
    1NT         12-16 hcp, balanced, their_suits_stopped, to_rebid or 13+ hcp              : Rebid in notrump
    2NT         partner.level = 1, 17 hcp, no void_suit, their_suits_stopped             : Strong, with their suit stopped [fallback]
    3NT         we.game_forced, cheapest_level(NT) = 3, 11-14 hcp, their_suits_stopped   : Rebid in notrump [open]
    cheapest NT forced_by_a_minor(z), level = 2, 12-14 hcp, stopped_and_balanced         : Rebid in notrump
    cheapest z  minor(z), level <= 3 or (to_rebid and level = 4), 8+ fit(z) or (level = 2 and 4+ z), 0-16 hcp : Raise [agrees z]
    cheapest w  level = 2, lower_new_suit(w, x, 4), 0-18 hcp,
                to_rebid or (unbalanced and (12+ hcp or short_suit or biddable(w)))        : Second suit
    cheapest w  level <= 3, new_suit(w, 4), 5+ x or unbalanced,
                hcp >= 17 - partner.level or partner.level = 3                           : Second suit, with extra values [forcing]
    cheapest w  level = 3, lower_new_suit(w, x, 5), 13-15 hcp or to_rebid                  : Two long suits [fallback]
    2NT         to_rebid, partner.level = 2, 11-15 hcp, their_suits_stopped                : Rebid in notrump
    X           rho.just_bid, 16+ hcp, contract.level <= 3, not contract.artificial      : Extra values, for takeout [starts takeout, starts reopening_double]
    cheapest z  minor(z), level <= 3, 4+ z, 17+ hcp                                      : Raise, too good to pass [fallback]
    cheapest z  fit_in_minor(z, 9), level = 4 or (level = 5 and short_suit), support(z) >= 3 * level + 1
                : Raise [agrees z, open]
    cheapest x  7+ x, solid(x), level <= 3 + short_suit                                  : Long suit [fallback]
    P           0-15 hcp, not to_rebid                                                   : Nothing extra
    cheapest z  major(z), level <= 3, 3 z, 16+ hcp                                       : Three-card raise, too good to pass [fallback]
    cheapest x  to_rebid, 5+ x                                                             : Nothing else to show [fallback]
    cheapest w  to_rebid, level <= 2, new_suit(w, 4), unbalanced                           : Second suit [fallback]
    cheapest z  to_rebid, 3+ z                                                             : Three-card raise [fallback]
    cheapest NT to_rebid, level <= 3, semi_balanced                                        : Balanced, without a stopper [fallback]
    cheapest x  to_rebid                                                                   : Nothing else to show [fallback]

  # Partner may be waiting with their suit, so a hand that is short in it keeps the bidding open.
  1x (bid(y)) P (P) if they.bid(y): |
    game x      major(x), 7+ x, 15+ hcp, 0-4 losers                                      : Game in my own hand [open]
    cheapest NT level <= 2, 18-19 hcp, stopper(y), 0-5 x, semi_balanced or 4+ y     : Strong, with their suit stopped
    jump NT     level <= 3, 20+ hcp, 3+ y, stopper(y)                                    : Very strong, with their suit stopped
    3NT         contract.level = 3, 18+ hcp, 3+ y, stopper(y)                            : Very strong, with their suit stopped
    jump x      level = 3, good_suit(x, 6), 16-19 hcp, 0-5 losers                        : Good suit, good hand [invitational]
    cheapest z  level <= 3, new_suit(z, 5), 0-17 hcp, low_second_suit(z, x) or 14+ hcp   : Two long suits
    cheapest z  level <= 3, new_suit(z, 5), 6+ x, 0-13 hcp, 0-5 losers                   : Two long suits [fallback]
    cheapest x  level <= 3, suit_to_reopen(x, y), 0-17 hcp or 3+ y,
                level = 2 or 7+ x or 14+ hcp                                             : Long suit
    X           0-2 y, contract.level <= 2,
                every(3+ s for s where major(s) and unbid(s)) or 14+ hcp                 : Reopening double [starts takeout, starts reopening_double]
    X           0-2 y, contract.level = 3, 15+ hcp or (13+ hcp and 0-1 y)                : Reopening double [starts takeout, starts reopening_double]
    X           18+ hcp or (16+ hcp and 0-1 y), 0-3 y                                    : Reopening double [starts takeout, starts reopening_double]
    X           contract.level = 4, 14+ hcp, 0-1 y, 3+ quick_tricks                      : Reopening double [starts takeout, starts reopening_double]
    cheapest z  low_second_suit(z, x), new_suit(z, 4), 5+ x, 0-2 y or 15+ hcp            : Second suit
    cheapest x  level = 3, 6+ x, 14+ hcp, 0-2 y                                          : Long suit [fallback]
    X           0-1 y, contract.level <= 2                                               : Reopening double, off shape [starts takeout, starts reopening_double, fallback]
    P           otherwise                                                                : No reason to reopen

  # They have overcalled partner's 1NT. A double would be for penalties, so opener shows a second suit if he can.
  1x-1NT (bid(y)) if they.bid(y): |
    cheapest z  low_second_suit(z, x), new_suit(z, 4), 5-6 x, 0-18 hcp,
                5+ z or (5 x and hcp >= (14 if 0-2 y else 16))                           : Second suit [open]
    cheapest z  level = 3, lower_new_suit(z, x, 5), 14-18 hcp                            : Two long suits [open]

  # Partner has shown nothing and they are still bidding: another call needs extra shape or strength.
  1x (bid/X) P (bid), 1x-P (bid/X): |
    game x      cheapest_level(x) <= 4, long_major(x, 7), 14+ hcp, 0-4 losers            : Game in my own hand [open]
    5x          minor(x), 7+ x, 0-3 losers or (8+ x and 0-5 losers and contract.game),
                contract.level >= 3                                                      : Game in my own hand [open]
    1NT         18-19 hcp, semi_balanced, their_suits_stopped                            : Strong and balanced
    XX          18+ hcp                                                                  : Strong hand
    X           their_natural(y), contract.level <= 3, shape_to_double(y),
                hcp >= 11 + contract.level + y                                           : Takeout double [starts takeout, starts reopening_double]
    cheapest z  level <= 3, new_suit(z, 5), hcp >= (12 if low_second_suit(z, x) or 6+ x else 15) : Two long suits
    cheapest z  level in 4-5, lower_new_suit(z, x, 5), 15+ hcp, losers <= 8 - level      : Two long suits [open]
    jump x      level = 3, 7+ x, 16+ hcp, 0-4 losers                                     : Nearly game in my own hand [invitational]
    cheapest x  level <= 3, 6+ x, biddable(x),
                points >= 9 + 3 * level or (good(x) and (7+ x or (short_suit and (level = 2 or 14+ hcp))))
                                                                                         : Long suit
    4x          minor(x), cheapest_level(x) = 4, 7+ x, good(x), 15+ hcp, 0-5 losers      : Long suit [open]
    cheapest z  level <= 2, new_suit(z, 4), 5+ x,
                hcp >= (16 if low_second_suit(z, x) else 18)                             : Second suit, with extra values
    X           their_natural(y), contract.level <= 4,
                0-2 y or (3 y and contract.level <= 2),
                hcp >= max(18, 15 + contract.level)                                      : Takeout double [starts takeout, starts reopening_double]
    P           otherwise                                                                : Not worth another call

  reopening_double if contract.strain is y, partner.first_strain is T: |
    P           stacked(y), contract.level >= 2 or 5+ y, 6+ hcp           : Converting to penalties [starts penalty]
    P           5+ y, trump_tricks(y) >= 1, contract.level >= 2, 6+ hcp or 0-2 T          : Converting to penalties [starts penalty]
    P           contract.level >= 3, 0-7 fit(T), nowhere_to_go(y)                        : Converting to penalties [starts penalty]
    P           contract.level >= 5, 1+ y                                                : Too high to take out [starts penalty]
    game M      8+ fit(M), not theirs(M),
                25-31 points together or (contract.level = 3 and 9+ points)              : Enough for game [open]
    game M      new_suit(M, 5), best_major(M), likely_fit(M) >= 7.5,
                our_points(M) in 25-31                                                   : Enough for game [open]
    3NT         25-31 hcp together or (contract.level = 3 and 9-12 hcp and not new_major),
                their_suits_stopped                                                      : Enough for game [open]
    cheapest T  major(T), 8+ fit(T)                                                      : Back to partner's suit
    jump M      level <= 3, 4+ M, unbid(M), 9-12 hcp or (5+ M and 7-8 hcp)               : Invitational jump [invitational]
    cheapest M  4+ M, unbid(M), best_major(M), level <= 3 or 5+ M or contract.level = 4  : Best suit
    cheapest z  5+ z, me.bid(z), 6+ z or major(z)                                        : Long suit
    cheapest NT level <= 2, 7-12 hcp, hcp >= 4 + 3 * level, their_suits_stopped          : Their suit stopped
    cheapest T  4+ T                                                                     : Back to partner's suit
    cheapest z  5+ z, longest_new(z)                                                     : Best suit
    cheapest T  7+ fit(T)                                                                : Back to partner's suit [fallback]
    1NT         4+ hcp, their_suits_stopped                                              : Their suit stopped [fallback]
    cheapest z  4+ z, not theirs(z)                                                      : Best suit [fallback]
    cheapest T  otherwise                                                                : Back to partner's suit [fallback]

examples: |
  1D 1H P 2H  AQ43.K.KQ9532.J8  3D
  1D (P) 1H (1S)           AK.K7.J9753.T542    P
  1D (1H) 1S (3H)          32.3.AKT98743.AJ    4D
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
  1D 1S 2C P       KT97.Q4.AQT76.A7    2NT
  1H 2C 2S P       J7.K9765.AQJ98.4    3D
  1D 4H P P X P    KJT9.T.T854.9842    4S
  P P 1D 1H P P X P P 1S P 2H  T2.AQ732.T875.A7  X
  1C P 1D 1H       96.K8.AK98.Q9643    2D
  1C 2D P P        KT4.KJ43..AKQJ86    X
  1D 3H P 4H       Q6..AKT952.AKQ94    5C
  1C 1S 2D 4S      6.QJ3.AT84.AQJ76    5D
  1D 4H P P        A52.5.AKT9732.K4    not P
  1D 2H P 3H  A73.5.AQJ9754.AQ  4D
  1C 3D P P  A7642.7.Q.AQJT53  3S
  1S 2C P P  AQJ854.JT9..AQ73  2S
  1S P 1NT 2C  AK832.AKJ2.K9.T7  2H
  1H P 1NT 2S  T2.AKJT5.AJ76.AQ  not 3NT
  1C 1D 1H 2D  976.9.T.AKQT9542  3C
