format: 2
name: foster-2
title: Foster's second system
about: Any five-card major, if it has a sure trick or the hand has more than two. No minor is opened.
extends: foster-1
when: not dummy_up

auctions:
  opening: |
    1M  free_bid, 5+ M, sure_trick(M) or 5+ tricks,
            best(M, attack(M), rank(M) for M where major(M) and (sure_trick(M) or 5+ tricks)) : Free bid in a major
    remove Free bid in a minor

examples: |
  86.Q9753.A4.AQJ2   1H
  86.Q9753.A4.A872   P
  86.973.74.AKQ872   P
