# Why each of Foster's calls is right: his reasoning, in our words.
format: 2

terms: |
  has_a_defensive_suit "(a suit with length and tops)" = some(biddable(s, cheapest_level(s)) for s)
  topless(suit) "length in {suit}, but no sure trick there" = 5+ suit and attack(suit) < 2
  is_long_in(suit) "(long {suit})" = 5+ suit
  no_suit_but_theirs "no long suit but theirs" = every(0-4 s for s where not they.bid(s))
  no_suit_to_answer "no four-card suit that they have not bid" = every(0-3 s for s where not they.bid(s))
  is_even_and_protected "(an even hand with three suits protected)" = balanced and 3+ protected
  has_good_trumps(suit) "(long {suit} with an honour)" = 4+ suit and 1+ of AK in suit
  tolerates(suit) "(two {suit} or more)" = 2+ suit
  no_long_suit "no five-card suit" = 0-4 longest
  no_minor_trick "no sure trick in a minor" = attack(C) < 2 and attack(D) < 2
  no_sound_major "no five-card major with a sure trick" = not some(5+ s and 2+ attack(s) for s where major(s))
  no_trick_of_our_own "(no sure trick outside their suit)" = every(attack(s) < 2 for s where not they.bid(s))
  counts_to_a_slam(suit) "(twelve tricks on the count)" = 12+ joint_as_partner(suit)
  few_sure_tricks = 0-3 sure_tricks
  is_solid(suit) "(solid {suit})" = AKQ in suit and 0-5 tricks

