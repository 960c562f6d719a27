# Why simulation's call is right, where the reason lies in the call that the book would have made.
format: 2

principles: |
  # Bidding more than the book
  Game in a major | Game in a minor: "With so many trumps and so few high cards, bid high at once: you may go down, but it takes away their room."
      if they.actions, not contract.game, strain is w, fit(w) >= 10, our_hcp <= 18
  Game in a major | Game in a minor: "Bid game over them: it may make, and going down may cost less than their contract."
      if contract.theirs, contract.game, our_hcp <= 22
  Game in a major | Game in a minor: "They have taken away your room to invite, so take a chance on game: it may well make."
      if contract.theirs, contract.level >= 3, our_hcp <= 22
  Game in a major | Game in a minor | Game in notrump: "Partner invites game. It is close on points, but the hand should play well enough, so accept."
      if partner.invited, not book.game, contract.partners
  Game in a major | Game in a minor: "The points are a little short of game, but with your shape and trumps it should do better than a part-score."
      if not book.game, not contract.game, strain is w, 6+ w or short_suit, our_hcp <= 23
  Game in a major | Game in a minor | Game in notrump: "Game is borderline on points, but the chance is good enough for the bonus that it brings."
      if not book.game, not contract.game, book.floor or book.level != 3
  Game in a major: "With a singleton or void, the hand should play better with {strain} as trumps than in notrump."
      if book.strain is NT or (book.passed and contract.strain is NT), strain is w, 3+ w, has_a_singleton
  Game in a major: "Notrump is possible, but the hand should take more tricks with {strain} as trumps."
      if book.strain is NT or (book.passed and contract.strain is NT)
  Game in a minor: "Without a stopper in {w} notrump is unsafe, so play game in the minor."
      if book.strain is NT or (book.passed and contract.strain is NT), not partner.bid(w), strain is not w, lacks_stopper(w)
  Game in a major | Game in a minor: "More than one game is possible, and {strain} should make the best trumps." if book.game, book.strain is not NT
  Game in a minor: "3NT is the usual game, but it may not have time for nine tricks, and with this fit the minor looks safer."
      if book.strain is NT
  Game in a minor: "Eleven tricks are no certainty, but game in your minor should do better than the other contracts."
  Asking for aces: "Your points may be short of slam, but the hands should fit well enough for twelve tricks: check first that two aces are not missing."
      if not book.forced, book.game or book.passed, not book.said(slam_ask), 0-2 aces
  Slam in notrump: "You are going to slam, and notrump, where nothing can be ruffed, should be the safer one."
      if book.level = 6, book.strain is not NT
  Slam: "You are well short of the high cards for slam, but your long {w} should supply the missing tricks."
      if book.level < 6, our_hcp <= 27, 6+ w
  Slam: "You are well short of the high cards for slam, but your shape and fit should supply the missing tricks."
      if book.level < 6, our_hcp <= 27
  Slam | Slam in notrump: "Slam is borderline on points, but these cards give it a good enough chance." if book.level < 6
  Grand slam | Grand slam in notrump: "With every ace between you and tricks to spare, a grand slam should be well over an even chance."
      if book.level < 7, aces_held = 4
  Grand slam | Grand slam in notrump: "A grand slam must be well over an even chance, and with these cards it is." if book.level < 7
  Slam try in {m}: "With this fit the minor should be as safe a game as 3NT, and four of it leaves room to look for slam."
      if book.strain is NT or (book.passed and contract.strain is NT), not book.forced
  Inviting game: "Game is a long shot, but with a fit one more bid costs little, and partner may go on with a maximum."
      if book.passed, strain is w, fit(w) >= 8, our_hcp <= 21

  # Bidding less
  Inviting game: "Your long {w} are worth many tricks, but game still needs something extra from partner, so invite."
      if book.game, strain is w, has_length_in(w)
  Inviting game: "Game needs something extra from partner, so go slowly instead of bidding it yourself." if book.game
  A part-score: "Raise partner's preempt to take away more room, but only one level: with this hand, game would usually go down."
      if partner.showed(preempt), strain is w, partner.bid(w)
  A better part-score | A part-score: "Partner's double asks for your suit. A jump is tempting, but this hand is borderline, and a simple bid does not risk the part-score."
      if partner.doubled, book.strain is strain, book.level > level
  A better part-score | A part-score: "Game is tempting but doubtful, so be content with a simple bid in {strain}."
      if book.game or book.invited
  A better part-score: "Partner is doubled and you are short in {w}, so try your own suit."
      if book.passed, contract.doubled, contract.strain is w, 0-1 w
  A better part-score: "You are short in {w}, so your own suit should make the safer part-score."
      if book.passed, contract.strain is w, 0-1 w
  Declining the game try: "You have some help for partner, but with so flat a hand game is against the odds, so return to the trump suit."
      if book.game, is_flat
  Declining the game try: "It is close, but game is against the odds, so return to the trump suit." if book.game
  Declining the invitation: "They have doubled a contract that should make, and left in it would score well, so there is no need to bid on."
      if book.game, contract.ours, contract.doubled
  Declining the invitation: "3NT needs partner's long {w} to run, and too often they will not, so decline."
      if book.game, book.strain is NT, contract.strain is w, partner.min(w) >= 6
  Declining the invitation: "Accepting is tempting, but with no long suit to bring in tricks game is against the odds, so decline."
      if book.game, book.strain is NT, lacks_a_long_suit, every(partner.min(s) <= 4 for s)
  Declining the invitation: "Accepting is tempting, but with no singleton you have too many losers, so decline."
      if book.game, book.strain is not NT, no has_a_singleton
  Declining the invitation: "Accepting is tempting, but with this hand game is against the odds, so decline." if book.game
  Staying low: "You could invite, but that would risk your plus score for too small a chance of game."
      if book.invited
  Content with game: "You have too few high cards to spare for slam, in spite of your shape, so do not risk a sure game for it."
      if book.forced or book.level >= 5, hcp <= me.min(hcp) + 2, has_a_singleton
  Content with game: "Slam is tempting, but it is against the odds, so do not risk a sure game for it."
      if book.forced or book.level >= 5

  # In competition
  Competing: "You have a fit and game may well make, so bid it rather than sell out."
      if not contract.game, strain is w, level = we.game_level(w)
  Competing: "Short in their suit, you should not sell out: you may make your contract, or push them a level higher."
      if book.passed, not contract.game, contract.strain is w, is_bare_in(w), strain is z, 0-5 z
  Competing: "You have enough for game, but need not guess which: show your suit first."
      if book.game, book.strain is NT, strain is w, not partner.bid(w), our_hcp >= 24
  Competing: "You have the trumps to go higher, but too little shape, so a simple raise is enough."
      if book.level > level, strain is w, partner.bid(w), fit(w) >= 9, no has_a_singleton
  Competing: "Show your support, but only with a simple raise: a jump would too often go down."
      if book.level > level, strain is w, partner.bid(w), not me.bid(w)
  Competing: "A higher bid is tempting, but it would too often go down, so compete at a lower level." if book.level > level
  Competing: "With so long a suit, bid it rather than double and hear partner bid something else." if book.doubled, strain is w, has_length_in(w)
  Competing: "A bid describes this hand better than a double, and is safer." if book.doubled
  Defending: "Your {w} are long, but partner has not supported them, so bidding again is too likely to go down."
      if book.strain is w, me.bid(w), not partner.bid(w), has_length_in(w)
  Defending: "You have a fit, but not enough trumps or shape to make this level safe, so defend."
      if book.strain is w, partner.bid(w), not book.game, fit(w) <= book.level + 5
  Defending: "With length and strength in their {w}, your hand is better for defence."
      if their_natural(w), has_length_in_theirs(w)
  Defending: "No fit has come to light, and without one even a shapely hand does better to defend."
      if book.level >= 2, no has_a_known_fit, has_a_singleton
  Defending: "A double is tempting, but partner has promised nothing and may have nowhere good to go, so just pass."
      if book.doubled, not partner.actions, contract.level <= 3, contract.strain is w, 0-2 w
  Defending: "A double is tempting, but it would lose more than it gains, so just pass." if book.doubled
