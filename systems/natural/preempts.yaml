# Responding to a weak two or a higher preempt. A raise is to play; a new suit below game forces.
format: 2

terms: |
  feature_in(suit) "an ace, or a guarded king or queen, in {suit}" = A in suit or Kx in suit or Qxx in suit
  # Facing a singleton, partner's long major takes tricks only as trumps.
  source_of_tricks "a running suit of our own" = some(solid(s) for s)
  own_suit_for_game(suit) "{suit} that need no support" = (8+ suit and good(suit) and 0-6 losers) or (solid(suit) and 0-5 losers)

auctions:
  2x if partner.said(preempt): |
    4M   good_suit(M, 7), 12-17 hcp, 0-5 losers, not major_support(x, 3)
         : Game in a long suit [sign-off]
    4x   major(x), 16-19 hcp, 2+ x, 3.5+ quick_tricks or 17+ hcp : Game on high cards [agrees x, open]
    cheapest y  15+ hcp, suit_to_bid(y, 6) or (major(y) and good_suit(y, 5)),
                not major_support(x, 3)                                                  : New suit [forcing]
    2NT  15+ hcp, 2+ x or (1 x and 17+ hcp and major(x)), major(x) or 16+ hcp : Asking for a feature [artificial, alert, asks feature(x)]
    4x   major(x), 4+ x, 6+ support(x) or not we.vulnerable    : Raise to game, to make or to shut them out [agrees x, sign-off]
    4x   major(x), 3 x, 15+ support(x)                         : Raise to game, to make or to shut them out [agrees x, sign-off]
    3NT  18-22 hcp                                             : To play [sign-off]
    3x   3+ x, 6-15 hcp                                        : Raise to shut them out [agrees x, sign-off]
    4M   own_suit_for_game(M), 0-1 x or minor(x)               : Game in a long suit [sign-off, fallback]
    cheapest y  12-14 hcp, good_suit(y, 7), 0-5 losers, 0-2 x  : New suit [forcing, fallback]
    P    0-17 hcp                                              : No game opposite a weak two

  feature(x), feature(x) (X): |
    3NT  9+ hcp, AKQ in x                      : Solid suit
    3y   8+ hcp, feature_in(y)                 : Maximum, with a feature here [artificial, alert, forcing]
    3x   otherwise                             : Minimum, or no feature

  feature(x)-3x: |
    4x   major(x), 17-21 support(x) : Game even opposite a minimum [agrees x, open]
    3NT  minor(x), 18-22 hcp        : Game even opposite a minimum [open]
    P    0-17 hcp                   : No game opposite a minimum

  feature(x)-3y!, feature(x)-3y! (X), feature(x)-3NT: |
    4x   major(x), 0-20 hcp      : Game opposite a maximum [agrees x, sign-off, open]
    play 3NT  minor(x), 0-21 hcp : Game opposite a maximum [sign-off, open]
    3x        15+ hcp            : No game facing that feature [sign-off, never chosen] "Partner's feature is no help, so stop in the part-score."

  2x-cheapest y if me.said(preempt): |
    4y   major(y), 3+ y, 9+ support(y) : Support and a maximum [agrees y]
    cheapest y  3+ y                   : Support [agrees y]
    cheapest NT  9+ hcp                : Maximum without support
    cheapest x  otherwise              : Minimum without support

  2x-cheapest y-3x if partner.showed(preempt): |
    waive gap: the floor takes the stronger and the shapelier hands
    P    0-17 hcp, 1 x, 0-6 y          : No game opposite a minimum

  3x if partner.said(preempt): |
    4M   12-18 hcp, 7+ M, excellent(M) or (8+ M and good(M)), 0-5 losers, 0-1 x or minor(x) : To play [sign-off]
    5m   12-18 hcp, 8+ m, excellent(m), 0-4 losers, 0-1 x             : To play [sign-off]
    4x   major(x), 15-18 hcp, 2+ x or (1 x and 4+ quick_tricks)       : Raise to game, to make or to shut them out [agrees x, sign-off, open]
    3M   15+ hcp, 6+ M or (5 M and good(M) and 0-2 x)                 : New suit [forcing]
    3D   17+ hcp, 6+ D or (5 D and good(D) and not unbid_suits_stopped) : New suit [forcing]
    4M   above(x, M), 16+ hcp, 6+ M, good(M)                          : To play [sign-off]
    3NT  16-20 hcp, minor(x) or (0-1 x and source_of_tricks), every(stopper(s) for s where s is not x), 2+ x or 18+ hcp
         : To play [sign-off, open]
    4x   major(x), 18-22 hcp, 0-1 x                                   : Raise to game, to make or to shut them out [agrees x, sign-off, open]
    4x   major(x), 0-14 hcp, 3+ x, 8+ support(x) or not we.vulnerable : Raise to game, to make or to shut them out [agrees x, sign-off, open]
    5x   minor(x), 16-19 hcp, 3+ x                                    : Raise to game [agrees x, sign-off, open]
    4x   minor(x), 5-12 hcp, 4+ x                                     : Raise to shut them out [agrees x, sign-off]
    4M   own_suit_for_game(M), 0-1 x or minor(x)                      : To play [sign-off, fallback]
    5m   7+ m, excellent(m), 0-4 losers, 0-1 x, minor(x)              : To play [sign-off, fallback]
    P    0-17 hcp                                                     : No game opposite a preempt

  3x-3M if me.said(preempt): |
    4M   3+ M or (2 M and 1+ top_honours(M)) : Support [agrees M]
    3NT  minor(x), 8+ hcp                    : Maximum without support
    4x   otherwise                           : No support

  3C-3D if me.said(preempt): |
    4D   3+ D                  : Support [agrees D]
    3NT  8+ hcp, no short_suit : Maximum without support
    4C   otherwise             : No support

  4x if partner.said(preempt): |
    5x   minor(x), 14-18 hcp, 2+ x : Raise to game [agrees x, sign-off, open]
    P    0-16 hcp                  : Nothing to add to a preempt

examples: |
  2H P    KJ73.Q84.K952.62   3H
  2H P    KJ73.8.KQ52.A762   P
  2H P    AJ73.Q8.KQ52.A76   2NT
  2H P    AKJ873.8.AQ5.Q62   2S
  2H-2NT  73.KQJ842.K52.62   3D
  2H-2NT  73.KQJ842.752.62   3H
  3S P    K7.AQ84.AK52.762   4S
  3D P    KJ7.AQ84.K52.AJ2   3NT
  2H P    AKQJT987.2.A2.32   4S
  3H P    AKQJT98.2.AK2.32   4S
  3S P    .AKQ2.AKQ32.K432   4S
  3S P    3.AQ96.KQ3.AKJ98   4S
  3S P    3.AQ6.K43.AKQJ98   3NT
  3C-3D   4.32.J53.KQJ8532   4D
  3C P    K72.AK987543.QJ.   4H
  2H-2NT-3C-3H  42.KQJ853.532.K2  P
  3C P    94.AKJ97653.74.Q   4H
  2S P    A9.982.AKQJ9843.   3D
  2S P    A7.9854..AKJ8763   3C
  2H-2S-3H  KQJ973.Q.AQ.KT92  P
