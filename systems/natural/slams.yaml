# Slams after any auction. Each rule adds this hand to the least that partner has promised. Partner
# usually holds a little more, so on solved deals 30 such points are enough for a slam in a suit.
# The asking bids and control bids are conventions, and are tried before these tables.
format: 1

terms: |
  # Trumps: the longest fit, leaning to the agreed suit and to a major. A solid suit needs little support.
  solid_length(suit) = 2 if 6 suit and AKQJ in suit else 1 if 7+ suit and 3+ of AKQJ in suit else 0
  slam_length(suit)  = suit + max(partner.min(suit), solid_length(suit))
  trump_merit(suit)  = slam_length(suit) + 1.5 * major(suit) + 2 * agreed(suit) + rank(suit) / 10
        if agreed(suit) or (slam_length(suit) >= 8 and (we.bid(suit) or not major_agreed)) else 0
  slam_trumps(suit) "{suit} as our best trumps" = trump_merit(suit) > 0 and trump_merit(suit) >= max(trump_merit(s) for s)

  # Strength. Shortness in partner's suit is no asset, and aces and kings are worth more than their HCP.
  ruffing_value(suit, trumps) = 0 if partner.min(suit) >= 4 else shortness(suit, trumps)
  slam_hand(trumps) "points for a slam in {trumps}" =
        hcp + sum(ruffing_value(s, trumps) for s where s is not trumps) + max(trumps - 5, 0)
  slam_total(trumps) "points between us in {trumps}" = slam_hand(trumps) + partner.min(support(trumps))
  ace_king_points = 2 * aces + kings
  open_side_suit(trumps) = some(not control(s) and partner.min(s) < 4 for s where s is not trumps)
  slam_points(trumps) "points between us for a slam in {trumps}" =
        slam_total(trumps) + ace_king_points - up(hcp / 3) - open_side_suit(trumps)
  slam_values(trumps)  = slam_points(trumps) >= 30 and 24+ hcp together
  grand_values(trumps) = slam_points(trumps) >= 33 and 28+ hcp together
  notrump_total "points between us, counting length" = points + partner.min(hcp)
  slam_tools "enough aces and kings" = ace_king_points + partner.min(hcp) / 3 >= 8
  no_quick_losers "control of their suits" = partner.bid(NT) or every(control(s) for s where theirs(s))
  slam_reachable(target) "enough for slam if partner is maximum" = points + partner.max(hcp) >= target
  # With room to spare, a hand with two quick losers in a suit bids a control before it asks for aces.
  control_first(trumps) "a side suit without a control" = control_bids and agreed(trumps) and major(trumps)
        and contract.level = 3 and contract.partners and contract.strain is trumps and open_side_suit(trumps)

  # After an asking bid. An answer of none or four aces is told apart by our strength.
  aces_held "aces between us"   = 4 if aces = 0 and partner.max(aces) = 4 and 29+ hcp together else aces + partner.min(aces)
  kings_held "kings between us" = 4 if kings = 0 and partner.max(kings) = 4 and 32+ hcp together else kings + partner.min(kings)
  sound_trumps(suit) "sound trumps" = (K in suit or kings_held = 4) and (Q in suit or fit(suit) >= 10 or (fit(suit) >= 9 and 33+ hcp together))

  # The auction. A player who has settled for less does not think again because the opponents push.
  settled_for_less = (me.passed and me.bids) or (me.signed_off and not partner.forced and not partner.invited and they.actions)
  slam_undecided = partner.actions and contract.level <= 5 and not we.showed(slam_ask) and not we.showed(slam_decision)
        and partner.min(hcp) + me.max(hcp) >= 24 and partner.max(hcp) + me.max(hcp) >= 29
  # Low in a game force there is time to set trumps first.
  time_to_decide = contract.level >= 3 or not we.game_forced
  major_agreed = agreed(H) or agreed(S)
  notrump_auction "notrump as the strain in view" =
        not major_agreed and (partner.last_strain is NT or partner.said(transferred) or partner.said(stayman_major))

