# Bidding game: an eight-card major first, then notrump, then a minor.
format: 2

terms: |
  minor_in_view(suit) = open_to_us(suit) and not major_fit_shown
  minor_to_play(suit) = not major_fit_shown and trump_fit(suit) and best_fit(suit)
  hidden_fit(suit) "a fit in partner's {suit}" = partner.bid(suit) and 4+ suit and fit(suit) >= 8 and not major_fit_shown
  long_minor_to_play(suit) = not major_fit_shown and playable(suit) and best_fit(suit)
  support_to_show(suit) "support for {suit}, not yet shown" = trump_fit(suit) and not shown_fit(suit)
  major_to_repeat(suit) = fifth_to_show(suit) and may_still_fit(suit)
  major_to_name(suit) = new_long_suit(suit) and may_still_fit(suit)
  belated_support_fits(suit) = partner.first_strain is suit and partner.min(suit) = 4 and partner.max(suit) >= 5 and me.min(suit) < 3 and not me.bid(suit)
        and not partner.showed(takeout)
  third_trump_to_show(suit) "three cards in partner's first suit, {suit}" = belated_support_fits(suit) and 3 suit
  strong_seven(suit) "a strong seven-card fit in {suit}" = we.bid(suit) and fit(suit) = 7 and (good(suit) or partner.min(suit) >= 5)
  stopper_lacking(suit) "no stopper in their suit, {suit}" = theirs(suit) and not we.named(suit) and not stopper(suit)
  may_ask_for_stopper = partner.actions and not partner_guards and not partner.signed_off and not partner.passed and our_hcp >= 25 and 10+ hcp and
        some(stopper_lacking(s) and cheapest_level(s) <= 3 for s)
  room_to_double = contract.theirs and takeout_applies and partner.opened and partner.passed and not three_notrump_gone
  # With room to ask, a leap to five of a minor needs ten trumps or a void.
  no_need_to_ask(suit) "(ten {suit}, a void, or no hope of 3NT)" =
        (fit(suit) >= 10 or void_suit or our_hcp >= 25 or cheapest_level(suit) >= 4)
        and (fit(suit) >= 10 or void_suit or three_notrump_gone or not all_guarded or not worth_notrump_game)
        and (fit(suit) >= 9 or 6+ suit or void_suit or not room_to_double)
  # While there is room below, a suit is not first named at the five level.
  clear_for_five(suit) = (we.bid(suit) or cheapest_level(suit) >= 4) and worth_game_in(suit) and no_need_to_ask(suit)
  more_than_minimum "more than a minimum" = hcp >= me.min(hcp) + 2 or 24+ hcp together
  flat_with_a_minor "(enough for game, and no singleton to make the minor safer)" =
        no short_suit and not major_fit_shown and some(trump_fit(s) and worth_game_in(s) for s where minor(s))
  notrump_is_out = ruffing_hand or (unguarded and not may_ask_for_stopper)
  choice_over_notrump(suit) = contract.strain is NT and we.game_level(suit) = 4
  # A hand that may hold six cards would rebid them to decline.
  cannot_be_declining(suit) = me.max(suit) <= 5
  near_solid(suit) "(excellent {suit})" = excellent(suit)
  three_notrump_gone = cheapest_level(NT) > 3
  left_in_my_part_score = (me.showed(preempt) and (partner.signed_off or partner.said(penalty))) or
        (partner.passed and (contract.mine or me.signed_off or (me.just_bid and lho.passed and a_fit_is_shown)))
  doubled_into_game = contract.partners and rho.doubled and not rho.said(takeout) and contract.level >= 3 and not contract.artificial
  game_in_reach = (me.max(hcp) + partners_hcp >= 20 or we.score > 0) and not they_saved and not left_in_my_part_score
        and not doubled_into_game
  new_suit_forces = partner.actions and not partner.passed and not partner.signed_off and not me.passed and
        not me.showed(negative_double) and not (me.bids and contract.strain is NT and contract.level = 1) and
        me.max(hcp) + partner.min(hcp) >= 27
  forcing_suit(suit) = new_suit_forces and fresh_suit(suit) and cheapest_level(suit) <= 3

