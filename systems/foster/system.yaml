format: 2
name: foster
title: Foster's contract bridge (1927)
about: >
  R. F. Foster's own method. There is no point count: high cards are worth double their face value in attack,
  partner shows his tricks by assisting, and every bid is made to the score.
laws: foster

options:
  goulash:
    default: off
    about: A contract short of game is not played, and the hands are redealt unshuffled.
  dummy_up:
    default: off
    about: Three players, each bidding on his own hand and a faced dummy.
  law_58:
    default: off
    about: Third and later undertricks cost 150, not 200.
  overtrick_extra:
    default: on
    about: A doubled overtrick scores an extra 50.
  risky_notrumps:
    default: off
    about: Open 1NT on 5-4-2-2 when both doubletons are protected.
  sporty:
    default: minor
    choices: [minor, notrump, game]
    about: The opening on a running minor and a second strong suit; one of the minor, 1NT or 3NT.

# A later file's tables are tried before an earlier file's.
include:
  - principles/foster.yaml
  - valuation.yaml
  - openings.yaml
  - contests.yaml
  - doubles.yaml
  - assists.yaml
  - notrumps.yaml
  - dummy-up.yaml
  - judgement.yaml
  - leads/foster.yaml

# Leads and later cards
examples: |
  1S-2S-4S  62.AQ753.T74.853  HA
  1S-2S-4S  62.AKQ53.T74.853  HQ  [dummy KJ7.T86.KQ83.J92, played HK H6 H2 H4]
  1NT-3NT   T864.J86.T74.Q85  S8  [dummy A73.AQ5.KQ83.J92, played S2 SA]
