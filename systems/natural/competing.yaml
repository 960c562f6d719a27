# They hold the contract: bid on, double, sacrifice or defend.
format: 2

terms: |
  # Until we have a fit, a notrump bid or a penalty double behind us, a low double is for takeout;
  # but not when partner has offered two suits and we have passed, or has passed our answer to his own double.
  we_raised = some(me.bid(s) and partner.bid(s) for s)
  takeout_applies = contract.level <= 3 and not contract.game and not ((we.actions and a_fit_is_shown) or we_raised or we.bid(NT) or we.showed(penalty) or we.game_forced or we.showed(preempt))
        and not (me.passed and count(partner.bid(s) > 0 for s) >= 2) and not (partner.showed(takeout) and partner.passed and me.bids >= 2)
  short_and_ready(suit) = 0-2 suit and others_held
  i_have_said_it_all = me.showed(preempt) or (me.signed_off and not partner.just_bid)
  takeout_of(suit) = takeout_applies and their_natural(suit)
  suit_to_overcall(suit, cards) = suit >= cards and not theirs(suit) and none_longer(suit)
  long_suit_to_repeat(suit) = sixth_to_show(suit) and none_longer(suit) and not forcing_suit(suit) and safe_alone
  suit_to_compete_in(suit) = new_long_suit(suit) and unshown(suit) and not new_suit_forces
  long_major_for_game(suit) = suit_to_overcall(suit, 6) and (good(suit) or 7+ suit or trump_fit(suit))
  freak_suit_untold(suit) = suit_to_overcall(suit, 8) and me.min(suit) <= 5 and me.level < 4
  implied_by_partner(suit) = partner.showed(takeout) and partner.min(suit) >= 3 and open_to_us(suit)

  # Defence. Length in their suit takes tricks; a long fit of our own does not.
  trump_trick(suit) "defence in {suit}" = 3+ suit and trump_tricks(suit) >= 1
  pushed_to(height) = partner.actions and contract.level >= height
  big_fit_of_ours "a ten-card fit, or an eight-card suit | (no huge fit of our own)" = some(fit(s) >= 10 or 8+ s for s where open_to_us(s))
  long_in_partners_suit = some(5+ s and partner.bid(s) for s)
  beats_it_alone(trumps) "enough defence to beat them, with good {trumps}" =
        trump_tricks(trumps) >= 2 and trump_tricks(trumps) + (5+ trumps) + quick_tricks - quick_tricks(trumps) >= 8.5 - contract.level

  trumps_to_go_on(suit) = playable(suit) and best_fit(suit)
  long_trumps_for_five(suit) = best_fit(suit) and (fit(suit) >= 9 or 7+ suit) and safe_alone

  # A sacrifice may go two down at equal vulnerability, three at favourable and one at unfavourable.
  affordable_undertricks = 2 + they.vulnerable - we.vulnerable
  cheap_save(suit) "(a hand that will not go down too many)" = level in 4-5 and judged_points(suit) >= 24 + level - 2 * affordable_undertricks
  # The same cards are not bid twice: after one push to this height, the next is partner's.
  had_my_say = me.level >= 4 or (me.level = 3 and partner.passed)
  shape_to_save "a singleton or void" =
        short_suit and (level = 4 or every(0-1 s for s where contract.strain is s))
  suit_for_the_level(suit) "(better or longer {suit})" =
        level <= 2 or 7+ suit or (good(suit) and (level = 3 or 12+ hcp)) or (level = 3 and (11+ hcp or fit(suit) >= 8))
  their_hand_in_game = me.level < 4 and contract.game and contract.strain is not NT and partner.actions and our_hcp <= 20
  # The law of total tricks: compete for as many tricks as we have trumps.
  trumps_for_the_level(suit) = fit_to_play(suit) and fit(suit) >= level + 6
  trumps_for_four(suit) "ten {suit}, or nine and a shortage" =
        trumps_held(suit, 10 + had_my_say) or (trumps_held(suit, 9) and short_suit and not had_my_say)
  # A long suit may be bid two points light at the two level, and needs nearly full values above it.
  worth_competing_in(suit) "(the strength to compete at this level)" =
        our_points(suit) >= suit_target - (2 if level <= 2 else 2 - we.vulnerable - (contract.strain is NT))
  doubled_for_takeout = me.showed(takeout) and not partner.opened
  extras_to_double(suit) "(something to spare)" =
        (hcp >= me.min(hcp) + 2 or (last_chance and 0-1 suit)) and (me.actions <= 1 or (15+ hcp and 0-1 suit)) and (15+ hcp or not doubled_for_takeout)
  enough_to_double "(the strength to double at this level)" = hcp >= 5 + 2 * contract.level - (last_chance and partner.opened) and
        our_hcp >= (21 if contract.level = 3 else 17)