principles: |
  # Free bids
  Free bid in a major: "Your {w} are long too, but a free bid promises a sure trick in the suit, so name the major that has one."
      if major(w), strain is not w, topless(w)
  Free bid in a major: "Only the top two tricks of a suit are counted as sure, and they are enough for a free bid in a major."
      if strain is w, is_solid(w)
  Free bid in a major: "With two long majors, name the one with more tricks in it."
      if strain is w, major(z), z is not w, is_long_in(z), attack(w) > attack(z)
  Free bid in a major: "With sure tricks in the hand, name the major: it is the shortest road to game in a suit."
  Free bid in a minor: "Your {w} have no sure trick at their head, so show your tricks by naming the minor that has one."
      if major(w), topless(w)
  Free bid in a minor | Approaching bid: "After partner's pass, no-trumps takes seven tricks in third seat and eight in fourth. This hand has fewer, but enough for a minor."
      if me.seat >= 3, is_even_and_protected, no notrump_values
  Free bid in a major | Free bid in a minor: "Partner has passed, so a free bid needs more tricks than usual and other suits protected, and you have them."
      if me.seat >= 3
  Free bid in a minor: "With sure tricks but no long major headed by one, show your tricks by naming a minor."
  Approaching bid: "With no long suit headed by a sure trick, name a minor that has one, however short, and invite partner to bid something better."
  Four-card major: "Your {w} are longer, but have no sure trick at their head, so name the strong four-card major."
      if major(w), strain is not w, topless(w)
  Four-card major: "Four cards are enough for a major when they are strong ones and the hand is better than a minimum."
  Game in hand: "Your trumps need little help and partner's usual share of tricks is enough, so bid game at once."
  Pre-emptive bid: "With trumps enough for both hands, bid two, so that partner need not deny the suit."
  Three bare aces: "Bare aces take no more tricks at no-trumps than anywhere else, so show them with a minor."
  No-trumper: "With a good, even hand, at least three suits protected and no sound major, bid no-trumps."
  Risky no-trumper: "Two short suits are a risk at no-trumps, worth taking only because both are protected."
  Sporty no-trumper: "A long minor that will run may bring in nine tricks, so gamble on no-trumps."
  No free bid: "A free bid promises tricks that partner can count on, and this hand has too few for its seat."
  Too few suits protected, after partner's pass: "Partner's pass warns of weakness, so a bid now needs protection in more suits."
  Tricks enough, but no suit fit for a free bid: "With a good five-card major these tricks would be enough, but to open a four-card suit you need a stronger hand."
      if major(w), 4 w, 3+ attack(w), 4 tricks
  Tricks enough, but no suit fit for a free bid: "The tricks are there, but a free bid also promises top cards in the suit named, and length too in a major."
      if no_sound_major, no_minor_trick
  Tricks enough, but no suit fit for a free bid: "The tricks are there, but no suit has what a first bid would promise, so wait."

  # Assists, denials and rebids
  Assist: "Partner has trumps enough for both hands, so raise on your side tricks alone."
      if strain is w, partner.min(w) >= 6, 0-2 w
  Assist: "Raise partner when you have the trumps, and your tricks and his add up to the higher bid."
  Assist after partner's rebid: "Each rebid shows another trick in partner's hand, so you need one fewer to assist."
  Assist to game: "You have tricks to spare for game, but partner had to answer your double and may have nothing, so do not try for slam."
      if strain is w, partner.showed(answer), counts_to_a_slam(w)
  Assist to game: "Your tricks and partner's are ample for game, so bid it; the count is too rough to risk a slam on."
      if strain is w, counts_to_a_slam(w)
  Assist to game: "Partner has trumps enough for both hands, and your side tricks and his add up to game."
      if strain is w, partner.min(w) >= 6, 0-2 w
  Assist to game | Game on the joint count | Raise to game: "Your tricks and those that partner has shown add up to game, and only a game that is bid counts."
  Assist to a slam | Assist to a grand slam | Slam on the joint count: "The tricks of the two hands add up to a slam, and the large bonus goes only to one that is bid."
  Denial of {T}: "With at most one card in partner's minor, warn him by bidding a suit of your own." if minor(T)
  Denial of {T} | Denial of {x}: "Partner counts on you for three small trumps or two with a top honour, so bid your own suit to warn him that you lack them."
  Denial of {T} in no-trumps | Denial of {x} in no-trumps: "You lack normal support for partner's suit but protect the others, so warn him with no-trumps."
  A major over partner's minor: "Partner's minor invites a better bid, and a major makes game with a trick fewer."
  No-trumps over partner's minor: "Partner's minor shows tricks, and with protection of your own they are worth more at no-trumps."
  No-trumps, with game in sight: "With partner's tricks and your protection, game is nearer at no-trumps than in his minor."
  Repeating six cards after a denial: "Partner lacks support, but with six trumps or more you can do without it."
  Rebid: "With your suit as trumps you can count more tricks than you have promised, so bid it again."
  Rebid, to compete: "The tricks of the two hands cover this bid, so do not give up the contract."
  The joint count is too low to go on: "Your tricks and those that partner has shown do not justify a higher bid."
  No rebid: "To bid your suit again without support would promise more tricks than you hold."
  Too short a minor to rebid: "Without partner's support, a minor needs five cards to be bid again."
  Too few trumps to assist: "With neither the trumps nor the tricks to assist, pass." if 0 tricks
  Too few trumps to assist: "You have too few trumps to assist a minor, and to bid your {w} would tell partner that you hold at most one card in his suit."
      if short_minor(T), not they.bids, partner.level = 1, minor(w), w is not T, is_long_in(w), tolerates(T)
  Too few trumps to assist: "You have too few trumps to assist, and your own {w} cannot be bid without a sure trick at their head."
      if not me.actions, unbid(w), topless(w)
  Too few trumps to assist: "You have too few trumps to assist, and too few tricks to bid your own {w} at this level."
      if not me.actions, they.bids, not notrump_against, unbid(w), is_long_in(w), 0-3 tricks
  Too few trumps to assist: "Partner may have bid his minor on a short suit, so it takes five cards to assist it."
      if short_minor(T)
  Too few trumps to assist: "An assist promises normal support, three trumps or two with a top honour, which this hand lacks."
  Too few tricks to assist: "Good trumps are not enough for a raise: it takes side tricks too, and yours fall short."
      if has_good_trumps(T)
  Too few tricks to assist: "To raise partner, your tricks and those that he has shown must add up to the higher bid, and they fall short."
  We have bid game | Nothing more to show: "They have doubled, but you have no safer contract to run to, so stay where you are."
      if contract.ours, contract.doubled = 1, contract.game or contract.level >= 3
  We have bid game: "Partner has counted the tricks for a slam, and you have no reason to overrule him." if contract.partners, contract.level >= 6
  We have bid game | Partner's bid is game: "The contract already gives game, and a higher one would only put it at risk."
  Nothing more to show: "You have had your say, and have no clear bid to add to it." if me.actions
  Nothing more to show: "You are not obliged to bid, and a free bid now would promise more tricks than you hold." if 0-3 tricks
  Nothing more to show: "No suit of yours is fit to bid here, and you are not obliged to bid, so pass."

  # Partner of a no-trumper
  Major take-out: "Always take partner out into a five-card major, which is safer whether you are weak or strong."
  Take-out to game: "With a long major and good tricks opposite a no-trumper, bid game in the suit."
  Warning take-out: "A very short suit is a danger at no-trumps, so warn partner by naming a trump, even on four cards."
      if 4 length(strain)
  Warning take-out: "A very short suit is a danger at no-trumps, so warn partner by naming a trump."
  Take-out on a bust: "A hand without high cards is useless at no-trumps, but its long suit will take tricks as trumps."
  Take-out: "Their bid is a threat to no-trumps, so show your own suit."
  Short of game: "The two hands do not add up to game, and a higher bid short of it gains nothing."
  Sporty no-trumper's denial of {x}: "Partner expects support for his major, so warn him by showing the long minor that you bid on."
  Back to no-trumps, with game in hand: "Overrule partner's take-out only when you can bid game on your own cards, as here."
  Leaving partner's take-out: "Partner has doubled for business, so let him collect." if partners_double
  Leaving partner's take-out: "Partner has chosen the game, knowing of your no-trumper, so respect his choice." if we_have_game
  Leaving partner's take-out: "Partner's take-out may be weak, so do not bid again unless you have game in your own hand."

  # Contested auctions
  Defensive bid: "You are short in partner's {w}, so offer a long suit of your own instead."
      if partner.bid(w), strain is not w, 0-2 w
  Defensive bid: "Bid your suit over theirs: it tells partner what to lead, and may win the contract or push them too high."
  Secondary bid: "No fit has been found, so show your long {strain}."
      if me.bids
  Secondary bid: "Having passed once, you can show your long {strain} without promising the tricks of a free bid."
  Too strong to pass: "With this many tricks, you cannot leave the contract to them."
  No-trumps, too strong to pass: "With this many tricks and their suit protected, but no suit to name, bid no-trumps."
  They are too high to bid over: "They have bid game or more, and with no help from partner a bid over it would invite a costly double."
      if few_sure_tricks
  They are too high to bid over: "They have bid game, and your tricks will do more in defence than in a bid over it."
  No defensive bids after their no-trumps: "They have bid game, so a bid of your own would invite a costly double." if contract.game
  No defensive bids after their no-trumps: "They have a no-trumper and a suit to play in, so a bid of your own would only risk a penalty."
      if contract.strain is not NT
  No defensive bids after their no-trumps: "Length alone is no reason to bid against a no-trumper: with so few sure tricks you would risk a penalty." if 0-1 sure_tricks, 6+ w
  No defensive bids after their no-trumps: "With so few sure tricks, you have nothing to gain by bidding against a no-trumper." if 0-1 sure_tricks
  No defensive bids after their no-trumps: "Even with two long suits, stay out against a no-trumper: you may be able to set one up and defeat it."
      if 5+ second_longest
  No defensive bids after their no-trumps: "Your high cards will take tricks in defence, and a bid would only let them escape from a no-trumper that you might beat."
      if 2+ sure_tricks
  No defensive bids after their no-trumps: "Bidding against no-trumps only lets them escape from a contract that you might beat."
  Too weak for a defensive bid: "Tricks in their {w} are good for defence but count only half for a bid of your own, and you have too few elsewhere."
      if they.bid(w), 2+ attack(w), no_trick_of_our_own
  Too weak for a defensive bid: "They have bid high, and this hand lacks the tricks even for a defensive bid at a low level."
      if contract.level >= 3
  Too weak for a defensive bid: "Even a defensive bid promises some tricks, and this hand has too few."
  Too few tricks for so high a bid: "Your {x} are good enough, but you may count on partner for only three tricks, and the rest must be in your own hand."
      if cheapest_level(x) >= 3
  Too few tricks for so high a bid: "Your {x} are good enough, but a defensive bid of two promises more tricks than a bid of one."
  No suit fit for a defensive bid: "The higher a defensive bid, the more tricks it needs, and this hand falls short."
      if has_a_defensive_suit
  No suit fit for a defensive bid: "A defensive bid asks partner to lead the suit, so length is not enough: it needs a sure trick at its head."
      if unbid(w), topless(w)
  No suit fit for a defensive bid: "A defensive bid needs five cards headed by a sure trick, or four very good ones at the one level, so pass."
      if no_long_suit
  No suit fit for a defensive bid: "Your only long suit is one that they have bid, so be content to defend." if no_suit_but_theirs
  No suit fit for a defensive bid: "A defensive bid needs a suit with both length and tops, and this hand has none to bid."
  Sacrifice to save the game: "A small loss is cheaper than letting them win the game."
  One more: "With a fit, one more bid may win the contract or push them too high."
  Letting them play: "Overbidding is costly, so it may pay better to defend."

  # Doubles
  Business double: "By the count of sure tricks their contract should fail, so double, though tricks in so long a suit may be ruffed."
      if 6+ w, 2+ attack(w)
  Business double: "Your sure tricks, with any that partner has shown, should be enough to defeat the contract, so double."
  Free double: "Their contract is game even undoubled, so a double risks little, even though your count is one trick short of defeating them."
  Leaving partner's double in: "Partner has doubled for business, so let him collect."
  Conventional double: "With tricks in the other suits, double to make partner name his best."
  Conventional double of no-trumps: "With tricks to match theirs, and three suits or more protected, double to make partner name his best suit."
  Answer in no-trumps: "With their suit stopped twice, answer the double in no-trumps."
  Answer in a major | Answer in spades: "Partner's double orders you to bid, and a major offers the best chance of game."
  Answer in the best suit: "Partner's double orders you to bid, so name the suit with the most tricks in it, or the higher of equals, however weak it is."
  The doubled suit is the only long one: "You must answer but have no suit to offer, so bid theirs to hand the choice back to partner."
      if no_suit_to_answer
  The doubled suit is the only long one: "You must answer but have no suit to offer, so bid theirs to hand the choice back to partner."
  No suit, so the doubler chooses: "The redouble gives partner another turn, so with no long suit let him choose."
  The doubler's choice: "Partner has no suit to offer, so name your own best."
  Free answer to the double: "Their bid releases you from answering, so a bid now shows real tricks."

  # Dummy Up, and calls outside the system
  Game with the dummy: "Your hand and the dummy add up to game, so bid it."
  Bid for the dummy: "Your hand and the dummy have the tricks for this bid, so compete for it."
  Not enough with this dummy: "Even with the dummy, your hand has no contract worth bidding."
  Natural: "With no convention to explain it, a bid is an offer to play there."
