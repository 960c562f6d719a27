# Small enough that a test can know every call, however the shipped systems are tuned.
format: 1
name: club
title: Our club's system
include: [leads/modern.yaml]
options:
  notrump_range: {default: 15-17, about: The points for 1NT.}
auctions:
  opening: |
    1NT  hcp in notrump_range, balanced : Notrump opening
    1M   12+ hcp, 5+ M                  : Five-card major
    P    otherwise                      : Too weak
  1M: |
    4M   13-15 hcp, 3+ M                : Game raise "Two opening hands make a game."
    2M   6-9 hcp, 3+ M                  : Simple raise
    P    otherwise                      : Nothing to say
judgement:
  partner.opened, contract.level = 1, 1+ partner.bid(S): |
    P       always         : Stop
    game S  16+ hcp, 3+ S  : Game on judgement
