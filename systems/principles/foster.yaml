# Why each of Foster's calls is right: his reasoning, in our words.
format: 2

terms: |
  has_a_defensive_suit "(a suit with length and tops)" = some(biddable(s, cheapest_level(s)) for s)
  topless(suit) "length in {suit}, but no sure trick there" = 5+ suit and attack(suit) < 2
  is_long_in(suit) "(long {suit})" = 5+ suit
  tolerates(suit) "(two {suit} or more)" = 2+ suit
  no_long_suit "no five-card suit" = 0-4 longest
  no_minor_trick "no sure trick in a minor" = attack(C) < 2 and attack(D) < 2
  no_sound_major "no five-card major with a sure trick" = not some(5+ s and 2+ attack(s) for s where major(s))
  no_trick_of_our_own "(no sure trick outside their suit)" = every(attack(s) < 2 for s where not they.bid(s))
  counts_to_a_slam(suit) "(twelve tricks on the count)" = 12+ joint_as_partner(suit)

principles: |
  # Free bids
  Free bid in a major: "With sure tricks in the hand, name the major: it is the shortest road to game in a suit."
  Free bid in a minor: "With sure tricks but no long major headed by one, show your tricks by naming a minor."
  Approaching bid: "With no long suit headed by a sure trick, name a minor that has one, however short, and invite partner to bid something better."
  Four-card major: "Four cards are enough for a major when the suit is strong and the hand has a trick to spare."
  Game in hand: "Your trumps need no help and partner's usual share of tricks is enough, so bid game at once."
  Pre-emptive bid: "With trumps enough for both hands, bid two, so that partner need not deny the suit."
  Three bare aces: "Bare aces take no more tricks at no-trumps than anywhere else, so show them with a minor."
  No-trumper: "With a good, even hand, three suits protected and no sound major, bid no-trumps."
  Risky no-trumper: "Two short suits are a risk at no-trumps, worth taking only because both are protected."
  Sporty no-trumper: "A long minor that will run may bring in nine tricks, so gamble on no-trumps."
  No free bid: "A free bid promises tricks that partner can count on, and this hand has too few for its seat."
  Too few suits protected, after partner's pass: "Partner's pass warns of weakness, so a bid now needs protection in more suits."
  Tricks enough, but no suit fit for a free bid: "The tricks are there, but a free bid also promises top cards in the suit named, and length too in a major."
      if no_sound_major, no_minor_trick
  Tricks enough, but no suit fit for a free bid: "The tricks are there, but no suit has what a first bid would promise, so wait."

  # Assists, denials and rebids
  Assist: "Partner's bid already counts on some help, so raise him with trumps and the tricks to spare."
  Assist after partner's rebid: "Each rebid shows another trick in partner's hand, so you need one fewer to assist."
  Assist to game: "You have tricks to spare for game, but partner had to answer your double and may have nothing, so do not try for slam."
      if strain is w, partner.showed(answer), counts_to_a_slam(w)
  Assist to game | Game on the joint count | Raise to game: "Your tricks and those that partner has shown add up to game, and only a game that is bid counts."
  Assist to a slam | Assist to a grand slam | Slam on the joint count: "The tricks of the two hands add up to a slam, and the large bonus goes only to one that is bid."
  Denial of {T}: "Partner counts on you for three small trumps or two with an honour, so bid your own suit to warn him that you lack them."
      if major(T), 0-2 T
  Denial of {T} | Denial of {x}: "Partner counts on normal support for his suit, so take it out to warn him that you lack it."
  Denial of {T} in no-trumps | Denial of {x} in no-trumps: "You lack normal support for partner's suit but protect the others, so warn him with no-trumps."
  A major over partner's minor: "Partner's minor invites a better bid, and a major makes game with a trick fewer."
  No-trumps over partner's minor: "Partner's minor shows tricks, and with protection of your own they are worth more at no-trumps."
  No-trumps, with game in sight: "With partner's tricks and your protection, game is nearer at no-trumps than in his minor."
  Repeating six cards after a denial: "Partner lacks support, but with six trumps you can do without it."
  Rebid: "A sure trick or a trump beyond what you promised is worth another bid."
  Rebid, to compete: "The tricks of the two hands cover this bid, so do not give up the contract."
  The joint count is too low to go on: "Your tricks and those that partner has shown do not justify a higher bid."
  No rebid: "Without enough tricks beyond those you have shown, leave the next move to partner."
  Too few trumps to assist: "Partner's minor asks for a major or no-trumps. Your {w} are no nearer game, and bidding them would deny his suit, showing at most one."
      if short_minor(T), not they.bids, partner.level = 1, minor(w), w is not T, is_long_in(w), tolerates(T)
  Too few trumps to assist: "Partner may have bid his minor on a short suit, so it takes five cards to assist it."
      if short_minor(T)
  Too few trumps to assist: "An assist promises normal support, three trumps or two with an honour, which this hand lacks."
  Too few tricks to assist: "Partner has already counted on some tricks from you, and you have too few beyond them."
  We have bid game | Partner's bid is game: "The contract already gives game, and a higher one would only put it at risk."
  Nothing more to show: "You have no tricks to show that would justify another bid."

  # Partner of a no-trumper
  Major take-out: "Always take partner out into a five-card major, which is safer whether you are weak or strong."
  Take-out to game: "With a long major and good tricks opposite a no-trumper, bid game in the suit."
  Warning take-out: "A very short suit is a danger at no-trumps, so warn partner by naming a trump."
  Take-out on a bust: "A hand without high cards is useless at no-trumps, but its long suit will take tricks as trumps."
  Take-out: "Their bid is a threat to no-trumps, so show your own suit."
  Short of game: "The two hands do not add up to game, and a higher bid short of it gains nothing."
  Sporty no-trumper's denial of {x}: "Partner expects support for his major, so warn him by showing the long minor that you bid on."
  Back to no-trumps, with game in hand: "Overrule partner's take-out only when you can bid game on your own cards, as here."
  Leaving partner's take-out: "Partner has warned you away from no-trumps, so respect his choice."

  # Contested auctions
  Defensive bid: "Once they have bid, a suit needs less than a free bid: it encourages partner and may push them too high."
  Secondary bid: "Bidding the suit on a later round shows length without the top cards of a free bid."
  Too strong to pass | No-trumps, too strong to pass: "With this many tricks, you cannot leave the contract to them."
  No defensive bids after their no-trumps: "They have a no-trumper and a suit to play in, so a bid of your own would only risk a penalty."
      if contract.strain is not NT
  No defensive bids after their no-trumps: "They have bid game, so a bid of your own would only be doubled." if contract.level >= 3
  No defensive bids after their no-trumps: "Bidding against no-trumps only lets them escape from a contract that you might beat."
  Too weak for a defensive bid: "Your strength lies in their suit, where it is good for defence but little help to a bid of your own."
      if they.bid(w), 2+ attack(w), no_trick_of_our_own
  Too weak for a defensive bid: "Even a defensive bid promises some tricks, and this hand has too few."
  Too few tricks for so high a bid: "The suit is good enough, but you may count on partner for only three tricks, and the rest must be in your own hand."
      if cheapest_level(x) >= 3
  Too few tricks for so high a bid: "The suit is good enough, but a defensive bid of two promises more tricks than a bid of one."
  No suit fit for a defensive bid: "The higher a defensive bid, the more tricks it needs, and this hand falls short."
      if has_a_defensive_suit
  No suit fit for a defensive bid: "A defensive bid asks partner to lead the suit, so length is not enough: it needs a sure trick at its head."
      if unbid(w), topless(w)
  No suit fit for a defensive bid: "A defensive bid needs five cards headed by a sure trick, or four very good ones at the one level, so pass."
      if no_long_suit
  No suit fit for a defensive bid: "A defensive bid needs a suit with both length and tops, and this hand has none to bid."
  Sacrifice to save the game: "A small loss is cheaper than letting them win the game."
  One more: "With a fit, one more bid may win the contract or push them too high."
  Letting them play: "Overbidding is costly, so it may pay better to defend."

  # Doubles
  Business double: "By Foster's count your side has the tricks to defeat the contract, so double."
  Free double: "Their contract gives them game even undoubled, so a close double risks little."
  Leaving partner's double in: "Partner has doubled for business, so let him collect."
  Conventional double: "With tricks in the other suits, double to make partner name his best."
  Conventional double of no-trumps: "With a no-trumper of your own, double to make partner name his best suit."
  Answer in no-trumps: "With their suit stopped twice, answer the double in no-trumps."
  Answer in a major | Answer in spades: "Partner's double orders you to bid, and a major offers the best chance of game."
  Answer in the best suit: "Partner's double orders you to bid, so name your best suit however weak it is."
  The doubled suit is the only long one: "Your only long suit is theirs, so bid it to hand the choice back to partner."
  No suit, so the doubler chooses: "The redouble gives partner another turn, so with no long suit let him choose."
  The doubler's choice: "Partner has no suit to offer, so name your own best."
  Free answer to the double: "Their bid releases you from answering, so a bid now shows real tricks."

  # Dummy Up, and calls outside the system
  Game with the dummy: "Your hand and the dummy add up to game, so bid it."
  Bid for the dummy: "Your hand and the dummy have the tricks for this bid, so compete for it."
  Not enough with this dummy: "Even with the dummy, your hand has no contract worth bidding."
  Natural: "With no convention to explain it, a bid is an offer to play there."
