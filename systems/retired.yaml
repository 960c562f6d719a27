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
