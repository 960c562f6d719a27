# Over 1NT, 2♠ shows six clubs and 2NT six diamonds. Opener bids the step between with a fitting honour.
# A balanced invitation goes through Stayman, with or without a major. It is off once the opponents have acted.
format: 2
when: minor_transfers

options:
  minor_transfers: {default: off, about: "Over our 1NT, 2♠ transfers to clubs and 2NT to diamonds."}

claims: |
  1NT-2S, 1NT-2NT

terms: |
  only_invites_notrump "just enough to invite game" = notrump_invitation and not notrump_game
  minor_transfer_hand(suit) "six {suit}, in a hand that is weak, shapely or near slam" = 6+ suit and no_long_major and
      ((not notrump_game and (no_major or not notrump_invitation)) or (no_major and (short_suit or 30+ points together)))
  minor_should_run(suit) "{suit} that should run opposite an honour" = partner.said(minor_liked) and
      ((21+ hcp together and 2+ top_honours(suit)) or (22+ hcp together and A in suit) or 23+ hcp together)

auctions:
  notrump if minor_transfers, partner.level = 1, uncontested: |
    2S   minor_transfer_hand(C), C > D                : Transfer to clubs [alert, shows C, asks minor_transfer(C)]
         "Show the long minor first: we can then stop in it, or go on."
    2NT  minor_transfer_hand(D)                       : Transfer to diamonds [alert, shows D, asks minor_transfer(D)]
         "Show the long minor first: we can then stop in it, or go on."
    2C   stayman, only_invites_notrump, no_long_major : Stayman, on the way to 2NT [artificial, alert, asks stayman_ask, open]
         "2NT would be a transfer, so an invitation starts with Stayman."

  minor_transfer(m), minor_transfer(m) (X): |
    step 1  1+ top_honours(m), 3+ m or notrump_maximum : A fitting honour [artificial, alert, asks minor_transferred(m), starts minor_liked]
            "The step between tells partner that his suit may run."
    3m      otherwise                                  : Completing the transfer [starts minor_transferred(m)]
            "Without a good fit, just bid partner's suit."

  minor_transfer(m) (bid): |
    cheapest m  level = 3, 3+ m : Competing with a fit [agrees m]
                "Nine trumps are enough for the three level."
    X           4+ their_trumps, trump_tricks(x) >= 2, contract.strain is x, 0-2 m, not contract.artificial
                : Penalty double [starts penalty]
                "We have their trumps, and no fit for partner."
    P           otherwise       : Leaving it to partner
                "Partner may have nothing, and has another turn."

  minor_transferred(m), minor_transferred(m) (X): |
    3x       x is not m, above(x, m), 0-1 x, notrump_game  : Shortage [artificial, alert, game force, asks minor_shortage(m, x)]
             "Show the short suit, so that opener can judge between 3NT and the minor."
    4m       30+ points together                           : Slam try [game force, agrees m, starts slam_try]
             "With a long suit and values to spare, set trumps and look for slam."
    5m       8+ m or (7 m and void_suit), 21+ hcp together : Game on a freak [agrees m, sign-off]
             "So shapely a hand is worth game only with its suit as trumps."
    3NT      notrump_game or minor_should_run(m)           : Game in notrump [sign-off]
             "The long minor should give us nine tricks."
    play 3m  otherwise                                     : To play [sign-off, starts weak_takeout]
             "There is no game, and the long suit is the safest part-score."

  minor_shortage(m, x), minor_shortage(m, x) (X): |
    3NT  double_stopper(x) or (stopper(x) and (0-2 m or 4+ x or 4+ hcp(x))) : The short suit is held [sign-off]
         "Honours opposite a shortage are worth most in notrump."
    4m   maximum_for(m), 3+ m, no K in x, no Q in x : A good hand for the minor [agrees m, forcing]
         "Little is wasted opposite the shortage, so leave room for slam."
    5m   otherwise                                  : Game in the minor [agrees m]
         "They would run the short suit against 3NT."

  # Stayman no longer promises a major, so responder says whether he has spades.
  stayman_major(M), stayman_major(M) (X) if minor_transfers, M is H, contract.level = 2, not they.bids: |
    2S   4 S, 0-3 H, only_invites_notrump : Inviting, with four spades [alert, invitational, starts four_spade_invitation]
         "2NT would deny a major, so show the spades on the way."
    2NT  no_major, only_invites_notrump   : Inviting, with no major [alert, invitational, starts notrump_invite]
         "This is the raise to 2NT that the transfer took away."

  four_spade_invitation, four_spade_invitation (X): |
    4S   4+ S, maximum_for(S) : Accepting, in the spade fit [agrees S, sign-off]
         "We have a fit and a maximum."
    P    4+ S                 : Declining, in the spade fit
         "We have a fit, but not enough for game."
    3NT  notrump_maximum      : Accepting, without a fit [sign-off]
         "We have a maximum, and no fit."
    2NT  otherwise            : Declining, without a fit [sign-off]
         "With a minimum and no fit, stop in notrump."

examples: |
  1NT P              84.73.T84.J97642   2S
  1NT P              84.73.KQJ962.T84   2NT
  1NT P              K84.Q7.KJ62.T843   2C
  1NT P              K4.Q73.KQJ962.84   3NT
  1NT-2NT            AQ4.KJ7.A84.J984   3C
  1NT P 2NT X        AQ4.KJ7.984.AJ98   3D
  1NT P 2S 3H        AQ4.KJ7.A984.J98   P
  1NT-2NT-3C         84.73.KQJ962.T84   3NT
  1NT-2NT-3C         84.73.J97642.T84   3D
  1NT-2NT-3D         84.73.KQJ962.T84   P
  1NT-2S-3C          K84.7.K84.AQJ962   3H
  1NT-2S-3C-3H       AQJ4.973.AQJ5.J7   5C
  1NT-2C-2H          K84.Q7.KJ62.T843   2NT
  1NT-2C-2H          KJ84.Q7.K962.T43   2S
