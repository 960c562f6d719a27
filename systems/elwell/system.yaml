format: 2
name: elwell
title: Elwell's bridge (1907)
about: >
  Bridge before the auction, as J. B. Elwell taught it. The dealer names the trump, or passes to his partner,
  who must; the opponents can only double.
laws: elwell

options:
  doubling_limit:
    default: 100
    choices: [100, 200, none]
    about: Doubling ends once a trick is worth more than this.
  spade_convention:
    default: off
    about: Undoubled spades are not played unless a side has 20.

include:
  - principles/elwell.yaml
  - valuation.yaml
  - makes.yaml
  - doubling.yaml
  - judgement.yaml
  - leads/elwell.yaml

# Leads and later cards
examples: |
  NT  84.AQJ53.K92.J63  HA
  NT  K4.J862.T743.Q85  SK  [dummy 762.AQ5.KQ8.J932, played SA S2]
  NT  J652.862.T74.Q85  S5  [dummy 73.AQ5.KQ83.J932, played SK S3]
