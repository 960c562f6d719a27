# Over their 1NT: 2♣ is any one suit, 2♦ both majors, 2♥ or 2♠ that major and a minor, 2NT the minors.
format: 2
when: notrump_defence is cappelletti

auctions:
  (1NT), (1NT) P (P) if notrump_defence is cappelletti: |
    2D   two_suiter(H, S), not notrump_penalty             : Cappelletti, both majors [artificial, alert, asks cappelletti_majors]
    2M   5 M, two_suiter(M, C) or two_suiter(M, D), not notrump_penalty : Cappelletti, {M} and a minor [alert, starts cappelletti_major(M)]
    2NT  5+ C, 5+ D, two_suiter(C, D), not notrump_penalty : Cappelletti, both minors [artificial, alert, asks cappelletti_minors]
    2C   some(one_suiter(s) for s), not notrump_penalty, longest = 6 or 13+ hcp or (11+ hcp and (7 H or 7 S)) or last_chance
         : Cappelletti, one long suit [artificial, alert, starts cappelletti_suit]

  cappelletti_suit, cappelletti_suit (X): |
    P   6+ C, good(C), 0-11 hcp : Long clubs of my own
    2M  6+ M, good(M)           : A long suit of my own [starts natural_defence(M)]
    2D  otherwise               : Asking for the suit [artificial, alert, starts suit_wanted]

  cappelletti_suit (bid): |
    P  0-12 hcp : Waiting to hear the suit

  suit_wanted, suit_wanted (X): |
    play 2D     none_longer(D)       : Diamonds are the suit
    cheapest x  best(x, rank(x) for x) : The long suit [starts natural_defence(x)]

  cappelletti_suit (X) P (P), cappelletti_suit (bid) P (P), suit_wanted (bid): |
    cheapest x  level = 2, 6+ x, none_longer(x), not theirs(x) : The long suit [starts natural_defence(x)]
    P           otherwise : Nothing more to say

  cappelletti_majors (any): |
    4M          4+ M, M >= OM, 14+ support(M)        : Game in the better major [agrees M, sign-off]
    3M          4+ M, M >= OM, 10-13 support(M)      : Inviting game [agrees M, invitational]
    2NT         contract.ours, 5+ C, 5+ D, H <= 1, S <= 1 : Both minors instead [artificial, alert, asks cappelletti_minors]
    2H          H >= S, contract.ours or 3+ H        : Preferring hearts [sign-off, starts weak_takeout]
    2S          S > H, contract.ours or 3+ S         : Preferring spades [sign-off, starts weak_takeout]
    P           otherwise                            : No fit to compete in

  cappelletti_major(M), cappelletti_major(M) (X): |
    4M   3+ M, 15+ support(M)            : Game raise [agrees M, sign-off]
    3M   3+ M, fit(M) + support(M) >= 19, 0-14 support(M) : Inviting game [agrees M, invitational]
    2NT  0-1 M, 3+ C, 3+ D               : Asking for the minor [artificial, alert, asks minor_wanted]
    P    otherwise                       : Content with the major

  minor_wanted, minor_wanted (X): |
    3C  C > D     : Clubs are the minor
    3D  otherwise : Diamonds are the minor

  cappelletti_minors (any): |
    3D  D > C, contract.ours or 4+ D  : Preferring diamonds [sign-off, starts weak_takeout]
    3C  C >= D, contract.ours or 4+ C : Preferring clubs [sign-off, starts weak_takeout]
    P   otherwise                     : No fit to compete in

examples: |
  (1NT)              AQJ842.73.K62.84   2C
  (1NT)              AQ842.KQ973.6.84   2D
  (1NT)              AQ842.7.KQ962.84   2S
  (1NT)              4.73.AQ962.KQ984   2NT
  1NT 2C P           K84.Q73.9862.J84   2D
  1NT 2C P 2D P      AQJ842.73.K62.84   2S
  1NT 2C P 2D P      84.73.AQJ842.K62   P
  1NT 2D P           K84.Q7.9862.J843   2S
  1NT 2D X           K8.Q74.9862.J843   2H
  1NT 2S P           4.Q732.K862.J843   2NT
  1NT 2S P 2NT P     AQ842.7.KQ962.84   3D
  1NT 2C X P P      AQJ842.73.K62.84   2S
