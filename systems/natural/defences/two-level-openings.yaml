# They open at the two level with something other than a weak two.
format: 2

terms: |
  free_suit(suit) "({suit} as the longest suit that they have not shown)" =
        rho.min(suit) < 4 and not theirs(suit) and best(suit, rank(suit) for suit where rho.min(suit) < 4 and not theirs(suit))
  shown_suits_stopped "their suits stopped" = every(stopper(s) for s where rho.min(s) >= 4 or theirs(s))

auctions:
  (natural_two_clubs), (natural_two_clubs) P if no we.actions: |
    2NT         15-18 hcp, semi_balanced, no_long_major, stopper(C)        : Notrump overcall [starts notrump] "With a strong balanced hand and their suit stopped, bid notrump."
    X           18+ hcp                                                    : Too strong to overcall [starts takeout, starts takeout_double(C)] "An overcall could be passed, so double first and bid again."
    3C          michaels, 5+ H, 5+ S, 11+ hcp                              : Michaels cue bid [artificial, alert, asks michaels_majors] "Show both majors at once."
    4M          7+ M, good(M), 0-5 losers, 9+ hcp                          : To play "With a long suit and few losers, bid the game at once."
    2y          y is not C, suit_to_bid(y, 5), hcp_to_act(11),
                biddable(y) or 6+ y or 13+ hcp                                           : Overcall [starts overcall(y)] "Their opening is limited, so game may still be ours: show the suit."
    X           hcp_to_act(12), 0-2 C or (3 C and 15+ hcp), unbid_suits_held : Takeout double [starts takeout, starts takeout_double(C)] "Short in clubs, ask partner to choose a suit."
    3y          y is not C, 7+ y, 5-10 hcp, good(y)                        : Preemptive overcall [starts preempt] "A long suit and little else: take their room."
    P           otherwise                                                  : No suitable overcall or double "With no suit good enough to bid, and not the hand for a double, wait."

  (strong_two) if no we.actions, contract.strain is not C: |
    cheapest y  level <= 3, good_suit(y, 6), hcp >= 1 + 3 * level                        : Lead-directing overcall [starts preempt] "The hand is theirs, so bid only a suit that we want led."
    P           otherwise                                                  : Staying out of their strong auction "The hand is theirs, and a bid would only tell them about ours."

  # A hand that is short in one of their possible suits passes now, and doubles that suit once it is known.
  (multi), (two_suited_opening), (artificial_opening) if no we.actions, contract.level >= 2: |
    2NT         16-18 hcp, balanced, shown_suits_stopped                   : Notrump overcall [starts notrump] "With a strong balanced hand, bid notrump before they find their suit."
    X           19+ hcp                                                    : Too strong to overcall [starts values_over_artificial] "An overcall could be passed, so double first and bid again."
    4M          good_suit(M, 7), free_suit(M), 0-5 losers, 10+ hcp                       : To play "With a long suit and few losers, bid the game at once."
    cheapest x  level = 2, 5+ x, 11+ hcp, free_suit(x), biddable(x)        : Overcall [starts overcall(x)] "Show a good suit now, before they take more room."
    cheapest x  level in 3-4, 5+ x, free_suit(x), biddable(x), hcp + x >= 9 + 3 * level, 6+ x or 15+ hcp and unbalanced
                : Overcall, at a higher level [starts overcall(x)] "Their bid said nothing of this suit, so it can be ours."
    X           hcp >= 9 + 2 * contract.level, semi_balanced or 17+ hcp    : Opening values, balanced [starts values_over_artificial] "Tell partner that we hold our share, so that they cannot steal the contract."
    P           otherwise                                                  : Waiting to hear their suit "Their suit is not yet settled, so we shall have another turn."

  values_over_artificial (any): |
    game M      6+ M, not theirs(M), 23+ points together                   : Enough for game [open] "Partner is balanced or strong, so a six-card major is a fit."
    3M          5 M, not theirs(M), 25+ hcp together                       : Five-card major, forcing [game force] "We have the values for game: find out whether partner has three trumps."
    X           rho.just_bid, contract.strain is T, 4+ T, 21+ hcp together : Penalty double [starts penalty] "We hold the balance of strength, and their trumps."
    3NT         25+ hcp together, their_suits_stopped                      : Enough for game [open] "We have the values for game."
    2NT         23-24 hcp together, their_suits_stopped, semi_balanced     : Invitation [invitational] "Game is close: partner goes on with a maximum."
    P           rho.passed, contract.strain is T, 4+ T, 7+ hcp             : Defending "They may have to play in a suit that we hold."
    cheapest x  5+ x, longest_unbid(x), lho.min(x) < 4, level = 2 or (level = 3 and (rho.passed or 8+ hcp and 6+ x)), not rho.just_bid or 6+ hcp
                : Long suit, to play "Partner has some cards in every suit, so compete in the long one."
    P           not rho.passed, 0-24 hcp together                          : Waiting to hear their suit "They are not yet in their contract, and partner has another turn."
    cheapest x  rho.passed, 4+ x, longest_unbid(x), 0-24 hcp together      : Best suit "Too weak to defend, so play in the longest suit."

  # Responder will play in opener's suit, and is often short in the one that he names.
  (multi) P (2M!/3M!) if no we.actions, contract.artificial: |
    2NT         15-18 hcp, balanced                                        : Notrump overcall [starts notrump] "With a strong balanced hand, bid notrump while there is room."
    X           18+ hcp                                                    : Too strong to overcall [starts takeout, starts takeout_double(M)] "An overcall could be passed, so double first and bid again."
    cheapest x  x is not M, level <= 3, 5+ x, none_longer(x), biddable(x), hcp + x >= 10 + 3 * level : Overcall [starts overcall(x)] "Show a good suit now: opener may pass."
    X           hcp >= 8 + 2 * contract.level, 0-2 M, 3+ OM, 3+ C, 3+ D    : Takeout double [starts takeout, starts takeout_double(M)] "Opener may pass, so the hand that is short in this suit must act now."
    P           otherwise                                                  : Waiting to hear their suit "If opener corrects we have another turn, and if he passes partner has one."

