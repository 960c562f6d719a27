# Why each of Elwell's makes and doubles is right: his reasoning, in our words.
format: 2

terms: |
  red_suit_to_make "a red suit long and strong enough | no red suit long and strong enough" = red_make(H) or red_make(D)
  unready_suit "(a long suit that is not solid)" = some(6+ s and 2+ of AKQ in s and no solid(s) for s)
  is_strong_in(suit) "(good {suit})" = 5+ suit and 2+ of AKQ in suit
  is_nearly_a_make(suit) "(long {suit})" = red(suit) and red_make(suit)
  has_high_cards "(plenty of high cards)" = 13+ hcp

principles: |
  # No-trumps
  Four aces: "Four aces stop every suit, and score their great bonus only at no-trumps."
  Three aces: "Three aces control the play and score for honours, so choose the make that needs the fewest tricks for game."
  Two aces and a third suit guarded | One ace and the other suits guarded | Three suits protected, and a king above average:
      "With three suits or more guarded, make it no-trumps, where tricks count most."
  No-trumps: "With strength in several suits, make it no-trumps, where tricks count most."
  A solid black suit and another ace: "A black suit is worth little as trumps, but its tricks count in full at no-trumps."
  A gamble, being a game behind: "A game behind, you have more to gain than to lose from a light no-trumper."

  # Suits
  Sound hearts: "Hearts count most of any suit, so make them with good trumps, or with fair trumps and help outside."
  Weak hearts: "With five hearts and a short suit the hand is worth far more with them as trumps, so name them in spite of the few high cards."
      if 5 H, some(0-1 s for s)
  Weak hearts: "The hand is worth far more with its long hearts as trumps, so name them in spite of the few high cards."
  Sound diamonds: "With no heart make or no-trumper, name sound diamonds, which count far more than a black suit."
  Weak diamonds, with a score and not behind: "A light diamond make is worth its risk only when your score brings game within reach."
  Clubs to the score | Spades to the score: "At this score even a black suit can win the game, and you have the tricks for it."
  A make in the long suit: "A long or strong suit should take tricks as trumps."
  The best suit, at 24-all in the third game: "The rubber hangs on this deal, so name the suit that will take the most tricks."

  # Passing the make
  No make, so partner chooses: "Too few suits are protected for no-trumps, and even good {w} score too little as trumps, so leave the make to partner."
      if black(w), is_strong_in(w), 0-2 protected, no red_suit_to_make
  No make, so partner chooses: "Even long {w} score too little as trumps, and you have no no-trumper or good red suit, so leave the make to partner."
      if black(w), 6+ w, no red_suit_to_make
  No make, so partner chooses: "With too few high cards for no-trumps, and no good red suit, leave the make to partner."
      if 0-9 hcp, no red_suit_to_make
  No make, so partner chooses: "With too few suits protected for no-trumps, and no good red suit, leave the make to partner."
      if 0-2 protected, no red_suit_to_make
  No make, so partner chooses: "With too few aces and high cards for no-trumps, and no good red suit, leave the make to partner."
      if 0-2 aces, no red_suit_to_make
  Spades, the cheapest make: "You must name something, and with no sound no-trumper or red suit, choose spades, where a loss costs least."
      if no red_suit_to_make
  No make, so partner chooses: "Your {w} have too few top honours, and there is too little outside to make up for them, so leave the make to partner."
      if is_nearly_a_make(w), 0-9 hcp
  No make, so partner chooses | Leaving it to partner: "Without a good make of your own, give partner the chance to find one."
  Only a sound make will do at this score: "At this score a doubtful make risks too much, so leave it to partner."
  Spades, the cheapest make: "Your {w} are too weak for a passed make with so little outside, so name spades, where a loss costs least."
      if is_nearly_a_make(w), 0-9 hcp
  Spades, the cheapest make: "You must name something, and with no sound make spades lose the least."
  Clubs, being short of spades: "With no sound no-trumper or red suit you must name a black one, and good clubs are safer than short spades." if is_strong_in(C)
  Clubs, being short of spades | Clubs, for want of spades: "With so few spades a spade make invites a double, and clubs cost little more."
  Clubs, with the odd trick in hand: "You expect the odd trick in clubs, which count twice as much as spades."
  The long suit, being void in spades: "With no spade at all, your long suit is the safer make."

  # Doubling
  Double on seven tricks | Redouble on seven tricks: "You expect the odd trick from your own hand, so raise its value."
  Double on lead, with a suit to run: "You have the lead and a suit to run before they can get in."
  Double on trumps and tricks: "With length in their trumps, your tricks and partner's usual two or three should win the odd trick."
  Double: "With a good hand against the make, raising the stakes may pay."
  The odd trick would already give us game: "The odd trick wins you the game as it is, so a double could help only them."
  Too few tricks to redouble: "The make is doubled already, and to raise the stakes again you need seven tricks in your own hand."
  Too few tricks to double: "You may never get in again to run a suit that is not solid, so only its top cards count, and they are too few for a double."
      if contract.strain is NT, unready_suit
  Too few tricks to double: "It takes seven tricks to beat them and partner can be counted on for only a few, so a double needs the rest in your own hand."
      if contract.strain is not NT
  Too few tricks to double: "A no-trumper has most suits guarded, so count only top cards and solid suits, and double only if they give you the odd trick."
      if contract.strain is NT
  Too few tricks to double | Content: "A double raises the stakes for both sides, so double only when you expect to win the odd trick."
  Too few trumps to double: "Spades count so little that a double is worth making only on a strong hand with length in trumps."
      if contract.strain is S
  Too few trumps to double: "High cards may be ruffed, so do not double a suit without length in trumps." if has_high_cards
  Too few trumps to double: "To double a suit you need length in their trumps as well as tricks, so let the make stand."
