# Raising a major comes before any other response. Raises go by HCP.
# With three trumps and 9 or more, an unpassed hand starts with 1NT or a new suit.
format: 2

terms: |
  side_controls(trumps) "aces or kings outside {trumps}" = aces + kings - aces(trumps) - kings(trumps)

auctions:
  1M if jacoby_2nt and not me.passed_hand: |
    2NT  13+ hcp, 4+ M                          : Jacoby 2NT [alert, artificial, game force, agrees M, starts jacoby(M)]
    2NT  11-12 hcp, 4+ M, 15+ support(M)        : Jacoby 2NT [alert, artificial, game force, agrees M, starts jacoby(M), fallback]

  1M: |
    remove all
    4M   2-8 hcp, 5+ M, 0 side_controls(M)      : Weak raise to game [agrees M]
    3M   9-12 hcp, 4+ M                         : Limit raise [invitational, agrees M]
    2M   5-8 hcp, 3+ M                          : Simple raise [agrees M]
    3M   me.passed_hand, 10+ hcp, 3+ M          : Limit raise [invitational, agrees M]
    2M   me.passed_hand, 9 hcp, 3 M             : Simple raise [agrees M]
    4M   3-4 hcp, 5+ M, short_suit              : Weak raise to game [agrees M, fallback]
    2M   3-4 hcp, 4 M, short_suit               : Simple raise [agrees M, fallback]

examples: |
  1S P      KQ73.A84.AJ5.T62   2NT
  1S P      KQ73.A84.QJ5.T62   3S
  1S P      Q73.K842.J95.762   2S
  1H P      5.KJ853.Q7642.62   4H
  1H P      5.QJ853.K7642.62   2H
  P P 1S P  K73.A84.QJ52.762   3S
  1H P  AKJ54.QT852.JT.J  2NT
  1S P  76532.KT2.4.JT64  4S
