# What a teacher would point to in the hand, where the call is a matter of judgement. `book` is the call being explained.
format: 2

terms: |
  ruffs_in(suit, trumps) = suit is not trumps and 0-1 suit and 3+ trumps and (fit(trumps) >= 8 or 5+ trumps or partner.showed(takeout))
  side_suit_of(suit, trumps) = suit is not trumps and 5+ suit and not theirs(suit) and partner.max(suit) >= 2
  overcalled_at_once = partner.opened and partner.level = 1 and not partner.bid(NT) and we.actions = 1 and rho.just_bid and they.actions = 1 and not rho.artificial
  raises(trumps) = partner.bid(trumps) and not me.bid(trumps) and me.min(trumps) <= 4
  left_to_partner(suit) = no stopper(suit) and 0-4 suit and partner.min(suit) <= 2 and
        (not partner.bid(NT) or (theirs(suit) and partner.bids = 1 and partner.opened))
  uncontrolled(suit, trumps) = suit is not trumps and no control(suit) and not control_promised(suit)
  defensive(suit) = quick_tricks(suit) >= 1 and (0-5 suit or A in suit) and fit(suit) <= 7 and not theirs(suit)
  fit_to_raise(suit) = partner.min(suit) >= 3 and we.bid(suit) and fit(suit) >= 8
  trumps_for_slam(suit) = slam_trumps(suit) or level = 6

