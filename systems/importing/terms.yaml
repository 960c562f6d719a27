# What notes say in words, or leave unsaid. A system that `import` makes includes this file, and may redefine any term.
format: 2

terms: |
  game_values_together "the values for game"            = 25+ hcp together
  inviting_values_together "the values to invite game"  = 23-24 hcp together
  inviting_values_or_more "at least the values to invite game" = 23+ hcp together
  slam_values_together "the values to look for slam"    = 30+ hcp together
  minimum_so_far "a minimum for the bidding so far"     = hcp <= me.average(hcp)
  maximum_so_far "a maximum for the bidding so far"     = hcp > me.average(hcp)
  automatic_reply "any hand"                            = always

  # Notes that say 11-21 do not mean that every 11-count is opened.
  worth_an_opening "the values to open" = opening_values
  worth_a_limited_opening "the values to open" = 11+ hcp or opening_values
  worth_an_overcall "the values to compete" = 9+ hcp

  # The longer suit. With two five-card suits the higher, with two short ones the lower; but open 1♦ with 4-4.
  bid_before(suit, other) "{suit} to bid before {other}" = suit > other
        or (suit = other and above(suit, other) = (5+ suit or (4 suit and minor(suit) and minor(other) and not we.bids)))
