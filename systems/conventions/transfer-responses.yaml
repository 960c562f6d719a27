# Over 1♣, 1♦ shows hearts, 1♥ spades and 1♠ diamonds. Opener completes a transfer to a major with three cards,
# and otherwise rebids as over the natural response. If they double or overcall 1♣, the responses are natural.
format: 2
when: transfer_responses

options:
  transfer_responses: {default: off, about: "Over 1♣, 1♦ shows hearts, 1♥ spades and 1♠ diamonds."}

claims: |
  1C-1x

terms: |
  jumps_over_club(suit) "a hand for a jump in {suit}" = (major(suit) and ((8+ suit and 0-6 hcp) or (7 suit and 0-4 hcp)))
      or (not weak_jump_shifts and 17+ hcp and 5+ suit and good(suit) and one_suited(suit, C))
  diamonds_before_major "game values and longer diamonds" = 12+ hcp and 5+ D and D > H and D > S
  transfers_over_club(suit) "the values to respond in {suit}" =
      (responding_values or rescues_minor(suit, C)) and not jumps_over_club(suit) and not diamonds_before_major

auctions:
  1C if transfer_responses: |
    waive taken-as-natural: the suit named has not been shown, so opener may reverse into it
    1D  4+ H, H > S or 4 S, transfers_over_club(H) : Transfer to hearts [alert, shows H, forcing, starts club_transfer(H)]
        "Bid the suit below the major, so that opener can show three trumps at the one level."
    1H  4+ S, S > H or 5+ S and S = H, transfers_over_club(S) : Transfer to spades [alert, shows S, forcing, starts club_transfer(S)]
        "Bid the suit below the major, so that opener can show three trumps at the one level."
    1S  responding_values, 4+ D, no_major or diamonds_before_major, not jumps_over_club(D),
        unbalanced or 5+ D or 11-12 hcp or 19+ hcp
        : Transfer to diamonds [alert, shows D, forcing, starts club_transfer_to_diamonds]
        "The red suits show the majors, so 1♠ is left for the diamonds."

  # Every other rebid is as over a natural response, and so is the bidding if they overcall.
  club_transfer(M), club_transfer(M) (X): |
    1M  3 M, 0-15 hcp or (balanced and 0-17 hcp) : Completing the transfer, with three cards [alert, starts club_transfer_completed(M)]
        "Show exactly three trumps now: with four, opener raises."

  club_transfer_completed(M), club_transfer_completed(M) (X): |
    2D   (5+ M and slam_interest(M)) or (4 M and 13+ hcp and (unbalanced or 17+ hcp))
         : Forcing to game [artificial, alert, game force, asks club_transfer_force(M), waive taken-as-natural: opener shows his own diamonds]
         "We have the values for game, and need to hear more before choosing it."
    4M   5+ M, 15+ playing_points(M)      : Game in the fit [agrees M, open]
         "Five trumps opposite three make a fit, and we have the values for game."
    3M   5+ M, 13-14 playing_points(M)    : Inviting game in the fit [agrees M, invitational]
         "We have a fit, and game needs a maximum opposite."
    2M   5+ M, 9-12 playing_points(M)     : Raising to shut them out [agrees M, sign-off]
         "With eight trumps, take the two level before they can."
    1S   M is H, 4 H, 4 S                 : Four spades as well [forcing, starts club_transfer_spades]
         "Opener may have four spades beside his three hearts."
    3NT  4 M, 13-16 hcp                   : Game in notrump [open]
         "We have the values for game, and only seven trumps."
    3C   4 M, 5+ C, 10-12 hcp, unbalanced : Inviting, with clubs [agrees C, invitational]
         "There is no major fit, so invite in partner's suit."
    2NT  4 M, 11-12 hcp                   : Inviting game [invitational]
         "There is no major fit, and game needs a maximum opposite."
    2C   4 M, 5+ C, unbalanced            : Back to clubs [sign-off]
         "Eight trumps in clubs are better than seven in the major."
    1NT  4 M, 8-10 hcp                    : No fit, and no game
         "With fair values and only seven trumps, play in notrump."
    P    otherwise                        : High enough
         "With a weak hand, the one level is the place to stop."

  club_transfer_spades, club_transfer_spades (X): |
    3S   4+ S, 16+ support(S)         : Jump raise [agrees S, invitational]
         "We have a spade fit and a maximum."
    2S   4+ S                         : Simple raise [agrees S]
         "We have a spade fit."
    2C   6+ C or (5 C and unbalanced) : Long clubs
         "With no fit for a major, rebid the long suit."
    1NT  otherwise                    : No fit
         "With no fit for a major, offer notrump."

  club_transfer_force(M), club_transfer_force(M) (X): |
    2S   M is H, 4 S : Four spades
         "Show the other major first."
    2H   M is S, 4 H : Four hearts
         "Show the other major first."
    2NT  balanced    : Balanced
         "Tell partner that there is no long suit or shortage."
    3D   4+ D        : Four diamonds
         "Show the second suit."
    3C   otherwise   : Long clubs
         "With no second suit, rebid the first."

  club_transfer_to_diamonds, club_transfer_to_diamonds (X): |
    2NT  balanced, 18+ hcp             : Strong balanced rebid [invitational]
         "Jump in notrump with a balanced hand that was too strong to open 1NT."
    1NT  balanced, 0-17 hcp            : Balanced rebid
         "Partner seldom has a major, so show the balanced hand."
    2M   4+ M, reversing_values, C > M : Reverse [forcing, starts reverse]
         "A major at the two level shows extra values and longer clubs."
    3D   4+ D, 16-18 hcp               : Jump raise [agrees D, invitational]
         "With a fit and extra values, invite game."
    2D   4+ D, 0-15 hcp                : Simple raise [agrees D]
         "Four cards opposite four make a fit."
    3NT  19+ hcp                       : Game values
         "Partner's response gives us enough for game."
    3C   6+ C, 16-18 hcp               : Jump rebid [invitational]
         "With a long suit and extra values, invite game."
    2C   5+ C                          : Minimum with a long suit
         "Too weak to reverse, so rebid the clubs."
    2NT  16+ hcp                       : Strong three-suiter [invitational, fallback]
         "With no long suit and no fit, notrump is the least lie."
    1NT  0-15 hcp                      : Minimum three-suiter [fallback]
         "With no long suit and no fit, notrump is the least lie."

examples: |
  1C P              KJ73.Q842.95.Q62   1D
  1C P              KJ732.Q8542.9.Q6   1H
  1C P              K73.84.AQ952.762   1S
  1C (X)            KJ732.Q84.95.Q62   1S
  1C-1D             K73.A84.Q52.KJ62   1H
  1C P 1H X         K73.A84.Q52.KJ62   1S
  1C-1D             K73.A842.Q5.KJ62   2H
  1C-1H             K7.A842.Q52.KJ62   1NT
  1C P 1H 2D        K732.A84.Q5.KJ62   2S
  1C-1S             K732.A84.Q5.KJ62   1NT
  1C-1H-1S          Q9852.K73.J4.973   P
  1C-1H-1S          AQ852.K73.KJ4.73   4S
  1C-1H-1S          AQ85.K73.KJ4.973   3NT
  1C-1D-1H          KJ73.Q842.95.Q62   1S
