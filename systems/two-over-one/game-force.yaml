# The second round after a two-over-one. Nobody may pass short of game, so there is no need to jump.
format: 2

terms: |
  rebid_shape "a notrump shape"                 = shape(5332, 5422)
  picture(own, trumps) "strength concentrated in {own} and {trumps}, and no control in the unbid suit" =
        hcp - hcp(own) - hcp(trumps) <= 4 and every(no control(s) for s where not we.bid(s))

auctions:
  # Opener, from the most telling rebid to the least.
  1M-2x if above(M, x) and we.game_forced: |
    jump y   14+ hcp, 4+ x, 0-1 y                       : Splinter [artificial, alert, agrees x]
    3M      15+ hcp or (12+ hcp and 8+ M), 6+ M, excellent(M) : Excellent suit, with extra values
    3x       major(x), 12+ hcp, 4+ x                    : Four-card raise [agrees x]
    3x       minor(x), 12+ hcp, 4+ x                    : Four-card raise
    2y       4+ y                                       : Second suit
    3y       above(x, y), 14+ hcp, 4+ y                 : Second suit, with extra values
    3y       above(x, y), 5+ y, 12+ hcp or 6+ y         : Second five-card suit
    3NT      15-17 hcp, rebid_shape, unbid_suits_stopped : Notrump rebid, 15-17
    2NT      12-14 hcp or 18+ hcp, rebid_shape, unbid_suits_stopped : Notrump rebid, 12-14 or 18+
    3x       major(x), 14+ hcp, 3 x, 1+ top_honours(x)  : Three-card raise with an honour [agrees x]
    3x       minor(x), 14+ hcp, 3 x, 1+ top_honours(x)  : Three-card raise with an honour
    2D       3 D, good(D)                               : Three good diamonds
    2M       5+ M                                       : Nothing else to show

  # Responder, after opener has rebid his major or 2NT.
  1M-2x-2M if we.game_forced: |
    4M       12-14 hcp, 3+ M                            : Minimum with support [agrees M]
    3M       15+ hcp, 3+ M                              : Support, with slam interest [agrees M]
    3x       6+ x                                       : Long suit
    cheapest y  4+ y, short_suit                        : Second suit
    2NT      12-14 hcp or 18+ hcp, unbid_suits_stopped  : Notrump rebid, 12-14 or 18+
    3NT      15-17 hcp, unbid_suits_stopped             : Notrump rebid, 15-17
    cheapest y  4+ y                                    : Second suit
    2NT      always                                     : Waiting, with nothing to show [fallback]

  1M-2x-2NT if we.game_forced: |
    4M       12-14 hcp, 3+ M                            : Minimum with support [agrees M]
    3M       15+ hcp, 3+ M                              : Support, with slam interest [agrees M]
    3x       6+ x                                       : Long suit
    3y       4+ y, short_suit                           : Second suit
    3NT      12-18 hcp                                  : Game in notrump [open]

  # Responder, after opener has shown a lower suit at the two level.
  1M-2x-2y if above(M, y) and we.game_forced: |
    4M       12-14 hcp, 3+ M, picture(x, M)             : Picture jump [agrees M]
    2M       12-14 hcp, 3+ M                            : Minimum with support [agrees M]
    3M       15+ hcp, 3+ M                              : Support, with slam interest [agrees M]
    3y       major(y), 4+ y                             : Raising the second suit [agrees y]
    3y       minor(y), 4+ y                             : Raising the second suit
    3x       6+ x                                       : Long suit
    cheapest z  5+ z                                    : Second suit
    2NT      12-14 hcp or 18+ hcp, unbid_suits_stopped  : Notrump rebid, 12-14 or 18+
    3NT      15-17 hcp, unbid_suits_stopped             : Notrump rebid, 15-17
    cheapest z  4+ z                                    : Second suit
    2M       2 M                                        : Preference with a doubleton, for want of a stopper [fallback]

  # Responder, when opener's second suit has taken the bidding past two of his major.
  1M-2x-cheapest y if above(M, x) and we.game_forced and cheapest_level(M) = 3: |
    4M       12-14 hcp, 3+ M                            : Minimum with support [agrees M]
    3M       15+ hcp, 3+ M                              : Support, with slam interest [agrees M]
    cheapest y  4+ y                                    : Raising the second suit [agrees y]
    3x       6+ x                                       : Long suit
    2NT      12-14 hcp or 18+ hcp, unbid_suits_stopped  : Notrump rebid, 12-14 or 18+
    3NT      12-17 hcp, unbid_suits_stopped             : Game in notrump [open]
    3z       4+ z                                       : Second suit

  1M-2m-3m if we.game_forced: |
    4M       12-14 hcp, 3+ M                            : Minimum with support [agrees M]
    3M       15+ hcp, 3+ M                              : Support, with slam interest [agrees M]
    3NT      12-16 hcp, unbid_suits_stopped             : Game in notrump [open]
    3y       12-16 hcp, 4+ y or stopper(y)              : Second suit, or a stopper for notrump

  1M-2x-3M if above(M, x) and we.game_forced: |
    4M       12-14 hcp, 1+ M, no slam_interest(M)       : Minimum, accepting the suit [agrees M, open]

  1M-2x-3NT if above(M, x) and not me.passed_hand: |
    4M       12-14 hcp, 3+ M                            : Minimum with support [agrees M, open]

  1M-2m-jump y! if partner.artificial: |
    4M       12-14 hcp, 3+ M                            : Minimum with support [agrees M, open]
    3M       15+ hcp, 3+ M                              : Support, with slam interest [agrees M]
    3NT      12-15 hcp, double_stopper(y)               : Wasted values facing the shortage [open]

  # Whoever bid 2NT with 18 or more goes on over 3NT.
  1M-2x-2NT-3NT if above(M, x) and not partner.passed_hand: |
    4NT      18-19 hcp                                  : The strong range [invitational, open]

  1M-2x-cheapest y-2NT-3NT, 1M-2x-2M-2NT-3NT if above(M, x) and not me.passed_hand: |
    4NT      18+ hcp                                    : The strong range [invitational, open]

examples: |
  1H-2D  5.AQT982..KQT832  3C
  1S-2C      AQ852.7.K43.AJ62   3H
  1S-2C      AQ852.73.K4.KJ62   3C
  1H-2C      KJ73.AQ852.K4.62   2S
  1S-2H      AQ852.73.K4.KJ62   2NT
  1S-2D      AQ852.763.K4.KJ6   2S
  1H-2C      763.AQ852.KQ4.Q6   2D
  1S-2D-2H   K73.84.AQJ52.K62   2S
  1S-2D-2H   KQ3.84.AKJ52.762   4S
  1S-2D-2H   73.KJ84.AKJ52.Q6   3H
  1S-2H-3C   KQ3.AKJ84.K52.76   3S
  1S-2D-2S   73.KJ4.AQJ52.K62   2NT
  1S-2D-2NT  73.KJ4.AQJ52.K62   3NT
  1S-2D-2H-2NT-3NT  K3.KJ4.AQJ52.KQ6  4NT
  1S-2H-3H-3S-4NT-5H-5NT-6C  KQ654.AT43.K2.AK  6H
  1S-2H  AKQJT9854.4.Q.Q5  3S
