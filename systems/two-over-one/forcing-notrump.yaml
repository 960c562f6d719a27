# The second round after 1♥ or 1♠ and 1NT. Responder is weak (5-8) or invitational (9 or more).
format: 2

terms: |
  little_outside(suit) "little outside {suit}" = hcp - hcp(suit) <= 3

principles: |
  Preference: "Partner has five {M} and may have only three of his second suit, so go back to the major; that promises nothing extra."
      if me.first_strain is NT, contract.strain is w, partner.min(w) = 3

auctions:
  1M-1NT: |
    P       partner.passed_hand, 0-14 hcp, balanced or 4=5=2=2 : Balanced minimum, facing a passed hand
    4M      7+ M, excellent(M), 0-4 losers or 19+ hcp, 3+ quick_tricks : Game in a self-sufficient suit
    2NT     18-19 hcp, shape(5332)                      : Strong and balanced [invitational]
    jump x  19+ hcp, 4+ x, best(x, rank(x) for x where x is not M) : Jump shift [game force]
    jump x  19+ hcp, 3 x, best(x, -rank(x) for x where x is not M) : Jump shift on a three-card suit [game force]
    2S      M is H, 16+ hcp, 4+ S, H > S                : Reverse [forcing]
    3M      15+ hcp, 6+ M, good(M) or 17+ hcp           : Jump rebid [invitational]
    2H      M is S, 0-18 hcp, 4+ H                      : Second suit
    2m      0-18 hcp, 6 M, 5+ m                         : Second suit
    2M      0-14 hcp, 6+ M                              : Minimum with a long suit
    2M      15+ hcp, 6+ M                               : Long suit, too poor for a jump
    2D      0-18 hcp, 3+ D, D > C                       : Longer minor, perhaps of three cards
    2C      0-18 hcp, 3+ C                              : Longer minor, perhaps of three cards
    2C      M is H, 0-15 hcp, 4 S, 2 D, 2 C             : Two clubs on a doubleton, too weak to reverse [fallback]

  1M-1NT-2y if above(M, y): |
    3M      9+ hcp, 3+ M                                : Three-card limit raise [invitational, agrees M]
    3y      y is H, 9+ hcp, 4+ y                        : Raising the second suit [invitational, agrees y]
    3y      y is H, 5+ y or (4 y and void_suit), support(y) + y >= 15 : Raising the second suit with a big fit [invitational, agrees y]
    3z      above(z, y), 9+ hcp, 6+ z, good(z) or 7+ z  : Inviting game in a good suit [invitational]
    2S      M is H, 9+ hcp, 4+ y, no stopper(S)         : A fit for the minor, and no spade stopper [artificial, alert, asks minor_fit(y)]
    3y      9+ hcp, 5+ y                                : Raising the second suit [invitational, agrees y]
    2NT     9+ hcp, unbid_suits_stopped                 : Inviting game [invitational]
    P       y is H, 4+ y                                : Content with hearts
    P       5+ y, 0-2 M                                 : Preferring the second suit
    2z      6+ z                                        : Long suit, to play
    3z      above(y, z), 6+ z, good(z), little_outside(z) or 9+ hcp : Good long suit, to play
    2NT     11+ hcp                                     : Inviting game [invitational]
    2M      2+ M                                        : Preference
    2z      5+ z                                        : Five-card suit, to play
    3z      above(y, z), 7+ z, 0-2 y                    : Very long suit, to play
    P       otherwise                                   : Preferring the second suit

  1M-1NT-2M: |
    4M      9+ hcp, 3+ M                                : Three-card limit raise, now worth game [agrees M]
    2NT     9+ hcp, unbid_suits_stopped, 0-6 longest, 1+ M : Inviting game [invitational]
    3M      9+ hcp, 2 M                                 : Inviting game with a doubleton [invitational, agrees M]
    3z      above(M, z), 6+ z, good(z), little_outside(z) or 9+ hcp : Good long suit, to play
    3z      above(M, z), 7+ z, 0-1 M                    : Very long suit, to play
    2NT     11+ hcp                                     : Inviting game [invitational]
    P       otherwise                                   : No game

  1M-1NT-2M-2NT: |
    4M      14+ hcp or (12+ hcp and 7+ M), not semi_balanced : Accepting, in the long suit
    3NT     14+ hcp                                     : Accepting the invitation
    3M      otherwise                                   : Declining, in the long suit [sign-off]

  1M-1NT-jump y: |
    4M      9+ hcp, 3+ M                                : Three-card limit raise [agrees M]
    4y      y is H, 4+ y                                : Raising the second suit [agrees y, open]

  1M-1NT-2NT: |
    4M      9+ hcp, 3+ M                                : Three-card limit raise, now worth game [agrees M, open]

  1M-1NT-3M: |
    4M      8+ hcp or (7 hcp and 1+ aces), 2+ M, no slam_interest(M) : Accepting the invitation [agrees M, open]
    4H      M is S, 7+ H or (6 H and good(H)), 7+ hcp   : Game in a long suit [open]
    3NT     8+ hcp, 0-1 M                               : Accepting, without a fit

  1H-1NT-2S: |
    4H      9+ hcp, 3+ H                                : Three-card limit raise, now worth game [agrees H]
    4m      9+ hcp, 6+ m, best(m, m, rank(m) for m), two_long_suits, void_suit : Long suit [game force]
    3NT     9+ hcp, 0-2 H                               : Game values
    3m      0-8 hcp, 6+ m                               : Weak, with a long suit
    3H      0-8 hcp, 2 H, not unbid_suits_stopped       : Weak preference
    2NT     0-8 hcp                                     : Weak, without a fit

  minor_fit(y), minor_fit(y) (X): |
    4H      15+ hcp, 6+ H                               : Game in a long suit
    3NT     15+ hcp, stopper(S)                         : Spades stopped, with extra values
    5y      17+ hcp, 4+ y                               : Game in the minor [agrees y]
    2NT     0-14 hcp, stopper(S), 0-3 y                 : Spades stopped, and a minimum [sign-off]
    3y      otherwise                                   : No game [sign-off, agrees y]

  # Responder's preference may be a doubleton in a very weak hand.
  1M-1NT-2y-2M if above(M, y): |
    3M      6+ M, 14+ hcp, 0-5 losers                   : Inviting game in a long suit [invitational]
    3y      5+ y, 15+ hcp, 0-5 losers                   : Inviting game, with a second suit [invitational]
    P       0-16 hcp                                    : No game

  1M-1NT-2y-cheapest z if above(M, y) and not partner.artificial: |
    4z      major(z), 18+ support(z), 3+ z              : Game with a fit [agrees z]
    3z      major(z), 16-17 support(z), 3+ z            : Inviting game with a fit [invitational, agrees z]
    P       0-17 hcp, 1+ z or partner.level = 3         : Partner has a long suit
    3y      0-16 hcp, 0 z, 5+ y                         : Void in partner's suit [sign-off]

