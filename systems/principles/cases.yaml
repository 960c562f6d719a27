# A rule that takes every remaining hand is right for different reasons on different hands. The first sentence
# whose condition holds is the one said, and the rule's general sentence is said when none does.
format: 2

terms: |
  has_their_long_suit "(length in a suit of theirs)" = some(4+ s for s where theirs(s))
  is_open(suit) "(two quick losers in {suit})" = open_suit(suit)
  has_five(suit) "(five {suit})" = 5+ suit
  has_seven(suit) "(seven {suit})" = 7+ suit
  has_two_fives "(two five-card suits)" = two_long_suits
  has_a_ragged_suit(suit) "(ragged {suit})" = no good(suit)
  holds_ace(suit) "(the ace of {suit})" = A in suit
  holds_three_aces "(three aces)" = 3 aces
  holds_king(suit) "(the king of {suit})" = K in suit
  is_short_in(suit) "(shortness in {suit})" = 0-2 suit
  is_bare_in(suit) "(a singleton in {suit})" = 1 suit
  is_void_in(suit) "(a void in {suit})" = 0 suit
  has_a_singleton "(a singleton or void)" = short_suit
  has_a_running_suit(suit) "a long suit that should run, in {suit}" = 6+ suit and A in suit and K in suit
  controls_every_side_suit(trumps) "(a control in every side suit)" = every(A in s or Kx in s or 0-1 s for s where s is not trumps)
  lacks_a_major_fit "(no known major-suit fit)" = not some(fit(s) >= 8 for s where major(s))
  fills(suit) "an honour in partner's {suit}" = 2+ suit and 1+ top_honours(suit)
  is_second_to(suit, first) "(a second suit)" = not me.bid(suit) and me.bid(first) and 5+ first
  fits_as_well(suit, other) "(as good a fit in {suit})" = fit(suit) = fit(other)
  has_a_share "(about half the high cards)" = 19+ hcp together
  has_half_the_pack "(half the high cards)" = our_hcp >= 21
  has_length_in(suit) "(long {suit})" = 6+ suit
  is_a_stretch "(a point short of game)" = judged_hcp <= 24
  is_mostly_shape(trumps) "(a count swollen by shape)" = judged_points(trumps) >= 32 and our_hcp <= 29
  is_light_for(trumps, target) "(too few points opposite a minimum)" =
      own_points(trumps) + (partner.min(playing_points(trumps)) if is_dummy(trumps) else partner.min(hcp)) < target
  is_light_for_notrump(target) "(too few points opposite a minimum)" = points + partner.min(hcp) < target
  is_short_at_best "(too few points opposite a maximum)" = points + partner.max(hcp) < 33
  is_near_slam_in(trumps) "(nearly the points for slam)" = is_mostly_shape(trumps) and no is_light_for(trumps, 30 + minor(trumps))
  lacks_stopper(suit) "no stopper in {suit}" = no stopper(suit)
  is_worth_a_try(trumps) "(enough to try for slam)" = slam_interest(trumps)
  has_game_points "(the high cards for game)" = 24+ hcp together
  is_upgraded(trumps) "(game only on good cards)" = honour_bonus(trumps) > 0 and our_points(trumps) < points_for_game(trumps)
  holds_aces "(two aces or more)" = 2+ aces
  has_an_honour_for(suit) "an honour in partner's long {suit}" = partner.min(suit) >= 5 and 2+ suit and 1+ top_honours(suit)
  has_shape_to_spare(trumps) "(good shape)" = own_points(trumps) >= hcp + 3 - short_suit
  is_short_of_slam "(too few high cards for slam)" = hcp + partner.max(hcp) <= 28
  is_near_slam "(nearly the high cards for slam)" = 30-32 hcp together
  has_no_cheap_control(trumps) "(no control to show at the four level)" =
      not some(control(s) for s where s is not trumps and cheapest_level(s) = 4)
  is_above_a_minimum "(more than a minimum)" = hcp > me.min(hcp) and (13+ hcp or not me.opened) and 5+ hcp
  is_a_long_shot(trumps) "(short of game opposite a maximum)" = own_points(trumps) + partner.max(hcp) <= 23 + 2 * minor(trumps)
  is_short_of_game "(too few high cards for game)" = 0-22 hcp together
  is_tolerated(suit) "(three {suit})" = 3 suit
  has_little_defence "(little defence)" = quick_tricks <= 1.5
  has_some_values "(a few points)" = 6+ hcp
  is_near_slam_with(trumps) "(slam points opposite a maximum)" = our_points(trumps) >= 31
  is_dummy(trumps) = partner.min(trumps) >= 3 and partner.min(trumps) <= (5 if partner.invited else min(trumps, 4))
  is_short_of_game_at_best "(short of game opposite a maximum)" = hcp + partner.max(hcp) <= 24
  has_a_flat_hand "(a flat hand)" = shape(4333)
  is_ready_to_double(suit) "(takeout shape)" = takeout_shape(suit)
  holds_the_unbid_suits "(length in the unbid suits)" = every(4+ s for s where unbid(s))
  is_short_on_average "(too few points opposite an average hand)" = points + partner.average(hcp) < 32

