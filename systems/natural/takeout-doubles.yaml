# Answering partner's takeout double, and the doubler's next call.
format: 2

terms: |
  # A player who passed at his first turn and doubles now is only contesting the part-score.
  partner_unlimited = partner.turns = 1 or they.showed(multi) or partner.min(hcp) >= 14
  game_opposite_double = 23-30 points together if partner_unlimited else 25-30 points together
  jump_values = 21-23 points together if partner_unlimited else 14+ hcp
  light_jump(suit) = partner_unlimited and not partner.said(balancing_double) and 20 points together and (level = 2 or 5+ suit)
  short_of_a_cue_bid = 0-23 points together or not partner_unlimited
  # With one major unbid, or no room to ask, the doubler is trusted for four cards in it.
  only_major(suit, opened) = not theirs(suit) and (major(opened) or (cheapest_level(opened) >= 4 and not both_majors))
  no_suit_to_offer "no four-card suit but theirs" = every(0-3 s for s where not theirs(s))
  notrump_answer = their_suits_stopped and not unbid_major
  responsive_shape(suit) = both_majors if minor(suit) else not unbid_major and 0-6 longest and (10+ hcp or (4+ C and 4+ D))
  worth_a_free_bid(suit) = points >= 3 + 2 * level - (suit - 4)

