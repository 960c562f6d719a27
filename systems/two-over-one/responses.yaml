# Responding to a major without raising it. A new suit at the two level forces to game;
# weaker hands bid 1NT. 1♦-2♣, a passed hand and a contested auction all follow SAYC.
format: 2

terms: |
  game_going "the values to force to game" = (12+ hcp and 20+ rule_of_20) or (11 hcp and 7+ longest)

auctions:
  1M: |
    jump x  not me.passed_hand, 19+ hcp, 6+ x, excellent(x), one_suited(x, M) : Strong jump shift [last, game force, starts jump_shift(x)]
    4OM  3-6 hcp, 8+ OM                                             : A long suit, to play [last, starts preempt]
    1S   5+ hcp, 4+ S, none_longer(S) or not game_going             : New suit [last, forcing, unless passed]

    # The longest suit first; the higher of two five-card suits, the cheaper of two four-card suits.
    2H   not me.passed_hand, M is S, game_going, 5+ H, H >= D, H >= C : Two-over-one [last, game force]
    2D   not me.passed_hand, game_going, 4+ D, D > C or (D = C and 5+ D) : Two-over-one [last, game force]
    2C   not me.passed_hand, game_going, 4+ C                       : Two-over-one [last, game force]
    2C   not me.passed_hand, M is S, 13+ hcp, 4 H, shape(4333)      : Two-over-one on a three-card suit [last, game force]
    2m   not me.passed_hand, not jacoby_2nt, 13+ hcp, 4+ M, m >= om : Two-over-one, waiting with a fit [last, game force]
    1NT  not me.passed_hand, 5-12 hcp, 0-3 M                        : Forcing notrump [last, alert, forcing]

    2x   me.passed_hand, above(M, x), 10+ hcp, 5+ x, best(x, rank(x) for x where above(M, x)) : New suit by a passed hand [last]
    1NT  me.passed_hand, 5-12 hcp, 0-2 M                            : Notrump response by a passed hand [last]
    P    0-4 hcp                                                    : Too weak to respond [last]

examples: |
  1S P      73.AQJ84.K95.K62   2H
  1S P      73.AQJ84.Q95.Q62   1NT
  1S P      K73.A842.KJ5.Q62   2C
  1S P      K73.A842.QJ5.762   1NT
  1H P      KJ73.8.A5.AQ9632   2C
  1H P      KJ73.8.75.AQ9632   1S
  P P 1S P  73.K84.Q952.K762   1NT
  1S P      Q42.AK97643.3.Q7   2H
