# Responder's first call when they overcall. Doubles are negative through 3♠.
format: 2

terms: |
  ten_trumps(suit) "(ten {suit} between us)" = fit(suit) >= 10
  raisable(suit) "a fit for {suit}" = 8+ fit(suit) or (4+ suit and suit is not C)
  two_unbid_majors = not theirs(H) and not theirs(S) and not we.bid(H) and not we.bid(S)
  new_major "an unbid four-card major" = some(4+ s for s where major(s) and unbid(s))
  negative_shape =
      both_majors if two_unbid_majors else new_major if unbid(H) or unbid(S) else 4+ C and 4+ D
  major_raise(suit) = major(suit) and raisable(suit)
  one_of_two_majors = two_unbid_majors and new_major
  free_bid_values(high_cards, with_length) = hcp >= high_cards and points >= with_length

auctions:
  1x (bid(y)) if they.bid(y), contract.level <= 3: |
    game x      major(x), 10+ fit(x), 3-9 hcp, unbalanced or contract.level >= 2         : Preemptive raise to game [agrees x, open]
    cheapest y  major_raise(x), 9+ hcp, 11+ support(x),
                room_to_cue(y, x) or 16+ support(x)                                      : Cue-bid raise [artificial, alert, agrees x, forcing, starts cue_raise(x)]
    game x      major_raise(x), support(x) + fit(x) >= 20, 0-15 support(x),
                not room_to_cue(y, x)                                                    : Raise to game [agrees x, open]
    game x      major(x), raisable(x), 9-11 support(x), cheapest_level(x) = 4            : Raise to game [agrees x, open]
    3x          fit_in_major(x, 9), cheapest_level(x) = 2, 2-6 hcp,
                4+ support(x), not shape(4333)                                        : Preemptive raise [agrees x]
    2x          major_support(x, 3), 5-10 hcp, 6+ support(x),
                raisable(x) or not new_major                                             : Simple raise [agrees x]
    3x          cheapest_level(x) = 3,
                major_raise(x) or (major_support(x, 3) and 9+ hcp and not new_major),
                5-11 hcp, 8-11 support(x) or (7 support(x) and 9+ fit(x))                : Competitive raise [agrees x]
    X           y is D, contract.level = 1, four_four_majors, 6+ hcp                     : Negative double [starts takeout, starts negative_double]
    1M          6+ hcp or (5 hcp and 6+ M), 5+ M, longest_new(M)                         : Free bid [forcing, unless passed]
    1M          6+ hcp, 4 M, y is D                                                      : Free bid [forcing, unless passed]
    cheapest z  level = 2, best_new_suit(z, 5), free_bid_values(9, 11),
                major(z) or not new_major or 12+ hcp or 6+ z                             : Free bid [forcing, unless passed]
    cheapest M  level = 3, best_new_suit(M, 5), free_bid_values(9, 17 - M)               : Free bid [game force]
    4M          cheapest_level(M) = 4, fair_suit(M, 6), 0-17 hcp, points + M >= 18       : To play [open]
    4M          unbid(M), good_suit(M, 7), 5-9 hcp, 0-6 losers                           : A long suit, to play [fallback]
    cheapest M  level = 2, new_suit(M, 7), 6-8 hcp, 7+ hcp or good(M)                    : Long suit, a little light [fallback]
    jump M      level = 2, 6+ M, 2-5 hcp, biddable(M)                                    : Weak jump [starts preempt]
    P           5+ y, trump_tricks(y) >= 2, 8+ hcp,
                contract.level >= 2 or 6+ y or (good(y) and major(y) and (0-12 hcp or not we.vulnerable))
                                                                                         : Trap pass, hoping for a reopening double
    X           negative_shape, hcp + (0-1 y) >= 4 + 2 * contract.level,
                unbid(H) or unbid(S) or 8+ hcp                                           : Negative double [starts takeout, starts negative_double]
    X           contract.level = 2, 7+ hcp, some(5+ s for s where major(s) and unbid(s)),
                not two_unbid_majors or 4+ x or six_card_suit                            : Negative double [starts takeout, starts negative_double]
    X           contract.level >= 2, one_of_two_majors, hcp >= 5 + 2 * contract.level,
                11+ hcp or 4+ x or unbid_majors_held                                     : Negative double [starts takeout, starts negative_double]
    3NT         13-17 hcp or (12 hcp and contract.level = 3), stopper(y),
                no six_card_suit or contract.level >= 2                                  : To play [open]
    2NT         11-12 hcp or (10 hcp and contract.level = 2 and double_stopper(y)),
                stopper(y), semi_balanced                                                : Invitation [invitational]
    cheapest m  level = 3, best_new_suit(m, 5), free_bid_values(11, 13)                  : Free bid [game force]
    cheapest y  minor_support(x, 4), hcp >= (10 if 5+ x else 11), 11+ support(x),
                room_to_cue(y, x) or (level = 3 and 13+ hcp)                             : Cue-bid raise [artificial, alert, agrees x, forcing, starts cue_raise(x)]
    1NT         7-10 hcp, stopper(y), 0-4 x or balanced, 0-6 longest                     : Their suit stopped
    3x          minor_support(x, 5), cheapest_level(x) = 2, 3-7 hcp, unbalanced          : Preemptive raise [agrees x]
    2x          minor(x), 4+ x, 6-10 hcp, raisable(x) or not shape(4333)                 : Simple raise [agrees x]
    3x          minor_support(x, 4), cheapest_level(x) = 3, 7-12 hcp,
                9+ hcp or (raisable(x) and 8+ support(x))                                : Competitive raise [agrees x]
    5x          minor(x), 5+ x, 14-21 support(x), contract.level = 3                     : Raise to game [agrees x, open]
    4x          minor(x), cheapest_level(x) = 4, 5+ x, 9-13 support(x)                   : Competitive raise [agrees x]
    4m          cheapest_level(m) = 4, 6+ m, 15+ points                                  : Free bid [game force]
    3NT         18+ hcp, stopper(y), balanced                                            : Too strong to stop short of game [fallback]
    cheapest m  level = 2, 4 m, 11+ hcp                                                  : Free bid on a four-card suit [fallback]
    cheapest m  good_suit(m, 7), hcp >= 3 * level - 1, level <= 4                        : Long suit, a little light [fallback]
    cheapest z  level = 2, good_suit(z, 5), 9+ hcp                                       : Free bid [fallback]
    X           12+ hcp or (hcp >= 8 + 2 * contract.level and 0-3 y and every(3+ s for s where major(s) and unbid(s)))
                                                                                         : Too good to pass [fallback]
    P           otherwise                                                                : No suitable call

  1x (4y/5y) if they.bid(y): |
    4x          major(x), raisable(x), 8-17 support(x) or (9+ fit(x) and 6-7 support(x)) : Raise to game [agrees x, open]
    6M          unbid(M), good_suit(M, 6), 20+ hcp, control(y)                           : Slam in my own suit [open]
    4M          6+ M, 9+ hcp, biddable(M)                                                : To play [open]
    5x          9+ fit(x), 12-17 support(x), 0-1 y, minor(x) or cheapest_level(x) = 5    : Raise to game [agrees x, open]
    5z          cheapest_level(z) = 5, good_suit(z, 7), 10+ hcp, 0-5 losers              : To play [open]
    X           10+ hcp, not (major(x) and raisable(x) and cheapest_level(x) = 4),
                0-8 fit(x) or 2+ y or cheapest_level(x) > 5                              : Values, with nothing to bid [starts penalty]
    P           0-9 hcp                                                                  : No suitable call

  # The double shows values, not trumps, so opener takes it out with a freak.
  1x (4y/5y) X (P) if they.bid(y): |
    cheapest z  level <= 5, new_suit(z, 5), 6+ x or 0 y, 0-1 y                           : Two long suits [open]
    cheapest x  level <= 5, 7+ x, 0-1 y                                                  : Long suit [open]
    4M          new_suit(M, 4), 0-1 y                                                    : Second suit [open]
    P           otherwise                                                                : Taking the penalty

  # A good hand doubles, so all else is competitive.
  1x (1NT): |
    game x      fit_in_major(x, 9), 5+ hcp, unbalanced, 10+ fit(x) or 11+ support(x)        : Raise to game [agrees x, open]
    X           9+ hcp                                                                   : Penalty double [starts penalty]
    3x          9+ fit(x), 3-8 hcp, short_suit                                           : Preemptive raise [agrees x]
    2x          raisable(x), 5-8 hcp, major(x) or unbalanced                             : Simple raise [agrees x]
    2y          3-8 hcp, longest_new(y), 7+ y or (5+ hcp and 6 y) or (6+ hcp and 5 y and good(y)) : To play [sign-off]
    P           otherwise                                                                : No suitable call

  # They have shown two suits. A bid of one of them is a good raise.
  1x (2x!/2NT): |
    game x      major(x), 9+ fit(x), 10-14 support(x) or (10+ fit(x) and 4-9 hcp)        : Raise to game [agrees x, open]
    game M      good_suit(M, 7), unbid(M), 9-11 hcp, 0-5 losers                          : Game in a long suit [open]
    cheapest y  theirs(y), major_raise(x) or 5+ x, 10+ hcp, 11+ support(x)               : Cue-bid raise [artificial, alert, agrees x, forcing, starts cue_raise(x)]
    cheapest x  raisable(x), 6-10 hcp, 7+ support(x), major(x) or 5+ x                   : Competitive raise [agrees x]
    cheapest z  unbid(z), 5+ z, 12+ hcp, major(z) or 6+ z                                : Free bid [game force]
    3NT         13-17 hcp, their_suits_stopped, every(0-3 s for s where theirs(s))       : To play [open]
    X           10+ hcp                                                                  : Values, with an eye to a penalty [starts values_double]
    P           otherwise                                                                : No suitable call

  # Partner has preempted, and will not bid again: go at once as far as we mean to.
  preempt (any) if they.actions, partner.last_strain is T, partner.min(T) >= 5: |
    game T      major_support(T, 2), 14+ hcp, 15-21 support(T), 3+ quick_tricks or 3+ T  : To make [agrees T, open]
    game T      fit_in_major(T, 10), 3+ T, 0-14 hcp,
                short_suit or 13+ support(T) or (not we.vulnerable and unbalanced) or
                (cheapest_level(T) = 4 and (not we.vulnerable or 9+ hcp)) : Raising with a big fit [agrees T, open]
    3NT         16-21 hcp, their_suits_stopped, minor(T), 2+ T or 19+ hcp, 0-6 H, 0-6 S  : To play [open]
    X           their_natural(x), stacked(x), 0-2 T,
                hcp >= (12 if contract.level >= 3 else 14)                               : Penalty double [starts penalty, open]
    5T          fit_in_minor(T, 11), short_suit, 0-16 hcp,
                not we.vulnerable or 13+ support(T)                                      : Raising with a big fit [agrees T, open]
    4T          fit_in_minor(T, 10), 0-17 hcp, rho.just_bid or short_suit,
                not we.vulnerable or 9+ support(T)                                       : Raising with a big fit [agrees T, open]
    game T      cheapest_level(T) = 4, fit_in_major(T, 9), ruffing_support(T),
                11-16 support(T)                                                         : Raising on shape [agrees T, open]
    3T          9+ fit(T), 0-16 hcp, not shape(4333) or 10+ fit(T) or 9+ hcp,
                not we.vulnerable or 7+ support(T)                                       : Raising with a big fit [agrees T]
    game M      good_suit(M, 7), 10+ hcp, 0-5 losers, 0-1 T or minor(T)                  : Game in a long suit [sign-off, open]
    cheapest M  level <= 3, new_suit(M, 5), biddable(M), 16+ hcp                         : New suit [forcing]
    game M      cheapest_level(M) <= 3, own_suit_for_game(M), unbid(M), 0-2 T            : Game in a long suit [sign-off, open, fallback]
    P           0-14 hcp, no ten_trumps(T)                                               : Leaving partner's preempt

