# Weak twos in the majors, and higher preempts. They go into the opening table of the system that includes this file.
format: 2

terms: |
  preempt_suit(suit) "{suit} good enough to preempt in" = 1+ top_honours(suit) or (JT in suit and not we.vulnerable)
  weak_two_suit(suit) "{suit} good enough for a weak two" =
        good(suit) or (1+ top_honours(suit) and (2+ of AKQJT in suit or two_suits)) or (preempt_suit(suit) and not we.vulnerable)
  weak_two_hand "the values for a weak two" = 5-11 hcp
  side_major(suit) "(a five-card major on the side)" = some(5+ s for s where major(s) and s is not suit)

auctions:
  opening: |
    4M  me.seat < 4, 5-10 hcp, 8+ M, 2+ of AKQJT in M or 9+ M : Preempt [before Not an opening bid, starts preempt] "With many tricks and little defence, bid as high as we dare at once."
    5m  me.seat < 4, 5-10 hcp, 9+ m                           : Preempt [before Not an opening bid, starts preempt] "With many tricks and little defence, bid as high as we dare at once."
    4m  me.seat < 4, 5-10 hcp, 8+ m, preempt_suit(m)          : Preempt [before Not an opening bid, starts preempt] "With many tricks and little defence, bid as high as we dare at once."
    3x  me.seat < 4, 5-10 hcp, 7+ x, preempt_suit(x), no side_major(x) : Preempt [before Not an opening bid, starts preempt] "A long suit and a weak hand: take away their room."
    3m  me.seat < 4, 6-10 hcp, 6 m, good(m), no_major, excellent(m) or (short_suit and not we.vulnerable)
        : Preempt [before Not an opening bid, starts preempt] "There is no weak two in a minor, so a good six-card suit opens at the three level."
    2M  me.seat < 4, weak_two_hand, 6 M, weak_two_suit(M), no side_major(M) or me.seat = 3
        : Weak two [before Not an opening bid, starts preempt] "Six fair cards and a weak hand: take away their room."

examples: |
  5.84.KQJ8532.962  3D
  5.AQJ98532.84.62  4H
  53.84.KQJT53.962  3D
