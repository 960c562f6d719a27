# After partner's suit overcall. Good raises go through their suit, so direct raises follow the trumps.
format: 2

terms: |
  # A cue bid that still lets us stop in three of the suit.
  room_to_cue(theirs_suit, ours) = cheapest_level(theirs_suit) <= (3 if above(ours, theirs_suit) else 2)
  their_cue(suit) "({suit} as their suit)" = they.bid(suit) and not partner.bid(suit)
  major_first "a major to show first | (no major to show first)" = 10+ hcp and 12+ points and not me.passed_hand and some(5+ s for s where major(s) and unbid(s))
  # A balancing partner has already bid some of our cards, so each raise needs more.
  borrowed "points that partner has borrowed" = 2 * partner.said(balancing)
  game_opposite_overcall = 15-21 hcp if partner.min(hcp) <= 9 else 24-30 hcp together
  cue_for(suit, ours) = their_cue(suit) and suit is not ours and room_to_cue(suit, ours)
  good_raise(suit) = 3+ suit and hcp >= (8 if 4+ suit else 9) and support(suit) >= 11 + borrowed
  better_than_a_minor "a major to show, or the values for 3NT | (no better bid than a minor)" = (unbid_major and five_card_suit) or (13+ hcp and their_suits_stopped)
  raises_first(suit) = 3+ suit and (major(suit) or not major_first)
  pushed_to_game(suit) = major(suit) and cheapest_level(suit) = 4 and rho.just_bid
  forcing_advance(suit) = not me.passed_hand and not partner.bid(suit) and suit_to_bid(suit, 5)
  suit_of_my_own(suit, partners) = suit is not partners and 0-2 partners and suit_to_bid(suit, 5) and (good(suit) or 6+ suit or 10+ hcp or level = 1)
  the_other_suits(partners) = 0-2 partners and every(4+ s for s where unbid(s))
  not_a_trump_to_spare(suit) "(too few trumps to bid on)" = 0-8 fit(suit) or cheapest_level(suit) > 3

