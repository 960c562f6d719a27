# Bidding game: an eight-card major first, then notrump, then a minor.
format: 1

terms: |
  minor_in_view(suit) = open_to_us(suit) and not major_fit_shown
  better_major(suit, other) "no better fit in {other}" = fit(suit) >= fit(other) or not open_to_us(other)
  may_still_fit(suit) "room for a fit in {suit}" = suit + partner.max(suit) >= 8
  game_in_reach = me.max(hcp) + partners_hcp >= 20 or we.score > 0
  belated_support_fits(suit) = partner.first_strain is suit and partner.min(suit) = 4 and partner.max(suit) >= 5 and me.min(suit) < 3 and not me.bid(suit)
  may_ask_for_stopper = partner.actions and not partner.signed_off and not partner.passed and our_hcp >= 25 and
        some(theirs(s) and cheapest_level(s) <= 3 and not we.named(s) and not stopper(s) for s)
  new_suit_forces = partner.actions and not partner.passed and not partner.signed_off and not me.passed and
        me.max(hcp) + partner.min(hcp) >= 27

floor:
  partner.said(stopper_wanted(x)): |
    cheapest NT  level <= 3, stopper(x) : Showing the stopper

  we.game_forced: |
    cheapest M  level < we.game_level(M), open_to_us(M), not shown_fit(M), trump_fit(M), our_points(M) >= 29.5
                : Setting trumps, with extra values [agrees M]
    game M      open_to_us(M), trump_fit(M), better_major(M, OM)                  : Game in our major [agrees M]
    cheapest M  level <= 3, open_to_us(M), 5+ M, unshown(M), may_still_fit(M), M >= OM or me.bid(OM)
                : Extra length
    cheapest M  level <= 3, unbid(M), 4 M, unshown(M), may_still_fit(M)           : A four-card major
    cheapest M  level <= 3, belated_support_fits(M), 3 M                          : Three-card support
    game M      open_to_us(M), own_trumps(M), not unshown(M) or cheapest_level(M) >= 4,
                7+ M or excellent(M) or cheapest_level(NT) > 3                    : Game in a long major
    cheapest m  level <= 3, open_to_us(m), not shown_fit(m), trump_fit(m), ruffing_hand or our_points(m) >= 30
                : Support [agrees m]
    cheapest m  level <= 3, open_to_us(m), 5+ m, unshown(m), ruffing_hand or two_long_suits
                : Extra length
    4m          level < we.game_level(m), minor_in_view(m), best_fit(m), past_notrump(m) or (trump_fit(m) and our_points(m) >= 31 and short_suit)
                : Past 3NT, with slam in mind [agrees m]
    game m      minor_in_view(m), trump_fit(m), best_fit(m), ruffing_hand, our_points(m) >= suit_target
                : Game in our minor [agrees m]
    2NT         level < we.game_level(NT), all_guarded, semi_balanced             : Natural, leaving room
    game NT     all_guarded                                                       : Game in notrump
    cheapest M  level <= 3, partner.bid(M), not shown_fit(M), fit(M) = 7, partner.min(M) >= 5, me.max(M) <= 2
                : Preference with a doubleton
    cheapest m  level <= 3, open_to_us(m), not shown_fit(m), trump_fit(m)         : Support [agrees m]
    cheapest m  level <= 3, open_to_us(m), 5+ m or (4 m and unbid(m)), unshown(m) : Natural, looking for the best game
    game m      minor_in_view(m), trump_fit(m), best_fit(m), ruffing_hand, our_points(m) >= suit_target - 1
                : Game in our minor [agrees m]
    game NT     guarded                                                           : The likeliest game
    cheapest x  level <= 3, theirs(x), not we.named(x), not stopper(x)            : Asking for a stopper [artificial, alert, asks stopper_wanted(x)]
    game M      cheapest_level(NT) > 3, we.bid(M), fit(M) = 7, good(M) or partner.min(M) >= 5, our_points(M) >= 26,
                not a_fit_is_shown                                                : Game in a seven-card fit, being past 3NT
    game m      minor_in_view(m), playable(m), best_fit(m), contract.ours or our_points(m) >= suit_target - 1
                : Game in our minor [agrees m]

  not we.game_forced, partner.invited: |
    game M   open_to_us(M), playable(M), better_major(M, OM), judged_points(M) >= points_for_game(M)
             : Accepting the invitation [agrees M]
    3M       contract.strain is NT, we.game_level(M) = 4, open_to_us(M), 5+ M, unshown(M), may_still_fit(M),
             judged_hcp >= hcp_for_game                               : Accepting, with a choice of games [game force]
    3M       contract.strain is NT, we.game_level(M) = 4, belated_support_fits(M), 3 M, not shape(4333),
             judged_hcp >= hcp_for_game                               : Accepting, with three-card support [game force]
    game m   minor_in_view(m), trump_fit(m), best_fit(m), ruffing_hand, judged_points(m) >= points_for_game(m)
             : Accepting the invitation [agrees m]
    game NT  not major_fit_shown, guarded, judged_hcp >= hcp_for_game : Accepting the invitation
    game m   minor_in_view(m), playable(m), best_fit(m), judged_points(m) >= points_for_game(m)
             : Accepting the invitation [agrees m]
    game M   cheapest_level(M) = level, unbid(M), 5+ M, may_still_fit(M), not a_fit_is_shown, our_hcp >= 25
             : Accepting, in a new major

  we.actions, not we.game_forced, game_in_reach: |
    game M      open_to_us(M), trump_fit(M), better_major(M, OM), judged_points(M) >= points_for_game(M)
                : Game in our major [agrees M]
    game M      open_to_us(M), own_trumps(M), none_longer(M), judged_points(M) >= points_for_game(M), safe_alone
                : Game in a long major
    cheapest M  new_suit_forces, level <= 3, unbid(M), 5+ M or (4 M and level = 1), M >= OM or me.bid(OM),
                may_still_fit(M), judged_hcp >= hcp_for_game                : New suit, with game values [game force]
    cheapest m  new_suit_forces, level <= 3, unbid(m), 4+ m, m >= om or not unbid(om), ruffing_hand,
                judged_hcp >= hcp_for_game                                  : New suit, with game values [game force]
    game m      minor_in_view(m), trump_fit(m), best_fit(m), ruffing_hand, judged_points(m) >= points_for_game(m)
                : Game in our minor [agrees m]
    game NT     not major_fit_shown, all_guarded, notrump_shape or partner.actions, judged_hcp >= hcp_for_game
                : Game in notrump
    cheapest x  new_suit_forces, level <= 3, unbid(x), 4+ x, best(x, rank(x) for x where unbid(x)),
                judged_hcp >= hcp_for_game                                  : New suit, with game values [game force]
    game m      minor_in_view(m), playable(m), best_fit(m), ruffing_hand or (unguarded and not may_ask_for_stopper), safe_alone,
                judged_points(m) >= points_for_game(m)                      : Game in our minor [agrees m]
    game M      open_to_us(M), trump_fit(M), judged_hcp >= hcp_for_game + 1 : Game in our major [agrees M]
    game NT     not major_fit_shown, guarded, judged_hcp >= hcp_for_game    : The likeliest game
    cheapest x  partner.actions, not major_fit_shown, level <= 3, theirs(x), not we.named(x), not stopper(x),
                our_hcp >= 25, not partner.signed_off, not partner.passed or 25+ hcp together
                : Asking for a stopper [artificial, alert, game force, asks stopper_wanted(x)]
    game M      cheapest_level(NT) > 3, we.bid(M), fit(M) = 7, good(M) or partner.min(M) >= 5, our_hcp >= 26
                : Game in a seven-card fit, being past 3NT
    game m      cheapest_level(NT) > 3, minor_in_view(m), playable(m), best_fit(m), our_hcp >= 26
                : Game in our minor, being past 3NT [agrees m]
    game M      open_to_us(M), playable(M), better_major(M, OM), judged_points(M) >= points_for_game(M), safe_alone
                : Too strong to stop short of game [fallback]
    game NT     not major_fit_shown, guarded, judged_hcp >= hcp_for_game    : Too strong to stop short of game [fallback]
    game x      we.bid(x), fit(x) >= 7, major(x) or cheapest_level(NT) > 3, our_hcp >= 27, contract.ours
                : Too strong to stop short of game [fallback]

examples: |
  1C P 1H P 1S P        KQ73.AJ85.K42.62  4S
  1D P 1S P 2D P        KJ73.AQ8.Q4.KT62  3NT
  1D P 1H P 2D P 2NT P  K3.84.AQJ852.KQ6  3NT
  1H P 1S P 2H P 3H P   K3.AQJ852.KQ6.84  4H
  1H P 1S P 2H P 3H P   Q3.KQ8752.KJ6.J4  P
  1D P 1S P 2D P 2NT P  KJ7.5.AK98765.A5  3S
  1D P 1S P 3C P        KJ73.842.K95.Q62  not P
  1C 1H X 2H 2S P       KQ73.84.AQ52.K62  4S
  1C 1D 1H P 1S P  K43.KQT2.985.AQ2  2D
  1D 1H X P 2D P        AJ53.84.K96.AQ84  2H
  2H X P 3S P           AK3.JT6.AJ.AKJ53  4S
  3C P 3H P 4C P        AKQ6.KQJ83.A85.Q  5C
  2D X P 3S P           AK.AQJ84.T6.KQJ6  4H
