# A cue bid of their suit shows five-five: both majors, or the other major and a minor.
# It is weak or strong. With 13-15 HCP we bid the suits one by one.
format: 2
when: michaels

options:
  michaels:
    default: on
    about: A cue bid of their opening suit shows both majors, or the other major and a minor.

terms: |
  strong_michaels "a strong two-suiter" = 16+ hcp or (13+ hcp and 0-4 losers)
  michaels_values = strong_michaels or hcp in 8-12 or (7 hcp and not we.vulnerable)

auctions:
  (1m), (1m) P, (1m) P (1NT): |
    2m          5+ H, 5+ S, michaels_values or last_chance and 8+ hcp,
                hcp(H) + hcp(S) >= 5                                                     : Michaels cue bid [artificial, alert, asks michaels_majors]

  (1M), (1M) P, (1M) P (1NT): |
    2M          5+ OM, 5+ C or 5+ D, michaels_values, 8+ hcp, biddable(OM)               : Michaels cue bid [artificial, alert, asks michaels_major(OM)]

  (2M), (2M) P, (1M) P (2M): |
    3M          5+ OM, 5+ C or 5+ D, 13+ hcp, 0-5 losers                                 : Michaels cue bid [artificial, alert, asks michaels_major(OM)]

  (3M), (3M) P: |
    4M          5+ OM, 5+ C or 5+ D, 14+ hcp, 0-4 losers                                 : Michaels cue bid [artificial, alert, asks michaels_major(OM)]

  (4H), (4H) P: |
    5H          5+ S, 5+ C or 5+ D, 16+ hcp, 0-2 losers                                  : Michaels cue bid [artificial, alert, asks michaels_major(S)]

  (2D/3D), (2D/3D) P: |
    cheapest D  5+ H, 5+ S, 12+ hcp, 0-5 losers                                          : Michaels cue bid [artificial, alert, asks michaels_majors]

  (3C), (3C) P: |
    4C          5+ H, 5+ S, 12+ hcp, 0-5 losers                                          : Michaels cue bid [artificial, alert, asks michaels_majors]

  michaels_majors (any): |
    game M      3+ M, M >= OM,
                24+ support(M) together or 5+ M or (4 M and 21+ support(M) together)     : Raise to game [agrees M, open]
    3M          cheapest_level(M) = 2, 3+ M, M >= OM,
                (4 M and 6+ support(M)) or 11+ support(M)                                : Jump raise [agrees M, starts two_suiter_choice(M)]
    cheapest M  3+ M, M >= OM,
                not rho.just_bid or level = 2 or (level = 3 and (4+ M or 8+ hcp))        : Choosing a major [agrees M, starts two_suiter_choice(M)]
    3m          cheapest_level(m) = 3, 7+ m, 0-1 H, 0-1 S, not theirs(m)                 : To play [sign-off]
    3NT         16+ hcp, stopper(C), stopper(D)                                          : To play [open]
    cheapest M  not rho.just_bid, M >= OM                                                : Choosing a major [starts two_suiter_choice(M)]
    X           not contract.artificial, 13+ hcp                                         : Penalty double [starts penalty]
    P           0-12 hcp                                                                 : Not worth competing

  michaels_major(M) (any): |
    game M      3+ M,
                24+ support(M) together or 5+ M or (4 M and 21+ support(M) together)     : Raise to game [agrees M, open]
    3M          cheapest_level(M) = 2, 3+ M, (4 M and 6+ support(M)) or 11+ support(M)   : Jump raise [agrees M, starts two_suiter_choice(M)]
    cheapest M  3+ M, not rho.just_bid or level = 2 or (level = 3 and (4+ M or 8+ hcp))  : Support for the major [agrees M, starts two_suiter_choice(M)]
    3NT         14+ hcp, their_suits_stopped, no six_card_suit                           : To play [open]
    2M          2 M, 0-2 C or 0-2 D                                                      : Preference for the major [starts two_suiter_choice(M)]
    2NT         not rho.just_bid or (3+ C and 3+ D and 8+ hcp)                           : Asking for the minor [artificial, alert, asks michaels_minor]
    4C          not rho.just_bid or (4+ C and 4+ D and 7+ hcp),
                partner.level = 3 or rho.just_bid                                        : Pass or correct to diamonds [artificial, alert, starts pass_or_correct]
    4NT         contract.level = 4,
                not rho.just_bid or (4+ C and 4+ D and (not we.vulnerable or 9+ hcp))    : Asking for the minor [artificial, alert, asks michaels_minor]
    X           not contract.artificial, 13+ hcp                                         : Penalty double [starts penalty]
    cheapest M  not rho.just_bid                                                         : Preference for the major [fallback]
    P           0-12 hcp                                                                 : Not worth competing

  michaels_minor (any): |
    jump m      level = 4, 5+ m, strong_michaels                                         : My minor, with the strong hand [invitational]
    cheapest m  5+ m, not rho.just_bid or level <= 3 or 16+ hcp                          : My minor
    P           0-15 hcp                                                                 : Too weak to show my minor at this level

  pass_or_correct (P/X): |
    5m          5+ m, 0-3 losers                                                         : My minor, with the strong hand
    4D          5+ D                                                                     : My minor
    P           otherwise                                                                : Clubs are my minor

  two_suiter_choice(M) (any): |
    game M      strong_michaels, 0-3 losers or (0-4 losers and partner.level = 3)        : Game in my own hand [open]
    cheapest M  level = 3, strong_michaels                                               : The strong hand [invitational]
    P           0-15 hcp, 0-8 fit(M)                                                     : The weak hand

examples: |
  (1D)                   KQ984.AJ973.5.85   2D
  (1D)                   KQ984.AJ973.5.85   1S   [michaels=off]
  (1H)                   KQ984.5.AJ973.85   2H
  (1D) 2D (P)            73.842.Q9652.J85   2H
  (1D) 2D (X)            73.84.Q9652.J852   2H
  (1D) 2D (P)            K732.A4.9652.A85   4S
  (1H) 2H (P)            7.8432.Q965.K852   2NT
  (1H) 2H (P) 2NT (X)    KQ984.5.AJ973.85   3D
  (1D) 2D (P) 2H (P)     AKQ84.AKJ73.5.85   3H
  (3H)                   AKJ84.5.AKJ73.K5   4H
  (3H) 4H (P)            K32.432.Q432.432   4S
  (4H) 5H (P)            32.5432.Q432.432   5S
