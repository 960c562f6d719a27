# How the modern systems value a hand, and the words that their tables share.
format: 2

include: natural/suits.yaml

valuations: |
  stopper "a stopper"               = first of A Kx Qxx Jxxx: 1
  double_stopper "two stoppers"     = first of AK AQ AJT AJxx KQT KQJ KQxx KJTx QJTx: 1
  quick_tricks "quick tricks"       = best of AK: 2, AQ: 1.5, A KQ: 1, Kx: 0.5
  top_honours "top honours"         = total of A K Q: 1
  trump_tricks "defensive tricks"   = first of AKQJ: 4, AKQ AKJT AQJT KQJT: 3, AK AQx AJTx KQJ KQxx KJxx QJTx: 2, A Kx Qxx Jxxx: 1
  tens "tens"                       = total of T: 1
  quacks "queens and jacks"         = total of Q J: 1
  losers "losers"                   = first of void AKQ bare A bare AK: 0, HHx: 1, Hxx: 2, xxx: 3, Ax Kx: 1, xx: 2, x: 1

terms: |
  # Strength. These depend on HCP and shape alone, so partner reads them exactly.
  points "points counting length" = hcp + sum(max(s - 4, 0) for s)
  shortness(suit, trumps)         = max(5 - 2 * suit, 0) if 4+ trumps else max(3 - suit, 0) if 3 trumps else 0
  support(trumps) "support points" = hcp + sum(shortness(s, trumps) for s where s is not trumps)
  rule_of_20 "for the Rule of 20" = hcp + longest + second_longest

  # Shape and suit quality
  semi_balanced "a fairly balanced hand | a shapely hand" = shape(4333, 4432, 5332, 5422, 6322)
  unbalanced "an unbalanced hand"              = not balanced
  five_card_suit "(a five-card suit) | no five-card suit" = 5+ longest
  six_card_suit "a six-card suit or longer | (no six-card suit)" = 6+ longest
  two_suits "a second suit of four or more"    = 4+ second_longest
  two_long_suits "two suits of five cards or more | (no second five-card suit)" = 5+ second_longest
  none_longer(suit) "(no suit longer than {suit})" = suit >= longest
  no_major "no four-card major"                = 0-3 H and 0-3 S
  no_long_major "no five-card major"           = 0-4 H and 0-4 S
  short_suit "a singleton or void | (no singleton or void)" = 0-1 shortest
  void_suit "a void | (no void)" = 0 shortest
  good(suit) "good {suit}"                     = 2+ of AKQ in suit or 3+ of AKQJT in suit
  excellent(suit) "excellent {suit}"           = AKQ in suit or 4+ of AKQJT in suit
  control(suit) "a control in {suit}"          = A in suit or K in suit or 0-1 suit

  # The partnership
  fit(suit) "{suit} between us"                = suit + partner.min(suit)
  unbid(suit)                                  = not we.bid(suit) and not they.bid(suit) and not theirs(suit)
  theirs(suit)                                 = they.actions and (they.bid(suit) or lho.min(suit) >= 5 or rho.min(suit) >= 5)
  raised(suit) "{suit} raised" = lho.bid(suit) and rho.bid(suit)
  they_have_a_fit(suit) = lho.min(suit) + rho.min(suit) >= 8 or (raised(suit) and min(lho.min(suit), rho.min(suit)) >= 3)
  their_suits_stopped "their suits stopped"    = every(stopper(s) for s where theirs(s))
  unstopped(suit) "no stopper in their {suit}" = no stopper(suit)
  their_suit_open = some(unstopped(s) for s where theirs(s))
  unbid_suits_stopped "the unbid suits stopped" = every(stopper(s) for s where not we.bid(s))
  uncontested                                  = not they.actions