floor:
  contract.theirs, not we.actions: |
    cheapest x  level <= 4, suit_to_overcall(x, 6), good(x) or two_long_suits or x >= level + 5, points >= 7 + 2 * level
                : Natural, with a good suit
    cheapest x  level <= 2, suit_to_overcall(x, 5), good(x), points >= 9 + 2 * level : Natural, with a good suit
    cheapest x  level <= 4, suit_to_overcall(x, 7), 6+ hcp, losers <= 9 - level - we.vulnerable
                : Natural, with a very long suit
    X           takeout_of(T), short_and_ready(T), hcp >= 12 + contract.level, count(unbid(s) for s) >= 2 or unbid_major : Takeout double [starts takeout]
    X           their_natural(T), contract.game, beats_it_alone(T)                          : Penalty double [starts penalty]
    X           their_natural(NT), contract.level >= 6, aces >= 8 - contract.level          : Doubling with the setting tricks [starts penalty]
    P           otherwise                                                                   : Nothing worth a bid

  # In a game force, a pass leaves the decision to partner, who must double or bid on.
  contract.theirs, we.game_forced, not forced, contract.level >= 4, contract.strain is T: |
    P  no trump_tricks(T), 1 T or (2 T and hcp > me.average(hcp)) : Forcing pass

  contract.theirs, we.actions, not contract.artificial, contract.strain is T, not takeout_applies: |
    cheapest M  level = 5, long_trumps_for_five(M), 0-1 T, judged_points(M) >= 27
                : Bidding on [sign-off, agrees M]
    game x      they_saved, trumps_to_go_on(x), 0-1 T, judged_points(x) >= suit_target
                : Bidding on [sign-off, agrees x]
    cheapest x  contract.game, level <= 5, freak_suit_untold(x), losers <= 4 + (0 T)
                : Competing in a long suit
    X           contract.level <= 3, stacked(T), our_hcp >= 26 - 2 * contract.level, no big_fit_of_ours : Penalty double [starts penalty]
    X           contract.level <= 3, guarded_length(T), our_hcp >= 28 - 2 * contract.level, not a_fit_is_shown : Penalty double [starts penalty]
    X           contract.game, beats_it_alone(T)                                                        : Penalty double [starts penalty]
    X           pushed_to(4), stacked(T), our_hcp >= 18                                          : Penalty double [starts penalty]
    X           pushed_to(4), trump_trick(T), our_hcp >= 21 + 2 * (quick_tricks < 1.5 + long_in_partners_suit), no big_fit_of_ours
                : Penalty double [starts penalty]
    X           pushed_to(5), 2+ T, 2+ quick_tricks, our_hcp >= 21                               : Penalty double [starts penalty]
    X           partner.actions, last_chance, 2+ T, 25+ hcp together     : Doubling with the balance of strength [starts penalty]
    X           last_chance, contract.level >= 4, 2+ T, 20+ hcp          : Doubling with the balance of strength [starts penalty]
    X           pushed_to(4), our_hcp >= 23 + 2 * (0 T), last_chance or (2+ T and no big_fit_of_ours)
                : Doubling with the balance of strength [starts penalty]

  contract.theirs, we.actions, not contract.artificial, contract.strain is NT: |
    X  partner.actions, our_hcp >= 23 : Doubling with the balance of strength [starts penalty]

  # The double was made on a hand too strong to overcall.
  contract.theirs, me.said(takeout), partner.passed, contract.game: |
    cheapest x  level <= 5, suit_to_overcall(x, 6), excellent(x), losers <= 8 - level : Natural, with a very long suit

  # With the values for game, a bid that partner may pass will not do.
  contract.theirs, partner.actions, not contract.game, not i_have_said_it_all: |
    game M  long_major_for_game(M), likely_fit(M) >= 7.5, our_points(M) >= 26 + partner.passed + 2 * gave_up_on_game : Game in a long major
    X       takeout_of(T), 0-3 T, our_hcp >= 25, no six_card_suit : Values, with no clear bid [starts takeout]

  contract.theirs, we.actions, not i_have_said_it_all: |
    # With a fit
    cheapest x  level <= 2, fit_to_play(x), our_points(x) >= 17, 4+ hcp or 4+ playing_points(x) : Competing with a fit [agrees x]
    cheapest x  level = 3, trumps_for_the_level(x), our_points(x) >= 19 + we.vulnerable, 4+ hcp or 4+ x
                : Competing to the level of the fit [agrees x]
    cheapest x  level = 3, fit_to_play(x), judged_points(x) >= (23 if shown_fit(x) else 22) + we.vulnerable, not me.showed(notrump)
                : Competing for the part-score [agrees x]
    cheapest M  level = 4, trumps_for_the_level(M), our_points(M) >= 23 + we.vulnerable, unbalanced or (contract.game and not had_my_say)
                : Competing to the level of the fit [sign-off, agrees M]
    cheapest x  level = 4, not contract.game, trumps_for_four(x), our_points(x) >= 25           : Competing with a big fit [agrees x]
    cheapest x  their_hand_in_game, trumps_held(x, level + 5), shape_to_save, cheap_save(x)     : Sacrifice [sign-off, agrees x]

    # With a suit of our own
    cheapest x  level <= 4, long_suit_to_repeat(x), suit_for_the_level(x), worth_competing_in(x),
                level <= 2 or 7+ x or short_suit or not partner.said(penalty)                   : Competing in a long suit
    cheapest x  level <= 2, suit_to_compete_in(x), our_points(x) >= suit_target - 1, 6+ hcp or 6+ x
                : Competing in a new suit
    cheapest x  level = 3, suit_to_compete_in(x), (6+ x and suit_for_the_level(x)) or (two_long_suits and contract.strain is not NT),
                our_points(x) >= 22                                                             : Competing in a new suit
    cheapest x  level = 4, new_long_suit(x), two_long_suits, likely_fit(x) >= 7.5, our_points(x) >= 25, safe_alone
                : Competing with two long suits
    2x          doubleton_support(x), not a_fit_is_shown, our_hcp >= 21
                : Competing with a doubleton in partner's suit [sign-off]
    cheapest M  level <= 2, implied_by_partner(M), 4+ M, our_points(M) >= 19
                : Bidding a suit that partner implied

  contract.theirs, we.actions, not contract.artificial, contract.strain is T, takeout_applies: |
    X  short_and_ready(T), extras_to_double(T), enough_to_double, partner.actions or they_have_a_fit(T) or 0-1 T or 16+ hcp
       : Takeout double [starts takeout]
    X  partner.actions, 0-3 T, hcp >= (16 if doubled_for_takeout else 11 if me.showed(takeout) else 8), our_hcp >= 23 : Values, with no clear bid [starts takeout]

  # A hand that passed with their suit held speaks up when partner cannot.
  contract.theirs, contract.level = 2, last_chance, partner.opened, partner.level = 1, not me.actions, contract.strain is T: |
    2NT  stacked(T), their_suits_stopped, 10+ hcp : Competing in notrump [invitational]

  contract.theirs, we.game_forced: |
    P  not forced              : Forcing pass
    X  not contract.artificial : They may not play undoubled [starts penalty]

