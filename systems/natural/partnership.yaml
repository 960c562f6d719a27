# What the two hands are worth together. A trick is worth three points in a suit: 20 make two, 23 three,
# 26 four and 29 five. In notrump 21 HCP make one, 23 two and 25 three.
format: 2

terms: |
  # Playing points: HCP; 3 for a void, 2 for a singleton, 1 for a doubleton; 1 for each trump over or under four.
  ruffing_points(trumps) = sum(max(3 - s, 0) for s where s is not trumps) if 3+ trumps else 0
  playing_points(trumps) "points with {trumps} as trumps" = hcp + ruffing_points(trumps) + trumps - 4
  # With partner's support, a shortage in a suit of his is worth nothing. Without it, count length instead of shortage,
  # and add 1 more for a sixth trump and 2 more for each after that.
  useful_shortness(trumps) = sum(max(3 - s, 0) for s where s is not trumps and partner.min(s) <= 3) if 3+ trumps else 0
  long_trump_bonus(trumps) "(for the long trumps)" = max(trumps - 5, 2 * trumps - 11)
  own_points(trumps) = points + long_trump_bonus(trumps) if partner.min(trumps) <= 1 and 5+ trumps
        else hcp + useful_shortness(trumps) + trumps - 4

  # Count on the middle of a narrow range, a little over the minimum of a wide one, and five from a silent partner.
  partners_hcp            = min(down(partner.average(hcp)), max(partner.min(hcp) + 2, 5))
  partners_points(trumps) = min(down(partner.average(playing_points(trumps))), max(partner.min(playing_points(trumps)) + 3, 5))
  our_hcp "HCP between us" = hcp + partners_hcp
  our_points(trumps) "points between us" = own_points(trumps) + partners_points(trumps)
  notrump_total "points between us" = points + min(down(partner.average(points)), partner.min(points) + 2)

  # Good cards and bad, for close decisions. Aces and a five-card side suit are good. Queens and jacks outside our
  # suits are bad, and an honour that is bare or faces a shortage counts twice. Every two make a point, rounding up.
  idle_honours(suit) "honours that may be wasted" = 2 * (kings(suit) + quacks(suit)) if 1 suit or partner.max(suit) <= 1
        else kings(suit) + quacks(suit) if theirs(suit) else 0 if partner.min(suit) >= 4 else quacks(suit)
  good_cards(trumps) = aces + some(5+ s for s where s is not trumps and not theirs(s)) - sum(idle_honours(s) for s where s is not trumps)
  honour_bonus(trumps) "(for good cards) | (for honours that may be wasted)" = max(-2, min(up(good_cards(trumps) / 2), 2))
  judged_points(trumps) "points between us" = our_points(trumps) + honour_bonus(trumps)
  # In notrump, take off a point for a hand with neither a long suit nor a ten, and one for a void in partner's suit.
  no_body "(no five-card suit and no ten)" = no five_card_suit and 0 tens
  misfit_void "a void in partner's suit" = some(0 s and partner.min(s) >= 5 for s)
  judged_hcp "points between us" = our_hcp - no_body - misfit_void

  suit_target    = 14 + 3 * level
  notrump_target = 19 + 2 * level

  # The strain
  open_to_us(suit)  = we.bid(suit) or not theirs(suit)
  shown_fit(suit)   = agreed(suit) or me.min(suit) + partner.min(suit) >= 8
  a_fit_is_shown    = some(shown_fit(s) for s)
  major_fit_shown   = shown_fit(H) or shown_fit(S)
  major_agreed      = agreed(H) or agreed(S)
  likely_fit(suit) "{suit} likely between us" = suit + partner.average(suit)
  # Eight cards of my own in a suit that neither of us has shown are a long suit, not a fit.
  in_view(suit) = we.bid(suit) or agreed(suit) or partner.min(suit) >= 1
  trump_fit(suit) "a fit in {suit}" = open_to_us(suit) and in_view(suit) and fit(suit) >= (7 if agreed(suit) else 8)
  own_trumps(suit) "{suit} long enough to need little support" = open_to_us(suit) and
        (7+ suit or (6 suit and (partner.min(suit) >= 2 - good(suit) or 3+ of AKQJ in suit)))
  playable(suit) = trump_fit(suit) or own_trumps(suit)
  best_fit(suit) "(no better fit than {suit})" = open_to_us(suit) and every(fit(suit) >= fit(s) for s where open_to_us(s))
  better_major(suit, other) "(no better fit in {other})" = agreed(suit) or fit(suit) >= fit(other) or not open_to_us(other)
  # A major is worth playing in even when a minor fit is longer.
  fit_to_play(suit) = trump_fit(suit) and (major(suit) or best_fit(suit))
  trumps_held(suit, number) "enough {suit} between us" = open_to_us(suit) and in_view(suit) and fit(suit) >= number
  doubleton_support(suit) "a doubleton in partner's long {suit}" = partner.bid(suit) and partner.min(suit) >= 5 and 2 suit
  may_still_fit(suit) "(room for a fit in {suit})" = suit + partner.max(suit) >= 8

  # What is left to tell
  unshown(suit) "(more {suit} than shown so far)" = suit > me.min(suit)
  fifth_to_show(suit) = open_to_us(suit) and 5+ suit and unshown(suit)
  sixth_to_show(suit) = open_to_us(suit) and 6+ suit and unshown(suit)
  new_long_suit(suit) = unbid(suit) and 5+ suit
  fresh_suit(suit) = unbid(suit) and 4+ suit

  # Stoppers and shortages
  # A 1NT response made before they came in says nothing of their suit.
  partner_guards = partner.bid(NT) and (partner.opened or partner.level >= 2 or they.bids >= 2 or not rho.just_bid)
  guarded = partner_guards or their_suits_stopped
  unguarded = not partner_guards and their_suit_open
  no_suit_open "(every suit stopped or bid by partner) | an unstopped suit" =
        partner.bid(NT) or every(stopper(s) or 4+ s or partner.min(s) >= 3 for s where not theirs(s))
  all_guarded = guarded and no_suit_open
  ruffing_hand "(a short suit) | (no shortage to fear in notrump)" = some((0 s or (1 s and not partner.bid(NT))) and partner.min(s) <= 3 for s)
  notrump_playable = guarded and not major_fit_shown
  notrump_shape "(a fair shape for notrump)" = not ruffing_hand
  # Facing a silent partner, count on him for no more than two tricks.
  safe_alone "(the playing strength to bid alone)" = partner.actions or level <= 2 or losers <= 8 - level

  # The auction
  game_reached   = contract.ours and contract.game and not contract.artificial
  may_invite     = partner.actions and not (we.game_forced or partner.invited or me.invited or partner.signed_off) and
        not (partner.passed and contract.ours) and not part_score_fight and not rho.said(penalty) and
        partner.max(hcp) >= partner.min(hcp) + 2
  may_invite_in(suit) = may_invite and we.game_level(suit) >= 4 and cheapest_level(suit) <= (3 if contract.ours else 2)
  may_invite_in_notrump = may_invite and we.game_level(NT) = 3 and cheapest_level(NT) <= 2

  # With room to invite, bid game only on full values. After a part-score fight it takes a trick to spare.
  game_margin(suit) = 3 if part_score_fight else 1 if may_invite_in(suit) else 2 if partner.signed_off else 0
  notrump_margin    = 1 if part_score_fight else 0 if may_invite_in_notrump else 2 if partner.signed_off else -1 if partner.actions else 1
  points_for_game(suit) = 14 + 3 * we.game_level(suit) + game_margin(suit)
  hcp_for_game          = 19 + 2 * we.game_level(NT) + notrump_margin
  worth_game_in(suit) "enough for game" = judged_points(suit) >= points_for_game(suit)
  worth_notrump_game "enough for game | too little for 3NT" = judged_hcp >= hcp_for_game
  past_notrump(suit) "enough to go past 3NT in search of slam" = fit(suit) >= 8 and judged_points(suit) >= 32 and our_hcp >= 26
        and (unbalanced or our_hcp >= 29) and not me.showed(preempt) and (short_suit or not partner_placed_it)