auctions:
  takeout_double(x) if contract.level <= 3: |
    P           contract.strain is x, 5+ x, trump_tricks(x) >= 2,
                contract.level >= 2 or 12+ hcp or (good(x) and 7+ hcp and (6+ x or 9+ hcp)) : Converting to penalties [starts penalty]
    P           contract.strain is x, contract.level = 3,
                stacked(x) or (guarded_length(x) and 0-9 hcp), not unbid_major           : Converting to penalties [starts penalty]
    game M      5+ M, longest_unbid(M), 23-30 points together or (6+ M and 22 points together),
                partner_unlimited or 25+ points together                                 : Enough for game [open]
    game M      4 M, only_major(M, x), game_opposite_double, 0-12 hcp or contract.level >= 2 : Enough for game [open]
    3NT         partner_unlimited, 23-30 hcp together, 13+ hcp or contract.level >= 2,
                notrump_answer                                                           : Enough for game [open]
    2NT         partner_unlimited, 12 hcp, notrump_answer, balanced                      : Invitation [invitational]
    cheapest x  24+ points together or (23 points together and both_majors and contract.level = 3),
                10+ hcp, partner_unlimited, level <= 3 or unbid_major or 13+ hcp         : Cue bid [artificial, alert, game force, starts advancer_cue]
    jump M      level <= 3, major_to_bid(M), jump_values or light_jump(M)              : Invitational jump [invitational]
    2NT         partner_unlimited, 21-23 hcp together, notrump_answer,
                10+ hcp or contract.level = 2, semi_balanced or 5+ x              : Invitation [invitational]
    cheapest M  major_to_bid(M), M is S or H > S or theirs(S) or 0-5 hcp,
                level <= 2 or none_longer(M) or contract.level = 3, short_of_a_cue_bid   : Best suit [starts forced_advance(M)]
    2NT         not partner_unlimited, 13+ hcp, notrump_answer, semi_balanced            : Invitation [invitational]
    1NT         7-12 hcp, their_suits_stopped, balanced or 5+ x                          : Their suit stopped
    game m      contract.level = 3, 6+ m, good(m), 13-16 points                          : Enough for game [open]
    4D          x is C, contract.level = 3, suit_to_bid(D, 6), 10-12 hcp                 : Invitational jump [invitational]
    jump m      level <= 3, suit_to_bid(m, 4), jump_values                               : Invitational jump [invitational]
    cheapest y  4+ y, longest_unbid(y),
                0-23 points together or 0-9 hcp or level >= 4 or not partner_unlimited   : Best suit [starts forced_advance(y)]
    cheapest y  3 y, not theirs(y), no_suit_to_offer                                     : Cheapest three-card suit [starts forced_advance(y)]
    P           contract.strain is x, 6+ x or (4+ x and contract.level >= 2)             : Nothing but their suit [starts penalty]
    cheapest y  longest_unbid(y)                                                         : Best suit [fallback]

  takeout_double(x) if contract.level >= 4: |
    4M          4+ M, best_major(M), 0-14 hcp, trump_tricks(x) <= 1                       : Best suit [open]
    6y          suit_to_bid(y, 5), 15+ hcp, 2+ aces, 0-2 x                               : Enough for slam [open]
    cheapest y  level <= 5, longest_unbid(y), 6+ y or (5 y and (0-1 x or level = 4)),
                trump_tricks(x) = 0                                                       : Long suit [open]
    cheapest y  level = 4, suit_to_bid(y, 4), 0-3 x, 0-8 hcp                             : Best suit [open]
    game M      4+ M, not theirs(M), 15+ hcp, trump_tricks(x) <= 1                        : Best suit [fallback]
    P           otherwise                                                                : Taking the penalty

  # The redouble marks us with little, so a bid only shows a preference and a jump is weak.
  takeout_double(x) (XX): |
    jump y      level <= 3, 6+ y or (5 y and level = 2 and major(y)), 3-8 hcp,
                longest_unbid(y)                                                         : Preemptive jump
    cheapest y  longest_unbid(y),
                5+ y or (4 y and level <= max(contract.level, 1)) or (4 y and contract.level >= 2) : Best suit
    cheapest M  4 M, not theirs(M)                                                       : Best suit
    P           otherwise                                                                : No preference [starts no_preference]

  no_preference: |
    cheapest y  5+ y, longest_unbid(y)                                                   : Running to my long suit
    cheapest y  4+ y, not theirs(y)                                                      : Running to my cheapest suit
    cheapest y  3+ y, not theirs(y)                                                      : Running to my cheapest suit

  # Their bid lets us off, so a bid now shows something.
  takeout_double(x) (bid): |
    waive gap: the floor chooses among pass, double and bid for a fair hand with no free bid
    game M      level = 4, major_to_bid(M), 5+ M or major(x) or contract.level >= 3,
                game_opposite_double                              : Enough for game [open]
    4M          suit_to_bid(M, 5), 8+ points, cheapest_level(M) = 4 or (12-15 playing_points(M) and not partner.passed_hand)
                : Competing to game [open]
    4M          major(x), major_to_bid(M), cheapest_level(M) = 4, 8+ hcp, 11-15 support(M)     : Competing to game [open]
    3NT         24-30 hcp together, their_suits_stopped, not unbid_major                 : Enough for game [open]
    cheapest x  level <= 3, 24+ points together, 11+ hcp, partner_unlimited              : Cue bid [artificial, alert, game force, starts advancer_cue]
    X           their_raise(x), contract.level <= 3, hcp >= 3 + 2 * contract.level,
                responsive_shape(x)                                                      : Responsive double [starts takeout, starts responsive_double]
    X           their_natural(y), guarded_length(y), 9+ hcp                              : Penalty double [starts penalty]
    jump M      level <= 3, major_to_bid(M), jump_values                         : Invitational jump [invitational]
    cheapest M  level <= 3, major_to_bid(M), worth_a_free_bid(M), short_of_a_cue_bid     : Free bid [starts free_advance(M)]
    1NT         7-10 hcp, their_suits_stopped, semi_balanced                             : Their suit stopped
    2NT         22-23 hcp together, their_suits_stopped, semi_balanced                   : Invitation [invitational]
    cheapest m  level <= 3, suit_to_bid(m, max(4, level + 2)), worth_a_free_bid(m),
                0-23 points together or 0-10 hcp                                         : Free bid [starts free_advance(m)]
    P           0-8 hcp                                                                  : Too weak for a free bid
    P           contract.artificial, contract.level >= 4                                 : Waiting to hear where they stop

  advancer_cue, advancer_cue (X): |
    cheapest M  4+ M, best_major(M)                                                      : Cheapest four-card major
    cheapest NT level <= 3, their_suits_stopped                                          : Their suit stopped
    cheapest y  4+ y, longest_unbid(y)                                                   : Best suit
    cheapest y  longest_unbid(y)                                                         : Best suit [fallback]

  # The cue bid did not promise that major.
  advancer_cue-4M: |
    waive gap: with support, the floor passes or looks for slam
    5m          0-3 M, 5+ m or (4 m and 0-2 M), longest_unbid(m)                         : No fit for the major [sign-off]

  # Partner may have nothing, so any further call shows extra values.
  forced_advance(T) (any): |
    game T      major(T), 4+ T,
                support(T) >= 28 - 3 * min(partner.level, 3)                             : Game opposite very little [agrees T, open]
    3T          major(T), cheapest_level(T) = 2, 4+ T, 22-24 support(T)                  : Strong invitation [agrees T, invitational]
    cheapest T  level <= 3, major_support(T, 4), 15+ hcp,
                18-24 support(T) or (17 support(T) and (level = 2 or 17 hcp))            : Raise with extra values [agrees T, invitational]
    game M      good_suit(M, 6), 18+ hcp, losers <= (4 if partner.level >= 3 else 3)     : Game in my own hand [open]
    3NT         their_suits_stopped,
                23+ hcp or (18+ hcp and cheapest_level(NT) = 3 and no_long_major)        : To play [open]
    game T      major_support(T, 3), partner.level = 3, 22+ hcp                          : Game opposite very little [agrees T, open]
    jump y      level <= 3, suit_to_bid(y, 6), y is not T,
                21+ hcp or (18+ hcp and 0-4 losers and major(y))                         : Nearly game in my own hand [invitational]
    cheapest y  level <= 4, suit_to_bid(y, max(5, level + 2)), y is not T,
                17-21 hcp or (22+ hcp and level >= 3),
                major(y) or unbalanced or their_suit_open                                : Too strong to overcall
    2NT         21-22 hcp, their_suits_stopped                                           : Too strong for a notrump overcall
    cheapest NT level <= 2, hcp in 19-20 or (me.said(balancing_double) and 16-18 hcp),
                their_suits_stopped, semi_balanced                                       : Too strong for a notrump overcall
    cheapest x  their_cue(x), level <= 3, 21+ hcp or (19+ hcp and partner.level >= 2),
                not rho.just_bid                                                         : Cue bid [artificial, alert, forcing, starts doubler_cue(T)]
    X           rho.just_bid, contract.level <= 3, 17+ hcp,
                every(0-2 s for s where contract.strain is s)                            : Extra values, still for takeout [starts takeout]
    cheapest T  level <= 3, minor_support(T, 4), 16+ hcp, 17+ support(T)                 : Raise with extra values [agrees T, invitational]
    2T          rho.just_bid, 4+ T, 14-16 support(T)                                     : Competitive raise [agrees T]
    game T      major(T), cheapest_level(T) = 4, 3 T, 21+ hcp                            : Too strong to pass [fallback]
    cheapest T  level <= 2, 3 T, 19+ hcp                                                 : Raise with extra values [fallback]
    P           0-18 hcp                                                                 : Partner may have nothing

  # A free bid shows a few points, so the hand that was too strong to overcall now forces.
  free_advance(T) (any): |
    waive gap: the floor raises, competes or passes on the combined values
    cheapest y  level <= 3, best_new_suit(y, 5), 18+ hcp, not major_support(T, 4)        : Too strong to overcall [forcing]

  doubler_cue(T), doubler_cue(T) (X): |
    game T      major(T), 5+ T, 5+ hcp                                                   : Some values and a real suit
    cheapest NT level <= 3, 4+ hcp, their_suits_stopped                                  : Some values and a stopper
    cheapest y  level <= 3, 4+ hcp, 4+ y, unbid(y)                                       : Some values and a second suit [forcing]
    cheapest T  otherwise                                                                : Nothing more to show

  responsive_double: |
    P           contract.strain is x, stacked(x)                          : Converting to penalties [starts penalty]
    game M      4+ M, unbid(M), partner.min(M) >= 4, 25+ support(M) together             : Enough for game [open]
    cheapest M  4+ M, unbid(M), partner.min(M) >= 4                                      : Choosing a suit
    3NT         25+ hcp together, their_suits_stopped                                    : To play [open]
    cheapest y  6+ y, me.bid(y), 0-17 hcp                                                : Long suit
    cheapest y  new_suit(y, 4), minor(y), best(y,
                rank(y) for y where minor(y) and unbid(y)), 0-17 hcp                     : Choosing a suit
    cheapest y  3+ y, unbid(y), 0-17 hcp                                                 : Choosing a suit

