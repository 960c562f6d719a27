# Names that have been released and have since changed. Users' files lean on them, so the loader follows this
# record. It is no system: docs/language.md describes it. tests/language/test_retired.py says what it lacks.

# An old path, and the file or files to include in its place.
paths:
  sayc/preempts.yaml: natural/preempts.yaml
  sayc/notrump.yaml: natural/notrump.yaml
  sayc/notrump-contested.yaml: natural/notrump-contested.yaml
  sayc/against-notrump.yaml: natural/against-notrump.yaml
  sayc/overcalls.yaml: natural/overcalls.yaml
  sayc/against-preempts.yaml: natural/against-preempts.yaml
  sayc/advances.yaml: natural/advances.yaml
  sayc/takeout-doubles.yaml: natural/takeout-doubles.yaml
  sayc/after-overcalls.yaml: natural/after-overcalls.yaml
  sayc/after-doubles.yaml: natural/after-doubles.yaml
  sayc/opener-competes.yaml: natural/opener-competes.yaml
  sayc/competing-again.yaml: natural/competing-again.yaml
  sayc/lead-doubles.yaml: natural/lead-doubles.yaml

# Old valuations and terms, as they were. One comes back only for a file that uses it.
valuations: |
  ace_king_points "controls (two for an ace, one for a king)" = total of A: 2, K: 1
  slow_honours = first of bare K bare Q: 1.5, bare A bare J: 1, KQJ: 2, KQ QJ: 1.5, KJ Q: 1, K J: 0.5
  trump_stack "trump tricks" = first of AKQ AKJT AQJT KQJT: 3, AK AQJ AQT KQJ KQT AJT QJTx KJTx AQxx KQxx AJ9x KJ9x: 2, A Kx Qxx JTxx: 1
  side_winners = best of AKQ: 3, AKJ AQJ: 2.5, AK KQJ: 2, AQ: 1.5, A KQ: 1, Kx: 0.5

terms: |
  honour_balance(trumps) = aces + (tens + top_honours(trumps)) / 2 - quacks / 4 - hcp / 6 - sum(quacks(s) + kings(s) for s where theirs(s)) / 2
  defence(suit) "points between us for defence" = our_hcp + suit + trump_tricks(suit) - max(max(fit(s) for s where s is not suit) - 8, longest - 6, 0)
  aces_for_slam "little fear of two missing aces" = aces + partners_hcp / 8 >= 3
  raised_points(trumps) "points, revalued for the fit" = points + max(trumps - 5, 0) + (2 if void_suit else 1 if 1 shortest else 0) + (1 if two_suits and 5+ trumps else 0)
  fit_points(trumps) "points between us" = support(trumps) + max(trumps - 4, 0) + max(partner.min(hcp), 12)
  game_count "points between us" = hcp + partner.min(hcp) + (five_card_suit or cheapest_level(NT) >= 3) + (7+ C or 7+ D)
  invitation_count "likely points between us" = hcp + (partner.min(hcp) + partner.max(hcp)) / 2 + two_long_suits - shape(4333)
  long_suit_total "points between us, counting length" = points + partner.min(hcp)
  long_major_total "points between us, counting shape" = long_suit_total + max(2 - shortest, 0)
  raise_total(suit) "support points between us" = support(suit) + partner.min(hcp)
  solid_length(suit) = 2 if 6 suit and AKQJ in suit else 1 if 7+ suit and 3+ of AKQJ in suit else 0
  slam_length(suit) = suit + max(partner.min(suit), solid_length(suit))
  trump_merit(suit) = slam_length(suit) + 1.5 * major(suit) + 2 * agreed(suit) + rank(suit) / 10
        if agreed(suit) or (slam_length(suit) >= 8 and (we.bid(suit) or not major_agreed)) else 0
  wasted(suit) = slow_honours(suit) + 1.5 * kings(suit) + aces(suit) / 2 if partner.max(suit) <= 1
        else slow_honours(suit) / 2 + (0-1 suit) if partner.min(suit) >= 4 else slow_honours(suit)
  slam_cards(trumps) = 0.75 * (aces(trumps) + sum(aces(s) - wasted(s) for s where s is not trumps)) - (not side_suits_held(trumps))
  slam_shape(trumps) = 8.75 - playing_points(trumps) / 4 - 0.625 * losers + (trumps - 4) / 4
        + (some(5+ s for s where s is not trumps) - count(2 s for s)) / 2
  slam_adjustment(trumps) = max(-3, min(down(2 * (slam_cards(trumps) + slam_shape(trumps)) + 0.5) / 2, 2))
  slam_points(trumps) "likely points between us for a slam in {trumps}" = our_points(trumps) + slam_adjustment(trumps) - try_refused
  top_cards = max(-1, min(down(ace_king_points + tens / 2 - hcp / 3) / 2, 1))
  notrump_hand = hcp + top_cards + sum(max(s - 4, 0) * (1 + good(s)) for s) / 2 - some(0-1 s for s where partner.min(s) >= 4)
  open_suit_target(trumps) = 38 if room_to_try(trumps) else 33 if not partner.said(slam_try) else 32.5
  cover_tricks(trumps) "tricks for partner" =
        top_honours(trumps) + sum(quick_tricks(s) + (AKQ in s) / 2 for s where s is not trumps) + (3+ trumps) * count(0-1 s for s)
  covers_for_slam = 7 - partner.level / 2
  grand_points(suit) "points for a grand slam" = slam_points(suit) + 1.5 * (kings_held - 3) + (Q in suit) + min(fit(suit) - 9, 1)
  free_bid_points(suit) "points, counting length in {suit} twice" = points + suit - 4
  doubling_points(suit) "HCP, less one for each card in {suit}" = hcp - suit
  working(suit) "HCP that are not wasted in {suit}" = hcp - hcp(suit) + 4 * aces(suit)
  try_refused = me.said(slam_try) and not partner.said(slam_try)
  combined_points "points between us" = points + partner.min(hcp)
  advancing_hcp "HCP between us" = hcp + max(partner.min(hcp), 9)
  borrowed_hcp "HCP (only the balancing seat adds two)" = hcp + (2 if last_chance else 0)
  winners(trumps) "winners" = trumps - 3 + top_honours(trumps) + side_winners - side_winners(trumps)