floor:
  partner.said(stopper_wanted(x)): |
    cheapest NT  level <= 3, stopper(x) : Showing the stopper

  we.game_forced: |
    # The majors
    cheapest M  level < we.game_level(M), support_to_show(M), our_points(M) >= 29   : Setting trumps [agrees M]
    game M      trump_fit(M), better_major(M, OM)                                   : Game in our major [agrees M]
    cheapest M  level <= 3, partner.just_bid, partner.last_strain is M, not partner.artificial, not me.bid(M), 4+ M
                : Four-card support
    cheapest M  level <= 3, major_to_repeat(M), M >= OM or me.bid(OM)               : Showing length
    cheapest M  level <= 3, fresh_suit(M), unshown(M), may_still_fit(M)             : A four-card major
    cheapest M  level <= 3, third_trump_to_show(M)                                  : Three-card support
    game M      own_trumps(M), not unshown(M) or cheapest_level(M) >= 4, 7+ M or near_solid(M) or three_notrump_gone
                : Game in a long major

    # The minors, with shape or extra values
    cheapest m  level <= 3, support_to_show(m), ruffing_hand or (our_points(m) >= 30 and 10+ hcp) : Support [agrees m]
    cheapest m  level <= 3, fifth_to_show(m), ruffing_hand or two_long_suits        : Showing length
    4m          level < we.game_level(m), minor_to_play(m), past_notrump(m) or (our_points(m) >= 31 and short_suit)
                : Past 3NT, with slam in mind [agrees m]
    4m          cheapest_level(m) = 4, new_long_suit(m), two_long_suits, me.min(hcp) >= 17, not a_fit_is_shown : Natural, looking for the best game
    game m      minor_to_play(m), ruffing_hand, our_points(m) >= suit_target        : Game in our minor [agrees m]

    # Notrump, or a search for it
    2NT         level < we.game_level(NT), all_guarded, semi_balanced               : Natural, leaving room
    game NT     all_guarded                                                         : Game in notrump
    cheapest M  level <= 3, doubleton_support(M), not trump_fit(M), me.max(M) <= 2
                : Preference with a doubleton
    cheapest m  level <= 3, support_to_show(m)                                      : Support [agrees m]
    cheapest m  level <= 3, fifth_to_show(m) or fresh_suit(m), unshown(m)           : Natural, looking for the best game
    game m      minor_to_play(m), ruffing_hand, our_points(m) >= suit_target - 1    : Game in our minor [agrees m]
    game NT     guarded                                                             : The likeliest game
    cheapest x  level <= 3, stopper_lacking(x)                                      : Asking for a stopper [artificial, alert, asks stopper_wanted(x)]
    game M      three_notrump_gone, not a_fit_is_shown, strong_seven(M), our_points(M) >= 26
                : Game in a seven-card fit, being past 3NT
    game m      long_minor_to_play(m), contract.ours or our_points(m) >= suit_target - 1 : Game in our minor [agrees m]

  not we.game_forced, partner.invited: |
    game M   playable(M), better_major(M, OM), worth_game_in(M) or (agreed(M) and our_hcp >= 24) : Accepting the invitation [agrees M]
    3M       choice_over_notrump(M), major_to_repeat(M), cannot_be_declining(M), worth_notrump_game
             : Accepting, with a choice of games [game force]
    3M       choice_over_notrump(M), third_trump_to_show(M), not shape(4333), worth_notrump_game
             : Accepting, with three-card support [game force]
    game m   minor_to_play(m), ruffing_hand, worth_game_in(m)    : Accepting the invitation [agrees m]
    game NT  notrump_playable, worth_notrump_game, more_than_minimum : Accepting the invitation
    game NT  flat_with_a_minor, guarded                              : Nine tricks rather than eleven
    cheapest x level <= 3, stopper_lacking(x), flat_with_a_minor     : Asking for a stopper [artificial, alert, game force, asks stopper_wanted(x)]
    game m   long_minor_to_play(m), worth_game_in(m)             : Accepting the invitation [agrees m]
    game M   cheapest_level(M) = level, not a_fit_is_shown, major_to_name(M), our_hcp >= 25
             : Accepting, in a new major

  we.actions, not we.game_forced, game_in_reach: |
    game M      trump_fit(M), better_major(M, OM), worth_game_in(M)                     : Game in our major [agrees M]
    game M      agreed(M), fit(M) >= 10, short_suit, our_points(M) >= 24                : Game on ten trumps and a shortage
    game M      own_trumps(M), none_longer(M), worth_game_in(M) or (near_solid(M) and our_hcp >= 25), safe_alone : Game in a long major
    cheapest M  forcing_suit(M), major_to_name(M) or level = 1, M >= OM or me.bid(OM), worth_notrump_game
                : New suit, with game values [game force]
    cheapest x  forcing_suit(x), best(x, rank(x) for x where unbid(x)), ruffing_hand, worth_notrump_game
                : New suit, with game values [game force]
    cheapest x  level <= 3, stopper_lacking(x), may_ask_for_stopper, not major_fit_shown
                : Asking for a stopper [artificial, alert, game force, asks stopper_wanted(x)]
    game m      minor_to_play(m), ruffing_hand, clear_for_five(m)                       : Game in our minor [agrees m]
    game M      hidden_fit(M), not shape(4333), worth_notrump_game                      : Game in our major [agrees M]
    game NT     not major_fit_shown, all_guarded, notrump_shape or partner.actions, worth_notrump_game : Game in notrump
    cheapest x  forcing_suit(x), best(x, rank(x) for x where unbid(x)), worth_notrump_game
                : New suit, with game values [game force]
    cheapest x  level <= 3, stopper_lacking(x), flat_with_a_minor, partner.just_bid     : Asking for a stopper [artificial, alert, game force, asks stopper_wanted(x)]
    game m      long_minor_to_play(m), notrump_is_out, clear_for_five(m), safe_alone    : Game in our minor [agrees m]
    game M      trump_fit(M), judged_hcp >= hcp_for_game + 1                            : Game in our major [agrees M]
    game NT     notrump_playable, worth_notrump_game                                    : The likeliest game
    cheapest x  level <= 3, stopper_lacking(x), partner.passed, 25+ hcp together, not major_fit_shown
                : Asking for a stopper [artificial, alert, game force, asks stopper_wanted(x)]
    game M      three_notrump_gone, strong_seven(M), our_hcp >= 26                      : Game in a seven-card fit, being past 3NT
    game m      three_notrump_gone, long_minor_to_play(m), our_hcp >= 26                : Game in our minor, being past 3NT [agrees m]
    game M      playable(M), better_major(M, OM), worth_game_in(M), safe_alone          : Too strong to stop short of game [fallback]
    game NT     notrump_playable, worth_notrump_game                                    : Too strong to stop short of game [fallback]
    game x      contract.ours, we.bid(x), fit(x) >= 7, major(x) or three_notrump_gone, our_hcp >= 27
                : Too strong to stop short of game [fallback]

