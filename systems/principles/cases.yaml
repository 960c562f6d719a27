# A rule that takes every remaining hand is right for different reasons on different hands. The first sentence
# whose condition holds is the one said, and the rule's general sentence is said when none does.
format: 2

terms: |
  has_own_long_suit "(a long suit that they have not shown)" = some(5+ s for s where not theirs(s))
  has_their_long_suit "(length in a suit of theirs)" = some(4+ s for s where theirs(s))
  flat_shape "a 4-3-3-3 shape" = shape(4333)
  has_a_known_fit "(a fit)" = some(fit(s) >= 8 for s where partner.min(s) >= 2)
  has_a_good_suit "(a good long suit)" = some(5+ s and good(s) for s where not theirs(s))
  has_a_suit_to_raise "(support for partner)" = some(3+ s for s where partner.bid(s))
  is_minimum "(a minimum)" = hcp <= me.min(hcp) + 1
  has_six(suit) "(six {suit})" = 6 suit and suit >= longest
  holds_ace(suit) "(the ace of {suit})" = A in suit
  holds_three_aces "(three aces)" = 3 aces
  holds_king(suit) "(the king of {suit})" = K in suit
  is_short_in(suit) "(shortness in {suit})" = 0-2 suit
  is_bare_in(suit) "(a singleton in {suit})" = 1 suit
  is_void_in(suit) "(a void in {suit})" = 0 suit
  has_a_singleton "(a singleton or void)" = 0-1 shortest
  has_a_running_suit(suit) "a long suit that should run, in {suit}" = 6+ suit and A in suit and K in suit
  has_half_the_pack "(half the high cards)" = our_hcp >= 21
  has_length_in(suit) "(long {suit})" = 6+ suit
  is_a_stretch "(a point short of game)" = judged_hcp <= 24
  is_mostly_shape(trumps) "(a count swollen by shape)" = judged_points(trumps) >= 32 and our_hcp <= 29
  has_two_long_suits "(two long suits)" = 5+ longest and 4+ second_longest
  has_a_big_fit(suit) "(ten {suit} between us)" = fit(suit) >= 10
  is_short_of_slam "(too few high cards for slam)" = hcp + partner.max(hcp) <= 28
  is_near_slam "(nearly the high cards for slam)" = 30-32 hcp together
  has_no_cheap_control(trumps) "(no control to show at the four level)" =
      not some(control(s) for s where s is not trumps and cheapest_level(s) = 4)
  cannot_beat_it = quick_tricks < 8 - contract.level

