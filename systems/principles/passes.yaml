# Why a pass is right, which depends on the hand. The first sentence whose condition holds is the one said.
format: 2

terms: |
  has_own_long_suit "(a long suit that they have not shown)" = some(5+ s for s where not theirs(s))
  flat_shape "a 4-3-3-3 shape" = shape(4333)
  has_a_known_fit "(a fit)" = some(fit(s) >= 8 for s where partner.min(s) >= 2)
  has_a_good_suit "(a good long suit)" = some(5+ s and good(s) for s where not theirs(s))
  has_a_suit_to_raise "(support for partner)" = some(3+ s for s where partner.bid(s))
  is_minimum "(a minimum)" = hcp <= me.min(hcp) + 1
  has_six(suit) "(six {suit})" = 6 suit and 0-5 second_longest
  is_own_suit(suit) "(long {suit})" = 5+ suit and not theirs(suit) and every(suit >= s for s where not theirs(s))
  is_good(suit) "(good {suit})" = good(suit)
  has_wild_shape "(great length)" = some(7+ s for s where not theirs(s)) or count(5+ s for s where not theirs(s)) = 2
  has_a_big_fit "(ten trumps)" = some(fit(s) >= 10 for s where partner.min(s) >= 2)
  their_game = contract.theirs and contract.game and not contract.artificial and not contract.doubled
  cannot_beat_it = quick_tricks < 8 - contract.level
  has_length_in_theirs(suit) "(their {suit})" = 5+ suit or (4 suit and 2+ top_honours(suit))

