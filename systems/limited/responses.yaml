# Responding to a limited 1♦, 1♥ or 1♠. Over a major, a new suit at the two level forces to game.
format: 2

terms: |
  longer_major(suit, other) "({suit} as the major to bid first)" = suit > other or (suit = other and (suit is S if 5+ suit else suit is H))
  two_over_one_values "the values for game" = 13+ hcp or (12 hcp and five_card_suit)
  lower_suit(suit, opened) "({suit} as the longest lower suit)" = above(opened, suit) and best(suit, rank(suit) for suit where above(opened, suit))

auctions:
  1M: |
    4M   0-9 hcp, 5+ M, unbalanced, 2+ hcp or short_suit : Raise to game [agrees M] "With ten trumps, bid for ten tricks."
    4M   13+ support(M), 4+ M, 0-11 hcp or support(M) + partner.max(hcp) < 30 : Raise to game [agrees M] "Partner's opening is limited, so with no hope of slam go straight to game."
    3M   10-12 support(M), 8+ hcp, 4+ M                  : Limit raise [invitational, agrees M] "We have a fit, and game if partner is better than minimum."
    3M   11+ support(M), 10-12 hcp, 3 M, M is S or 0-3 S : Limit raise [invitational, agrees M] "We have a fit, and game if partner is better than minimum."
    2M   6+ support(M), 4-10 hcp, 3+ M, 0-9 hcp or 0-10 support(M) or 4+ M : Simple raise [agrees M] "Show the fit at once, and take a level from the opponents."
    4OM  3-9 hcp, 8+ OM                                  : A long suit, to play [starts preempt] "This hand is useful only with its own suit as trumps."
    1S   responding_values, 4+ S, none_longer(S) or not two_over_one_values : New suit [forcing, unless passed] "Look for the spade fit while it costs no room."
    2x   not me.passed_hand, two_over_one_values, 5+ x, lower_suit(x, M) : Two-over-one [game force] "We have the values for game, so show the longest suit and take our time."
    2m   not me.passed_hand, two_over_one_values, 4+ m   : Two-over-one [game force] "We have the values for game, so show the longest suit and take our time."
    2C   not me.passed_hand, two_over_one_values, 3 C    : Two-over-one on a three-card suit [game force] "Two hearts would promise five, so force to game with the cheapest bid."
    2x   me.passed_hand, 10+ hcp, 5+ x, lower_suit(x, M), unbalanced or good(x) : New suit by a passed hand "Having passed, we can show a good suit without forcing."
    3x   not me.passed_hand, above(M, x), 10-12 hcp, 6+ x, good(x) or (major(x) and 11+ hcp), 0-2 M, major(x) or no_major : Good long suit [alert, invitational] "The two level would force to game, so jump to invite."
    3m   not me.passed_hand, 7-9 hcp, 7+ m, good(m), 0-2 M : Good long suit [alert, invitational] "The seventh card makes this hand worth an invitation."
    1NT  responding_values, 0-12 hcp, 0-2 M              : Notrump response "With no fit and too little for the two level, keep the bidding open."
    P    not responding_values                           : Too weak for game "Partner's opening is limited, so this hand cannot make a game."

  1D: |
    4M   3-6 hcp, 8+ M                                   : A long suit, to play [starts preempt] "This hand is useful only with its own suit as trumps."
    2C   not me.passed_hand, two_over_one_values, 5+ C, C > H, C > S, C > D : New suit at the two level [forcing] "With the values for game, bid the longest suit first."
    1S   responding_values or 4+ hcp and 0-3 D, 5+ S, S >= H : New suit [forcing, unless passed] "Look for a major fit first, with the higher of two long suits."
    1H   responding_values or 4+ hcp and 0-3 D, 5+ H     : New suit [forcing, unless passed] "Look for a major fit first."
    1M   responding_values or 5+ hcp and 0-2 D, 4+ M     : New suit [forcing, unless passed] "Look for a major fit first, with the cheaper of two four-card suits."
    2D   not me.passed_hand, 11+ hcp, 5+ D or (4 D and unbalanced and 0-4 C) or (4 D and 18+ hcp) : Strong raise [alert, forcing, starts diamond_raise] "Raise low with a good hand, to leave room for 3NT."
    2NT  invitational_values, semi_balanced, 0-5 C       : Balanced invitation [invitational] "We have game if partner is better than minimum."
    3NT  13-17 hcp, balanced                             : Balanced game values "We have the values for game, and no major to look for."
    2C   not me.passed_hand, 11+ hcp or (10 hcp and 6+ C), 4+ C, unbalanced or 18+ hcp : New suit at the two level [forcing] "With a good hand and no major, show the clubs."
    2C   me.passed_hand, 9+ hcp, 5+ C, unbalanced        : New suit by a passed hand "Having passed, we can show a good suit without forcing."
    3D   4-10 hcp, 5+ D, fit(D) >= 8 or (short_suit and 4+ C), unbalanced : Weak jump raise [alert, sign-off, agrees D] "With no major and long support, keep the opponents out."
    3C   not me.passed_hand, 6-9 hcp, 7+ C or (6 C and good(C) and short_suit) : Long clubs, to play [alert, sign-off] "This hand is useful only with its own suit as trumps."
    1NT  7-12 hcp or (6 hcp and 0-3 D)                   : Notrump response "With no major and too little to invite, keep the bidding open."
    P    0-6 hcp                                         : Too weak for game "Partner's opening is limited, so this hand cannot make a game."

  diamond_raise, diamond_raise (X): |
    2M   maximum_opening, stopper(M)                     : A stopper, and a maximum [artificial, alert, game force] "We have the values for game, so show stoppers for 3NT."
    3NT  maximum_opening, balanced                       : Balanced maximum "We have the values for game, and nine tricks are easier than eleven."
    3C   maximum_opening                                 : A maximum, with no major stopped [artificial, alert, game force] "We have the values for game, but partner must stop the majors."
    2NT  semi_balanced, 0-5 D                            : Balanced minimum "Limit the hand, and let partner choose."
    3D   otherwise                                       : Unbalanced minimum [agrees D] "Limit the hand, and let partner choose."

  diamond_raise (P/X) 2M!, diamond_raise (P/X) 3C: |
    waive gap: with a major unstopped, or slam in view, the floor looks for the best contract
    3NT  0-16 hcp, every(stopper(s) or partner.min(stopper(s)) >= 1 for s where major(s)) : Game in notrump [open] "Between us both majors are stopped."

  diamond_raise (P/X) 2NT, diamond_raise (P/X) 3D: |
    waive gap: the floor and the slam rules take the strong hands
    3NT  13-18 hcp, semi_balanced or partner.bid(NT)     : Game in notrump [open] "We have the values for game, and nine tricks are easier than eleven."
    3D   0-12 hcp, unbalanced, fit(D) >= 7               : No game [sign-off] "Two minimums make no game, and the diamonds are safer."
    P    0-12 hcp                                        : No game "Two minimums make no game."

examples: |
  1S P   63.QT9875.AK.Q64   3H
  1S P   Q73.K842.Q95.762   2S
  1S P   Q732.K8.AJ53.762   3S
  1S P   KQ73.A8.J9532.J2   4S
  1S P   73.AQJ84.K95.K62   2H
  1S P   7.KJ842.Q953.K62   1NT
  1S P   73.J842.Q953.Q62   P
  1H P   KJ73.84.Q953.K62   1S
  1D P   KJ73.Q842.95.Q62   1H
  1D P   K73.84.AQ952.K62   2D
  1D P   KJ3.Q84.Q52.KJ62   2NT
  1D-2D  AJ5.KJ7.K843.953   2NT
  1S P   92.KJT84.KJ8.A62   2H
  1S P   4.64.Q74.AQJ9754   3C
  1D P   K7.54.T7.AJT9875   3C
  1H P   K984.KJ2.T.KJT72   1S
  1S P   Q4.J987.AKJ653.7   1NT
