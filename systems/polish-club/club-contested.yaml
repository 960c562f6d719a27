# They overcall 1♣. Responder competes as if facing a weak notrump, so a new suit at the two level does not force.
format: 2

terms: |
  weak_club_hand "the weak notrump" = 0-14 hcp

auctions:
  club_opening (1NT): |
    X    9+ hcp                                          : Penalty double [starts penalty] "We hold the balance of strength."
    2x   5-8 hcp, longest_new(x), 6+ x or (5 x and major(x) and unbalanced) : Long suit, to play "Partner usually has a doubleton at least, so compete in the long suit."
    P    otherwise                                       : No suitable call "Partner will bid again with a strong hand."

  club_opening (bid) if contract.level <= 3, contract.strain is not NT: |
    4M          6+ M, unbid(M), 13+ points, 0-15 hcp, contract.level >= 2 : Game in a long suit [open] "Partner usually has a doubleton at least, and we have the values for game."
    X           contract.strain is D, contract.level = 1, 4 H, 4 S, 7+ hcp : Negative double [starts takeout, starts club_double] "Show both majors in one call."
    1M          7+ hcp, unbid(M), 5+ M or (4 M and contract.strain is D), longer_major(M, OM) or not unbid(OM) : Free bid [forcing, starts club_free_bid(M)] "Look for a major fit first."
    3x          12+ hcp, 5+ x, longest_new(x), major(x) or 13+ hcp and (6+ x or not new_major) and (their_suit_open or short_suit)
                : Long suit, forcing to game [game force] "The two level would not force, so a hand worth a game bids at the three level."
    2x          7-11 hcp or (12 hcp and minor(x) and their_suit_open), 5+ x, longest_new(x), major(x) or (not new_major and (6+ x or unbalanced))
                : Long suit, not forcing [alert, starts club_free_suit(x)] "Partner usually has a weak notrump, so compete in the long suit while we can."
    3M          cheapest_level(M) = 3, 9-11 hcp, 6+ M, unbid(M) : Long major, a little light [fallback] "The suit is too good to lose."
    X           new_major, hcp >= 5 + 2 * contract.level - (contract.level = 2) : Negative double [starts takeout, starts club_double] "Show the values and the major, and let partner choose."
    3NT         13-17 hcp, their_suits_stopped           : Game in notrump [open] "We have the values for game, and their suit stopped."
    2NT         11-12 hcp, their_suits_stopped           : Inviting game [invitational] "We have game if partner is better than minimum."
    1NT         8-10 hcp, their_suits_stopped            : Their suit stopped "Show the values and the stopper."
    3m          9-12 hcp, 6+ m, unbid(m), cheapest_level(m) = 3, good(m) or 7+ m : Long minor, a little light [fallback] "The suit is too good to lose."
    X           11+ hcp                                  : Too good to pass [starts takeout, starts club_double, fallback] "We hold the balance of strength, and have no other call."
    P           otherwise                                : No suitable call "Partner will bid again with a strong hand."

  club_opening (bid) if contract.level >= 4: |
    4M   6+ M, unbid(M), 9+ hcp                          : Game in a long suit "There is no room to explore, and the suit is long enough."
    X    10+ hcp                                         : Values, with no suit to bid [starts penalty, starts high_values] "We hold the balance of strength, so they may not play undoubled."
    P    otherwise                                       : No suitable call "Partner will bid again with a strong hand."

  # A simple bid is the weak notrump, so the stronger kinds must jump, cue-bid or name a suit that it cannot hold.
  club_double (any) if contract.level <= 3: |
    waive gap: the floor counts the two hands
    4M          4+ M, unbid(M), partner.min(M) >= 4, 18+ support(M), no slam_interest(M) : Game in our major [agrees M, open] "We have a fit, and the values for game."
    cheapest y  their_cue(y), level <= 3, 18+ hcp        : The strong club [artificial, alert, game force, starts cue_to_doubler] "We have the values for game, and must not be taken for the weak notrump."
    jump M      level = 3, 4+ M, unbid(M), 15-17 hcp     : Invitational jump [invitational] "We have more than the weak notrump, and game unless partner is minimum."
    cheapest M  weak_club_hand, 4+ M, unbid(M), level <= 2 or (level = 3 and not rho.just_bid) : Fit for partner's major "Partner has asked for the major."
    cheapest C  15-17 hcp, 5+ C, level <= 3, unbid(C)    : Clubs, 15-17 "Now show the real suit."
    P           weak_club_hand, rho.just_bid             : The weak notrump "Their bid frees us from answering, and we have nothing to spare."
    cheapest NT weak_club_hand, level <= 2, their_suits_stopped or level = 1 : The weak notrump "With no major to show, limit the hand."
    cheapest C  weak_club_hand, level = 3, 4+ C          : Clubs, for want of a stopper [fallback] "Partner has asked for a suit, and this is the longest."

  club_free_suit(x) (any): |
    waive gap: the floor counts the two hands when opener is strong
    cheapest x  weak_club_hand, level = 3, 4+ x, major(x) or rho.just_bid : Raise [agrees x, open] "With nine trumps, compete for nine tricks."
    P           weak_club_hand                           : The weak notrump "Partner is limited, so a weak notrump has said enough."

  club_free_bid(M) (any), club_major(M) (bid): |
    waive gap: the floor counts the two hands when opener is strong
    4M          fit(M) >= 8, 18+ support(M), no slam_interest(M) : Game in our major [agrees M, open] "We have a fit, and the values for game."
    3M          fit(M) >= 8, 15-17 hcp                   : Jump raise [invitational, agrees M] "We have a fit, and game unless partner is minimum."
    2M          fit(M) >= 8, weak_club_hand              : Simple raise [agrees M] "Show the fit, and that this was the weak notrump."
    cheapest x  18+ hcp, level <= 3, 5+ x, longest_new(x), x is not C : Strong, with five cards [game force] "A new suit can only be the strong club."
    cheapest y  their_cue(y), level <= 3, 18+ hcp, their_suit_open or 3+ M : The strong club [artificial, alert, game force, starts club_cue(M)] "We have the values for game, and must not be taken for the weak notrump."
    3NT         18-21 hcp, their_suits_stopped, fit(M) < 8, no short_suit or 0-5 longest : Game in notrump [open] "We have the values for game, and their suit stopped."
    cheapest C  15-17 hcp, 5+ C, level <= 3, unbid(C)    : Clubs, 15-17 "Now show the real suit."
    P           weak_club_hand                           : The weak notrump "Their call frees us from answering, and we have nothing to spare."
    1S          weak_club_hand, 4 S, unbid(S)            : Four spades "Partner may hold four spades as well."
    1NT         weak_club_hand                           : The weak notrump "Show the shape, and limit the hand."

  club_cue(M), club_cue(M) (X): |
    waive gap: with no extra length and no stopper, the floor looks for the best game
    cheapest M   unshown(M), level <= 4                  : Extra length [open] "Partner may have support for one more card."
    cheapest NT  their_suits_stopped, level <= 3         : Their suit stopped [open] "With no more to say about the major, tell partner of the stopper."

examples: |
  1C 1S       84.KJ73.Q95.K852   X
  1C 1S       84.KQJ73.Q95.852   2H
  1C 1S       84.KQJ73.AQ5.K52   3H
  1C 1H       KJ732.84.Q95.K85   1S
  1C 1S       KJ4.Q73.Q952.J85   1NT
  1C 1NT      KJ4.Q73.A952.J85   X
  1C 1S X P   K73.AQ84.J52.K62   2H
  1C 1S X P   K3.AQ84.AKJ2.K62   2S
  1C 1S 2H P  K73.A84.QJ2.K762   P
  1C P 1S 2H  A3.84.AKQJ52.AK2   3D
