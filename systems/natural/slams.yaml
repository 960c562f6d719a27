# Slams after any auction. Each rule adds this hand to the least that partner has promised.
# The asking bids and control bids are conventions, and are tried before these tables.
format: 1

terms: |
  # Trumps: the longest fit, leaning to the agreed suit and to a major. A solid suit needs no support.
  slam_length(suit) "{suit} between us" = suit + max(partner.min(suit), 1 if 7+ suit or (6 suit and AKQ in suit and (J in suit or T in suit)) else 0) + (1 if 6 suit and AKQJ in suit and partner.min(suit) < 2 else 0)
  trump_merit(suit) = slam_length(suit) + 1.5 * major(suit) + 2 * agreed(suit) + rank(suit) / 10 if slam_length(suit) >= 8 or agreed(suit) else 0
  slam_trumps(suit) "{suit} as our best trumps" = trump_merit(suit) > 0 and trump_merit(suit) >= max(trump_merit(s) for s)

  # Strength. Shortness in partner's suit is no asset.
  ruffing_value(suit, trumps) = 0 if partner.min(suit) >= 4 else shortness(suit, trumps)
  slam_hand(trumps) "points for a slam in {trumps}" =
      hcp + sum(ruffing_value(s, trumps) for s where s is not trumps) + max(trumps - 5, 0)
  slam_total(trumps) "points between us for a slam in {trumps}" = slam_hand(trumps) + partner.min(support(trumps))
  notrump_total "points between us, counting length" = points + partner.min(hcp)
  slam_tools "enough aces and kings" = 2 * aces + kings + partner.min(hcp) / 3 >= 8
  slam_values(trumps) "the values for a slam in {trumps}" = slam_total(trumps) >= 32 and 26+ hcp together
  no_quick_losers "a control in their suit" = every(control(s) or partner.min(control(s)) or partner.bid(NT) for s where theirs(s))

  # After an asking bid. An answer of none or four aces is told apart by our strength.
  aces_held "aces between us" = 4 if aces = 0 and partner.max(aces) = 4 and 29+ hcp together else aces + partner.min(aces)
  kings_held "kings between us" = kings + partner.min(kings)
  grand_values(suit) "the values for a grand slam in {suit}" = slam_total(suit) >= 36 and 31+ hcp together
  sound_trumps(suit) "sound trumps" = KQ in suit or (K in suit and fit(suit) >= 10) or (Q in suit and kings_held = 4) or (kings_held = 4 and fit(suit) >= 10)

  # The auction
  slam_undecided = partner.actions and contract.level <= 5 and not we.showed(slam_ask) and not we.showed(slam_decision) and partner.min(hcp) + me.max(hcp) >= 26
  major_agreed = agreed(H) or agreed(S)
  notrump_auction "notrump as the strain in view" =
      not major_agreed and (partner.last_strain is NT or partner.said(transferred) or partner.said(stayman_major))
  we_passed_game = me.passed and me.bids

situations:
  slam_undecided, notrump_auction, contract.partners: |
    4NT  31+ notrump_total, points + partner.max(hcp) >= 33, notrump_total <= 32, not some(slam_trumps(s) and slam_values(s) and 6+ s for s)
         : Inviting 6NT [invitational, starts quantitative]
    5NT  35-36 hcp together, hcp + partner.max(hcp) >= 37, longest <= 5 : Inviting 7NT [asks grand_invitation]

  slam_undecided, not we_passed_game: |
    7NT  37+ hcp together, their_suits_stopped or partner.bid(NT) : Grand slam on power [sign-off, starts slam_decision]
    6M   slam_trumps(M), slam_total(M) >= 33, 27+ hcp together, slam_tools, no_quick_losers
         : Small slam [agrees M, sign-off, starts slam_decision]
    6NT  33+ hcp together or (33+ notrump_total and 31+ hcp together and partner.bid(NT)), their_suits_stopped or partner.bid(NT)
         : Small slam on power [sign-off, starts slam_decision]
    6m   slam_trumps(m), slam_total(m) >= 32, 27+ hcp together, slam_tools, no_quick_losers
         : Small slam [agrees m, sign-off, starts slam_decision]

  partner.said(slam_try), contract.ours, not contract.game or contract.artificial, agreed(T): |
    cheapest T  level >= we.game_level(T) : Nothing more to show for slam [open]
    game T      always                    : Nothing more to show for slam [open]

auctions:
  quantitative, quantitative (X): |
    6M   fit(M) >= 8, maximum_for(M)            : Accepting, in the eight-card fit [agrees M, sign-off, starts slam_decision]
    5M   fit(M) >= 8                            : Declining, in the eight-card fit [agrees M, sign-off, starts slam_decision]
    6NT  points + partner.min(hcp) >= 33 or hcp >= me.min(hcp) + 2 : Accepting the invitation [sign-off, starts slam_decision]
    P    otherwise                              : Declining the invitation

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
  notrump_auction: |
    4NT  31+ notrump_total : Inviting 6NT [invitational, starts quantitative]

examples: |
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
