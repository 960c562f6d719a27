# When a slam is in view. Six of a suit needs about 33 points between the two hands and seven about 37,
# counted as for game. It also needs sound trumps, and no suit in which they can take two tricks at once.
format: 2

terms: |
  # Trumps: an agreed major; or else any major fit before a minor, and the longer fit first.
  solid(suit) "{suit} that play opposite a singleton" = (6 suit and AKQJ in suit) or (7+ suit and 3+ of AKQJ in suit)
  slam_fit(suit) = agreed(suit) or fit(suit) >= 8 or solid(suit)
  outranks(suit, other) = major(suit) if major(suit) != major(other) else agreed(suit) or
        (not agreed(other) and (fit(suit) > fit(other) or (fit(suit) = fit(other) and above(suit, other))))
  slam_trumps(suit) "(a good fit in {suit})" = agreed(suit) if major_agreed
        else slam_fit(suit) and not some(slam_fit(s) and outranks(s, suit) for s where s is not suit)

  # Strength. Shape alone does not make a slam, so each step also wants high cards.
  # Two hands with no singleton need four more of them.
  high_cards_for_slam(needed) "(the high cards for slam)" =
        our_hcp >= needed + (0 if short_suit or six_card_suit or partner.max(shortest) <= 1 else 4)
  slam_interest(trumps) "enough to try for slam | (too little to try for slam)" = judged_points(trumps) >= 31 and our_points(trumps) >= 29 and high_cards_for_slam(24) and hcp + partner.max(hcp) >= 27
        and own_points(trumps) + partner.max(hcp) >= 30
  slam_values(trumps) "enough for slam | (too little for slam)" = judged_points(trumps) >= 33 and high_cards_for_slam(25)
  grand_values(trumps) "enough for a grand slam" = judged_points(trumps) >= 36 and our_hcp >= 28
  slam_reachable(target) "(enough for slam if partner is maximum)" = points + partner.max(points) >= target
  aces_may_suffice "(no answer that leaves two aces missing)" = not (partner.answered and two_aces_missing)
  slam_tools "(enough aces to look for slam)" = (2+ aces or (1 aces and partners_hcp >= 10) or partners_hcp >= 17) and
        aces_may_suffice

  # Controls. Whoever goes on after a suit has been skipped promises to control it.
  control_to_bid(suit) "a control in {suit}" = control(suit)
  # Whoever stops in game after an exchange of control bids has no other to show.
  controls_ran_out = me.showed(control_bid) and game_reached and contract.partners
  control_denied(suit) = partner.showed(control_bid) and (partner.max(control_to_bid(suit)) = 0 or
        (controls_ran_out and not we.showed(control_bid(suit)) and not we.bid(suit)))
  control_promised(suit) = partner.showed(control_bid(suit)) or partner.max(suit) <= 1 or
        (partner.said(control_bid) and me.showed(control_bid) and me.max(control_to_bid(suit)) = 0)
  # Partner is likely to hold the ace or king of his own suit, and of any suit when he is strong and cannot be asked.
  strong_partner = partner.min(hcp) >= 15 or 31+ hcp together
  no_suit_agreed = not some(agreed(s) for s)
  no_control_bid_left = contract.game or no_suit_agreed or not control_bids
  control_shown(suit) = control_promised(suit) or (not control_denied(suit) and
        (partner.bid(NT) if theirs(suit) else partner.min(suit) >= 4 or (strong_partner and no_control_bid_left)))
  open_suit(suit) "two quick losers in {suit}" = not control(suit) and not control_shown(suit)
  side_suits_held(trumps) "(no side suit that looks wide open) | (a side suit that partner must control)" = not some(open_suit(s) for s where s is not trumps)
  no_quick_losers "(control of every suit that is known to be open)" = not some(open_suit(s) for s where theirs(s) or control_denied(s))

  # With room for a try, only a hand that has something to spare takes charge.
  room_to_try(suit) = control_bids and contract.partners and not contract.game and not (me.showed(control_bid) and partner.said(control_bid)) and
        (major(suit) or contract.level <= 3) and
        ((agreed(suit) and contract.level >= 3) or (we.game_forced and cheapest_level(suit) < we.game_level(suit)))
  # Partner has heard our try, and has still bid only game.
  partner_discouraged = contract.partners and contract.game and not contract.artificial and a_fit_is_shown and
        (me.artificial or me.forced or (me.level = 4 and contract.level = 5 and uncontested)) and me.bids >= 2 and not partner.showed(control_bid)
  slam_target(trumps) = 35 if partner_discouraged else 34 if room_to_try(trumps) or contract.level <= 2 else 32 if partner.said(slam_try) else 33
  strong_for_slam(trumps) "enough to look for slam" =
        judged_points(trumps) >= slam_target(trumps) and high_cards_for_slam(25) and slam_tools and not partner_placed_it
  takes_charge(trumps) = strong_for_slam(trumps) and side_suits_held(trumps)
  # Counting aces decides the contract only when no suit is void or open.
  aces_decide(trumps) = no void_suit and side_suits_held(trumps)
  # Opposite a preempt points mislead. Count quick tricks, and one for a ruff.
  tricks_for_preempt(trumps) "(the quick tricks for a slam)" =
        1+ trumps and quick_tricks + (3+ trumps and short_suit) >= 6.5 - partner.level / 2

  # After an asking bid. An answer of none or four aces is told apart by our strength.
  aces_held "aces between us"   = 4 if aces = 0 and partner.max(aces) = 4 and 29+ hcp together else aces + partner.min(aces)
  kings_held "kings between us" = 4 if kings = 0 and partner.max(kings) = 4 and 32+ hcp together else kings + partner.min(kings)
  useful_void(suit, trumps) "a useful void in {suit}" = 0 suit and 3+ trumps and partner.min(suit) <= 3
  relay_suit(suit) = not we.bid(suit) and not agreed(suit) and me.min(suit) < 5 and partner.min(suit) < 5 and contract.partners
  sound_trumps(suit) "sound trumps" = 3 top_honours(suit) together or (K in suit or kings_held = 4 or (kings_held = 3 and kings < 3 and partner.min(suit) >= 5))
        and (Q in suit or fit(suit) >= 9 or judged_points(suit) >= 37)
  # The answer to 5NT may pass six of our suit, and then we must be ready for seven.
  room_for_kings(suit) "(room for any answer)" = rank(suit) + kings >= 5 or suit is S or judged_points(suit) >= 37

  # The auction. A player who has settled for less does not think again because the opponents push,
  # and one who is unsure what partner meant looks for slam only with the high cards for it.
  settled_for_less = (me.passed and me.bids) or (me.signed_off and not partner.forced and not partner.invited and they.actions)
  slam_undecided = partner.actions and contract.level <= 5 and not we.showed(slam_ask) and not we.showed(slam_decision)
        and partner.min(hcp) + me.max(hcp) >= 24 and partner.max(hcp) + me.max(hcp) >= 29
        and not (partner.said(off_the_book) and limited_hand)
  # Low in a game force there is time to set trumps first.
  time_to_decide = contract.level >= 3 or not we.game_forced
  major_to_offer "(a very long major)" = some(7+ s or (6 s and short_suit and trump_fit(s)) for s where major(s))
  notrump_auction "(notrump as the strain in view)" =
        not major_agreed and (partner.last_strain is NT or partner.said(transferred) or partner.said(stayman_major))
