# They open a club or a diamond that does not show the suit. Every suit is still ours to bid, and a double shows the majors.
format: 2

terms: |
  majors_ready "support for both majors" = 3+ H and 3+ S and H + S >= 7

auctions:
  # The hand is probably theirs. Take their room, or show a suit while it is cheap.
  (strong_club), (strong_club) P (bid) if no we.actions, contract.level = 1, contract.artificial: |
    4M          8+ M, 3-12 hcp                                             : Preemptive overcall [starts preempt] "They have yet to name a suit, so every level that we take costs them dearly."
    3x          7+ x, 3-10 hcp, biddable(x) or not we.vulnerable           : Preemptive overcall [starts preempt] "They have yet to name a suit, so every level that we take costs them dearly."
    jump x      level = 2, 6+ x, 3-9 hcp, biddable(x)                      : Weak jump overcall [starts preempt] "They have yet to name a suit, so every level that we take costs them dearly."
    2NT         unusual_notrump, 5+ C, 5+ D, unusual_values(C, D)          : Unusual notrump [artificial, alert, asks unusual(C, D)] "Show both minors at once, before they find their suit."
    1x          5+ x, 7+ hcp, longest_unbid(x), biddable(x) or 6+ x or 10+ hcp : Overcall [starts overcall(x)] "Show a suit while it is cheap: partner may raise, or lead it."
    2x          cheapest_level(x) = 2, 6+ x or (5 x and good(x) and 11+ hcp), 8+ hcp, longest_unbid(x) : Two-level overcall [starts overcall(x)]
                "Their bid said nothing of the suit, so it can be ours."
    X           both_majors, 10+ hcp                                       : Both majors [alert, starts majors_double] "Show both majors at once, while it is still safe."
    1NT         16-19 hcp, balanced, rho.said(club_negative)                : Notrump overcall [starts notrump] "Responder is weak, so we may hold as much as they do."
    P           otherwise                                                  : No shape to compete with "Against a strong hand, only shape makes it safe to bid."

  # Opener is usually a minimum, so game may well be ours.
  (two_way_club), (two_way_club) P (club_negative), (artificial_opening) if no we.actions, contract.level = 1: |
    1NT         15-18 hcp, balanced                                        : Notrump overcall [starts notrump] "They have shown no suit, so no stopper is needed."
    X           19+ hcp                                                    : Too strong to overcall [starts majors_double] "An overcall could be passed, so double first and bid again."
    4M          8+ M, 5-13 hcp, biddable(M)                                : Preemptive overcall [starts preempt] "They have yet to name a suit, so every level that we take costs them dearly."
    3x          7+ x, 4-9 hcp, biddable(x)                                 : Preemptive overcall [starts preempt] "They have yet to name a suit, so every level that we take costs them dearly."
    jump x      level = 2, 6+ x, 4-9 hcp, biddable(x)                      : Weak jump overcall [starts preempt] "They have yet to name a suit, so every level that we take costs them dearly."
    1x          5+ x, 8+ hcp, longest_unbid(x), worth_one(x)               : Overcall [starts overcall(x)] "Show a suit while it is cheap: partner may raise, or lead it."
    X           12+ hcp, majors_ready, no six_card_suit                    : Takeout double, for the majors [starts majors_double] "They have shown no suit, so the double offers partner the majors."
    2x          cheapest_level(x) = 2, 5+ x, longest_unbid(x), (6+ x and 10+ hcp) or (good(x) and 12+ hcp) or 14+ hcp
                : Two-level overcall [starts overcall(x)] "Their bid said nothing of the suit, so it can be ours."
    P           otherwise                                                  : No suitable overcall or double "With no suit good enough to bid, and not the hand for a double, wait."

  # The usual overcalls and doubles apply, but a bid of their minor is natural.
  (short_minor(m)) if no we.actions, they.bid(m): |
    2m          6+ m, 10-17 hcp, biddable(m)                               : Natural, in their short minor [shows m, starts overcall(m)] "Opener may have a doubleton, so the suit can be ours."

  majors_double (any): |
    game M      4+ M, best_major(M), 5+ M or partner.min(M) >= 4, 24+ points together : Enough for game [open] "We have a major fit and the values for game."
    3NT         25+ hcp together, their_suits_stopped, no_long_major       : Enough for game [open] "We have the values for game, and no long major."
    jump M      level <= 3, major_to_bid(M), 9+ hcp, 20+ points together                 : Invitational jump [invitational] "A simple bid could be made on nothing, so jump to show values."
    cheapest M  level <= 2, 4+ M, best_major(M), not rho.just_bid or 6+ hcp : Best major [starts forced_advance(M)] "Partner has offered the majors, so choose one."
    cheapest NT level <= 2, hcp >= 3 + 4 * level, semi_balanced, their_suits_stopped : Values, with no major "With some values and no major, notrump is the natural spot."
    cheapest m  level <= 2, suit_to_bid(m, 5), 6+ m or 0-2 H and 0-2 S or 8+ hcp,
                not rho.just_bid or 8+ hcp                                               : A long minor [starts forced_advance(m)] "With no fit for a major, play in a long minor."
    P           rho.just_bid, 0-11 hcp                                     : Too weak for a free bid "Their bid has taken the double out, so we need not."
    cheapest M  not rho.just_bid, best_major(M)                            : Better major [starts forced_advance(M)] "Partner has offered the majors, and the double must not be left in."

examples: |
  (1C{16+ hcp, artificial})              2.73.K52.AKQJ852    2C
  (1C{16+ hcp, artificial})              KQJ9754.73.52.85    3S
  (1C{16+ hcp, artificial})              K84.QJ7.KQ52.K72    P
  (1C{16+ hcp, artificial}) X            52.73.J86.KQT852    2C
  (1C{16+ hcp, artificial}) X            Q952.73.J86.T852    1S
  (1C{precision}) P (1D{negative})       KQ84.AJ73.52.KJ2    X
  (1C{precision}) P (1D{negative})       73.84.AKJT53.K52    2D
  (1C{precision}) P (1H{8-11, artificial})  AQJ7642.7.984.72  3S
  (1C{polish})                           KQ4.AJ7.KJ52.Q72    1NT
  (1C{polish})                           KQ84.AJ7.52.KJ72    X
  (1C{polish}) X                         AJ952.K3.A86.T85    4S
  (1D{11-15, 2+ diamonds})               K3.84.AKJT53.Q52    2D
  (1D{11-15, could be short})            K3.84.AKJT53.Q52    2D