auctions:
  overcall(T) (any): |
    game T      fit_in_major(T, 10), partner.level <= 2, 3-9 hcp,
                short_suit or cheapest_level(T) = 4 or (6+ T and not we.vulnerable)      : Preemptive raise to game [agrees T, open]
    game T      fit_in_major(T, 10), partner.level = 3, 7-13 support(T)                  : Raise to game [agrees T, open]
    game T      pushed_to_game(T), ruffing_support(T), 0-9 hcp,
                4+ T, support(T) + T >= 10 + 2 * we.vulnerable                        : Competing to game [agrees T, open]
    cheapest x  cue_for(x, T), good_raise(T), major(T) or not better_than_a_minor        : Cue-bid raise [artificial, alert, agrees T, forcing, starts cue_raise(T)]
    game T      major(T), 3+ T, support(T) + partner.min(points) in 24-30,
                partner.level >= 2 or 14+ support(T)                                     : Raise to game [agrees T, open]
    game T      major_support(T, 3), contract.level = 3, 13+ hcp or 15+ support(T), 0-20 support(T) : Raise to game [agrees T, open]
    3T          cheapest_level(T) = 2, 4+ T, not shape(4333), 3-7 hcp,
                6+ support(T) or not we.vulnerable                                       : Preemptive raise [agrees T]
    2T          raises_first(T), 5+ hcp, hcp <= 10 + borrowed,
                support(T) >= 6 + borrowed                                               : Simple raise [agrees T]
    3T          cheapest_level(T) = 3, raises_first(T), 5-12 hcp, 0-14 support(T),
                support(T) >= (7 if 9+ fit(T) else 9) + borrowed                         : Competitive raise [agrees T]
    4T          cheapest_level(T) = 4, rho.just_bid,
                minor_support(T, 3 if 11+ hcp else 4), 8-14 support(T)                   : Competitive raise [agrees T, open]
    cheapest M  level = 1, forcing_advance(M), 8+ hcp                                    : New suit [forcing, starts new_suit_advance(M, T)]
    cheapest M  level <= 3, forcing_advance(M), hcp >= (10 if level = 2 else 12),
                12+ points or 0-1 T                                                      : New suit [forcing, starts new_suit_advance(M, T)]
    1M          me.passed_hand, suit_of_my_own(M, T), 8-11 hcp                           : New suit by a passed hand
    3NT         game_opposite_overcall or (13-14 hcp and 3+ T and contract.level = 3), their_suits_stopped
                                                                                         : To play [open]
    X           some(their_raise(s) for s), contract.level <= 3, the_other_suits(T),
                hcp >= 5 + 2 * contract.level                                            : Responsive double [starts takeout, starts responsive_double]
    2NT         13-14 hcp or (partner.level = 2 and 21-23 hcp together), their_suits_stopped   : Invitation [invitational]
    1NT         9-12 hcp or (8 hcp and 2 T), their_suits_stopped, no six_card_suit,
                1+ T or 10+ hcp                                                          : Natural notrump
    cheapest m  level <= 3, forcing_advance(m), hcp >= (10 if level = 2 else 13),
                12+ points                                                               : New suit [forcing, starts new_suit_advance(m, T)]
    cheapest y  level <= 2, new_suit(y, 7) or (major(y) and good_suit(y, 6)), 8-10 hcp,
                0-1 T or (7+ y and 2 T)                                                  : Long suit, a little light [fallback]
    game M      unbid(M), fair_suit(M, 8), 6-11 hcp, not major_support(T, 3)             : A long suit, to play [fallback]
    cheapest y  level = 3, new_suit(y, 7), good(y), 8-11 hcp, 0-1 T or major(y) or 8+ y  : Long suit, a little light [fallback]
    cheapest y  level = 3, rho.just_bid, new_suit(y, 6), good(y), 10-12 hcp, 0-2 T       : Long suit, a little light [fallback]
    cheapest y  me.passed_hand, level <= 2, suit_of_my_own(y, T), 8-11 hcp               : New suit by a passed hand
    game T      major(T), 2 T, cheapest_level(T) >= 3, game_opposite_overcall               : Raise to game on a doubleton [fallback]
    cheapest x  cue_for(x, T), level <= 3, 2+ T, hcp >= (11 if partner.level = 2 else 14),
                hcp + partner.max(hcp) >= 25                                             : Strong hand with no other bid [fallback]
    cheapest x  their_cue(x), level = 3, not room_to_cue(x, T), minor_support(T, 2),
                25+ hcp together                                                         : Asking for a stopper [artificial, alert, game force, starts stopper_wanted(x)]
    4M          cheapest_level(M) = 4, unbid(M), fair_suit(M, 6), 7-15 hcp,
                0-7 losers                                                               : A long suit, to play [fallback]
    2T          partner.level = 1, rho.passed, major(T), 2 T, 1+ top_honours(T), 11-13 hcp : Simple raise [fallback]
    P           0-9 hcp, 0-2 T or 0-8 support(T)                                         : Too weak to advance

  # The new suit is forcing for one round.
  new_suit_advance(y, T), new_suit_advance(y, T) (X): |
    game y      major(y), 3+ y, 25-30 support(y) together                                : Raise to game [agrees y, open]
    jump y      level = 3, 3+ y, 13+ support(y)                                          : Invitational raise [agrees y, invitational]
    cheapest y  3+ y, level <= 3 or major(y),
                major(y) or 0-13 hcp or their_suit_open                          : Raise [agrees y]
    3NT         25+ hcp together, their_suits_stopped                                    : To play [open]
    jump T      level = 3, 6+ T, 14+ hcp                                                 : Good suit, good hand [invitational]
    cheapest T  6+ T, 0-13 hcp or level >= 3                                             : Long suit
    cheapest z  unbid(z), 4+ z, level <= 2 or (level = 3 and 14+ hcp),
                above(T, z) or 13+ hcp or level = 1                                      : Second suit
    cheapest NT level <= 2, their_suits_stopped, 11+ hcp or level = 1                    : Their suit stopped
    P           rho.doubled                                                              : Nothing extra
    cheapest T  otherwise                                                                : Nothing else to show [fallback]

  new_suit_advance(y, T) (bid): |
    waive gap: their bid ends the force, and the floor competes on the combined values
    cheapest y  level <= 3, major(y), 3+ y, support(y) + partner.min(hcp) <= 22         : Raise [agrees y, open]

  overcall(T) (any) 1NT: |
    waive gap: the floor passes, invites or bids game on the combined values
    3y          lower_new_suit(y, T, 5), 15+ hcp                                         : Jump shift [game force]
    2y          lower_new_suit(y, T, 4), 0-14 hcp, major(y) or 5+ y or (short_suit and 5 T)  : Second suit
    2T          6+ T, 0-12 hcp                                                           : Long suit [sign-off]

  # Shared by the overcaller and by opener.
  cue_raise(T) (any): |
    game T      major(T), points + partner.min(support(T)) in 26-30                      : Enough for game [open]
    game T      major(T), cheapest_level(T) >= 3,
                points + partner.min(support(T)) in 24-25, short_suit or 14+ points      : Enough for game [open]
    3NT         minor(T),
                14-19 hcp or (0-13 hcp and cheapest_level(T) = 4 and not rho.just_bid),
                their_suits_stopped                                                      : Enough for game [open]
    5T          minor(T), 17-20 points, unbalanced                                       : Enough for game [open]
    3T          cheapest_level(T) = 2,
                13-16 points or (11+ hcp and short_suit and 0-16 points)                 : Sound values [invitational]
    2NT         minor(T), 12-13 hcp, their_suits_stopped, semi_balanced                  : Their suit stopped
    P           rho.just_bid, cheapest_level(T) >= 3, 0-13 points, not_a_trump_to_spare(T) : Minimum
                "Their bid frees you from answering, so pass with a minimum: partner knows of the fit, and can bid on or double."
    cheapest T  level <= 3, 0-14 points or (minor(T) and 0-16 points)                    : Minimum
    cheapest T  level = 4, not rho.just_bid, 0-16 points                                 : Minimum [open]

