# Asking partner about slam without asking for aces: 4NT over notrump, five of a major, and 5NT to pick a slam.
format: 2

terms: |
  their_suit_unguarded(suit) = theirs(suit) and not we.bid(suit) and not partner.showed(control_bid(suit))
  last_uncued(suit, trumps) = not we.showed(control_bid(suit)) and
        every(we.showed(control_bid(s)) for s where s is not suit and s is not trumps)
  suit_in_doubt(suit, trumps) = their_suit_unguarded(suit) or last_uncued(suit, trumps)
  only_open_suit(suit, trumps) "two quick losers in {suit} alone" =
        open_suit(suit) and not some(open_suit(s) for s where s is not suit and s is not trumps)
  # Partner has left us room, so five of the major cannot be a mere contract.
  free_raise_to_five(suit) = contract.level <= 4 and (contract.partners or cheapest_level(suit) < 5) and
        not (contract.artificial and cheapest_level(suit) = 5) and not we.showed(slam_ask) and
        (agreed(suit) or (partner.last_strain is suit and not major_agreed))
  quantitative_values = (31+ hcp together or notrump_total >= 32) and our_hcp >= 30 - (not contract.game)
        and not (partner_placed_it and me.bids >= 2)

situations:
  contract.partners, notrump_auction, slam_undecided, partner.min(hcp) + me.max(hcp) >= 35: |
    5NT  not partner.said(transferred), 35-36 hcp together, slam_reachable(37), semi_balanced : Inviting 7NT [asks grand_invitation]

  contract.partners, contract.level <= 4, notrump_auction, slam_undecided, partner.min(hcp) + me.max(hcp) >= 28: |
    4NT  quantitative_values, slam_reachable(33), contract.game or not we.game_forced, not major_to_offer
         : Inviting 6NT [invitational, starts quantitative]

  # Five of our major asks for a control in their suit, or in the one suit that nobody has cue-bid; or else for good trumps.
  free_raise_to_five(M), not settled_for_less, slam_undecided: |
    5M  suit_in_doubt(x, M), slam_trumps(M), strong_for_slam(M), only_open_suit(x, M), theirs(x) or not control_denied(x)
        : Asking for a control in {x} [invitational, agrees M, starts control_wanted(M, x), open]

auctions:
  quantitative, quantitative (X): |
    7NT  37+ hcp together                              : Grand slam on power [sign-off, starts slam_decision]
    6M   fit(M) >= 8, judged_points(M) >= 32           : Accepting, in the known fit [agrees M, sign-off, starts slam_decision]
    6m   fit(m) >= 8, judged_points(m) >= 32, unbalanced or notrump_total < 34
         : Accepting, in the known fit [agrees m, sign-off, starts slam_decision]
    6NT  notrump_total >= 34 or (notrump_total >= 32 and 2+ aces and (hcp > me.min(hcp) or me.showed(notrump))) or hcp >= min(me.min(hcp) + 3, me.max(hcp)) or 3+ aces
         : Accepting the invitation [sign-off, starts slam_decision]
    5M   fit(M) >= 8, unbalanced                       : Declining, in the known fit [agrees M, sign-off, starts slam_decision]
    P    otherwise                                     : Declining the invitation

  raise_to_five(M): |
    6M  2+ top_honours(M) or (1 top_honours(M) and maximum_for(M)) : Accepting, with good trumps [sign-off, starts slam_decision]
    P   otherwise                                                  : Declining the invitation

  control_wanted(M, x), control_wanted(M, x) (X): |
    6M  control(x) : A control in {x} [sign-off, starts slam_decision]
    P   otherwise  : Two losers in {x}

  grand_invitation (any): |
    7NT  37+ hcp together : Accepting the invitation [sign-off, starts slam_decision]
    6NT  otherwise        : Declining the grand slam [sign-off, starts slam_decision]

  pick_a_slam, pick_a_slam (X): |
    6M   trump_fit(M), better_major(M, OM)           : Choosing the fit [agrees M, sign-off, starts slam_decision]
    6m   trump_fit(m), best_fit(m)                   : Choosing the fit [agrees m, sign-off, starts slam_decision]
    6x   own_trumps(x), good(x)                      : Choosing a long suit [agrees x, sign-off, starts slam_decision]
    6x   unguarded or ruffing_hand, best_answer(x)      : Choosing our likeliest fit [sign-off, starts slam_decision]
    6NT  always                                      : Choosing notrump [sign-off, starts slam_decision]

strays:
  free_raise_to_five(M): |
    5M  suit_in_doubt(x, M), 16+ hcp     : Asking for a control in {x} [invitational, agrees M, starts control_wanted(M, x)]
    5M  16+ hcp                          : Inviting slam [invitational, agrees M, starts raise_to_five(M)]
  notrump_auction: |
    4NT  31+ notrump_total : Inviting 6NT [invitational, starts quantitative]
  partner.bids, no_suit_agreed, not we.showed(slam_ask): |
    5NT  12+ hcp : Asking partner to choose a slam [artificial, alert, asks pick_a_slam]

examples: |
  1S-2S-5S             KQ53.J72.Q84.972   6S
  1S-2S-5S             J853.K72.Q84.972   P
  1H 2S 3H P 5H P      4.KJ73.Q754.J843   6H
  1H 2S 3H P 5H P      43.AKJ3.Q754.J84   P
  1H 2S 4H P           43.AKQ852.AK.AKJ   5H
  1NT P                KQ4.AJ7.KJ62.Q84   4NT
  1NT P                KQ4.AJ7.AJ62.Q84   4NT
  2NT P                KQ4.J87.KJ62.Q84   4NT
  1NT P                KQ4.AJ7.KJ62.Q84   3NT  [notrump_range=12-14]
  1NT-4NT              AJ3.KQ4.AQ95.J73   6NT
  1NT-4NT              AJ3.KQ4.A953.J73   P
  1NT-5NT              AJ3.KQ4.A953.J73   6NT
  1NT-2H-2S            KQ742.AJ7.KQ6.84   4NT
  1NT-2H-2S-4NT        AJ3.KQ4.AJ95.Q73   6S
  1NT-2H-2S            KQ742.AJ7.KQ6.K4   5NT
  1NT-2H-2S-5NT        AJ3.KQ4.AJ95.J73   6S
  1NT-2H-2S-5NT        AJ.KQ43.AJ95.J73   6NT
  1S-5NT               AKJ85.2.KQ53.J62   6S
  1S-3S-4C-4D-5S       KQ53.43.AQ84.972   P
  1S-3S-4C-4D-5S       J853.4.AQ843.K72   6S
  1NT-2C-2H-4NT        AK5.KQ32.KQ4.862   6NT
  1D-1H-2D-3NT         Q64.K.AQ9754.A53   P
