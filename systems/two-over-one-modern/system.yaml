format: 2
name: two-over-one-modern
title: Two-over-one, as clubs play it today
about: Two-over-one in which 1♦-2♣ forces to game and 1NT may hold a five-card major, with the usual conventions.
extends: two-over-one

set:
  five_card_major_in_notrump: on
  inverted_minors: on
  drury: on
  splinters: on
  fourth_suit_to_game: on
  texas_transfers: on
  smolen: on
  lebensohl: on
  keycard: 1430
  specific_kings: on
  support_doubles: on

auctions:
  # 1♦-2♣ forces to game, so 2NT and 3♣ take over the invitations.
  1D if not me.passed_hand: |
    2C   12+ hcp, 13+ points, 5+ C, C > D, C > H, C > S     : Two-over-one [game force]
    2C   16+ hcp, 4 C, 0-3 D, no_major                      : Two-over-one [game force]
    3C   not weak_jump_shifts, 9-11 hcp, 6+ C, no_major     : Inviting game in a long suit [alert, invitational]

  1m if not me.passed_hand: |
    3NT  13-15 hcp, balanced, no_major, 0-4 m                           : Balanced game values
    2NT  11-12 hcp, semi_balanced, no_major, 0-4 m, m is D or 0-4 D     : Balanced invitation [invitational]

  1m: |
    1NT  6-11 hcp, no_major     : Notrump response, with nothing better [last, fallback]
    cheapest om  12+ hcp, 3+ om : Waiting, with game values [last, forcing, fallback]

  1D-2C if we.game_forced: |
    2D   5+ D                             : Five diamonds
    2M   4 M, unbalanced                  : Second suit
    3C   4+ C                             : Four-card raise [agrees C]
    2NT  12-14 hcp or 18-19 hcp, balanced : Notrump rebid, 12-14 or 18-19

  1D-2C-2NT-3NT if not partner.passed_hand: |
    4NT  18-19 hcp : The strong range [invitational, open]

examples: |
  KQ732.A84.AJ5.Q2  1NT
  1D P      K3.A84.Q52.AQ762   2C
  1D P      K3.J84.52.AQJ762   3C
  1D P      KJ3.Q84.Q52.K762   2NT
  1D P      K73.84.AQ952.K62   2D
  1D-2C     AJ5.KJ7.K843.J53   2NT
  1D-2C-2D  K3.A84.Q52.AQ762   not P
  1S P      KQ73.A842.5.K762   4D
  P P 1S P  K73.A84.QJ52.762   2C
  1D-2C-2D-2S  K32.2.AQJ87.K432  3C
