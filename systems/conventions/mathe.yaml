# Mathe: over their strong club or its negative, a double shows the majors and 1NT the minors.
# The aim is to take their room, so partner bids at once as high as the fit allows. Suit bids stay natural.
format: 2
when: mathe

options:
  mathe: {default: off, about: "Over their strong club, a double shows both majors and 1NT both minors."}

terms: |
  mathe_pair(one, other) "{one} and {other}, five-four or better, with honours in them" =
      4+ one and 4+ other and one + other >= 9 and one - other <= 1 and other - one <= 1 and
      hcp(one) + hcp(other) + 2 * (one + other - 9) >= 6 + 2 * we.vulnerable
  # Eight trumps are worth the two level. Add one for a shortage when it is safe, or for real values.
  mathe_level(suit) "the level that the fit is worth" = suit - 2 + (short_suit and not we.vulnerable or 5+ suit and short_suit or 10+ hcp)

auctions:
  (strong_club), (strong_club) P (club_negative) if mathe, no we.actions: |
    X    mathe_pair(H, S) : Mathe, both majors [artificial, alert, asks mathe_majors]
         "Show both majors at once, so that partner can take their room."
    1NT  mathe_pair(C, D), two_long_suits or not we.vulnerable : Mathe, both minors [artificial, alert, asks mathe_minors]
         "Show both minors at once, so that partner can take their room."

  mathe_majors (any): |
    4M          4+ M, M >= OM, not theirs(M), mathe_level(M) >= 4 or 15+ support(M) : Game in the fit [agrees M, sign-off]
                "With so good a fit, bid game to make or to shut them out."
    any M       level in 2-3, level = mathe_level(M), 4+ M, M >= OM, not theirs(M)
                : Bidding to the level of the fit [agrees M, sign-off, starts weak_takeout]
                "Take as much of their room as our trumps allow."
    cheapest m  not rho.just_bid, 6+ m, 0-2 H, 0-2 S, level <= 2 : A long minor [sign-off, starts weak_takeout]
                "With no fit for a major, play in our own suit."
    cheapest M  M >= OM, not rho.just_bid or (level = 1 and 3+ M and not theirs(M)) : Choosing a major [sign-off, starts weak_takeout]
                "Partner has both majors, so play in our longer one."
    P           otherwise                                        : No fit to compete in
                "Their bid has let us off."

  mathe_minors (any): |
    5m     6+ m, short_suit, not theirs(m)      : Game in the fit [agrees m, sign-off]
           "With so good a fit, bid game to make or to shut them out."
    any m  level in 2-4, level = mathe_level(m), 4+ m, m >= om, not theirs(m)
           : Bidding to the level of the fit [agrees m, sign-off, starts weak_takeout]
           "Take as much of their room as our trumps allow."
    2M     not rho.just_bid, 6+ M, 0-2 C, 0-2 D : A long major [sign-off, starts weak_takeout]
           "With no fit for a minor, play in our own suit."
    2m     not rho.just_bid, m >= om            : Choosing a minor [sign-off, starts weak_takeout]
           "Partner has both minors, so play in our longer one."
    P      otherwise                            : No fit to compete in
           "Their bid has let us off."

examples: |
  (1C{16+ hcp, artificial})                  KQ984.QJ73.52.85   X
  (1C{16+ hcp, artificial})                  5.73.KQ984.QJ852   1NT
  (1C{16+ hcp, artificial}) P (1D{negative}) KQ984.QJ73.52.85   X
  (1C{16+ hcp, artificial})                  KQJ84.973.K52.85   1S
  (1C{16+ hcp, artificial}) X                73.842.J9652.Q85   1H
  (1C{16+ hcp, artificial}) X (XX)           J73.84.J9652.Q85   1S
  (1C{16+ hcp, artificial}) X (1D{5-7})      J732.8.K9652.Q85   3S
  (1C{16+ hcp, artificial}) 1NT (X)          J732.842.965.Q85   2C
  (1C{16+ hcp, artificial}) 1NT (2S)         J732.842.965.Q85   P