examples: |
  1C (2NT)   AKQ9754..T.Q7432   4S
  1C (1D)    9.KJ8.AKQ972.764    P
  1D (1S)    84.KJ73.Q95.K852    X
  1D (1H)    KJ732.84.Q95.K85    1S
  1H (2C)    K84.Q73.AQ952.85    3C
  1H (1S)    84.QJ73.J9652.85    3H
  1S (2D)    8.AQJ73.K95.Q852    2H
  1S (2D)    8.A73.KQT95.Q852    P
  1C (1S)    KJ4.Q73.Q952.J85    1NT
  1H (3S)    84.KQ7.AQ952.Q85    4H
  1S (1NT)   84.KJ73.AQ95.J85    X
  1S (2NT)   K84.AQ73.K95.852    3C
  2H (2S)    84.K973.A9652.85    4H
  1H 4S X P  2.AKJ876.KQJ32.2    5D
  1S (4C)      J964.AQ.KQJ543.5    not 5S
  1C (1S)      T86.986.AKQ97.T2    2D
  1C 4H X P    AK84.K.73.AQT976    4S
  1S (3H)      K.87.QT9.AK98432    4C
  (1C) 3H (P)  AK975432.8.A7.95    4S
  1D (2C)      AK97653.T73..975    2S/4S
  1S (2H)      6.42.K82.AQJT764    3C
  1D (4S)      9.KQ76432..KQ986    5H
  1C 2D P    AKQJT73.5.9.AKQ5    not 3NT
  1H 2NT     AQJT9752.Q8.Q75.    4S
  1H 1S  QT3.4.6.KQ976532  2C
  3H (4D)    AQ4.QT42.432.KT4    4H    [vul both]
  1C (1S)  763.A96.J9765.KJ  P
  1S (2C)  K.QJ97654.932.64  P
