# They bid over the strong club. A pass shows 0-4, a double 5-7, and a new suit is still a positive. Their double changes nothing.
format: 2

auctions:
  club_opening (bid) if contract.level <= 3: |
    cheapest x  level <= 3, 8+ hcp, 5+ x, longest_new(x), major(x) or unbalanced or their_suit_open
                : Positive, with five cards [game force] "Eight points opposite sixteen still make a game, so show the suit."
    4M          6+ M, unbid(M), 6-11 hcp, cheapest_level(M) = 4 or (7+ M and good(M)) : Game in a long suit "There is no room to explore, and the suit is long enough."
    jump M      level <= 3, 6+ M, unbid(M), 4-7 hcp      : Weak, with six cards "This hand is worth a game only in its own suit, so say so at once."
    cheapest NT level <= 2, 8-13 hcp, semi_balanced, their_suits_stopped, not new_major or level = 1
                : Positive, with their suit stopped [game force] "We have the values for game, and a stopper."
    3NT         8-13 hcp, cheapest_level(NT) = 3, their_suits_stopped : Game in notrump "We have the values for game, and a stopper."
    cheapest y  their_cue(y), level <= 3, contract.level <= 2, 8+ hcp : Positive, with no suit to bid [artificial, alert, game force, starts club_cue] "We have the values for game, but no long suit: ask partner to describe."
    X           contract.level <= 2, 5-7 hcp             : Some values, 5-7 [alert, starts takeout, starts club_values, starts high_values] "Tell partner that we are not broke, though too weak to force to game."
    X           contract.level = 3, 6+ hcp               : Values, with no suit to bid [alert, starts takeout, starts high_values] "Tell partner that the hand is ours, and let him bid or defend."
    X           8+ hcp                                   : Values, for want of a cue bid [starts takeout, fallback] "Tell partner that the hand is ours."
    P           otherwise                                : Too weak to act "Partner has another turn, so a very weak hand can pass."

  club_opening (bid) if contract.level >= 4: |
    4M   unbid(M), (6+ M and 6+ hcp) or (5 M and 8+ hcp and short_suit) : Game in a long suit "There is no room to explore, and the suit is long enough."
    5m   6+ m, unbid(m), 9+ hcp, short_suit              : Game in a long suit "There is no room to explore, and the suit is long enough."
    X    6+ hcp                                          : Values, with no suit to bid [starts penalty, starts high_values] "The hand is ours: partner defends unless he has a shapely hand."
    P    otherwise                                       : Too weak to act "Partner has another turn, so a very weak hand can pass."

  # Opposite 5-7, game needs 19 points.
  club_values (any) if contract.level <= 3: |
    waive gap: the floor takes the hands with no suit and no stopper
    P           rho.passed, contract.strain is y, stacked(y), contract.level = 2 or 5+ y, 0-5 longest or 5+ y, not new_major or 5+ y
                : Converting to penalties "We have their trumps, and most of the high cards."
    4M          6+ M, unbid(M), good(M), 20+ points, no slam_interest(M) : Game in a long suit [sign-off, open] "Partner's few points are all that this hand needs."
    3NT         19-24 hcp, 20+ points, their_suits_stopped, not new_major, no short_suit or 6+ longest : Game in notrump [open] "We have the values for game, and no major to look for."
    jump M      level <= 3, 5+ M, longest_new(M), 20+ points : Five-card major, forcing to game [game force] "We have the values for game, so jump to show the suit."
    cheapest y  their_cue(y), level <= 3, 19+ hcp, 20+ points or short_suit : Cue bid [artificial, alert, game force, starts club_cue] "We have the values for game: ask partner for a major or a stopper."
    cheapest M  level <= 3, 5+ M, longest_new(M), level = 1 or not rho.just_bid or unbalanced : Five-card major [starts major_opposite_values(M)] "Now show the real suit."
    1NT         0-19 hcp, semi_balanced, their_suits_stopped : Their suit stopped [starts notrump] "Show the shape and the stopper, and let partner take charge."
    cheapest m  level <= 3, 6+ m or (5 m and not new_major and not rho.just_bid), longest_new(m) : Long minor "Now show the real suit."
    cheapest M  level <= 2, 4 M, unbid(M), not rho.just_bid : Four-card major [starts major_opposite_values(M)] "Look for a fit by bidding your cheapest four-card major."
    2NT         not rho.just_bid, their_suits_stopped    : Their suit stopped "With no suit to bid, show the stopper."

  major_opposite_values(M) (any): |
    waive gap: with no fit, the floor counts the two hands
    4M          fit(M) >= 8, 8+ support(M)                      : Raise to game [agrees M, open] "A fit and a maximum double are enough for game."
    3M          3+ M, 7+ hcp or 7+ support(M)                   : Inviting game [invitational, agrees M, open] "We have support, and game if partner is better than minimum."

  club_cue, club_cue (X): |
    waive gap: with no major and no stopper, the floor looks for the best game
    cheapest M  4+ M, unbid(M), M >= OM or not unbid(OM) : Natural [open] "Look for a major fit first."
    cheapest NT their_suits_stopped, level <= 3          : Their suit stopped [open] "With no major to show, tell partner of the stopper."

examples: |
  1C 1S       84.KQ732.A95.762   2H
  1C 1S       84.KJ73.Q952.762   X
  1C 1S       84.J873.Q952.762   P
  1C 1S       KJ4.Q73.K952.762   1NT
  1C 1S       84.KQ73.A952.J62   2S
  1C X        84.J873.Q952.762   1D
  1C 4H       K84.73.A952.J762   X
  1C 1H X P   AQ84.3.AKQT9.AJ6   2H
  1C 1H X P   AQ84.K73.KQ9.QJ6   1NT
  1C 1S 2S P  A3.AJ84.KQ3.K984   3H
  1C 1S X P 2H P  T753.KJ6.QJT4.T9  3H
  1C 3S X P   9.AQ72.KQJ74.AQ3   4H
  1C 2S X 4S  4.AK9876.KQJ95.A   5H