remarks:
  # Slam: who holds the side suits
  book.said(slam_ask) or (book.level = 6 and not we.showed(slam_ask) and not book.artificial and not partner.said(control_wanted)), book.artificial or book.strain is T: |
    "a control of your own in every side suit" if trumps_for_slam(T), controls_every_side_suit(T), 0-3 aces
    "partner went on after you skipped {w}, so he should control them"
        if trumps_for_slam(T), w is not T, no control(w), control_promised(w), not partner.showed(control_bid(w)), partner.max(w) >= 2
    "with {cards w}, {cards x} and {cards z}, you are counting on partner for every side control"
        if trumps_for_slam(T), uncontrolled(w, T), uncontrolled(x, T), uncontrolled(z, T), above(w, x), above(x, z)
    "with {cards w} and {cards z}, you are counting on partner for a control in each"
        if trumps_for_slam(T), uncontrolled(w, T), uncontrolled(z, T), above(w, z)
    "partner has bid {w}, and should hold a top card opposite your {cards w}" if trumps_for_slam(T), uncontrolled(w, T), partner.bid(w), no Q in w
    "with {cards w}, you are counting on partner for a control there" if trumps_for_slam(T), uncontrolled(w, T), not partner.bid(w)
    "nothing wasted opposite partner's short {w}" if partner.max(w) <= 1, 3+ w, 0 of KQJ in w
  book.game, not book.artificial, we.game_forced, partner.artificial, book.level <= 5, book.strain is T, agreed(T): |
    "honours opposite partner's short {w} ({cards w}), which may be wasted" if partner.max(w) <= 1, 1+ of KQ in w
  book.said(control_bid), book.strain is w: |
    "a control in {w} ({cards w})" if control(w), 1+ w
    "it faces partner's shortage, so it may add no trick" if partner.max(w) <= 1, no A in w
  book.said(slam_try) or book.said(control_bid) or book.said(slam_ask) or (book.level = 6 and book.strain is T and not we.showed(slam_ask) and not partner.said(control_wanted)): |
    "a void in {w}" if trumps_for_slam(T), 0 w, ruffs_in(w, T), not partner.bid(w)
    "a singleton in {w}" if trumps_for_slam(T), 1 w, ruffs_in(w, T), not partner.bid(w)
    "long trumps ({cards T})" if trumps_for_slam(T), 6+ T, partner.min(T) >= 3
    "a second long suit ({cards w})" if trumps_for_slam(T), side_suit_of(w, T), 5+ T, no good(w), not me.bid(w)
    "a good side suit for tricks ({cards w})" if trumps_for_slam(T), side_suit_of(w, T), good(w)

  # Choosing a suit to play in
  book.floor or book.invited or (book.game and (partner.doubled or partner.showed(notrump))), not book.artificial, not partner.said(slam_try), book.level >= 2, book.strain is T, we.actions, not forced or book.game, not we.showed(slam_ask): |
    "a void in their {w}" if theirs(w), 0 w, ruffs_in(w, T)
    "a singleton in their {w}" if theirs(w), 1 w, ruffs_in(w, T)
    "a void in {w}" if book.game or book.invited, 0 w, ruffs_in(w, T), partner.min(w) <= 3, not partner.bid(w)
    "a singleton in {w}" if book.game or book.invited, 1 w, ruffs_in(w, T), partner.min(w) <= 3
    "a good side suit for tricks ({cards w})" if book.game or book.invited, side_suit_of(w, T), good(w)
    "a second long suit ({cards w})" if book.game or book.invited, side_suit_of(w, T), 5+ T, not me.bid(w)
    "a sixth trump ({cards T})" if book.game or book.invited, 6 T, partner.min(T) >= 3, me.min(T) <= 5, short_suit
    "strong trumps for partner ({cards T})" if book.game or book.invited, raises(T), 2+ top_honours(T)
    "useful honours in partner's {w} ({cards w})" if book.game or book.invited, w is not T, partner.bid(w), not me.bid(w), partner.min(w) >= 4, 2+ top_honours(w)

  # Choosing notrump
  book.floor or book.invited or book.game, book.strain is NT, not book.artificial, book.level in 1-3, we.bids: |
    "their {w} stopped ({cards w})" if theirs(w), stopper(w)
    "you have to trust partner to guard their {w}, where you hold {cards w}" if book.level >= 2, theirs(w), left_to_partner(w), 1+ w
    "the risk is their {w}, where you hold only {cards w}" if book.level >= 2, theirs(w), no stopper(w), 1-2 w, not partner_guards
    "an honour to help partner's long {w} ({cards w})" if book.level >= 2, partner.min(w) >= 6, 2+ w, 1+ top_honours(w)
    "a long suit that should bring in tricks ({cards w})" if book.level >= 2, 5+ w, excellent(w) or (good(w) and (6+ w or fit(w) >= 7)), not theirs(w)
    "the unbid suit stopped ({cards w})" if book.level >= 2, unbid(w), count(unbid(s) for s) = 1, stopper(w), not they.bids
    "you have to trust partner to guard {w}, where you hold {cards w}"
        if book.level >= 2, not we.bid(w), count(not we.bid(s) for s) <= 2, left_to_partner(w), 1+ w

  # Doubling
  book.doubled, book.floor, book.said(penalty) or contract.game, not contract.artificial, contract.strain is not NT: |
    "likely tricks in {cards w}, {cards x} and {cards z}" if defensive(w), defensive(x), defensive(z), above(w, x), above(x, z)
    "likely tricks in {cards w} and {cards z}" if defensive(w), defensive(z), above(w, z)
    "a likely trick or more in {cards w}" if defensive(w)
    "a singleton in partner's {w}, which may give you a ruff" if partner.bid(w), 1 w, contract.strain is z, z is not w, 2+ z
  book.doubled, book.floor, not book.said(penalty), not book.artificial, contract.level <= 3, not we.bids: |
    "support for the unbid suits ({cards w} and {cards z})" if count(unbid(s) for s) = 2, unbid(w), unbid(z), above(w, z), 3+ w, 3+ z
    "support for the unbid {w} ({cards w})" if unbid(w), major(w), 4+ w

  book.passed, partner.doubled, rho.passed, partner.said(takeout), contract.strain is w: |
    "length and strength in their {w} ({cards w})" if 4+ w, trump_tricks(w) >= 1

  # Passing partner's opening over their overcall
  book.passed, overcalled_at_once, partner.last_strain is T: |
    "support for partner ({cards T}), but too few points to raise" if fit(T) >= 8 or 4+ T, 3-5 hcp
  book.passed, overcalled_at_once, contract.strain is w: |
    "1NT would need a stopper in their {w}" if 6+ hcp, contract.level = 1, no stopper(w), semi_balanced
    "a negative double at this level would need more points" if 5-9 hcp, contract.level >= 2, unbid_major, every(4+ s for s where major(s) and unbid(s))
    "a negative double would need both majors" if 7+ hcp, contract.level <= 2, unbid(H), unbid(S), no both_majors
    "a negative double would need four {M}" if theirs(OM) or we.bid(OM), 7+ hcp, contract.level <= 2, unbid(M), 0-3 M

  # Declining to compete, or to go on
  book.passed, contract.theirs, not contract.game, not contract.doubled, partner.actions: |
    "a flat 4-3-3-3 shape, with nothing to ruff" if shape(4333), fit_to_raise(w)
    "losers in their {w} ({cards w})" if 7+ hcp, fit_to_raise(T), theirs(w), 3 w, 0 top_honours(w)
    "honours in their {w} ({cards w}), which count for more in defence" if 7+ hcp, fit_to_raise(T), theirs(w), 3+ w, 1+ of KQ in w
    "you are vulnerable, which makes going down expensive" if we.vulnerable, fit_to_raise(T), fit(T) >= 9, cheapest_level(T) >= 3
  book.passed, contract.partners, not contract.game, partner.invited: |
    "a minimum for what you have shown" if me.bids, 6+ hcp, hcp <= me.min(hcp) + 1, me.max(hcp) >= me.min(hcp) + 3
