# Answering partner's takeout double, and the doubler's next call.
format: 2

valuations: |
  trump_stack "trump tricks" = first of AKQ AKJT AQJT KQJT: 3, AK AQJ AQT KQJ KQT AJT QJTx KJTx AQxx KQxx AJ9x KJ9x: 2, A Kx Qxx JTxx: 1

terms: |
  # A player who passed at his first turn and doubles now is only contesting the part-score.
  partner_unlimited = partner.turns = 1 or they.showed(multi) or partner.min(hcp) >= 14
  combined_points "points between us" = points + partner.min(hcp)
  worth_a_free_bid(suit) = points >= 3 + 2 * level - (suit - 4)

auctions:
  takeout_double(x) if contract.level <= 3: |
    P           contract.strain is x, 5+ x, trump_stack(x) >= 2,
                contract.level >= 2 or (good(x) and 7+ hcp and (6+ x or 9+ hcp))         : Converting to penalties
    P           contract.strain is x, contract.level = 3, 4+ x, trump_stack(x) >= 1,
                not unbid_major, 0-9 hcp or trump_stack(x) >= 2                          : Converting to penalties
    game M      5+ M, longest_unbid(M), combined_points in 23-30 or (6+ M and 22 combined_points),
                partner_unlimited or 25+ combined_points                                 : Enough for game [open]
    game M      4 M, not theirs(M), combined_points in 23-30,
                major(x) or (cheapest_level(x) >= 4 and not both_majors),
                partner_unlimited or 25+ combined_points                                 : Enough for game [open]
    3NT         23-30 hcp together, 13+ hcp or contract.level >= 2, their_suits_stopped,
                not unbid_major, partner_unlimited                                       : Enough for game [open]
    cheapest x  24+ combined_points or (23 combined_points and both_majors and contract.level = 3),
                10+ hcp, partner_unlimited, level <= 3 or unbid_major or 13+ hcp         : Cue bid [artificial, alert, game force, starts advancer_cue]
    jump M      level <= 3, 4+ M, best_major(M), combined_points in 20-23,
                partner_unlimited, level = 2 or 5+ M or 21+ combined_points              : Invitational jump [invitational]
    2NT         21-23 hcp together, 10+ hcp or contract.level = 2, their_suits_stopped,
                not unbid_major, partner_unlimited, semi_balanced or 5+ x                : Invitation [invitational]
    cheapest M  4+ M, best_major(M), M is S or H > S or theirs(S) or 0-5 hcp,
                level <= 2 or none_longer(M) or contract.level = 3,
                0-23 combined_points or not partner_unlimited                            : Best suit [starts forced_advance(M)]
    1NT         7-11 hcp, their_suits_stopped, balanced or 5+ x                          : Their suit stopped
    jump m      level <= 3, 4+ m, longest_unbid(m), combined_points in 21-23,
                partner_unlimited                                                        : Invitational jump [invitational]
    cheapest y  4+ y, longest_unbid(y),
                0-23 combined_points or 0-9 hcp or level >= 4 or not partner_unlimited   : Best suit [starts forced_advance(y)]
    cheapest y  3 y, not theirs(y)                                                       : Cheapest three-card suit [starts forced_advance(y)]
    P           contract.strain is x, 6+ x                                               : Nothing but their suit
    cheapest y  longest_unbid(y)                                                         : Best suit [fallback]

  takeout_double(x) if contract.level >= 4: |
    4M          4+ M, best_major(M), 0-14 hcp, trump_stack(x) <= 1                       : Best suit [open]
    6y          5+ y, longest_unbid(y), 15+ hcp, 2+ aces, 0-2 x                          : Enough for slam [open]
    cheapest y  level <= 5, longest_unbid(y), 6+ y or (5 y and (0-1 x or level = 4)),
                trump_stack(x) = 0                                                       : Long suit [open]
    cheapest y  level = 4, 4 y, longest_unbid(y), 0-3 x, 0-8 hcp                         : Best suit [open]
    game M      4+ M, not theirs(M), 15+ hcp, trump_stack(x) <= 1                        : Best suit [fallback]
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
    game M      level = 4, 4+ M, best_major(M), combined_points in 23-30,
                5+ M or major(x) or contract.level >= 3, partner_unlimited               : Enough for game [open]
    4M          cheapest_level(M) = 4, 5+ M, longest_unbid(M), 8+ points                 : Competing to game [open]
    3NT         24-30 hcp together, their_suits_stopped, not unbid_major                 : Enough for game [open]
    cheapest x  level <= 3, 24+ combined_points, 11+ hcp, partner_unlimited              : Cue bid [artificial, alert, game force, starts advancer_cue]
    X           raised(x), contract.strain is x, contract.level <= 3,
                hcp >= 3 + 2 * contract.level,
                (minor(x) and both_majors) or (major(x) and 4+ C and 4+ D and not unbid_major) or (major(x) and 10+ hcp and not unbid_major)
                                                                                         : Responsive double [starts takeout, starts responsive_double]
    X           contract.strain is y, not contract.artificial, 4+ y, trump_stack(y) >= 1,
                9+ hcp                                                                   : Penalty double [starts penalty]
    jump M      level <= 3, 4+ M, best_major(M), combined_points in 21-23,
                partner_unlimited                                                        : Invitational jump [invitational]
    cheapest M  level <= 3, 4+ M, best_major(M), worth_a_free_bid(M),
                0-23 combined_points or not partner_unlimited                            : Free bid [starts free_advance(M)]
    1NT         7-10 hcp, their_suits_stopped, semi_balanced                             : Their suit stopped
    2NT         22-23 hcp together, their_suits_stopped, semi_balanced                   : Invitation [invitational]
    cheapest m  level <= 3, 5+ m or (4 m and level <= 2), longest_unbid(m),
                worth_a_free_bid(m), 0-23 combined_points                  : Free bid [starts free_advance(m)]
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
    5m          0-3 M, 5+ m, longest_unbid(m)                                            : No fit for the major [sign-off]

  # Partner may have nothing, so any further call shows extra values.
  forced_advance(T) (any): |
    game T      major(T), 4+ T,
                support(T) >= 28 - 3 * min(partner.level, 3)                             : Game opposite very little [agrees T, open]
    3T          major(T), cheapest_level(T) = 2, 4+ T, 22-24 support(T)                  : Strong invitation [agrees T, invitational]
    cheapest T  major(T), level <= 3, 4+ T, 15+ hcp, 17-24 support(T),
                level = 2 or 18+ support(T)                                              : Raise with extra values [agrees T, invitational]
    game M      6+ M, good(M), 18+ hcp,
                0-3 losers or (partner.level >= 3 and 0-4 losers), not theirs(M)         : Game in my own hand [open]
    3NT         their_suits_stopped,
                23+ hcp or (18+ hcp and cheapest_level(NT) = 3 and no_long_major)        : To play [open]
    jump y      level <= 3, 6+ y, 21+ hcp or (18+ hcp and 0-4 losers and major(y)),
                longest_unbid(y), y is not T                                             : Nearly game in my own hand [invitational]
    cheapest y  level <= 3 or (level = 4 and 6+ y), 5+ y, 17+ hcp,
                0-21 hcp or level >= 3, longest_unbid(y), y is not T,
                major(y) or unbalanced or their_suit_open                        : Too strong to overcall
    2NT         21-22 hcp, their_suits_stopped                                           : Too strong for a notrump overcall
    cheapest NT level <= 2, hcp in 19-20 or (me.said(balancing_double) and 16-18 hcp),
                their_suits_stopped, semi_balanced                                       : Too strong for a notrump overcall
    cheapest x  their_cue(x), level <= 3, 21+ hcp or (19+ hcp and partner.level >= 2),
                not rho.just_bid                                                         : Cue bid [artificial, alert, forcing, starts doubler_cue(T)]
    X           rho.just_bid, contract.level <= 3, 17+ hcp,
                every(0-2 s for s where contract.strain is s)                            : Extra values, still for takeout [starts takeout]
    cheapest T  minor(T), level <= 3, 4+ T, 16+ hcp, 17+ support(T)                      : Raise with extra values [agrees T, invitational]
    2T          rho.just_bid, 4+ T, 14-16 support(T)                                     : Competitive raise [agrees T]
    game T      major(T), cheapest_level(T) = 4, 3 T, 21+ hcp                            : Too strong to pass [fallback]
    cheapest T  level <= 2, 3 T, 19+ hcp                                                 : Raise with extra values [fallback]
    P           0-18 hcp                                                                 : Partner may have nothing

  # A free bid shows a few points, so the hand that was too strong to overcall now forces.
  free_advance(T) (any): |
    waive gap: the floor raises, competes or passes on the combined values
    cheapest y  level <= 3, 5+ y, 18+ hcp, longest_unbid(y), y is not T,
                minor(T) or 0-3 T                                                        : Too strong to overcall [forcing]

  doubler_cue(T), doubler_cue(T) (X): |
    game T      major(T), 5+ T, 5+ hcp                                                   : Some values and a real suit
    cheapest NT level <= 3, 4+ hcp, their_suits_stopped                                  : Some values and a stopper
    cheapest y  level <= 3, 4+ hcp, 4+ y, unbid(y)                                       : Some values and a second suit [forcing]
    cheapest T  otherwise                                                                : Nothing more to show

  responsive_double: |
    P           contract.strain is x, 4+ x, trump_stack(x) >= 2                          : Converting to penalties
    game M      4+ M, unbid(M), partner.min(M) >= 4, 25+ support(M) together             : Enough for game [open]
    cheapest M  4+ M, unbid(M), partner.min(M) >= 4                                      : Choosing a suit
    3NT         25+ hcp together, their_suits_stopped                                    : To play [open]
    cheapest y  6+ y, me.bid(y), 0-17 hcp                                                : Long suit
    cheapest y  4+ y, unbid(y), minor(y),
                best(y, rank(y) for y where minor(y) and unbid(y)), 0-17 hcp             : Choosing a suit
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
