# Partner of a no-trumper: take-outs, and the raise to game.
format: 2
when: not dummy_up

terms: |
  bust "nothing above a queen"           = no aces and no kings
  singleton "a singleton or void"        = shortest <= 1
  longer_major(suit) "({suit} as the longer major)" = best(suit, attack(suit), rank(suit) for suit where major(suit))
  highest_four(suit) "({suit} as the highest four-card suit)" = best(rank(suit) for suit where 4+ suit)
  no_trumpers_five "shown by partner"    = 5
  joint_with_notrumper "tricks between us, counting a sure trick as two" = tricks + no_trumpers_five

auctions:
  1NT, 1NT (X): |
    P        we_have_game                                 : Partner's bid is game
    game M   5+ M, 5+ tricks, longer_major(M)             : Take-out to game
    2M       5+ M, longer_major(M)                        : Major take-out [starts take_out]
    2x       singleton, 5+ x, best_suit(x)                : Warning take-out [starts take_out]
    2x       singleton, longest = 4, highest_four(x)      : Warning take-out [starts take_out]
    2x       bust, 5+ x, best_suit(x)                     : Take-out on a bust [starts take_out]
    game NT  joint_with_notrumper >= game_tricks(NT)      : Raise to game
    P        joint_with_notrumper < game_tricks(NT)       : Short of game

  1NT (bid): |
    game M       5+ M, 5+ tricks, unbid(M), longer_major(M)               : Take-out to game
    game NT      joint_with_notrumper >= game_tricks(NT), their_suits_protected : Raise to game
    cheapest x   level = 2, defensive(x), best_defensive(x)               : Take-out [starts take_out]

situations:
  me.opened, me.first_strain is NT, me.bids = 1, partner.bids, partner.last_strain is x: |
    cheapest m   contract.partners, not we_have_game, major(x), not normal(x), 6+ m, AK in m
                                                          : Sporty no-trumper's denial of {x} [starts denial(x)]
    game NT      not we_have_game, 9+ tricks, their_suits_protected : Back to no-trumps, with game in hand
    X            contract.theirs, sure_tricks >= to_defeat : Business double
    P            otherwise                                : Leaving partner's take-out

examples: |
  1NT P        J8632.974.86.752    2S
  1NT P        AQ632.K74.A6.752    4S
  1NT P        K863.9742.8.A752    2S
  1NT P        K86.9.A8642.K752    2D
  1NT P        863.97.Q8642.J75    2D
  1NT P        863.97.K8642.J75    P
  1NT P        A63.97.KQ642.J75    3NT
  1NT P        A63.97.KQ642.J75    P      [score 21-0]
  1NT P 2H P   AQ5.K974.A62.K75    P
  1NT P 2C P   AK5.AK7.A642.875    3NT
  1NT P 2H P   863.97.AK.AKQ752    3C
