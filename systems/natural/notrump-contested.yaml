# They overcall our notrump. Stayman and transfers are off: suits are natural, the cue bid
# looks for a major, and doubles are for penalties.
format: 2

terms: |
  their_trumps "cards in their suit" = sum(length(s) for s where contract.strain is s)
  major_to_find "an unbid four-card major" = some(4 s for s where major(s) and not theirs(s))

auctions:
  # When they have opened, game is seldom ours and the part-score is worth a fight.
  notrump (bid) if they.opened and not lebensohl: |
    cheapest m  level = 3, suit_to_bid(m, 5 if 0-1 their_trumps else 6),
                20+ points together, not notrump_game                                    : Competing [sign-off, starts weak_takeout]

  notrump (bid): |
    game M      6+ M, not theirs(M), long_major_game : Game in a long major [agrees M, sign-off, open]
    3M          5+ M, M >= OM, not theirs(M), notrump_game       : Five-card major, forcing [game force, starts five_card_major(M)]
    X           not contract.artificial, contract.strain is not NT, 4+ their_trumps, 21+ hcp together,
                    not notrump_game or they.vulnerable or not we.vulnerable, below_slam_zone       : Penalty double [starts penalty]
    cheapest x  level = 3, their_natural(x), major_to_find, notrump_game                 : Cue bid, asking for a major [artificial, alert, game force, starts cue_stayman]
    3m          suit_to_bid(m, 5), unbalanced, notrump_game,
                their_suit_open or 30+ points together                                   : Long minor, forcing [game force, starts contested_minor(m)]
    X           contract.strain is NT, 23+ hcp together, below_slam_zone, their_suit_open : The balance of strength [starts penalty]
    3NT         notrump_game, below_slam_zone                    : Game in notrump [sign-off, open]
    2x          suit_to_bid(x, 5), 19+ points together, not notrump_game                 : Competing [sign-off, starts weak_takeout]
    2NT         notrump_invitation, not notrump_game, their_suits_stopped : Inviting 3NT [invitational, starts notrump_invite]
    X           contract.artificial or contract.strain is NT or contract.level >= 3, 23+ hcp together, below_slam_zone
                : The balance of strength [starts penalty]
    P           not notrump_game                                 : Nothing to say

  cue_stayman, cue_stayman (X): |
    cheapest M  4+ M, not theirs(M) : Four-card major [starts cue_reply(M)]
    3NT         otherwise           : No four-card major

  cue_reply(M) if not contract.game: |
    4M   4+ M, 0-31 support(M) together  : Game in the fit [agrees M, sign-off, open]
    3NT  0-3 M, below_slam_zone       : No fit [open]

  contested_minor(m): |
    3NT  their_suits_stopped : Their suit stopped
    4m   3+ m                : Support, and no stopper [agrees m]
    3NT  otherwise           : No better bid

  # Sitting under the overcaller, opener's double is for takeout.
  1NT/2NT (bid(x)) P (P) if not contract.artificial, contract.level <= me.level + 1: |
    cheapest M  5 M, good(M), level = contract.level, not theirs(M) : A good five-card major
    X           2 x, no stopper(x), unbid_suits_held, notrump_maximum : Reopening double [starts takeout]
    P           otherwise                                           : The notrump bid said it all

  # Opener has described the hand, and seldom bids again unasked
  notrump (bid) P (bid), notrump (P) P (bid): |
    P  otherwise : The notrump bid said it all

examples: |
  1NT (2H)         Q9742.84.KJ6.T84   2S
  1NT (2S)         84.AQ742.KJ6.Q84   3H
  1NT (2S)         KJ97.84.K962.T84   X
  1NT (2S)         84.AQ74.KJ62.Q84   3S
  1NT (2S)         K4.A74.QJ62.Q843   3NT
  1NT (2S)         84.974.QJ62.9843   P
  1S 1NT 2S        84.972.Q6.KJT842   3C
  1S 1NT 2S 3C P   AQ4.KJ73.K92.A73   P
  1NT 2S 3S P      AQ4.KJ73.K92.K84   4H
  1NT 2S 3H P      AQ4.KJ7.K932.K84   4H
  2NT 3D P P       AKQ.AKQ75.K32.53   3H
  1NT 2S P P       32.AQ32.AK32.KJ2   X
