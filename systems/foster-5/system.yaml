format: 2
name: foster-5
title: Foster's fifth system
about: The longest suit, wherever the tricks are; of equal lengths, the higher.
extends: foster-1
when: not dummy_up

terms: |
  longest_suit(suit) "({suit} as the longest suit, or the highest of equals)" = best(suit, rank(suit) for suit)

auctions:
  opening: |
    1M  free_bid, longest_suit(M) : Free bid in a major
    1m  free_bid, longest_suit(m) : Free bid in a minor

examples: |
  9863.9753.74.AK7   1S
  AK.973.86542.872   1D
