# Every hand of 16 HCP starts with 1♣, so the other openings are limited to 15.
format: 2

options:
  notrump_range:
    default: 13-15
    about: The HCP for a 1NT opening. The responses follow it.

terms: |
  # Partner will not expect much of a limited opening, so it can be light.
  opening_values "the values to open" = 12+ hcp or (11 hcp and worth_opening_eleven) or (10 hcp and worth_opening_ten)
  worth_opening_eleven "a long suit, or some shape when not vulnerable" =
        (five_card_suit or (not shape(4333) and not we.vulnerable)) and (me.seat < 4 or 4+ S)
  worth_opening_ten "two suits and a shortage, or a good major" =
        (me.seat < 4 and (two_long_suits or (two_suits and short_suit and not no_long_major) or some(6+ s and excellent(s) for s where major(s))))
        or (me.seat = 3 and some(5+ s and good(s) for s where major(s)))

auctions:
  opening: |
    1NT  hcp in notrump_range, balanced, no_long_major : Notrump opening [starts notrump] "Show the shape and a narrow range in one bid."
    2NT  22-23 hcp, balanced                           : Strong two notrump [starts notrump] "Show the shape and a narrow range in one bid."
    1C   16+ hcp                                       : Strong club [artificial, alert, forcing, starts club_opening] "Every strong hand starts with the cheapest bid, and keeps all the room."
    1M   opening_values, 5+ M, M > OM or (M is S and S = H) : Five-card major "Show a five-card major first, with the higher of two."
    2D   11-15 hcp, shape(4441, 5440), 0-1 D           : Three-suiter, short in diamonds [artificial, alert, starts three_suiter] "This hand has too few diamonds for 1♦, and both majors to show."
    2C   opening_values, 11+ hcp, 6+ C or (5 C and not no_major and 0-3 D), C > D : Natural two clubs [alert "11-15 HCP, 6+ clubs or 5 clubs and a four-card major", starts club_two] "One club would be strong, so a real club suit starts at the two level."
    1D   opening_values, 2+ D                          : Short diamond [alert] "Every other opening hand starts here, with as few as two diamonds."
    2M   me.seat = 3 or (me.seat < 3 and not we.vulnerable), 5-9 hcp, 5 M, 0-3 OM, short_suit, good(M) or two_long_suits
         : Weak two on five cards [starts preempt, fallback] "With this shape, five trumps are enough to take away their room."
    P    otherwise                                     : Not an opening bid "With less than an opening bid and no long suit, wait."

examples: |
  AQ732.A84.AJ5.Q2   1C
  KQ73.A84.AJ5.Q62   1C
  KQ73.A84.AJ5.T62   1NT
  KQ73.A84.J5.Q762   1D
  KQ732.A84.QJ5.62   1S
  K3.84.Q52.AQJ762   2C
  KQ73.8.K52.AQ762   2C
  KQ73.A842.5.K762   2D
  AK3.AQJ4.KQ5.K62   2NT
  KQJ852.84.J53.62   2S
  K73.A84.Q52.J762   P
  KJ732.8.AQ52.762   1S
  KQJ52.8.J953.762   2S
  KQJ52.8.J953.762   P   [vul ns]
  KQ73.A84.Q952.62   1D
