# The first response to one of a suit, when the opponents are silent.
format: 2

terms: |
  diamonds_before_majors "(longer diamonds than either major)" = D > H and D > S
  no_notrump_response "(a fifth diamond, an unbalanced hand, or points that no notrump response shows)" = unbalanced or 5+ D or 11-12 hcp or 19+ hcp
  responding_values = 6+ hcp or (5 hcp and five_card_suit)
  # Partner's minor may be of three cards, so a weak hand that is short in it bids a long major.
  rescues_minor(suit, opened) = 5+ suit and 0-2 opened and 3+ hcp
  # A jump shift takes room, so it has nowhere to play but its own suit, opener's or notrump.
  one_suited(suit, opened) "(no other suit to show)" = every(0-3 s for s where s is not suit and s is not opened)

auctions:
  1M: |
    4M   0-9 hcp, 5+ M, unbalanced, 2+ hcp or short_suit                 : Weak raise to game [agrees M]
    4OM  3-9 hcp, 8+ OM, 0-2 M                                           : A long suit, to play [starts preempt]
    3M   10-12 support(M), 8+ hcp, 4+ M                                  : Limit raise [invitational, agrees M]
    3M   11-12 support(M), 9+ hcp, 3 M                                   : Limit raise [invitational, agrees M]
    3M   me.passed_hand, 13+ support(M), 3+ M                            : Limit raise [invitational, agrees M]
    2M   6-10 support(M), 5+ hcp, 3+ M                                   : Simple raise [agrees M]
    jump x  not me.passed_hand, 17+ hcp, 5+ x, good(x), one_suited(x, M) : Strong jump shift [game force, starts jump_shift(x)]
    1S   responding_values, 4+ S, none_longer(S) or 0-11 hcp             : New suit [forcing, unless passed]
    3NT  15-17 hcp, balanced, 2 M or shape(4333), 0-3 M                  : Balanced game values
    2NT  not me.passed_hand, 13+ hcp, balanced, 2-3 M                    : Balanced game force [game force]
    2x   not me.passed_hand, above(M, x), 10+ hcp, 11+ points, 5+ x, best(x, rank(x) for x where above(M, x)) : New suit at the two level [forcing]
    2m   not me.passed_hand, 11+ hcp, 4+ m                               : New suit at the two level [forcing]
    2x   me.passed_hand, above(M, x), 10+ hcp, 5+ x, best(x, rank(x) for x where above(M, x)) : New suit by a passed hand
    4M   not me.passed_hand, 6-10 hcp, 13+ support(M), 4+ M              : Shapely raise to game [agrees M]
    2m   not me.passed_hand, 13+ support(M), 3+ M, 3+ m, m >= om         : Waiting with a fit [forcing]
    1NT  not me.passed_hand, responding_values, 5-10 hcp, 0-2 M          : Notrump response
    1NT  me.passed_hand, responding_values, 5-11 hcp, 0-2 M              : Notrump response
    3M   9-12 hcp, 3+ M                                                  : Limit raise [invitational, agrees M]
    2M   6-12 hcp, 3+ M                                                  : Simple raise, with something to spare [agrees M, fallback]
    P    0-5 hcp                                                         : Too weak to respond

  1m: |
    jump x  not me.passed_hand, 17+ hcp, 5+ x, good(x), one_suited(x, m) : Strong jump shift [game force, starts jump_shift(x)]
    4M   3-6 hcp, 8+ M                                                   : A long suit, to play [starts preempt]
    3M   3-4 hcp, 7 M                                                    : Preempt [starts preempt]
    5m   4-12 hcp, 8+ m or (7 m and void_suit), no_major                 : Raise to game on a freak [agrees m]
    # The longest suit first; the higher of two five-card suits, the cheaper of two four-card suits.
    2C   m is D, 12+ hcp, 5+ C, C > H, C > S                             : New suit at the two level [forcing]
    1D   responding_values, 4+ D, diamonds_before_majors, no_notrump_response      : New suit [forcing, unless passed]
    1S   responding_values or rescues_minor(S, m), 5+ S, S >= H          : New suit [forcing, unless passed]
    1H   responding_values or rescues_minor(H, m), 5+ H                  : New suit [forcing, unless passed]
    1D   responding_values, 4 D, 4 H or 4 S                              : New suit [forcing, unless passed]
    1M   responding_values, 4+ M                                         : New suit [forcing, unless passed]
    2NT  not me.passed_hand, 13-15 hcp, balanced                         : Balanced game force [game force]
    3NT  16-18 hcp, balanced                                             : Balanced, with extra values
    2NT  me.passed_hand, 11+ hcp, balanced                               : Balanced invitation [invitational]
    3m   10-12 hcp, 5+ m or (m is D and 4+ m and 11+ hcp and not shape(4333)) : Limit raise [invitational, agrees m]
    2C   m is D, not me.passed_hand, 10+ hcp, 11+ points, 4+ C           : New suit at the two level [forcing]
    2C   m is D, me.passed_hand, 10+ hcp, 5+ C                           : New suit by a passed hand
    2m   responding_values, 5-10 hcp, 5+ m or (4+ m and unbalanced)      : Simple raise [agrees m]
    1NT  6-10 hcp, no_major                                              : Notrump response
    3m   11-12 hcp, 4+ m                                                 : Limit raise [invitational, agrees m]
    # No raise of a minor is forcing, so a strong hand with support has to invent a bid.
    3NT  13-15 hcp, 5+ m, no short_suit                                  : Game values with a long minor
    cheapest om  13+ hcp, 4+ m, 3+ om                                    : Waiting with a fit [forcing]
    5m   13-15 hcp, 6+ m                                                 : Raise to game [agrees m]
    4m   16+ hcp, 5+ m                                                   : Slam try with a big fit [game force, agrees m]
    P    0-5 hcp                                                         : Too weak to respond

examples: |
  1S P  Q73.K842.Q95.762   2S
  1S P  Q732.K8.AJ53.762   3S
  1H P  5.KJ853.Q7642.62   4H
  1H P  KJ73.84.Q953.K62   1S
  1H P  KJ73.8.A5.AQ9632   2C
  1S P  73.AQJ84.K95.Q62   2H
  1S P  7.KJ842.Q953.J62   1NT
  1S P  73.J842.Q953.762   P
  1C P  KJ73.Q842.95.Q62   1H
  1C P  KJ732.Q8542.9.Q6   1S
  1D P  K73.Q84.952.QJ62   1NT
  1D P  KJ3.AQ4.952.KJ62   2NT
  1D P  K3.84.AQ952.Q762   3D
  1D P  AKQJ73.A4.K52.62   2S
  1S P  .QJT98765.432.32   4H
  1S P  987654.2.65432.2   4S
  1C P  .32.32.AKQJ98765   5C
  1C P  KJ8532.942.763.4   1S
