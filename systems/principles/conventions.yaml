# Why each call is right: conventional raises, inquiries and two-suited overcalls.
format: 2

principles: |
  # Raises of a major
  Jacoby 2NT: "With four trumps and game values, agree the suit and ask about partner's shape, in case of slam."
  Good second suit: "Show a good second suit, which may supply the tricks for slam."
  Singleton or void: "Show your short suit, so that partner can tell whether his honours are working."
  Strong, with no shortage: "With no short suit to show and a strong hand, rebid the major cheaply to leave room for slam."
  Medium, with no shortage: "With no short suit to show, 3NT says that you have a little more than a minimum."
  Minimum, with no shortage: "With no short suit to show and a minimum, jump to game: that is the least encouraging reply."
  Extra values: "Show your extra strength by staying below game, which leaves room for slam."
  Nothing to spare: "Partner's answer gives you no reason to hope for slam, so settle for game."
  Splinter: "Jump in your short suit to show a fit and game values, so that partner can judge how well the hands mesh."
  No slam facing that shortage: "Even knowing of partner's short suit you cannot see a slam, so settle for game."
  Bergen limit raise | Bergen constructive raise: "Nine trumps are safe at the three level, so show the fourth trump and your strength in one bid."
  Game opposite a limit raise | Game opposite a constructive raise: "Partner's raise gives you enough for game, so bid it."
  Game even opposite a weak raise | Game even opposite a weak hand: "Partner is weak, but your hand is strong enough for game anyway."
  No game opposite a weak raise | No game opposite a weak hand: "Partner's jump shows length and few high cards, so do not go on."
  Drury: "Partner may have opened light, so show a good raise without going past two of his major."
  A full opening: "Tell partner that your opening was sound, so that game is still possible."
  No interest in game: "Repeat the major to warn partner that you have no hope of game."
  Opener has no interest in game: "Partner has shown a weak opening, so stop at the two level."
  Maximum: "Partner has a sound opening and you are at the top of your raise, so bid game."
  Minimum: "Partner's cue bid shows a good raise, but you have too little for game, so return to your suit as cheaply as you can."
      if partner.said(cue_raise), level in 2-3
  Minimum: "With a minimum, return to the trump suit, which gives partner no encouragement."

  # Raises of a minor, and weak jumps
  Inverted raise: "With a good hand and support for the minor, raise slowly to leave room to look for 3NT."
  Weak jump raise: "With long support and a weak hand, jump to keep the opponents from finding their major."
  Minimum, with both majors stopped: "Suggest notrump with the majors stopped, without promising extra strength."
  Minimum, to play: "Neither of you has anything extra, so stop in the minor."
  A stopper, with extra values: "With the fourth suit stopped and more than a minimum, bid the notrump game."
      if strain is NT
  A stopper, with extra values: "With enough for game, show a stopper to steer towards 3NT."
  Weak jump shift: "With a long suit and almost nothing else, say it all in one bid and take away their room."
  Long suit, and no fit: "With no fit for partner's weak hand, your own very long suit will make better trumps."

  # Fourth suit and new minor
  A stopper in the fourth suit: "Partner's bid promised nothing in the fourth suit, so tell him that you stop it."
  Six-card suit: "Show your extra length, since two cards in partner's hand will then make a fit."
  Five cards in the second suit: "Repeat your second suit to show that it has five cards."
  Four cards in the fourth suit: "Raise the fourth suit to show that you really hold it."
  Five-card suit, and no stopper: "With no stopper in the fourth suit, fall back on your long suit."
  Support, with the fourth suit unstopped: "Nobody has a stopper in the fourth suit, so head for game in the minor."
  Support, with game values: "Show the fit for partner's minor, since it may offer more than 3NT."
  New minor forcing: "With game in view, bid the unbid minor: it is artificial, and asks about partner's majors and his strength."
  Weak, with a long minor: "Two of the other minor would be artificial, so jump to play there."
  Minimum with three-card support: "Show three cards in partner's major, and with a minimum do it cheaply."
  No spade stopper: "With no fit for hearts, warn partner that spades are unguarded for notrump."
  Inviting game in hearts: "You have found a heart fit, but game needs partner to be better than minimum."
  Game in hearts: "You have found a heart fit and have enough for game, so bid it."
  Five spades, inviting game: "Show five spades and invite game, since partner may have three."
  Five spades, with a choice of games: "Bid game in notrump; partner knows of your five spades and can correct with three."
  Six spades, with slam interest | Six-card suit, with slam interest: "Your sixth card guarantees a fit, so set trumps below game and invite slam."
  Accepting, with three spades: "With a maximum and a fit for partner's spades, bid game there."
  Accepting, without three spades: "With a maximum but no fit for partner's spades, bid game in notrump."
  Declining, with three spades: "With a minimum and a fit for partner's spades, stop here."
  Declining, without three spades: "With a minimum and no fit for partner's spades, go back to notrump."
  No spade fit: "Without a third spade, stay in notrump."

  # Support doubles
  Support double | Support redouble: "Show exactly three cards in partner's major, so that a raise can promise four."
  Settling for the seven-card fit: "With a weak hand and nowhere better to go, even seven trumps will do at the two level."

  # Michaels and the unusual notrump
  Michaels cue bid: "A bid of their minor is artificial: it shows at least five cards in each major."
      if minor(strain)
  Michaels cue bid: "A bid of their major is artificial: it shows at least five cards in the other major and five in a minor."
  Unusual notrump: "Notrump here is artificial: it shows length in the two lowest unbid suits, and asks partner to choose."
  Sandwich notrump | Unusual notrump by a passed hand: "A passed hand cannot have a strong notrump, so 1NT shows two unbid suits."
  Choosing a major: "Partner asks you to choose between the minors, and with equal length you bid the cheaper."
      if partner.artificial, strain is C, C = D, not theirs(D), partner.min(D) >= 4
  Choosing a suit: "With equal length in partner's two suits, choose the cheaper."
      if H = S
  Choosing a major: "Partner has both majors, so pick the one that you fit better."
  Choosing a suit: "Partner asks you to choose between the minors, and with equal length you bid the cheaper."
      if partner.artificial, strain is C, C = D, not theirs(D), partner.min(D) >= 4
  Choosing a suit: "With equal length in partner's two suits, choose the cheaper."
      if partner.artificial, minor(strain), partner.min(w) >= 4, above(w, strain), w = length(strain)
  Choosing a suit: "With support for partner's major, prefer it to his minor."
      if major(strain), minor(w), partner.min(w) >= 5, w >= length(strain), 3+ length(strain)
  Choosing a suit: "Partner has offered a choice of suits, so pick the one that you fit best."
  Preference for the major: "Settle for partner's known major rather than go looking for his minor."
  Jump preference: "With a good fit for one of partner's suits, jump to show it and take away their room."
  Asking for the minor: "Without a fit for partner's major, ask which minor he holds."
  Pass or correct to diamonds: "Bid clubs to play in partner's minor, whichever it is."
  My minor | Clubs are the minor | Diamonds are the minor: "Partner wants to know your minor, so name it."
  My minor, with the strong hand: "Name your minor with a jump, to show that you hold the strong hand."
  Clubs are my minor: "Partner wants to play in your minor, and he has found it."
  Too weak to show my minor at this level: "Their bid frees you from answering, and the hand is too weak to go higher."
  The strong hand: "Your two-suited bid was either weak or strong. Partner assumes that it was weak, so bid again to say that it was strong."
  The weak hand: "Your two-suited bid was either weak or strong, and short of the strong hand you leave the rest to partner."

  # Over their notrump
  Cappelletti, both majors | DONT, both majors: "Shape is what competes against 1NT, so show both majors and let partner choose."
  Cappelletti, {M} and a minor | Cappelletti, both minors | DONT, diamonds and a major | DONT, clubs and a higher suit: "Two suits give two chances of a fit, which makes it safe enough to disturb their 1NT."
  Cappelletti, one long suit | DONT, one long suit: "Over their 1NT this call is artificial: it shows one long suit, which you will name next time."
  DONT, spades: "With long spades and modest values, bid them directly and take away their room."
  Asking for the suit: "Partner has a long suit but has not said which, so make the cheapest bid and let him name it."
  Waiting to hear the suit: "Their bid gives partner another turn, so let him name his suit if he can."
  The long suit: "Now name the long suit that your first call promised."
      if 6+ length(strain)
  The long suit: "Now name the long suit that your first call promised."
  Diamonds are the suit | Clubs are the suit: "Partner's relay has landed in your long suit, so play there."
  Long clubs of my own | A long suit of my own: "Your own good suit is likely to make better trumps than partner's unknown one."
  Game in the better major: "With a good fit for one of partner's majors and a good hand, bid game."
  Both minors instead: "With no fit for either major, offer partner the minors."
  Preferring hearts: "Partner asks you to choose between the minors, and with equal length you bid the cheaper."
      if partner.artificial, strain is C, C = D, not theirs(D), partner.min(D) >= 4
  Preferring spades: "With equal length in partner's two suits, go back to his first."
      if H = S
  Preferring hearts | Preferring spades | Preferring diamonds | Preferring clubs: "Partner has shown two suits, so choose the one that you fit better."
  No fit to compete in: "Their bid frees you from choosing, and this hand is not worth a bid at this level."
  Content with the major: "You have a fit for partner's major, but too little to invite game, so pass."
      if not contract.game, has_a_known_fit
  Content with the major: "Two trumps will do for partner's major, since asking for his minor would take you a level higher."
      if contract.level = 2, contract.strain is w, 2 w
  Content with the major | Content with the minor: "There is no reason to think that partner's other suit would play better, so leave him in this one."
  Asking for the other suit: "You are short in the suit that partner named, so ask for his other one."
  The other suit: "Partner does not like your first suit, so play in the second."

  # After our preempt
  Asking for a feature | Ogust: "With game in view, ask whether partner's weak two is a good one."
  Minimum, poor suit | Minimum, good suit | Maximum, poor suit | Maximum, good suit: "Partner asks about your strength and your suit, and each step gives one answer to both."
  Maximum, with a feature here: "With a good weak two, show the side honour that may be an entry to your suit."
  Minimum, or no feature: "Partner asks for a feature if you have a good weak two; with a minimum, just repeat the suit."
      if 0-7 hcp
  Minimum, or no feature: "With no outside ace, or guarded king or queen, to show, repeat your suit."
  Solid suit: "Your suit should run without help, so suggest 3NT."
  Game: "Partner's answer leaves game as the best place to play."
  Game opposite a maximum: "Partner has shown a good weak two, which is what you needed for game."
  Game even opposite a minimum: "Partner has nothing extra, but your hand is worth game anyway."
  No game opposite a minimum: "Partner's answer shows nothing extra, so stop short of game."
  Game on high cards | To make: "Partner supplies the trumps and you the high cards, so bid game."
  Raise to shut them out: "With a fit for partner's long suit, raise to take away more of their room; it is no invitation."
  Raise to game, to make or to shut them out: "Your tricks and partner's long suit should be enough, so bid game expecting to make it." if 16+ hcp
  Raise to game, to make or to shut them out: "Bid game in partner's long suit, and leave the opponents to guess whether you expect to make it."
  Raising with a big fit: "With a big fit, bid for about as many tricks as your side has trumps."
  Raising on shape: "A fit and a short suit make game worth bidding, either to make or as a cheap save."
  No game opposite a weak two | No game opposite a preempt: "Partner has a long suit and little else, and your hand does not add enough for game."
  Nothing to add to a preempt | Leaving partner's preempt:
      "Partner has a long suit and little else, so even with your good hand slam is unlikely: pass." if contract.game, contract.partners, 14+ hcp
  Nothing to add to a preempt | Leaving partner's preempt: "Partner's preempt has done its work, and you have no reason to go higher."
  Support and a maximum: "With a fit for partner's major and a good hand for your preempt, bid game."
  Maximum without support: "With no fit for partner's suit but the top of your range, bid notrump."
  Minimum without support: "With no fit for partner's suit and nothing extra, bid cheaply to show a minimum."
  No support: "Partner's bid is forcing, so without a fit go back to your own suit."
