# Slams after any auction. Each rule adds this hand to partner's likely one. On solved deals six of a suit
# needs 32 points between the two hands, and seven 36. The asking bids and control bids are conventions,
# and are tried before these tables.
format: 1

valuations: |
  ace_king_points "controls (two for an ace, one for a king)" = total of A: 2, K: 1
  slow_honours = first of bare K bare Q: 1.5, bare A bare J: 1, KQJ: 2, KQ QJ: 1.5, KJ Q: 1, K J: 0.5

terms: |
  # Trumps: the longest fit, leaning to the agreed suit and to a major. A solid suit needs little support.
  solid_length(suit) = 2 if 6 suit and AKQJ in suit else 1 if 7+ suit and 3+ of AKQJ in suit else 0
  slam_length(suit)  = suit + max(partner.min(suit), solid_length(suit))
  trump_merit(suit)  = slam_length(suit) + 1.5 * major(suit) + 2 * agreed(suit) + rank(suit) / 10
        if agreed(suit) or (slam_length(suit) >= 8 and (we.bid(suit) or not major_agreed)) else 0
  slam_trumps(suit) "{suit} as our best trumps" = trump_merit(suit) > 0 and trump_merit(suit) >= max(trump_merit(s) for s)

  # Aces are worth more than their HCP, and other side honours less: above all facing a shortage, and least so
  # in partner's suit. A shortage in his suit wastes his honours in turn.
  wasted(suit) = slow_honours(suit) + 1.5 * kings(suit) + aces(suit) / 2 if partner.max(suit) <= 1
        else slow_honours(suit) / 2 + (0-1 suit) if partner.min(suit) >= 4 else slow_honours(suit)
  slam_cards(trumps) = 0.75 * (aces(trumps) + sum(aces(s) - wasted(s) for s where s is not trumps)) - (not side_suits_held(trumps))
  # Long suits and few losers for the points take tricks; doubletons seldom do.
  slam_shape(trumps) = 8.75 - playing_points(trumps) / 4 - 0.625 * losers + (trumps - 4) / 4
        + (some(5+ s for s where s is not trumps) - count(2 s for s)) / 2
  try_refused = me.said(slam_try) and not partner.said(slam_try)
  # To the nearest half point, and at most two up or three down.
  slam_adjustment(trumps) = max(-3, min(down(2 * (slam_cards(trumps) + slam_shape(trumps)) + 0.5) / 2, 2))
  slam_points(trumps) "likely points between us for a slam in {trumps}" = our_points(trumps) + slam_adjustment(trumps) - try_refused
  slam_values(trumps)  = slam_points(trumps) >= 32.5 and our_hcp >= 25
  grand_values(trumps) = slam_points(trumps) >= 35 and our_hcp >= 28
  slam_interest(trumps) "slam interest" = (our_points(trumps) >= 32 or (our_points(trumps) >= 29 and slam_points(trumps) >= 30.5))
        and our_hcp >= 24 and playing_points(trumps) + partner.max(playing_points(trumps)) >= 32
  past_notrump(suit) "enough to pass 3NT for a slam in {suit}" = fit(suit) >= 8 and slam_points(suit) >= 31.5 and our_hcp >= 26

  # In notrump: up to a point for top cards, a point a card for a good long suit, and one off for a misfit.
  top_cards = max(-1, min(down(ace_king_points + tens / 2 - hcp / 3) / 2, 1))
  notrump_hand = hcp + top_cards + sum(max(s - 4, 0) * (1 + good(s)) for s) / 2 - some(0-1 s for s where partner.min(s) >= 4)
  notrump_total "likely points between us, counting length" = notrump_hand + min(partner.average(points), partner.min(points) + 2)
  slam_reachable(target) "enough for slam if partner is maximum" = points + partner.max(points) >= target

  # Controls
  slam_tools "enough aces and kings" = ace_king_points >= 8.5 - partners_hcp / 3
  control_to_bid(suit) "a control in {suit}" = control(suit)
  control_denied(suit) = partner.showed(control_bid) and partner.max(control_to_bid(suit)) = 0
  no_quick_losers "control of every suit that is known to be open" =
        every(control(s) for s where (theirs(s) and not partner.bid(NT)) or control_denied(s))
  control_shown(suit) = partner.min(suit) >= 4 or partner.showed(control_bid(suit))
  side_suits_held(trumps) "every side suit controlled" = every(control(s) for s where s is not trumps and not control_shown(s))

  # With room for a try, only a hand that has something to spare, and no open suit, takes charge.
  room_to_try(suit) = control_bids and contract.partners and not contract.game and not (me.showed(control_bid) and partner.said(control_bid)) and
        ((agreed(suit) and contract.level >= 3) or (we.game_forced and cheapest_level(suit) < we.game_level(suit)))
  slam_target(trumps)      = 34 if room_to_try(trumps) else 33 if contract.game and not partner.said(slam_try) else 32.5
  open_suit_target(trumps) = 38 if room_to_try(trumps) else 33 if not partner.said(slam_try) else 32.5
  takes_charge(trumps) = our_hcp >= 25 and slam_points(trumps) >= slam_target(trumps) and slam_tools and no_quick_losers and
        (side_suits_held(trumps) or slam_points(trumps) >= open_suit_target(trumps))

  # Opposite a preempt points mislead. Count trump honours, quick tricks outside, and ruffs with three trumps.
  cover_tricks(trumps) "tricks for partner" =
        top_honours(trumps) + sum(quick_tricks(s) + (AKQ in s) / 2 for s where s is not trumps) + (3+ trumps) * count(0-1 s for s)
  covers_for_slam = 7 - partner.level / 2

  # After an asking bid. An answer of none or four aces is told apart by our strength.
  aces_held "aces between us"   = 4 if aces = 0 and partner.max(aces) = 4 and 29+ hcp together else aces + partner.min(aces)
  kings_held "kings between us" = 4 if kings = 0 and partner.max(kings) = 4 and 32+ hcp together else kings + partner.min(kings)
  sound_trumps(suit) "sound trumps" = K in suit or kings_held = 4 or (kings_held = 3 and kings < 3 and partner.min(suit) >= 5)
  # The answer to 5NT may pass six of our suit, and then we must be ready for seven.
  room_for_kings(suit) "room for any answer" = rank(suit) + kings >= 5 or suit is S or slam_points(suit) >= 36.5
  grand_points(suit) "points for a grand slam" = slam_points(suit) + 1.5 * (kings_held - 3) + (Q in suit) + min(fit(suit) - 9, 1)

  # The auction. A player who has settled for less does not think again because the opponents push.
  settled_for_less = (me.passed and me.bids) or (me.signed_off and not partner.forced and not partner.invited and they.actions)
  slam_undecided = partner.actions and contract.level <= 5 and not we.showed(slam_ask) and not we.showed(slam_decision)
        and partner.min(hcp) + me.max(hcp) >= 24 and partner.max(hcp) + me.max(hcp) >= 29
  # Low in a game force there is time to set trumps first.
  time_to_decide = contract.level >= 3 or not we.game_forced
  major_agreed = agreed(H) or agreed(S)
  major_to_offer "a long major" = some(7+ s or (6 s and short_suit and trump_fit(s)) for s where major(s))
  notrump_auction "notrump as the strain in view" =
        not major_agreed and (partner.last_strain is NT or partner.said(transferred) or partner.said(stayman_major))

