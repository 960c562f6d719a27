# Short of game values: invite, or find the best part-score.
format: 1

floor:
  partner.said(rescue), rho.passed: |
    cheapest x  not contract.strain is x, open_to_us(x),
                every(x >= s for s where open_to_us(s) and not contract.strain is s)
                : Answering the call for rescue [sign-off]

  may_invite: |
    3M   may_invite_in(M), open_to_us(M), trump_fit(M), our_points(M) >= 24.5  : Inviting game [invitational, agrees M]
    3M   may_invite_in(M), me.bid(M), 6+ M, our_points(M) >= 24.5              : Inviting game in a long suit [invitational]
    2NT  may_invite_in_notrump, not major_fit_shown, guarded, notrump_shape, our_hcp >= 23.5
         : Inviting game [invitational]
    3m   may_invite_in(m), open_to_us(m), not major_fit_shown, trump_fit(m), our_hcp >= 23
         : Inviting game [invitational, agrees m]
    3m   may_invite_in(m), me.bid(m), not major_fit_shown, 6+ m, our_hcp >= 23 : Inviting game in a long suit [invitational]
    2NT  may_invite_in_notrump, not major_fit_shown, guarded, our_hcp >= 23.5  : Inviting game [invitational]
    3x   may_invite_in(x), contract.partners, unbid(x), 5+ x, not a_fit_is_shown, our_hcp >= 24
         : Inviting game, with a second suit [invitational]

  contract.partners, not we.game_forced, partner.invited: |
    cheapest x  not contract.strain is x, agreed(x),
                not shown_fit(C) + shown_fit(D) + shown_fit(H) + shown_fit(S) > 1 or major(x)
                : Declining the invitation [sign-off]
    cheapest x  contract.strain is NT, level <= 3, open_to_us(x), trump_fit(x), major(x) or short_suit
                : Declining, in our fit [sign-off]
    cheapest x  contract.strain is NT, level <= 3, open_to_us(x), 6+ x, unshown(x), short_suit
                : Declining, in a long suit [sign-off]

  contract.partners, contract.strain is T, not we.game_forced, not partner.signed_off, not shown_fit(T): |
    cheapest x  x is not T, agreed(x), fit(x) >= fit(T) or major(x)                  : Back to our suit
    2T          not contract.artificial, trump_fit(T), our_points(T) >= 21 or forced : Raise [agrees T]
    cheapest x  x is not T, level = contract.level, partner.min(x) >= 3, open_to_us(x), fit(x) >= 7,
                fit(x) > fit(T) or (fit(x) = fit(T) and partner.min(x) > partner.min(T))
                : Preference
    cheapest x  x is not T, level <= 3, open_to_us(x), partner.min(x) >= 3, fit(x) >= 8, fit(T) <= 7,
                fit(x) >= fit(T) + 2 or partner.bid(x)                               : Preference
    cheapest x  x is not T, level <= 3, open_to_us(x), not unbid(x) or not new_suit_forces, 6+ x, unshown(x),
                fit(T) <= (7 if level <= 2 else 6), x > partner.min(T)               : A long suit, and no fit for partner
    2x          unbid(x), not new_suit_forces, me.bids, 5+ x, 0-1 T, fit(T) <= 6     : A second long suit, and no fit for partner
    1x          unbid(x), 4+ x, 6+ hcp, fit(T) <= 7                                  : A new suit at the one level
    1NT         fit(T) <= 7, guarded, our_hcp >= 19, 6+ hcp                          : No fit for partner

  contract.partners, contract.strain is NT, contract.level = 1, not we.game_forced: |
    2M  open_to_us(M), trump_fit(M)                              : Playing in our major [sign-off]
    2x  open_to_us(x), not unbid(x) or not new_suit_forces, 6+ x : Playing in a long suit [sign-off]
    2x  open_to_us(x), trump_fit(x), unbalanced                  : Playing in our fit [sign-off]

  # Their double is for penalties, or has been left in.
  contract.ours, contract.doubled = 1, last_chance or rho.said(penalty), contract.level <= 3, not contract.artificial: |
    cheapest x  contract.strain is NT, level <= 3, open_to_us(x), best_fit(x), fit(x) >= 7, 5+ x or fit(x) >= 8,
                our_hcp < notrump_target - 1
                : Running from the double [sign-off]
    cheapest x  contract.strain is T, contract.mine, contract.level = 1, x is not T, open_to_us(x), 0-3 T, 4+ x
                : Running to a longer suit [sign-off]
    cheapest x  contract.strain is T, x is not T, level <= 3, open_to_us(x), fit(T) <= 6, best_fit(x),
                fit(x) >= fit(T) + 1 + level - contract.level
                : Running from a misfit [sign-off]

examples: |
  1H P 1S P 2C P       KJ732.84.Q95.J62  2H
  1H P 1S P 2D P       KJ73.8.Q95.J7642  P
  1D P 1S P 2C P       KQJ732.842.95.J6  2S
  1D P 1H P 2D P       KJ3.AJ84.95.QT62  2NT
  1S P 2S P P 3C 3D P  AKJ85.Q42.K53.62  3S
