# Bidding with a part-score. A bid that completes the game covers every hand short of slam values and
# may be passed; to bid beyond it, unless pushed, is to try for slam. These tables come before all others.
format: 2

terms: |
  completes_game = level >= we.game_level(strain)
  # The contract is game only because of the score.
  cheap_game = contract.game and contract.level < (3 if contract.strain is NT else 4 if major(contract.strain) else 5)
  slam_in_view(suit) "slam values if partner is maximum" = our_points(suit) >= 29 and playing_points(suit) + partner.max(hcp) >= 33 and hcp + partner.max(hcp) >= 30
  free_to_invite = rho.passed and not (partner.invited or me.invited or partner.signed_off)
  low_game_in(suit) = completes_game and level <= 3 and we.bid(suit)
  low_notrump_game = completes_game and level <= 2 and notrump_playable and not (we.showed(preempt) or we.showed(notrump))
  safer_than(suit, other) = fit(suit) > fit(other) and (playable(suit) or level = contract.level)
  values_at_the_score(suit) = our_points(suit) >= suit_target - 1 and our_points(suit) <= 31
  short_of_slam "(no real hope of slam)" = our_hcp <= 30

auctions:
  anywhere if we.score > 0, we.actions = 1, partner.opened, contract.partners, contract.level = 1, rho.passed, contract.strain is T: |
    P       contract.game, 0-15 hcp, fit(T) >= 7                               : The opening bid is game at the score
    2T      we.game_level(T) = 2, trump_fit(T), 6-16 support(T), 5+ hcp        : Raise to game at the score [agrees T]
    3T      we.game_level(T) = 3, trump_fit(T), 10-16 support(T), major(T) or (0-3 H and 0-3 S)
            : Raise to game at the score [agrees T]
    1NT     completes_game, 6-16 hcp, semi_balanced                            : Notrump, for game at the score
    1NT     completes_game, 6-9 hcp, every(0-3 s for s where above(s, T))      : Notrump, for game at the score
    2NT     we.game_level(NT) = 2, minor(T), 11-16 hcp, balanced, no_major     : Notrump, for game at the score
    1x      completes_game, 6-16 hcp, 4+ x, best(x, 0 for x where above(x, T)) : New suit, for game at the score
    2x      completes_game, above(T, x), 10-16 hcp, none_longer(x)             : New suit, for game at the score
    jump x  x is not T, cheapest_level(x) >= we.game_level(x), 17+ hcp, none_longer(x)
            : Jump shift, looking for slam [forcing]

  anywhere if we.score > 0, contract.partners, cheap_game, not forced, contract.strain is NT: |
    P   short_of_slam, balanced or (0-4 H and 0-4 S and no six_card_suit) : Game at the score
    2x  not partner.said(notrump), completes_game, playable(x), short_of_slam
        : A safer game at the score [sign-off]
    P   not partner.said(notrump), short_of_slam                           : Game at the score

  anywhere if we.score > 0, contract.partners, cheap_game, not forced, we.actions >= 2 or partner.said(preempt), contract.strain is T: |
    6T          trump_fit(T), our_points(T) >= 33, slam_tools                      : Slam on combined strength [open, agrees T]
    cheapest T  free_to_invite, trump_fit(T), slam_in_view(T)                      : Past game, inviting slam [invitational, agrees T]
    P           trump_fit(T)                                                       : Game at the score
    cheapest x  not contract.artificial, low_game_in(x), safer_than(x, T), short_of_slam
                : A safer game at the score [open]
    P           not contract.artificial or fit(T) >= 7, fit(T) >= 6, short_of_slam : Game at the score

  anywhere if we.score > 0, partner.said(notrump), rho.passed, contract.level = 1, we.game_level(NT) = 2: |
    2NT  our_hcp >= 23, short_of_slam, 0-4 H, 0-4 S : Game at the score [open]

  anywhere if we.score > 0, we.actions >= 2, not game_reached, not partner.artificial, not partner.doubled, not partner.said(notrump): |
    game M       low_game_in(M), trump_fit(M), values_at_the_score(M)             : Game at the score [open, agrees M]
    game NT      low_notrump_game, semi_balanced, our_hcp >= notrump_target - 1, short_of_slam : Game at the score [open]
    game m       low_game_in(m), trump_fit(m), values_at_the_score(m)             : Game at the score [open, agrees m]
    cheapest NT  low_notrump_game, no six_card_suit, our_hcp >= 24, short_of_slam : Game at the score [open]

floor:
  # Their part-score would finish the game, so it is worth a small penalty to push them one higher.
  they.score > 0, contract.theirs, cheap_game, last_chance, not contract.doubled: |
    cheapest x  level <= 3, partner.actions, fit_to_play(x), our_points(x) in 18-24 : Pushing them, to save the game [sign-off, agrees x]
    cheapest x  level <= 2, not we.actions, suit_to_overcall(x, 5), 8-14 hcp      : Balancing, to save the game [sign-off]

examples: |
  1S P            KQ73.A84.AJ5.T62   2S  [score 60-0]
  1S P            KQ73.A84.AJ5.T62   3S  [score 30-0]
  1S P            Q73.K842.Q95.762   2S  [score 30-0]
  1S P 2S P       AKJ85.AQ4.K53.62   P   [score 60-0]
  1S P 2S P       AKJ85.AQ4.K53.62   3S  [score 30-0]
  1S P 2S P       AKJ85.AK42.A65.2   3S  [score 60-0]
  1S P 2S P 3S P  Q73.Q853.K42.873   P   [score 60-0]
  1S P 2S P 3S P  Q732.Q8.K942.AQ3   6S  [score 60-0]
  1D P            K73.AQ4.Q52.QJ62   1NT [score 60-0]
  1NT P           K73.A84.Q952.QJ6   P   [score 60-0]
  1NT P           K73.Q84.Q952.J62   2NT [score 30-0]
  2H P            K76.763.AKT2.976   P   [score 60-0]
  1C P 1H P       K3.AQ84.A52.KQ62   2H  [score 60-0]
  1S P 2H P       AKJ85.Q42.K53.62   P   [score 40-0]
  1S P            KQ73.A84.AJ5.T62   not 2S [score 0-60]
  1NT P           KQJ432.32.432.32   2H  [score 60-0]
  1H P 2H 2S P P  84.K52.KJ53.9762   P
  1H P 2H 2S P P  84.K52.KJ53.9762   3H  [score 0-60]
