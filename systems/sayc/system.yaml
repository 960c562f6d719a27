format: 1
name: sayc
title: Standard American Yellow Card
about: Five-card majors, a strong notrump, a strong 2♣ and weak twos.

# From the general to the particular: a later file's tables are tried before an earlier file's.
include:
  # Valuation and the floor
  - natural/valuation.yaml
  - natural/floor.yaml
  - natural/rubber-score.yaml
  - natural/judgement.yaml

  # Opening leads
  - leads/modern.yaml

  # Uncontested suit auctions
  - openings.yaml
  - responses.yaml
  - rebids.yaml
  - after-raises.yaml
  - responder-rebids.yaml
  - two-level-responses.yaml
  - two-clubs.yaml
  - preempts.yaml

  # Notrump and slams
  - notrump.yaml
  - notrump-contested.yaml
  - against-notrump.yaml
  - natural/slams.yaml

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

  # Conventions of uncontested suit auctions
  - conventions/jacoby-2nt.yaml
  - conventions/weak-jump-shifts.yaml
  - conventions/bergen.yaml
  - conventions/drury.yaml
  - conventions/splinters.yaml
  - conventions/inverted-minors.yaml
  - conventions/fourth-suit-forcing.yaml
  - conventions/new-minor-forcing.yaml
  - conventions/ogust.yaml

  # Conventions of notrump and slams
  - conventions/stayman.yaml
  - conventions/jacoby-transfers.yaml
  - conventions/smolen.yaml
  - conventions/texas-transfers.yaml
  - conventions/lebensohl.yaml
  - conventions/cappelletti.yaml
  - conventions/dont.yaml
  - conventions/control-bids.yaml
  - conventions/blackwood.yaml
  - conventions/keycard.yaml
  - conventions/gerber.yaml
  - conventions/grand-slam-force.yaml

  # Conventions of competition
  - conventions/michaels.yaml
  - conventions/unusual-notrump.yaml
  - conventions/support-doubles.yaml
