# After 1♣-1♥ and 1♣-1♠. Opener's rebid tells which kind of club it was.
format: 2

auctions:
  club_major(M), club_major(M) (X): |
    2D   18+ hcp, 3+ M                                   : Odwrotka [artificial, alert, game force, asks odwrotka(M)] "With a strong hand and support, ask how long and how strong partner is."
    2OM  18+ hcp, 5+ OM                                  : Strong, with five cards [game force] "Now show the strong hand and its suit."
    3m   18+ hcp, 5+ m, m > om or (m is D and D = C), unbalanced, m is D or 6+ m : Strong, with a long minor [game force] "Now show the strong hand and its suit."
    2NT  18+ hcp                                         : Strong, without support [game force] "Show the strong hand, and leave partner room to describe his."
    3M   15-17 hcp, 4+ M                                 : Jump raise [invitational, agrees M] "We have a fit, and game unless partner is minimum."
    2M   0-14 hcp, 4+ M                                  : Simple raise [agrees M, starts club_raise(M)] "Show the fit, and that this was the weak notrump."
    1S   0-17 hcp, 4 S                                   : Four spades [starts club_spades] "Partner may hold four spades as well."
    2C   15-17 hcp, 5+ C, unbalanced                     : Clubs, 15-17 [starts club_suit_rebid(M)] "Now show the real suit."
    1NT  0-14 hcp                                        : The weak notrump [starts club_balanced(M)] "Show the shape, and limit the hand."
    2NT  otherwise                                       : Balanced, too good for 1NT [fallback] "We are too strong for the weak rebid."

  odwrotka(M), odwrotka(M) (X): |
    2H   4 M, 0-10 hcp                                   : Four cards, 7-10 [artificial, alert, forcing, starts odwrotka_answer(M)] "Answer in steps: first by length, then by strength."
    2S   4 M                                             : Four cards, 11 or more [artificial, alert, forcing, starts odwrotka_answer(M)] "Answer in steps: first by length, then by strength."
    2NT  5 M, 0-10 hcp                                   : Five cards, 7-10 [artificial, alert, forcing, starts odwrotka_answer(M)] "Answer in steps: first by length, then by strength."
    3C   5 M                                             : Five cards, 11 or more [artificial, alert, forcing, starts odwrotka_answer(M)] "Answer in steps: first by length, then by strength."
    3D   0-10 hcp                                        : Six cards, 7-10 [artificial, alert, forcing, starts odwrotka_answer(M)] "Answer in steps: first by length, then by strength."
    3H   otherwise                                       : Six cards, 11 or more [artificial, alert, forcing, starts odwrotka_answer(M)] "Answer in steps: first by length, then by strength."

  odwrotka(M) (bid): |
    cheapest M  5+ M, level <= 3                         : Five or more cards [agrees M] "Partner has three trumps, so the fifth makes a fit."
    X    contract.strain is x, 4+ x                      : Penalty double [starts penalty] "We have their trumps, and most of the high cards."
    P    otherwise                                       : Leaving it to partner "We are forced to game, so partner will bid or double."

  odwrotka_answer(M), odwrotka_answer(M) (X): |
    waive gap: the slam rules take the hands that are too high to set trumps
    4M   fit(M) >= 8, no slam_interest(M)                : Game in our major [agrees M, sign-off, open] "We have a fit, and too little for slam."
    3M   fit(M) >= 8                                     : Setting trumps, with slam interest [agrees M, starts slam_try] "Agree the suit below game, and ask partner for a control."
    cheapest x  fit(M) < 8, x is not M, 5+ x, best(x, rank(x) for x), major(x) or unbalanced : Natural "There is no fit in partner's suit, so show our own."
    2NT  fit(M) < 8                                      : Balanced, with three-card support "There is no fit yet, so let partner show another suit."

  club_raise(M): |
    waive gap: the slam rules take the strong balanced hands
    cheapest x  slam_interest(M), 15+ hcp, unbalanced, x is not M, 4+ x : Second suit, with slam in view [game force, agrees M, starts slam_try] "With this shape, a weak notrump that fits will make a slam."
    4M   13+ playing_points(M), 11+ hcp or 14+ playing_points(M), no slam_interest(M) : Game in our major [open] "We have a fit, and the values for game."
    3M   12-13 playing_points(M)                         : Inviting game [invitational] "We have game if partner is better than minimum."
    P    0-11 playing_points(M)                          : No game "A weak notrump opposite this hand makes no game."

  club_balanced(M): |
    4M   6+ M, 14+ points or (7+ M and 12+ points) or (8+ M and 7+ hcp), 0-16 hcp : Game in a long suit [open] "Partner has at least a doubleton, and we have the values for game."
    3M   6+ M, 12-13 points                              : Inviting game in a long suit [invitational] "We have game if partner is better than minimum."
    2C   new_minor_forcing, 11+ hcp, 5 M                 : Checkback [artificial, alert, asks new_minor(M)] "Partner may hold three of our major, so ask."
    3NT  13-18 hcp                                       : Game in notrump [open] "We have the values for game, and no major fit."
    2NT  11-12 hcp                                       : Inviting game [invitational] "We have game if partner is better than minimum."
    2H   M is S, 0-10 hcp, 5+ S, 4+ H                    : Second suit, not forcing [starts choose_a_major] "Let partner choose a major."
    2M   0-10 hcp, 6+ M or (5 M and unbalanced)          : Long suit, to play [sign-off] "Partner has at least a doubleton, so the suit is safer than notrump."
    3m   0-10 hcp, 6+ m                                  : Long minor, to play [alert, sign-off] "This hand is useful only with its long suit as trumps."
    P    0-10 hcp                                        : No game "A weak notrump opposite this hand makes no game."

  choose_a_major: |
    3H   4 H, 14 hcp, not shape(4333)                    : Raise, with a maximum [invitational, agrees H] "We have a fit, and game if partner is at the top of his range."
    P    4 H or (3 H and 2 S)                            : Content with hearts "Partner is weak, so stop in the better fit."
    2S   otherwise                                       : Preference [sign-off] "Partner has five spades, and may have only four hearts."

  club_spades: |
    waive gap: the slam rules take the strong hands
    4S   4+ S, 13+ support(S), no slam_interest(S)       : Raise to game [agrees S, open] "We have a fit, and the values for game."
    3S   4+ S, 11-12 support(S)                          : Limit raise [invitational, agrees S] "We have game if partner is better than minimum."
    2S   4+ S, 0-10 support(S)                           : Simple raise [agrees S] "Show the fit, in case partner has the stronger hand with clubs."
    4H   6+ H, 14+ points, 0-16 hcp                      : Game in a long suit [open] "Partner has at least a doubleton, and we have the values for game."
    3H   6+ H, 12-13 points                              : Inviting game in a long suit [invitational] "We have game if partner is better than minimum."
    2C   new_minor_forcing, 11+ hcp, 5 H, 0-3 S          : Checkback [artificial, alert, asks new_minor(H)] "Partner may hold three of our major, so ask."
    3NT  13-18 hcp, 0-3 S                                : Game in notrump [open] "We have the values for game, and no major fit."
    2NT  11-12 hcp                                       : Inviting game [invitational] "We have game if partner is better than minimum."
    2H   0-10 hcp, 6+ H                                  : Long suit "Partner usually has a doubleton at least, so the suit is safer than notrump."
    1NT  0-10 hcp                                        : No fit "Limit the hand: partner goes on only with the stronger hand with clubs."

  club_suit_rebid(M): |
    waive gap: the floor counts the two hands, and bids game or invites
    cheapest OM  9+ hcp, 4+ OM, 5+ M or OM is S          : Second suit [game force] "Nine points are enough for game, and partner may hold this major."
    3M   9+ hcp, 6+ M                                    : Six-card suit [game force] "Nine points are enough for game, and a doubleton is support enough."
    2D   9+ hcp, 5 M or 15+ hcp                          : Asking for support [artificial, alert, game force, starts club_support_ask(M)] "Nine points are enough for game, and partner may hold three of our major."
    2M   0-8 hcp, 6+ M or (5 M and 0-1 C)                : Long suit, to play "With a weak hand and no fit, stay at the two level."
    P    0-7 hcp                                         : No game "Partner has at most seventeen points."

  club_support_ask(M), club_support_ask(M) (X): |
    2M   3 M                                             : Three-card support "Show support first."
    3C   6+ C, no stopper(D) or no stopper(OM) or 7+ C   : Six clubs "With no support, and a suit open for notrump, repeat the clubs."
    2NT  otherwise                                       : No support "With no support, leave partner room to choose the game."

examples: |
  1C-1H      KQ73.A84.J52.K62   1S
  1C-1S      KQ7.A842.J52.K62   1NT
  1C-1S      KQ73.A84.J52.K62   2S
  1C-1S      K3.A4.K52.AQJ762   2C
  1C-1S      KQ7.AK42.AJ5.Q62   2D
  1C-1S      K7.AKJ42.AJ5.K62   2H
  1C-1S      K7.AK42.AJ52.KJ2   2NT
  1C-1S-2D   AJ832.Q7.Q84.753   2NT
  1C-1S-2D-2NT  KQ7.AK42.AJ5.Q62  4S
  1C-1S-1NT  AJ832.K7.KQ4.753   2C
  1C-1H-2NT  AJ2.Q973.QJ86.Q5   4NT
  1C-1S-2C   AJ832.K7.Q84.753   2D
  1C-1H-1S   AJ83.KQ72.K4.753   4S
  1C-1H      KQJ6.J3.K2.AJ962   1S
  1C-1S-1NT-2H  T54.AJ98.K8.KQT8  P
  1C-1H-2H   A2.AKQ72.3.AKT62   3C
  1C-1S-2NT  KQ96.K32.AJ3.QT9   6NT
