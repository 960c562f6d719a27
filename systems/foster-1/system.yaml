format: 2
name: foster-1
title: Foster's first system
about: Five cards in a major or four in a minor, with a sure trick in the suit.
extends: foster
when: not dummy_up

auctions:
  opening: |
    remove Game in hand
    remove Pre-emptive bid
    remove Four-card major
    remove Three bare aces
    remove Approaching bid

examples: |
  KQJ853.A4.862.72   1S
  86.Q9753.A4.AQ72   1C
  863.Q9753.74.AK7   P
