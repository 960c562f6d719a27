# Why each call is right: the game-forcing response and the forcing notrump.
format: 2

principles: |
  # Two over one
  Two-over-one: "An opening hand facing an opening hand belongs in game, so force now and look for the best one slowly."
  Two-over-one on a three-card suit: "You have enough to force to game but no suit to do it in, and clubs leave the most room."
  Four-card raise: "Game is already certain, so show the fit for partner's suit at once."
  Three-card raise with an honour: "With extra values, three cards to an honour are support enough for partner's suit."
  Excellent suit, with extra values: "Jump to tell partner that your suit can be trumps opposite almost nothing, and that slam is possible."
  Second five-card suit: "A second five-card suit is worth showing even at the three level."
  Notrump rebid, 15-17: "With the other suits stopped, jump to 3NT to show a little more than a minimum."
  Notrump rebid, 12-14 or 18+ | Notrump rebid, 12-14 or 18-19: "Game is forced, so suggest notrump cheaply, and show your extra strength by bidding again over 3NT."
      if has_points(18)
  Notrump rebid, 12-14 or 18+ | Notrump rebid, 12-14 or 18-19: "Game is forced, so there is no hurry: suggest notrump cheaply, and leave partner room."
  The strong range: "Partner has allowed only for a minimum, so go past game to show the strong hand and invite slam."
  Three good diamonds: "No other rebid fits, so show where your strength lies and keep the bidding low."
  Five diamonds: "Show your fifth diamond, which costs no room."
  Minimum with support: "Show the fit for partner's major in the way that promises nothing extra."
  Minimum, accepting the suit: "Partner's suit needs no help, so raise to game and show no interest in more."
  Picture jump: "Jump to game to show a minimum with its values in your suit and partner's."
  Waiting, with nothing to show: "Game is forced, so mark time and let partner go on describing his hand."
  Preference with a doubleton, for want of a stopper: "Without a stopper for notrump, go back to partner's first suit and wait."
  Second suit, or a stopper for notrump: "With a fit in a minor, show where your values lie so that partner can judge 3NT."
  Wasted values facing the shortage: "Honours facing partner's shortage are wasted in a suit contract, but they are stoppers in notrump."

  # The forcing notrump
  Forcing notrump: "A jump raise would promise four trumps, so with three and a fair hand bid the forcing 1NT and raise next time."
      if major(w), partner.bid(w), 3 w, 9+ hcp
  Forcing notrump: "A new suit at the two level would force to game, so bid 1NT, which is forcing, and describe your hand next time."
  Balanced minimum, facing a passed hand: "Partner has passed, so there is no game, and a balanced hand is happy in 1NT."
  Game in a self-sufficient suit: "Your suit needs no support and the hand needs almost no help, so bid game."
  Jump shift on a three-card suit: "You must force to game and have no second suit, so jump in a short one."
  Long suit, too poor for a jump: "A jump would promise a better suit, so repeat this one quietly."
  Longer minor, perhaps of three cards: "Show your second suit, so that partner can choose between the two."
      if 4+ length(strain)
  Longer minor, perhaps of three cards: "With no better rebid, bid a minor on three cards: partner allows for that."
  Two clubs on a doubleton, too weak to reverse: "You are too weak to show the spades and have no sixth heart, so the cheapest bid is the smallest lie."
  Three-card limit raise: "Now show the three-card support and the invitational values that 1NT concealed."
  Three-card limit raise, now worth game: "You meant to invite with three trumps, and partner's rebid makes that worth game."
  Raising the second suit: "Partner's second suit fits your hand, so tell him."
  Raising the second suit with a big fit: "So many trumps make game possible even on few high cards."
  Content with hearts: "Hearts suit your hand and there is no game in view, so stop here."
  Inviting game in a good suit: "Jump to show a good long suit and nearly enough for game."
  Inviting game with a doubleton: "Partner has shown six cards, so two are support enough to invite game."
  Inviting game with a fit: "You fit partner's long suit and have extra values, so invite game."
  Game with a fit: "With a fit for partner's long suit, your strong hand is worth game."
  A fit for the minor, and no spade stopper: "You have already denied spades, so bidding them shows a good raise of partner's minor."
  Spades stopped, with extra values: "Partner has a good raise and you hold the spades, so bid the notrump game."
  Spades stopped, and a minimum: "Show the spade stopper without promising enough for game."
  Partner has a long suit: "Partner wants to play in his own suit, so let him."
  Void in partner's suit: "With no card in partner's suit, go back to your own second suit."
