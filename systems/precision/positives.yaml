# The responses to the strong club, and the auctions after a positive, which forces to game.
format: 2

terms: |
  controls "controls" = 2 * aces + kings
  # Of the twelve controls in the pack, a slam can spare an ace or two kings.
  too_few_controls "too few controls for slam" = controls + partner.max(controls) <= 9 and no void_suit

auctions:
  club_opening, club_opening (X): |
    2M   4-7 hcp, 6+ M, 2+ of AKQJT in M                 : Weak, with six cards [alert, starts semi_positive(M)] "This hand is worth a game only in its own suit, so say so at once."
    1D   0-7 hcp                                         : Negative [artificial, alert, forcing, starts negative] "With fewer than eight points, warn partner and leave him all the room."
    1M   8+ hcp, 5+ M, M > OM or (M is S and S = H), M >= longest - 1 : Positive, with five cards [game force, starts positive(M)] "Eight points opposite sixteen make a game, so show the suit and take our time."
    1NT  8-13 hcp, balanced                              : Balanced positive [game force, starts balanced_positive] "Eight points opposite sixteen make a game, so show the shape."
    2NT  14+ hcp, balanced, 0-4 longest                  : Strong balanced positive [game force, starts balanced_positive] "Fourteen points opposite sixteen put us near a slam."
    2m   8+ hcp, 5+ m, m > om or (m is D and D = C)      : Positive, with five cards [game force, starts positive(m)] "Eight points opposite sixteen make a game, so show the suit and take our time."
    3x   8+ hcp, shape(4441), 1 x                        : Three-suited positive, short here [artificial, alert, game force, starts three_suited_positive(x)] "Name the singleton, and partner knows the whole shape."

  semi_positive(M), semi_positive(M) (X): |
    waive gap: the floor and the slam rules take the strong misfits and the slam hands
    4M   2+ M, 18+ support(M), no slam_interest(M)       : Game in partner's major [agrees M, sign-off, open] "We have eight trumps, and a little to spare."
    3M   2+ M, 17 support(M)                             : Inviting game [invitational, agrees M] "We have game if partner is better than minimum."
    P    0-17 hcp, 0-16 support(M) or 0-1 M, 1+ M, 0-6 longest : No game "A minimum opposite a weak hand makes no game."

  positive(M), positive(M) (X): |
    2M   3+ M, 0-18 hcp or unbalanced or 4+ M                   : Setting trumps [agrees M] "Game is certain, so agree the suit low and leave room for slam tries."
    cheapest x  5+ x, major(x) or (unbalanced and no_long_major and best(x, rank(x) for x where x is not M)) : Natural "Now show the real suit."
    1NT  otherwise                                       : Asking for controls [artificial, alert, asks control_ask] "With no suit to show, find out at once whether partner has the aces and kings for a slam."

  # An ace is two controls, and a king one.
  control_ask, control_ask (X): |
    steps  2-6 controls : {n} controls [artificial, alert, forcing, starts control_answer] "Count two for an ace and one for a king, and answer in steps."

  control_ask (bid): |
    X    contract.strain is x, 4+ x                      : Penalty double [starts penalty] "We have their trumps, and most of the high cards."
    P    otherwise                                       : Leaving it to partner "We are forced to game, so partner will bid or double."

  control_answer, control_answer (X) if partner.first_strain is M: |
    4M   3+ M, too_few_controls                          : Game, with too few controls for slam [agrees M, sign-off, starts no_slam] "An ace and a king are missing, so stop in game."
    cheapest M  3+ M                                     : Setting trumps [agrees M] "We may have the controls for a slam, so agree the suit below game."
    cheapest NT otherwise                                : No fit yet [starts no_fit_yet] "With no support, let partner finish describing the hand."

  no_fit_yet if contract.level = 2, me.first_strain is M: |
    3OM  4+ OM                                           : Second suit "Partner may hold four of the other major."
    3M   6+ M                                            : Six-card suit "Partner's doubleton is now support enough."
    3m   5+ m or (4 m and short_suit and 12+ hcp)        : Second suit "With this shape, a suit may play better than notrump."
    3NT  0-13 hcp                                        : Game in notrump [open] "We have nothing more to show."

  positive(m), positive(m) (X): |
    2M   5+ M, M > OM or (M is S and S = H)              : Five-card major "Look for a major fit before supporting a minor."
    3m   4+ m or (3 m and short_suit and no_major and 0-5 om), unbalanced or 20+ hcp : Support [agrees m] "Game is certain, so show the fit low."
    cheapest om  5+ om, unbalanced                       : Natural "Now show the real suit."
    2NT  otherwise                                       : No long suit "With no suit to show, let partner finish describing the hand."

  balanced_positive, balanced_positive (X): |
    waive gap: the slam rules take the hands with 33 points between them
    cheapest M  5+ M, M > OM or (M is S and S = H)       : Five-card major "Now show the real suit."
    cheapest D  5+ D, unbalanced                         : Long diamonds "With this shape, a suit may play better than notrump."
    cheapest C  not no_major                             : Asking for a major [artificial, alert, asks major_ask] "A four-four fit will play better than notrump."
    3C   partner.level = 1, 5+ C, unbalanced, short_suit or 19+ hcp : Long clubs "With this shape, a suit may play better than notrump."
    3NT  partner.level = 1, 0-19 hcp                     : Game in notrump [sign-off] "We have no major to look for, and too little for slam."
    2NT  always                                          : Slam interest [starts range_ask] "Slam is possible if partner has a maximum."
    3NT  0-16 hcp                                        : Minimum [open] "With nothing to spare, leave any slam to partner."
    4NT  17-18 hcp                                       : Inviting 6NT [invitational, starts quantitative, open] "We have a slam if partner has a point or two to spare."

  range_ask, range_ask (X): |
    3NT  0-10 hcp                                        : Minimum "With nothing to spare, stop in game."
    4NT  otherwise                                       : Maximum [invitational, starts quantitative] "Partner has slam in mind, and we have a maximum."

  major_ask, major_ask (X): |
    cheapest H  4+ H                                     : Four hearts "Show the cheaper major first."
    cheapest S  4+ S                                     : Four spades "Partner has asked for a major."
    cheapest D  otherwise                                : No four-card major [artificial, alert, forcing, starts no_major_found] "Deny a major with the cheapest bid."

  no_major_found, no_major_found (X): |
    waive gap: the floor and the slam rules take the strong and shapely hands
    2NT  20+ hcp, semi_balanced                          : Slam interest [starts range_ask] "Slam is possible if partner has a maximum."
    cheapest m  5+ m, unbalanced, short_suit and 18+ hcp or 6+ m or level = 4 : Long minor "With no major fit, a minor may give the best game or a slam."
    3NT  hcp + partner.max(hcp) <= 32 or 0-17 hcp and partner.level = 2, 0-5 longest, no short_suit or 0-17 hcp : Game in notrump [open] "There is no major fit, and too little for slam."

  three_suited_positive(x), three_suited_positive(x) (X): |
    waive gap: the slam rules take the strong hands
    4M   M is not x, 4+ M, no slam_interest(M)           : Game in our major [agrees M, open] "Partner has four of these, and we have too little for slam."
    3NT  stopper(x), 0-20 hcp, every(0-3 s for s where major(s) and s is not x) : Game in notrump [open] "We have no major fit, and partner's short suit is stopped."

