format: 2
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

# Our own style: preempts may be a little thinner than SAYC's, since the room that they take is worth the risk.
terms: |
  preempt_suit(suit) "{suit} good enough to preempt in" = 1+ top_honours(suit) or (JT in suit and not we.vulnerable)
  six_club_preempt "(a sound hand for a six-card preempt)" = 6-10 hcp and (good(C) or (short_suit and 3+ hcp(C) and not we.vulnerable))
  weak_two_hand = 5-11 hcp
  weak_two_suit(suit) "(sound enough {suit} for a weak two)" =
        good(suit) or (1+ top_honours(suit) and (2+ of AKQJT in suit or two_suits)) or (preempt_suit(suit) and not we.vulnerable)
  side_major(suit) "(a five-card major on the side)" = some(5+ s for s where major(s) and s is not suit)

examples: |
  KJ8732.84.Q92.86  2S  [vul both]
  K98732.84.K92.86  P   [vul both]
  KQ732.A84.AJ5.Q2  1S
  KQ73.A842.AJ5.Q2  1NT
