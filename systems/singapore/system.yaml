format: 2
name: singapore
title: Singaporean (floating) bridge
about: >
  Each player bids for himself, and the declarer calls a card whose holder is his partner. The game has no
  published bidding method, so this one is ours.
laws: singapore

options:
  wash:
    default: on
    about: A hand with too few points has the deal thrown in.
  wash_minimum:
    default: 4
    about: The points that make a hand playable; HCP, and one for each card after the fourth in a suit.
  first_call:
    default: dealer
    choices: [dealer, left]
    about: Who calls first; the dealer, or the player on his left.
  opening_lead:
    default: left
    choices: [left, declarer]
    about: Who leads; the player on the declarer's left, or the declarer.
  scoring:
    default: deals
    choices: [deals, tricks]
    about: Count the deals won, or the tricks in contracts that are made.

include:
  - principles/singapore.yaml
  - leads/modern.yaml

valuations: |
  high_cards = best of AKQ: 2.5, AK AQJ: 2, AQ AJT KQJ: 1.5, A KQ KJT: 1, Kx QJx: 0.5
  stopper "a stopper" = first of A Kx Qxx Jxxx: 1
  top_run = first of AKQJ: 4, AKQ: 3, AK: 2, A: 1

terms: |
  wash_points "points" = hcp + sum(max(s - 4, 0) for s)

  # What the hand should take with the called card and an average share of the rest
  long_trumps(trumps) "for length in {trumps}" = (trumps - 4) / 2 + (5+ trumps) / 2
  side_length(trumps) "for a second suit"      = some(4+ s for s where s is not trumps) / 2
  # Partner can take no more than the tricks that are left.
  partners_share(trumps) "from the called partner" = min(5.5, 13 - high_cards - long_trumps(trumps) - side_length(trumps))
  expected(trumps) "tricks" = tally(high_cards(s) for s) + long_trumps(trumps) + side_length(trumps) + partners_share(trumps)
  notrump_share "from the called partner"      = min(6, 13 - high_cards)
  expected_at_notrump "tricks" = tally(high_cards(s) for s) + notrump_share
  stopped "suits stopped"      = count(stopper(s) for s)
  best_suit(suit) "{suit} as the best suit" = best(suit, hcp(suit), rank(suit) for suit where not they.bid(suit))

  # Tricks that need no partner
  runs(suit)  = AKQ in suit and (7+ suit or J in suit and 6+ suit)
  certain "certain tricks" = tally(length(s) if runs(s) else top_run(s) for s)
  side(suit)  = contract.strain is not suit

wash:
  wash: |
    claim  wash_points < wash_minimum : Too weak to play
        "So weak a hand has little to play for, and the rules let you ask for a new deal."

situations:
  # There is no game to reach and nothing for a higher bid, so every bid is the cheapest.
  always: |
    cheapest x   5+ x, expected(x) >= level + 6, best_suit(x)             : A long suit, with tricks enough
    cheapest NT  expected_at_notrump >= level + 6, 4 stopped, 2+ shortest : Every suit stopped, with tricks enough
    cheapest x   4 x, expected(x) >= level + 6, best_suit(x)              : A four-card suit, with tricks enough
    P            contract.strain is x, 4+ x                               : Content with these trumps
    P            best_suit(x), expected(x) < cheapest_level(x) + 6        : Too few tricks to bid
    P            otherwise                                                : No suit to bid

called_card:
  contract.strain is T: |
    A of T        runs(T), certain >= contract.level + 6 : Playing alone, sure of the contract
        "You need no partner, so call a card of your own and keep the whole reward."
    A of x        7+ T, no A in T, KQ in T, 1 x, no A in x : The ace opposite a singleton, to ruff that suit
        "With trumps this long, the ace facing your singleton leaves you no loser in that suit."
    missing of T  no A in T or no K in T                 : The top trump that is missing
        "The best trump that you lack is a likely trick, and better with your partner than against you."
    A of x        side(x), no A in x, K in x             : The ace that our king needs
        "With the ace on your side, your king becomes a trick as well."
    A of x        side(x), no A in x, 1+ x               : A missing ace
        "An ace is the surest trick that a partner can bring."
    missing of T  no Q in T                              : The top trump that is missing
        "The best trump that you lack is a likely trick, and better with your partner than against you."
    K of x        side(x), no K in x, 2+ x               : A missing king
        "With no useful ace to call, a king is the next best trick."
  contract.strain is NT: |
    A of x        4 aces, certain >= contract.level + 6  : Playing alone, sure of the contract
        "You need no partner, so call a card of your own and keep the whole reward."
    A of x        no A in x, no stopper(x)               : The ace of an unguarded suit
        "Call the ace that stops the suit which they could otherwise run."
    A of x        no A in x                              : The missing ace of the longest suit that lacks one
        "The ace of a long suit is a trick in itself, and helps to set up the rest."
    K of x        no K in x                              : A missing king
        "With no useful ace to call, a king is the next best trick."
  always: |
    missing of x  2-12 x, not AKQ in x                   : The best card missing from a long suit
        "Filling the top gap in a long suit helps its small cards to take tricks."
    missing of x  0-12 x                                 : The best card that is missing
        "You must call something, so take the highest card that you lack."

leads:
  contract.mine, contract.strain is T: |
    suit T        otherwise                              : The declarer draws trumps
        "Draw trumps early, so that your side's winners are not ruffed."
    top of T      A in T or KQ in T                      : A top trump
        "With top trumps, lead one to draw theirs."
    bottom of T   otherwise                              : Low, towards the called card
        "Without the top trumps, lead low and let your partner's honour do the work."

examples: |
  AK863.K74.A6.875       1S
  1S  85.AKJ742.A62.87   2H
  1H  85.QJ9742.A62.87   P
  KQ5.AJ7.KJ62.A75       1NT
  J85.974.Q862.K75       P