situations:
  # Their suit is known at last, and we defend as against a weak two.
  they.showed(multi), no we.actions, contract.level <= 3, not contract.artificial, contract.strain is T: |
    2NT         15-18 hcp, semi_balanced, stopper(T)                       : Notrump overcall [starts notrump] "With a strong balanced hand and their suit stopped, bid notrump."
    X           hcp_to_act(8 + 2 * contract.level), 0-2 T, unbid_suits_held or 16+ hcp, no six_card_suit : Takeout double [starts takeout, starts takeout_double(T)]
                "Now that their suit is known, the hand that is short in it asks partner to choose."
    cheapest x  level <= 3, fair_suit(x, 5), hcp_to_act(9 + 3 * level - x)               : Overcall [starts overcall(x)] "They have stopped low, so partner has some values."

examples: |
  (2C{natural, 11-15})                        AQ84.AK73.KQ52.A   X
  (2C{11-15, six clubs})                      AQJ84.K73.Q52.74   2S
  (2C{11-15, six clubs}) X                    KJ843.73.852.742   2S
  (2D{multi})                                 73.84.AKQJ953.A5   3D
  (2D{multi})                                 KQ4.AJ7.K952.J72   X
  (2D{multi})                                 KQ84.7.AJ63.KQ52   P
  (2D{multi}) X (2H{pass or correct})         AJ9852.73.A52.K2   4S
  (2D{multi}) P (2H{pass or correct})         KQ84.7.AJ63.KQ52   X
  (2D{multi}) P (2H{pass or correct}) P (P)   KQ84.7.AJ63.KQ52   X
  (2D{multi}) P (2H{pass or correct}) P (2S)  7.KQ84.AJ63.KQ52   X
  (2D{flannery})                              73.84.AKJT53.AK5   3D
  (2NT{5-5 minors, 6-10 hcp})                 AKJ853.A84.K5.73   3S
  2D{multi} P                                 K73.Q4.AJ63.9752   2H
  2D{multi}-2H{pass or correct}               KQJ853.84.952.73   2S
