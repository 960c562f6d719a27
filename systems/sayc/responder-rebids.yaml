# Responder's second call after a one-level response: weak up to 10 HCP, invitational 11-12, game with 13.
# Hands worth a slam are left to the slam rules.
format: 2

terms: |
  judged_alone(trumps) "points with {trumps} as trumps" = playing_points(trumps) + honour_bonus(trumps)
  own_suit(suit) "{suit} that can play opposite a singleton" = excellent(suit) or (7+ suit and good(suit))
  # Shape alone does not make a hand too good for game.
  game_raise(trumps) = 13-15 support(trumps) or (16+ support(trumps) and 0-12 hcp)

principles: |
  Preference: "Go back to partner's first suit, which is usually his longer; a simple preference promises nothing extra."
      if partner.opened, partner.first_strain is strain, partner.last_strain is w, w is not strain, 1+ length(strain), 1+ w

auctions:
  # These count both hands, so they serve whichever range the 1NT rebid shows.
  1x-1y-1NT: |
    4x   major(x), fit(x) >= 8, support(x) + partner.min(hcp) in 25-29  : Game in opener's major [agrees x, open]
    3x   major(x), fit(x) >= 8, support(x) + partner.min(hcp) in 23-24  : Limit raise [invitational, agrees x]
    4y   major(y), 6+ y, 24+ points together, 0-27 hcp together         : Game in a long suit [open]
    3y   major(y), 6+ y, 22-23 points together                          : Inviting game in a long suit [invitational]
    2z   above(z, y), 24+ hcp together, 4+ z, y > z                     : Responder's reverse [game force]
    3z   above(y, z), 25+ hcp together, 5+ y, 4+ z, major(z) or not semi_balanced : Jump shift [game force]
    2H   y is S, 0-24 hcp together, 5+ S, 4+ H, 5 S or 5+ H             : Second suit, not forcing
    3NT  25-30 hcp together                                             : Game in notrump [open]
    3x   minor(x), 22-24 hcp together, 5+ x                             : Limit raise [invitational, agrees x]
    3y   y is D, 6+ y, 23-24 hcp together                               : Inviting game in a long suit [invitational]
    2NT  23-24 hcp together                                             : Inviting game [invitational]
    2y   0-22 hcp together, 6+ y or (5 y and major(y) and unbalanced)   : Long suit, to play [sign-off]
    2x   0-22 hcp together, 5+ x or (x is D and 4+ x and 0-3 H) or (major(x) and fit(x) >= 8) : Back to opener's suit [sign-off]
    P    0-22 hcp together                                              : No game

  1x-1y-1z: |
    4z   game_raise(z), 4+ z                             : Raise to game [agrees z, open]
    3z   11-12 support(z), 4+ z                          : Limit raise [invitational, agrees z]
    2z   8-10 support(z), 4+ z                           : Simple raise [agrees z]
    1w   4+ w                                            : Fourth suit at the one level [forcing]
    4y   major(y), 11-15 hcp, 15+ points, 6+ y, own_suit(y) : Game in a long suit [open]
    3y   10-12 hcp, 6+ y                                 : Inviting game in a long suit [invitational]
    3NT  13-16 hcp, minor(y) or 4 y, 0-3 z, unbid_suits_stopped : Game in notrump [open]
    2w   13+ hcp                                         : Fourth suit [forcing]
    3x   10-12 hcp, 5+ x or (4 x and unbalanced)         : Limit raise [invitational, agrees x]
    2NT  11-12 hcp                                       : Inviting game [invitational]
    2y   0-9 hcp, 6+ y                                   : Long suit, to play
    P    0-7 hcp, 3+ z                                   : Weak, and content to play here
    2x   0-10 hcp, 5+ x or (4 x and unbalanced)          : Preference
    1NT  0-10 hcp, 0-3 z                                 : Settling for notrump

  1x-1y-2z if above(x, z): |
    4x   major(x), game_raise(x), 3+ x                             : Game in opener's major [agrees x, open]
    3x   major(x), 10-12 support(x), 3+ x                          : Limit raise [invitational, agrees x]
    4y   major(y), 11-15 hcp, 15+ points, 6+ y, own_suit(y) : Game in a long suit [open]
    3y   10-12 hcp, 6+ y                                           : Inviting game in a long suit [invitational]
    3NT  13-16 hcp, 4 y, 0-2 x or minor(x), unbid_suits_stopped    : Game in notrump [open]
    cheapest w  13+ hcp                                            : Fourth suit [forcing]
    2NT  11-12 hcp, unbid_suits_stopped                            : Inviting game [invitational]
    3z   10-12 hcp or (8-9 hcp and 5+ z), 4+ z                     : Raise [invitational, agrees z]
    3x   minor(x), 11-12 hcp, 3+ x                                 : Limit raise [invitational, agrees x]
    2y   0-9 hcp, 6+ y                                             : Long suit, to play
    2x   0-12 hcp, x >= z or (2+ x and 3 z) or (major(x) and 3+ x) : Preference
    2NT  10-12 hcp                                                 : Inviting game [invitational]
    P    0-9 hcp                                                   : Preferring the second suit

  1x-1y-2x: |
    4x   major(x), game_raise(x), 2+ x                               : Game in opener's major [agrees x, open]
    3x   major(x), 11-12 support(x), 2+ x                            : Inviting game [invitational, agrees x]
    4y   major(y), 11-14 hcp, 15+ points, 6+ y, own_suit(y) : Game in a long suit [open]
    3y   10-12 hcp, 6+ y                                             : Inviting game in a long suit [invitational]
    cheapest z  level = 2, major(z), 11+ hcp, 4+ z, 5+ y             : New suit [forcing]
    3NT  13-16 hcp, minor(y) or 4 y or major(x), 0-1 x or minor(x), unbid_suits_stopped : Game in notrump [open]
    cheapest z  13+ hcp, 3+ z, 4+ z or stopper(z), best(z, -rank(z) for z where unbid(z)) : New suit, perhaps only a stopper [game force]
    cheapest z  13+ hcp, minor(z), 2+ z, 6+ y or 3+ x                : Waiting, with game values [game force, fallback]
    3NT  13-18 hcp                                                   : Game in notrump [open]
    3x   minor(x), 11-12 hcp, 3+ x, not unbid_suits_stopped          : Inviting game [invitational, agrees x]
    3x   minor(x), 9-10 hcp, 4+ x, short_suit                        : Inviting game [invitational, agrees x]
    2NT  11-12 hcp                                                   : Inviting game [invitational]
    2y   0-9 hcp, 6+ y, 0-1 x or minor(x)                            : Long suit, to play
    P    0-10 hcp                                                    : No game

  # Responder's new major may be only invitational.
  1x-1y-2x-2M if not we.game_forced and not partner.artificial and partner.forced: |
    4M   4+ M, 16+ support(M)                : Raise, with a maximum [agrees M]
    3M   4+ M                                : Raise [agrees M]
    jump y      major(y), level = 3, 3+ y, 14+ hcp : Three-card support, with a maximum [game force]
    cheapest y  major(y), 3+ y               : Three-card support
    3NT  14+ hcp, unbid_suits_stopped        : Maximum, with a stopper
    2NT  0-13 hcp, unbid_suits_stopped       : Minimum, with a stopper
    3x   always                              : Nothing new to show

  1x-1M-2M: |
    cheapest z  slam_interest(M), 3+ z, best(z, -rank(z) for z where z is not M) : Try in a side suit [forcing, starts side_suit_try(M)]
    cheapest z  slam_values(M), not aces_decide(M), A in z : Try in a side suit [forcing, starts side_suit_try(M), fallback]
    4M   14+ playing_points(M), no slam_interest(M) : Game in our major [open]
    3M   12-13 playing_points(M) : Inviting game [invitational]
    P    0-11 playing_points(M)  : No game

  side_suit_try(M): |
    4M   judged_alone(M) > me.average(playing_points(M)) : Accepting with a maximum
    3M   otherwise                                       : Declining the try [sign-off]

  1x-1y-3x: |
    4x   major(x), 7+ hcp, 2+ x, no slam_interest(x)     : Accepting the invitation [agrees x, open]
    3y   8+ hcp, 6+ y or (5 y and major(y) and minor(x)), 0-1 x or minor(x) : Accepting, with a long suit [game force]
    3NT  8-13 hcp, 0-1 x or minor(x), not past_notrump(x) : Accepting the invitation [open]
    P    0-7 hcp                                         : Declining the invitation

  # Any bid over the jump to 2NT is forcing.
  1x-1y-2NT: |
    P    0-5 hcp, 0-5 y                  : Too weak for game
    4x   major(x), fit(x) >= 8, no slam_interest(x) : Game in opener's major [agrees x, open]
    4y   major(y), 6+ y, no slam_interest(y)        : Game in a long suit [open]
    3H   y is S, 5+ S, 4+ H, x is not H  : Both majors [game force]
    3y   major(y), 5+ y                  : Five-card major [game force]
    3x   major(x), 3+ x                  : Three-card support [game force]
    3S   4 S, y is not S                 : Four spades [game force]
    3H   4 H, y is D                     : Four hearts [game force]
    3m   5+ m, 10+ hcp, 13+ playing_points(m) : Long minor, with slam interest [game force]
    3NT  0-12 hcp                        : Game in notrump [open]

  # After a reverse, 2NT and the rebid of responder's suit may be weak; so may a preference.
  1x-1y-2z if partner.said(reverse): |
    4z   major(z), 8-11 support(z), 4+ z : Raise to game [agrees z, open]
    3z   major(z), 0-7 support(z), 4+ z  : Weak raise [agrees z]
    3z   minor(z), 8+ hcp, 4+ z, z >= y  : Raise [game force, agrees z]
    2y   5+ y                            : Five or more cards [forcing]
    3NT  9-12 hcp, 0-3 x, 0-3 z, unbid_suits_stopped : Game in notrump [open]
    cheapest w  9+ hcp                   : Fourth suit [forcing]
    3x   0-8 hcp, 3+ x                   : Weak preference
    2NT  0-8 hcp                         : Weak, without a fit

  1x-1y-2z-2y if me.said(reverse): |
    4y   major(y), 3+ y, 18+ hcp : Support, with a maximum [agrees y, open]
    3y   3+ y                    : Support [invitational, agrees y]
    3z   5+ z                    : Extra length [forcing]
    3NT  19+ hcp                 : Game values [open]
    3x   0-18 hcp, 6+ x          : Long suit
    2NT  0-18 hcp                : No fit [invitational]

  1x-1NT-2z if above(x, z): |
    3z   major(z), 10+ support(z), 4+ z               : Raise [invitational, agrees z]
    P    major(z), 4+ z                               : Preferring the second suit
    3z   9+ hcp, 5+ z                                 : Raise [invitational, agrees z]
    2w   6+ w or (5 w and 0-1 x and 0-2 z)            : Long suit, to play [sign-off]
    3w   above(z, w), 6+ w, 0-1 x, 0-2 z              : Long suit, to play [sign-off]
    2x   x >= z or (2+ x and (3 z or 9+ hcp)) or 3+ x : Preference
    P    otherwise                                    : Preferring the second suit

examples: |
  1D-1S-1NT  T96543.KT32..JT7  2S
  1C-1H-1NT  K73.KJ8642.95.62   2H
  1C-1H-1NT  K73.KJ86.Q95.Q62   2NT
  1C-1H-1NT  K73.AQ86.K95.Q62   3NT
  1C-1H-1S   KJ73.AQ86.95.762   3S
  1C-1H-1S   J73.KQ86.Q95.762   1NT
  1H-1S-2C   KJ732.86.Q952.J6   2H
  1H-1S-2C   KJ732.8.Q95.J762   P
  1H-1S-2H   AK732.86.KQ5.J62   4H
  1D-1S-2S   KJ73.A86.95.QJ62   3S
  1D-1S-2NT  KJ732.Q86.95.Q62   3S
  1D-1S-2H   KJ73.86.Q952.762   3D
  1S-1NT-2D  73.K862.Q95.QJ62   2S
  1C-1H-1S   AQT87.AJT642.J.5   not 3H
  1D-1S-2D  97642.K83.AK96.3  3D
  1C-1H-2D-3D  AJ.T9.AT92.AKQ97  not P
  1D-1S-2H-2S  .AKJ32.AKQJT2.JT  3H
