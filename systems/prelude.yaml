# Read before every system: the words that all bridge players share.
format: 1

valuations: |
  hcp "HCP"         = total of A: 4, K: 3, Q: 2, J: 1
  aces "aces"       = total of A: 1
  kings "kings"     = total of K: 1

terms: |
  major(suit) "{suit} as a major" = suit is H or suit is S
  minor(suit) "{suit} as a minor" = suit is C or suit is D
  above(suit, other) "{suit} ranking above {other}" = rank(suit) > rank(other)

  longest "cards in the longest suit"               = nth_longest(1)
  second_longest "cards in the second-longest suit" = nth_longest(2)
  shortest "cards in the shortest suit"             = nth_longest(4)
  balanced "a balanced hand"                        = shape(4333, 4432, 5332)

  agreed(suit) "{suit} agreed" = we.trumps is suit
  always = otherwise
