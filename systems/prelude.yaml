# Read before every system: the words that all bridge players share.
format: 2

valuations: |
  hcp "HCP"         = total of A: 4, K: 3, Q: 2, J: 1
  aces "aces"       = total of A: 1
  kings "kings"     = total of K: 1

terms: |
  major(suit) "{suit} as a major" = suit is H or suit is S
  minor(suit) "{suit} as a minor" = suit is C or suit is D
  above(suit, other) "{suit} ranking above {other}" = rank(suit) > rank(other)

  longest "cards in the longest suit"               = nth_longest(1)
  second_longest "cards in the second-longest suit" = nth_longest(2)
  shortest "cards in the shortest suit"             = nth_longest(4)
  balanced "a balanced hand"                        = shape(4333, 4432, 5332)

  agreed(suit) "{suit} agreed" = we.trumps is suit
  always = otherwise

  # The robot itself asks for the figures below. A system may redefine them, like any term.

  # An artificial bid that promises this many cards in one other suit stands in for the natural bid of that suit.
  # So does a pass that leaves partner's artificial bid in, and promises this many in its suit.
  cards_that_show_a_suit = 4

  # What a call must gain in simulation, in IMPs, for the robot to leave the book. Partner expects an agreement to
  # be kept, and the floor only to be sensible. Each bid or double by the opponents is another chance that they do
  # not play as the rules assume.
  judgement_margin = 0.2 + (0.5 if they.actions else 0.2) * (not book.floor) + 0.15 * min(they.actions, 4)
  # Opponents who cannot have what they promised are being misread.
  judgement_margin_if_misread = 1.2
  # Doubled opponents often hold more than they have shown, or find a better place to play.
  judgement_margin_for_a_penalty = 1.2
  # One stretch must not invite another. Bidding beyond the book costs more for a hand that has already done so,
  # and when partner's last bid may have been a stretch of his own.
  judgement_margin_after_a_stretch = 0.6
  judgement_margin_after_partners  = 0.1
  # What a lead must gain over the table's. Double dummy, partner never misreads a lead and declarer never misguesses.
  lead_margin = 0.15
  # An IMP is worth about a tenth of a top; at rubber, half the points that make a game.
  percent_to_an_imp = 10
  games_to_an_imp   = 0.5

  # Real opponents double a failing contract more often than rules do. These chances count to the nearest quarter.
  doubled_when_one_down = 0.25
  doubled_when_two_down = 0.75

  # When no deal fits the auction, the opponents may have this much less than they promised.
  opponents_leeway_in_hcp   = 3
  opponents_leeway_in_cards = 1

  # A review adds the points and the cards by which a hand misses a call. The floor is judgement, not agreement,
  # so it has more slack. Beyond the last figure the pair probably plays the call another way.
  review_slack              = 1
  review_slack_on_the_floor = 2
  review_far_off            = 3
  # Partner counts a fit by a promise of four or five cards. One card in a longer suit is a matter of style.
  review_counted_from = 4
  review_counted_to   = 5
