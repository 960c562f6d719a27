format: 2
name: natural
title: A natural base
about: The floor, notrump and slam bidding, competition and defences, but no openings. Extend it with your own.

# The examples in these files need openings.
tested_in: sayc

# From the general to the particular: a later file's tables are tried before an earlier file's.
include:
  # Why each call is right, here and in the systems and conventions built on this one
  - principles/modern.yaml

  # Valuation and the floor
  - valuation.yaml
  - floor.yaml
  - meanings.yaml
  - correcting.yaml
  - rubber-score.yaml
  - judgement.yaml

  # Defenders' cards
  - leads/modern.yaml
  - leads/carding.yaml

  # After a call labelled preempt or notrump, and slams
  - preempts.yaml
  - notrump.yaml
  - notrump-contested.yaml
  - against-notrump.yaml
  - slams.yaml

  # Competition
  - overcalls.yaml
  - against-preempts.yaml
  - advances.yaml
  - takeout-doubles.yaml
  - after-overcalls.yaml
  - after-doubles.yaml
  - opener-competes.yaml
  - competing-again.yaml
  - lead-doubles.yaml

  # Conventions of preempts, notrump and slams
  - conventions/ogust.yaml
  - conventions/stayman.yaml
  - conventions/jacoby-transfers.yaml
  - conventions/smolen.yaml
  - conventions/texas-transfers.yaml
  - conventions/puppet-stayman.yaml
  - conventions/minor-transfers.yaml
  - conventions/lebensohl.yaml
  - conventions/cappelletti.yaml
  - conventions/dont.yaml
  - conventions/landy.yaml
  - conventions/multi-landy.yaml
  - conventions/control-bids.yaml
  - conventions/blackwood.yaml
  - conventions/keycard.yaml
  - conventions/exclusion-keycard.yaml
  - conventions/gerber.yaml
  - conventions/grand-slam-force.yaml

  # Conventions of competition
  - conventions/michaels.yaml
  - conventions/leaping-michaels.yaml
  - conventions/lebensohl-over-weak-twos.yaml
  - conventions/unusual-notrump.yaml
  - conventions/support-doubles.yaml

  # Defences, by what their call means
  - defences/artificial-club.yaml
  - conventions/mathe.yaml
  - defences/two-level-openings.yaml
  - defences/transfers.yaml
  - defences/notrump-openings.yaml

  # What partner's answers have ruled out comes before any slam.
  - asked.yaml

examples: |
  (1S)     K2.AQJ853.K64.73   2H
  (1H) X   KJ843.73.852.742   1S