situations:
  contract.partners, notrump_auction, slam_undecided, partner.min(hcp) + me.max(hcp) >= 35: |
    5NT  35-36 hcp together, slam_reachable(37), semi_balanced : Inviting 7NT [asks grand_invitation]

  not settled_for_less, time_to_decide, slam_undecided: |
    7NT  37+ hcp together, guarded : Grand slam on power [sign-off, starts slam_decision]
    6M   25+ hcp together, slam_trumps(M), slam_points(M) >= 31, slam_tools, no_quick_losers
         : Small slam [agrees M, sign-off, starts slam_decision, open]
    6NT  33+ hcp together or (33+ notrump_total and 31+ hcp together and partner.bid(NT)), guarded
         : Small slam on power [sign-off, starts slam_decision]
    6m   25+ hcp together, slam_trumps(m), slam_points(m) >= 30, slam_tools, no_quick_losers,
         2+ aces or 29+ hcp together or void_suit
         : Small slam [agrees m, sign-off, starts slam_decision, open]
    6NT  34+ hcp together : Small slam on power [sign-off, starts slam_decision]

  contract.partners, contract.level <= 4, notrump_auction, slam_undecided, partner.min(hcp) + me.max(hcp) >= 28: |
    4NT  31+ notrump_total, slam_reachable(33) : Inviting 6NT [invitational, starts quantitative]

  partner.said(slam_try), contract.ours, not contract.game or contract.artificial, agreed(T): |
    cheapest T  level >= we.game_level(T) : Nothing more to show for slam [open]
    game T      always                    : Nothing more to show for slam [open]

auctions:
  quantitative, quantitative (X): |
    6M   fit(M) >= 8, maximum_for(M)            : Accepting, in the eight-card fit [agrees M, sign-off, starts slam_decision]
    5M   fit(M) >= 8                            : Declining, in the eight-card fit [agrees M, sign-off, starts slam_decision]
    6NT  points + partner.min(hcp) >= 33 or hcp >= me.min(hcp) + 2 : Accepting the invitation [sign-off, starts slam_decision]
    P    otherwise                              : Declining the invitation

  raise_to_five(M): |
    6M  2+ top_honours(M) or (1 top_honours(M) and maximum_for(M)) : Accepting, with good trumps [sign-off, starts slam_decision]
    P   otherwise                                                  : Declining the invitation

  grand_invitation (any): |
    7NT  37+ hcp together : Accepting the invitation [sign-off, starts slam_decision]
    6NT  otherwise        : Declining the grand slam [sign-off, starts slam_decision]

  king_answer (any): |
    7NT       kings_held = 4, 35+ hcp together                  : Grand slam, with every ace and king [sign-off, starts slam_decision]
    7T        slam_trumps(T), kings_held >= 3, sound_trumps(T)  : Grand slam [agrees T, sign-off, starts slam_decision]
    play 6T   slam_trumps(T)                                    : Settling for the small slam [agrees T, sign-off, starts slam_decision]
    play 6NT  always                                            : Settling for the small slam [sign-off, starts slam_decision]

  slam_decision, slam_decision (X): |
    P  otherwise : Partner has placed the contract

  slam_decision (bid): |
    X  otherwise : Doubling their sacrifice [starts penalty]

strays:
  contract.partners, contract.level <= 4, not we.showed(slam_ask), agreed(M): |
    5M  16+ hcp : Inviting slam [invitational, starts raise_to_five(M)]
  notrump_auction: |
    4NT  31+ notrump_total : Inviting 6NT [invitational, starts quantitative]

examples: |
  1S-2S-5S       KQ53.J72.Q84.972   6S
  1S-2S-5S       J853.K72.Q84.972   P
  1NT P          KQ4.AJ7.KJ62.Q84   4NT
  1NT P          KQ4.AJ7.KQ62.K84   6NT
  1NT P          KQ4.AK7.AQ62.KJ4   7NT
  2NT P          KQ4.J87.KJ62.Q84   4NT
  1NT P          KQ4.AJ7.KJ62.Q84   3NT  [notrump_range=12-14]
  1NT-4NT        AJ3.KQ4.AQ95.J73   6NT
  1NT-4NT        AJ3.KQ4.A953.J73   P
  1NT-5NT        AJ3.KQ4.A953.J73   6NT
  1NT-6NT        AJ3.KQ4.AQ95.J73   P
  1NT-2H-2S      KQ742.AJ7.KQ6.84   4NT
  1NT-2H-2S-4NT  AJ3.KQ4.AJ95.Q73  6S
  1S-5NT         AKJ85.2.KQ53.J62   6S
