# The natural 2♣: six clubs, or five and a four-card major. 2♦ asks, and two of a major does not force.
format: 2

terms: |
  top_of_two_clubs "a maximum" = 14+ hcp or (13 hcp and excellent(C))
  worth_an_ask "the values to invite game" = 11+ hcp or (9+ hcp and 4+ H and 4+ S and (2+ C or five_card_suit)) or (10 hcp and not no_major and 2+ C)

auctions:
  club_two (X): |
    2M   0-6 hcp, 5+ M, longer_major(M, OM), 0 C     : Running from the double [fallback] "With no club at all, our own suit is safer."
    XX   11+ hcp, 0-2 C, 0-5 longest                  : The hand is ours [starts penalty] "We hold the balance of strength and no fit, so they may have nowhere to go."

  club_two, club_two (X): |
    4M   7+ M, good(M), 8-14 hcp                      : Game in a long suit [sign-off] "This suit needs no help from partner."
    3M   6+ M, 12+ hcp or (10+ hcp and 7+ M)          : Six-card major [game force] "We have the values for game, and a suit that needs little support."
    2M   (6+ M and 7-10 hcp) or (5 M and 8-11 hcp and 0-1 C) or (5 M and 8-10 hcp and 2 C), 0-3 OM or 0-8 hcp, longer_major(M, OM) : Long major, not forcing "Look for a major fit, but let partner pass with a minimum."
    3NT  14-17 hcp, balanced, no_major, stopper(H), stopper(S) : Game in notrump [sign-off] "We have the values for game, and no major to look for."
    2NT  11-12 hcp, no_major, semi_balanced           : Inviting game [invitational] "We have game if partner is better than minimum."
    2D   worth_an_ask                                 : Asking opener to describe [artificial, alert, asks club_ask] "Game is possible, so ask about partner's majors and strength."
    5C   0-10 hcp, 5+ C, short_suit, not we.vulnerable or 7+ hcp : Raise to shut them out [agrees C, sign-off] "With eleven trumps, bid for eleven tricks."
    3C   5-10 hcp, 3+ C, not shape(4333) or 8+ hcp    : Raise to shut them out [agrees C, sign-off] "With a fit and no game, keep the opponents out."
    2M   6+ M, 0-1 C, 4+ hcp                          : Long major, for want of a fit [fallback] "Our own suit will play better than partner's."
    P    otherwise                                    : No game "Partner's opening is limited, and the clubs are long enough to play in."

  club_two (P/X) 2M: |
    4M   4+ M, 16+ support(M)                         : Raise to game [agrees M] "A big fit and a good hand are enough for game."
    3M   4+ M or (3 M and 13+ support(M)) or (2 M and 15 hcp) : Raise [invitational, agrees M] "We have support, and game if partner is better than minimum."
    P    2+ M, 0-6 C or 3+ M                                   : No game "Partner's suit will do, and we have too little for game."
    2S   4 S                                          : Second suit "Short in hearts, offer the spades."
    3C   6+ C                                         : Long suit [sign-off] "Short in partner's suit, go back to our own."
    P    otherwise                                    : No better place "With a misfit, stop at once."

  club_ask, club_ask (X): |
    2H   4+ H                                         : Four hearts [starts club_answer] "Show a major first, whatever the strength."
    2S   4+ S                                         : Four spades [starts club_answer] "Show a major first, whatever the strength."
    3C   not top_of_two_clubs                    : Minimum, with six clubs [starts club_answer] "With no major and nothing to spare, go back to clubs."
    2NT  otherwise                                    : Maximum, with six clubs [game force] "A maximum is enough for game: leave partner room to show a major."

  club_ask (bid): |
    cheapest M  level = 2, 4+ M, not theirs(M)        : Four-card major [starts club_answer] "Answer the question while it costs nothing."
    X    contract.strain is x, 4+ x                   : Penalty double [starts penalty] "We have their trumps, and partner has a good hand."
    3C   6+ C, good(C)                                : Good clubs "Show the sixth club while it is cheap."
    P    otherwise                                    : Leaving it to partner "Partner has a good hand, and another turn."

  club_answer if contract.strain is T: |
    waive gap: the floor and the slam rules take the strong and shapely hands
    4M   fit(M) >= 8, 14+ support(M), no slam_interest(M) : Game in our major [agrees M, sign-off, open] "We have a fit, and the values for game."
    3M   T is M, 4+ M, 0-13 support(M)                : Inviting game [invitational, agrees M] "We have a fit, and game if partner is better than minimum."
    3M   T is not M, 5+ M, M >= OM, fit(OM) < 8, 13+ hcp or (11+ hcp and 6+ M and cheapest_level(M) = 3) : Five-card major [game force] "We have the values for game, and partner may hold three of these."
    2S   T is H, 5+ S, 0-3 H, 0-12 hcp                : Inviting game in a long major [invitational] "We have game if partner has some support and is better than minimum."
    3NT  13-18 hcp, fit(H) < 8, fit(S) < 8, all_guarded, 14+ hcp or major(T) or 2+ C, 0-16 hcp or 0-3 C : Game in notrump [sign-off, open] "We have the values for game, and no major fit."
    3C   0-12 hcp, 3+ C, 0-10 hcp or unbalanced       : Back to clubs [invitational, agrees C] "There is no major fit, but the clubs may yet make a game."
    2NT  0-12 hcp                                     : Inviting game [invitational] "We have game if partner is better than minimum."
    P    0-13 hcp, T is C                             : No game "Partner has a minimum."
    3D   14+ hcp, fit(H) < 8, fit(S) < 8, not all_guarded : Forcing to game [game force] "We have the values for game, but a suit is open for notrump."

  club_two (bid) if contract.level <= 3: |
    waive gap: the floor takes the strong hands that have no stopper
    4M   6+ M, unbid(M), 12-17 hcp, good(M)           : Game in a long suit [open] "We have the values for game, and a suit that needs little support."
    cheapest M  level = 2, 5+ M, unbid(M), 8-11 hcp   : Long major, not forcing "Look for a major fit, but let partner pass with a minimum."
    3M   5+ M, unbid(M), 12+ hcp                      : Five-card major [game force] "We have the values for game, and partner may hold three of these."
    X    new_major, hcp >= 5 + 2 * contract.level, contract.strain is not NT : Negative double [starts takeout] "Partner may hold a four-card major as well."
    3NT  13-18 hcp, their_suits_stopped               : Game in notrump [open] "We have the values for game, and their suit stopped."
    2NT  11-12 hcp, their_suits_stopped               : Inviting game [invitational] "We have game if partner is better than minimum."
    5C   5+ C, 7-14 hcp, short_suit, not new_major    : Raise to game [agrees C, open] "With eleven trumps and a shortage, bid for eleven tricks."
    3C   3+ C, 6-12 hcp, 0-3 C or balanced or contract.level = 3 or we.vulnerable : Competitive raise [agrees C] "With a fit, do not let them play at the two level."
    4C   4+ C, 7-12 hcp, unbalanced                   : Competitive raise [agrees C] "With ten trumps, compete for ten tricks."
    P    0-12 hcp                                     : No suitable call "Partner's opening is limited, so there is no need to strain."

examples: |
  2C P      KJ73.AQ84.Q52.62   2D
  2C P      KQ8732.K84.52.62   2S
  2C P      K73.842.Q952.K62   3C
  2C P      K732.Q842.Q952.6   P
  2C P      KJ3.AQ4.KJ52.J62   3NT
  2C-2D     KQ73.8.K52.AQ762   2S
  2C-2D     K3.84.Q52.AQ9762   3C
  2C-2D-2S  AJ52.AK73.Q94.83   4S
  2C-2D-2S  AJ5.KJ73.Q943.83   2NT
  2C 2H     KJ73.84.AQ52.J62   X
  2C X      KJ73.AQ84.Q952.6   XX
  2C P      KJ7652.KJT862..6   2S
  2C P      A872.K53.QJ32.72   2D
  2C X      QT54.QJ875.T765.   2H
  2C-2S     K8.T.A73.KQJT852   3C
  2C-2D-2H  KQ873.A4.Q952.73   2S
  2C P      KT96542..A74.A63   3S
  2C P      KQ982.J74.A97.72   2S
