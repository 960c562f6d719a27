# Game has been reached: correcting its strain, and knowing when to stop. Slams are in slams.yaml.
format: 2

terms: |
  their_suits_controlled "a control in each of their suits" = every(control(s) for s where theirs(s))
  partner_knew_my_hand = partner_placed_it and not we.showed(slam_ask) and contract.level <= we.game_level(H) + minor(contract.strain)
  freak_major(suit) "long {suit} in a shapely hand" =
        unshown(suit) and (7+ suit or (6 suit and short_suit and excellent(suit) and likely_fit(suit) >= 7.5) or
        (6 suit and not me.bid(suit) and likely_fit(suit) >= 8 and (me.actions or short_suit)))

auctions:
  anywhere if contract.partners, contract.game, rho.passed, partner_knew_my_hand, contract.strain is T, shown_fit(T) or me.showed(preempt): |
    P  otherwise : Partner knows this hand, and has placed the contract

  anywhere if contract.partners, contract.game, rho.passed, partner_knew_my_hand, partner.signed_off, contract.strain is T: |
    P  otherwise : Partner knows this hand, and has placed the contract

floor:
  contract.level >= 6, contract.ours, not contract.artificial, not forced: |
    P  otherwise : The slam is bid

  game_reached, not forced, partner.invited, contract.level = 5, agreed(T): |
    6T  judged_points(T) >= 32, their_suits_controlled : Accepting the invitation to slam

  game_reached, not forced, contract.partners, contract.strain is NT: |
    game M      support_to_show(M), unshown(M), 7+ M, not partner.bid(M) : Correcting to a long major [sign-off]
    game M      support_to_show(M), unshown(M), not shape(4333) : Correcting to the major fit [sign-off]
    game M      open_to_us(M), freak_major(M)                   : Correcting to a long major [sign-off]
    game M      new_long_suit(M), partner.max(M) >= 3, me.bid(OM), 6+ OM or (5 OM and void_suit)
                : A second major, with a freak hand
    game M      agreed(M), 4+ M, not shape(4333), not me.bid(NT) : Back to our suit [sign-off]
    cheapest x  contract.level >= 4, agreed(x)                  : Back to our suit [sign-off]

  game_reached, not forced, contract.partners, contract.strain is T, not shown_fit(T): |
    cheapest x  level <= 5, agreed(x), major(x) or fit(T) <= 7 - major(T)            : Back to our suit [sign-off]
    cheapest x  level = contract.level, partner.bid(x), fit(x) > fit(T), fit(T) <= 7 : Preference [sign-off]
    cheapest x  level <= 5, trump_fit(x), fit(T) <= 5                                : A far better fit [sign-off]
    4S          me.showed(takeout), good_suit(S, 5), fit(T) <= 6                     : Too strong to overcall
    cheapest x  level = contract.level, 7+ x, x >= T + 7, fit(x) > fit(T)            : A far better fit [sign-off]

  game_reached, not forced: |
    P  otherwise : Game is bid [noncommittal]

examples: |
  2S P 4H P       KQJ852.84.J53.62  P
  1S P 2S P 4S P  K85.Q42.KJ53.962  P
  1S P 2S P 4H P  K85.Q42.KJ53.962  4S
  1D 2C P 2S P 3NT P  AKT862.QJT32..63  4H
  1D P 1S P 2S P 3NT P  K532.A3.KJ43.Q96  4S
  1C 1S X 2S 3NT P  Q8.QJ7432.T9.Q84  4H
  3D X P 4H P       AKQ64.Q5.AJ98.A6  4S
  1C-1S-3C-3S-3NT-4H  K3.3.A85.AKQT543  4S
