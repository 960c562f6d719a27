# Their notrump opening is weak, or is no balanced hand at all.
format: 2

auctions:
  # The rest is as against a strong notrump.
  (weak_notrump), (weak_notrump) P (P) if no we.actions, notrump_defence is not dont: |
    X   15+ hcp or (14 hcp and some(5+ s and good(s) for s))  : Penalty double [starts penalty, starts notrump_doubled]
        "We hold more than opener, so the hand is probably ours."

  (gambling_notrump), (gambling_notrump) P (P) if no we.actions: |
    4M  6+ M, good(M), 12+ hcp or 7+ M, 0-6 losers            : To play "With a long major, bid the game that they are trying to shut out."
    4C  4+ H, 4+ S, H + S >= 9, 12+ hcp                       : Both majors [artificial, alert, asks majors_over_gambling] "Their suit is a minor, so clubs are free to ask for a major."
    X   15+ hcp                                               : Penalty double [starts penalty] "Opener has nothing outside the minor, so we can cash our tricks first."
    P   otherwise                                             : Nothing worth a bid "At this level, only a long suit or a strong hand can act."

  majors_over_gambling (any): |
    4H  H >= S, not rho.just_bid or 3+ H                      : Choosing a major [sign-off] "Partner has both majors, so play in the longer."
    4S  not rho.just_bid or 3+ S                              : Choosing a major [sign-off] "Partner has both majors, so play in the longer."
    P   otherwise                                             : No fit "Their bid has let us off, and we have no fit to compete in."

examples: |
  (1NT{12-14})          KQ4.AJ7.KJ52.J72   X
  (1NT)                 KQ4.AJ7.KJ52.J72   P
  (3NT{gambling})       AK4.AJ73.KQ52.72   X
  (3NT{gambling})       AQ854.KQJ73.K5.2   4C
  (3NT{gambling}) 4C    K73.84.J9652.873   4S
  3NT{gambling} P       J73.84.J9652.873   4C
  3NT{gambling}-4C{pass or correct}  73.84.AKQJ952.73   4D
