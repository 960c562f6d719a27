# Where the robot may simulate, and which calls it may compare with the book's. An agreement that describes
# a hand is kept, and so is a forcing call: these tables are for the player who must make the decision.
format: 1

options:
  judgement:
    default: on
    about: Compare close calls by simulation, where the system allows it.

when: judgement

terms: |
  free_to_judge    = not book.forced and not me.showed(preempt)
  deciding         = free_to_judge and (book.game or not we.game_forced) and
        (book.floor or (partner.invited and (book.passed or book.game or book.level <= contract.level + 1)))
  constructive     = contract.ours and partner.actions and not contract.doubled and not partner.signed_off and not we.showed(slam_ask)
  contested        = contract.theirs and partner.actions and
        not (contract.artificial or we.showed(slam_ask) or (partner.doubled and rho.passed))
  in_the_slam_zone = contract.level >= 6 or book.level >= 6
  likely_trumps(suit) "a likely fit in {suit}" = open_to_us(suit) and (likely_fit(suit) >= 7.5 or own_trumps(suit)) and (2+ suit or partner.min(suit) >= 6)
  short_of_game "no more than borderline values for game" =
        our_hcp < 25 and every(our_points(s) < 27 + 2 * minor(s) for s where trump_fit(s))
  # A double that leans on partner's cards, or on the opponents being minimum, does worse than it simulates.
  own_defence "three quick tricks, or one with four trumps" =
        quick_tricks >= 3 or (quick_tricks >= 1 and some(contract.strain is s and 4+ s for s))
  slam_in_sight(suit) "the values and controls for a slam in {suit}" =
        likely_trumps(suit) and our_points(suit) >= 28 and aces + (0 shortest) + partners_hcp / 8 >= 2.5 and their_suits_controlled
  placing_the_game = book.game and not (forced or we.game_forced or partner.last_strain is NT) and (partner.bids >= 2 or they.actions)
  competing_again  = me.actions and not book.invited and (book.level >= 3 or book.doubled and me.actions + partner.actions >= 3)

judgement:
  # Game or not, and which game.
  constructive, deciding, not in_the_slam_zone, not contract.game or contract.partners: |
    P            partner.invited, not contract.artificial, short_of_game, hcp <= me.average(hcp) + 1
                 : Declining the invitation
    game M       likely_trumps(M), our_points(M) >= 23                                       : Game in a major
    game NT      guarded, our_hcp >= 22, not major_fit_shown                                 : Game in notrump
    game m       likely_trumps(m), likely_fit(m) >= 8, our_points(m) >= 26, not major_fit_shown : Game in a minor
    cheapest x   not book.game, not book.invited, short_of_game, level < we.game_level(x), we.bid(x), likely_trumps(x),
                 x is not contract.strain, trump_fit(x) or not balanced                      : A better part-score

  # Slam or not. Where the book has a try or an ask to make, it makes it.
  constructive, deciding, contract.level <= 5, not contract.game or contract.partners, not book.invited: |
    6x       book.game or contract.game, slam_in_sight(x)                                    : Slam
    6NT      book.game or contract.game, our_hcp >= 31, guarded, semi_balanced or partner.bid(NT) : Slam in notrump
    P        book.level = 6, game_reached                                                    : Content with game
    game x   book.level = 6, book.strain is x                                                : Content with game
    game NT  book.level = 6, book.strain is NT                                               : Content with game

  # The book's game bid ends the auction, and this hand may be worth more.
  constructive, free_to_judge, placing_the_game, book.level <= 5: |
    6x       13+ hcp, slam_in_sight(x), our_points(x) >= 30                                  : Slam

  # Partner's game bid allowed for what this hand has shown, and it holds much more. Or the opponents have taken
  # the room to explore, and game is all that the book can bid.
  free_to_judge, partner.actions, not we.showed(slam_ask), contract.level <= 5, (game_reached and book.passed) or (they.actions and book.game): |
    6x       12+ hcp, playing_points(x) >= me.min(playing_points(x)) + 3, slam_in_sight(x), our_points(x) >= 29  : Slam

  # The book bids a small slam, on power or after asking.
  free_to_judge, book.level = 6, me.showed(slam_ask) or book.said(slam_decision), not partner.invited: |
    6x          we.bid(x), likely_trumps(x)                                                  : A better slam
    6NT         our_hcp >= 31, guarded                                                       : Slam in notrump
    7x          me.showed(slam_ask), book.strain is x, our_points(x) >= 34                   : Grand slam
    cheapest x  me.showed(slam_ask), book.strain is x, level = 5                             : Stopping short of slam

  # One more, a sacrifice, a double or a pass.
  contested, free_to_judge, book.floor or book.passed or competing_again: |
    P           short_of_game or not book.game or contract.game, our_hcp < 23 or not last_chance : Defending
    X           not takeout_applies, not contract.doubled, our_hcp >= 19, own_defence        : Penalty double
    cheapest x  not i_have_said_it_all, we.bid(x) or 5+ x, likely_trumps(x), likely_fit(x) >= level + 4.5, level <= 5, 3+ x
                : Competing
    game M      not i_have_said_it_all, likely_trumps(M), likely_fit(M) >= 8, our_points(M) >= 24 : Game in a major
    game NT     their_suits_stopped, our_hcp >= 23, not major_fit_shown                      : Game in notrump
    game m      not i_have_said_it_all, likely_trumps(m), likely_fit(m) >= 9, our_points(m) >= 25 : Game in a minor
    6x          book.game, slam_in_sight(x), our_points(x) >= 30                             : Slam

  # Bidding again opposite a silent partner.
  contract.theirs, me.actions, not partner.actions, free_to_judge, book.floor or book.passed or book.level >= 3: |
    P           hcp <= 17                                                                    : Defending
    cheapest x  not theirs(x), 5+ x, x >= level + 3, unshown(x), level <= 4                  : Competing in a long suit

  # Partner has doubled.
  partner.doubled, rho.passed, contract.level >= 2, contract.strain is T, not contract.artificial, not book.forced: |
    P           4+ T, trump_tricks(T) >= 1                                                   : Passing for penalties
    cheapest x  contract.game, level <= 5, likely_trumps(x), likely_fit(x) >= 9, 0-1 T, not me.showed(preempt) : Too shapely to defend

  # Balancing, when they have found a fit and stopped low.
  contract.theirs, last_chance, not we.actions, book.passed, contract.level = 2, contract.strain is T, lho.min(T) + rho.min(T) >= 7: |
    X           short_and_ready(T), 8+ hcp                                                   : Balancing double
    cheapest x  not theirs(x), 5+ x, x >= longest, x >= level + 3, 7+ hcp                    : Balancing