# Old tables, by section and heading. Their lines are: now HEADING, renamed OLD -> NEW, and removed NAME.
auctions:
  preempt (any) if they.actions, partner.last_strain is T, partner.min(T) >= 5: |
    renamed Raising to the level of the fit -> Raising with a big fit
  1x (bid/X) cheapest z (any), 1x-cheapest z (bid/X) if partner.forced, partner.bid(z): |
    now 1x (bid/X) cheapest z (any), 1x-cheapest z (bid/X) if partner.forced or passed_hands_suit, partner.bid(z)
    renamed Their suit stopped -> Rebid in notrump
  (1NT), (1NT) P (P): |
    renamed No shape to compete with -> Staying out over 1NT
  quantitative, quantitative (X): |
    renamed Accepting, in the eight-card fit -> Accepting, in the known fit
    renamed Declining, in the eight-card fit -> Declining, in the known fit
  invite_with_five(M), invite_with_five(M) (X): |
    renamed Accepting, in the eight-card fit -> Accepting, in the known fit
    renamed Declining, in the eight-card fit -> Declining, in the known fit
  ace_answer (any): |
    renamed Signing off, as two aces may be missing -> Signing off, short of aces
    renamed Small slam, with at most one ace missing -> Small slam, with enough aces
  unusual(x, y) (any): |
    renamed No fit -> Not worth competing
  michaels_majors (any): |
    renamed No fit -> Not worth competing
  michaels_major(M) (any): |
    renamed No fit -> Not worth competing
  gerber_answer (any): |
    renamed Small slam, with at most one ace missing -> Small slam, with enough aces
  notrump, notrump (X): |
    renamed No game in sight -> Content to stop
  transferred(M), transferred(M) (X): |
    renamed No game in sight -> Content to stop
  1x-1y: |
    renamed Minimum, no other suit to show -> Minimum rebid
  1x (bid/X) P (bid), 1x-P (bid/X): |
    renamed Nothing extra -> Not worth another call
  1x-1y-1z: |
    renamed No fit, and no game -> Settling for notrump
  1x-2y if above(x, y): |
    renamed Minimum, no other suit to show -> Minimum rebid

floor:
  we.game_forced: |
    renamed Setting trumps, with extra values -> Setting trumps
    renamed Extra length -> Showing length
  contract.theirs, we.actions, not contract.artificial, contract.strain is T, not takeout_applies: |
    renamed Bidding on, to make -> Bidding on
  contract.theirs, we.actions, not i_have_said_it_all: |
    renamed Competing with a fit and extra values -> Competing for the part-score
  contract.theirs, partner.actions, not contract.game, not i_have_said_it_all: |
    renamed Extra values, with no clear bid -> Values, with no clear bid
  contract.theirs, we.actions, not contract.artificial, contract.strain is T, takeout_applies: |
    renamed Extra values, with no clear bid -> Values, with no clear bid
  always: |
    renamed No defensive bids against no-trumps -> No defensive bids after their no-trumps

situations:
  partner.said(slam_try), contract.ours, not contract.game or contract.artificial, agreed(T): |
    renamed Nothing more to show for slam -> Returning to trumps
  uncontested, contract.level = 3, contract.strain is NT or partner.invited, slam_undecided, not major_agreed: |
    now contract.partners, contract.level = 3, contract.strain is NT or (partner.invited and uncontested), slam_undecided, not major_agreed

