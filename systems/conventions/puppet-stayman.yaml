# Puppet Stayman: 3♣ asks for a five-card major. Opener's 3♦ shows a four-card major, and responder then bids
# the major that he does not hold, so that opener declares. It is off once the opponents have bid.
format: 2
when: puppet_stayman or puppet_stayman_1nt

options:
  puppet_stayman: {default: off, about: "3♣ over our 2NT asks for a five-card or four-card major."}
  puppet_stayman_1nt: {default: off, about: "3♣ over our 1NT is Puppet Stayman, forcing to game."}

claims: |
  2NT-3C if puppet_stayman
  1NT-3C if puppet_stayman_1nt

terms: |
  puppet_shape "a major that may fit, not 4-3-3-3" =
      not shape(4333) and some(4 s or (3 s and partner.max(s) >= 5 and no_long_major and no six_card_suit) for s where major(s))

auctions:
  notrump, notrump (X) if puppet_stayman, partner.level = 2, not they.bids: |
    3D  jacoby_transfers, 5 H, 4 S, notrump_game : Transfer to hearts [artificial, alert, asks transfer(H), open]
        "With five hearts and four spades, transfer and then bid the spades."
    3C  puppet_shape, notrump_game               : Puppet Stayman [artificial, alert, game force, asks puppet_inquiry]
        "Opener may have five cards in a major, so look for a fit before settling for 3NT."

  notrump if puppet_stayman_1nt, partner.level = 1, not they.bids: |
    3C  puppet_shape, no_long_major, notrump_game, below_slam_zone, H + S <= 7 or not stayman
        : Puppet Stayman [artificial, alert, game force, asks puppet_inquiry]
        "With the values for game, one question finds a five-three or a four-four fit."

  puppet_inquiry, puppet_inquiry (X): |
    3M   5+ M       : Five-card major [starts puppet_five(M), starts stayman_major(M)]
         "Partner has asked for a five-card major, so show it."
    3D   4 H or 4 S : A four-card major [artificial, alert, asks puppet_four]
         "Say that there is a four-card major, and let partner show which one he holds."
    3NT  otherwise  : No four-card major [alert, starts puppet_none]
         "With no major of four cards, there is no fit to look for."

  puppet_inquiry (bid): |
    3M  5+ M, not theirs(M)                      : Five-card major [starts puppet_five(M), starts stayman_major(M)]
        "There is still room to show a five-card major."
    X   4+ their_trumps, not contract.artificial : Penalty double [starts penalty]
        "We have the values for game, and four of their trumps."
    P   otherwise                                : Nothing to show [forcing]
        "We are forced to game, so partner will act again."

  puppet_five(M), puppet_five(M) (X): |
    waive gap: the slam rules take the strong hands without a fit
    cheapest OM  3+ M, slam_interest(M) : Slam try in {M} [artificial, alert, forcing, agrees M, starts slam_try]
                 "The other major cannot be our suit, so it agrees partner's and suggests slam."
    4M           3+ M                   : Game in the fit [agrees M, sign-off, open]
                 "Three trumps opposite five make a fit."
    3NT          0-2 M, below_slam_zone : Game values, no fit [sign-off, open]
                 "With no fit for the major, play in notrump."

  puppet_four, puppet_four (X): |
    4C   4+ H, 4+ S, notrump_slam_zone : Both majors, with slam interest [artificial, alert, asks puppet_choice]
         "A fit is certain: let opener name it, and warn him that slam is near."
    4D   4+ H, 4+ S                    : Both majors [artificial, alert, asks puppet_choice]
         "A fit is certain, so let opener name it and declare."
    3H   4+ S                          : Four spades [alert, shows S, asks puppet_major(S)]
         "Bid the major that you do not hold, so that the strong hand declares."
    3S   4+ H                          : Four hearts [alert, shows H, asks puppet_major(H)]
         "Bid the major that you do not hold, so that the strong hand declares."
    3NT  below_slam_zone               : No four-card major [sign-off]
         "Only a five-card major would have made a fit."
    6NT  33+ hcp together              : Small slam on power [sign-off, starts slam_decision]
         "There is no fit, but we hold 33 points."
    4NT  otherwise                     : Inviting 6NT [invitational, starts quantitative]
         "There is no fit, and slam needs a maximum opposite."

  puppet_major(M), puppet_major(M) (X): |
    4M   4+ M      : The fit is found [agrees M]
         "Partner has shown four cards in {M}, and so have we."
    3NT  otherwise : The other major
         "Our majors do not match, so play in notrump."

  puppet_choice (any): |
    4M  4+ M, not theirs(M) : Naming the fit [agrees M]
        "Partner has both majors, so ours is a fit."
    X   contract.theirs     : Penalty double [starts penalty]
        "They have taken our game away, so they must pay."
    4S  otherwise           : The better game [agrees S]
        "They have bid our hearts, so play in partner's other major."

  puppet_none: |
    waive gap: the slam rules take the strong hands
    4M  6+ M, below_slam_zone : Game in a long major [agrees M, sign-off, open]
        "Opener has at least two trumps, so six make a fit."
    P   below_slam_zone       : Game is reached
        "There is no major fit, and no slam."

  transferred(M) if puppet_stayman, M is H, contract.level = 3, not they.bids: |
    3S  5 H, 4 S, notrump_game : Four spades as well [game force, starts puppet_five_four]
        "Show the second major, and let opener choose the game."

  puppet_five_four, puppet_five_four (X): |
    4S   4+ S      : The spade fit [agrees S]
         "Four spades opposite four make a fit."
    4H   3+ H      : The heart fit [agrees H]
         "Three hearts opposite five make a fit."
    3NT  otherwise : No fit
         "With no fit for either major, play in notrump."

examples: |
  2NT P                K84.97.J8642.Q43   3C   [puppet_stayman=on]
  2NT P                K84.973.J862.Q43   3NT  [puppet_stayman=on]
  2NT-3C               AQJ73.KQ4.AK5.Q2   3S   [puppet_stayman=on]
  2NT P 3C X           AQJ7.KQ43.AK5.Q2   3D   [puppet_stayman=on]
  2NT-3C               AQJ.KQ4.AK53.Q72   3NT  [puppet_stayman=on]
  2NT-3C-3S            K84.97.J8642.Q43   4S   [puppet_stayman=on]
  2NT-3C-3D            K842.97.J864.Q43   3H   [puppet_stayman=on]
  2NT-3C-3D            K842.Q973.J86.43   4D   [puppet_stayman=on]
  2NT-3C-3D-3H         AQJ7.KQ4.AK53.Q2   4S   [puppet_stayman=on]
  2NT-3C-3D-3H         AQJ.KQ43.AK53.Q2   3NT  [puppet_stayman=on]
  2NT-3D-3H            K842.Q9732.J8.43   3S   [puppet_stayman=on]
  2NT P 3C 3D          AQJ7.KQ43.AK5.Q2   P    [puppet_stayman=on]
  1NT P                K84.A7.KJ642.743   3C   [puppet_stayman_1nt=on]
  1NT-3C               AQJ73.KQ4.A85.72   3S   [puppet_stayman_1nt=on]
