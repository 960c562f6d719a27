# Opener's rebid when responder has raised.
format: 2

auctions:
  1M-2M: |
    2NT  16-18 hcp, 17+ points, balanced     : Balanced game try [invitational]
    cheapest x  17-18 playing_points(M) or slam_interest(M), 4+ x : Game try in a second suit [forcing, starts game_try(M)]
    cheapest x  slam_values(M), not aces_decide(M), 3 x : Slam try in a side suit [forcing, starts game_try(M)]
    4M   19+ playing_points(M), no slam_values(M) : Game opposite a simple raise [open]
    3M   18 playing_points(M)                : Game try [invitational]
    P    0-17 playing_points(M)              : No game opposite a simple raise

  game_try(M): |
    4M   9+ support(M) : Accepting with a maximum
    4M   8 support(M), some(1+ top_honours(s) or 0-1 s for s where partner.last_strain is s) : Accepting with help in the second suit
    3M   otherwise     : Declining the game try [sign-off]

  1M-2M-2NT: |
    4M   8+ support(M), 4+ M or unbalanced   : Accepting, in the major
    3NT  8+ hcp, shape(4333)                 : Accepting, with nothing to ruff
    4M   8+ hcp                              : Accepting, in the major
    3M   otherwise                           : Declining the game try [sign-off]

  1M-3M if partner.invited: |
    4M   15+ playing_points(M), no slam_interest(M) : Accepting the invitation [open]
        "Partner's raise invites game, and with a fit this hand is better than a bare minimum, so accept."
    P    0-14 playing_points(M)  : Declining the invitation

  1M-4M: |
    P    0-19 hcp : No slam opposite a shapely raise

  1m-2m: |
    3NT  19+ hcp, semi_balanced   : Game values
    2NT  17-18 hcp, semi_balanced : Inviting game [invitational]
    cheapest x  16+ hcp, 4+ x     : Game try in a second suit [forcing]
    3NT  19+ hcp                  : Game values [open]
    3m   16-18 hcp, 5+ m          : Game try [invitational]
    P    0-16 hcp                 : No game opposite a simple raise

  1m-3m if partner.invited: |
    5m   15-18 hcp, 5+ m, short_suit, some(0-2 s and no stopper(s) for s), not past_notrump(m) : Game in the minor [open]
    3NT  14-19 hcp, not past_notrump(m) : Accepting the invitation [open]
    P    0-13 hcp  : Declining the invitation

examples: |
  1S-2S     KQ732.A84.K52.62   P
  1S-2S     AQ732.A8.KQ52.62   3D
  1S-2S     AKQ732.A8.KQ5.62   4S
  1S-2S-3D  J84.K762.K43.J75   4S
  1S-2S-3D  J84.Q762.743.K75   3S
  1H-3H     K2.AQ732.K84.762   P
  1H-3H     2.AQ732.KQ84.K62   4H
  1D-3D     KJ2.A73.KQ84.Q62   3NT
