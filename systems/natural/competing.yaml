# They hold the contract: bid on, double, sacrifice or defend.
format: 1

terms: |
  # Until we have a fit, a notrump bid or a penalty double behind us, a low double is for takeout.
  takeout_applies = contract.level <= 3 and not contract.game and not (a_fit_is_shown or we.bid(NT) or we.showed(penalty) or we.game_forced or we.showed(preempt))
  short_and_ready(suit) "shortness in {suit} and support for the unbid suits" = 0-2 suit and every(3+ s for s where unbid(s))
  # Length in their suit defends; a long fit of our own does not.
  defence(suit) "points between us for defence" = our_hcp + suit + trump_tricks(suit) - max(max(fit(s) for s where s is not suit) - 8, longest - 6, 0)
  affordable_undertricks = 2 + they.vulnerable - we.vulnerable
  i_have_said_it_all = me.showed(preempt) or (me.signed_off and not partner.just_bid)

floor:
  contract.theirs, not we.actions: |
    cheapest x  not theirs(x), level <= 4, 6+ x, none_longer(x), good(x) or two_long_suits, points >= 7 + 2 * level
                : Natural, with a good suit
    cheapest x  not theirs(x), level <= 2, 5+ x, none_longer(x), good(x), points >= 9 + 2 * level
                : Natural, with a good suit
    cheapest x  not theirs(x), level <= 4, 7+ x, 6+ hcp, losers <= 9 - level - we.vulnerable
                : Natural, with a very long suit
    X           contract.strain is T, not contract.artificial, contract.level <= 3, not contract.game,
                short_and_ready(T), hcp >= 12 + contract.level
                : Takeout double [starts takeout]
    X           contract.strain is T, not contract.artificial, contract.game, trump_tricks(T) >= 2,
                trump_tricks(T) + aces >= 9 - contract.level
                : Penalty double [starts penalty]
    X           contract.level >= 6, contract.strain is NT, not contract.artificial, aces >= 8 - contract.level
                : Doubling with the setting tricks [starts penalty]
    P           otherwise : Nothing worth a bid

  # In a game force, a pass leaves the decision to partner, who must double or bid on.
  contract.theirs, we.game_forced, not forced, contract.level >= 4, contract.strain is T: |
    P  no trump_tricks(T), 0-2 T, 1+ T, hcp > me.average(hcp) or 1 T : Forcing pass

  contract.theirs, we.actions, not contract.artificial, contract.strain is T, not takeout_applies: |
    cheapest x  x is not T, level > we.game_level(x), level <= 5, open_to_us(x), playable(x), best_fit(x), 0-1 T,
                fit(x) >= 9 or 7+ x, judged_points(x) >= suit_target - 2, safe_alone
                : Bidding on, to make [sign-off, agrees x]
    X           contract.level <= 3, 4+ T, defence(T) >= 32 - 2 * contract.level : Penalty double [starts penalty]
    X           contract.level >= 4, defence(T) >= (25 if contract.level = 4 else 24 if contract.level = 5 else 21),
                quick_tricks + trump_tricks(T) >= 2, 2+ T or not we.game_forced,
                partner.actions or aces + trump_tricks(T) >= 8 - contract.level  : Penalty double [starts penalty]
    X           partner.actions, last_chance, not contract.game, 25+ hcp together, 2+ T
                : Doubling with the balance of strength [starts penalty]
    X           partner.actions, contract.game, our_hcp >= 23, (2+ T and defence(T) >= 24) or last_chance
                : Doubling with the balance of strength [starts penalty]

  contract.theirs, we.actions, not contract.artificial, contract.strain is NT: |
    X  partner.actions, our_hcp >= 23 : Doubling with the balance of strength [starts penalty]

  # With the values for game, a bid that partner may pass will not do.
  contract.theirs, partner.actions, not contract.game, not i_have_said_it_all: |
    game M      open_to_us(M), 6+ M, none_longer(M), likely_fit(M) >= 7.5, our_points(M) >= 26.5 : Game in a long major
    X           takeout_applies, not contract.artificial, contract.strain is T, 0-3 T, our_hcp >= 25, not six_card_suit
                : Extra values, with no clear bid [starts takeout]

  contract.theirs, we.actions, not i_have_said_it_all: |
    cheapest x  level <= 2, open_to_us(x), trump_fit(x), best_fit(x) or major(x), our_points(x) >= 17, 4+ hcp or 4+ playing_points(x)
                : Competing with a fit [agrees x]
    cheapest x  level = 3, open_to_us(x), fit(x) >= 9, best_fit(x) or major(x),
                our_points(x) >= 19.5 + we.vulnerable, 4+ hcp or 4+ x
                : Competing to the level of the fit [agrees x]
    cheapest x  level = 3, open_to_us(x), trump_fit(x), best_fit(x) or major(x),
                judged_points(x) >= (23 if shown_fit(x) else 22) + we.vulnerable / 2
                : Competing with a fit and extra values [agrees x]
    cheapest M  level = 4, open_to_us(M), fit(M) >= 10, our_points(M) >= 23.5 + we.vulnerable
                : Competing to the level of the fit [sign-off, agrees M]
    cheapest x  level = 4, not contract.game, open_to_us(x), fit(x) >= 9, our_points(x) >= 25
                : Competing with a big fit [agrees x]
    cheapest x  contract.game, not contract.strain is NT, partner.actions, level in 4-5, open_to_us(x),
                fit(x) >= 5 + level, our_hcp <= 20, unbalanced,
                judged_points(x) >= 23 + level - 1.5 * affordable_undertricks
                : Sacrifice [sign-off, agrees x]
    cheapest x  level <= 4, open_to_us(x), 6+ x, none_longer(x), unshown(x), not unbid(x) or not new_suit_forces,
                our_points(x) >= suit_target - 2 + (level >= 3) * (0.5 + we.vulnerable + (contract.strain is NT)), safe_alone
                : Competing in a long suit
    cheapest x  level <= 3, unbid(x), not new_suit_forces, 5+ x, unshown(x),
                level <= 2 or 6+ x or (two_long_suits and contract.strain is not NT),
                our_points(x) >= suit_target - 1
                : Competing in a new suit
    cheapest x  level = 4, unbid(x), 5+ x, two_long_suits, likely_fit(x) >= 7.5, our_points(x) >= suit_target - 1, safe_alone
                : Competing with two long suits
    2x          partner.bid(x), partner.min(x) >= 5, 2 x, not a_fit_is_shown, our_hcp >= 21
                : Competing with a doubleton in partner's suit [sign-off]
    cheapest M  level <= 2, open_to_us(M), partner.showed(takeout), 4+ M, partner.min(M) >= 3, our_points(M) >= 19
                : Bidding a suit that partner implied

  contract.theirs, we.actions, not contract.artificial, contract.strain is T, takeout_applies: |
    X  short_and_ready(T), hcp >= me.min(hcp) + 2 or (last_chance and 0-1 T), me.actions <= 1 or (15+ hcp and 0-1 T),
        hcp >= 5 + 2 * contract.level, our_hcp >= (21 if contract.level = 3 else 17),
        partner.actions or they_have_a_fit(T) or 0-1 T or 16+ hcp, not me.showed(takeout) or hcp >= 15
        : Takeout double [starts takeout]
    X  partner.actions, 0-3 T, our_hcp >= 23 : Extra values, with no clear bid [starts takeout]

  contract.theirs, we.game_forced: |
    P  not forced              : Forcing pass
    X  not contract.artificial : They may not play undoubled [starts penalty]

examples: |
  1H P 2H 2S            84.AQJ852.K53.Q2  3H
  1H P 2H 2S P P        Q84.K52.Q753.962  P
  1NT P 3NT P P 4S P P  AQ4.KJ7.KQ92.984  X
  1H 1S 2H 2S P 3S      Q84.K52.Q753.962  P
  1C P 1S P 4S P 7NT    AK.AK4.A85.QJ762  X
  1S P P X P 2H         T43.JT5.J72.9875  P