examples: |
  (1D) 1H (P)          A973.A5.984.KT32   2H
  (1C) 1D (P) 1H (2C)  AQ.7432.Q8653.K3   2H
  (1D) 1H (2H)  52.QT8742.J6.J92  4H
  (1D) P (P) 1S (P)    K84.AQ73.96.Q853   2S
  (1D) P (P) 1S (P)    K84.AQ73.965.KQ5   2D
  (1D) 1S (P)          K84.Q73.9652.K85   2S
  (1D) 1S (P)          K84.AQ73.965.K85   2D
  (1D) 1S (P)          K984.7.96532.Q85   3S
  (1D) 1S (P)          84.KJ73.AQ95.T85   1NT
  (1D) 1S (2D)         84.KJ73.95.AQT85   X
  (1D) 1S (P) 2D (P)   AQJ82.K4.9653.72   2S
  (1D) 1S (X) 2D (2H)  AQJ82.K4.9653.72   2S
  (1D) 1S (P) 2D (X)   AQJ82.K4.9653.72   2S
  (1D) 1S (P) 2D (P)   AQJ82.K4.965.AJ2   4S
  (1D) 1H (P) 1S (P)   K82.AQJ84.965.72   2S
  (1H) 2C (P)          AKJT96.Q65.9.643   2S
  2D P P 2S P          .AT987532.Q4.QJ9   4H
  1S 2D 3S             A54.AQ963.K43.54   not P
  2D P 3D 3H P           T7.QT953.32.K742    4H
  (1S) 2D (P)          T86.K742.A4.A765    not P
  P (1D) 1S (P)        T8.AT952.T87.AQ2    2H
  (1D) 1S (3D)         AKQT.8653.AT8.62    4S
  (1C) 1H (1NT) 2S (X)  2.KT972.Q98.Q873   P
  P 1D 1S P 1NT P      AKT92.KJT64.7.AT   3H
  P P 1C 1H P          KJT86.J.J763.A76   1S
  1H 1S 2H  8.KJ.4.KQJT97432  3C
  1C 1H 1NT  AQT8652.J8.876.Q  2S
  P P 1H P 2H 2S X  J7.K65.AKT7.T875  P
  1C 1H 3C  865.82.AKJ953.QJ  3D
