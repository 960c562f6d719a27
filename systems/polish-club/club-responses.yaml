# Responding to 1♣. Responder bids as if facing a weak notrump, and the stronger hands speak up next time.
format: 2

auctions:
  club_opening (X): |
    P    0-6 hcp, 3+ C                                   : Too weak to act "The double gives partner another turn, so a weak hand can pass."

  club_opening, club_opening (X): |
    2m   not me.passed_hand, 13+ hcp, 5+ m, m > H, m > S, m > om or (m is D and D = C), unbalanced or 17+ hcp
         : Long minor, forcing to game [game force, starts minor_force(m)] "With the values for game, bid the longest suit first."
    1M   7+ hcp, 4+ M, longer_major(M, OM)               : Four-card major [forcing, starts club_major(M)] "Look for a major fit first."
    3m   9-12 hcp, 6+ m, good(m)                         : Good long minor [invitational] "A fitting honour in partner's hand may bring in 3NT."
    1NT  9-11 hcp, semi_balanced                         : Balanced, 9-11 [starts club_notrump] "With no major, show the shape and a narrow range."
    2NT  12+ hcp, balanced                               : Balanced game force [game force] "We have the values for game, and partner may be far stronger, so keep it low."
    1D   0-12 hcp                                        : Negative, or minors [artificial, alert, forcing, starts negative] "Partner may be very strong, so a hand with no other bid must still answer."

  club_notrump, club_notrump (X): |
    2M   18+ hcp, 5+ M, longer_major(M, OM)              : Strong, with five cards [game force] "Now show the strong hand and its suit."
    2D   18+ hcp, 5+ D, unbalanced, D >= C               : Strong, with five cards [game force] "Now show the strong hand and its suit."
    3NT  15-20 hcp, semi_balanced or 0-17 hcp and all_guarded : Game in notrump [sign-off, open] "We have the values for game, no major fit, and too little for slam."
    2C   15+ hcp, 5+ C, unbalanced                       : Clubs, 15 or more [game force] "We have the values for game, and a suit may play better than notrump."
    3NT  15-21 hcp                                       : Game in notrump [sign-off, open] "We have the values for game, no major fit, and too little for slam."
    2NT  14 hcp, not shape(4333)                         : Inviting game [invitational, starts notrump_invite] "We have game if partner is at the top of his range."
    P    0-14 hcp                                        : The weak notrump "A weak notrump opposite eleven points makes no game."

  minor_force(m), minor_force(m) (X): |
    2M   4+ M, longer_major(M, OM)                       : Natural "Game is certain, so look for a major fit at leisure."
    3m   4+ m and unbalanced or 3+ m and 18+ hcp         : Support [agrees m] "Game is certain, so show the fit low."
    cheapest om  5+ om, 15+ hcp, unbalanced              : Natural, with extra values "Now show the real suit."
    2NT  otherwise                                       : Balanced "With no suit to show, let partner finish describing the hand."

  club_opening-2NT: |
    waive gap: the slam rules take the strong balanced hands
    3x   15+ hcp, 5+ x, best(x, rank(x) for x), major(x) or unbalanced : Natural, with extra values "Now show the real suit."
    4NT  19-20 hcp, semi_balanced                        : Inviting 6NT [invitational, starts quantitative, open] "We have a slam if partner has a point or two to spare."
    3NT  0-17 hcp                                        : Game in notrump [open] "Partner has no major, and we have too little for slam."

  club_opening-3m: |
    waive gap: the floor and the slam rules take the strong hands
    3NT  13-17 hcp, semi_balanced, 15+ hcp or (1+ top_honours(m) and 3+ m) : Accepting the invitation [open] "With our help partner's suit should run."
    P    0-14 hcp                                        : Declining the invitation "With a weak notrump and no help for the suit, stop here."

examples: |
  1C P    Q73.8642.J95.762   1D
  1C P    KJ73.Q842.Q5.762   1H
  1C P    KJ732.Q8542.Q5.6   1S
  1C P    KJ3.Q84.K952.J62   1NT
  1C P    K3.A84.AQJ952.62   2D
  1C P    KJ3.AQ4.K952.J62   2NT
  1C P    73.K84.AQJ952.62   3D
  1C X    Q73.8642.J95.762   P
  1C-1NT  KQ73.A84.J52.K62   P
  1C-1NT  AKJ73.AK4.KQ52.2   2S
  1C-2D   KQ73.A84.J52.K62   2S
  1C-1NT  KQT4.J63.93.AKJ7   2NT
  1C-2NT  KQ42.KQ2.KQ8.KQ7   4NT