examples: |
  1S 3NT 4S P P         QT8..AKQT9765.A3  5D
  1D 1H P 2H P P        A9.KQ864.Q42.963  2NT
  1D P 1H 1S P 3S       J.KQ752.QJ73.A87  X
  1H X 1S P 4S          8.AT.KQJ4.AKQT64  5C
  1D 1NT X 2H           KQ5.KT.QJ9764.Q2  P
  1H P 2H 2S            84.AQJ852.K53.Q2  3H
  1H P 2H 2S P P        Q84.K52.Q753.962  P
  1NT P 3NT P P 4S P P  AQ4.KJ7.KQ92.984  X
  1H 1S 2H 2S P 3S      Q84.K52.Q753.962  P
  1C P 1S P 4S P 7NT    AK.AK4.A85.QJ762  X
  1S P P X P 2H         T43.JT5.J72.9875  P
  P 1D 1H 2D 4H P P 5D  Q42.KJT86.2.KT95  not 5H
  P 1D P 1H 1S 1NT 3S 4H P P  KJ762.Q2.Q94.Q96  P
  P 1C 1H P 2H P 3H     KQ7.76.KT8543.32  P
  P 1C P 1H 1S 2C 2S 3C P P 3S  Q.KJ983.QT42.K72  P
  1C P 1H 1S P P        T8.AQT982.KJT6.3  not 4H
  P P P 1C 1S P 1NT P P  JT.Q8632.JT7.853  P
  1S 2S P 4H P P        43.K62.QT63.QJ98  P
  1H 2S X 3S P P        62.K7.AQJ98.Q763  X
  1D P 1S 3C P P        T9852.AT9.Q65.A8  X
  3D 3NT 4D P P         AKQ8.Q2.A8.KQJ42  X
  1C P 1D P 1S          Q.KQ8.A952.K8542  P
  P P 1D X 2D 4H P P  987.KT3.AQ853.62  P
