# Why each call is right when both sides are bidding.
format: 2

terms: |
  short_of_game_points "(a point or two short of game)" = 0-24 hcp together
  short_even_with_length "(short of game, counting length)" = 0-24 points together
  is_fit_to_lead(suit) "(honours in {suit})" = 2+ of AKQJT in suit and 1+ top_honours(suit)
  is_flat "(a balanced hand)" = balanced
  lacks_a_long_suit "(no five-card suit)" = no five_card_suit
  holds_both_majors "(both majors)" = both_majors
  holds_four(suit) "(four or more {suit})" = 4+ suit
  holds_the_setting_tricks(suit) "(the tricks to beat them)" = beats_it_alone(suit)
  has_two_bare_suits(suit, other) "(few honours in the long suits)" =
      five_four(suit, other) and no honours_in_both(suit, other) and 2 * (hcp(suit) + hcp(other)) < hcp
  has_points(least) "({least} HCP or more)" = hcp >= least

principles: |
  # Coming in
  Overcall: "With two five-card suits, overcall in the higher, so that you may show the other later."
      if strain is w, 5 w, above(w, z), not theirs(z), 5 z
  Overcall: "Bid your long suit, to compete for the contract and suggest a lead."
      if is_fit_to_lead(strain)
  Overcall: "The suit could be better, but its length makes it worth bidding: partner may have a fit, and you want to compete."
  Two-level overcall: "With a decent long suit and enough playing strength, overcall at the two level to compete and suggest a lead."
      if is_fit_to_lead(strain)
  Two-level overcall: "The suit could be better, but you have the length and the playing strength to overcall at the two level."
  Three-level overcall | Four-level overcall: "They have taken your room, but this suit and hand are good enough to come in even so."
  Overcall on shape | Overcall on playing strength: "Shape makes up for the missing high cards, so get your long suit in."
  Natural overcall: "A long suit is the safest reason to disturb their 1NT."
  Natural, in responder's suit: "Responder may have only four small cards, so a good long holding in his suit is worth bidding."
  Natural, with a good suit: "With a good long suit and sound values, it is worth entering their auction."
  Natural, with a very long suit | Coming in with a long suit: "Your suit is long enough to make it worth entering their auction."
  Lead-directing overcall: "The hand is theirs, but a good suit is worth bidding to take their room and tell partner what to lead."
  Weak jump overcall | Preemptive overcall: "With a long suit and little defence, bid high at once to take away their room."
  Preemptive jump: "Their redouble marks you with few points, so a jump shows only length in one of partner's suits, and takes away their room."
  Strong jump overcall: "There is no point in preempting a preempt, so a jump shows a good suit and a good hand."
  Game on playing strength: "So long a suit needs almost nothing from partner, so bid game at once."
  Notrump overcall: "With a strong, fairly balanced hand and their suit stopped, describe it in one bid."
  Notrump overcall, off shape: "The shape is not ideal, but notrump best shows this strength with their suit stopped."
  To play, with a running suit: "With their suit stopped and a long minor to run, nine tricks need very little from partner."
  Takeout double: "They have stopped low, and you are short in their suit with a good hand, so double and let partner choose."
      if last_chance, not we.bids, contract.strain is w, is_short_in(w)
  Takeout double: "They have bid two suits, so double to ask partner to choose between the other two."
      if count(theirs(s) for s) = 2, not we.bids
  Takeout double: "You are not short in their suit, but you have the values to compete and three cards or more in the others, so double."
      if their_natural(w), 3+ w, unbid_suits_held
  Takeout double: "You are not short in their suit, but the hand is too strong to pass, so double and let partner choose."
      if their_natural(w), 3+ w
  Takeout double: "Double for takeout, to show the values to compete and let partner choose the contract."
  Takeout double, off shape: "The shape is not perfect, but you are short in their suit and can stand a major from partner."
  Too strong to overcall: "You doubled first because the hand was too good for an overcall: now bid your suit to show that."
      if me.actions
  Too strong to overcall: "The hand is too strong for a notrump overcall, so double first and bid again."
      if is_flat, has_points(19), contract.strain is not NT, their_suits_stopped
  Too strong to overcall: "A simple overcall would not do this hand justice, so show it by doubling first and bidding again."
  Strong hand: "Tell partner that you have a strong hand, and let him choose between bidding and defending."
  No suitable overcall or double: "The hand is not right for an overcall or a double, so wait."
  Nothing worth a bid: "Their 2NT shows a very strong hand, so it takes a very long suit to come in at the three level."
      if contract.strain is NT, contract.level = 2, they.bids = 1, max(lho.min(hcp), rho.min(hcp)) >= 19, no six_card_suit
  Nothing worth a bid: "Coming in at this level takes more playing strength than this hand has, so stay out."
  Staying out over 1NT: "You have about as many points as opener, but with no good suit to lead that is not quite enough for a double, so defend."
      if 15 hcp, no has_a_good_suit, notrump_defence is not dont
  Staying out over 1NT: "Bidding over 1NT takes shape more than points, so with no long suit be content to defend."
      if lacks_a_long_suit
  Staying out over 1NT: "One five-card suit in a balanced hand is too little shape for bidding over 1NT, so be content to defend."
      if is_flat
  Staying out over 1NT: "You have two suits, but most of your honours are outside them, so the hand is better for defending 1NT."
      if has_two_bare_suits(w, x)
  Staying out over 1NT: "The hand is not right for a bid or a double over their 1NT, so defend."
  Staying out of their strong auction: "They have most of the strength, and you have no suit worth the risk."

  # Balancing
  Balancing double: "They have stopped low, so partner is likely to have some values: double and let him choose a suit."
  Balancing overcall: "They have stopped low, so partner is likely to have some values: bid your suit rather than sell out."
  Balancing on a four-card suit: "A pass would end the auction, so a decent four-card major is enough to compete with."
  Balancing notrump: "In the last seat 1NT needs less than usual, since partner is marked with some values."
  Strong balancing notrump: "In the last seat a jump to 2NT is natural, and shows a very strong balanced hand."
  Too strong for a balancing bid: "A bid in the last seat may be light, so start with a double to show real strength."
  Intermediate jump: "There is nobody left to preempt, so a jump shows a good suit and an opening hand."
  Content to defend: "Nothing in this hand suggests a better contract for your side, so let them play."

  # Answering an overcall
  Preemptive raise: "With plenty of trumps and few high cards, jump to take away their room."
  Competitive raise: "With a fit, raise: it does not ask partner for game, and makes it harder for them to come back in."
      if contract.partners
  Competitive raise: "With a fit, raise to compete for the part-score without promising a strong hand."
  Cue-bid raise: "They have shown {strain}, so your bid of that suit is artificial: it shows a good raise, where a direct one would only be competing."
  Raise to game: "Partner has two long suits and you fit one, so bid game: it may make on few points, or be a cheap save."
      if partner.artificial, partner.min(second_longest) >= 5, short_of_game_points
  Raise to game: "There is no room to invite, so with a fit and useful cards bid game."
      if cheapest_level(strain) = level, not we.game_forced, they.bids, 7+ hcp
  Raise to game: "With a fit for partner and enough playing strength, bid game."
  Raise to game on a doubleton: "You have the values for game and no better place to play, so two cards in partner's long suit will have to do."
  Competing to game: "Partner's double promises support for this major, and your trumps and shape give game a fair chance, so bid it at once."
      if partner.doubled
  Competing to game: "With a big fit, bid game over them: it may make, or cost less than their contract."
  Responsive double: "They have raised their suit, so double to show values and let partner choose among the others."
  Natural notrump: "With their suit stopped and fair values, but no good raise, bid notrump."
      if theirs(w), their_suits_stopped
  Natural notrump: "With modest values and no good raise, bid notrump."
  Long suit, a little light: "The length of your suit makes up for a point or two."
  A long suit, to play: "Do not let them shut you out: game in your long suit may make, or be a cheap save."
      if contract.theirs, contract.game
  A long suit, to play: "Your suit is long enough to be trumps without support, so bid as high as you mean to go."
  Strong hand with no other bid: "The hand is too good to pass and no natural bid fits, so force with their suit."
  Too weak to advance: "An overcall promises no great strength, so with little to offer you need not answer."
  Sound values: "Your overcall is better than a minimum, so invite game opposite partner's good raise."
  Invitational raise: "With a fit and extra values, jump to invite game."
  Raise: "With support for partner and a good hand, raise to game." if book.game, has_points(13)
  Raise: "You have support for partner's suit, so show it."
  Good suit, good hand: "Jump in your suit to show extra length and extra strength."
  Their suit stopped | Rebid in notrump: "With a balanced hand and no better bid, describe it in notrump."
      if not they.bids, is_flat
  Their suit stopped | Rebid in notrump: "With their suit stopped and no better bid, describe the hand in notrump." if theirs(w)
  Their suit stopped | Rebid in notrump: "With no better bid, describe the hand in notrump."
  Invitation: "With their suit stopped and not quite enough for game, invite in notrump."
      if strain is NT, theirs(w), their_suits_stopped
  Invitation: "Game is close, so describe your hand and let partner decide."
  Enough for game: "With their suit stopped, and their high cards placed by the bidding, 3NT is worth a slight stretch."
      if strain is NT, theirs(w), their_suits_stopped, short_of_game_points
  Enough for game: "With enough for game and their suit stopped, bid 3NT."
      if strain is NT, theirs(w), their_suits_stopped
  Enough for game: "Partner's double promises support, which makes your long suit worth far more than its points, so bid game."
      if partner.said(takeout), not partner.said(negative_double), major(strain), unbid(strain), has_length_in(strain), short_of_game_points
  Enough for game: "Partner's double promises support, and his shortage in their suit should make up for a point or two, so bid game."
      if partner.said(takeout), not partner.said(negative_double), major(strain), unbid(strain), short_even_with_length
  Enough for game: "With a fit, your shape makes up for the high cards that may be missing, so bid game."
      if major(strain), partner.min(strain) >= 3, fit(strain) >= 8, short_of_game_points, unbalanced
  Enough for game: "Opposite what partner has shown, game should be a good bet, so bid it."
  To play: "Their preempt leaves no room to explore, so with a good suit and a good hand take the risk of bidding it."
      if not we.actions, contract.theirs, strain is w
  To play: "You know enough to choose the contract, so bid it."
  Nothing else to show: "You are too light to raise partner at once, so repeat your own suit cheaply; you can support him later."
      if me.bid(strain), strain is not w, partner.last_strain is w, 4+ w, 0-11 hcp
  Nothing else to show: "With nothing new to show, repeat your long suit cheaply and let partner go on."
      if me.bid(strain), 6+ length(strain)
  Nothing else to show: "Partner expects an answer and no other call fits, so repeat your suit, even without a sixth card."
      if me.bid(strain)
  Nothing else to show: "You have to bid and have nothing new to say, so fall back on a suit at the lowest level."
  Nothing to add to the overcall: "Partner could not raise and their double is for takeout, so wait to see where they go."
      if rho.doubled
  Nothing to add to the overcall: "You have a good overcall, but partner has shown nothing, and you are too short in {w} to double for takeout."
      if has_points(14), unbid(w), 0-2 w
  Nothing to add to the overcall: "You have a good overcall, but partner has shown nothing, and the hand is not right for a double or another bid."
      if has_points(14)
  Nothing to add to the overcall: "You have shown your suit and partner could not act, so bidding again alone would take more strength or more length."

  # Answering a takeout double
  Answering the double | Answering in a major: "Partner's double asks you to bid, and the suit that he has bid is your best chance of a fit."
      if partner.bid(strain)
  Answering the double | Answering in a major: "Partner's double shows values and leaves the choice to you, and with little defence you go back to your own suit."
      if me.bid(strain)
  Best suit | Answering the double: "Partner has asked you to choose, so bid your best suit, and prefer a major."
  Answering in a major: "Partner's double shows values and leaves the choice to you, so show your {strain} rather than defend."
      if partner.bids, me.doubled
  Answering in a major: "Partner's double asks for a suit, and a major is what he most hopes to hear."
  Cheapest three-card suit: "You must answer even without a suit to bid, so keep it as low as you can."
  Cheapest four-card major: "Partner's cue bid asks for a suit, so show a major first."
  Invitational jump: "Partner's double suggested this major, so jump to show the fit and more than a minimum."
      if me.opened
  Invitational jump: "Partner hopes for a major, so bid yours before the longer minor, and jump to show some values."
      if major(strain), minor(w), w > length(strain), not theirs(w)
  Invitational jump: "A simple answer to the double could be made on nothing, so jump to show some values and invite game."
  Cue bid: "With game in view and no clear place to play, bid their suit to force partner to say more."
  Game opposite the double: "Partner's double asks you to bid, and opposite what he has shown game should have a fair chance."
  Game with their suit stopped: "With enough for game and their suit stopped, choose notrump."
  Notrump with their suit stopped: "With some values and their suit stopped, answer the double in notrump."
  Enough for slam: "Partner has doubled at a high level, so your strong hand and long suit should make a slam."
  Converting to penalties | Passing for penalties: "With length in their suit, defending the doubled contract should pay better than bidding."
  Nothing but their suit | Nowhere to go | Defending, with no long suit to bid: "With no suit worth bidding, defending is the smaller risk."
  Too high to take out: "At this level it is easier to beat their contract than to make one of your own."
  Too shapely to defend: "With a fit and this much shape, your hand is worth more in play than in defence."
  Taking the penalty: "They have bid very high, so take the penalty rather than guess at a contract of your own."
  Leaving partner's double in: "Partner has doubled for penalties, so trust him and defend."
      if partner.said(penalty), not partner.said(lead_double)
  Leaving partner's double in: "Partner's double was not for takeout, so trust him and defend."
  No preference: "The redouble gives partner another turn, so with no suit to suggest let him choose."
  Running to my long suit | Running to my cheapest suit | Running from the redouble: "Partner has left the choice to you, so find a suit rather than defend a redoubled contract."
  Too weak for a free bid: "Their bid frees you from answering, and this hand is not worth a free bid at this level."
      if has_points(6)
  Too weak for a free bid: "Their bid frees you from answering, so with a weak hand pass."
  Waiting to hear where they stop | Waiting to double their real suit: "Their bid is artificial, so you will have another turn when they reach their real contract."
  No fit for the major: "Without a fit for partner's major, play game in your long minor."
  Some values and a real suit | Some values and a stopper | Some values and a second suit: "Partner is very strong and you might have had nothing, so show him the little that you have."

  # The doubler's next call
  Partner may have nothing: "Your balancing double has pushed them up a level, which is all that it was for, so now defend."
      if contract.theirs, me.max(hcp) <= 11
  Partner may have nothing: "You have extra values, but you forced partner to bid and he may have nothing, so it is not safe to go higher."
      if has_points(16), me.min(hcp) <= 13
  Partner may have nothing: "You forced partner to bid, so he may have nothing: bidding again would promise a much better hand."
  Raise with extra values: "Partner may have nothing, so even a single raise shows a strong hand."
  Strong invitation: "Jump to tell partner that you need very little from him for game."
  Game opposite very little: "With a fit and this much strength, game needs no more than partner has shown."
  Too strong to pass: "With this much strength, bid game even with only three trumps."
  Too strong for a notrump overcall: "Doubling and then bidding notrump shows more than a direct notrump bid would."
  Extra values, still for takeout | Extra values, for takeout: "With more than you have promised, double to ask partner to bid."
  Nothing to add to the double: "Partner's pass suggests a weak hand, so it would take more strength or better shape to act again."
  Nothing more to show: "Partner's cue bid is forcing, so repeat your suit to say that you have nothing more."
  Game in my own hand: "Your hand needs very little from partner, so bid game yourself."
  Nearly game in my own hand: "Jump to show a long suit and a hand that needs only a trick or so for game."

  # They double our opening
  Jordan 2NT: "Over a double a jump raise is weak, so 2NT shows the good raise."
  The hand is ours: "Redouble to tell partner that your side has most of the strength, and may be able to punish them."
  Weak jump: "With a long suit and a weak hand, jump to describe it and take away their room."
  Long suit, not forcing: "A strong hand would redouble, so you can show a long suit on modest values."
  Answering in their short minor: "You have nothing in the unbid suits, and their {strain} may be only three cards long, so bid your own five."
  Running from a misfit: "They have doubled and the present suit is a misfit, so show your own long suit while you can."
  Weak, with a long suit | Weak, with two suits: "With more shape than strength, bid your suit now to warn partner that you have little else."
  Waiting for partner: "Partner's redouble promised another call, so leave him the chance to double them."
  Nothing better: "Your redouble promised another call, and returning to partner's suit is the safest."

  # They overcall our opening
  Negative double: "With both majors bid, this double is for takeout: it shows the values to compete, and both minors."
      if not unbid(H), not unbid(S)
  Negative double: "This double is for takeout: it shows the values to compete and at least four cards in each major."
      if unbid(H), unbid(S), holds_both_majors
  Negative double: "This double is for takeout: it shows your {w}, which the hand is too weak to bid at this level."
      if major(w), unbid(w), 5+ w, cheapest_level(w) >= 2
  Negative double: "This double is for takeout: it shows the values to compete and four {w}, where a bid of the suit would promise five."
      if major(w), unbid(w), 4 w, count(major(s) and unbid(s) for s) = 1
  Negative double: "This double is for takeout: it shows the values to compete and your four {w}, which are too few to bid at this level."
      if major(w), unbid(w), 4 w, cheapest_level(w) >= 2
  Negative double: "This double is for takeout: it shows values and the unbid suits, above all a major that you cannot bid directly."
  Free bid: "Their bid lets you pass, but partner's double suggested this suit, so with a few points or some shape compete in it."
      if partner.doubled
  Free bid: "Show your long suit: a free bid at this level promises a good hand as well as length."
  Free bid on a four-card suit: "The hand is too good to pass and nothing else fits, so bid a four-card minor."
  Long suit, too weak for a free bid: "Doubling first and bidding the suit now shows length without the strength to bid it directly."
  Trap pass, hoping for a reopening double: "A double would be for takeout, so pass with their suit and hope that partner reopens with one."
  Too good to pass | Values, with nothing to bid | Values, with no clear bid: "The hand is too good to pass and no bid describes it, so double and let partner judge."
  Values, with an eye to a penalty: "Double to show that the hand belongs to your side, and that you may punish their escape."
  Slam in my own suit: "There is no room to explore, and your suit and strength opposite an opening should make a slam."
  No suitable call: "Partner will have another turn, so there is no need to stretch: when no call describes your hand, pass."
  Two long suits: "With two suits, show the second and give partner a choice."

  # Opener competes
  Fit for partner's major: "Partner's double suggested this major, so bid it as you would raise him."
  Three cards in partner's major | Three-card raise: "Partner expects an answer and nothing else fits, so support partner's suit with three cards."
  Raise, too good to pass | Three-card raise, too good to pass: "The hand is too strong to pass, and a raise describes it best."
  Balanced, without a stopper: "Partner expects an answer, and notrump shows your shape even without a stopper."
  Game in a very long suit: "So long a suit needs no support, and partner's values should be enough for game."
  Naming the major: "Partner's cue bid asks for more, so show the major that your double suggested."
  The other major: "You do not fit the major that partner chose, so offer the other."
  Back to the long suit: "Without a fit for partner's major, go back to your own long suit."
  Back to partner's suit: "Partner's double asks you to bid, and with nothing better to offer you go back to his suit."
      if partner.doubled
  Back to partner's suit: "With nothing better to offer, return to the suit that partner has bid."
  Strong, with their suit stopped | Very strong, with their suit stopped: "Bid notrump to show far more than a minimum, with their suit stopped."
  Nothing extra | Not worth another call: "You are not obliged to bid, and this hand is not worth another call at this level."
  Reopening double: "You are short in their suit, so do not sell out: double, and partner can bid a suit or pass for penalties."
      if contract.strain is w, is_short_in(w)
  Reopening double: "You are not short in their suit, but the hand is too strong to sell out: double, and partner can bid or pass for penalties."
      if contract.strain is w, 3+ w, 16+ hcp
  Reopening double: "Do not sell out cheaply: double, so that partner can bid a suit or pass for penalties."
  Reopening double, off shape: "You are so short in their suit that partner may be waiting to pass a double."
  No reason to reopen: "Partner could not act and this hand is not right for another call, so let them play."

  # Against their notrump
  Game raise: "With a fit for partner's long suit and a strong hand, bid game in spite of their 1NT."
  Content with the part-score: "Partner was only competing against their 1NT, so do not push him higher."
  Too weak to defend: "With so little, you may not beat their notrump, so run to your long suit."
  Defending 1NT doubled | Defending 1NT redoubled:
      "Partner's double was for penalties and your side has most of the high cards, so stay and defend." if 21+ hcp together
  Defending 1NT doubled | Defending 1NT redoubled: "Partner's double was for penalties, so stay and defend."
  Nothing to say: "Game is doubtful, and without a stopper in their {w} or a long suit of your own you have no good way to invite it."
      if partner.said(notrump), theirs(w), lacks_stopper(w), 8+ hcp, no has_own_long_suit
  Nothing to say: "With too little for game and no long suit of your own to compete in, pass."
      if partner.said(notrump), no has_own_long_suit
  Nothing to say: "You have too little for game, and it is not safe to compete in your suit at this level."
      if partner.said(notrump)
  Nothing to say: "You have nothing that is worth a call at this point."

  # How high to compete
  Competing: "They have bid game, so bid on with your fit: it may make, or be a cheap save." if contract.game
  Competing: "Partner's notrump promises at least two cards in every suit, so compete in your long one; he will pass." if partner.said(notrump)
  Competing: "With two long suits, show the second rather than let them play cheaply." if strain is w, is_second_to(w, z), has_two_fives
  Competing: "Your side has only seven sure trumps, but a bid in partner's suit may buy the contract or push them a level higher."
      if strain is w, partner.bid(w), not me.bid(w), fit(w) <= 7, 0-3 w
  Competing: "With ten trumps between you, raise to take away their room, however few your points."
      if strain is w, partner.bid(w), ten_trumps(w), 0-7 hcp
  Competing: "With support for partner, raise rather than let them buy the contract cheaply."
      if strain is w, partner.bid(w), not me.bid(w) or 0-4 w
  Competing: "Their contract is doubled, but this hand is worth more with its long suit as trumps than in defence."
      if strain is w, has_five(w), contract.doubled, contract.theirs
  Competing: "Bid your long suit rather than let them buy the contract cheaply." if strain is w, has_five(w)
  Competing: "Do not let them buy the contract cheaply: you may make yours, or push them too high."
  Competing with a fit: "With a fit, do not let them buy the contract cheaply."
  Competing to the level of the fit: "It is usually safe to compete for as many tricks as your side has trumps."
  Competing with a big fit: "With so big a fit, one more bid is better than letting them play."
  Competing for the part-score: "With a fit, bid on for the part-score rather than sell out."
  Competing in a long suit: "Your suit is long enough to compete in, even without support."
  Competing in a new suit: "Bid your long suit rather than sell out, since partner may fit it."
  Competing with two long suits: "With two long suits, bid on rather than sell out, since partner may fit this one."
  Competing with a doubleton in partner's suit: "Your side has its share of the strength, so two cards in partner's long suit are enough to compete."
  Competing in notrump: "With their suit stopped and a long suit to run, 2NT competes and keeps 3NT in view."
      if level = 2, has_length_in(w)
  Competing in notrump: "With their suit stopped and your share of the strength, compete in notrump."
  Bidding a suit that partner implied: "Partner has suggested this suit, so bidding it is really a raise."
  Bidding on: "With so long a suit and shortness in theirs, your own contract should pay better than a double."
      if strain is w, partner.min(w) <= 1, has_seven(w)
  Bidding on: "With so big a fit and so little defence, bid on: it may make, and if not it should be a cheap sacrifice."
      if strain is w, ten_trumps(w), our_hcp <= 20, has_little_defence
  Bidding on: "With so big a fit, your high cards in it may take no tricks in defence, so bid on: you may well make it."
      if strain is w, ten_trumps(w)
  Bidding on: "With a fit and shortness in their suit, your own contract should pay better than a double."
  Sacrifice: "With so big a fit, bid on over their game: even if you go down, that should cost less than letting them make it."
  Not worth competing: "You have a fit, but a sacrifice with this hand could well cost more than their game."
      if contract.game, has_a_known_fit
  Not worth competing: "Their bid frees you from choosing, and to bid at this level would take more trumps or more strength."
  Forcing pass: "Your side is committed to game, so a pass asks partner to choose between bidding on and doubling."
  Defending: "Bidding on is likely to cost more than it gains, so defend."

  # Doubles for penalties and for the lead
  Penalty double: "With a hand as strong as theirs, double their notrump for penalties."
      if contract.strain is NT, contract.level = 1, not we.actions
  Penalty double: "Partner has opened, so your side should have most of the high cards: double their notrump for penalties."
      if contract.strain is NT, contract.level = 1, partner.opened, not me.actions
  Penalty double: "With these trumps you can expect to beat their contract in your own hand, so double."
      if their_natural(w), holds_the_setting_tricks(w)
  Penalty double: "Your length in their trumps will give declarer trouble, and with a little help from partner they should go down, so double."
      if their_natural(w), holds_four(w)
  Penalty double: "Your side should have enough defence to beat their contract, so double to raise the price."
  Penalty double, on the balance of strength | Doubling with the balance of strength: "Your side has most of the high cards, so they should not play undoubled."
  Doubling with the setting tricks: "You can see enough tricks in your own hand to beat them."
  They may not play undoubled: "Your side has the strength for game, so if you do not bid on you must double."
  Asking for the lead: "Double their artificial bid to tell partner which suit to lead."
  Lightner double, asking for an unusual lead: "Doubling a slam asks for an unusual lead, and you can ruff {w}." if is_void_in(w)
  Lightner double, asking for an unusual lead: "Doubling a slam asks for an unusual lead, and you want a ruff."
  Partner has asked for the lead: "Partner's double only asked for a lead, so there is no need to bid."
  Running from the double: "They have doubled, so move to a contract that should be safer."
  Running to a longer suit: "You are doubled in a suit where you are short, so try a longer one."
  Answering the call for rescue: "Partner's redouble asks to be rescued, so bid your longest other suit."
