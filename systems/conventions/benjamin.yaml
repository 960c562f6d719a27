# Benjamin: 2♣ is a strong two in any suit, or a balanced 22-23, and 2♦ forces to game. 2♥ and 2♠ stay weak.
# The positive responses to 2♣ are the usual ones.
format: 2
when: benjamin

include: conventions/playing-tricks.yaml

options:
  benjamin: {default: off, about: "2♣ is a strong two in any suit or 22-23 balanced, and 2♦ forces to game."}

claims: |
  2m

auctions:
  opening if benjamin: |
    2C  22-23 hcp, balanced or (semi_balanced and no_long_major) : Benjamin 2♣, balanced [artificial, alert, forcing, starts benjamin_clubs]
        "The hand is too strong for 2NT, but cannot insist on game."
    2D  game_in_hand : Benjamin 2♦ [artificial, alert, game force, asks benjamin_diamonds]
        "With game in our own hand, make the one bid that forces to it."
    2C  16-21 hcp, six_card_suit or two_long_suits, some(strong_two_in(s) for s)
        : Benjamin 2♣, with a long suit [artificial, alert, forcing, starts benjamin_clubs]
        "Game needs so little from partner that a bid of one might be passed out."

  benjamin_clubs-2D, benjamin_clubs-2D (X): |
    2NT  22+ hcp                                   : Balanced, 22-23 [starts notrump]
         "Show the balanced hand, and partner bids as over a 2NT opening."
    3M   6+ M, none_longer(M), 9.5+ tricks_in_hand : Nearly game in hand [agrees M, game force]
         "With more than nine tricks, set trumps and insist on game."
    2M   5+ M, best(M, rank(M) for M)              : Eight playing tricks [invitational, starts benjamin_suit(M)]
         "Name the suit: partner passes only without a trick."
    3m   best(m, rank(m) for m)                    : Nine playing tricks [invitational, starts benjamin_suit(m)]
         "Name the suit: partner passes only without a trick."

  benjamin_suit(x), benjamin_suit(x) (X): |
    cheapest x  2+ x, 8+ hcp or (3+ x and 1+ aces and 7+ support(x)), major(x) or 11+ hcp
                : Positive raise [agrees x, game force, starts strong_two_raised(x)]
                "Support with an ace or real values may mean slam, so leave room."
    4x          major(x), 2+ x, trick_for_strong_two(x)             : Raise to game [agrees x]
                "Partner has eight tricks or more, so a little help is worth game."
    cheapest y  level <= 3, 5+ hcp, 5+ y, none_longer(y), major(y) or major(x) : Long suit, with some values [game force]
                "With no fit, show a suit of our own on the way to game."
    5x          minor(x), 4+ x, short_suit, trick_for_strong_two(x) : Raise to game [agrees x]
                "With a fit and a ruff, play in the minor."
    3NT         5+ hcp or (4 hcp and minor(x))                      : Game in notrump
                "We have no suit to show, but enough for game."
    P           otherwise                                           : No trick for partner
                "Partner has not enough for game alone, and we add nothing."

  benjamin_clubs (bid/X): |
    cheapest y  level <= 3, 5+ y, 8+ hcp, longest_new(y), biddable(y) : Positive response [game force]
                "With eight points game is certain, so show the long suit."
    X           8+ hcp    : Values, with no suit [game force, starts benjamin_values]
                "With eight points game is certain, so tell partner at once."
    P           otherwise : Waiting
                "Their call gives partner another turn."

  benjamin_clubs (bid/X) P (any), benjamin_clubs-2D (bid), benjamin_values (any): |
    P           contract.doubled, contract.theirs, 4+ their_trumps : Defending
                "Partner has values, and we have their trumps."
    2NT         22+ hcp, their_suits_stopped                       : Balanced, 22-23 [starts notrump]
                "Show the balanced hand, and partner bids as over a 2NT opening."
    3NT         22+ hcp, their_suits_stopped                       : Balanced, with their suit stopped
                "With so much, a little from partner makes game."
    game M      6+ M, not theirs(M), 9+ tricks_in_hand, not we.game_forced : Game in the long suit [open]
                "With nine tricks in hand, do not risk a pass."
    cheapest y  0-21 hcp, 5+ y, longest_new(y), level <= tricks_in_hand - 4 or we.game_forced and level <= 5 : The long suit [invitational]
                "Name the suit that the opening promised."
    X           22+ hcp, contract.strain is x                      : Balanced, with no stopper [starts takeout]
                "We hold most of the points, so partner must bid or defend."
    P           not forced, contract.theirs                        : Too high to show the suit
                "Our tricks are not enough for this level."

  benjamin_diamonds, benjamin_diamonds (X): |
    cheapest x  x is not H or level = 3, 8+ hcp, 5+ x, good(x), none_longer(x) : Positive, with a good suit
                "A good suit and eight points may be the key to slam."
    3H          8+ hcp, 5+ H, good(H), none_longer(H) : Positive, with a good suit
                "2♥ would be waiting, so good hearts have to jump."
    2NT         8+ hcp, balanced                      : Balanced positive
                "Eight points put us near slam, so tell partner at once."
    2H          otherwise                             : Waiting [artificial, alert, asks benjamin_waiting]
                "Leave opener the room to describe his hand."

  benjamin_diamonds (bid): |
    cheapest y  level <= 3, 5+ y, 8+ hcp, longest_new(y), biddable(y) : Positive response
                "A good suit and eight points may be the key to slam."
    P           otherwise : Waiting [forcing]
                "We are forced to game, so partner will act again."

  benjamin_waiting, benjamin_waiting (X): |
    2NT         24-26 hcp, balanced          : Balanced, 24-26 [starts notrump]
                "We are forced to game, so there is no need to jump."
    3NT         27+ hcp, balanced            : Balanced, 27 or more [starts notrump]
                "Jump, so that partner knows how little a slam needs."
    cheapest x  5+ x, best(x, rank(x) for x) : Long suit [starts benjamin_forcing_suit(x)]
                "We are forced to game, so start with the longest suit."
    2NT         22-26 hcp                    : Three-suited [starts notrump, fallback]
                "With no long suit, notrump lets partner look for a major."
    3NT         27+ hcp                      : Three-suited, 27 or more [starts notrump, fallback]
                "With no long suit, notrump lets partner look for a major."

  benjamin_waiting (bid), benjamin_diamonds (bid) P (any): |
    cheapest x  level <= 5, 5+ x, unbalanced, longest_new(x), level <= 3 or 6+ x or major(x) : Long suit
                "We are forced to game, so start with the longest suit."
    3NT         their_suits_stopped, 0-27 hcp : Balanced, with their suit stopped
                "We have the tricks for game, and no long suit."
    X           always                        : No long suit [starts takeout]
                "They may not play undoubled, so partner must bid or defend."

  benjamin_forcing_suit(x): |
    waive gap: the floor bids on naturally to game
    4x           major(x), 3+ x, 0-6 support(x)                       : Raise with very little [agrees x, open]
                 "Going straight to game warns partner against slam."
    3M           minor(x), 5+ M or (4 M and 0-3 x and 5+ hcp), M >= OM : A major
                 "Look for a major fit before raising a minor."
    cheapest x   3+ x, 7+ support(x), level < we.game_level(x)        : Raise with some values [agrees x]
                 "With a fit and some values, leave room for slam."
    cheapest y   level <= 3, 5+ y, none_longer(y), major(y) or 5+ hcp : Long suit
                 "With no fit yet, show a suit of our own."
    cheapest NT  level <= 3, 0-9 hcp                                  : Nothing to show [open]
                 "We may not pass, and have no fit and no suit."

examples: |
  AKQJ73.AK4.52.73                   2C
  AK3.AQJ4.KQ5.K62                   2C
  AKQJ852.AK4.A5.6                   2D
  KQJ852.84.J53.62                   2S
  73.84.KQJ852.962                   P
  2C P             84.9732.J853.962  2D
  2C (2H)          84.9732.J853.962  P
  2C-2D            AKQJ73.AK4.52.73  2S
  2C P 2D 3C       AKQJ73.AK4.52.73  3S
  2C-2D-2S         84.9732.J853.962  P
  2C-2D-2S         84.9732.A853.962  4S
  2D (X)           84.9732.J853.962  2H
  2D-2H            AKQJ852.AK4.A5.6  2S
  2D-2H-2S         84.9732.J853.962  2NT
  2D-2H            AK3.AQJ4.KQ5.AQ2  2NT