strays:
  contract.partners, contract.level <= 4, not we.showed(slam_ask), agreed(M): |
    now free_raise_to_five(M)
  partner.just_bid, not partner.artificial, partner.last_strain is T: |
    removed Inviting slam

judgement:
  constructive, deciding, not partner.signed_off, not in_the_slam_zone, not contract.game or contract.partners: |
    now constructive, deciding, not partner.signed_off, not in_the_slam_zone, not contract.game
  partner.actions, free_to_judge, not we.showed(slam_ask), ending_in_game, not in_the_slam_zone, not book.invited, placing_the_game: |
    now may_try_for_slam, placing_the_game

# The terms that a format 1 file may have meant to redefine; an older game's have its folder. Any other
# that the file defines and uses is its own.
released_terms: |
  a_fit_is_shown above above_notrump ace_king_points aces aces_for_slam aces_held adrift advancing_hcp
  affordable_undertricks agreed all_guarded always answer_fits answering_double balanced belated_support_fits below_game
  below_notrump below_slam_zone best_answer best_fit best_major better_major biddable borrowed borrowed_hcp both_majors
  by_honours cheap_game cheaper choosing_the_level combined_points competing_again completes_game constructive contested
  control control_denied control_shown control_suit control_to_bid cover_tricks covers_for_slam deciding defence
  describing double_stopper doubling_points ending_in_game entry_points excellent first_control first_rebid
  first_response first_round_controls fit fit_points five_card_suit free_bid_points free_to_judge fresh_suit game_count
  game_going game_in_reach game_margin game_raise game_reached game_without_major gerber_hand good grand_points
  grand_trumps grand_values guarded hcp hcp_for_game hearts_first honour_balance honour_bonus i_have_said_it_all
  in_the_slam_zone invitation_count invited is_game is_jump judged_hcp judged_points jump_suit keycard_suit keycards
  keycards_held kings kings_held lead_interior lead_partners lead_sequence lead_side lead_unbid led_to_partner
  light_opening likely_fit likely_trumps little_outside long_major_game long_major_offered long_major_total
  long_suit_total longest longest_new longest_unbid losers major major_agreed major_answer major_first major_fit_shown
  major_to_find major_to_offer major_trumps maximum_for may_ask_for_stopper may_go_on may_invite may_invite_in
  may_invite_in_notrump may_still_fit michaels_values minor minor_in_view my_bid_suit negative_shape new_major
  new_suit_forces no_long_major no_major no_quick_losers no_side_loser none_longer notrump_auction notrump_game
  notrump_hand notrump_invitation notrump_margin notrump_maximum notrump_penalty notrump_shape notrump_slam_zone
  notrump_target notrump_total one_suited one_suiter open_suit_target open_to_us opening_values others_held our_hcp
  our_points own_defence own_suit own_trumps partner_knew_my_hand partner_leads_against partner_unlimited partners_hcp
  partners_points past_notrump picture placing_the_game plain_suit playable playing_points points points_for_game
  preempt_suit quacks queen_held queen_unknown quick_tricks raisable raise_total raised raised_points re_entry
  rebid_shape reply_fits responding_values reversing_values room_for_kings room_to_cue room_to_try ruffing_hand
  ruffing_points rule_of_20 running_suit safe_alone second_longest second_round_after_1nt semi_balanced settled_for_less
  short_and_ready short_in_their_suit short_of_game short_of_slam short_suit shortest shortness shown_fit side_controls
  side_kings side_major side_suit side_suits_held side_void side_winners six_card_suit six_club_preempt slam_adjustment
  slam_cards slam_in_sight slam_in_view slam_interest slam_length slam_points slam_reachable slam_shape slam_target
  slam_tools slam_trumps slam_undecided slam_values slow_honours solid_length sound_trumps source_of_tricks
  stayman_shape stayman_values stop_at_three stopper strong_michaels suit_target support takeout_applies takes_charge
  tens texas_values their_cue their_suit_open their_suits_controlled their_suits_stopped their_trumps theirs
  they_have_a_fit they_opened time_to_decide top_cards top_honours top_of_rebid touching_top transfer_hand trump_fit
  trump_merit trump_queen trump_stack trump_tricks try_refused two_long_suits two_suiter two_suits two_unbid_majors
  two_unbid_suits unbalanced unbid unbid_major unbid_majors_held unbid_suits_held unbid_suits_stopped uncontested
  unguarded unshown unusual_values void_suit wasted weak_notrump weak_two_hand weak_two_suit winners working
  worth_a_penalty worth_leading worth_one worth_two elwell/assured elwell/best_suit elwell/beyond_doubt elwell/black
  elwell/cautious elwell/dearness elwell/game_behind elwell/guarded elwell/guarded_suits elwell/honours elwell/likely
  elwell/likely_at_notrump elwell/odd_trick_wins elwell/on_lead elwell/protected elwell/protection elwell/red
  elwell/red_make elwell/red_strength elwell/side_tricks elwell/solid elwell/solid_black elwell/sound elwell/stake
  elwell/top_tricks elwell/trump_tricks elwell/twenty_four_all foster-5/longest_suit foster/all_protected
  foster/answered foster/assisted foster/attack foster/below_game foster/best_answer foster/best_defensive
  foster/best_denial foster/best_major foster/best_major_to_show foster/best_minor foster/best_suit foster/best_trumps
  foster/better_major foster/bid_tricks foster/biddable foster/bust foster/conventional_position foster/defence
  foster/defence_of_three foster/defensive foster/deniable foster/doubletons_protected foster/dropped foster/face
  foster/first_assist foster/first_chance foster/fit_found foster/free_bid foster/game_tricks foster/help
  foster/highest_four foster/joint_as_bidder foster/joint_as_partner foster/joint_at_notrump foster/joint_with_notrumper
  foster/long_major foster/long_trumps foster/longer_major foster/minor_opened foster/my_first_bid foster/my_suit
  foster/no_quick_loser foster/no_trumpers_five foster/normal foster/normal_table foster/notrump_against
  foster/notrump_values foster/notrump_with_dummy foster/other_defender foster/others_protected foster/outside
  foster/own_trumps foster/partners_defence foster/partners_double foster/partners_help foster/partners_suit
  foster/partners_tricks foster/playing foster/protected foster/protection foster/ready foster/ruff foster/ruffs
  foster/running_minor foster/secondary foster/short_minor foster/singleton foster/stopped_twice foster/supports
  foster/sure_trick foster/sure_tricks foster/their_suits_protected foster/to_defeat foster/tricks foster/trump_table
  foster/trump_value foster/trumps_with_dummy foster/unaided foster/unbid foster/value foster/we_have_game
  foster/with_dummy singapore/best_suit singapore/certain singapore/expected singapore/expected_at_notrump
  singapore/high_cards singapore/long_trumps singapore/notrump_share singapore/partners_share singapore/runs
  singapore/side singapore/side_length singapore/stopped singapore/stopper singapore/top_run singapore/wash_points