principles: |
  # Passing first
  Not an opening bid: "In fourth seat, open only if you expect a plus score; otherwise throw the deal in." if me.seat = 4
  Not an opening bid: "Without the points for an opening bid or a six-card suit to preempt in, pass." if no six_card_suit
  Not an opening bid: "The hand is too weak to open, and there is no weak two in clubs." if has_six(C), 0-10 hcp
  Not an opening bid: "Even a preempt promises a few high cards, and this hand has too few." if 0-4 hcp
  Not an opening bid: "The hand is too weak to open at the one level, and a preempt in {w} could bury a fit in {M}."
      if has_length_in(w), w is not M, holds_four(M)
  Not an opening bid: "The hand is too weak to open at the one level, and with a void it is too shapely for a weak two in only fair {w}."
      if has_six(w), is_void_in(z), no has_a_good_suit
  Not an opening bid: "The hand is too weak to open at the one level, and in this system a preempt here would promise better {w}."
      if has_six(w), no has_a_good_suit

  No suitable overcall or double | Content to defend: "This hand is too weak to overcall or to double, so pass."
      if 0-6 hcp, no six_card_suit or 0-3 hcp
  No suitable overcall or double | Content to defend | Nothing worth a bid:
      "Your only long suit is one that they have shown, so pass and defend."
      if not contract.game, theirs(w), 5+ w, 7+ hcp, no has_own_long_suit
  No suitable overcall or double | Content to defend | Nothing worth a bid:
      "With length in their suit and no long suit of your own, neither a double nor a bid will do, so be content to defend."
      if not contract.game, their_natural(w), 4+ w, 11+ hcp or (8+ hcp and has_length_in_theirs(w)), no has_own_long_suit
  No suitable overcall or double | Content to defend:
      "An overcall needs a five-card suit, and a takeout double needs shortness in theirs, so pass in spite of your points."
      if their_natural(w), 3+ w, 12+ hcp, no has_own_long_suit
  No suitable overcall or double | Content to defend: "The shape is right for a takeout double, but the hand is too light for one."
      if their_natural(w), is_ready_to_double(w), no has_own_long_suit, 0-13 hcp
  No suitable overcall or double | Content to defend:
      "You are too short in {w} for a takeout double, and have no long suit to bid instead, so pass."
      if unbid(w), 0-2 w, 11+ hcp, no has_own_long_suit
  No suitable overcall or double | Content to defend:
      "With no long suit of your own to bid, and not the hand for a takeout double, pass." if no has_own_long_suit, 0-15 hcp
  No suitable overcall or double | Content to defend:
      "They are already in game, and this hand is not strong enough to bid its {w} at so high a level."
      if contract.game, contract.level >= 4, is_own_suit(w), 0-12 hcp
  No suitable overcall or double | Content to defend:
      "An overcall risks a double, so it needs a better suit than these {w}, or a stronger hand."
      if is_own_suit(w), no has_a_good_suit
  No suitable overcall or double | Content to defend:
      "Your {w} are good, but on only five of them a bid at this level needs a stronger hand." if is_own_suit(w), 5 w, is_good(w), 0-12 hcp
  No suitable overcall or double | Content to defend:
      "Your {w} are good, but a bid at this level would promise partner a stronger hand." if is_own_suit(w), is_good(w), 0-12 hcp
  No suitable overcall or double | Content to defend: "You have too few points to bid your {w} at this level." if is_own_suit(w), 0-10 hcp
  No suitable overcall or double | Content to defend:
      "Your length in their {x} is good for defence, and makes an overcall less attractive." if their_natural(x), 4+ x
  No suitable overcall or double | Content to defend:
      "The higher you must bid a suit, the longer it has to be, and your {w} are not safe to bid here." if is_own_suit(w)

  Staying out over 1NT: "Long {w} are not enough to come in over 1NT: with so few points you would risk a large penalty."
      if contract.strain is NT, has_length_in(w), 0-7 hcp
  Staying out over 1NT: "With so few points, coming in over 1NT would only risk a penalty." if contract.strain is NT, 0-5 hcp
  Staying out over 1NT: "Your {w} are long, but to bid them over 1NT you need a better suit or a better hand."
      if contract.strain is NT, has_length_in(w)
  Staying out over 1NT: "A five-card minor is too short to bid over 1NT, and no two-suited bid fits this hand, so defend."
      if contract.strain is NT, 5 m, 4 x, x is not m, 10+ hcp
  Staying out over 1NT: "You have two suits, but to come in over 1NT on them you need a better hand."
      if contract.strain is NT, 5+ w, 4+ x, x is not w, 0-11 hcp

  Nothing more to say | Nothing worth a bid: "They are looking for slam, and stepping in at this level would risk a large penalty."
      if contract.theirs, contract.artificial, contract.level >= 4, they.bids >= 3, not contract.doubled, not we.game_forced
  Nothing worth a bid | Nothing more to say: "They have bid a slam: a double needs sure tricks, and a sacrifice would probably cost too much."
      if contract.theirs, contract.level >= 6, not contract.artificial, not contract.doubled
  Nothing worth a bid: "Even with your shape, bidding over their game opposite a silent partner risks too large a penalty."
      if contract.game, not contract.artificial, has_wild_shape
  Nothing worth a bid: "They have bid game, and with so weak a hand you have nothing to say." if their_game, 0-5 hcp, no six_card_suit, not (contract.strain is NT and contract.level = 4)
  Nothing worth a bid: "You have some defence, but not enough to be sure of beating their game, so a double would be a gamble."
      if their_game, cannot_beat_it, 3+ quick_tricks
  Nothing worth a bid: "They have bid game. A sacrifice on your own would probably cost too much, and you lack the sure tricks to double."
      if their_game, cannot_beat_it, has_a_singleton
  Nothing worth a bid: "They have bid game, and you have neither the sure tricks to double nor the shape to sacrifice."
      if their_game, cannot_beat_it
  Nothing worth a bid: "With so few points, and nothing heard from partner, coming into their auction would only risk a penalty."
      if 0-7 hcp
  Nothing worth a bid: "You are short in their suit, but a double with so little risks a penalty on a hand that may belong to them."
      if their_natural(w), is_ready_to_double(w), no has_own_long_suit, no has_their_long_suit, contract.level <= 3, 0-11 hcp
  Nothing worth a bid: "You have no long suit to bid, and a takeout double needs a hand shorter in their {w}, so defend."
      if no has_own_long_suit, contract.level <= 2, their_natural(w), 3+ w, 11+ hcp, count(unbid(s) for s) >= 2
  Nothing worth a bid: "With no long suit of your own, and not the hand for a double, stay out of their auction."
      if no has_own_long_suit
  Nothing worth a bid: "With length in their trump suit, you should be glad to defend." if their_natural(w), 4+ w, 2+ top_honours(w) or 5+ w
  Nothing worth a bid: "It is tempting to compete when they stop in a part-score, but this hand is not good enough to bid {w} at this level."
      if last_chance, not contract.game, contract.strain is not NT or contract.level = 1, is_own_suit(w)
  Nothing worth a bid: "They are both bidding and partner is silent, so bidding your {w} now risks too large a penalty."
      if they.bids >= 2, is_own_suit(w)

  # Passing later
  Nothing more to say | Game is bid | High enough: "A preempt tells the whole story, so leave every later decision to partner."
      if me.showed(preempt)
  Nothing more to say: "They have run from partner's penalty double. Your trumps are not good enough to double again, so leave it to him."
      if contract.theirs, partner.said(penalty), not contract.doubled, not last_chance, contract.strain is w, no has_length_in_theirs(w)
  Nothing more to say: "Partner has doubled them, and you have no reason to overrule him."
      if contract.theirs, contract.doubled, partner.doubled
  Nothing more to say: "Your fit in {w} makes a sacrifice tempting, but it could be expensive, and their game may not make."
      if their_game, contract.strain is not NT, has_a_big_fit, best_fit(w), our_hcp <= 22
  Nothing more to say: "You have a fit, but with so weak a hand a bid over their game would probably cost too much."
      if their_game, has_a_known_fit, 0-5 hcp
  Nothing more to say: "A bid over their game is likely to fail, and a double is a gamble, since your high cards may be ruffed."
      if their_game, contract.strain is not NT, has_a_known_fit, 3+ quick_tricks or our_hcp >= 23
  Nothing more to say: "You have a fit, but a bid over their game is likely to fail, and you lack the sure tricks to double."
      if their_game, has_a_known_fit, has_a_suit_to_raise or me.bids, cannot_beat_it
  Nothing more to say: "You have had your say, and partner has chosen not to bid over their game, so defend."
      if their_game, me.bids, partner.passed, last_chance
  Nothing more to say: "Partner has not supported your {w}, so bidding them again over their game would risk a large penalty."
      if their_game, me.bid(w), 6+ w, no has_a_known_fit, not partner.showed(takeout)
  Nothing more to say: "You have good defence, but beating 3NT takes five tricks, and a double would tell declarer where the cards lie."
      if their_game, contract.strain is NT, contract.level = 3, 3+ quick_tricks
  Nothing more to say: "They have bid game, and you have neither the sure tricks to double nor the shape to bid on."
      if their_game, has_a_known_fit, cannot_beat_it
  Nothing more to say: "You have answered partner's double and shown your hand, so leave the decision over their game to him."
      if their_game, me.bids, partner.showed(takeout), not last_chance
  Nothing more to say: "They have bid game, and you have neither the sure tricks to double nor a big enough known fit to bid on."
      if their_game, cannot_beat_it
  Nothing more to say | No suitable call: "You are not obliged to bid, and with so few points you should leave the auction to partner."
      if partner.actions, not me.actions, not last_chance, 0-5 hcp
  Nothing more to say | No suitable call: "With so few points, competing would risk more than it could gain, so let them play."
      if partner.actions, not me.actions, contract.theirs, 0-5 hcp
  No suitable call: "Their 1NT is strong, and this hand is too weak either to double it or to bid safely, so pass."
      if contract.theirs, contract.strain is NT, contract.level = 1, partner.opened, 0-8 hcp
  No suitable call: "A double would be for takeout, so with length in their suit pass, and hope that partner reopens with one."
      if their_natural(w), has_length_in_theirs(w), 8+ hcp, partner.opened, not last_chance
  No suitable call: "You have long {w}, but bidding them at this level would promise more points."
      if has_length_in(w), unbid(w), cheapest_level(w) >= 2, 0-9 hcp
  Nothing more to say: "You have doubled and raised, which tells partner of your values and support, so leave the rest to him."
      if contract.theirs, me.showed(takeout), me.bids = 1, not me.opened, me.last_strain is w, partner.bid(w), partner.min(w) >= 3, 0-4 w, not last_chance
  Nothing more to say: "Compete for as many tricks as your side has trumps: bidding on in {w} would go beyond that."
      if contract.theirs, contract.strain is not w, partner.min(w) >= 2, me.bids or (3+ w and cheapest_level(w) <= 3), fit(w) >= 8, fit(w) < cheapest_level(w) + 6, best_fit(w), me.bid(w) or (not me.bids and 0-11 hcp)
  Nothing more to say: "Your fit in {w} makes it tempting to bid on, but with so few high cards between you that may cost more than defending."
      if contract.theirs, fit(w) >= 10, our_hcp <= 19
  Nothing more to say: "Even with a fit in {w}, your side is too weak to compete any higher."
      if fit(w) < cheapest_level(w) + 6, contract.theirs, partner.min(w) >= 2, fit(w) >= 8, fit_to_play(w), our_hcp <= 19
  Nothing more to say: "You have shown your long {w} and partner has not raised them, so bidding them once more is a gamble."
      if contract.theirs, me.bid(w) >= 2, not partner.bid(w)
  Nothing more to say: "You have shown both your suits and partner has raised neither, so let them play."
      if contract.theirs, me.bid(w), me.bid(z), above(w, z), not partner.bid(w), not partner.bid(z), has_two_fives
  Nothing more to say: "They have shown {w} too, so your length there is for defence, and not for bidding again."
      if contract.theirs, me.bid(w), 6+ w, lho.min(w) >= 4 or rho.min(w) >= 4
  Nothing more to say: "Partner has not supported your {w}, and their length alone is not worth another bid at this level."
      if contract.theirs, me.bid(w), 6+ w, no has_a_known_fit, not partner.showed(takeout)
  Nothing more to say: "You have had your say and partner has not been able to act, so do not compete alone."
      if contract.theirs, me.actions, not partner.actions
  Nothing more to say: "You have both bid {w}, so leave it to partner to decide whether to compete further."
      if contract.theirs, me.last_strain is w, partner.bid(w), not last_chance
  Nothing more to say: "You have answered partner's double with your {w}, and this hand is not worth bidding them again."
      if contract.theirs, partner.showed(takeout), me.bid(w), 4+ w, 0-9 hcp
  Nothing more to say: "Your double made partner bid, and he may have nothing, so it takes a much better hand to bid again."
      if contract.theirs, me.showed(takeout), not me.bids, partner.bids, partner.min(hcp) <= 1, 0-15 hcp
  Nothing more to say: "This hand is too weak to come in now, with no fit known." if contract.theirs, not me.actions, 0-7 hcp, our_hcp <= 20, no six_card_suit, no has_a_known_fit
  Nothing more to say: "With length in their trumps, you should be glad to defend."
      if their_natural(w), has_length_in_theirs(w)
  Nothing more to say: "You have already bid on very little, so leave the rest to partner."
      if contract.theirs, me.bids, 0-6 hcp, not last_chance
  Nothing more to say: "You cannot count on an eight-card fit, and without one bidding on is a risk."
      if not we_raised, no_suit_agreed, not (partner.showed(takeout) and me.bids), contract.theirs, no has_a_known_fit

  Too weak to advance: "They have bid game, and you have neither the trumps to sacrifice nor the tricks to double."
      if their_game, cannot_beat_it, no has_a_big_fit
  Too weak to advance: "Partner is doubled, but he has promised a good suit, and running would only take you higher."
      if contract.doubled = 1, contract.level >= 3
  Too weak to advance: "An overcall promises no great strength, so even with support you need a few more points to raise."
      if has_a_suit_to_raise, partner.last_strain is w, cheapest_level(w) = 2
  Too weak to advance: "You have the trumps for a raise, but too little else to bid at this level." if partner.bid(w), fit(w) >= 9
  Too weak to advance: "To raise partner at this level takes more trumps or more strength than you have." if has_a_suit_to_raise
  Too weak to advance: "Without support for partner's overcall, or the strength for a bid of your own, pass." if partner.bids
  Nothing extra | Not worth another call: "Your {w} are long, but to bid them again at this level takes a better suit or a better hand, so pass for now."
      if me.opened, partner.actions, me.bid(w), has_length_in(w), not last_chance
  Nothing extra | Not worth another call: "Your {w} are long, but partner has shown nothing, and bidding them again at the three level risks a penalty."
      if me.opened, not partner.actions, me.bid(w), has_length_in(w), cheapest_level(w) = 3
  Nothing extra | Not worth another call: "Partner has shown nothing, so with few high cards to spare it is risky to bid again."
      if me.opened, not partner.actions, 0-14 hcp
  Nothing extra | Not worth another call: "You are not obliged to bid, so pass to show a minimum opening." if me.opened, 0-14 hcp
  Nothing extra | Not worth another call: "Partner could not respond and you have length in their {w}, so defend in spite of your points."
      if me.opened, not partner.actions, their_natural(w), 4+ w, 15+ hcp
  Nothing extra | Not worth another call: "Points alone are no reason to act again: without the shape for a safe bid or double at this level, pass."
      if me.opened, 15+ hcp, no six_card_suit, no has_wild_shape
  No reason to reopen: "With your length in their suit, partner is hardly waiting to double it: his pass suggests weakness, so let them play."
      if their_natural(w), 3+ w, no six_card_suit
  No reason to reopen: "Your {w} are long, but partner's pass suggests weakness, and bidding them again would promise a better hand." if me.bid(w), has_length_in(w)
  Nothing to say: "They have bid game, and you have neither the tricks to double nor the shape to bid."
      if their_game, cannot_beat_it, no has_wild_shape
  Nothing to say: "With so few points there is no game, and not enough to compete on, so pass." if contract.theirs, our_hcp <= 21

  High enough | Game is bid: "They have doubled, but you are in your best fit, so stay where you are."
      if contract.doubled = 1, contract.level >= 3 or not rho.said(takeout), contract.strain is w, partner.min(w) >= 2, fit(w) >= 8, best_fit(w)
  High enough: "They have doubled, but you have no safer contract to run to, so stay where you are."
      if contract.doubled = 1, not rho.said(takeout)
  Content to stop: "They have doubled, but partner is strong and you have a few points for him, so stay where you are."
      if contract.doubled = 1, 4+ hcp
  High enough: "You are in a fit and have no good reason to bid on yet, so pass over their double and see what they do."
      if contract.doubled = 1, contract.strain is w, fit(w) >= 8, our_hcp <= 23
  High enough: "Partner has shown nothing and their double is for takeout, so pass for now and hear what they bid."
      if contract.doubled = 1, rho.said(takeout), not partner.actions
  High enough: "Their double is for takeout and you have no fit or good suit to show, so pass and hear what they bid."
      if contract.doubled = 1, rho.said(takeout), our_hcp <= 24, no has_a_known_fit
  Content to stop: "They have doubled, but you have no long suit to run to, so stay where you are." if contract.doubled = 1, no five_card_suit
  No suitable call: "To bid your {w} at this level would promise a stronger hand, so pass for now: partner has another turn."
      if unbid(w), cheapest_level(w) >= 3, has_five(w), 8-12 hcp, partner.opened, not last_chance, contract.strain is not NT
  No suitable call: "A new suit at the two level would promise more points, and no other call fits, so pass for now: partner has another turn."
      if unbid(w), cheapest_level(w) = 2, has_five(w), 6-9 hcp, not last_chance, contract.strain is not NT
  High enough: "Partner has a long suit and you do not fit it, so stop low and let him play there."
      if contract.strain is w, partner.min(w) >= 6, fit(w) <= 7, our_hcp <= 24
  High enough: "Partner has bid a long suit on a weak hand, so there is no game and no better place to play."
      if contract.partners, contract.strain is w, partner.min(w) >= 6, partner.max(hcp) <= 9, partner.min(hcp) <= 3, our_hcp <= 22
  High enough: "Your double made partner bid, and he may have very little, so do not go higher."
      if contract.partners, me.doubled, partner.min(hcp) <= 3
  High enough: "Partner is only competing, and with next to nothing you should leave him there."
      if they.actions, contract.partners, 0-3 hcp, not me.bids, partner.min(hcp) <= 15
  High enough: "You have found a fit in {w}, but game is unlikely, so stop in a part-score."
      if contract.strain is w, partner.min(w) >= 2, fit(w) >= 8, our_hcp <= 24
  High enough: "Partner has shown no extra strength, so game is unlikely and this contract is high enough."
      if our_hcp <= 24, me.actions, partner.max(hcp) >= partner.min(hcp) + 6, 10+ hcp
  High enough: "Game is against the odds, and a higher part-score would gain nothing, so stop here." if our_hcp <= 24
  High enough: "You may have the points for game, but eleven tricks in a minor take more, so stop here."
      if contract.strain is w, minor(w), contract.level = 4
  High enough: "You may have the points for game, but with no known fit the tricks are doubtful, so stop here."
      if contract.strain is w, fit(w) <= 7, no has_a_known_fit
  Leaving partner's preempt: "Partner's preempt has done its work, and without support you should leave the next guess to them."
      if contract.partners, contract.doubled = 1, they.showed(takeout), contract.strain is w, 0-2 w
  Leaving partner's preempt: "They have doubled, but partner has a long suit, and rescuing him would only make things worse."
      if contract.partners, contract.doubled = 1, contract.strain is w, 0-2 w
  High enough: "Partner has preempted, and you have too few trumps and too few points to raise."
      if partner.showed(preempt), contract.partners, contract.strain is w, 0-2 w, our_hcp <= 22
  Leaving partner's preempt: "They have bid game, and a sacrifice wants more trumps or more shape than you have, so defend."
      if contract.theirs, contract.game, partner.last_strain is w, fit(w) <= 9
  Leaving partner's preempt: "Partner is weak and may not fit your {w}, and a new suit would promise a strong hand, so pass."
      if unbid(w), has_length_in(w), no has_a_suit_to_raise
  Leaving partner's preempt: "Partner is weak and the hands fit badly, so stay out of it."
      if partner.last_strain is w, is_void_in(w) or is_bare_in(w), our_hcp <= 21
  Leaving partner's preempt: "A raise needs more trumps, and game needs more points, so leave partner's preempt alone."
      if partner.last_strain is w, fit(w) <= 8
  Partner has chosen the part-score: "Partner knows your hand and promised little for his bid, so leave any further move to him."
      if contract.theirs
  Game is bid: "They have doubled, but you have no safer contract to run to, so stay where you are." if contract.doubled = 1
  Game is bid: "Slam has been explored and partner has signed off, so trust him."
      if contract.partners, me.said(slam_try) or me.said(past_game)
  Game is bid: "Partner has bid game in competition, which is no invitation to slam."
      if contract.partners, contract.level = 5, lho.just_bid, not uncontested
  Game is bid: "Partner has chosen the contract, and you have no reason to overrule him."
      if contract.partners, me.actions, our_hcp <= 25
  Game is bid: "You have described your hand closely and partner has chosen the contract, so pass."
      if contract.partners, me.bids, me.max(hcp) <= me.min(hcp) + 3, our_hcp <= 32
  Game is bid: "You have already shown a good hand and partner has signed off, so he is minimum and slam is unlikely."
      if contract.partners, me.jumped, me.bids >= 2, 15+ hcp, our_hcp <= 30
  Game is bid: "Partner's jump to game shows a strong hand, but you have too little to add for slam."
      if contract.partners, partner.jumped >= 2, partner.min(hcp) >= 16, our_hcp <= 30
  Game is bid: "Partner has settled for game, and you have too little in reserve to look for slam."
      if contract.partners, me.bids, our_hcp <= 29
  Game is bid: "Game is reached, and there is not enough between you to look for slam." if our_hcp <= 29

  Declining the invitation: "With no fit for partner's long {w}, your hand is worth less than its points, so decline."
      if contract.level <= 3, contract.strain is w, partner.min(w) >= 5, 0-1 w, fit(w) <= 7
  Declining the invitation: "A flat hand has nothing to ruff and no long suit, so it is worth less than its points: decline."
      if contract.level <= 3, hcp > me.min(hcp), flat_shape
  Declining the invitation: "Partner needs something extra for game, and this hand does not have enough, so decline."
      if contract.level <= 3, hcp <= me.average(hcp)
  Declining the invitation: "Partner needs something extra for game, and you have neither a spare trump nor a singleton, so decline."
      if contract.level <= 3, contract.strain is w, fit(w) = 8, no has_a_singleton
  Declining the invitation: "Partner invites slam if you are at the top of your range, and you are not, so pass."
      if contract.level = 4, contract.strain is NT, is_minimum
