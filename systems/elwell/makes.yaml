# The declaration. A game ahead, or at love against 18 in the first game, nothing doubtful is made.
format: 2

terms: |
  beyond_doubt     = not cautious or 13+ hcp
  solid_black "a solid black suit" = some(solid(s) for s where black(s))
  clubs_play_better "(more tricks in clubs than in spades)" = likely(C) > likely(S)

auctions:
  opening if me.seat = 1: |
    declare NT  4 aces                                          : Four aces
    declare H   5+ H, red_make(H), sound(H)                     : Sound hearts
    declare NT  3 aces                                          : Three aces
    declare NT  2 aces, 1+ guarded_suits, beyond_doubt          : Two aces and a third suit guarded
    declare NT  1 aces, 3 guarded_suits, beyond_doubt           : One ace and the other suits guarded
    declare NT  solid_black, 2+ aces                            : A solid black suit and another ace
    declare NT  3+ protected, 13+ hcp                           : Three suits protected, and a king above average
    declare NT  game_behind, 3+ protected, 12+ hcp              : A gamble, being a game behind
    declare H   red_make(H), sound(H)                           : Sound hearts
    declare H   not cautious, red_make(H)                       : Weak hearts
    declare D   red_make(D), sound(D)                           : Sound diamonds
    declare D   not cautious, we.score, we.score >= they.score, red_make(D) : Weak diamonds, with a score and not behind
    declare C   we.score >= 18, assured(C)                      : Clubs to the score
    declare S   we.score >= 24, assured(S)                      : Spades to the score
    P           cautious                                        : Only a sound make will do at this score
    P           otherwise                                       : No make, so partner chooses

  # The passed make. The dealer has shown weakness, so no-trumps need more care and a red suit must be sound.
  opening if me.seat = 3: |
    declare NT  4 aces                                          : Four aces
    declare H   5+ H, red_make(H), sound(H), not twenty_four_all or best_suit(H) : Sound hearts
    declare NT  3 aces                                          : Three aces
    declare NT  2 aces, 1+ guarded_suits, beyond_doubt, red_strength : Two aces and a third suit guarded
    declare NT  1 aces, 3 guarded_suits, beyond_doubt, red_strength  : One ace and the other suits guarded
    declare NT  solid_black, 2+ aces                            : A solid black suit and another ace
    declare NT  3+ protected, 13+ hcp, red_strength             : Three suits protected, and a king above average
    declare NT  game_behind, 3+ protected, 12+ hcp, red_strength : A gamble, being a game behind
    declare x   twenty_four_all, best_suit(x)                   : The best suit, at 24-all in the third game
    declare H   red_make(H), sound(H)                           : Sound hearts
    declare D   red_make(D), sound(D)                           : Sound diamonds
    declare C   we.score >= 18, assured(C)                      : Clubs to the score
    declare S   we.score >= 24, assured(S)                      : Spades to the score
    declare C   0-2 S, 4+ C, 2+ honours(C)                      : Clubs, being short of spades
    declare C   5+ C, likely(C) >= 7, clubs_play_better        : Clubs, with the odd trick in hand
    declare C   0-1 S, 4+ C                                     : Clubs, for want of spades
    declare x   0 S, 5+ x, best_suit(x)                         : The long suit, being void in spades
    declare S   otherwise                                       : Spades, the cheapest make

examples: |
  A8.AKQ74.A62.A75    NT
  A8.AKJ74.A62.875    H
  A85.A74.Q62.8752    NT
  A85.A74.Q62.8752    P     [games 1-0]
  A85.A74.Q62.8752    P     [score 0-18]
  AK5.A74.862.8752    P
  85.J97432.K62.75    H
  85.974.QT862.K75    P
  85.974.QT862.K75    D     [score 8-6]
  85.974.QT862.K75    P     [score 6-8]
  85.A7.862.KQJ752    C     [score 18-0]
  P  AK5.974.862.AKJ5    S
  P  85.J97432.K62.75    S
  P  85.J974.862.KJ75    C
  P  85.J974.K862.752    D     [score 24-24, games 1-1]
  P  432.2.2.AKQJT987    C
  P  .9742.8632.J8752    C
  P  .97432.86432.752    D/H
