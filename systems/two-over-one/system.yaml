format: 1
name: two-over-one
title: Two-over-one game forcing
about: SAYC with a game-forcing two-over-one, the forcing notrump and new minor forcing.
extends: sayc

# After WeWeWeb's Robot Bidding System #4. Whatever it does not list follows SAYC.
include:
  - raises.yaml
  - responses.yaml
  - game-force.yaml
  - forcing-notrump.yaml

set:
  five_card_major_in_notrump: off
  new_minor_forcing: on

examples: |
  KQ732.A84.AJ5.Q2  1S
  KQ73.A842.AJ5.Q2  1NT
