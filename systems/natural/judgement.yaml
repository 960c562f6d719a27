# Where the robot may simulate, and which calls it may compare with the book's. An agreement that describes
# a hand is kept, and so is a forcing call: these tables are for the player who must make the decision.
format: 1

options:
  judgement:
    default: on
    about: Compare close calls by simulation, where the system allows it.

when: judgement

terms: |
  free_to_judge = not book.forced and not me.showed(preempt)
  invited       = partner.invited or partner.said(game_try) or partner.said(cue_raise)

  # Calls whose ranges partner builds on: a first response or rebid, the round after 1NT over a major, and answers.
  first_response = not me.actions and partner.level = 1
  first_rebid    = me.opened and me.bids = 1 and not a_fit_is_shown and not me.bid(NT) and partner.level <= 2
  second_round_after_1nt = me.bids = 1 and me.first_strain is NT and (partner.first_strain is H or partner.first_strain is S)
  describing     = forced or we.game_forced or partner.artificial or we.showed(new_minor) or
        (uncontested and (first_response or first_rebid or second_round_after_1nt))

  choosing_the_level = book.passed or book.game or book.invited or (they.actions and book.level >= 3)
  deciding         = free_to_judge and (book.game or not we.game_forced) and
        (book.floor or (invited and (book.passed or book.game or book.level <= contract.level + 1)) or (choosing_the_level and not describing))
  constructive     = contract.ours and partner.actions and not we.showed(slam_ask)
  answering_double = partner.doubled and rho.passed
  contested        = contract.theirs and partner.actions and not (contract.artificial or we.showed(slam_ask) or answering_double)
  competing_again  = me.actions and (book.level >= 2 or (book.doubled and me.actions + partner.actions >= 3))
  in_the_slam_zone = contract.level >= 6 or book.level >= 6
  ending_in_game   = book.game or (game_reached and book.passed)
  placing_the_game = book.floor or not describing or (me.bids >= 2 and not we.showed(new_minor))

  likely_trumps(suit) "a likely fit in {suit}" = open_to_us(suit) and (likely_fit(suit) >= 7.5 or own_trumps(suit)) and (2+ suit or partner.min(suit) >= 6)
  short_of_game "no more than borderline values for game" =
        our_hcp < 25 and every(our_points(s) < 27 + 2 * minor(s) for s where trump_fit(s))
  # A double that leans on partner's cards, or on the opponents being minimum, does worse than it simulates.
  own_defence "three quick tricks, or one with four trumps" =
        quick_tricks >= 3 or (quick_tricks >= 1 and some(contract.strain is s and 4+ s for s))
  slam_in_sight(suit) "the values and controls for a slam in {suit}" =
        likely_trumps(suit) and our_points(suit) >= 28 and aces + (0 shortest) + partners_hcp / 8 >= 2.5 and their_suits_controlled
  # Double dummy never misguesses a queen, so it flatters a grand slam that needs all three honours from partner.
  grand_trumps(suit) "a top honour in {suit}, or a ten-card fit" = 1+ top_honours(suit) or fit(suit) >= 10
  # Partner's game bid allowed for all that this hand has shown.
  may_go_on(suit) "more than partner allowed for" =
        not partner.signed_off or playing_points(suit) >= me.min(playing_points(suit)) + 3