examples: |
  1D P P 1S X 2S P P X P 3H X  A.AQ43.KQ93.A943  P
  1S 3C P P X P 3H X 3S  T76.5.T7.AKJT652  P
  1H P 2C P 2H P 2S P   QJT8.KJ532.Q.KT4  3S/4S
  1C P 1H P 1S P        KQ73.AJ85.K42.62  4S
  1D 2C X P 2S P        KJ63.AQ87.86.KT3  4S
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
  1C P 1H P 1S P 3H P   K752..KQ52.KQ732  not 3NT
  1D 1H 1S P 2D P       AKQJ74.Q3.J8.853  4S
  1C P 1D 1S 1NT 2C 2D P P 2S P P 3D  J742.AQ2.2.AJT84  not 4S
  1D P 1H P 3H P        KJ6.KT76.Q42.T97  4H
  1C 1H 1NT P 3C P      84.K42.AJ876.J53  not 5C
  1C P 1H 1S 3C P       532.AJT32.T8.AJ2  not 5C
  1H 1S 2C 2D 2H        K8652.3.AQ93.J95  not 5D
  1H 1S P P 1NT P       T975.92.Q873.KQ4  2NT/3NT
  1D P 1H P 3C P        KQ86.QT74.853.J8  3NT
  1D 1H 1S P 1NT P      AQJ84.K3.K4.Q872  3NT
  2C P 2D P 2S P 3D P   AKT83.4.AJ.AKQJ8  4C