examples: |
  1S-1NT-2H  T.KQ953.32.J7654  3H
  1S-1NT     AQ6542.Q.AJT86.8     2D
  1S-1NT-2C  62.8432.64.AKJ97     P
  1H-1NT-2S  5..AK8543.KJT743     4D
  1S-1NT     AQ852.K73.K4.762   2C
  1S-1NT     AQ8532.KJ73.K4.6   2H
  1S-1NT     AQ8532.K4.KJ73.6   2S
  1S-1NT     AQJ852.A73.KQ.62   3S
  1H-1NT     AQ5.AKJ85.K4.J62   2NT
  1S-1NT-2C  K73.A842.QJ5.762   3S
  1S-1NT-2C  8.JT97642.AK53.Q   3H
  1S-1NT-2D  73.K842.Q95.J762   2S
  1S-1NT-2H  73.K842.Q95.J762   P
  1S-1NT-2S  K7.A842.QJ52.762   3S
  1H-1NT-2D-2S  KJ5.AQ852.KQ4.J6  3NT
  1S-1NT-3H  32.K432.Q432.J32   4H
  1S-1NT-2C-2H  AJ852..K64.KQ732  3C
  1S-1NT-2C  K4.97652.K9.AJ97  2NT
  1S-1NT-2S  .KQ987.KT52.J643  P
  1S-1NT-2D-2S  AJT532.7.AJT92.A  3S
  1S-1NT-3S  9.KQJT842.8.QJ72  4H
  1S-1NT-2S  3.K5.KT987653.A6  3D
  1S-1NT  KJ8732.A6.A4.AQ8  3S
