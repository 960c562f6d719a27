# Natural defence to their 1NT opening. Shape matters more than points.
format: 2

options:
  notrump_defence:
    default: cappelletti
    choices: [natural, cappelletti, dont, landy, multi_landy]
    about: What our bids mean over their 1NT opening.

terms: |
  entry_points "the values to compete" = points + 2 * last_chance - we.vulnerable >= 11
  one_suiter(suit) "a sound six-card suit" = 6+ suit and none_longer(suit) and
      (entry_points and (biddable(suit) or 7+ suit or 11+ hcp or last_chance) or (6+ hcp and biddable(suit) and not we.vulnerable))
  five_four(suit, other) "{suit} and {other}, five-four or better" = 4+ suit and 4+ other and suit + other >= 9
  two_suited_values(suit, other) "(more points or more shape)" =
      hcp + 3 * (suit + other - 9) + 2 * last_chance - we.vulnerable >= 11
  honours_in_both(suit, other) "(two of the aces, kings and queens in {suit} and {other})" = top_honours(suit) + top_honours(other) >= 2
  two_suiter(suit, other) = five_four(suit, other) and two_suited_values(suit, other) and honours_in_both(suit, other)
  notrump_penalty = 16+ hcp or (15 hcp and some(5+ s and good(s) for s))

auctions:
  (1NT), (1NT) P (P): |
    X   notrump_penalty, notrump_defence is not dont          : Penalty double [starts penalty, starts notrump_doubled]
    4M  8+ M, good(M), 8+ hcp                                 : Game on playing strength [starts preempt]
    3x  7+ x, good(x) or 8+ x, 6-10 hcp or (minor(x) and 6-12 hcp), not last_chance : Preemptive overcall [starts preempt]
    2x  one_suiter(x) or (5+ x and none_longer(x) and major(x) and good(x) and unbalanced and entry_points)
        : Natural overcall [starts natural_defence(x)]
    P   otherwise                                             : Staying out over 1NT

  notrump_doubled: |
    2x  0-4 hcp, 5+ x, best(x, rank(x) for x) : Too weak to defend [sign-off]
    P   otherwise                             : Defending 1NT doubled

  notrump_doubled (XX): |
    2x  0-4 hcp, 5+ x, best(x, rank(x) for x) : Too weak to defend [sign-off]
    P   otherwise                             : Defending 1NT redoubled

  notrump_doubled (bid): |
    X           6+ hcp, 4+ their_trumps, not contract.artificial : Penalty double [starts penalty]
    X           9+ hcp, 3+ their_trumps, not contract.artificial : Penalty double, on the balance of strength [starts penalty]
    X           contract.strain is NT, 7+ hcp                    : Penalty double, on the balance of strength [starts penalty]
    P           contract.artificial, 0-5 hcp                     : Nothing to say
    P           contract.artificial                              : Waiting to double their real suit
    cheapest x  level = 2, suit_to_bid(x, 5), 5-9 hcp                                    : Competing
    P           0-8 hcp                                          : Nothing to say

  natural_defence(M): |
    4M  3+ M, 15+ support(M)   : Game raise [agrees M]
    3M  3+ M, 11-14 support(M) : Inviting game [agrees M, invitational]
    P   0-14 hcp               : Content with the part-score

  natural_defence(m): |
    P  0-14 hcp : Content with the part-score

examples: |
  (1NT)       AQ4.KJ7.KQJ92.Q4   X
  (1NT)       K84.Q73.KJ62.A84   P
  (1NT)       AQJ842.73.K62.84   2S   [notrump_defence=natural]
  (1NT)       4.73.KQJ9742.K84   3D
  1NT X P     K84.Q73.9862.J84   P
  1NT X P     98642.73.862.J84   2S
