# 1♣ is a weak notrump, or clubs with 15 or more, or any hand of 18. The other suit openings are limited to 17.
format: 2

options:
  notrump_range:
    default: 15-17
    about: The HCP for a 1NT opening. The responses follow it.

terms: |
  opening_values "the values to open" = 12+ hcp or (me.seat < 4 and 10+ hcp and 20+ rule_of_20)
        or (me.seat = 3 and 10+ hcp and some(5+ s and good(s) for s)) or (me.seat = 4 and 11 hcp and 5+ S)

auctions:
  opening: |
    1NT  hcp in notrump_range, balanced                : Notrump opening [starts notrump] "Show the shape and a narrow range in one bid."
    1C   18+ hcp                                       : Polish club, strong [artificial, alert, forcing, starts club_opening] "One club is forcing, so every very strong hand starts there."
    1M   opening_values, 5+ M, M > OM or (M is S and S = H) : Five-card major "Show a five-card major first, with the higher of two."
    1C   15+ hcp, 5+ C, C > D, unbalanced              : Polish club, with clubs [artificial, alert, forcing, starts club_opening] "This club suit is too strong for two clubs, so start low and bid it next."
    2C   opening_values, 11-14 hcp, 6+ C or (5 C and not no_major and 0-3 D), C > D : Natural two clubs [alert "11-14 HCP, 6+ clubs or 5 clubs and a four-card major", starts club_two] "A minimum with real clubs starts at the two level, to keep one club clear."
    1D   opening_values, 4+ D                          : Four-card diamond "One diamond promises a real suit, though the clubs may be longer."
    1C   12+ hcp, balanced or shape(4441)              : Polish club, balanced [artificial, alert, forcing, starts club_opening] "With no long major and no diamond suit, start with the cheapest bid."
    2NT  me.seat < 4, 6-11 hcp, 5+ C, 5+ D             : Both minors [artificial, alert, starts preempt, starts both_minors_opening] "With two long suits a fit is likely, so get in before they find their major."
    P    otherwise                                     : Not an opening bid "With less than an opening bid and no long suit, wait."

examples: |
  KQ73.A84.J52.K62   1C
  K3.A4.K52.AQJ762   1C
  AKJ73.AK4.KQ52.2   1C
  KQ73.A842.5.K762   1C
  KQ73.A8.QJ52.J62   1D
  KQ732.A84.QJ5.62   1S
  KQ73.A84.AJ5.Q62   1NT
  K3.84.Q52.AQJ762   2C
  KQJ852.84.J53.62   2D
  KQ852.8.QJ853.62   2S
  8.62.KQ852.QJ853   2NT
