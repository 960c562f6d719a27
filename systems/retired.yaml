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
  winners(trumps) "winners" = trumps - 3 + top_honours(trumps) + side_winners - side_winners(trumps)

# Old tables, by section and heading. Their lines are: now HEADING, renamed OLD -> NEW, and removed NAME.
situations:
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

# The same for options. A format 1 file that takes a newer option's name means something of its own by it.
released_options: |
  bergen blackwood control_bids doubling_limit drury dummy_up first_call five_card_major_in_notrump
  fourth_suit_forcing fourth_suit_to_game gerber goulash grand_slam_force inverted_minors jacoby_2nt jacoby_transfers
  judgement keycard law_58 lebensohl michaels new_minor_forcing notrump_defence notrump_range ogust opening_lead
  overtrick_extra risky_notrumps scoring smolen spade_convention splinters sporty stayman support_doubles
  texas_transfers unusual_notrump wash wash_minimum weak_jump_shifts
