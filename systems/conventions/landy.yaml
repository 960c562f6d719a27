# Landy: over their 1NT, 2♣ shows both majors and 2NT both minors. The other suits are natural, and a double is
# for penalty. Multi-Landy plays these two bids in the same way.
format: 2
when: notrump_defence is landy or notrump_defence is multi_landy

claims: |
  (1NT) 2C, (1NT) 2NT

auctions:
  (1NT), (1NT) P (P) if notrump_defence is landy or notrump_defence is multi_landy: |
    2C   two_suiter(H, S), not notrump_penalty             : Landy [artificial, alert, asks landy_majors]
         "Show both majors at once, and leave partner room to ask for the longer."
    2NT  5+ C, 5+ D, two_suiter(C, D), not notrump_penalty : Both minors [artificial, alert, asks landy_minors]
         "Nobody wants to play in 2NT here, so it shows the minors."
    3C   one_suiter(C), good(C), 7+ C or 10+ hcp, not notrump_penalty : Long clubs [starts natural_defence(C), open]
         "2♣ would show the majors, so clubs must be good enough for the three level."

  landy_majors, landy_majors (X): |
    4M   4+ M, M >= OM, 14+ support(M)                 : Game in the better major [agrees M, sign-off]
         "We have a fit, and the values or the shape for game."
    3M   4+ M, M >= OM, 10-13 support(M)               : Inviting game [agrees M, invitational]
         "We have a fit, and game needs more than a minimum opposite."
    P    6+ C, 0-2 H, 0-2 S, 0-13 hcp                  : Long clubs
         "With no fit for a major, our own suit is the best spot."
    3NT  15+ hcp, 0-3 H, 0-3 S, stopper(C), stopper(D) : Game in notrump [sign-off]
         "We have the values for game, and hold both minors."
    2D   H = S, 0-3 H                                  : Asking for the longer major [artificial, alert, asks landy_longer]
         "With equal length, let partner choose, so that we play in his five-card suit."
    2M   M >= OM                                       : Choosing a major [sign-off, starts weak_takeout]
         "Partner has both majors, so play in our longer one."

  landy_majors (bid): |
    4M          4+ M, M >= OM, not theirs(M), 14+ support(M)      : Game in the better major [agrees M, sign-off]
                "We have a fit, and the values or the shape for game."
    jump M      level = 3, 4+ M, M >= OM, not theirs(M), 10-13 support(M) : Inviting game [agrees M, invitational]
                "We have a fit, and game needs more than a minimum opposite."
    cheapest M  M >= OM, not theirs(M),
                (level = 2 and 3+ M and 5+ hcp) or (level <= 3 and 4+ M and support(M) >= 4 * level - 4)
                : Competing [sign-off, starts weak_takeout]
                "We have a fit, so fight for the part-score."
    X           10+ hcp, 4+ their_trumps, not contract.artificial : Penalty double [starts penalty]
                "We have their trumps, and no fit for partner."
    P           otherwise                                         : No fit to compete in
                "Their bid has let us off."

  landy_longer (any): |
    2S  S > H     : Longer spades [sign-off, starts weak_takeout]
        "Partner has equal length, so play in our longer suit."
    2H  H >= S    : Hearts at least as long [sign-off, starts weak_takeout]
        "Partner has equal length, so play in our longer suit."
    P   otherwise : Too high to choose
        "Their bid has let us off."

  landy_minors (any): |
    5m  4+ m, m >= om, 15+ support(m) : Game in the better minor [agrees m, sign-off]
        "We have nine trumps, and the values or the shape for game."
    3D  D > C, contract.ours or 4+ D  : Preferring diamonds [sign-off, starts weak_takeout]
        "Partner has both minors, so play in our longer one."
    3C  C >= D, contract.ours or 4+ C : Preferring clubs [sign-off, starts weak_takeout]
        "Partner has both minors, so play in our longer one."
    P   otherwise                     : No fit to compete in
        "Their bid has let us off."

examples: |
  (1NT)            AQ842.KQ97.62.84   2C   [notrump_defence=landy]
  (1NT)            AQJ842.73.K62.84   2S   [notrump_defence=landy]
  (1NT)            4.73.AQ962.KQ984   2NT  [notrump_defence=landy]
  (1NT)            4.K73.962.AKJT84   3C   [notrump_defence=landy]
  1NT 2C P         K84.Q7.9862.J843   2S   [notrump_defence=landy]
  1NT 2C X         K84.Q73.986.J843   2D   [notrump_defence=landy]
  1NT 2C 3D        K84.Q73.986.J843   P    [notrump_defence=landy]
  1NT 2C P 2D P    AQ842.KQ97.62.84   2S   [notrump_defence=landy]
  1NT 2NT P        K84.Q732.9862.J8   3D   [notrump_defence=landy]