situations:
  contract.partners, notrump_auction, slam_undecided, partner.min(hcp) + me.max(hcp) >= 35: |
    5NT  35-36 hcp together, slam_reachable(37), semi_balanced : Inviting 7NT [asks grand_invitation]

  not settled_for_less, time_to_decide, slam_undecided: |
    7NT  37+ hcp together, guarded : Grand slam on power [sign-off, starts slam_decision]
    6M   our_hcp >= 26, slam_trumps(M), slam_points(M) >= 33, takes_charge(M)
         : Small slam [agrees M, sign-off, starts slam_decision, open]
    6NT  33+ hcp together or (notrump_total >= 33 and our_hcp >= 31 and (33+ points together if partner.bid(NT) else all_guarded)), guarded,
         partner.bid(NT) or not some(slam_trumps(s) and room_to_try(s) for s)
         : Small slam on power [sign-off, starts slam_decision]
    6m   our_hcp >= 26, slam_trumps(m), slam_points(m) >= 33 or (contract.level >= 4 and 2+ aces), takes_charge(m),
         2+ aces or our_hcp >= 30 or void_suit
         : Small slam [agrees m, sign-off, starts slam_decision, open]
    6NT  34+ hcp together, contract.game or not we.game_forced : Small slam on power [sign-off, starts slam_decision]

  # Nobody runs from 3NT to a part-score, so four of a minor tries for slam.
  uncontested, contract.level = 3, contract.strain is NT or partner.invited, slam_undecided, not major_agreed: |
    4m   past_notrump(m), slam_trumps(m), slam_points(m) >= 32 : Slam try in {m} [game force, agrees m, starts slam_try]

  we.game_forced, contract.level = 2, agreed(M), slam_undecided: |
    3M   slam_interest(M) : Slam interest [starts slam_try]

  contract.partners, contract.level <= 4, notrump_auction, slam_undecided, partner.min(hcp) + me.max(hcp) >= 28: |
    4NT  31+ hcp together or notrump_total >= 31.5, our_hcp >= 29.5, slam_reachable(33),
         contract.game or not we.game_forced, not major_to_offer
         : Inviting 6NT [invitational, starts quantitative]

  partner.said(slam_try), contract.ours, not contract.game or contract.artificial, agreed(T): |
    cheapest T  level >= we.game_level(T) : Nothing more to show for slam [open]
    game T      always                    : Nothing more to show for slam [open]