examples: |
  1C P         Q73.8642.J95.762   1D
  1C P         KQ732.K84.952.62   1S
  1C P         KJ3.Q842.K95.762   1NT
  1C P         KJ3.AQ42.KJ5.762   2NT
  1C P         K3.842.AQ9532.62   2D
  1C P         KQ9732.84.952.62   2S
  1C P         KJ73.Q842.5.K762   3D
  1C-1S        A84.AK73.KQ5.J62   2S
  1C-1S        A4.AK73.KQ52.J62   1NT
  1C-1S-1NT    KQ732.Q84.A52.62   2D
  1C-1S-1NT    KQ732.Q84.Q52.62   2C
  1C-1S-1NT-2C  AJ4.KQJ3.AQ5.KJ2  4S
  1C-1NT       AQ84.AK73.K52.62   2C
  1C-1NT-2C    KJ3.Q842.K95.762   2H
  1C-2D-2NT    K3.Q84.AQ952.K62   4NT
  1C-3D        AQ84.AK7.Q52.Q62   4S
  1C-1S        A843.AK7.KQ5.K62   2S
  1C-1NT       A76.A86.A62.AK84   3NT
  1C P         K3.A84.AQJ52.Q62   2D
  1C-1NT       AQ98.K75.AK943.A   2D
  1C-1NT-2C-2D  KQ42.KQ2.KQ8.KQ7  2NT
  1C-1H-2D     KJ4.AQ852.Q3.K72   2NT
  1C-1S        8.AKQT4.4.AKT753   2H
  1C-1H-1S     K.AQJ86.KJ75.KQ6   not 3NT
