# Opener's rebid after a limited 1♦, 1♥ or 1♠. The strong hands opened 1♣, so a jump shows playing strength, and does not force.
format: 2

terms: |
  good_long_suit(suit) "a maximum with six or more good {suit}" = maximum_opening and 6+ suit and good(suit) and 17+ points

auctions:
  1x-1M: |
    4M   20+ support(M), 4+ M                         : Raise to game [agrees M] "With a fit, this shape is worth a game opposite any response."
    3M   17-19 support(M), 4+ M                       : Jump raise [invitational, agrees M] "We have a fit, and game if partner has a little to spare."
    2M   4+ M                                         : Simple raise [agrees M] "Show the fit at once."
    1S   4+ S                                         : Second suit "Partner may hold four spades as well."
    1NT  balanced                                     : Balanced rebid "Show the shape, and limit the hand."
    4x   major(x), 8+ x, 14+ hcp                      : Game in a long suit "This suit needs no help from partner."
    3z   above(x, z), maximum_opening, 5+ x, 5+ z, 0-4 losers : Two good suits [invitational] "A maximum with two long suits needs little for game."
    3x   good_long_suit(x)                            : Jump rebid [invitational] "A maximum with a good long suit needs little for game."
    2H   x is D, maximum_opening, 4+ H, D > H, 5+ D   : Reverse [starts reverse] "A maximum can afford to push partner's preference to the three level."
    2x   6+ x, no two_long_suits                      : Long suit "Show the sixth card, and limit the hand."
    2z   above(x, z), 4+ z, 4+ x                      : Second suit "Offer partner a choice of suits."
    2M   3 M, short_suit, 0-15 hcp                    : Raise on three cards [agrees M, fallback] "With a singleton, three trumps are worth a raise."
    2x   6+ x or (minor(x) and 5 x and good(x) and short_suit) : Long suit "With no other suit to show cheaply, repeat the first."
    1NT  otherwise                                    : Notrump, for want of a better bid [fallback] "The second suit is too high to show with a minimum."

  reverse: |
    waive gap: the floor counts the two hands, and bids game or invites
    P    0-7 hcp, 4+ H or (3 H and 0-2 D)             : No game "Partner's opening is limited, so a weak hand may pass the reverse."
    2S   0-8 hcp, 0-3 H, 6+ S or (5 S and 0-3 D)      : Long suit, to play [sign-off] "With a weak hand and no fit, stay at the two level."
    3D   0-8 hcp, 3+ D, 0-3 H                         : Preference [sign-off] "Partner has more diamonds than hearts."
    2NT  0-8 hcp, 0-3 H                               : Weak, without a fit [sign-off] "We fit neither suit, and have too little for game."

  1x-1NT: |
    waive dead-rule: only Polish Club opens these with 16 points
    4x   major(x), 6+ x, good(x), 19+ points          : Game in a long suit "This hand needs almost nothing from partner."
    3z   above(x, z), maximum_opening, 5+ x, 5+ z, 0-4 losers : Two good suits [invitational] "A maximum with two long suits needs little for game."
    2H   x is S, 4+ H                                 : Second suit "Partner may have long hearts, and too little to bid them."
    3x   good_long_suit(x)                            : Jump rebid [invitational] "A maximum with a good long suit needs little for game."
    2x   6+ x, no two_long_suits                      : Long suit "A six-card suit plays better as trumps."
    2z   above(x, z), 4+ z, 4+ x, unbalanced          : Second suit "Offer partner a choice of suits."
    2z   major(x), above(z, x), 16+ hcp, 4+ z, x > z  : Reverse "With this much, game is still possible."
    2x   6+ x                                         : Long suit "A six-card suit plays better as trumps."
    2NT  16+ hcp                                      : Inviting game [invitational] "We have game if partner is better than minimum."
    2m   major(x), 14+ hcp, 3+ m, m >= om, not partner.passed_hand : Three-card minor, with a maximum "Partner may have twelve points, so give him another turn."
    P    otherwise                                    : No game, and no better part-score "With no other suit to offer, notrump is as good a place as any."

  # Responder has 10 or more, but has not forced to game.
  1x-2y if above(x, y) and not we.game_forced: |
    4y   y is H, 16+ support(y), 3+ y                 : Raise to game [agrees y] "We have a fit, and the values for game."
    P    partner.passed_hand, not maximum_opening, 2+ y, 0-5 x, 3+ y or balanced, x is not S or y is H or 0-3 H : No game facing a passed hand "Partner has passed, and we have nothing to spare."
    3y   y is H, 3+ y                                 : Raise [agrees y] "Show the fit at once."
    3x   maximum_opening, 6+ x, good(x), no two_long_suits : Jump rebid [game force] "A maximum is enough for game, so show the good suit."
    2z   above(x, z), 5+ x, 4+ z                      : Second suit [forcing] "Offer partner a choice of suits."
    2M   above(M, x), maximum_opening, 4+ M, unbalanced : Second suit, with a maximum [game force] "A maximum is enough for game, so show the shape."
    3NT  maximum_opening, unbid_suits_stopped, 0-5 x  : Game in notrump "A maximum is enough for game, and the other suits are stopped."
    3y   minor(y), 4+ y, unbalanced                   : Raise [agrees y] "Show the fit, since the hand is unsuited to notrump."
    2NT  not maximum_opening, balanced or shape(4441) : Balanced minimum "Show the shape, and limit the hand."
    2x   5+ x                                         : Nothing else to show "With no other suit to show cheaply, repeat the first."

examples: |
  1D-1S   KQ73.84.AQJ52.62   2S
  1D-1S   KQ73.8.AQJ52.K62   3S
  1D-1H   KQ73.84.AJ52.Q62   1S
  1D-1S   K7.Q84.AJ52.Q762   1NT
  1D-1S   7.AQ42.AKJ52.J62   2H
  1H-1S   7.AQJ842.AK2.J62   3H
  1S-1NT  KQ732.A84.K52.62   P
  1S-1NT  KQ732.A842.K5.62   2H
  1D-2C   K73.Q84.AJ52.Q76   2NT
  1D-1S-2H  KJ73.86.Q952.762  3D
  1D-1S   A3.3.AQJ96.KJ943   2C
  1D-1S-2H  JT852.AT32..KT95  not 2S
