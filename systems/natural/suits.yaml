# The words for suits and fits that the competitive tables share. `cards` is the least length.
format: 2

terms: |
  biddable(suit) "(some honours in {suit})" = A in suit or K in suit or QJ in suit or QT in suit
  longest_unbid(suit) "({suit} as the longest unbid suit)" =
      not theirs(suit) and best(suit, rank(suit) for suit where not theirs(suit))
  longest_new(suit) "({suit} as the longest unbid suit)" = unbid(suit) and best(suit, rank(suit) for suit where unbid(suit))
  best_major(suit) "({suit} as the longer unbid major)" = not theirs(suit) and every(suit >= s for s where major(s) and not theirs(s))

  # A suit to come in with: our longest outside theirs. A fair suit has an honour, and a good one two of the top three.
  suit_to_bid(suit, cards) = suit >= cards and longest_unbid(suit)
  fair_suit(suit, cards)   = suit_to_bid(suit, cards) and biddable(suit)
  good_suit(suit, cards)   = suit_to_bid(suit, cards) and good(suit)
  major_to_bid(suit)       = 4+ suit and best_major(suit)
  long_major(suit, cards)  = major(suit) and suit >= cards

  # A suit that nobody has bid
  new_suit(suit, cards)              = unbid(suit) and suit >= cards
  best_new_suit(suit, cards)         = suit >= cards and longest_new(suit)
  lower_new_suit(suit, first, cards) = new_suit(suit, cards) and above(first, suit)

  # Partner's suit: support counts our own cards, and a fit those of both hands.
  major_support(suit, cards) = major(suit) and suit >= cards
  minor_support(suit, cards) = minor(suit) and suit >= cards
  fit_in_major(suit, cards)  = major(suit) and fit(suit) >= cards
  fit_in_minor(suit, cards)  = minor(suit) and fit(suit) >= cards
  ruffing_support(suit)      = 3+ suit and short_suit

  # Shapes for a double
  unbid_suits_held "support for the unbid suits" = every(3+ s for s where not theirs(s))
  others_held "(support for the other suits)" = every(3+ s for s where unbid(s))
  unbid_majors_held "support for the unbid majors" = every(3+ s for s where major(s) and not theirs(s))
  unbid_major "an unbid four-card major" = some(4+ s for s where major(s) and not theirs(s))
  both_majors "at least four cards in each major" = 4+ H and 4+ S
  four_four_majors = 4 H and 4 S
  takeout_shape(suit) = 0-2 suit and unbid_suits_held

  # Their suit
  their_natural(suit) = contract.theirs and contract.strain is suit and not contract.artificial
  their_raise(suit)   = contract.strain is suit and raised(suit)
  stacked(suit) "length and strength in {suit}" = 4+ suit and trump_tricks(suit) >= 2
  guarded_length(suit) "length and an honour in {suit}" = 4+ suit and trump_tricks(suit) >= 1

  # In the last seat partner is marked with some values, so every call can be two points lighter.
  hcp_to_act(needed) = hcp >= needed - 2 * last_chance
