# After 1♣-1♦. The weak notrump bids its better major, even on three cards, since 1NT would show 18-20.
format: 2

auctions:
  negative (X): |
    P    0-14 hcp, no_major                              : The weak notrump, with no major "The double gives partner another turn, so there is no need to bid a three-card suit."

  negative, negative (X): |
    2D   24+ hcp or (22+ hcp and unbalanced) or (20+ hcp and (0-3 losers or 24+ points)) : Game force [artificial, alert, game force, starts club_force] "This hand is worth a game on its own, and needs a bid that partner cannot pass."
    1NT  18-20 hcp, balanced                             : Balanced, 18-20 [starts notrump] "Show the shape and a narrow range, and let partner take charge."
    2NT  21-23 hcp, balanced                             : Balanced, 21-23 [starts notrump] "Show the shape and a narrow range, and let partner take charge."
    2M   18+ hcp, 5+ M, longer_major(M, OM), 20+ points  : Strong, with five cards [invitational, starts strong_major(M)] "We need very little for game, so jump to tell partner."
    2C   15+ hcp, 5+ C, C >= D, no_long_major, no_major or 6+ C : Clubs, 15 or more [starts club_suit] "Now show the real suit."
    3D   18+ hcp, 6+ D, no_major                         : Strong, with long diamonds [invitational] "We need very little for game, so jump to tell partner."
    1NT  18-20 hcp, no_major or shape(5422) and no_long_major : Nearly balanced, 18-20 [starts notrump, fallback] "Two diamonds would force to game, so notrump is the least lie."
    2NT  21 hcp, no_long_major                           : Nearly balanced, 21 [starts notrump, fallback] "Two diamonds would force to game, so notrump is the least lie."
    1M   3+ M, longer_major(M, OM)                       : Better major [alert, starts better_major_bid(M)] "Stay low: partner may have nothing, and will pass or move with a suit of his own."

  negative (X) P (P): |
    P    5+ D or (4 D and 0-4 longest)                   : Content with diamonds "We have diamonds after all."
    1M   4+ M, longer_major(M, OM)                       : Running to a major [sign-off] "Partner has three cards in at least one major."
    2C   5+ C                                            : Running to clubs [sign-off] "Partner has at least four clubs."
    1NT  otherwise                                       : Running to notrump [sign-off] "We have no suit to play in."

  better_major_bid(M), better_major_bid(M) (X): |
    2M   5+ M, 4-6 hcp                                   : Raise [agrees M] "Partner may have only three, so a raise needs five."
    1S   4+ S, 0-3 H, 3+ hcp or 5+ S                     : Weak, with spades "Partner may have only three hearts, so look for a better fit."
    3m   9-12 hcp, 5+ m, m >= om, unbalanced             : Long minor, 9-12 [invitational] "This time the negative hid a fair hand."
    2x   6+ x or (5 x and 0-2 M and unbalanced), none_longer(x), x is not M, minor(x) or M is S : Long suit, to play "Our own suit will play better than partner's."
    1NT  7-8 hcp or (5-6 hcp and 0-3 M) or (0-2 M and 3+ hcp) : No fit "Partner may be strong, or have only three of the suit, so keep the bidding open."
    P    otherwise                                       : Too weak for game "Partner did not jump, so this hand cannot make a game."

  better_major_bid(M)-1S, better_major_bid(M)-1NT, better_major_bid(M)-2x: |
    waive gap: the floor counts the two hands when opener is strong
    P    0-14 hcp                                        : The weak notrump "A weak notrump opposite a negative has said enough."

  strong_major(M), strong_major(M) (X): |
    waive gap: the floor takes the fair hands with minors
    4M   3+ M, 5+ support(M), 0-8 hcp                    : Raise to game [agrees M, open] "A fit and one trick are all that partner needs."
    3M   3+ M, 3-4 support(M)                            : Raise [agrees M] "With a fit and half a trick, give partner another turn."
    cheapest x  4-8 hcp, 0-2 M, 5+ x, none_longer(x), major(x) or 6+ x : New suit [forcing] "We have a trick for partner, and a suit of our own."
    2NT  4-8 hcp, 0-2 M                                  : A trick, but no fit [forcing] "We have enough to keep the bidding open."
    P    0-4 hcp                                         : No trick for partner "Partner did not force, and we have nothing to help."

  club_suit, club_suit (X): |
    waive gap: the floor takes the fair hands with minors
    2M   4-6 hcp, 5+ M, longer_major(M, OM), 6+ M or 0-2 C or 5+ hcp : Five-card major "Partner may have twenty-one points, so look for a major fit."
    3C   5-8 hcp, 4+ C or (3 C and unbalanced)           : Raise [agrees C] "Partner may have twenty-one points, so raise with a fit and a little."
    2D   5-8 hcp, 5+ D                                   : New suit "With a top negative and no fit, show the long suit."
    2NT  7-8 hcp                                         : Top negative, without a fit "Partner may have twenty-one points, so keep the bidding open."
    P    0-6 hcp                                         : Too weak for game "Partner did not force, so this hand is unlikely to make a game."

  club_force, club_force (X): |
    2M   5+ M, longer_major(M, OM)                       : Five-card major "Game is certain, so show a long suit however weak."
    3m   6+ m, 4+ hcp                                    : Six-card minor "A minor takes room, so it needs six cards and a trick."
    2NT  otherwise                                       : No long suit "With nothing to show, let partner describe the hand."

  club_force-2NT: |
    waive gap: the floor and the slam rules take the rest
    3x   5+ x, best(x, rank(x) for x), major(x) or unbalanced : Natural "Now show the real suit."

examples: |
  1C-1D     KQ73.A84.J52.K62   1S
  1C-1D     KQ7.A84.J52.K762   1H
  1C-1D     KQ73.AK4.AJ5.Q62   1NT
  1C-1D     K3.A4.K52.AQJ762   2C
  1C-1D     AKJ732.AQ4.KJ5.2   2S
  1C-1D     AKQJ73.AK4.AKJ.2   2D
  1C-1D-1H  Q732.86.J952.Q62   1S
  1C-1D-1H  Q73.8642.J95.762   P
  1C-1D-2S  Q84.73.K9752.862   4S
  1C-1D-1H-1S  KQ7.A84.J52.K762  P
  1C-1D     A.Q984.K84.AKJ72   1H
