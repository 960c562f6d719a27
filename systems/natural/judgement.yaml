# Where the robot may simulate, and which calls it may compare with the book's. An agreement that describes
# a hand is kept, and so is a forcing call: these tables are for the player who must make the decision.
format: 2

options:
  judgement:
    default: on
    about: Compare close calls by simulation, where the system allows it.

when: judgement

terms: |
  slam_question = partner.said(raise_to_five) or partner.said(control_wanted) or partner.said(pick_a_slam) or partner.said(past_game)
  free_to_judge = not book.forced and not me.showed(preempt) and not slam_question
  tried_for_game = partner.said(game_try) or partner.said(side_suit_try)
  invited       = partner.invited or tried_for_game or partner.said(cue_raise)

  # Calls whose ranges partner builds on: a first response or rebid, the round after 1NT over a major, and answers.
  first_response = not me.actions and partner.level = 1
  first_rebid    = me.opened and me.bids = 1 and not a_fit_is_shown and not me.bid(NT) and partner.level <= 2
  second_round_after_1nt = me.bids = 1 and me.first_strain is NT and (partner.first_strain is H or partner.first_strain is S)
  describing     = forced or we.game_forced or partner.artificial or (we.showed(new_minor) and not me.showed(new_minor)) or
        (uncontested and (first_response or first_rebid or second_round_after_1nt))

  choosing_the_level = book.passed or book.game or book.invited or (they.actions and book.level >= 3)
  deciding         = free_to_judge and (book.game or not we.game_forced) and not part_score_fight and not tried_for_game and
        (book.floor or (invited and (book.passed or book.game or book.level <= contract.level + 1)) or (choosing_the_level and not describing))
  constructive     = contract.ours and partner.actions and not we.showed(slam_ask)
  answering_double = partner.doubled and rho.passed
  contested        = contract.theirs and partner.actions and not (contract.artificial or we.showed(slam_ask) or answering_double)
  competing_again  = me.actions and (book.level >= 2 or (book.doubled and me.actions + partner.actions >= 3))
  in_the_slam_zone = contract.level >= 6 or book.level >= 6
  ending_in_game   = book.game or (game_reached and book.passed)
  placing_the_game = book.floor or not describing or me.bids >= 2
  may_try_for_slam = partner.actions and free_to_judge and slam_undecided and ending_in_game and not in_the_slam_zone and not book.invited
        and not partner_placed_it and not gave_up_on_game and not book.said(no_slam)

  # A suit is not first named at the five level.
  likely_trumps(suit) "a likely fit in {suit}" = open_to_us(suit) and (likely_fit(suit) >= 7.5 or own_trumps(suit)) and
        (2+ suit or partner.min(suit) >= 6) and (level <= 4 or we.bid(suit) or agreed(suit) or partner.min(suit) >= 4)
  sure_trumps(suit) "an eight-card fit in {suit}, or a solid suit" = likely_trumps(suit) and (fit(suit) >= 8 or solid(suit))
  trumps_for_game(suit) = likely_trumps(suit) and (fit(suit) >= 8 or 6+ suit or partner.min(suit) >= 5 or
        (book.game and 4+ suit and fit(suit) >= 7))
  short_of_game "no more than borderline values for game" =
        our_hcp < 25 and every(our_points(s) < 27 + 2 * minor(s) for s where trump_fit(s))
  notrump_in_view "their suits stopped, and no major fit" = guarded and (not major_fit_shown or shape(4333))
  stopped_in_their_fit(suit) = last_chance and contract.level = 2 and contract.strain is suit and lho.min(suit) + rho.min(suit) >= 7
  balanced_and_stopped = semi_balanced and their_suits_stopped and not major_fit_shown
  # Count three cards over the level in one suit, or seven over it in two.
  long_enough(suit) "enough length in {suit} for this level" = level <= 4 and not theirs(suit) and 5+ suit and
        (suit >= level + 3 or (none_longer(suit) and suit + second_longest >= level + 7))
  # A hand that the book would not even invite with consults partner, if it can.
  may_bid_game(suit) = book.game or book.invited or invited or not may_invite_in(suit)
  three_level_fit(suit) = may_invite_in(suit) and fit_to_play(suit) and our_points(suit) in 22-26 and (major(suit) or not major_fit_shown)
  partner_insists = some(contract.strain is s and partner.bid(s) >= 2 for s) and cheapest_level(C) >= 3
  better_part_score(suit) = likely_trumps(suit) and suit is not contract.strain and (partner.bid(suit) or 6+ suit or (5 suit and me.bid(suit))) and
        level <= 3 and not major_fit_shown and (trump_fit(suit) or (unbalanced and not partner_insists)) and
        (major(suit) or not (trump_fit(H) or trump_fit(S)))
  playable_as_it_stands = not contract.artificial and not contract.doubled and
        (book.floor or contract.strain is NT or some(contract.strain is s and trump_fit(s) for s))
  # A double that leans on partner's cards, or on the opponents being minimum, does worse than it simulates.
  own_defence "three quick tricks, or one with four trumps" =
        quick_tricks >= 3 or (quick_tricks >= 1 and some(contract.strain is s and 4+ s for s))
  # The five level belongs to the opponents.
  shape_for_five(suit) "ten trumps or a void, and no length in their suit" =
        (likely_fit(suit) >= 10 or (void_suit and fit(suit) >= 9)) and short_suit and every(0-2 s for s where contract.strain is s)
  may_compete_in(suit) = not i_have_said_it_all and likely_trumps(suit) and (4+ suit or (3 suit and 5+ hcp)) and
        (we.bid(suit) or (5+ suit and not contract.game)) and (level <= 3 or fit(suit) >= 8 or 7+ suit)
  # Partner's game bid allowed for all that this hand has shown.
  may_go_on(suit) "more than partner allowed for" =
        not partner.signed_off or playing_points(suit) >= me.min(playing_points(suit)) + 3
  slam_in_sight(suit) "the values and controls for a slam in {suit}" =
        sure_trumps(suit) and judged_points(suit) >= 29 and our_hcp >= 23 and 1+ aces and slam_tools and no_quick_losers and may_go_on(suit)
  # Six without asking, when the aces cannot be asked for, in a suit that partner knows about.
  may_bid_six(suit) = (agreed(suit) or partner.bid(suit) or solid(suit)) and
        ((book.level = 5 and (void_suit or our_hcp >= 28 or (partner.said(slam_try) and side_suits_held(suit)))) or
        (side_suits_held(suit) and (void_suit or notrump_auction or (cheapest_level(NT) > 4 and our_hcp >= 25 and not partner_discouraged))))
  # Double dummy never misguesses a queen, so it flatters a grand slam that needs two trump honours from partner.
  grand_trumps(suit) "top honours in {suit}, or length to spare" = top_honours(suit) + (fit(suit) >= 10) + (partner.min(suit) >= 6) >= 2
  notrump_is_safe = book.game and book.strain is NT and (all_guarded or partner.bid(NT))
  suit_to_run "a long suit to run" = some(5+ s and good(s) for s) or some(partner.min(s) >= 6 and trump_fit(s) for s)
  rebid_unraised(suit) = me.bid(suit) >= 2 and partner.passed and not agreed(suit)
  ours_by_right = our_hcp >= 23 and (last_chance or (our_hcp >= 25 and not contract.game))
  long_suit_untold = some(book.strain is s and not we.bid(s) and s >= book.level + 4 for s)
  big_fit_untold = some(book.strain is s and not me.bid(s) and 5+ s and fit(s) >= book.level + 6 for s)
  help_for_the_try "an honour or a shortage in partner's second suit" = some(1+ top_honours(s) or 0-2 s for s where partner.last_strain is s)

