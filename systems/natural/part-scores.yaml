# Short of game values: invite, or find the best part-score.
format: 2

terms: |
  partners_suit(suit) = open_to_us(suit) and partner.min(suit) >= 3
  preferred(suit, last) "(no better fit in {last})" =
        fit(suit) > fit(last) or (fit(suit) = fit(last) and partner.min(suit) > partner.min(last))
  # A new suit that would force cannot be bid to play.
  may_stop_in(suit) = open_to_us(suit) and not (unbid(suit) and new_suit_forces)
  # A doubler who bids again shows extra values.
  may_keep_it_open = 6+ hcp and not me.showed(takeout)
  worth_inviting_notrump = not they.bid(NT) and (our_hcp >= 24 or (our_hcp >= 23 and 22+ hcp together and no short_suit))
  rebiddable_six(suit) = me.bid(suit) and 6+ suit
  long_suit_instead(suit, last) = suit is not last and may_stop_in(suit) and sixth_to_show(suit) and suit > partner.min(last)
  doubled_in_my_short(suit) = contract.mine and contract.level = 1 and contract.strain is suit and 0-3 suit
  doubled_in_misfit(suit) = contract.strain is suit and fit(suit) <= 6
  misfit_in(suit) "(no fit for {suit})" = fit(suit) <= (7 if level <= 2 else 6)

floor:
  partner.said(rescue), rho.passed: |
    cheapest x  contract.strain is not x, open_to_us(x), every(x >= s for s where open_to_us(s) and contract.strain is not s)
                : Answering the call for rescue [sign-off]

  may_invite: |
    3M   may_invite_in(M), trump_fit(M), judged_points(M) >= 24, 4+ own_points(M) : Inviting game [invitational, agrees M]
    3M   may_invite_in(M), rebiddable_six(M), judged_points(M) >= 24            : Inviting game in a long suit [invitational]
    2NT  may_invite_in_notrump, notrump_playable, notrump_shape, worth_inviting_notrump : Inviting game [invitational]
    3m   may_invite_in(m), not major_fit_shown, trump_fit(m), our_hcp >= 23 or our_points(m) >= 27 : Inviting game [invitational, agrees m]
    3m   may_invite_in(m), not major_fit_shown, rebiddable_six(m), our_hcp >= 23 : Inviting game in a long suit [invitational]
    2NT  may_invite_in_notrump, notrump_playable, worth_inviting_notrump      : Inviting game [invitational]
    3x   may_invite_in(x), contract.partners, not a_fit_is_shown, new_long_suit(x), our_hcp >= 24
         : Inviting game, with a second suit [invitational]

  contract.partners, not we.game_forced, partner.invited: |
    cheapest x  contract.strain is not x, agreed(x), major(x) or count(shown_fit(s) for s) = 1 : Declining the invitation [sign-off]
    3x          contract.strain is NT, trump_fit(x), major(x) or short_suit                    : Declining, in our fit [sign-off]
    3x          contract.strain is NT, sixth_to_show(x), short_suit                            : Declining, in a long suit [sign-off]
    3x          contract.strain is NT, me.last_strain is x, fifth_to_show(x), two_long_suits   : Declining, in a long suit [sign-off]

  contract.partners, contract.strain is T, not we.game_forced, not partner.signed_off, not shown_fit(T): |
    cheapest x  x is not T, agreed(x), fit(x) >= fit(T) or major(x)                      : Back to our suit
    2T          not contract.artificial, trump_fit(T), our_points(T) >= 21 or forced     : Raise [agrees T]
    cheapest x  level = contract.level, partners_suit(x), fit(x) >= 7, preferred(x, T),
                level <= 3 or partner.bid(x) or fit(x) >= 8                              : Preference
    cheapest x  level <= 3, trump_fit(x), fit(T) <= 7, partner.bid(x) or (partners_suit(x) and fit(x) >= fit(T) + 2) : Preference
    cheapest x  level <= 3, long_suit_instead(x, T), misfit_in(T) or 8+ x            : A long suit, and no fit for partner
    2M          rebiddable_six(M), unshown(M), 0-1 T                                 : A long suit, and no fit for partner
    2x          me.bid(x), 5+ x, good(x), 0-1 T, fit(T) <= 6                         : A long suit, and no fit for partner [fallback]
    2x          me.bids, suit_to_compete_in(x), 0-1 T, fit(T) <= 6                       : A second long suit, and no fit for partner
    1x          may_keep_it_open, fresh_suit(x), misfit_in(T)                            : A new suit at the one level
    1NT         may_keep_it_open, misfit_in(T), guarded, our_hcp >= 19              : No fit for partner

  # Partner's weak bid in a new suit was only a suggestion.
  contract.partners, contract.strain is T, partner.signed_off, partner.bids = 1, me.opened: |
    2x  rebiddable_six(x), good(x), unshown(x), 0-1 T, fit(T) <= 7 : A long suit, and no fit for partner [sign-off]

  contract.partners, contract.strain is NT, contract.level = 1, not we.game_forced: |
    2M  trump_fit(M)             : Playing in our major [sign-off]
    2x  may_stop_in(x), 6+ x     : Playing in a long suit [sign-off]
    2x  trump_fit(x), unbalanced : Playing in our fit [sign-off]

  contract.partners, contract.strain is NT, contract.level = 2, not we.game_forced, not partner.invited: |
    3x  may_stop_in(x), sixth_to_show(x), 7+ x or short_suit                             : Playing in a long suit [sign-off]
  
  # Their double is for penalties, or has been left in.
  contract.ours, contract.doubled = 1, last_chance or rho.said(penalty), contract.level <= 3, not contract.artificial: |
    cheapest x  contract.strain is NT, best_fit(x), level <= 3, fit(x) >= 8 or (5+ x and fit(x) = 7), our_hcp < notrump_target - 1
                : Running from the double [sign-off]
    cheapest x  doubled_in_my_short(T), open_to_us(x), 4+ x
                : Running to a longer suit [sign-off]
    cheapest x  level <= 3, doubled_in_misfit(T), best_fit(x), fit(x) > max(6, fit(T) + level - contract.level),
                0-4 T or fit(x) >= 8
                : Running from a misfit [sign-off]

examples: |
  1S X 2H P            AKQJ54.3.97.T852  2S
  1D P 1NT P 2D P      .T65.JT.AQT96432  3C
  P P 1D 1H 1NT 2S X P P  KJT64.T3.8.KQ874  not 3H
  1H P 1S P 2C P       KJ732.84.Q95.J62  2H
  1H P 1S P 2D P       KJ73.8.Q95.J7642  P
  1D P 1S P 2C P       KQJ732.842.95.J6  2S
  1D P 1H P 2D P       KJ3.AJ84.95.QT62  2NT
  1S P 2S P P 3C 3D P  AKJ85.Q42.K53.62  3S
  P 1H 1NT X 2H        QT5.KQ982.Q96.K5  P
  1D 1S X P 1NT P      Q6.AJT975.T4.J52  2H
  1D P 1H 1S 2D P      A8.KT9643.6.T875  2H
  1H P 1S P 2D P 2NT P  J.KJ863.AKT98.T4  3D
  1D 1S X P 2C X P P   J53.J4.KQT3.AKT2  P
  P P 1D P 1S P 2S P P X P 3H 3S P P X P 4C P  93.Q854.AQJT7.AJ  not 4H
