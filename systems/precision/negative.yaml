# After the negative, 1♣-1♦. Opener bids naturally, and only a jump in a suit forces.
format: 2

auctions:
  negative, negative (X): |
    1NT  16-18 hcp, balanced, no_long_major               : Balanced, 16-18 [starts notrump] "Show the shape and a narrow range, and let partner take charge."
    2NT  19-21 hcp, balanced, no_long_major or 20+ hcp    : Balanced, 19-21 [starts notrump] "Show the shape and a narrow range, and let partner take charge."
    3NT  24-27 hcp, balanced                              : Balanced, 24-27 [starts notrump] "This hand is worth a game on its own."
    jump x  22+ hcp or (19+ hcp and 0-3 losers), 5+ x, best(x, rank(x) for x) : Game in our own hand [game force] "Partner could pass a simple bid, so jump."
    2NT  22+ hcp, shape(4441), 0-23 hcp                   : Three-suited, 22-23 [starts notrump, fallback] "With no long suit, treat the hand as balanced."
    3NT  24+ hcp                                          : Game in notrump, for want of a long suit [starts notrump, fallback] "This hand is worth a game on its own."
    1M   5+ M, M > OM or (M is S and S = H)               : Five-card major [starts club_rebid(M)] "Now show the real suit."
    1M   4 M, 0-5 longest                                 : Four-card major [starts club_rebid(M), fallback] "Stay low, and show the major before it is lost."
    2m   5+ m, m > om or (m is D and D = C)               : Long minor [starts club_rebid(m)] "Now show the real suit."

  # Opener may have 21, so responder bids again with 5 points, or with a fit and fewer.
  club_rebid(M), club_rebid(M) (X): |
    4M   4+ M, 9+ support(M)                              : Raise to game [agrees M] "A fit and a top negative are enough for game."
    3M   3+ M, 8+ support(M) or (4+ M and 7+ support(M))  : Jump raise [invitational, agrees M] "We have a fit, and the most that a negative can hold."
    2M   3+ M, 4+ support(M)                              : Simple raise [agrees M] "Partner may have twenty-one points, so raise with a fit and a little."
    1S   4+ S, 4+ hcp or (6+ S and 0-1 H)                 : New suit [forcing] "Look for the spade fit while it costs no room."
    2x   above(M, x), 5+ hcp or (3+ hcp and 6+ x and 0-1 M), 6+ x or (5 x and major(x)), none_longer(x) : New suit "With a top negative and no fit, show the long suit."
    1NT  5+ hcp                                           : Top negative, without a fit "Partner may have twenty-one points, so keep the bidding open."
    P    otherwise                                        : Too weak for game "Partner did not jump, so this hand cannot make a game."

  # The raise may be on three cards.
  club_rebid(M)-2M: |
    waive gap: with five trumps, the floor counts the two hands
    P    4 M, 0-18 hcp                                    : No game "We may have only seven trumps, and little to spare."
    3m   4 M, 5+ m                                        : Four trumps and a longer minor [invitational] "Game is possible, but partner needs a fourth trump to play in the major."
    2NT  4 M                                              : Inviting game, with four trumps [invitational] "Game is possible, but partner needs a fourth trump to play in the major."

  club_rebid(m), club_rebid(m) (X): |
    2M   4+ hcp, 5+ M, M >= OM                            : Five-card major [forcing] "With a top negative, look for a major fit."
    2D   m is C, 5+ hcp, 5+ D                             : New suit [forcing] "With a top negative, show the long suit."
    3m   5+ hcp, 3+ m, unbalanced or 4+ m or 5 hcp        : Raise [agrees m] "Partner may have twenty-one points, so raise with a fit and a little."
    2NT  6+ hcp                                           : Top negative, without a fit "Partner may have twenty-one points, so keep the bidding open."
    P    otherwise                                        : Too weak for game "Partner did not jump, so this hand is unlikely to make a game."

examples: |
  1C-1D     KQ73.A84.AJ5.K62   1NT
  1C-1D     KQ73.AK4.AJ5.K62   2NT
  1C-1D     AQJ73.A84.AJ52.2   1S
  1C-1D     AKQJ73.AK4.AJ5.2   2S
  1C-1D     A3.K4.AQJ852.K62   2D
  1C-1D-1S  K84.Q73.9752.862   2S
  1C-1D-1S  K842.7.K9752.862   4S
  1C-1D-1S  84.Q73.9752.8632   P
  1C-1D-1NT  84.KJ732.975.862  2D
  1C-1D     K4.AKQ7.KQ643.92   1H
  1C-1D-1S-2S  AQ85.A.973.AKJT9  P
  1C-1D-1S-2S  AK98.KQ4.2.AKT93  3C
