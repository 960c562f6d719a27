# Disturb the Opponents' Notrump: double is any one suit, and a suit shows it and a higher one.
format: 2
when: notrump_defence is dont

auctions:
  (1NT), (1NT) P (P) if notrump_defence is dont: |
    2H  two_suiter(H, S)                      : DONT, both majors [alert, starts dont_majors]
    2D  two_suiter(D, H) or two_suiter(D, S)  : DONT, diamonds and a major [alert, starts dont_pair(D)]
    2C  two_suiter(C, D) or two_suiter(C, H) or two_suiter(C, S) : DONT, clubs and a higher suit [alert, starts dont_pair(C)]
    2S  one_suiter(S), 0-12 hcp               : DONT, spades [starts natural_defence(S)]
    X   some(one_suiter(s) for s), longest = 6 or 11+ hcp or last_chance : DONT, one long suit [artificial, alert, asks dont_suit]

  dont_suit, dont_suit (XX): |
    2x  x is not C, 6+ x, good(x) : A long suit of my own [starts natural_defence(x)]
    2C  otherwise                 : Asking for the suit [artificial, alert, starts dont_relay]

  dont_suit (bid): |
    P  0-12 hcp : Waiting to hear the suit

  dont_relay, dont_relay (X): |
    P   none_longer(C)         : Clubs are the suit
    2x  best(x, rank(x) for x) : The long suit [starts natural_defence(x)]

  dont_suit (bid) P (P), dont_relay (bid): |
    cheapest x  level = 2, 6+ x, none_longer(x), not theirs(x) : The long suit [starts natural_defence(x)]
    P           otherwise                                    : Nothing more to say

  dont_pair(m), dont_pair(m) (X): |
    P       3+ m      : Content with the minor
    step 1  otherwise : Asking for the other suit [artificial, alert, starts dont_other(m)]

  dont_other(m), dont_other(m) (X): |
    play 2x  x is not m, above(x, m), best(x, 0 - rank(x) for x where above(x, m)) : The other suit [starts dont_second]

  dont_second: |
    P  0-14 hcp : Content with the part-score

  dont_majors, dont_majors (X): |
    4M  4+ M, M >= OM, 15+ support(M)   : Game in the better major [agrees M, sign-off]
    3M  4+ M, M >= OM, 11-14 support(M) : Inviting game [agrees M, invitational]
    2S  S > H                           : Preferring spades [sign-off, starts weak_takeout]
    P   otherwise                       : Content with hearts

examples: |
  (1NT)            73.AQJ842.K62.84   X    [notrump_defence=dont]
  (1NT)            AQJ842.73.K62.84   2S   [notrump_defence=dont]
  (1NT)            AQ842.KQ973.6.84   2H   [notrump_defence=dont]
  (1NT)            AQ842.7.KQ962.84   2D   [notrump_defence=dont]
  1NT X P          K84.Q73.9862.J84   2C   [notrump_defence=dont]
  1NT X P 2C P     73.AQJ842.K62.84   2H   [notrump_defence=dont]
  1NT 2D P         K84.Q732.6.J8432   2H   [notrump_defence=dont]
  1NT 2D P 2H P    AQ842.7.KQ962.84   2S   [notrump_defence=dont]
