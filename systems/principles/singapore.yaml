# Why each call of Singapore bridge is right.
format: 2

principles: |
  A long suit, with tricks enough: "With your long suit as trumps and a partner to call, you can expect the tricks for this bid."
  A four-card suit, with tricks enough: "The suit is short for trumps, but your high cards and a called partner should bring in the tricks."
  Every suit stopped, with tricks enough: "With every suit stopped and none very short, you do not need trumps."
  Content with these trumps: "You have length in the suit bid, which will serve you on either side."
  Too few tricks to bid: "Even with a called partner, this hand cannot expect the tricks for a bid."
  No suit to bid: "No suit is fit to be trumps at this level, and the hand does not suit no-trumps."
