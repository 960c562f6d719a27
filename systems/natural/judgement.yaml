# Where the robot may simulate, and among which calls. It does so only if the book's own call is listed.
format: 1

options:
  judgement:
    default: on
    about: Compare close calls by simulation, where the system allows it.

when: judgement

judgement:
  we.actions >= 2, partner.actions, not partner.artificial, not contract.theirs: |
    P           always                                                          : Stopping here
    game M      open_to_us(M), likely_fit(M) >= 7, our_points(M) in 22-34       : Game in a major
    game NT     our_hcp in 21-33                                                : Game in notrump
    game m      open_to_us(m), likely_fit(m) >= 8, our_points(m) in 25-34       : Game in a minor
    6x          open_to_us(x), likely_fit(x) >= 7.5, our_points(x) >= 29        : Slam
    6NT         our_hcp >= 30                                                   : Slam in notrump
    7x          open_to_us(x), likely_fit(x) >= 8, our_points(x) >= 34          : Grand slam
    7NT         our_hcp >= 34                                                   : Grand slam in notrump
    cheapest x  not contract.game, open_to_us(x), likely_fit(x) >= 7.5, 3+ x    : A better part-score
    cheapest NT not contract.game, level <= 2, guarded, our_hcp >= 19           : A part-score in notrump

  contract.theirs, we.actions: |
    P           always                                                          : Defending
    X           our_hcp >= 17                                                   : Doubling
    cheapest x  open_to_us(x), likely_fit(x) >= max(level + 4.5, 7.5), level <= 6, 3+ x   : Competing
    game M      open_to_us(M), likely_fit(M) >= 8, our_points(M) >= 21          : Game in a major
    game NT     guarded, our_hcp >= 22                                          : Game in notrump
    game m      open_to_us(m), likely_fit(m) >= 9, our_points(m) >= 24          : Game in a minor
    6x          open_to_us(x), likely_fit(x) >= 8, our_points(x) >= 30          : Slam

  contract.theirs, not we.actions, last_chance or contract.level >= 2: |
    P           always                                                          : Defending
    X           9+ hcp                                                          : Doubling
    cheapest x  not theirs(x), 5+ x, x >= longest, x >= level + 2, points >= 4 + 2 * level  : Coming in

  partner.doubled, rho.passed: |
    cheapest x  not theirs(x), 4+ x                                             : Taking out the double
    cheapest NT level <= 3, guarded                                             : Notrump

  contract.ours, we.actions = 1, partner.actions, they.actions or partner.showed(preempt): |
    P           always                                                          : Stopping here
    cheapest x  partner.bid(x), fit(x) >= 8                                     : Raising
    game M      open_to_us(M), likely_fit(M) >= 8, our_points(M) >= 21          : Game in a major
    game NT     guarded, our_hcp >= 22                                          : Game in notrump
    game m      open_to_us(m), likely_fit(m) >= 9, our_points(m) >= 24          : Game in a minor
    6x          open_to_us(x), likely_fit(x) >= 8, our_points(x) >= 30          : Slam