judgement:
  # Game or not, and which game.
  constructive, deciding, not partner.signed_off, not in_the_slam_zone, not contract.game: |
    P            invited, not contract.artificial, short_of_game, hcp <= me.average(hcp) + 1 : Declining the invitation
    P            invited, not contract.artificial, minor(contract.strain), our_hcp < 25      : Declining the invitation
    P            not invited, not book.game, playable_as_it_stands, short_of_game            : Staying low
    game M       trumps_for_game(M), our_points(M) >= 23, may_bid_game(M)                    : Game in a major
    game NT      notrump_in_view, our_hcp >= 22, our_hcp < 30 or not major_fit_shown, book.game or book.invited or not may_invite_in_notrump : Game in notrump
    game m       sure_trumps(m), our_points(m) >= 26, not major_fit_shown, book.game or not may_invite_in(m),
                 void_suit or not notrump_is_safe                                            : Game in a minor
    3x           partner.showed(preempt), three_level_fit(x)                                 : A part-score
    3x           three_level_fit(x)                                                          : Inviting game
    cheapest x   agreed(M), contract.level = 2, 4+ x, our_points(M) in 22-27                 : Game try in a second suit [starts game_try(M)]
    2NT          may_invite_in_notrump, notrump_in_view, not book.game, our_hcp >= 22,
                 hcp + partner.max(hcp) >= 25                                                : Inviting game
    cheapest x   level < we.game_level(x), short_of_game, better_part_score(x), book.floor or not book.invited : A better part-score [sign-off]

  # Partner has chosen 3NT, and may not know of the fit.
  constructive, deciding, not partner.signed_off, not in_the_slam_zone, contract.partners, contract.game, contract.strain is NT: |
    P            contract.level = 3                            : Staying in notrump
    game M       likely_trumps(M), we.bid(M), unshown(M)       : Game in a major
    game m       sure_trumps(m), void_suit or two_long_suits, unshown(m), our_points(m) >= 27 : Game in a minor

  # A game try is answered in trumps, and by the holding in the suit of the try.
  tried_for_game, contract.ours, agreed(M), not in_the_slam_zone: |
    3M           support(M) <= me.average(support(M)) + 1, book.game               : Declining the game try
    4M           support(M) >= me.average(support(M)) - 1, help_for_the_try        : Accepting the game try

  book.said(game_try), agreed(M): |
    P            short_of_game                                 : Staying low
    4M           no slam_interest(M)                           : Game in a major

  # Slam or not, when the book would stop in game. The conventions add their own tries.
  may_try_for_slam, placing_the_game: |
    4NT      some(slam_in_sight(s) and slam_trumps(s) and aces_decide(s) for s), contract.level >= 3 or our_hcp >= 28
             : Asking for aces [starts slam_ask]
    4m       slam_in_sight(m), not major_fit_shown, uncontested                              : Slam try in {m} [starts slam_try]
    4NT      our_hcp >= 29, semi_balanced, not partner.signed_off                            : Inviting 6NT [starts quantitative]
    6x       slam_in_sight(x), may_bid_six(x)                                                : Slam
    6NT      our_hcp >= 31, guarded, semi_balanced or partner.bid(NT), not partner.signed_off : Slam in notrump

  # The book asks for aces on values that are only borderline.
  book.said(slam_ask), not partner.said(preempt), contract.ours: |
    play game x  slam_trumps(x), judged_points(x) < 35, agreed(x) or major(x)                : Content with game

  # The book tries for slam on values that are only borderline.
  book.said(slam_try), contract.partners, not slam_question: |
    P            game_reached, contract.level = 3, our_hcp < 30                              : Content with game
    game x       agreed(x), judged_points(x) < 33, not game_reached                          : Content with game

  # The book raises a minor in a game force, when 3NT may be all that we have.
  we.game_forced, contract.partners, minor(book.strain), book.level = 4 or (book.level = 3 and me.bids >= 2): |
    3NT          all_guarded, no short_suit, our_hcp < 30, not major_fit_shown               : Content with game

  # The book bids a slam without asking.
  partner.actions, free_to_judge, not we.showed(slam_ask), book.level = 6, contract.level <= 5: |
    P        game_reached, our_hcp < 33                                                      : Content with game
    game x   book.strain is x                                                                : Content with game
    game NT  book.strain is NT, our_hcp < 33                                                 : Content with game
    6x       slam_in_sight(x)                                                                : Another slam
    6NT      our_hcp >= 31, guarded                                                          : Slam in notrump
    7x       sure_trumps(x), our_points(x) >= 36, grand_trumps(x), every(A in s or 0 s for s where s is not x) : Grand slam

  # Whoever asks for aces and hears enough of them bids a slam. The question is which.
  free_to_judge, me.showed(slam_ask), partner.artificial, book.level >= 6 or (book.passed and contract.level = 6): |
    6x          book.strain is x                                                             : Stopping lower
    6x          sure_trumps(x)                                                               : Another slam
    6NT         our_hcp >= 30, guarded                                                       : Slam in notrump
    7x          sure_trumps(x), our_points(x) >= 34, grand_trumps(x) : Grand slam
    7NT         35+ hcp together or (our_hcp >= 33 and aces_held = 4 and suit_to_run)        : Grand slam in notrump

  # One more, a sacrifice, a double or a pass.
  contested, free_to_judge, book.floor or choosing_the_level or competing_again: |
    P           short_of_game or not book.game or contract.game, not ours_by_right, not long_suit_untold, not big_fit_untold
                : Defending
    X           not takeout_applies, our_hcp >= 19, own_defence or they_saved or book.level >= 5 : Penalty double
    cheapest x  level <= 4, may_compete_in(x), likely_fit(x) >= level + 4.5, level < we.game_level(x) or contract.game or not gave_up_on_game,
                level >= book.level or not big_fit_untold
                : Competing
    cheapest x  level = 5, may_compete_in(x), shape_for_five(x), not gave_up_on_game         : Competing
    game M      not i_have_said_it_all, not (gave_up_on_game or rebid_unraised(M)), trumps_for_game(M), our_points(M) >= 23 or fit(M) >= 10
                : Game in a major
    game NT     their_suits_stopped, our_hcp >= 22, not major_fit_shown, not gave_up_on_game : Game in notrump
    game m      may_compete_in(m), not gave_up_on_game, shape_for_five(m), our_points(m) >= 25 or fit(m) >= 11 : Game in a minor
    cheapest NT level <= 2, balanced_and_stopped, our_hcp >= notrump_target - 1, short_of_game
                : Competing in notrump

  # Bidding again opposite a silent partner.
  contract.theirs, me.actions, not partner.actions, free_to_judge, book.floor or book.passed or book.level >= 3: |
    P           hcp <= 17                                                                    : Defending
    cheapest x  level <= 4, fifth_to_show(x), long_enough(x) or (6+ x and good(x)) or (two_long_suits and level <= 3)
                : Competing in a long suit
    game M      not theirs(M), 6+ M, losers <= 4                                             : Game in a long major

  # Partner has doubled.
  answering_double, contract.level >= 2, contract.strain is T, not contract.artificial, not book.forced: |
    P           guarded_length(T), contract.level >= 3 or stacked(T) or 5+ T                  : Passing for penalties
    cheapest x  contract.game, level <= 5, likely_trumps(x), shape_for_five(x) or (fit(x) >= 8 and 0 T)
                : Too shapely to defend

  answering_double, partner.said(takeout), free_to_judge, not we.game_forced, book.floor or choosing_the_level: |
    game M      likely_trumps(M), 4+ M, our_points(M) >= 23                                  : Game in a major
    game NT     their_suits_stopped, our_hcp >= 22, not major_fit_shown                      : Game in notrump
    game m      likely_trumps(m), likely_fit(m) >= 8.5, our_points(m) >= 26                  : Game in a minor
    cheapest x  level <= 4, likely_trumps(x), 4+ x, short_of_game                            : A part-score

  # Coming in, when they have taken the room or stopped low.
  contract.theirs, not we.actions, book.passed, contract.level >= 2, not contract.artificial: |
    X           stopped_in_their_fit(T), short_and_ready(T), 8+ hcp
                : Balancing double
    cheapest x  long_enough(x), none_longer(x), biddable(x) or 6+ x, points >= 5 + 2 * level - 2 * last_chance
                : Coming in with a long suit
    game NT     their_suits_stopped, 16+ hcp, they.showed(preempt)                           : Game in notrump