principles: |
  # Passing first
  Not an opening bid: "In fourth seat, open only if you expect a plus score; otherwise throw the deal in." if me.seat = 4
  Not an opening bid: "Without the points for an opening bid or a long suit to preempt in, pass." if no six_card_suit
  Not an opening bid: "The hand is too weak to open, and there is no weak two in clubs." if has_six(C), 0-10 hcp
  Not an opening bid: "Even a preempt promises a few high cards, and this hand has too few." if 0-4 hcp
  Not an opening bid: "The hand is too weak to open at the one level, and the suit too poor for a preempt." if no has_a_good_suit

  No suitable overcall or double | Content to defend: "This hand is too weak to overcall or to double, so pass."
      if 0-6 hcp, no six_card_suit or 0-3 hcp
  No suitable overcall or double | Content to defend | Nothing worth a bid:
      "Your only long suit is one that they have bid, so pass and be glad to defend."
      if not contract.game, theirs(w), 5+ w, no has_own_long_suit
  No suitable overcall or double | Content to defend | Nothing worth a bid:
      "With length in their suit and no long suit of your own, neither a double nor a bid will do, so be content to defend."
      if not contract.game, their_natural(w), 4+ w, 10+ hcp, no has_own_long_suit
  No suitable overcall or double | Content to defend:
      "An overcall needs a long suit, and a takeout double needs shortness in theirs, so pass in spite of your points."
      if their_natural(w), 3+ w, 12+ hcp, no has_own_long_suit
  No suitable overcall or double | Content to defend:
      "A takeout double needs support for every unbid suit, and you have no long suit to bid instead, so pass."
      if unbid(w), 0-2 w, 11+ hcp, no has_own_long_suit
  No suitable overcall or double | Content to defend:
      "With no long suit of your own to bid, and too little for a double, pass." if no has_own_long_suit
  No suitable overcall or double | Content to defend:
      "An overcall suggests a lead and risks a double, so with a ragged suit it takes a better hand than this."
      if no has_a_good_suit
  No suitable overcall or double | Content to defend:
      "The suit is good, but the hand has too little playing strength to bid it at this level." if 0-12 hcp
  No suitable overcall or double | Content to defend:
      "The higher you must bid a suit, the longer it has to be, and this one is not safe to bid here." if contract.level >= 1

  No shape to compete with: "A long suit is not enough to come in over 1NT: with so few points you would only risk a penalty."
      if contract.strain is NT, has_length_in(w), 0-7 hcp
  No shape to compete with: "You have two suits, but to come in over 1NT on them you need more points, or more of your honours in them."
      if contract.strain is NT, has_two_long_suits, 0-14 hcp
  No shape to compete with: "The suit is long, but neither it nor the hand is good enough to come in over 1NT."
      if contract.strain is NT, has_length_in(w)

  Nothing more to say | Nothing worth a bid: "They are looking for slam, and stepping in at this level would risk a large penalty."
      if contract.theirs, contract.artificial, contract.level >= 4, not contract.doubled, not we.game_forced
  Nothing worth a bid | Nothing more to say: "They have bid a slam: a double needs sure tricks, and a sacrifice would probably cost too much."
      if contract.theirs, contract.level >= 6, not contract.artificial, not contract.doubled, cannot_beat_it
  Nothing worth a bid: "They have bid game, and you have neither the sure tricks to double nor the shape to sacrifice."
      if contract.game, not contract.artificial, not contract.doubled, cannot_beat_it
  Nothing worth a bid: "With so few points, and nothing heard from partner, coming into their auction would only risk a penalty."
      if 0-7 hcp
  Nothing worth a bid: "With no long suit of your own, and not the hand for a double, stay out of their auction."
      if no has_own_long_suit
  Nothing worth a bid: "It is tempting to compete when they stop low, but your suit is not good enough to bid at this level."
      if last_chance, contract.level <= 3
  Nothing worth a bid: "They have shown their strength and partner has shown none, so it takes a very good suit to come in now."
      if they.bids >= 2

  # Passing later
  Nothing more to say | Game is bid | High enough: "A preempt tells the whole story, so leave every later decision to partner."
      if me.showed(preempt)
  Nothing more to say: "Partner has doubled them, and you have no reason to overrule him."
      if contract.theirs, contract.doubled, partner.doubled
  Nothing more to say: "You have a fit, but a sacrifice would probably cost too much, and you cannot be sure of beating them."
      if contract.theirs, contract.game, contract.strain is not NT, not contract.doubled, our_hcp <= 20, has_a_known_fit
  Nothing more to say: "You have a fit, but neither the shape to outbid their game nor the sure tricks to double it."
      if contract.theirs, contract.game, not contract.artificial, not contract.doubled, has_a_known_fit, cannot_beat_it
  Nothing more to say: "You have shown your hand and partner has chosen not to bid over their game, so respect his decision."
      if contract.theirs, contract.game, not contract.artificial, me.bids, partner.passed, last_chance, not contract.doubled
  Nothing more to say: "They have bid game, and you have neither the sure tricks to double nor a known fit to bid on with."
      if contract.theirs, contract.game, not contract.artificial, not contract.doubled, cannot_beat_it
  Nothing more to say | No suitable call: "You are not obliged to bid, and with so few points you should leave the auction to partner."
      if partner.actions, not me.actions, 0-5 hcp
  No suitable call: "You have a long suit, but bidding it at this level would promise more points."
      if has_length_in(w), unbid(w), cheapest_level(w) >= 2, 0-9 hcp
  Nothing more to say: "Compete for as many tricks as your side has trumps: another bid in {w} would go beyond that."
      if contract.theirs, partner.min(w) >= 2, fit(w) >= 8, fit(w) < cheapest_level(w) + 6, best_fit(w)
  Nothing more to say: "Even with a fit, your side is too weak to compete any higher." if contract.theirs, has_a_known_fit, our_hcp <= 19
  Nothing more to say: "Without support from partner or extra strength, even this long suit is not worth another bid."
      if contract.theirs, me.bid(w), 6+ w, no has_a_known_fit
  Nothing more to say: "You have shown your hand and partner has not been able to act, so do not compete alone."
      if contract.theirs, me.actions, not partner.actions
  Nothing more to say: "You have already supported partner, so leave it to him to decide whether to compete further."
      if contract.theirs, me.last_strain is w, partner.bid(w), not last_chance
  Nothing more to say: "You cannot count on an eight-card fit, and are not strong enough to bid on without one."
      if contract.theirs, no has_a_known_fit

  Too weak to advance: "An overcall promises no great strength, so even with support you need a few points to raise."
      if has_a_suit_to_raise, partner.level = 1
  Too weak to advance: "To raise partner at this level takes more trumps or more strength than you have." if has_a_suit_to_raise
  Too weak to advance: "Without support for partner's overcall, or the strength for a bid of your own, pass." if partner.bids
  Nothing extra: "Partner has shown nothing, so bidding again on a minimum opening would only risk a penalty."
      if not partner.actions, 0-14 hcp
  Nothing extra: "You are not obliged to bid, so pass to show a minimum opening with no clear bid." if 0-14 hcp
  Nothing extra: "You have a little to spare, but no fit for partner and no six-card suit to rebid, so pass and let him speak."
      if contract.theirs, not last_chance, partner.actions, no has_a_known_fit, no six_card_suit
  No reason to reopen: "With your length in their suit, partner cannot be waiting to double it: his pass means weakness, so let them play."
      if their_natural(w), 3+ w
  Nothing to say: "With so few points there is no game, and not enough to compete on, so pass." if contract.theirs, our_hcp <= 21

  High enough: "They have doubled, but you have no safer contract to run to, so stay where you are."
      if contract.doubled = 1, not rho.said(takeout)
  High enough: "Partner has a long suit and you do not fit it, so stop low and let him play there."
      if contract.strain is w, partner.min(w) >= 6, fit(w) <= 7, our_hcp <= 24
  High enough: "You have found a fit, but game is unlikely, so stop in a part-score."
      if contract.strain is w, partner.min(w) >= 2, fit(w) >= 8, our_hcp <= 24
  High enough: "Game is unlikely, and no other part-score looks safer, so stop here." if our_hcp <= 24
  Partner has chosen the part-score: "Partner knows your hand and promised nothing for his bid, so leave any further move to him."
      if contract.theirs
  Game is bid: "They have doubled, but you have no safer contract to run to, so stay where you are." if contract.doubled = 1
  Game is bid: "Partner has bid on to keep them from playing the hand, which is no invitation to slam."
      if contract.partners, contract.level = 5, lho.just_bid, not uncontested
  Game is bid: "Game is reached, and there is not enough between you to look for slam." if our_hcp <= 29

  Declining the invitation: "A flat hand has nothing to ruff and no long suit, so it is worth less than its points: decline."
      if contract.level <= 3, hcp > me.min(hcp), flat_shape
  Declining the invitation: "Partner needs something extra for game, and you have little more than you have promised, so decline."
      if contract.level <= 3, hcp <= me.average(hcp)
  Declining the invitation: "Partner needs something extra for game, and you have neither a spare trump nor a singleton, so decline."
      if contract.level <= 3, contract.strain is w, fit(w) = 8, no has_a_singleton
  Declining the invitation: "Partner invites slam if you are at the top of your range, and you are near the bottom, so pass."
      if contract.level = 4, contract.strain is NT, is_minimum

  # Looking for slam, and stopping short of it
  Control bid | Control bid, co-operating | Control bid, past game:
      "Slam is possible, so show controls up the line, starting with your ace of {w}." if strain is w, holds_ace(w), not partner.said(slam_try)
  Control bid, co-operating: "Partner is trying for slam: show your control in {w}, and leave him to bid it if he controls {z}."
      if strain is w, partner.said(past_game), agreed(M), z is not M, z is not w, open_suit(z)
  Control bid, co-operating: "Partner is trying for slam and your hand is suitable, so show your ace of {w} in return."
      if strain is w, holds_ace(w)
  Control bid | Control bid, co-operating | Control bid, past game:
      "Slam is possible, so show controls up the line: a void in {w} is as good as the ace." if strain is w, is_void_in(w)
  Control bid | Control bid, co-operating | Control bid, past game:
      "Slam is possible, so show controls up the line: a singleton in {w} stops them from cashing two tricks there."
      if strain is w, is_bare_in(w), no holds_ace(w)
  Control bid | Control bid, co-operating | Control bid, past game:
      "Slam is possible, so show controls up the line: the king of {w} counts as a second-round control."
      if strain is w, holds_king(w), no holds_ace(w)
  Blackwood | Gerber | Asking for aces | Blackwood, counting tricks:
      "You hold every ace, so the answer is known: ask only because that is the way to ask for kings next." if 4 aces
  Blackwood | Gerber | Asking for aces | Blackwood, counting tricks:
      "Slam is in view and you hold three aces, so ask for the last one: without it there can be no grand slam." if holds_three_aces
  Every suit is controlled: "Partner is trying for slam, no side suit has two quick losers, and your singleton in {z} will bring ruffs, so bid it."
      if strain is w, z is not w, is_bare_in(z), fit(w) >= 8, 3+ w, partner.said(past_game)
  Past 3NT, with slam in mind: "With a fit and a void in {w} the hand belongs in the minor, where its shape may even bring a slam."
      if strain is not w, is_void_in(w)
  Past 3NT, with slam in mind: "With a fit, your shape is worth more in the minor than at notrump, so set trumps and find out whether slam is on."
      if strain is w, is_mostly_shape(w)
  Small slam, with at most one ace missing: "You have all four aces between you, so bid the slam; a grand slam would need more than you can count."
      if aces_held = 4
  Small slam, with at most one ace missing: "Only one ace is missing, so bid the slam." if aces_held = 3
  Nothing more to show for slam: "Partner's hand is limited, and even his maximum leaves you short of the high cards for slam, so settle for game."
      if level = we.game_level(w), strain is w, is_short_of_slam
  Nothing more to show for slam: "With no control in {w} to show, return to the trump suit and leave the rest to partner."
      if strain is not w, open_suit(w), cheapest_level(w) < level + above(strain, w)
  Nothing more to show for slam: "With no control in {w}, and none shown by partner, return to the trump suit and leave the rest to him."
      if strain is not w, open_suit(w)
  Nothing more to show for slam: "With no ace, do not encourage partner: return to the trump suit and leave the rest to him." if 0 aces
  Nothing more to show for slam: "There is no room for another control bid below game, and you are not strong enough to go past it."
      if level = we.game_level(w), strain is w, contract.level = level, contract.strain is z, rank(w) = rank(z) + 1
  Nothing more to show for slam: "You have no control left that can be shown at the four level, so return to the trump suit."
      if level = 5, strain is w, minor(w), contract.level = 4, has_no_cheap_control(w)
  Nothing more to show for slam: "You have made your try for slam, so return to the trump suit and leave the last word to partner."
      if me.showed(slam_try)
  Nothing more to show for slam: "Partner is trying for slam, but a control bid would promise a more suitable hand, so just bid game in your suit."
      if level = we.game_level(w), strain is w
  Signing off, as two aces may be missing | Signing off, as two aces are missing:
      "Partner's answer shows that two aces are missing, so stop short of slam." if partner.min(aces) = partner.max(aces), aces_held = 2
  Signing off, as two aces may be missing | Signing off, as two aces are missing:
      "The defenders may have two aces to cash, so stop short of slam." if aces_held <= 2
  Settling for the small slam: "With a king missing, a grand slam is not certain enough to risk the small one for."
      if partner.min(kings) = partner.max(kings), kings_held <= 3
  Settling for the small slam: "The kings are all there, but with the trump queen in doubt a grand slam is too much of a gamble."
      if strain is w, kings_held = 4, no Q in w, fit(w) <= 8
  Small slam: "Partner's answer leaves enough for twelve tricks, but you cannot count thirteen." if partner.answered, me.said(slam_ask)
  Grand slam: "With every ace between you and a long trump fit, all thirteen tricks should be there."
      if aces_held = 4, strain is w, fit(w) >= 9
  Accepting the invitation: "Aces are worth more than their points in a slam, so accept." if level = 6, 3+ aces

  # Bids whose reason depends on the hand
  Best suit | Answering the double: "Partner has asked you to choose, so bid your best suit, however weak the hand." if 0-5 hcp
  Best suit | Answering the double: "Partner's double asks you to choose, so bid the suit where your side should have the most trumps."
      if strain is w, minor(w)
  Competing in a new suit: "Partner's double showed support for this suit, so compete in it rather than sell out."
      if partner.showed(takeout), strain is w, partner.min(w) >= 3
  Competing with a fit | Competing with a fit and extra values | Competing to the level of the fit | Competing with a big fit:
      "Your suit is so long that it needs no support, so do not sell out." if strain is w, partner.min(w) <= 1
  Preferring the second suit: "Partner has offered two suits and you like the second better, so with no game in view leave him there."
      if contract.strain is w, partner.first_strain is z, w > z
  Game in a major | Game in a minor: "Bid game over them: it may make, and going down may cost less than their contract."
      if contract.theirs, contract.level >= 3, our_hcp <= 22
  Game in a major: "You can count on only seven trumps, but the major still looks the likeliest game."
      if strain is w, partner.min(w) >= 2, fit(w) = 7
  Competing: "Their game is likely to make, so sacrifice: going down in your suit should cost less."
      if contract.theirs, contract.game, our_hcp <= 19
  Competing with a fit and extra values: "With a fit and your side's share of the high cards, do not sell out."
      if level = 3
  To play: "Partner's long minor should bring in most of the tricks, and you guard the other suits, so try for nine in notrump."
      if level = 3, strain is NT, partner.showed(preempt), minor(w), partner.min(w) >= 6, uncontested
  To play: "With their suit stopped and enough to expect nine tricks, bid game in notrump." if level = 3, strain is NT, they.bids
  To play: "With so long a suit and so much playing strength, you need little from partner, so bid game yourself."
      if strain is w, level >= we.game_level(w), has_length_in(w)
  To play: "With a long suit and a weak hand, compete in it; a strong hand would have doubled, so partner will pass."
      if strain is w, level = 2, contract.strain is NT, contract.theirs, partner.opened
  Free bid: "Their bid has not taken away your one-level response, so show your suit as usual." if level = 1
  Penalty double: "They have been pushed high, and your side has the high cards to beat them, so double."
      if contract.level >= 4, we.bids >= 2, has_half_the_pack
  Game in our major | Game in our minor: "With a fit, make sure of game: slam would need more high cards."
      if strain is w, partner.min(w) >= 2, is_mostly_shape(w)
  Game in our minor | Game in a minor: "The bidding is past 3NT and your hand is worth game, so bid it in the minor."
      if contract.level >= 4
  Game in our major: "Now that a fit is found, the major is the best game."
      if we.game_forced, strain is w, fit(w) >= 8
  Game in our major: "Partner may be minimum, but ten trumps make up for a point or two, so bid game."
      if strain is w, has_a_big_fit(w), partner.max(hcp) <= 14, our_hcp <= 24, partner.min(w) >= 4
  Game in our major: "With a fit, your shape makes up for the high cards that may be missing, so bid game."
      if strain is w, fit(w) >= 8, our_hcp <= 23, has_a_singleton
  Game in our major: "Game is close, but with a fit in a major the bonus is worth the risk."
      if strain is w, fit(w) >= 8, our_hcp <= 24, hcp + partner.min(hcp) <= 22, 0-5 w
  Game in notrump: "You have a fit in {w} and nearly the values for slam: 3NT offers a choice of games, and leaves partner room to look for more."
      if level = 3, is_near_slam, major(w), fit(w) >= 8
  Game in notrump: "6NT takes 33 HCP and you cannot be sure of them, so bid game; partner may go on with something to spare."
      if level = 3, is_near_slam
  Inviting game: "You have a fit and game is close, so invite and let partner decide." if strain is w, fit(w) >= 8
  Game in notrump: "You have a fit in {w}, but with these cards nine tricks in notrump look easier than ten in the major."
      if major(w), fit(w) >= 8
  Game in notrump | The likeliest game: "Game is close and there is no room to invite, so take the chance: the bonus makes 3NT worth a slight stretch."
      if level = 3, is_a_stretch, not contract.doubled, not may_invite_in_notrump, not we.game_forced
  Game in notrump: "Partner's notrump bid should guard the unbid {w}, so with enough for game and no major-suit fit, raise to 3NT."
      if level = 3, partner.last_strain is NT, partner.bids >= 2, contract.partners, uncontested, unbid(w), count(unbid(s) for s) = 1
  Correcting to the major fit: "Partner does not know how long your {w} are, and they should be safer as trumps than in notrump."
      if strain is w, not partner.bid(w), me.bid(w)
  A long suit, and no fit for partner: "You do not fit partner's suit, so go back to your own, which is long enough to play in."
      if strain is w, me.bid(w)
  Takeout double: "Partner has already named a suit, so this double says that you are too good to sell out: he may bid on or defend."
      if partner.bids, me.actions, partner.last_strain is w, not partner.artificial
  Takeout double: "You have shown your suit, so double to show shortness in theirs and a hand too good to sell out."
      if me.bids, their_natural(w), contract.strain is w, is_short_in(w)
  Takeout double: "Short in their suit and with the values to compete, double and let partner choose a suit."
      if their_natural(w), is_short_in(w), no has_their_long_suit
  New suit at the two level | Two-over-one: "The hand is too good for a simple raise, so show your own suit first and support partner next."
      if partner.bid(w), major(w), fit(w) >= 8
  New suit: "Bid four-card suits up the line, the cheapest first, so that no fit is missed."
      if level = 1, strain is w, 4 w, unbid(z), above(z, w), 4 z
  Five-card major: "With two long suits open the higher, so that you can show the other next." if strain is S, S = H
  Accepting the invitation: "Your long {w} should bring in most of the nine tricks, so accept."
      if level = 3, strain is NT, has_a_running_suit(w)
  Accepting the invitation: "Partner invites game, and with more than a minimum you should accept."
      if level <= 5, hcp > me.min(hcp), hcp >= me.average(hcp)
  Raising to the level of the fit: "With so big a fit, raise to take away their room; going higher still would risk too large a penalty."
      if strain is w, fit(w) > level + 6
  Longer minor: "With the values to open, start with your long suit." if strain is m, 6+ m, none_longer(m), C != D
  Longer minor: "With no five-card major, and not the hand for a notrump opening, open your longer minor." if no_long_major, C != D
  Longer minor: "With no five-card major and equal minors, open 1♦ on four cards each and 1♣ on three." if no_long_major, C = D, 0-4 C
  Longer minor: "Open your longest suit, and the higher of two that are equally long." if strain is m, 5+ m, none_longer(m)
  No four-card major: "Partner asks for a four-card major, and you have none to show." if 0-3 S, 0-3 H
  No third trump: "Without a third card in partner's major you have no eight-card fit, so prefer notrump."
      if not contract.doubled, partner.min(w) >= 5, major(w), 0-2 w
