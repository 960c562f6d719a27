# Fourth suit forcing: responder's bid of the only unbid suit says nothing about it, and asks opener to go on.
format: 2
when: fourth_suit_forcing

options:
  fourth_suit_forcing:
    default: on
    about: Responder's bid of the fourth suit is artificial and forcing.
  fourth_suit_to_game:
    default: off
    about: The fourth suit forces to game, not just for one round.

auctions:
  1x-1y-1z: |
    2w  fourth_suit_to_game, 13+ hcp      : Fourth suit forcing [replaces Fourth suit, artificial, alert, game force, asks fourth_suit(w)]
    2w  not fourth_suit_to_game, 13+ hcp or (10+ hcp and 5 y and major(y) and 2+ x) : Fourth suit forcing [replaces Fourth suit, artificial, alert, asks fourth_suit(w)]

  1x-1y-2z if above(x, z): |
    cheapest w  fourth_suit_to_game or level = 3, 13+ hcp : Fourth suit forcing [replaces Fourth suit, artificial, alert, game force, asks fourth_suit(w)]
    2w  not fourth_suit_to_game, 13+ hcp or (10+ hcp and 5 y and major(y) and 2+ x) : Fourth suit forcing [replaces Fourth suit, artificial, alert, asks fourth_suit(w)]

  1x-1y-2z if partner.said(reverse): |
    cheapest w  9+ hcp   : Fourth suit forcing [replaces Fourth suit, artificial, alert, game force, asks fourth_suit(w)]

  1x-2y-2z if above(x, y) and not we.game_forced: |
    cheapest w  13+ hcp  : Fourth suit forcing [replaces Fourth suit, artificial, alert, game force, asks fourth_suit(w)]

  # Opener shows support first, then a stopper, then shape. Short of a game force he jumps with 15.
  fourth_suit(w), fourth_suit(w) (X): |
    jump M       not we.game_forced, level = 3, partner.first_strain is M, 3+ M, 15+ hcp : Three-card support, with extra values [game force]
    cheapest M   partner.first_strain is M, 3+ M                   : Three-card support
    3NT          not we.game_forced, 15-18 hcp, stopper(w)         : A stopper, with extra values
    cheapest NT  level <= 3, stopper(w), we.game_forced or level = 3 or 0-14 hcp : A stopper in the fourth suit
    jump x       not we.game_forced, 16+ hcp, me.bid(x), x >= 5 + (me.first_strain is x) : Extra length and extra values [game force] "A simple rebid could be passed, so jump to make sure of game."
    cheapest x   me.first_strain is x, 6+ x                        : Six-card suit
    cheapest x   me.last_strain is x, 5+ x                         : Five cards in the second suit
    3w           4+ w                                              : Four cards in the fourth suit [forcing]
    cheapest x   me.first_strain is x, 5+ x, minor(x)              : Five-card suit, and no stopper
    cheapest x   partner.first_strain is x, minor(x), 3+ x         : Three-card support
    2M           partner.first_strain is M, 2 M, balanced          : Preference with a doubleton, for want of a stopper [fallback]
    cheapest x   me.first_strain is x                              : Nothing new to show [fallback]

  # Opener has denied a stopper. If responder has none either, 3NT is out.
  fourth_suit(w)-3m if not we.bid(w): |
    waive gap: the floor places the contract when there is a stopper, or no fit
    4m   13+ hcp, trump_fit(m), no stopper(w) : Support, with the fourth suit unstopped [game force, agrees m]

situations:
  # Whoever has forced for one round and then bids a suit at the three level has the values for game.
  uncontested, me.forced, me.bids >= 2, not me.opened, not we.game_forced, not contract.game, not major_agreed: |
    3M  trump_fit(M), better_major(M, OM), we.bid(M), slam_interest(M) : Setting trumps, with slam interest [game force, agrees M, starts slam_try]
    3M  me.bid(M), 6+ M, 13+ hcp, fit(M) < 8, fit(OM) < 8              : Six-card suit [game force]
    cheapest m  past_notrump(m) or (level = 3 and trump_fit(m) and 13+ hcp and (slam_interest(m) or not all_guarded)), slam_trumps(m)
                : Support, with game values [game force, agrees m]

examples: |
  1D-1S-2C     AQJ73.862.K5.K62   2H
  1D-1S-2C     AQJ73.862.K5.K62   2H   [fourth_suit_forcing=off]
  1D-1S-2C-2H  K82.5.AQ732.KJ53   2S
  1D-1S-2C-2H  8.KJ5.AQ732.QJ53   2NT
  1D-1S-2C-2H  8.54.AQ732.AQJ53   3C
  1D-1S-2C-2H-3C  AKJ72.86.K9.KJ73  4C
  1D-1H-2C-2S  T7.K.AKT43.AK763  4C
  1C-1H-1S-2D  KT96.KQ.T76.AT43  2H
