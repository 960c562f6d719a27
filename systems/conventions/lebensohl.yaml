# Over a two-level overcall of our 1NT, 2NT makes opener bid 3♣. Responder can then stop in a suit.
# Going through 2NT to a cue bid or 3NT shows a stopper, and bidding either at once denies one.
format: 2
when: lebensohl

options:
  lebensohl: {default: off, about: "2NT over an overcall of our 1NT is a relay to 3♣. Slow shows a stopper."}

terms: |
  stop_at_three(suit) "a long suit to compete in at the three level" =
      6+ suit and not theirs(suit) and cheapest_level(suit) = 3 and 19+ points together and not notrump_game
  game_without_major "game values without a long major" =
      notrump_game and below_slam_zone and not some(5+ s for s where major(s) and not theirs(s))
  worth_a_penalty "their suit well held" = 4+ their_trumps and not contract.artificial and (they.vulnerable or not we.vulnerable)

auctions:
  notrump (2D/2H/2S) if partner.level = 1: |
    2NT         some(stop_at_three(s) for s) or (game_without_major and their_suits_stopped and not worth_a_penalty)
                : Lebensohl relay [artificial, alert, asks lebensohl_relay]
    cheapest x  contract.strain is x, theirs(x), major_to_find, game_without_major, their_suit_open
                : Cue bid, asking for a major without a stopper [artificial, alert, game force, starts stopper_denied_stayman]
    3NT         game_without_major, their_suit_open, semi_balanced : Game values without a stopper [alert, starts stopper_denied]

  lebensohl_relay, lebensohl_relay (X): |
    3C  otherwise : Completing the relay [artificial, alert, starts lebensohl_done]
        "Partner's 2NT asks for 3♣, so that he can sign off in a long suit or show a stopper on the way to game."

  lebensohl_done, lebensohl_done (X): |
    play 3x  not notrump_game, not theirs(x), best(x, rank(x) for x where not theirs(x)) : To play [sign-off, starts weak_takeout]
    3x       theirs(x), notrump_game, major_to_find : Cue bid, asking for a major with a stopper [artificial, alert, game force, starts cue_stayman]
    3NT      otherwise                              : Game values with a stopper [sign-off]

  stopper_denied: |
    P   their_suits_stopped                                  : Their suit stopped
    4M  5 M, not theirs(M)                                   : No stopper, and a five-card major
    4m  m >= om, not theirs(m)                               : No stopper, so the better minor
    P   otherwise                                            : Nowhere better to go

  stopper_denied_stayman, stopper_denied_stayman (X): |
    cheapest M  4+ M, not theirs(M)    : Four-card major [starts cue_reply(M)]
    3NT         their_suits_stopped    : No major, and their suit stopped
    4m          m >= om or theirs(om), not theirs(m) : No major and no stopper

examples: |
  1NT (2S)             84.73.KQ9642.J84   2NT  [lebensohl=on]
  1NT (2S)             K4.A74.QJ62.Q843   2NT  [lebensohl=on]
  1NT (2S)             84.A74.KQ62.Q843   3NT  [lebensohl=on]
  1NT (2S)             84.AQ742.KJ6.Q84   3H   [lebensohl=on]
  1NT 2S 2NT P         AQ4.KJ7.K932.K84   3C   [lebensohl=on]
  1NT 2S 2NT P 3C P    84.73.KQ9642.J84   3D   [lebensohl=on]
  1NT 2S 2NT P 3C P    K4.A74.QJ62.Q843   3NT  [lebensohl=on]
  1NT 2S 3NT P         AQ4.KJ7.K932.K84   P    [lebensohl=on]