# The same for options and their choices. A format 1 file that takes a newer name means something of its own by it.
released_options: |
  bergen blackwood control_bids doubling_limit drury dummy_up first_call five_card_major_in_notrump
  fourth_suit_forcing fourth_suit_to_game gerber goulash grand_slam_force inverted_minors jacoby_2nt jacoby_transfers
  judgement keycard law_58 lebensohl michaels new_minor_forcing notrump_defence notrump_range ogust opening_lead
  overtrick_extra risky_notrumps scoring smolen spade_convention splinters sporty stayman support_doubles
  texas_transfers unusual_notrump wash wash_minimum weak_jump_shifts
  notrump_defence/natural notrump_defence/cappelletti notrump_defence/dont doubling_limit/none
  sporty/minor sporty/notrump sporty/game first_call/dealer first_call/left opening_lead/left
  opening_lead/declarer scoring/deals scoring/tricks

# The headings that a format 1 file may have meant to change. Under any other, its rules are a table of their own.
released_headings:
  auctions: |
    (1C/1D) P (1H/1S) if they.bid(om), they.bid(OM)
    (1C/1D) if they.bid(om)
    (1H/1S), (1H/1S) P (1S/1NT)
    (1M) P (2M) P (P)
    (1M), (1M) P, (1M) P (1NT)
    (1NT), (1NT) P (P)
    (1NT), (1NT) P (P) if notrump_defence is cappelletti
    (1NT), (1NT) P (P) if notrump_defence is dont
    (1m), (1m) P, (1m) P (1NT)
    (1x)
    (1x) P
    (1x) P (1NT)
    (1x) P (1y/2y)
    (1x) P (2x)
    (2C)
    (2C), (2C) P (2D), (1x) P (2NT)
    (2D/3D), (2D/3D) P
    (2M), (2M) P, (1M) P (2M)
    (2x), (2x) P, (2x) P (2y/2NT) if x is not C
    (3C), (3C) P
    (3M), (3M) P
    (3x), (3x) P, (1x/2x) P (3x), (1y/2y) P (3x) if not contract.artificial
    (4H), (4H) P
    (4H/4S), (4H/4S) P, (1M/2M/3M) P (4M)
    (4x/5x), (4x/5x) P, (bid(x)) P (4x/5x), (1y/2y/3y) P (4x) if not contract.artificial, some(they_opened(s) for s)
    1D if not me.passed_hand
    1D-2C if we.game_forced
    1D-2C-2NT-3NT if not partner.passed_hand
    1H-1NT-2S
    1H-1S if splinters
    1M
    1M if bergen and not me.passed_hand
    1M if drury and me.passed_hand
    1M if jacoby_2nt and not me.passed_hand
    1M if splinters
    1M-1NT
    1M-1NT-2M
    1M-1NT-2M-2NT
    1M-1NT-2NT
    1M-1NT-2y if above(M, y)
    1M-1NT-2y-2M if above(M, y)
    1M-1NT-2y-cheapest z if above(M, y) and not partner.artificial
    1M-1NT-3M
    1M-1NT-jump y
    1M-2M
    1M-2M-2NT
    1M-2M-3NT
    1M-2m-3m if not we.game_forced
    1M-2m-3m if we.game_forced
    1M-2m-jump y if partner.artificial
    1M-2x if above(M, x) and we.game_forced
    1M-2x-2M if we.game_forced
    1M-2x-2NT if we.game_forced
    1M-2x-2NT-3NT if above(M, x) and not partner.passed_hand
    1M-2x-2y if above(M, y) and we.game_forced
    1M-2x-3M if above(M, x) and we.game_forced
    1M-2x-3NT if above(M, x) and not me.passed_hand
    1M-2x-cheapest y if above(M, x) and we.game_forced and cheapest_level(M) = 3
    1M-2x-cheapest y-2NT-3NT, 1M-2x-2M-2NT-3NT if above(M, x) and not me.passed_hand
    1M-2x-cheapest y-3NT if above(M, x)
    1M-3M if partner.invited
    1M-3M if partner.said(preempt)
    1M-4M
    1NT (bid)
    1NT, 1NT (X)
    1NT/2NT (bid(x)) P (P) if not contract.artificial, contract.level <= me.level + 1
    1m
    1m if inverted_minors and not me.passed_hand
    1m if not me.passed_hand
    1m-1M if splinters
    1m-1M-1NT
    1m-2m
    1m-3m if partner.invited
    1x (1NT)
    1x (2x/2NT)
    1x (4y/5y) X (P) if they.bid(y)
    1x (4y/5y) if they.bid(y)
    1x (X)
    1x (X) XX (any)
    1x (X) XX (bid) P (any), 1x (X) XX (P) P (bid)
    1x (bid(y)) P (P) if they.bid(y)
    1x (bid(y)) X (P) cheapest T if me.said(negative_double), partner.bid(T), partner.level <= 2
    1x (bid(y)) X (any) if partner.said(negative_double)
    1x (bid(y)) if they.bid(y), contract.level <= 3
    1x (bid/X) P (bid), 1x-P (bid/X)
    1x (bid/X) cheapest z (any), 1x-cheapest z (bid/X) if partner.forced, partner.bid(z)
    1x if weak_jump_shifts
    1x-1M (X)
    1x-1M (bid(y)), 1x (X) 1M (bid(y)) if cheapest_level(M) = 2
    1x-1M-2M
    1x-1NT
    1x-1NT-2z if above(x, z)
    1x-1y
    1x-1y-1NT
    1x-1y-1z
    1x-1y-2NT
    1x-1y-2x
    1x-1y-2x-2M if not we.game_forced and not partner.artificial and partner.forced
    1x-1y-2z if above(x, z)
    1x-1y-2z if partner.said(reverse)
    1x-1y-2z-2y if me.said(reverse)
    1x-1y-3x
    1x-2NT if we.game_forced
    1x-2y if above(x, y)
    1x-2y-2NT if above(x, y) and not we.game_forced
    1x-2y-2x if above(x, y) and not we.game_forced
    1x-2y-2x-2NT if above(x, y) and not we.game_forced
    1x-2y-2z if above(x, y) and not we.game_forced
    1x-3NT
    1x-jump y if partner.said(preempt)
    1x-jump_shift(y)
    2C
    2C (bid/X)
    2C (bid/X) P (any)
    2C-2D (bid)
    2C-2D, 2C-2D (X)
    2C-2D-2M
    2C-2D-2M-2NT
    2C-2D-3m
    2C-2M, 2C-3m
    2C-2NT
    2x if partner.said(preempt)
    2x-cheapest y if me.said(preempt)
    3C-3D if me.said(preempt)
    3x if partner.said(preempt)
    3x-3M if me.said(preempt)
    4x if partner.said(preempt)
    ace_answer (any)
    ace_ask (5C/5D/5H)
    ace_ask (bid)
    ace_ask, ace_ask (X)
    ace_sign_off(T) (any)
    advancer_cue, advancer_cue (X)
    advancer_cue-4M
    anywhere if contract.partners, contract.game, rho.passed, partner_knew_my_hand, contract.strain is T, shown_fit(T) or me.showed(preempt)
    anywhere if we.score > 0, contract.partners, cheap_game, not forced, contract.strain is NT
    anywhere if we.score > 0, contract.partners, cheap_game, not forced, we.actions >= 2 or partner.said(preempt), contract.strain is T
    anywhere if we.score > 0, partner.said(notrump), rho.passed, contract.level = 1, we.game_level(NT) = 2
    anywhere if we.score > 0, we.actions = 1, partner.opened, contract.partners, contract.level = 1, rho.passed, contract.strain is T
    anywhere if we.score > 0, we.actions >= 2, not game_reached, not partner.artificial, not partner.doubled, not partner.said(notrump)
    bergen_constructive(M), bergen_constructive(M) (X)
    bergen_constructive(M)-3D, bergen_constructive(M)-3D (X)
    bergen_limit(M), bergen_limit(M) (X)
    both_majors, both_majors (X)
    both_majors_invite
    cappelletti_major(M), cappelletti_major(M) (X)
    cappelletti_majors (any)
    cappelletti_minors (any)
    cappelletti_suit (X) P (P), cappelletti_suit (bid) P (P), suit_wanted (bid)
    cappelletti_suit (bid)
    cappelletti_suit, cappelletti_suit (X)
    choice_of_games(M), choice_of_games(M) (X)
    contested_minor(m)
    conventional (bid), notrump_double (bid)
    conventional(x), conventional(x) (XX)
    cue_raise(T) (any)
    cue_reply(M) if not contract.game
    cue_stayman, cue_stayman (X)
    cue_to_doubler, cue_to_doubler (X)
    dont_majors, dont_majors (X)
    dont_other(m), dont_other(m) (X)
    dont_pair(m), dont_pair(m) (X)
    dont_relay, dont_relay (X)
    dont_second
    dont_suit (bid)
    dont_suit (bid) P (P), dont_relay (bid)
    dont_suit, dont_suit (XX)
    doubler_cue(T), doubler_cue(T) (X)
    doublers_major(M) if contract.level = 4
    drury_raise(M), drury_raise(M) (X)
    drury_raise(M)-2D, drury_raise(M)-2D (X)
    drury_raise(M)-2M
    feature(x), feature(x) (X)
    feature(x)-3x
    feature(x)-3y, feature(x)-3y (X), feature(x)-3NT
    five_card_major(M), five_card_major(M) (X)
    forced_advance(T) (any)
    fourth_suit(w), fourth_suit(w) (X)
    fourth_suit(w)-3m if not we.bid(w)
    free_advance(T) (any)
    game_try(M)
    gerber_answer (any)
    gerber_ask (bid)
    gerber_ask, gerber_ask (X)
    gerber_king_ask, gerber_king_ask (X)
    grand_invitation (any)
    inverted(m), inverted(m) (X)
    inverted(m)-2NT, inverted(m)-3m
    invite_with_five(M), invite_with_five(M) (X)
    jacoby(M) (bid)
    jacoby(M), jacoby(M) (X)
    jacoby(M)-3x, jacoby(M)-3NT, jacoby(M)-4x
    keycard_answer(T) (any)
    keycard_ask(T) (5C/5D/5H)
    keycard_ask(T) (bid)
    keycard_ask(T), keycard_ask(T) (X)
    keycard_sign_off(T) (any)
    king_answer (any)
    king_ask, king_ask (X)
    lead_double, lead_double (XX)
    lebensohl_done, lebensohl_done (X)
    lebensohl_relay, lebensohl_relay (X)
    long_minor
    major_invite(M), major_invite(M) (X)
    michaels_major(M) (any)
    michaels_majors (any)
    michaels_minor (any)
    minor_fit(y), minor_fit(y) (X)
    minor_invitation(m)
    minor_relay, minor_relay (X)
    minor_relay_done, minor_relay_done (X)
    minor_slam_try(m)
    minor_wanted, minor_wanted (X)
    natural_defence(M)
    natural_defence(m)
    new_minor(M) (bid)
    new_minor(M), new_minor(M) (X)
    new_minor(M)-2D, new_minor(M)-2S, new_minor(M)-2S (X) if contract.strain is not M
    new_minor(M)-2H if M is S
    new_minor(M)-2H-2S if M is S
    new_minor(M)-2H-3NT if M is S
    new_minor(M)-2M
    new_minor(M)-2NT
    new_suit_advance(y, T), new_suit_advance(y, T) (X)
    no_preference
    notrump (2C) if partner.level = 1
    notrump (2D/2H/2S) if partner.level = 1
    notrump (X) if partner.level = 1
    notrump (any) if partner.level <= 2 and contract.level <= 3 and we.game_level(H) = 4
    notrump (bid)
    notrump (bid) P (bid), notrump (P) P (bid)
    notrump (bid) if they.opened and not lebensohl
    notrump, notrump (X)
    notrump, notrump (X) if partner.level <= 2
    notrump, notrump (X) if partner.level <= 3
    notrump_double (XX)
    notrump_double, notrump_double (XX)
    notrump_doubled
    notrump_doubled (XX)
    notrump_doubled (bid)
    notrump_invite, notrump_invite (X)
    ogust_ask(x), ogust_ask(x) (X)
    ogust_ask(x)-bid, ogust_ask(x)-bid (X)
    only_suit, only_suit (X), notrump_double (XX) P
    opening
    opening if me.seat = 1
    opening if me.seat = 3
    other_major, other_major (X)
    overcall(T) (any)
    overcall(T) (any) 1NT
    overcall(T) (any) P (bid), overcall(T) (bid) P (P) if contract.level <= 3, contract.strain is x, not contract.artificial
    pass_or_correct (P/X)
    preempt (any) if they.actions, partner.last_strain is T, partner.min(T) >= 5
    preempt if partner.opened and contract.level <= 4 and keycard_suit(T)
    preempt if partner.opened and contract.level <= 4 and partner.bid(T)
    quantitative, quantitative (X)
    queen_answer(T) (any)
    queen_ask(T), queen_ask(T) (X)
    raise_to_five(M)
    reopening_double if contract.strain is y, partner.first_strain is T
    responsive_double
    second_suit(M), second_suit(M) (X)
    side_king_answer(T) (any)
    side_king_ask(T), side_king_ask(T) (X)
    side_suit_try(M)
    slam_decision (bid)
    slam_decision, slam_decision (X)
    splinter(x), splinter(x) (X)
    stayman_ask (bid)
    stayman_ask (bid) P (P) if not contract.artificial
    stayman_ask, stayman_ask (X)
    stayman_denial, stayman_denial (X)
    stayman_denial, stayman_denial (X) if smolen
    stayman_major(M), stayman_major(M) (X)
    stopper_denied
    stopper_denied_stayman, stopper_denied_stayman (X)
    suit_wanted, suit_wanted (X)
    super_accept(M) if not contract.game
    support_double(M) (any) if partner.first_strain is T
    takeout_double(x) (4T) P (P) if me.turns = 1, not contract.artificial
    takeout_double(x) (XX)
    takeout_double(x) (bid)
    takeout_double(x) (bid) P (any) if contract.level <= 3, me.turns = 1
    takeout_double(x) if contract.level <= 3
    takeout_double(x) if contract.level >= 4
    texas(M) (any)
    transfer(M)
    transfer(M) (X)
    transfer(M) (bid)
    transfer(M) (bid) P (P) if not contract.artificial
    transfer_refused(M), transfer_refused(M) (XX)
    transferred(M), transferred(M) (X)
    trump_ask(T) (any)
    two_suiter_choice(M) (any)
    unusual(x, y) (any)
    unusual_choice(T) (any)
    weak_minor_raise(m)
    weak_takeout (any)
  situations: |
    always
    answered, not we_have_game, me.first_strain is T
    contract.level <= 4, not settled_for_less, slam_undecided, not notrump_auction, keycard_suit(T)
    contract.level <= 4, we.bids, not settled_for_less, slam_undecided, not notrump_auction
    contract.level in (3, 4), slam_undecided, not notrump_auction, agreed(T)
    contract.partners, contract.level <= 2, notrump_auction, contract.strain is NT or partner.showed(notrump)
    contract.partners, contract.level <= 4, notrump_auction, slam_undecided, partner.min(hcp) + me.max(hcp) >= 28
    contract.partners, contract.level = 3, contract.strain is M, not contract.artificial, not major_agreed, slam_undecided, long_major_offered(M)
    contract.partners, contract.level in (3, 4), not contract.game or contract.artificial, not partner.said(slam_try), slam_undecided, agreed(T)
    contract.partners, notrump_auction, slam_undecided, partner.min(hcp) + me.max(hcp) >= 35
    contract.partners, partner.said(slam_try), slam_undecided, agreed(T)
    contract.strain is NT
    contract.strain is T
    contract.theirs, not contract.doubled, not conventional_position
    dummy_up
    dummy_up, not contract.mine
    last_chance, no we.actions, they.bids >= 2, contract.level <= 2, contract.strain is x, some(they_opened(s) for s), they_have_a_fit(x)
    me.bids, assisted(T), not partners_double
    me.bids, my_suit(T), not fit_found, contract.theirs, not partners_double, not partner.showed(denial(T))
    me.bids, my_suit(T), not partner.bid(T), partner.showed(denial(T)), not we_have_game
    me.opened, me.first_strain is NT, me.bids = 1, partner.bids, partner.last_strain is x
    me.showed(conventional), partner.last_strain is NT, not we_have_game
    not partner.actions, contract.theirs, conventional_position
    not settled_for_less, time_to_decide, slam_undecided
    odd_trick_wins(NT) or some(odd_trick_wins(s) for s)
    partner.bids > 1, partners_suit(T), unaided(T), not me.bid(T), not we_have_game, not partners_double
    partner.bids, partners_suit(T), me.bid(T) or not unaided(T), not we_have_game, not partners_double
    partner.opened, partner.bids = 1, not me.bids, partner.first_strain is m, not we_have_game
    partner.opened, partner.level = 1, not me.bids, not they.bids, contract.strain is T, not we_have_game
    partner.said(slam_try), contract.ours, not contract.game or contract.artificial, agreed(T)
    uncontested, contract.level = 3, contract.strain is NT or partner.invited, slam_undecided, not major_agreed
    uncontested, me.forced, me.bids >= 2, not me.opened, not we.game_forced, not contract.game, not major_agreed
    we.game_forced, contract.level = 2, agreed(M), slam_undecided
  floor: |
    always
    contract.level >= 6, contract.ours, not contract.artificial, not forced
    contract.level >= 6, contract.theirs, not contract.artificial, not we.actions, contract.strain is T
    contract.ours, contract.doubled = 1, last_chance or rho.said(penalty), contract.level <= 3, not contract.artificial
    contract.partners, contract.strain is NT, contract.level = 1, not we.game_forced
    contract.partners, contract.strain is T, not we.game_forced, not partner.signed_off, not shown_fit(T)
    contract.partners, not we.game_forced, partner.invited
    contract.strain is NT, contract.game, contract.theirs, not contract.artificial, not we.actions
    contract.theirs, contract.artificial, rho.just_bid, not we.actions or contract.level >= 4, contract.strain is T
    contract.theirs, contract.game, not contract.doubled
    contract.theirs, not we.actions
    contract.theirs, partner.actions, not contract.game, not i_have_said_it_all
    contract.theirs, we.actions, not contract.artificial, contract.strain is NT
    contract.theirs, we.actions, not contract.artificial, contract.strain is T, not takeout_applies
    contract.theirs, we.actions, not contract.artificial, contract.strain is T, takeout_applies
    contract.theirs, we.actions, not i_have_said_it_all
    contract.theirs, we.game_forced
    contract.theirs, we.game_forced, not forced, contract.level >= 4, contract.strain is T
    game_reached, not forced
    game_reached, not forced, contract.partners, contract.strain is NT
    game_reached, not forced, contract.partners, contract.strain is T, not shown_fit(T)
    game_reached, not forced, partner.invited, contract.level = 5, agreed(T)
    may_invite
    me.doubled, lho.redoubled, last_chance, me.said(takeout)
    not forced, contract.strain is T
    not forced, not adrift
    not we.game_forced, partner.invited
    partner.doubled, rho.passed, not partner.said(takeout), not forced
    partner.doubled, rho.passed, partner.said(takeout), contract.strain is T
    partner.doubled, rho.redoubled, partner.said(takeout)
    partner.said(rescue), rho.passed
    partner.said(stopper_wanted(x))
    we.actions, not we.game_forced, game_in_reach
    we.bids or they.bids, not we_have_game, not partners_double, not me.showed(take_out)
    we.game_forced
  judgement: |
    answering_double, contract.level >= 2, contract.strain is T, not contract.artificial, not book.forced
    answering_double, partner.said(takeout), free_to_judge, not we.game_forced, book.floor or choosing_the_level
    constructive, deciding, not partner.signed_off, not in_the_slam_zone, not contract.game or contract.partners
    contested, free_to_judge, book.floor or choosing_the_level or competing_again
    contract.theirs
    contract.theirs, me.actions, not partner.actions, free_to_judge, book.floor or book.passed or book.level >= 3
    contract.theirs, me.turns, we.bids, not book.forced, not book.said(answer), not partners_double
    contract.theirs, not we.actions, book.passed, contract.level >= 2, not contract.artificial
    free_to_judge, me.showed(slam_ask), partner.artificial, book.level >= 6 or (book.passed and contract.level = 6)
    not we.bids, not they.bids
    partner.actions, free_to_judge, not we.showed(slam_ask), book.level = 6, contract.level <= 5
    partner.actions, free_to_judge, not we.showed(slam_ask), ending_in_game, not in_the_slam_zone, not book.invited, placing_the_game
  strays: |
    always
    contract.level <= 4, not notrump_auction, agreed(T)
    contract.partners, contract.level <= 2, notrump_auction
    contract.partners, contract.level <= 4, not we.showed(slam_ask), agreed(M)
    not notrump_auction, keycard_suit(T)
    not we.actions, they.bids
    not we.bids, not they.bids
    notrump_auction
    partner.just_bid, not partner.artificial, partner.last_strain is T
    partner.said(ace_answer)
    partner.said(gerber_answer)
    partner.said(keycard_answer(T))
    partner.said(notrump), partner.level <= 2
    partner.said(transfer(M)), rho.passed
    partners_suit(T)
    we.bids, not notrump_auction
  leads: |
    always
    contract.mine, contract.strain is T
    contract.strain is NT
    contract.strain is NT, contract.level >= 6
    contract.strain is not NT
    contract.strain is x
    led_to_partner(x)
    partner.opened, partner.first_strain is NT, partner.bids = 1, contract.strain is T, rho.first_strain is T
  called_card: |
    always
    contract.strain is NT
    contract.strain is T
  wash: |
    wash
