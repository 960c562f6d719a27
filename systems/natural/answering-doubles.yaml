# Partner has doubled and the next player has passed.
format: 2

terms: |
  best_answer(suit) "({suit} as our likeliest fit)" = open_to_us(suit) and every(likely_fit(suit) >= likely_fit(s) for s where open_to_us(s))
  major_answer(suit) "a likely fit in {suit}" = open_to_us(suit) and likely_fit(suit) >= 7.5 and (4+ suit or trump_fit(suit))
  their_suit_held(suit) = stopper(suit) and guarded
  likelier_major(suit) "(no likelier fit in the other major)" = every(likely_fit(suit) >= likely_fit(s) for s where major(s) and not theirs(s))
  their_short_minor(suit) = they.bid(suit) = 1 and max(lho.min(suit), rho.min(suit)) <= 3
  short_in_the_rest "no three cards in any unbid suit" = every(0-2 s and not trump_fit(s) for s where open_to_us(s))
  no_fit_of(cards, trumps) "(no fit worth bidding at this level)" = every(likely_fit(s) < cards for s where s is not trumps)

floor:
  partner.doubled, rho.passed, partner.said(takeout), contract.strain is T: |
    P            5+ T, trump_tricks(T) >= 4 - contract.level or 6+ T                   : Passing for penalties [starts penalty]
    P            contract.level >= 2, stacked(T), our_hcp >= 19                        : Passing for penalties [starts penalty]
    game M       major_answer(M), likelier_major(M), our_points(M) >= suit_target      : Game opposite the double
    game NT      their_suit_held(T), our_hcp >= notrump_target                        : Game with their suit stopped
    game m       best_answer(m), likely_fit(m) >= 8, our_points(m) >= suit_target      : Game opposite the double
    P            contract.level >= 4, no_fit_of(9, T)                                  : Defending, with no long suit to bid [starts penalty]
    P            contract.level = 3, 4+ T, our_hcp >= 19, no_fit_of(8, T)         : Defending, with no long suit to bid [starts penalty]
    jump M       level <= 3, major_answer(M), our_points(M) >= 23                      : Inviting game [invitational]
    cheapest M   major_answer(M), likelier_major(M), level <= 3 or no six_card_suit or best_answer(M) : Answering in a major
    cheapest x   level <= 3, trump_fit(x), best_answer(x), unbalanced                  : Answering the double
    cheapest NT  level <= 2, their_suit_held(T), no void_suit, our_hcp >= notrump_target - 1 : Notrump with their suit stopped
    jump m       level <= 3, 4+ m, best_answer(m), our_points(m) >= 24                 : Inviting game [invitational]
    cheapest m   level <= 3, m is not T, their_short_minor(m), 5+ m, short_in_the_rest : Answering in their short minor
    cheapest x   x is not T, best_answer(x)                                            : Answering the double
    cheapest x   x is not T, best_answer(x)                                            : Answering the double [fallback]

  partner.doubled, rho.passed, not partner.said(takeout), not forced: |
    P  otherwise : Leaving partner's double in

  # Their redouble is no reason to let them play.
  partner.doubled, rho.redoubled, partner.said(takeout): |
    cheapest x  best_answer(x), likely_fit(x) >= 7.5 : Answering the double

  me.doubled, lho.redoubled, last_chance, me.said(takeout): |
    cheapest x  best_answer(x) : Running from the redouble [sign-off]

examples: |
  1C P 1S P 1NT P 2D P 2H P 2S P P X P  J82.9854.6.K7432  3C
  1D 1S P 2S P P X P        843.J852.95.Q762  not P
  1C P 1H P 1NT P P 2D X P  KJ73.Q842.95.Q62  P
