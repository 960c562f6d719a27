# After opener's 1NT rebid, 2♣ makes him bid 2♦, to play there or to invite, and 2♦ forces to game.
# 2NT is still natural, 3♣ is to play, and other jumps to three are forcing.
format: 2
when: two_way_checkback

options:
  two_way_checkback:
    default: off
    about: After opener's 1NT rebid, 2♣ starts an invitation and 2♦ forces to game. It takes the place of new minor forcing.

claims: |
  1x-1y-1NT-2m

terms: |
  checkback_invitation "the values to invite, with a suit to show" =
      (23-24 hcp together and some(5+ s and major(s) or 6+ s or fit(s) >= 8 and (major(s) or unbalanced) for s))
      or (22-23 points together and (6+ H or 6+ S))
  checkback_signs_off(suit) "a weak hand that belongs in {suit}" =
      0-22 hcp together and no_long_major and (6+ suit or (5 suit and partner.bid(suit) and unbalanced))

auctions:
  1x-1y-1NT if two_way_checkback: |
    3y  6+ y, good(y), 28+ hcp together                 : Long suit, with slam interest [game force, agrees y, starts slam_try]
        "Invitations go through 2♣, so a jump sets trumps and looks for slam."
    3x  x is not C, fit(x) >= 8, 4+ x, 28+ hcp together : Support, with slam interest [game force, agrees x, starts slam_try]
        "Invitations go through 2♣, so a jump sets trumps and looks for slam."
    4x  major(x), fit(x) >= 8, support(x) + partner.min(hcp) in 25-29 : Game in opener's major [agrees x, open]
        "The fit and the values are known, so there is nothing to ask."
    4y  major(y), 6+ y, 24+ points together, 0-27 hcp together : Game in a long suit [open]
        "Opener has at least two trumps, so there is nothing to ask."
    3z  z is not C, above(y, z), 5+ y, 5+ z, 25+ hcp together : Two long suits [game force]
        "With five-five and the values for game, show the second suit at once."
    2z  above(z, y), 4+ z, y > z, 25+ hcp together      : Responder's reverse [game force]
        "With the values for game, show the shape naturally."
    2D  25+ hcp together, (major(y) and 5+ y) or not semi_balanced or fit(x) >= 8 and major(x)
        : Checkback, forcing to game [artificial, alert, game force, asks checkback_force(y)]
        "We have the values for game, so ask which game is best."
    2C  checkback_invitation or checkback_signs_off(D)  : Checkback relay [artificial, alert, asks checkback_relay(y)]
        "Opener must bid 2♦, which we can pass or follow with an invitation."
    3C  checkback_signs_off(C), 6+ C                    : Long clubs, to play [alert, sign-off, starts weak_takeout]
        "2♣ would be a relay, so a weak hand with clubs has to jump."

  checkback_relay(y), checkback_relay(y) (X): |
    2D  otherwise : Completing the relay [artificial, alert, starts checkback_relayed(y)]
        "Partner may want to play in 2♦, so opener has no choice."

  checkback_relay(y) (bid): |
    cheapest y  level = 2, major(y), 3+ y : Three-card support
                "Partner often has five, so show the support while it is cheap."
    P           otherwise                 : Leaving it to partner
                "Partner may be weak with diamonds, and has another turn."

  checkback_relayed(y), checkback_relayed(y) (X): |
    P    checkback_signs_off(D)      : Diamonds, to play
         "The relay has brought us to our best part-score."
    2H   partner.bid(H), fit(H) >= 8 : Inviting, in opener's major [invitational, agrees H]
         "Going through 2♣ invites game without passing the two level."
    3y   6+ y                        : Inviting, with six cards [invitational]
         "Opener has at least two trumps, and goes on with a maximum."
    3H   y is S, 5+ S, 5+ H          : Inviting, with five-five [invitational]
         "Three cards in either major will make a fit, so jump to show the fifth heart."
    2H   y is S, 5 S, 4 H            : Inviting, with both majors [invitational, starts checkback_majors]
         "Show the second major, and let opener choose the suit and the level."
    2y   major(y), 5 y               : Inviting, with five cards [invitational, starts checkback_five(y)]
         "Going through 2♣ invites game without passing the two level."
    3m   6+ m or fit(m) >= 8         : Inviting, with a long minor [invitational]
         "Opener can pass with a minimum, or try 3NT."
    2NT  otherwise                   : Inviting game [invitational]
         "Opener goes on with a maximum."

  checkback_five(M), checkback_five(M) (X): |
    4M   3+ M, maximum_for(M)      : Accepting, in the fit [agrees M, sign-off]
         "We have eight trumps and a maximum."
    3NT  0-2 M, hcp >= me.max(hcp) : Accepting, without a fit [sign-off]
         "We have a maximum, but only seven trumps."
    P    otherwise                 : Declining the invitation
         "With a minimum, two of the major is high enough."

  checkback_majors, checkback_majors (X): |
    4M   fit(M) >= 8, maximum_for(M) : Accepting, in the fit [agrees M, sign-off]
         "We have eight trumps and a maximum."
    P    4+ H                        : Declining, in hearts
         "We have a heart fit, but not enough for game."
    3NT  0-2 S, hcp >= me.max(hcp)   : Accepting, without a fit [sign-off]
         "We have a maximum, but no fit."
    2S   otherwise                   : Declining, in spades [sign-off]
         "With a minimum, go back to partner's longer suit."

  checkback_force(y), checkback_force(y) (X): |
    3y   major(y), 3+ y, hcp >= me.max(hcp) : Three-card support, and a maximum [starts checkback_answer(y)]
         "Jump with a maximum, in case partner is thinking of slam."
    2y   major(y), 3+ y                     : Three-card support [starts checkback_answer(y)]
         "Partner may have five, so support comes first."
    2M   4+ M, not we.bid(M)                : The other major [starts checkback_answer(y)]
         "Without support, show four cards in the other major."
    3m   5+ m                               : Five-card minor [starts checkback_answer(y)]
         "With nothing to show in the majors, show a long minor."
    2NT  otherwise                          : Nothing new to show [starts checkback_answer(y)]
         "Keep the bidding low, and let partner describe his hand."

  checkback_answer(y), checkback_answer(y) (X): |
    waive gap: the floor bids on naturally with a strong or shapely hand
    4M   fit(M) >= 8, 0-27 hcp together, no void_suit : Game in the fit [agrees M, sign-off, open]
         "The fit is found, and slam is out of reach."
    3NT  fit(H) <= 7, fit(S) <= 7, 0-27 hcp together, no void_suit, no two_long_suits : Game in notrump [sign-off, open]
         "There is no major fit, and slam is out of reach."

  checkback_force(y) (bid): |
    cheapest y  level <= 3, major(y), 3+ y               : Three-card support
                "Partner may have five, so support comes first."
    X           4+ their_trumps, not contract.artificial : Penalty double [starts penalty]
                "We have the values for game, and four of their trumps."
    P           otherwise                                : Nothing to show [forcing]
                "We are forced to game, so partner will act again."

examples: |
  1D-1S-1NT              AJ852.K73.K4.762   2C
  1D-1S-1NT              Q852.7.KJ8762.43   2C
  1D-1S-1NT              Q852.7.43.KJ8762   3C
  1D-1S-1NT              AJ852.K73.K4.K62   2D
  1D-1S-1NT              AJ85.K73.K42.762   2NT
  1D P 1S P 1NT P 2C X   K73.A84.KQ52.762   2D
  1D P 1S P 1NT P 2C 2H  K73.A84.KQ52.762   2S
  1D-1S-1NT-2C-2D        Q852.7.KJ8762.43   P
  1D-1S-1NT-2C-2D        AJ852.K73.K4.762   2S
  1D-1S-1NT-2C-2D-2S     K73.A84.KQ52.762   P
  1D-1S-1NT-2C-2D-2S     K73.A84.KQ52.Q62   4S
  1D-1S-1NT-2D           K7.A842.KQ52.762   2H
  1D-1S-1NT-2D-2S        AJ852.K73.K4.K62   4S