principles: |
  # Looking for slam, and stopping short of it
  Control bid, past game: "Slam is possible, but with two quick losers in {z} a count of aces would not settle it, so show your control in {w} and listen for partner's."
      if strain is w, agreed(M), z is not M, is_open(z)
  Control bid, past game: "Slam is possible, but with a void a count of aces would not settle it, so show your control in {w} and listen for partner's."
      if strain is w, is_void_in(z)
  Control bid | Control bid, co-operating | Control bid, past game:
      "Slam is possible, so show controls up the line, starting with your ace of {w}." if strain is w, holds_ace(w), not partner.said(slam_try)
  Control bid | Control bid, co-operating: "A bid in {z} would sound like support for partner, so show your next control, in {w}."
      if strain is w, major(z), above(w, z), partner.bid(z), not agreed(z), cheapest_level(z) = level, holds_ace(z)
  Control bid, co-operating: "Partner has a long suit and hopes of slam. Your hand is suitable, so agree his suit by showing a control in {w}."
      if strain is w, me.showed(notrump), me.bids = 1
  Control bid, co-operating: "You are looking for slam and partner has co-operated, so carry on with your control in {w}."
      if strain is w, me.showed(slam_try), partner.said(control_bid)
  Control bid, co-operating: "Partner is trying for slam: show your control in {w}, and he can bid six if he controls {z}."
      if strain is w, partner.said(past_game), agreed(M), z is not M, z is not w, open_suit(z)
  Control bid, co-operating: "Partner is trying for slam, and it costs nothing to show your ace of {w} on the way."
      if strain is w, holds_ace(w), level <= 4, hcp <= me.min(hcp) + 2
  Control bid, co-operating: "Partner is trying for slam and your hand is suitable, so show your ace of {w} in return."
      if strain is w, holds_ace(w)
  Control bid | Control bid, co-operating | Control bid, past game:
      "Slam is possible, so show controls up the line. Your shortage in {w} faces partner's suit, but it is still a control."
      if strain is w, partner.bid(w), is_void_in(w) or is_bare_in(w), no holds_ace(w)
  Control bid | Control bid, co-operating | Control bid, past game:
      "Slam is possible, so show controls up the line: a void in {w} is as good as the ace." if strain is w, is_void_in(w)
  Control bid | Control bid, co-operating | Control bid, past game:
      "Slam is possible, so show controls up the line: a singleton in {w} stops them from cashing two tricks there."
      if strain is w, is_bare_in(w), no holds_ace(w)
  Control bid | Control bid, co-operating | Control bid, past game:
      "Slam is possible, so show controls up the line: the king of {w} counts as a second-round control."
      if strain is w, holds_king(w), no holds_ace(w)
  Blackwood | Gerber | Asking for aces | Blackwood, counting tricks:
      "You hold every ace, so the answer is known: ask only because that is the way to ask for kings next." if 4 aces
  Blackwood | Gerber | Asking for aces:
      "Slam is in view, so ask whether partner has the one ace that you lack before you decide how high to go." if holds_three_aces
  Blackwood, counting tricks: "Partner's long suit and your top cards should come to about twelve tricks, so ask for aces on the way to slam." if 3+ quick_tricks
  Blackwood | Gerber | Asking for aces: "Your long {w} should bring in far more tricks than their points suggest, so check for aces on the way to slam."
      if has_a_running_suit(w), 7+ w or is_light_for(w, 31)
  Accepting the slam try: "Partner is trying for slam, and your long {z} should supply the tricks, so bid it."
      if strain is w, z is not w, has_a_running_suit(z)
  Accepting the slam try: "Partner is trying for slam, and with a control of your own in every side suit you have what he needs, so bid it."
      if strain is w, controls_every_side_suit(w)
  Accepting the slam try: "Partner is strong enough to try for slam, and your singleton in {z} will bring ruffs, so bid six."
      if strain is w, z is not w, is_bare_in(z), fit(w) >= 8, 3+ w, partner.said(past_game)
  Slam try in {m}: "Your long {w} are worth far more as trumps than their points, so go past 3NT and look for slam."
      if strain is w, partner.min(w) <= 1, has_length_in(w)
  Past 3NT, with slam in mind: "With a void in {w} the hand belongs in {strain}, and there may well be a slam."
      if strain is not w, is_void_in(w)
  Past 3NT, with slam in mind: "With a fit, your shape is worth more in the minor than at notrump, so set trumps and find out whether slam is on."
      if strain is w, is_mostly_shape(w), has_a_singleton
  Small slam, with enough aces: "You have all four aces between you, so bid the slam; a grand slam would need more than you can count."
      if aces_held = 4
  Small slam, with enough aces: "Only one ace is missing, so bid the slam." if aces_held = 3
  Returning to trumps: "Partner's hand is limited, and even his maximum leaves you short of the high cards for slam, so settle for game."
      if level = we.game_level(w), strain is w, is_short_of_slam, not me.showed(slam_try), partner.max(hcp) <= 15
  Returning to trumps: "Partner has skipped {w} and you do not control them either, so there is no slam: return to the trump suit."
      if strain is not w, control_denied(w), open_suit(w)
  Returning to trumps: "With no ace, do not encourage partner: return to the trump suit and leave the rest to him."
      if 0 aces, not me.showed(slam_try)
  Returning to trumps: "With no control in {w} or {z}, you have nothing to show below game, so return to the trump suit."
      if strain is not w, strain is not z, above(w, z), open_suit(w), open_suit(z)
  Returning to trumps: "With two quick losers in {w}, return to the trump suit, and leave it to partner to go on if he controls them."
      if strain is not w, open_suit(w), cheapest_level(w) < level + above(strain, w)
  Returning to trumps: "With no control in {w}, and none shown by partner, return to the trump suit and leave the rest to him."
      if strain is not w, open_suit(w)
  Returning to trumps: "There is no room for another control bid below game, so bid game and let partner go on if he has more."
      if level = we.game_level(w), strain is w, contract.level = level, contract.strain is z, rank(w) = rank(z) + 1
  Returning to trumps: "You have no control left that can be shown at the four level, so return to the trump suit."
      if level = 5, strain is w, minor(w), contract.level = 4, contract.strain is not S, has_no_cheap_control(w)
  Returning to trumps: "You have made your try for slam, so return to the trump suit and leave the last word to partner."
      if me.showed(slam_try)
  Returning to trumps: "You have nothing to spare beyond what you have shown, so bid game; partner can go on if he has enough for slam."
      if level = we.game_level(w), strain is w, partner.max(hcp) >= partner.min(hcp) + 6, hcp <= me.min(hcp) + 3
  Returning to trumps: "There is too little between you to press on for slam, so bid game and leave any further move to partner."
      if level = we.game_level(w), strain is w
  Signing off, short of aces | Signing off, as two aces are missing:
      "Partner's answer shows that two aces are missing, so stop short of slam." if partner.min(aces) = partner.max(aces), aces_held = 2
  Signing off, short of aces | Signing off, as two aces are missing:
      "Partner's answer shows no ace or all four. Your own aces tell you that it is none, so two are missing: stop short of slam."
      if partner.min(aces) = 0, partner.max(aces) = 4, 2 aces
  Signing off, short of aces | Signing off, as two aces are missing:
      "The defenders may have two aces to cash, so stop short of slam." if aces_held <= 2
  Settling for the small slam: "Without all the kings, a grand slam is not certain enough to risk the small one for."
      if partner.min(kings) = partner.max(kings), kings_held <= 3
  Settling for the small slam: "The kings are all there, but with the trump queen in doubt a grand slam is too much of a gamble."
      if strain is w, kings_held = 4, no Q in w, fit(w) <= 8
  Settling for the small slam: "The aces and kings are all there, but you cannot count thirteen tricks, so settle for twelve." if kings_held = 4
  Small slam: "Partner's answer shows a void as well as his aces, and commits you to slam. Return to your suit, and hope that the void covers a missing ace."
      if partner.answered, me.said(slam_ask), partner.max(shortest) = 0, aces_held = 2
  Small slam: "Partner's answer shows a void as well as his aces, and commits you to slam. You cannot count thirteen tricks, so stop in six."
      if partner.answered, me.said(slam_ask), partner.max(shortest) = 0, aces_held >= 2
  Small slam: "Your long {w} and the strength that partner has shown should add up to twelve tricks, so bid the slam."
      if strain is w, partner.min(w) <= 1, has_length_in(w)
  Small slam: "Partner's bid has taken you past five of your suit, so return to trumps at the six level."
      if strain is w, cheapest_level(w) = 6, contract.partners, contract.strain is not w
  Small slam: "The points alone are short of slam, but your fit and shape should make up the tricks."
      if strain is w, is_light_for(w, 31), has_a_singleton
  Small slam: "The points may be a little short of slam, but partner's long {w} and your top cards should make up the tricks."
      if strain is w, is_light_for(w, 31), partner.min(w) >= 5
  Small slam on power: "Your long {w} and the high cards between you should add up to twelve tricks, so bid the slam."
      if has_a_running_suit(w)
  Small slam on power: "You may be short of the usual 33 points, but there should be enough tricks for 6NT, so bid it."
      if is_light_for_notrump(32), is_short_at_best or is_short_on_average
  Small slam on power: "Partner is likely to have a little more than he has promised, which makes about the 33 points for 6NT."
      if is_light_for_notrump(32), partner.max(hcp) >= partner.min(hcp) + 7
  Small slam on power: "Opposite the middle of partner's range you have about the 33 points that 6NT wants, so bid it."
      if is_light_for_notrump(32)
  Grand slam: "With every ace between you and a long trump fit, a grand slam is worth the risk."
      if aces_held = 4, strain is w, fit(w) >= 9
  Grand slam: "With every ace between you and so much strength, a grand slam is worth the risk."
      if aces_held = 4
  Two losers in {x}: "Partner asks you to control {x}, and you do not, so stay out of slam." if no control(x)
  Accepting the invitation: "Aces are worth more than their points in a slam, so accept." if level = 6, 3+ aces, our_hcp <= 32
  Accepting the invitation: "Partner invites slam, and your long {w} should supply the extra tricks, so accept."
      if level = 6, has_length_in(w)
  Accepting the invitation: "Partner invites slam, and you hold more than you have promised, so accept." if level = 6, hcp > me.min(hcp)
  Accepting the invitation: "Partner invites slam. It is close, but your long suit may bring the extra trick, so accept."
      if level = 6, has_five(w)

  # Bids whose reason depends on the hand
  Extra length | Showing length | A four-card major | Natural, looking for the best game | Past 3NT, with slam in mind | Our likeliest fit | Our best fit | Support:
      "Partner asks for a stopper in {w}. You have none, so bid a suit instead of notrump."
      if partner.said(stopper_wanted(w)), lacks_stopper(w)
  Best suit: "Their redouble lets you pass, but it warns of a penalty, so help partner by naming a suit to run to."
      if rho.redoubled
  Answering the double: "Partner's double shows general strength, but your hand is better for play than for defence, so bid your {strain}."
      if partner.bids, me.showed(takeout), partner.doubled
  Best suit | Answering the double: "Partner's double asks you to bid, and you have support for his {w}, so go back to them."
      if strain is w, partner.bid(w), not me.bid(w), 3+ w
  Best suit | Answering the double: "Partner has asked you to choose, so bid however weak the hand, and prefer a major." if strain is w, major(w), 0-5 hcp
  Best suit | Answering the double: "Partner has asked you to choose, so bid your best suit, however weak the hand." if 0-5 hcp
  Best suit | Answering the double: "Partner's double asks you to choose. With equal minors bid diamonds, so that you can show clubs if he asks again."
      if strain is D, D = C, unbid(C)
  Enough for game: "Partner's double should bring support and a short suit, which add to your points, so bid game in your best suit."
      if partner.doubled, partner.said(takeout), strain is w
  Answering the double: "Partner's double shows general strength, but with so little in their {w} you do better to bid your long suit again."
      if contract.strain is w, 0-1 w, me.bid(strain), partner.bids, partner.min(hcp) >= 9
  Best suit | Answering the double: "Partner's double asks you to choose, so bid the suit where your side should have the most trumps."
      if strain is w, minor(w)
  Competing in a new suit: "Partner's double showed support for this suit, so compete in it rather than sell out."
      if partner.showed(takeout), strain is w, partner.min(w) >= 3
  Competing with a fit | Competing for the part-score | Competing to the level of the fit | Competing with a big fit: "Partner's notrump suggests a couple of {w}, enough support for your long suit, so do not sell out."
      if strain is w, partner.min(w) <= 2, not partner.bid(w), partner.bid(NT), has_length_in(w)
  Competing with a fit | Competing for the part-score | Competing to the level of the fit | Competing with a big fit:
      "Your suit is long enough to need little support, so do not sell out."
      if strain is w, partner.min(w) <= 2, not partner.bid(w), not partner.bid(NT), has_length_in(w)
  Preferring the second suit: "Partner has offered two suits and you like the second better, so with no game in view leave him there."
      if contract.strain is w, partner.first_strain is z, w > z
  Game in a major: "You can count on only seven trumps, but the major still looks the likeliest game."
      if strain is w, partner.min(w) >= 2, fit(w) = 7
  Competing for the part-score: "Show your second suit rather than sell out: partner is likely to fit it."
      if strain is w, not we.bid(w), me.bids, has_five(w)
  Competing for the part-score: "Your side fits in both {w} and {z}, and a double fit brings extra tricks, so compete in the cheaper."
      if strain is w, z is not w, we.bid(z) >= 2, shown_fit(z), partner.bid(w), above(z, w)
  Competing for the part-score: "With a fit and about half the high cards, or more, do not sell out." if has_a_share
  Competing for the part-score: "With a fit and some values, it is worth one more bid rather than letting them play."
      if level = 3, has_some_values
  Competing for the part-score: "You have few points, but partner is strong and your trumps and shape will help him, so compete." if partner.min(hcp) >= 13
  To play: "Partner's long minor should bring in most of the tricks, and you guard the other suits, so try for nine in notrump."
      if level = 3, strain is NT, partner.showed(preempt), minor(w), partner.min(w) >= 6, uncontested
  To play: "With their suit stopped and a fair chance of nine tricks, bid game in notrump." if level = 3, strain is NT, theirs(w), stopper(w)
  To play: "With so long a suit and so much playing strength, you need little from partner, so bid game yourself."
      if strain is w, level >= we.game_level(w), has_length_in(w)
  To play: "With a long suit and a weak hand, compete in it; a strong hand would have doubled, so partner will pass."
      if strain is w, level = 2, contract.strain is NT, contract.theirs, partner.opened
  Free bid: "Their bid has not taken away your one-level response, so show your suit as usual." if level = 1, partner.opened
  Penalty double: "They are at a high level, and your side has the high cards to beat them, so double."
      if contract.level >= 4, me.level >= 3 or partner.level >= 3, has_half_the_pack
  Game in our major: "They have bid game, but your side has a fit and a chance of making its own, so bid it rather than defend."
      if contract.theirs, contract.game, strain is w, partner.min(w) >= 2, has_a_share
  Game in our minor: "Neither of you has shown a stopper in their {w}, so 3NT is out: play the game in your minor."
      if we.showed(stopper_wanted(w)), not partner.bid(NT), lacks_stopper(w)
  Game in our major | Game in our minor: "With a fit, settle for game: slam would need partner to have a maximum and just the right cards."
      if strain is w, partner.min(w) >= 2, is_near_slam_in(w) or is_near_slam_with(w), contract.ours, partner.max(hcp) <= partner.min(hcp) + 7
  Game in our minor | Game in a minor: "You are forced to game and already past 3NT, so bid it in the minor."
      if contract.level >= 4, we.game_forced, contract.ours
  Game in our minor | Game in a minor: "Your long {w} and top cards come close to eleven tricks by themselves, so bid game."
      if strain is w, not partner.actions, has_seven(w), losers <= 4
  Game in our minor | Game in a minor: "The bidding is past 3NT and the two hands are worth game, so bid it in the minor."
      if contract.level >= 4, strain is w, no is_light_for(w, 27)
  Game in our minor: "You are past 3NT, and though eleven tricks are a gamble, your shape makes the game bonus worth trying for."
      if contract.ours, contract.level = 4, has_a_singleton
  Game in our minor: "You are past 3NT, and though eleven tricks are a gamble, your fit makes the game bonus worth trying for."
      if contract.ours, contract.level = 4
  Game in our minor | Game in a long major | Game in our major: "A suit as long as yours takes far more tricks than its points suggest, so bid game in it."
      if strain is w, partner.min(w) <= 1, has_seven(w)
  Game in our minor: "Game is forced, and with a fit and a short suit the minor looks safer than notrump."
      if we.game_forced, strain is w, fit(w) >= 8, has_a_singleton
  Game in our minor: "They have bid game, so with your fit and shape bid on: it may make, or be a cheap sacrifice."
      if contract.theirs, contract.game, strain is w, partner.min(w) >= 2, 0-13 hcp
  Game in our minor: "They are competing, and with your fit and shape game may well make, so bid it rather than let them play."
      if contract.theirs, strain is w, partner.min(w) >= 2, has_a_singleton, 0-15 hcp
  Game in our minor: "With so big a fit, bid on rather than defend: game may make, and it should cost little if it does not."
      if contract.theirs, contract.level >= 4, strain is w, ten_trumps(w)
  Game in our minor: "Eleven tricks usually take more points than you are sure of, but with so many trumps and notrump unsafe, game in the minor is the best chance."
      if strain is w, not we.game_forced, ten_trumps(w), is_light_for(w, 27)
  Game in our minor: "Eleven tricks may be a stretch, but your shape gives them a fair chance, and the minor looks safer than notrump."
      if strain is w, is_light_for(w, 27), has_a_singleton
  Game in our minor: "Eleven tricks may be a stretch, but with notrump unsafe the minor is the only game in sight."
      if strain is w, no has_a_singleton
  Game in our major: "With a good fit, bid game over their {w} rather than let them play: it may well make."
      if contract.theirs, not contract.artificial, contract.strain is w, major(w), contract.level = 3, cheapest_level(strain) = 4, 0-11 hcp
  Game in our major: "Your shortage faces partner's second suit, so the hands fit poorly for slam: sign off in game."
      if we.game_forced, strain is w, agreed(w), contract.partners, partner.min(z) >= 5, z is not w, is_bare_in(z) or is_void_in(z)
  Game in our major: "With a fit, game is sure; slam would need more from partner than he has yet shown, and he can go on with it."
      if strain is w, partner.artificial, fit(w) >= 8, is_near_slam_with(w), not we.game_forced
  Game in our major: "Trumps are agreed, and you have too little to spare to try for slam, so bid game."
      if we.game_forced, strain is w, agreed(w), not partner.signed_off, our_hcp >= 26, uncontested, no is_worth_a_try(w)
  Game in our major: "Game is forced and you have a fit in {w}, so bid game there."
      if we.game_forced, strain is w, fit(w) >= 8
  Game in our major: "Partner's long suit needs little support, and your top cards should cover enough of his losers for game."
      if strain is w, partner.showed(preempt), partner.bid(w), 14+ hcp
  Game in our major: "Partner may be minimum, but so big a fit takes more tricks than the points suggest, so bid game."
      if 0-16 hcp, strain is w, ten_trumps(w), partner.max(hcp) <= 14, is_light_for(w, 26), partner.min(w) >= 4
  Game in our major: "Your long {w} need little support, and with this much shape the hand is worth game."
      if strain is w, not partner.bid(w), has_seven(w)
  Game in our major: "Game is a stretch unless partner has more than a minimum, but with a fit and a short suit the bonus is worth the risk."
      if strain is w, not we.game_forced, fit(w) >= 8, has_a_singleton, is_light_for(w, 23), partner.min(hcp) >= 10
  Game in our major: "With a fit, your shape makes up for the high cards that may be missing, so bid game."
      if strain is w, 3+ w, partner.min(w) >= 2, fit(w) >= 8, our_hcp <= 23, has_a_singleton
  Game in our major | Game in a long major | Accepting the invitation:
      "Game is close, but aces are worth more than their points in a suit contract, so bid it."
      if strain is w, level = 4, is_upgraded(w), holds_aces, is_light_for(w, 26), no has_a_singleton, 0-5 w
  Game in our major: "Partner has bid a second suit at the four level, so go back to his {w}, where you have a fit."
      if strain is w, partner.bid(w), contract.partners, contract.level = 4, contract.strain is z, not me.bid(z), not contract.artificial
  Game in our major: "Partner has shown so strong a hand that trump support and very little else may be enough, so raise to game."
      if strain is w, partner.bid(w), partner.min(hcp) >= 18, 0-6 hcp
  Game in our major: "Game is a stretch, but partner's long {w} and your support should take more tricks than the points suggest."
      if strain is w, partner.min(w) >= 6, fit(w) >= 9, is_light_for(w, 24)
  Game in our major: "Game is close, but with a fit in a major the bonus is worth the risk."
      if strain is w, fit(w) >= 8, is_light_for(w, 25), is_short_of_game, not we.game_forced
  Game in notrump: "You have a fit in {w} and nearly the values for slam: 3NT offers a choice of games, and leaves partner room to look for more."
      if level = 3, is_near_slam, major(w), fit(w) >= 8
  Game in notrump | The likeliest game: "6NT takes 33 HCP and you cannot be sure of them, so be content with game."
      if level = 3, is_near_slam
  Inviting game: "You may not pass partner's bid, and have too little to insist on game, so bid a natural 2NT, which invites him to go on."
      if forced, strain is NT
  Inviting game: "They are coming in, so raise on your extra trump: it takes away their room, and partner may still go on with a maximum."
      if strain is w, me.bid(w), fit(w) >= 9, rho.doubled, is_a_long_shot(w)
  Inviting game: "With nine trumps between you, raise to take away their room; game is a long shot, but partner may go on."
      if strain is w, fit(w) >= 9, rho.doubled, is_a_long_shot(w)
  Inviting game: "Game is a long shot, but with a fit it is just worth an invitation, in case partner has a maximum."
      if strain is w, fit(w) >= 8, is_a_long_shot(w), major(w) or our_hcp <= 22
  Inviting game: "Partner had to answer your double and may have very little, so even this hand can only invite."
      if me.doubled, partner.min(hcp) <= 3, 16+ hcp
  Inviting game: "You have a fit and nearly enough for game, so raise: partner can try 3NT or five of the minor."
      if strain is w, minor(w), fit(w) >= 8, our_hcp >= 23
  Inviting game: "Partner may be weak, but your fit makes game possible if he is not, so raise and let him decide."
      if strain is w, fit(w) >= 8, is_light_for(w, 19)
  Inviting game: "You have enough trumps and game is close, so invite and let partner decide." if strain is w, fit(w) >= 8
  Game in notrump: "With a flat hand there is nothing to ruff, so do not look for a major: raise straight to 3NT."
      if partner.said(notrump), has_a_flat_hand, holds_four(M), no is_near_slam
  Game in notrump: "You have a fit in {w}, but with these cards nine tricks in notrump look easier than ten in the major."
      if major(w), fit(w) >= 8
  Game in notrump | The likeliest game: "Partner may have very little, but you need so little from him that 3NT is worth a try."
      if level = 3, 18+ hcp, partner.min(hcp) <= 3, not we.game_forced
  Game in notrump: "You have no stopper in their {w} and must rely on partner for one, but 3NT looks the likeliest game."
      if level = 3, theirs(w), lacks_stopper(w), not partner.bid(NT) or (contract.theirs and not lho.bid(w)), not we.showed(stopper_wanted(w)), lacks_a_major_fit
  Game in notrump: "You may not pass partner's bid, and with no fit for him 3NT is the least bad call."
      if level = 3, forced, is_a_stretch, not we.game_forced, no has_a_known_fit
  Game in notrump | The likeliest game: "Game is close and there is no room to invite, so take the chance: the bonus makes 3NT worth a slight stretch."
      if level = 3, is_a_stretch, not contract.doubled, cheapest_level(NT) = 3, contract.strain is not NT, not we.game_forced, no has_game_points
  Game in notrump | The likeliest game: "Partner's notrump bid promises a stopper in their {w}, and there should be enough between you, so raise to game in notrump."
      if level = 3, contract.partners, contract.strain is NT, they.bid(w), partner.bids >= 2 or not partner.opened, lacks_stopper(w)
  Game in notrump | The likeliest game:
      "Partner has not promised four {w} here, so you have no sure major-suit fit: choose notrump, where game takes nine tricks."
      if level = 3, major(w), partner.bid(w), partner.min(w) <= 3, 4 w
  The likeliest game: "You have a fit in {w}, but nine tricks in notrump look the best chance of game." if major(w), fit(w) >= 8
  Game in notrump | The likeliest game: "Partner's long {w} should run with your help, so nine tricks in notrump are the best chance."
      if level = 3, minor(w), partner.min(w) >= 6, partner.bid(w), fills(w), no is_near_slam
  Game in notrump: "You do not stop their {w}, but partner's notrump bid suggests that he does, so with enough for game bid 3NT."
      if level = 3, partner.bid(NT), lho.bid(w) or (contract.ours and partner.bids >= 2), theirs(w), lacks_stopper(w)
  Game in notrump | Game with their suit stopped: "With your values opposite partner's, 3NT should have a fair chance, and the bonus is worth the risk."
      if level = 3, not we.game_forced, is_light_for_notrump(25), partner.max(hcp) >= partner.min(hcp) + 3, no has_game_points
  Game in notrump: "Partner's notrump bid should guard the fourth suit, {w}, so with enough for game and no major-suit fit, raise to 3NT."
      if level = 3, partner.last_strain is NT, partner.bids >= 2, contract.partners, uncontested, unbid(w), count(unbid(s) for s) = 1, lacks_stopper(w)
  Game in notrump: "With no known major-suit fit, 3NT is the game that needs fewest tricks." if we.game_forced, no has_game_points
  Game in notrump: "Game is close, but with no known major-suit fit 3NT is worth a slight stretch."
      if level = 3, not we.game_forced, short_of_game_points, hcp + partner.max(hcp) <= 25
  Game in notrump: "With enough for game, the other suits stopped and no known major-suit fit, choose notrump."
      if level = 3, uncontested, not partner.artificial, some(unbid(s) for s), some(we.bid(s) for s), unbid_suits_stopped
  Natural, leaving room: "Game is forced, and with the other suits stopped you can suggest notrump cheaply and leave partner room."
      if not partner.artificial, some(unbid(s) for s), unbid_suits_stopped
  Our likeliest fit | Our best fit | A playable suit: "The auction cannot stop here, and you can neither raise partner nor bid notrump, so repeat your long suit."
      if strain is w, me.bid(w), has_length_in(w), no has_a_suit_to_raise
  Raise: "Partner's answer to your double may be very weak, so raise only one level, on four trumps, to compete."
      if me.showed(takeout), not me.bids, they.actions >= 2, strain is w, 4+ w, level = contract.level + 1, 0-14 hcp
  No fit for partner: "Partner may have only four {w}, so three are too few to raise: bid notrump while it is cheap."
      if contract.strain is w, is_tolerated(w)
  No fit for partner: "You do not fit partner's suit and are too weak to bid your own, so 1NT misleads him least." if is_void_in(w) or has_two_fives
  Competing in a new suit: "With two long suits, bid one rather than sell out: partner may fit it." if has_two_fives, level >= 2, not me.bids
  Competing in a new suit: "A hand with this much shape is poor for defence, so show your second suit instead."
      if contract.doubled, contract.theirs, strain is w, is_second_to(w, z)
  Competing in a new suit: "Show your second suit rather than sell out, so that partner has a choice."
      if strain is w, is_second_to(w, z)
  Competing with a big fit: "With nine trumps between you and a short suit, one more bid is worth the risk." if strain is w, fit(w) = 9
  Raise: "Your double made partner bid, and he may have nothing, so a raise shows both support and extra strength."
      if me.showed(takeout), not me.bids, partner.min(hcp) <= 3, 15+ hcp
  Extra length | Showing length: "Show your long {w}, which partner has not yet heard of." if strain is w, not me.bid(w), me.min(w) <= 3
  Bidding a suit that partner implied: "Partner's double showed support for your {w}, so bid them again rather than sell out."
      if strain is w, me.bid(w)
  Correcting to the major fit: "Partner does not know how long your {w} are, and they should be safer as trumps than in notrump."
      if strain is w, not partner.bid(w), me.bid(w)
  A long suit, and no fit for partner: "Partner is doubled for penalties in a suit where you are short, so rescue him into your own."
      if contract.doubled, last_chance
  A long suit, and no fit for partner: "Your {w} are longer than partner can know, so show them."
      if strain is w, contract.strain is z, 3+ z
  A long suit, and no fit for partner: "Partner's preference may be on two cards, so repeat your second suit to show its length."
      if strain is w, me.bid(w), contract.strain is z, me.bid(z)
  Natural, with a good suit: "The suit could be better, but your length and shape make it worth entering their auction." if strain is w, has_a_ragged_suit(w)
  A long suit, and no fit for partner: "You cannot count on eight trumps in partner's suit, so go back to your own, which is long enough to play in."
      if strain is w, me.bid(w)
  Values, with no clear bid: "You fit partner's {w}, but the hand is too good just to compete, so double first to show its strength."
      if partner.bid(w), 4+ w
  Values, with no clear bid: "Your side has most of the high cards and no bid describes your hand, so double and let partner judge."
      if partner.actions, 0-15 hcp
  Takeout double: "A second double is still for takeout, and shows more than the first did."
      if me.doubled, me.showed(takeout), contract.level <= 3
  Takeout double: "Short in their suit, double to say that your side should not sell out, and let partner choose what to do."
      if partner.bids, me.actions, partner.last_strain is w, not partner.artificial
  Takeout double: "You have shown your suit, so double to show shortness in theirs and a hand too good to sell out."
      if me.bids, their_natural(w), is_short_in(w)
  Takeout double: "They have bid two suits and you hold the other two, so double and let partner choose between them."
      if count(unbid(s) for s) = 2, not we.bids, holds_the_unbid_suits
  Takeout double: "Short in their suit and with the values to compete, double and let partner choose a suit."
      if their_natural(w), is_short_in(w), no has_their_long_suit, count(theirs(s) for s) = 1
  New suit at the two level | Two-over-one: "The hand is too good for a simple raise, so show your own suit first and support partner next."
      if partner.bid(w), major(w), fit(w) >= 8
  New suit: "Bid four-card suits up the line, the cheapest first, so that no fit is missed."
      if level = 1, strain is w, 4 w, unbid(z), above(z, w), 4 z
  Five-card major: "With two long suits open the higher, so that you can show the other next." if strain is S, S = H
  Accepting the invitation: "Partner invites game and this hand is worth accepting; with no support for his {w}, notrump is the place."
      if level = 3, strain is NT, contract.strain is w, contract.partners, 0-1 w
  Accepting the invitation: "Your long {w} should bring in most of the nine tricks, so accept."
      if level = 3, strain is NT, has_a_running_suit(w)
  Accepting the invitation: "Partner invites game, and a suit as long as yours is worth far more than its points, so accept."
      if strain is w, level <= 5, has_seven(w)
  Accepting the invitation: "Partner invites game. It is close, but you are above a minimum and the game bonus is worth a small risk."
      if level = 3, strain is NT, is_above_a_minimum, hcp + partner.max(hcp) <= 24 or no has_game_points
  Accepting the invitation: "Partner has shown a strong hand that needs only a little help for game, and you have it."
      if level <= 5, not me.actions, partner.min(hcp) >= 14
  Accepting the invitation: "Partner invites game, and your good {w} should bring extra tricks, so accept."
      if level = 3, strain is NT, has_five(w), is_good(w), short_of_game_points
  Accepting the invitation: "You have promised nothing, and partner is so strong that your trump support may be enough for game."
      if level = 4, strain is w, partner.min(hcp) >= 17, 0-4 hcp
  Accepting the invitation: "Partner invites slam. It is close, but your aces and kings are the right cards for it, so accept."
      if level = 6
  Accepting the invitation: "Partner invites game, and you hold more than you have promised, so accept."
      if level <= 5, is_above_a_minimum, hcp >= me.min(hcp) + 2, hcp >= me.average(hcp)
  Accepting the invitation: "Partner invites game, and the two hands add up to enough, so accept."
      if level = 4, strain is w, no is_light_for(w, 25)
  Accepting the invitation: "Partner invites game, and the two hands add up to enough, so accept."
      if level = 3, strain is NT, 25+ hcp together
  Accepting the invitation: "Partner invites game, and your shape makes this hand better than a minimum, so accept."
      if level <= 5, strain is w, has_shape_to_spare(w)
  Accepting the invitation: "Partner invites game, and your honour should help to bring in his long {w}, so accept."
      if level = 3, strain is NT, has_an_honour_for(w)
  Accepting the invitation: "Partner invites game. It is close, but your long suit may bring an extra trick, so accept."
      if level = 3, strain is NT, has_five(w)
  Accepting the invitation: "Partner invites game. It is close, but you are not minimum and the game bonus is worth a small risk."
      if level <= 5, is_above_a_minimum
  Competing in a long suit: "Partner has doubled for penalties, but so shapely a hand is poor for defence, so go back to your long suit."
      if partner.said(penalty), strain is w, me.bid(w)
  Competing in a long suit: "They have bid game, so bid on in your long suit: it may make, or be a cheap sacrifice."
      if contract.game
  Competing in a long suit: "Your side has at least its share of the high cards, but game is doubtful, so compete in your long suit."
      if strain is w, me.bid(w), level < we.game_level(w), our_hcp >= 24, not we.showed(penalty)
  Competing in a long suit: "Your side has its share of the high cards, so do not sell out: bid your long suit again."
      if strain is w, me.bid(w), has_a_share, partner.min(hcp) >= 9
  Competing in a long suit: "You have a long suit and partner has supported it, so do not sell out." if strain is w, partner.bid(w)
  Competing in a long suit: "With two long suits, show the second rather than sell out." if strain is w, 5 w, two_long_suits, not me.bid(w)
  Raising with a big fit: "They have bid game, and with so many trumps a sacrifice should cost less than defending."
      if contract.theirs, contract.game
  Raising with a big fit: "With so big a fit, go straight to game: it may make, and it shuts them out."
      if strain is w, level = we.game_level(w), 10+ hcp
  Raising with a big fit: "With so big a fit, raise to take away their room; going higher still would risk too large a penalty."
      if strain is w, fit(w) > level + 6
  Longer minor: "Your shape makes this hand worth opening, so start with your long suit." if strain is m, 6+ m, none_longer(m), C != D, 0-11 hcp
  Longer minor: "With the values to open, start with your long suit." if strain is m, 6+ m, none_longer(m), C != D
  Longer minor: "Partner has passed, so you may open a little light: show your long minor."
      if strain is m, 5+ m, none_longer(m), 0-11 hcp, partner.passed, C != D
  Longer minor: "With no five-card major, and not the hand for a notrump opening, open your longer minor." if no_long_major, C != D
  Longer minor: "With no five-card major open a minor, and with four cards in each choose diamonds." if no_long_major, 4 C, 4 D
  Longer minor: "With no five-card major open a minor, and with only three cards in each choose clubs." if no_long_major, 3 C, 3 D
  Longer minor: "With five cards in each minor open the higher, so that you can show the clubs next." if strain is D, 5 C, 5 D
  Longer minor: "Open your longest suit, and the higher of two that are equally long." if strain is m, 5+ m, none_longer(m)
  No four-card major: "Partner asks for a four-card major, and you have none to show." if 0-3 S, 0-3 H
  No third trump: "Without a third card in partner's major you have no eight-card fit, so prefer notrump."
      if not contract.doubled, partner.min(w) >= 5, major(w), 0-2 w
