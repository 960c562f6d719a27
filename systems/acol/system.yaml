format: 2
name: acol
title: Acol
about: Four-card majors, a weak notrump, limit bids, a strong 2♣ and three weak twos.
extends: sayc

set:
  notrump_range: 12-14
  jacoby_2nt: off
  splinters: on

auctions:
  # The longest suit. With two four-card suits a major, hearts first. With 4441, the suit below
  # a red singleton, or the middle suit with a black one.
  opening: |
    1x   opening_values, 5+ x, best(x, rank(x) for x) : Longest suit [replaces Five-card major]
    1C   opening_values, shape(4441), 1 D             : Three-suiter [replaces Longer minor]
    1D   opening_values, shape(4441), 1 H or 1 S      : Three-suiter [replaces Longer minor]
    1H   opening_values, shape(4441), 1 C             : Three-suiter [replaces Longer minor]
    1M   opening_values, 4 M, balanced                : Four-card major [replaces Longer minor]
    1m   opening_values, 4 m, balanced                : Four-card minor [replaces Longer minor]

  # Raises and notrump bids are limit bids. A new suit at the two level needs 9 or 10.
  1M: |
    remove all
    4M   2-9 hcp, 5+ M, unbalanced                                       : Weak raise to game [agrees M]
    4M   0-12 hcp, 13+ support(M), 4+ M                                  : Shapely raise to game [agrees M]
    3M   10-12 support(M), 4+ M                                          : Limit raise [invitational, agrees M]
    2M   6-9 support(M), 4+ M                                            : Simple raise [agrees M]
    jump x  not me.passed_hand, 16+ hcp, 5+ x, good(x), one_suited(x, M) : Strong jump shift [game force, starts jump_shift(x)]
    1S   responding_values, 4+ S, none_longer(S) or 0-11 hcp             : New suit [forcing, unless passed]
    3NT  13-15 hcp, shape(4333), 3 M                                     : Balanced game values
    2x   me.passed_hand, above(M, x), 9+ hcp, 5+ x, best(x, rank(x) for x where above(M, x)) : New suit by a passed hand
    2x   not me.passed_hand, above(M, x), 9+ hcp or (7+ hcp and 13+ points), 10+ points, 5+ x, best(x, rank(x) for x where above(M, x)) : New suit at the two level [forcing]
    2m   not me.passed_hand, 10+ hcp, 4+ m                               : New suit at the two level [forcing]
    2NT  10-12 hcp, balanced, 0-3 M                                      : Balanced invitation [invitational]
    2m   13+ hcp, 3+ M, 3+ m                                             : Waiting with a fit [forcing]
    2M   6-9 hcp, 3 M, not shape(4333)                                   : Simple raise on three cards [agrees M]
    1NT  responding_values, 5-9 hcp, 0-3 M                               : Notrump response
    4M   13+ hcp, 4+ M                                                   : Raise to game, with something to spare [agrees M, fallback]
    1NT  me.passed_hand, 10-11 hcp                                       : Notrump response, with something to spare [fallback]
    P    0-5 hcp                                                         : Too weak to respond

  1m: |
    remove Balanced game force
    2NT  11-12 hcp, balanced, 0-3 m       : Balanced invitation [invitational]
    3NT  13-15 hcp, balanced              : Balanced game values [replaces "Balanced, with extra values"]
    2m   responding_values, 5-9 hcp, 4+ m : Simple raise [agrees m]
    3m   10-12 hcp, 4+ m                  : Limit raise [invitational, agrees m]
    cheapest om  16+ hcp, 3+ om           : Waiting, with slam values [last, forcing, fallback]

  # A balanced opener has 15 or more, so his notrump rebid facing a two-level response means game.
  1x-2y if above(x, y): |
    2NT  15-19 hcp, balanced : Balanced rebid [replaces Strong balanced rebid, game force]
    2z   above(x, z), 4+ z, shape(4441) : Second suit of a three-suiter [before Reverse, forcing, fallback]
    remove Balanced minimum
    remove Minimum, short in partner's suit

  # Opener may hold only four trumps, and responder only three.
  1M-2M: |
    3NT  19 hcp, balanced : Offering a choice of games [first]

  1M-2M-2NT: |
    remove all
    4M   8+ support(M), 4+ M : Accepting, in the major
    3M   4+ M                : Declining, in the major [sign-off]
    3NT  8+ hcp              : Accepting, with only three trumps
    P    otherwise           : Declining, with only three trumps

  1M-2M-3NT: |
    4M   4+ M      : Choosing the major
    P    otherwise : Choosing notrump

examples: |
  KQ73.A84.AJ5.T62  1NT
  KQ73.A84.AJ5.Q62  1S
  KQ73.AJ84.AJ5.62  1H
  KQ73.5.AJ84.K762  1D
  1S P   Q73.K842.Q95.762   1NT
  1S P   Q732.K84.Q95.762   2S
  1H P   K73.84.AQ952.762   2D
  1D P   KJ3.Q84.Q52.K762   2NT
  1H-1S  K73.AQ84.AJ5.Q62   1NT
  1H-2C  K73.AQ84.AJ5.Q62   2NT
  1H-1S-1NT  AJ52.K7.Q843.753  3NT
