# The conventional double, which orders partner to bid, and the answers to it.
format: 2
when: not dummy_up

terms: |
  # Every bid of the strain has come since my last turn.
  first_chance(suit) = they.bid(suit) =
      (lho.just_bid and lho.last_strain is suit) + (rho.just_bid and rho.last_strain is suit)
  conventional_position = contract.theirs and not contract.doubled and not partner.actions
      and (contract.strain is NT and contract.level = 1 and first_chance(NT)
          or contract.level <= 2 and some(contract.strain is s and first_chance(s) for s))
  outside(suit) "tricks outside {suit}, counting a sure trick as two" = down(tally(value(s) for s where s is not suit))
  ready(suit) "at least three cards in each other suit" = every(3+ s for s where s is not suit)
  long_major "a long major with a sure trick | (no long major with a sure trick)" =
      some(5+ s and 2+ attack(s) and not they.bid(s) for s where major(s))
  answer_in_notrump "shown by partner" = 2
  joint_after_double "tricks between us, counting a sure trick as two" = tricks + answer_in_notrump
  better_major(suit) "({suit} as the better major)" =
      best(suit, attack(suit), rank(suit) for suit where major(suit) and not they.bid(suit))
  best_answer(suit) "({suit} as the best suit)" = best(suit, attack(suit), rank(suit) for suit where not they.bid(suit))

auctions:
  conventional(x), conventional(x) (XX): |
    cheapest NT  stopped_twice(x)                 : Answer in no-trumps
    cheapest M   4+ M, better_major(M)            : Answer in a major [starts answer]
    cheapest y   4+ y, best_answer(y)             : Answer in the best suit [starts answer]
    cheapest x   otherwise                        : The doubled suit is the only long one [alert, artificial, forcing, starts only_suit]

  notrump_double (XX): |
    P   shape(4333)                               : No suit, so the doubler chooses [forcing]

  notrump_double, notrump_double (XX): |
    cheapest S   4+ S                             : Answer in spades [starts answer]
    cheapest x   best_answer(x)                   : Answer in the best suit [starts answer]

  only_suit, only_suit (X), notrump_double (XX) P: |
    cheapest x   best_answer(x)                   : The doubler's choice [starts answer]

  # Third hand has bid, so the order is lifted.
  conventional (bid), notrump_double (bid): |
    cheapest x   level <= 3, 4+ x, tricks >= level + 1, best_answer(x) : Free answer to the double [open]

situations:
  not partner.actions, contract.theirs, conventional_position: |
    X  contract.strain is x, 6+ outside(x), 0-2 x, ready(x), no long_major
                                                  : Conventional double [forcing, starts conventional(x)]
    X  contract.strain is NT, 7+ tricks, 3+ protected
                                                  : Conventional double of no-trumps [forcing, starts notrump_double]

  me.showed(conventional), partner.last_strain is NT, not we_have_game: |
    game NT  joint_after_double >= game_tricks(NT) : Game on the joint count

examples: |
  1D          AQ85.KQ74.6.A752    X
  1D          AQ85.KQ7.962.A75    P
  1D P P      AQ85.KQ74.6.A752    X
  1NT         AK85.KQ7.A62.875    X
  1S X P      AQ85.974.862.752    1NT
  1S X P      985.J742.86.KQ52    2H
  1S X XX     985.J74.862.Q752    2C
  1C X P      J985.K742.86.752    1H
  1S X P      J9853.742.86.752    2S
  1S X P 2S P   6.AQ85.KQ74.A752  3D/3H
  1NT X P     9853.74.KQ862.75    2S
  1NT X XX    985.74.KQ862.752    2D
  1NT X XX P P  AK85.KQ7.A62.875  2S
