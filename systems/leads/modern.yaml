# Standard opening leads: fourth best, top of a sequence, and the ace from ace-king against a suit.
format: 2

valuations: |
  lead_sequence "a sequence"                 = first of AKQ AKJ KQJ KQT QJT QJ9 JT9 JT8 T98: 1
  lead_interior "an interior sequence"       = first of AQJ AJT KJT AT9 KT9 QT9: 1

terms: |
  lead_unbid(suit)    = not they.bid(suit) and lho.min(suit) < 4 and rho.min(suit) < 4 and contract.strain is not suit
  lead_side(suit)     = contract.strain is not suit
  lead_partners(suit) = lead_side(suit) and (partner.min(suit) >= 5 or partner.bid(suit))
      and partner.min(suit) >= me.min(suit)

leads:
  # Which suit
  contract.strain is NT, contract.level >= 6: |
    suit x  lead_sequence(x) or AK in x              : Something solid against a slam
    suit x  3+ x, no hcp(x)                          : A safe lead against a slam
  contract.strain is NT: |
    suit x  5+ x, lead_sequence(x), lead_unbid(x)    : A long suit that is nearly established
    suit x  lead_partners(x), 2+ x                   : Partner's suit
    suit x  4+ x, lead_sequence(x), lead_unbid(x), longest <= 4 : The safest of the long suits
    suit x  4+ x, best(x, x, hcp(x), rank(x) for x where lead_unbid(x)) : Longest and strongest of the unbid suits
    suit x  4+ x, lead_sequence(x)                   : A sequence, although they have shown the suit
    suit x  3+ x, lead_unbid(x)                      : An unbid suit
    suit x  best(x, x, hcp(x) for x)                 : The longest suit
  contract.strain is not NT: |
    suit x  lead_side(x), AK in x                    : An ace-king, to see dummy and keep the lead
    suit x  lead_partners(x)                         : Partner's suit
    suit x  lead_unbid(x), 1 x, not (K in x or Q in x), contract.strain is T, 1-3 T : A singleton, for a ruff
    suit x  lead_side(x), KQ in x, lead_sequence(x)  : A strong sequence
    suit x  lead_unbid(x), lead_sequence(x)          : A sequence in an unbid suit
    suit x  lead_unbid(x), KQ in x                   : Touching honours in an unbid suit
    suit x  lead_unbid(x), 3+ x, no A in x           : An unbid suit, not away from an ace
    suit x  lead_unbid(x), 2 x, no hcp(x)            : A small doubleton
    suit x  contract.strain is x, 2-3 x, no hcp(x)   : A trump, since the side suits are unsafe
    suit x  lead_side(x), 3+ x, no A in x            : A side suit, not away from an ace
    suit x  lead_side(x)                             : The longest side suit
    suit x  otherwise                                : Nothing but trumps

  # Which card
  contract.strain is x: |
    top of x     lead_sequence(x)                    : Top of a sequence
    bottom of x  otherwise                           : Low in trumps
  always: |
    top of x     1 x                                 : A singleton
    K of x       AK in x, 2 x, contract.strain is not NT : King from a bare ace-king
    top of x     2 x                                 : Top of a doubleton
    A of x       AK in x, contract.strain is not NT  : Ace from ace-king
    top of x     A in x, contract.strain is not NT   : The ace, never a low card from it against a suit
    A of x       AKJT in x or AKQT in x              : The ace, asking partner to unblock
    K of x       AK in x, lead_sequence(x) or 3 x    : King from ace-king at notrump
    top of x     KQJ in x or KQT in x or (QJT in x or QJ9 in x) and no A in x : Top of a sequence
    top of x     lead_sequence(x), not 1+ of AKQ in x : Top of a sequence
    K of x       KQ in x, contract.strain is not NT or 3 x : King from king-queen
    second of x  lead_interior(x)                    : Top of an interior sequence
    top of x     3 x, (QJ in x or JT in x)           : Top of touching honours
    top of x     3 x, not 1+ of AKQJT in x, contract.strain is NT or me.bid(x) : Top of nothing
    bottom of x  3 x                                 : Low from three
    second of x  not 1+ of AKQJT in x, contract.strain is NT : Second highest from a poor suit
    fourth of x  4+ x                                : Fourth best