examples: |
  (1H) X (P)              9843.762.J85.T94   1S
  (1H) X (P)              KQ84.762.A85.J94   2S
  (1H) X (P)              KQ842.76.A85.K94   4S
  (1H) X (P)              Q84.KJ62.Q85.J94   1NT
  (1H) X (P)              843.97652.85.T94   not P
  (1H) X (P)              84.KQJT92.A5.T94   P
  (1C) X (P)              KQ84.AJ62.K85.94   2C
  (1H) X (2H)             KJ84.762.A85.T94   2S
  (1D) X (2D)             KJ84.Q762.85.K94   X
  (1H) X (XX) P (P)       KQ84.7.AJ63.K952   1S
  (1H) X (P) 1S (P)       KQ84.7.AJ63.K952   P
  (1H) X (P) 2C (P)       AKJ984.Q7.AQ3.K5   2S
  (4S) X (P)              84.K762.Q853.T94   P
  3C P P X P 3H P         KQT4.AKJ.AKQ82.4   4H
  1D P P X P                    K873.JT4.864.AJ3    1S
  1S P P X P 2H P               QT8.A932.KJ6.AK3    3H
  1D X 1S                       A5.T97632.AT52.7    4H
  (1S) X (3S)             92.Q974.Q873.AQ3   4H
  (3C) X (P) 3S (P)       KQ7.AK5.AKQJ82.K   4S
  (1D) X (P)              J75.K65.AQ5.QT62   2NT
  P 1H P P X P            K4.KJ932.K75.A52   P/2NT
  P 1H P P X P            K42.KJ93.K75.A52   2NT
  2H P 3H X P             72.Q6.T6.AKJT642   5C
  3C P P X P              J87.Q3.AKT84.T73   3D
  3C P P X P              K85.KQ2.QJ8642.8   4D
  (1H) X (2H)             J43.A.J7.KJ98654    not X/P
  P P P 1D X 1S  J3.AK832.T852.J6  2H
  P P 1C P P X P  A852.A.A83.QJ832  not 1S
