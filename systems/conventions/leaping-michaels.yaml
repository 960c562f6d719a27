# Over a weak two in a major, four of a minor shows five-five in that minor and the other major, and forces to game.
# The cue bid then asks for a stopper. Over 2♦, 4♣ shows clubs and a major, and 4♦ both majors.
format: 2
when: leaping_michaels

options:
  leaping_michaels: {default: off, about: "Over a weak two, a jump to four of a minor shows a strong five-five with a major."}

claims: |
  (2D) 4m, (2M) 4m, (2M) 3M

terms: |
  leaping_values "the strength for game" = (13+ hcp and 0-4 losers) or (16+ hcp and 0-5 losers)
  # Partner has ten cards in two suits, so only honours there and aces elsewhere are of use.
  leaping_covers(one, other) "useful honours" = sum(top_honours(s) if s is one or s is other else aces(s) for s)
  leaping_slam(one, other) "four useful honours, or three and a fourth trump" =
      leaping_covers(one, other) + (4+ one or 4+ other) >= 4 and 1+ aces

auctions:
  (2M), (2M) P if leaping_michaels: |
    4m  5+ m, 5+ OM, leaping_values : Leaping Michaels [alert, forcing, starts leaping_pair(OM, m)]
        "Show both suits and the strength for game in one bid, before they raise."
    3M  13-19 hcp, no stopper(M), solid(C) or solid(D), no_long_major
        : Cue bid, asking for a stopper [artificial, alert, asks leaping_stopper(M)]
        "With a running minor, 3NT needs only a stopper from partner."

  (2D), (2D) P if leaping_michaels, they.bid(D): |
    4D  5+ H, 5+ S, leaping_values         : Leaping Michaels, both majors [artificial, alert, asks leaping_pair(H, S)]
        "Show both suits and the strength for game in one bid, before they raise."
    4C  5+ C, 5+ H or 5+ S, leaping_values : Leaping Michaels, clubs and a major [alert, forcing, starts leaping_clubs]
        "Show two suits and the strength for game in one bid, before they raise."

  leaping_pair(M, x), leaping_pair(M, x) (X): |
    6M      3+ M, M >= x, leaping_slam(M, x)              : Small slam [agrees M, sign-off, starts slam_decision]
            "Our honours cover all but one of partner's losers."
    6x      3+ x, leaping_slam(M, x)                      : Small slam [agrees x, sign-off, starts slam_decision]
            "Our honours cover all but one of partner's losers."
    game x  x > M if major(x) else (0-2 M and x >= M + 2) : Choosing the second suit [agrees x, sign-off]
            "This is clearly our better fit."
    4M      otherwise                                     : Choosing the major [agrees M, sign-off]
            "Ten tricks are easier than eleven, so lean towards the major."

  leaping_pair(M, x) (bid): |
    4M      3+ M, M >= x or minor(x)   : Game in the major [agrees M]
            "Partner has the strength for game, and we have a fit."
    game x  4+ x or (3 x and major(x)) : Game in the second suit [agrees x]
            "Partner has the strength for game, and we have a fit."
    5M      4+ M, cheapest_level(M) = 5, leaping_covers(M, x) >= 2 : Bidding on with a fit [agrees M]
            "With nine trumps and useful honours, do not let them play."
    X       otherwise                  : No fit [starts penalty]
            "The hand is ours, and without a fit we take the penalty."

  leaping_clubs, leaping_clubs (X): |
    5C  4+ C, 0-2 H, 0-2 S : Game in clubs [agrees C, sign-off]
        "We fit neither major, so play in clubs."
    4D  otherwise          : Asking for the major [artificial, alert, asks leaping_major_wanted]
        "Find partner's major before choosing the game."

  leaping_clubs (bid): |
    4H  2+ H, 2+ S : Game in partner's major [pass or correct]
        "We can play in whichever major partner holds."
    5C  4+ C       : Game in clubs [agrees C]
        "Partner has the strength for game, and we have a fit."
    X   otherwise  : No sure fit [starts penalty]
        "The hand is ours, and without a fit we take the penalty."

  leaping_major_wanted (any): |
    4M  5+ M   : The major [starts leaping_major_named(M)]
        "Partner has asked for the second suit."
    X   always : No room for the major [starts penalty]
        "The hand is ours, so they may not play undoubled."

  leaping_major_named(M), leaping_major_named(M) (X): |
    6M  3+ M, leaping_slam(M, C) : Small slam [agrees M, sign-off, starts slam_decision]
        "Our honours cover all but one of partner's losers."
    5C  0-2 M, C >= M + 2        : Back to clubs [agrees C, sign-off]
        "Clubs are clearly our better fit."
    P   otherwise                : Content with the major
        "Ten tricks are easier than eleven."

  leaping_stopper(M), leaping_stopper(M) (X): |
    3NT  stopper(M) : Their suit stopped [sign-off]
         "Partner has the tricks, and we have the stopper."
    5C   11+ hcp    : No stopper, but enough for game [pass or correct, starts leaping_minor_wanted]
         "3NT is unsafe, so play game in partner's minor."
    4C   otherwise  : No stopper [pass or correct, starts leaping_minor_wanted]
         "3NT is unsafe, so play in partner's minor."

  leaping_minor_wanted, leaping_minor_wanted (X): |
    P           C > D     : Clubs are the suit
                "Partner will play in whichever minor we hold."
    cheapest D  otherwise : Diamonds are the suit [sign-off]
                "Partner will play in whichever minor we hold."

examples: |
  (2H)             AKJ84.5.AKJ73.K5   4D
  (2S) P (P)       5.AKJ84.K5.AKJ73   4C
  (2H)             KQ984.5.AQJ73.85   2S
  (2D)             AKJ84.AKJ73.5.K5   4D
  (2S)             73.A4.AKQJ952.K5   3S
  2H 4D P          Q73.9842.65.J843   4S
  2H 4D X          7.9842.Q652.J843   5D
  2H 4D 4H         Q73.984.652.J843   4S
  2D 4C P          Q73.984.6532.J84   4D
  2D 4C P 4D P     AKJ84.K5.5.AKJ73   4S
  2S 3S P          K84.9732.65.J843   3NT
  2S 3S P 4C P     73.A4.AKQJ952.K5   4D
