# Why each call is right: openings, responses and rebids.
format: 2

terms: |
  has_help_in(suit) "help in {suit}" = 1+ top_honours(suit)

principles: |
  # Openings
  Strong two clubs: "This hand is too strong to risk a pass at the one level, so start with the forcing opening."
  Strong two clubs, on playing strength: "With game almost in your own hand, tricks matter more than points: make sure that partner answers."
  Strong two notrump: "A balanced hand this strong needs very little for game, and one bid describes it."
  Notrump opening: "With a balanced hand in the notrump range, one bid tells partner both your strength and your shape."
  Preempt: "There is no weak two in clubs, and when not vulnerable you can risk a three-level preempt on a six-card suit."
      if strain is C, 6 C, not we.bids, not we.vulnerable
  Preempt: "There is no weak two in clubs, so preempt at the three level on a good six-card suit."
      if strain is C, 6 C, not we.bids
  Preempt: "With a long suit and little else, bid high at once and take away the opponents' room."
  Weak two: "The suit is thin, but when not vulnerable a six-card suit is worth a weak two, to take away their room."
      if strain is w, has_a_ragged_suit(w), not we.vulnerable
  Weak two: "With a six-card suit and too little to open at the one level, describe the hand and take away their room."
  Five-card major: "Bid your major again to show at least five cards, so that partner can choose between it and notrump."
      if me.bid(strain), partner.last_strain is NT
  Five-card major: "With a minimum six-five, open the major: the hand is too weak to start with the minor and show the major later."
      if not we.bids, minor(w), w > length(strain)
  Five-card major: "After partner's pass you may open light with a good suit: it gets in their way and suggests a lead."
      if not we.bids, me.seat = 3, 0-10 hcp, no has_two_fives
  Five-card major: "Two long suits make up for the few high cards, so open, starting with the major." if not we.bids, 0-10 hcp, has_two_fives
  Five-card major: "Partner has passed, so you may open a little light with a five-card major."
      if not we.bids, partner.passed, 0-11 hcp
  Five-card major: "With the values to open, start with your long major: a major-suit fit is usually the best place to play."
      if not we.bids
  Five-card major: "Show a long major, since a major-suit fit is usually the best place to play."
  Four-card major: "Show a four-card major, since partner may have four as well."
  Longer minor: "The hand is not right for a major or for notrump, so open a minor, the longer if they differ."
  Longest suit: "Open your longest suit, and the higher of two equally long ones."
  Three-suiter: "With three four-card suits, open the one that leaves an easy rebid if partner bids your singleton."
  Four-card minor: "A balanced hand outside the notrump range opens a suit, and shows its strength on the next round."
  Not an opening bid: "The hand has neither the strength to open nor the right suit for a preempt, so wait."

  # Raises of an opening
  Simple raise: "With support for partner's suit and too little for a jump, raise one level."
      if me.opened
  Simple raise: "With support for partner's suit and modest values, say so at once."
  Simple raise on three cards: "With three trumps and a chance of a ruff, a raise helps partner more than notrump would."
  Simple raise, with something to spare: "No stronger bid describes this hand, so show the support and be ready to go on."
  Limit raise: "With support and not quite enough for game, invite and let partner decide."
  Weak raise to game | Preemptive raise to game: "With a huge fit and few high cards, bid game at once: it may make, and it shuts the opponents out."
  Shapely raise to game: "Trumps and shape make up for the missing high cards, so go straight to game."
  Raise to game on a freak: "With so many trumps there is little defence, so bid game before the opponents find their major."
  Raise to game, with something to spare: "With a fit and an opening hand of your own, make sure of game."
  Waiting with a fit | Two-over-one, waiting with a fit: "The hand is too good for a direct raise, so force with a new suit and support partner next."
  Slam try with a big fit: "With a strong hand and long support for partner's minor, look beyond 3NT to slam."

  # Other responses
  Too weak to respond: "Game is very unlikely opposite a one-level opening, so stay low."
  New suit: "Opposite a preempt a new suit is forcing: it shows a long suit of your own and hopes of game."
      if partner.said(preempt)
  New suit: "A long suit is worth showing even on very few points, so respond rather than pass."
      if not me.actions, partner.opened, 0-5 hcp, 5+ length(strain)
  New suit: "Unless you are strong enough to bid both, show a four-card major before a longer minor: a major-suit fit matters most."
      if level = 1, partner.opened, not me.actions, major(strain), 4 length(strain), minor(w), 5+ w
  New suit: "With two five-card suits, show the higher first."
      if not me.actions, 5 length(strain), unbid(w), above(strain, w), 5 w
  New suit: "With enough to respond, show a suit of your own and look for a fit."
      if partner.opened, not me.actions
  New suit: "Show a suit of your own, to look for the best fit."
  New suit at the two level: "With the strength to go to the two level, show your suit and hear more from partner."
  New suit by a passed hand: "Show your long suit; partner knows from your pass that your strength is limited."
  Strong jump shift: "With a strong hand and a good suit, jump to tell partner at once that slam is possible."
  Notrump response: "The hand is a point light, but partner may be strong, so keep the bidding open with 1NT." if 0-5 hcp
  Notrump response | Notrump response by a passed hand: "The hand is too weak to show your {w} at the two level, so keep the bidding open with 1NT."
      if unbid(w), cheapest_level(w) = 2, 5+ w
  Notrump response: "Keep the bidding open in case partner is strong, without promising a good hand or a fit."
  Notrump response, with something to spare | Notrump response, with nothing better: "No raise or new suit describes this hand, so keep the bidding open with 1NT."
  Notrump response by a passed hand: "Without support for partner's major, keep the bidding open in case he has more to say."
  Balanced invitation: "With a balanced hand just short of game values, invite in notrump."
  Balanced game force: "With a balanced opening hand facing an opening, insist on game and leave room to choose it."
  Balanced game values | Balanced, with extra values: "With a balanced hand and enough for game, show both in one bid and let partner judge the rest."
  Game values with a long minor: "Nine tricks in notrump are easier than eleven in a minor, and the long suit will supply them."
  Waiting, with slam values: "The hand is too strong to sign off in game, so make a forcing bid and listen."
  Waiting, with game values: "You have enough for game but no natural bid, so force with a minor and hear more."

  # Opener's rebid
  Balanced rebid: "Rebid notrump to show a balanced hand of minimum strength."
      if level = 1, 0-14 hcp
  Balanced rebid: "Rebid notrump to show a balanced hand outside the range of a 1NT opening."
  Strong balanced rebid: "Jump in notrump to show a balanced hand that was too strong to open 1NT."
  Nearly balanced rebid: "With no second suit that can be shown cheaply, treat the hand as balanced."
  Notrump, for want of a suit worth rebidding: "The long suit is too poor to repeat and the hand too weak to reverse, so notrump is the smallest lie."
  Balanced minimum: "With nothing more than you have promised, and no suit worth bidding, say so in notrump."
  Minimum, short in partner's suit: "With no long suit to repeat and no fit for partner, limit the hand in notrump."
  Second suit: "Partner's double asks about the other suits, so show your {strain}." if partner.doubled, rho.passed
  Second suit: "Show another suit, so that partner knows your shape and can choose where to play."
  Second suit of a three-suiter: "With a singleton in partner's suit, offer another of your own."
  Second suit, with extra values: "Game is forced, so show your second suit and let partner choose."
      if we.game_forced, no has_points(14)
  Second suit, with extra values: "With more than a minimum, you are strong enough to show your second suit."
  Reverse: "A higher second suit pushes partner's preference to the three level, so it shows extra strength and a longer first suit."
  Reverse on a three-suiter: "With this much strength, show a second suit and force, although the first is no longer."
  Jump shift: "Jump in a new suit to tell partner that you have enough for game."
  Jump rebid: "Jump in your suit to show both extra length and more than a minimum."
  Jump raise: "With a good fit for one of partner's suits, jump to take away their room."
      if partner.artificial, they.opened
  Jump raise: "With good support and more playing strength than a simple raise shows, jump."
  Minimum with a long suit: "To bid your {w} now would be a reverse, which needs a stronger hand, so repeat your first suit."
      if me.opened, me.bids = 1, unbid(w), holds_four(w), above(w, strain), cheapest_level(w) = 2
  Minimum with a long suit: "Repeat your long suit cheaply, to show length without extra strength."
  Minimum rebid: "You are too weak to show {w}, as that would take the bidding higher, so repeat your first suit."
      if unbid(w), 4+ w
  Minimum rebid: "You have no second suit to show, so repeat the first one cheaply."
  Minimum raise: "Partner has promised five cards, so show the fit, and with a minimum do it cheaply."
  Three-card minor, for want of a better bid: "No other rebid describes this hand, so a short minor is the smallest lie."
  Game values with a long suit: "A strong hand with a long suit to run needs very little from partner for nine tricks."
  Game values, with a fit to run: "With the other suits stopped, partner's minor will supply the tricks for 3NT."
  Game values: "There is enough for game between you, and with no major-suit fit in sight 3NT is the likeliest."
  Game in a long suit: "Your suit needs little support and should bring in enough tricks, so bid game in it."
  Strong raise: "Bid their suit to show a fit for partner and a hand too strong just to raise to game."
      if they.bid(strain), not partner.bid(strain)
  Strong raise: "You have a fit and a strong hand, so tell partner both while slam is still possible."
  No game, and no better part-score: "Partner's hand is limited and game is out of reach, so stay in 1NT."
  No game facing a passed hand: "Partner could not open and you are minimum, so there is no game, and no need to bid over them."
      if contract.theirs
  No game facing a passed hand: "Partner could not open and you are minimum, so stop in a playable spot."
  Support for the jump shift: "Partner is thinking of slam, and what he most wants to hear is that you fit his suit."
  No fit, and nothing else to show: "Partner's jump is forcing, and with no support for him notrump is the most useful thing to say."
  Offering the major: "Show your fifth card in the major, in case partner has three."
  No slam: "Partner has described his hand, and there is not enough between you for more than game."
  Long suit: "Partner's double asks you to bid, so name your long suit."
      if partner.doubled, rho.passed, not me.bid(strain)
  Long suit: "Bid your long suit again, since it needs little support."
      if me.bid(strain), contract.theirs, not partner.doubled, partner.min(hcp) <= 8
  Long suit: "Bid your suit again to show extra length, so that partner can support it on fewer cards."
      if me.bid(strain)
  Long suit: "Show your long suit, since it may well make the best trumps."
  Long suit, with extra values: "With a long suit and more than you have promised, bid it again."
  Strong and balanced: "Bid notrump to show a strong, fairly balanced hand in one call."

  # After a raise
  Game try: "Game is possible if partner is at the top of his raise, so ask him."
  Game try in a second suit: "The hand is too good just to bid game, so show a second suit: if partner likes it, there may be a slam."
      if major(w), we.trumps is w, slam_interest(w)
  Game try in a second suit: "Game depends on how well the hands fit, so show your second suit and let partner judge."
  Balanced game try: "Invite game in notrump, so that partner can judge both the level and the strain."
  Slam try in a side suit | Try in a side suit: "Slam is possible if the hands fit, so bid a side suit and hear whether partner likes his hand."
  Game opposite a simple raise: "Opposite a simple raise this hand is worth game, so bid it rather than invite."
  No game opposite a simple raise: "Game needs partner to have both a maximum and the right cards, and a try would risk going down at the three level."
  No slam opposite a shapely raise: "Partner's jump to game shows trumps rather than high cards, so do not go higher."
  Accepting with a maximum: "Partner's try asks how good your raise is, and it is near the top of its range, so bid game."
  Accepting with help in the second suit: "You have help in partner's second suit, which is what he asked for, so bid game."
  Accepting the game try: "Your cards are working for partner, so accept his try."
  Accepting, in the major: "With a good raise, accept the invitation in the suit that you have agreed."
  Accepting, with nothing to ruff: "With a good raise and a flat hand, nine tricks in notrump are easier than ten."
  Accepting, with only three trumps: "You have enough for game, but the fit may be only seven cards, so choose notrump."
  Declining the game try | Declining the try: "You have some help for partner's {w}, but too little else to accept his try, so return to the trump suit."
      if partner.last_strain is w, strain is not w, has_help_in(w)
  Declining the game try | Declining the try: "Your raise is not good enough to accept partner's try, so return to the trump suit as cheaply as you can."
  Declining, in the major: "With a minimum and a real fit, stop in the trump suit."
  Declining, with only three trumps: "With a minimum and only three trumps, stay in notrump."
  Offering a choice of games: "Partner may have raised on three cards, so let him choose between 3NT and the major."
  Choosing the major: "With four trumps the fit is certain, so play in the major."
  Game in the minor: "With a fit, enough for game and a weak spot for notrump, play game in the minor."

  # Responder's second call, and after
  No game: "The two hands are unlikely to make game, so stop in a part-score."
  Too weak for game: "You responded on very little, and even partner's strong hand is unlikely to make game."
  Settling for notrump: "You could go back to partner's {w}, but with modest values 1NT is lower, and scores more than a minor."
      if minor(w), partner.bid(w), fit(w) >= 8
  Settling for notrump: "With modest values and no good raise or rebid to make, settle for 1NT."
  Weak, and content to play here: "With a bare response and tolerance for partner's second suit, stop at once."
  Preferring the second suit: "Partner has offered two suits, and with no game in view the second will do."
  Back to opener's suit: "With no game in view, your fit in partner's suit is safer than notrump."
  Long suit, to play | Five-card suit, to play | Good long suit, to play | Very long suit, to play: "With too little for game, play in your own suit, where your small cards will take tricks."
  Second suit, not forcing: "Offer both majors, and let partner choose the better part-score."
  Both majors: "Show your hearts as well, so that partner can choose between the majors."
  Four hearts | Four spades: "Partner may still hold four cards in this major, so show yours."
  Responder's reverse: "With game in view, show your second suit and force partner to speak again."
  Fourth suit at the one level: "Show your second suit while it is cheap, since partner may still fit it."
  Fourth suit | Fourth suit forcing: "With game in view and no clear contract yet, bid the fourth suit: it is artificial, and asks partner to describe his hand further."
  New suit, perhaps only a stopper: "With enough for game but no clear place to play, bid a new suit to force partner to say more."
  Game in opener's major: "You have enough for game and enough trumps between you, so bid it in partner's major."
  Forcing jump preference: "Jump in partner's major to show real support and enough for game."
  Support, with slam interest: "Set the trump suit below game, to leave room for a slam try."
  Long minor, with slam interest: "Opposite so strong a hand, show the long minor in case there is a slam."
  Raise, with a maximum | Support, with a maximum: "With a fit for partner and the top of your range, go to game."
  Three-card support, with a maximum | Three-card support, with extra values | Maximum with three-card support: "Jump to show three cards in partner's major and more than a minimum."
  Maximum, with a stopper: "With the top of your range and the unbid suits stopped, bid the notrump game."
  Minimum, with a stopper: "Show the stopper cheaply, which also tells partner that you are minimum."
  Accepting, with a long suit: "You have enough to go on, so show your own long suit on the way to game."
  Accepting, in a long suit | Accepting, in the long suit: "You have enough for game, and the long major will play better than notrump."
  Declining, in a long suit | Declining, in the long suit: "With a minimum, stop in your long suit, which is safer than notrump."
  Weak raise | Weak preference: "Partner's reverse is forcing, so choose one of his suits as cheaply as you can."
  Weak, without a fit: "Partner's reverse is forcing, so bid 2NT to warn him that you are weak."
  Five or more cards: "After a reverse, repeat a long suit first: it costs no room, and partner may have three."
  Content with notrump: "No better fit has appeared and you have nothing in reserve, so stay in notrump."

  # The strong two clubs
  Waiting: "This bid is artificial and promises nothing: it leaves partner room to describe his strong hand."
      if strain is D or strain is H
  Waiting: "Leave partner room to describe his strong hand."
  Positive, with a good suit: "A good suit and some values opposite so strong a hand suggest slam, so show them now."
  Balanced positive | Positive response: "Show your values now, since opposite so strong a hand they may mean slam."
  Balanced, 22-24 | Balanced, 25-27 | Balanced, 28 or more: "Rebid notrump at the level that shows your strength, and let partner place the contract."
  Nearly balanced, 22-24 | Three-suited, 22-24 | Three-suited, 25 or more: "Notrump describes this hand better than a suit would, so treat it as balanced and show its strength."
  Solid suit, setting trumps: "Your suit needs no support, so jump to fix it as trumps and turn to slam."
  Balanced, with their suit stopped: "Show the balanced hand as you had planned, since their suit is stopped."
  No long suit: bid or defend: "With no long suit to show, double and let partner bid one or defend."
  No long suit: "With so strong a hand you may not sell out, and with no long suit this is the call that shows it."
  Raise with some values: "Raise slowly with support and something useful, to leave room for slam."
  Raise with very little: "Jump to game to show support and warn partner that there is little else."
  Long suit, with some values: "Show your own long suit, which may give partner the tricks that he needs."
  Very weak, without support: "You may not pass yet, so warn partner that you have almost nothing."
  Some values, without support: "With some high cards but no fit, offer game in notrump."
  Slam values, without support: "With this much opposite a strong two clubs, go past game even without a fit."
  Long suit, just short of game: "Partner may have nothing, so repeat your suit and leave game to him."
  Nothing to show: "With no good fit, and too little to go past 3NT, offer the cheapest game."
      if level = 3
  Nothing to show: "Their call frees you from answering, so pass to say that you have nothing to show."
      if not rho.passed
  Nothing to show: "With no fit and no suit worth showing, bid notrump."
  No fit and no long suit: "With no support for partner and no long suit, bid notrump to describe the hand."
