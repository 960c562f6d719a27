# Why each call is right in the later rounds: choosing the game or the part-score, and stopping.
format: 2

principles: |
  # Choosing a game
  Game in our major | Game in a major: "With the values for game and enough trumps, the major is usually the best game."
  Game in a long major: "Your major is long enough to be trumps, and the hand is worth game."
  Game in notrump: "With enough for game and no known major-suit fit, choose notrump, where game takes only nine tricks."
  Game in our minor: "Your trumps and shape give a good chance of eleven tricks, and the minor looks safer than notrump."
  Game in our minor, being past 3NT: "It is too late for 3NT, so play the game in your minor."
  Game in a seven-card fit, being past 3NT: "It is too late for 3NT, and seven good trumps offer the best game left."
  Game on ten trumps and a shortage: "Ten trumps and a short suit take more tricks than the points suggest."
  The likeliest game: "With no sure major-suit fit, 3NT is the game with the best chance."
  Too strong to stop short of game: "The two hands are too strong to stop short of game, so bid it, even without a perfect fit."
  Four-card support: "Partner may have bid this major only to force, but he usually has four, so show your support."
  Three-card support: "Show three cards in partner's suit, since that may be all he needs for a fit."
  Support: "Tell partner that you fit his suit."
  Extra length | Showing length: "Bid your suit again to show a fifth card, in case partner has three." if strain is w, 5 w, me.min(w) <= 4, not partner.bid(w)
  Extra length | Showing length: "Bid your suit again to show its extra length, which may help partner to choose the contract."
  A four-card major: "Game is forced, so show your four-card major on the way, to help partner choose the contract."
  New suit, with game values: "Game is likely but you do not yet know which, so bid a new suit to keep partner talking."
  Natural, leaving room: "Game is forced, so suggest notrump cheaply and leave partner room."
  Natural, looking for the best game: "Show where your length lies, so that partner can choose the game."
  Preference with a doubleton: "With no better bid, go back to partner's long suit on two cards."
  Asking for a stopper | Cue bid, asking for a stopper: "Bid their suit to ask partner for 3NT if he can stop it."
  Showing the stopper: "Partner asks whether you stop their suit, and you do."
  Setting trumps: "Game is forced, so there is no hurry: repeat your long suit to set it as trumps, and leave room to look for more."
      if strain is w, me.bid(w), not partner.bid(w)
  Setting trumps: "Game is forced, so there is no hurry: show your support cheaply, and leave partner room to say more."
      if limited_hand or our_hcp <= 27
  Setting trumps: "Game is forced, so show your support below it: a jump to game would deny interest in slam."
  Past 3NT, with slam in mind: "With this fit, go past 3NT but stay below game in the minor, to leave room for slam."

  # Invitations
  Inviting game: "Game is a long shot, but with their suit stopped and most of the high cards, 2NT is better than selling out."
      if strain is NT, contract.theirs, their_suits_stopped, is_short_of_game_at_best
  Inviting game: "Game needs a maximum from partner and a little luck, so invite in notrump and let him decide."
      if strain is NT, is_short_of_game_at_best
  Inviting game: "Game is close and you have no sure major-suit fit, so invite in notrump and let partner decide."
      if strain is NT, lacks_a_major_fit
  Inviting game: "Game is close, so invite and let partner decide."
  Inviting game in a long suit: "You have few points, but so long a suit may be all that partner needs for game, so show its length."
      if strain is w, 0-6 hcp, has_length_in(w)
  Inviting game in a long suit: "Show your long suit and invite, since game needs a little extra from partner."
  Inviting game, with a second suit: "Game is close, so show the length of your second suit and let partner judge the fit."
  Accepting the invitation: "Partner invites you to go on. It is close, but the bonus is worth a small risk, so accept."
  Accepting, with a choice of games: "Accept the invitation, and show your extra length on the way so that partner can choose the game."
  Accepting, with three-card support: "Accept the invitation, and show three cards in partner's major in case he has five."
  Accepting, in a new major: "You have enough for game, and your unshown major may be the best place for it."
  Declining the invitation: "Partner invites slam. It is close, but you cannot be sure of the 33 points that it takes, so pass."
      if contract.level = 4, contract.strain is NT
  Declining the invitation: "Partner needs something extra from you, and this hand does not have enough."
  Declining, in our fit: "Without enough for game, and with too much shape for notrump, stop in your long suit."
      if strain is w, me.bid(w), not partner.bid(w), has_a_singleton
  Declining, in our fit: "Without enough for game, stop in your fit, which is safer than notrump."

  # Part-scores
  Preference: "Go back to {strain}, partner's first and longer suit, since he has not promised four {w}; that shows nothing extra."
      if contract.strain is w, strain is not w, partner.first_strain is strain, partner.bid(w), not me.bid(w), partner.min(w) <= 3, 4+ w
  Preference: "Partner went back to your {w} on what may be a doubleton, so show your support for his suit: it may be the better fit, and with a maximum he can go on."
      if contract.strain is w, strain is not w, me.bid(w), partner.bid(strain), partner.min(w) <= 2
  Preference: "Your fits in {strain} and {w} look equal, so go back to partner's longer suit; a simple preference promises nothing extra."
      if contract.strain is w, strain is not w, partner.bid(w), not me.bid(w), partner.first_strain is strain, fits_as_well(w, strain)
  Preference: "Partner's return to your {w} may be on a short holding, so offer him his own {strain} as another place to play."
      if contract.strain is w, me.bid(w), partner.bid(strain)
  Preference: "Choose whichever suit gives your side more trumps; a simple preference promises nothing extra."
  Back to our suit: "Return to the suit that you have agreed, which is where the hand should be played."
  Playing in our major | Playing in our fit: "With a known fit, a suit contract is safer than 1NT."
  Playing in a long suit: "With no game in view, your big fit in partner's suit should make a safer part-score than notrump."
      if strain is w, partner.bid(w), fit(w) >= 9
  Playing in a long suit: "With no game in view, your long suit should make a safer part-score than notrump."
  A long suit, and no fit for partner | A second long suit, and no fit for partner: "You do not fit partner's suit, so offer a long one of your own."
  A new suit at the one level: "Partner is doubled for penalties in a suit where you are short, so rescue him into your own."
      if contract.doubled, last_chance
  A new suit at the one level: "You do not fit partner's suit, and it costs nothing to show another."
  No fit for partner: "You cannot raise partner's last suit, so suggest notrump while it is cheap."
  A better part-score: "Partner may yet be strong, so keep the bidding low and describe your hand."
      if hcp + partner.max(hcp) >= 26
  A better part-score: "Game is doubtful, so look for the safest part-score." if our_hcp >= 22
  A better part-score: "Game is out of reach, so look for the safest part-score."
  A part-score: "Game is doubtful, so bid your suit at the lowest level."
  Staying low: "Game is doubtful, so protect your plus score."
  Staying in notrump: "With a flat hand you have nothing to ruff, so nine tricks in notrump may be easier than ten in the major." if shape(4333)
  Staying in notrump: "Nine tricks in notrump may be easier than a game in a suit."

  # Stopping
  Partner has placed the contract: "Partner's raise of your preempt is only meant to shut them out, so you must not bid again."
      if me.showed(preempt), not contract.game, contract.strain is w, me.bid(w)
  Partner has placed the contract: "Partner has taken out your penalty double, which shows a weak hand with a long suit, so leave him there."
      if me.said(penalty), not contract.game
  Partner has placed the contract: "Over their double partner's new suit is weak and not forcing, so without the values for game leave him there."
      if they.showed(takeout), me.opened, me.bids = 1, partner.bids = 1, contract.level = 2, contract.strain is w, not me.bid(w)
  Partner has placed the contract: "Partner has bid the grand slam, and you have no reason to change the strain."
      if contract.level = 7
  Partner has placed the contract: "Partner asked for aces and then stopped short of slam, so too many are missing: pass."
      if partner.showed(slam_ask), contract.level <= 5
  Partner has placed the contract | Partner knows this hand, and has placed the contract: "Partner has heard your bidding and chosen the contract, so trust him."
      if me.max(hcp) >= me.min(hcp) + 8
  Partner has placed the contract: "Partner has chosen the small slam, and to overrule him you would have to be able to count thirteen tricks." if contract.level = 6
  Partner has placed the contract | Partner knows this hand, and has placed the contract: "Your bidding has limited your hand and partner has chosen the contract, so trust him."
  Game is bid: "You are in game, and have no good reason to look for more."
  High enough: "There is nothing to gain by going higher."
  Content to play here: "This suit is as good a fit as you are likely to find."
  Nothing more to say: "To come in now at this level is more likely to cost than to gain, so defend."
      if contract.theirs, not me.actions, contract.level >= 3
  Nothing more to say: "You have described your hand, and another bid would be too high on what partner has shown, so defend."
      if contract.theirs, me.bids, contract.level >= 3
  Nothing more to say: "With only eight trumps between you, the three level is too high to compete to, so defend."
      if contract.theirs, fit(w) = 8, partner.bid(w), best_fit(w), cheapest_level(w) = 3
  Nothing more to say: "Partner has not asked you to bid, and coming in now is more likely to cost than to gain."
      if not me.actions
  Nothing more to say: "You have shown what you hold, and bidding on would promise more, so leave the rest to partner."
  Correcting to the major fit: "Partner does not know of your support, and the major should be safer than notrump." if not me.bid(strain)
  Correcting to the major fit: "You know of an eight-card fit and partner may not, and the major should be safer than notrump."
  Correcting to a long major | A second major, with a freak hand: "This hand is too shapely for notrump, so take it to the major."
  A far better fit: "Partner has landed in a misfit, so take him to the suit where you have the trumps."

  # When a bid must be found
  Nothing new to show: "With no support for partner and no extra length to show, bid notrump as cheaply as you can."
      if no has_a_known_fit, no six_card_suit
  Nothing new to show: "You have to bid and have nothing new to say, so make the call that misleads partner least."
  A second suit: "Show another suit, in case partner fits it."
  Our best fit | Our likeliest fit | A playable suit: "The auction cannot stop here, so bid the suit where your side should have enough trumps."
  Rebidding a long suit, for want of better: "You have to bid, and repeating your long suit misleads partner least."
  Notrump, for want of better | Notrump, for want of a fit: "You have to bid, and any suit would take you past 3NT, so try notrump."

  # With a part-score at rubber bridge
  The opening bid is game at the score | Game at the score: "With your part-score this contract is enough for game, so there is no need to go higher."
  Raise to game at the score: "With your part-score a small raise is game, so bid only that much."
  Notrump, for game at the score | New suit, for game at the score: "With your part-score this bid completes the game, so partner is free to pass it."
  A safer game at the score: "Either contract completes the game, so choose the safer one."
  Jump shift, looking for slam: "A simple bid would be game and might be passed, so jump to show hopes of slam."
  Past game, inviting slam: "The game is already bid at this score, so a further raise can only invite slam."
  Slam on combined strength: "The part-score should not distract you: there is enough between you for slam."
  Pushing them, to save the game | Balancing, to save the game: "With their part-score this contract gives them game, so take some risk to push them higher."

  # How a call outside the system is read
  Natural: "With no agreement about it, a bid of a suit shows length there."
  Natural opening: "With no other agreement, a one-level opening shows the suit and an opening hand."
  Natural preempt: "With no other agreement, a high opening shows a long suit and a weak hand."
  Gambling, with a solid minor: "An opening 3NT gambles on running a long minor."
  Insisting on a suit: "Going back to a suit above game, after partner has left it, says that the hand can play nowhere else."
  A long suit, with support: "A jump to four of your own minor shows a long suit and a strong raise of partner's major."
  A long suit and extra values: "A jump in your own suit shows extra length and extra strength."
  Jump in a new suit: "A jump in a new suit shows the suit and more strength than you have promised."
  Cue bid, with two other suits: "A bid of their suit cannot be meant to play, so it shows two of the others."
  Cue bid, showing strength: "A bid of their suit cannot be meant to play, so it shows a good hand."
  Raise, to play: "A raise to game shows enough trumps and chooses the contract."
  Raise or preference: "A bid of partner's suit shows a willingness to play there."
  A try for game or slam: "Once a major is agreed, another suit is a try for more rather than a place to play."
  Two places to play: "Over their high bid, 4NT asks partner to choose between two suits."
  Showing the suit doubled: "A double of an artificial bid shows the suit that was named."
  Asking to be rescued: "A redouble of a low contract with no fit asks partner to try another suit."
  Showing strength: "A redouble says that your side has the balance of strength."
  Nine tricks rather than eleven: "With no singleton, five of a minor has too many losers, so play in notrump and run the suit."
