format: 1

options:
  notrump_range:
    default: 15-17
    about: The HCP for a 1NT opening. The responses follow it.

terms: |
  opening_values = 12+ hcp or 20+ rule_of_20

auctions:
  opening: |
    2C   22+ hcp                         : Strong two clubs [artificial, alert, forcing]
    2NT  20-21 hcp, balanced             : Strong two notrump [starts notrump]
    1NT  hcp in notrump_range, balanced  : Notrump opening [starts notrump]
    1S   opening_values, 5+ S, S >= longest : Five-card major
    1H   opening_values, 5+ H, H >= longest : Five-card major
    1D   opening_values, D > C or (D = C and 4+ D) : Longer minor
    1C   opening_values, 3+ C            : Longer minor
    P    otherwise                       : Too weak to open

  1M: |
    2NT  13+ hcp, 4+ M    : Jacoby 2NT [alert, artificial, game force, agrees M]
    3M   9-12 hcp, 4+ M   : Limit raise [invitational, agrees M]
    2M   6-10 support(M), 3+ M : Simple raise [agrees M]

examples: |
  KQ732.A84.AJ5.62  1S
