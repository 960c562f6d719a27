# Responder's second call after a new suit at the two level that did not force to game.
# 2NT, a simple raise, a preference and a rebid of responder's suit all invite.
format: 2

auctions:
  1x-2y-2z if above(x, y) and not we.game_forced: |
    4z   major(z), game_raise(z), 4+ z                     : Raise to game [agrees z, open]
    3z   major(z), 0-12 support(z), 4+ z                   : Raise [invitational, agrees z]
    3x   major(x), 13+ support(x), 3+ x                    : Forcing jump preference [game force, agrees x]
    3NT  13-16 hcp, 0-3 z or minor(z), unbid_suits_stopped : Game in notrump [open]
    cheapest w  13+ hcp                                    : Fourth suit [forcing]
    3y   0-12 hcp, 6+ y                                    : Long suit [invitational]
    2NT  0-12 hcp, 0-2 x, unbid_suits_stopped              : Inviting game [invitational]
    3z   0-12 hcp, 4+ z                                    : Raise [invitational, agrees z]
    2x   0-12 hcp, 2+ x                                    : Preference
    2NT  0-12 hcp                                          : Inviting game [invitational]

  1x-2y-2x if above(x, y) and not we.game_forced: |
    4x   major(x), game_raise(x), 3+ x                : Game in opener's major [agrees x, open]
    3x   0-12 hcp, 3+ x                               : Raise [invitational, agrees x]
    2z   12+ hcp, 4+ z                                : New suit [game force]
    3NT  13-16 hcp, 0-2 x or minor(x), 0-5 y or minor(y), unbid_suits_stopped : Game in notrump [open]
    4y   y is H, 10-16 hcp, 14+ points, 0-2 x, 6+ y, own_suit(y) : Game in a long suit [open]
    cheapest z  13+ hcp, 4+ z or (3 z and stopper(z)) : New suit, perhaps only a stopper [game force]
    4x   major(x), 13-17 hcp, 2 x, 0-5 y              : Game in opener's major [fallback]
    3NT  13-18 hcp                                    : Game in notrump [open]
    3y   0-12 hcp, 6+ y                               : Long suit [invitational]
    P    me.passed_hand or 0-9 hcp                    : No game
    2NT  0-12 hcp                                     : Inviting game [invitational]

  1x-2y-2NT if above(x, y) and not we.game_forced: |
    4x   major(x), game_raise(x), 3+ x    : Game in opener's major [agrees x, open]
    4y   y is H, 12-16 hcp, 6+ y          : Game in a long suit [open]
    3x   major(x), 13+ hcp, 3+ x          : Support, with slam interest [game force, agrees x, starts slam_try]
    3M   x is D, 12+ hcp, 4+ M, unbalanced : Second suit [game force]
    3x   x is D, 15+ hcp, 4+ x, unbalanced : Support, with slam interest [game force]
    3NT  12-17 hcp, 0-2 x or minor(x)     : Game in notrump [open]
    3y   0-11 hcp, 6+ y                   : Long suit, to play [sign-off]
    P    0-11 hcp                         : No game

  1M-2m-3m if not we.game_forced: |
    4M   11-17 support(M), 3+ M                                  : Game in opener's major [agrees M, open]
    3NT  12-17 hcp, 0-2 M, some(stopper(s) for s where unbid(s)) : Game in notrump [open]
    P    0-11 hcp                                                : No game

  1x-2y-2x-2NT if above(x, y) and not we.game_forced: |
    4x   major(x), 14+ hcp, 6+ x : Accepting, in a long suit
    3NT  14+ hcp                 : Accepting the invitation
    3x   0-13 hcp, 6+ x, short_suit : Declining, in a long suit [sign-off]
    P    0-13 hcp                : Declining the invitation

  # Responder has heard both suits, and may well be short in the first.
  1M-2x-cheapest y-3NT if above(M, x): |
    waive gap: the floor and the slam rules take the freaks and the strong hands
    P    0-15 hcp, 0-6 M, 0-4 y : Content with notrump

examples: |
  1S-2C-2H   K73.86.A95.AQJ62   3S
  1S-2C-2H   73.Q86.KJ5.AJ862   2NT
  1S-2D-2S   73.KQ6.AQJ52.K62   3NT
  1S-2D-2S   7.K86.AQJ852.762   3D
  1H-2C-2NT  K73.Q86.A5.AJ862   4H
