# Multi-Landy: over their 1NT, 2♦ is one long major, and 2♥ or 2♠ five of that major with a minor.
# 2♣ and 2NT are as in Landy, and a double is for penalty.
format: 2
when: notrump_defence is multi_landy

include: conventions/landy.yaml

claims: |
  (1NT) 2D, (1NT) 2M

auctions:
  (1NT), (1NT) P (P) if notrump_defence is multi_landy: |
    2D  one_suiter(H) or one_suiter(S), not two_suiter(H, S), not notrump_penalty, longest = 6 or 11+ hcp or last_chance
        : Multi-Landy, one long major [artificial, alert, asks landy_multi]
        "One bid shows either long major, which leaves 2♥ and 2♠ for two-suiters."
    2M  5 M, 0-3 OM, two_suiter(M, C) or two_suiter(M, D), not notrump_penalty : Multi-Landy, {M} and a minor [alert, starts landy_major(M)]
        "Show the major now: partner can ask for the minor."
    3D  one_suiter(D), good(D), 7+ D or 10+ hcp, no_major, not notrump_penalty : Long diamonds [starts natural_defence(D), open]
        "2♦ would show a major, so diamonds must be good enough for the three level."

  landy_multi, landy_multi (X): |
    4H  2+ H, 2+ S, 15+ hcp or (3+ H and 3+ S and 13+ hcp) : Game in partner's major [pass or correct, starts landy_correctable]
        "We belong in game whichever major partner has."
    P   6+ D, good(D), 0-1 H or 0-1 S, 0-12 hcp            : Long diamonds
        "Our own suit is likely to be better than partner's."
    2S  3+ H, 0-2 S, 11+ support(H)                        : A good hand for hearts only [pass or correct, starts landy_correctable]
        "Stop low opposite spades, and go higher opposite hearts."
    2H  otherwise                                          : Asking for the major [pass or correct, starts landy_correctable]
        "Find partner's major as cheaply as possible."

  landy_multi (bid): |
    cheapest H  level <= 3, not theirs(H), not theirs(S), 3+ H, 3+ S, 6+ hcp
                : Competing in partner's major [pass or correct, starts landy_correctable]
                "We have nine trumps, whichever major partner holds."
    X           11+ hcp, 4+ their_trumps, not contract.artificial : Penalty double [starts penalty]
                "We have their trumps, and our share of the points."
    P           otherwise                                         : Waiting to hear the suit
                "Without a fit for both majors, leave it to partner."

  landy_correctable, landy_correctable (X): |
    P           contract.strain is M, 6+ M             : Partner has found the suit
                "Partner will play in whichever major we hold."
    4H          contract.strain is S, 6+ H, 13+ points : Hearts, with a good hand [sign-off]
                "Partner has shown a good hand for hearts."
    cheapest M  6+ M                                   : Correcting to the long major [starts natural_defence(M)]
                "Partner will play in whichever major we hold."

  landy_correctable (bid), landy_multi (bid) P (P): |
    cheapest M  6+ M, not theirs(M), level = 2 or (level = 3 and 7+ M) : The long major [starts natural_defence(M)]
                "Name the suit while it is still safe."
    P           otherwise : Nothing more to say
                "The hand is not worth a bid at this level."

  landy_major(M), landy_major(M) (X): |
    4M   3+ M, 15+ support(M)            : Game raise [agrees M, sign-off]
         "We have a fit, and the values or the shape for game."
    3M   3+ M, fit(M) + support(M) >= 20 : Inviting game [agrees M, invitational]
         "We have a fit, and game needs more than a minimum opposite."
    2NT  0-1 M, 3+ C, 3+ D               : Asking for the minor [artificial, alert, asks landy_minor_wanted]
         "Short in the major, we must have a better fit in partner's minor."
    P    otherwise                       : Content with the major
         "We have pushed them out of 1NT, and need go no higher."

  landy_minor_wanted (any): |
    3m  4+ m, m >= om : The minor [sign-off, starts weak_takeout]
        "Partner has asked for the second suit."
    P   otherwise     : Too high to show the minor
        "Their bid has let us off."

examples: |
  (1NT)            AQJ842.73.K62.84   2D   [notrump_defence=multi_landy]
  (1NT)            AQ842.7.KQ962.84   2S   [notrump_defence=multi_landy]
  (1NT)            AQ842.KQ97.62.84   2C   [notrump_defence=multi_landy]
  1NT 2D P         K84.Q73.9862.J84   2H   [notrump_defence=multi_landy]
  1NT 2D X         K84.Q73.9862.J84   2H   [notrump_defence=multi_landy]
  1NT 2D 3C        K84.Q73.K862.984   3H   [notrump_defence=multi_landy]
  1NT 2D P 2H P    AQJ842.73.K62.84   2S   [notrump_defence=multi_landy]
  1NT 2D P 2H P    73.AQJ842.K62.84   P    [notrump_defence=multi_landy]
  1NT 2S P         4.Q732.K862.J843   2NT  [notrump_defence=multi_landy]
  1NT 2S P 2NT P   AQ842.7.KQ962.84   3D   [notrump_defence=multi_landy]