auctions:
  quantitative, quantitative (X): |
    6M   fit(M) >= 8, slam_points(M) >= 31.5      : Accepting, in the eight-card fit [agrees M, sign-off, starts slam_decision]
    6m   fit(m) >= 8, slam_points(m) >= 31.5, unbalanced or notrump_total < 34
         : Accepting, in the eight-card fit [agrees m, sign-off, starts slam_decision]
    6NT  notrump_total >= 32 or hcp >= me.min(hcp) + 3 : Accepting the invitation [sign-off, starts slam_decision]
    5M   fit(M) >= 8, unbalanced                : Declining, in the eight-card fit [agrees M, sign-off, starts slam_decision]
    P    otherwise                              : Declining the invitation

  raise_to_five(M): |
    6M  2+ top_honours(M) or (1 top_honours(M) and maximum_for(M)) : Accepting, with good trumps [sign-off, starts slam_decision]
    P   otherwise                                                  : Declining the invitation

  grand_invitation (any): |
    7NT  37+ hcp together : Accepting the invitation [sign-off, starts slam_decision]
    6NT  otherwise        : Declining the grand slam [sign-off, starts slam_decision]

  king_answer (any): |
    7NT       kings_held = 4, 35+ hcp together                  : Grand slam, with every ace and king [sign-off, starts slam_decision]
    7T        slam_trumps(T), grand_points(T) >= 36.5, sound_trumps(T)  : Grand slam [agrees T, sign-off, starts slam_decision]
    play 6T   slam_trumps(T)                                    : Settling for the small slam [agrees T, sign-off, starts slam_decision]
    7T        slam_trumps(T), cheapest_level(T) = 7, our_hcp < 32 : Grand slam, being past six [agrees T, sign-off, starts slam_decision]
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
  1NT P          KQ4.AJ7.AJ62.Q84   4NT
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
