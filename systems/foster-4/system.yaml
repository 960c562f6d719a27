format: 2
name: foster-4
title: Foster's fourth system
about: Failing a sound five-card major, a minor of any length with a sure trick.
extends: foster-3
when: not dummy_up

auctions:
  opening: |
    1m  free_bid, sure_trick(m), best_minor(m) : Approaching bid [after Free bid in a minor]

examples: |
  863.Q9753.74.AK7   1C
  A94.KQT3.852.762   P