judgement:
  # Game or not, and which game.
  constructive, deciding, not partner.signed_off, not in_the_slam_zone, not contract.game or contract.partners: |
    P            invited, not contract.artificial, short_of_game, hcp <= me.average(hcp) + 1 : Declining the invitation
    P            not invited, not book.game, not contract.artificial, not contract.doubled, short_of_game,
                 book.floor or contract.strain is NT or some(contract.strain is s and trump_fit(s) for s) : Staying low
    game M       likely_trumps(M), our_points(M) >= 23                                       : Game in a major
    game NT      guarded, our_hcp >= 22, not major_fit_shown or shape(4333)                  : Game in notrump
    game m       likely_trumps(m), likely_fit(m) >= 8, our_points(m) >= 26, not major_fit_shown : Game in a minor
    cheapest x   short_of_game, level < we.game_level(x), we.bid(x) or 6+ x, likely_trumps(x), x is not contract.strain,
                 trump_fit(x) or not balanced, book.floor or not book.invited                : A better part-score

  # Slam or not, when the book would stop in game.
  partner.actions, free_to_judge, not we.showed(slam_ask), ending_in_game, not in_the_slam_zone, not book.invited, placing_the_game: |
    4NT      some(slam_in_sight(s) and may_go_on(s) and trump_fit(s) for s), no void_suit    : Asking for aces [starts slam_ask]
    6x       slam_in_sight(x), may_go_on(x)                                                  : Slam
    6NT      our_hcp >= 31, guarded, semi_balanced or partner.bid(NT), not partner.signed_off : Slam in notrump

  # The book bids a slam without asking.
  partner.actions, free_to_judge, not we.showed(slam_ask), book.level = 6, contract.level <= 5: |
    P        game_reached, our_hcp < 33                                                      : Content with game
    game x   book.strain is x                                                                : Content with game
    game NT  book.strain is NT, our_hcp < 33                                                 : Content with game
    6x       slam_in_sight(x)                                                                : Another slam
    6NT      our_hcp >= 31, guarded                                                          : Slam in notrump
    7x       trump_fit(x), our_points(x) >= 36, grand_trumps(x)                              : Grand slam

  # Placing the contract after asking.
  free_to_judge, me.showed(slam_ask), partner.artificial, book.level >= 6 or (book.passed and contract.level = 6): |
    cheapest x  book.strain is x, level < book.level                                         : Stopping lower
    6x          we.bid(x), likely_trumps(x)                                                  : Another slam
    6NT         our_hcp >= 30, guarded                                                       : Slam in notrump
    7x          we.bid(x), trump_fit(x) or own_trumps(x), our_points(x) >= 32,
                grand_trumps(x)                                                              : Grand slam
    7NT         our_hcp >= 34                                                                : Grand slam in notrump

  # One more, a sacrifice, a double or a pass.
  contested, free_to_judge, book.floor or choosing_the_level or competing_again: |
    P           short_of_game or not book.game or contract.game, our_hcp < 23 or not last_chance : Defending
    X           not takeout_applies, not contract.doubled, our_hcp >= 19, own_defence        : Penalty double
    cheapest x  not i_have_said_it_all, we.bid(x) or 5+ x, likely_trumps(x), likely_fit(x) >= level + 4.5, level <= 5, 3+ x
                : Competing
    game M      not i_have_said_it_all, likely_trumps(M), our_points(M) >= 23 or fit(M) >= 10 : Game in a major
    game NT     their_suits_stopped, our_hcp >= 22, not major_fit_shown                      : Game in notrump
    game m      not i_have_said_it_all, likely_trumps(m), likely_fit(m) >= 9, our_points(m) >= 25 or fit(m) >= 11 : Game in a minor
    cheapest NT level <= 2, their_suits_stopped, semi_balanced, our_hcp >= notrump_target - 1, short_of_game, not major_fit_shown
                : Competing in notrump

  # Bidding again opposite a silent partner.
  contract.theirs, me.actions, not partner.actions, free_to_judge, book.floor or book.passed or book.level >= 3: |
    P           hcp <= 17                                                                    : Defending
    cheapest x  not theirs(x), 5+ x, x >= level + 3 or (two_long_suits and x + longest >= level + 7) or (6+ x and good(x)),
                unshown(x), level <= 4                                                       : Competing in a long suit
    game M      not theirs(M), 6+ M, losers <= 4                                             : Game in a long major

  # Partner has doubled.
  answering_double, contract.level >= 2, contract.strain is T, not contract.artificial, not book.forced: |
    P           4+ T, trump_tricks(T) >= 1                                                   : Passing for penalties
    cheapest x  contract.game, level <= 5, likely_trumps(x), likely_fit(x) >= 9, 0-1 T       : Too shapely to defend

  answering_double, partner.said(takeout), free_to_judge, not we.game_forced, book.floor or choosing_the_level: |
    game M      likely_trumps(M), 4+ M, our_points(M) >= 23                                  : Game in a major
    game NT     their_suits_stopped, our_hcp >= 22, not major_fit_shown                      : Game in notrump
    game m      likely_trumps(m), likely_fit(m) >= 8.5, our_points(m) >= 26                  : Game in a minor
    cheapest x  level <= 4, likely_trumps(x), 4+ x, short_of_game                            : A part-score

  # Coming in, when they have taken the room or stopped low.
  contract.theirs, not we.actions, book.passed, contract.level >= 2, not contract.artificial: |
    X           last_chance, contract.level = 2, contract.strain is T, lho.min(T) + rho.min(T) >= 7, short_and_ready(T), 8+ hcp
                : Balancing double
    cheapest x  not theirs(x), 5+ x, none_longer(x), x >= level + 3 or x + second_longest >= level + 7, level <= 4,
                biddable(x) or 6+ x, points >= 5 + 2 * level - 2 * last_chance               : Coming in with a long suit
    game NT     their_suits_stopped, 16+ hcp, they.showed(preempt)                           : Game in notrump
