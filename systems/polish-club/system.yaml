format: 2
name: polish-club
title: Polish Club
about: A three-way club, four-card diamonds, five-card majors, a natural 2♣, the Multi and two-suited twos.
extends: natural

# After Krzysztof Jassem's WJ05. From the general to the particular: a later file's tables are tried before an earlier file's.
include:
  - openings.yaml
  - limited/preempts.yaml
  - limited/responses.yaml
  - limited/rebids.yaml
  - limited/borrowed.yaml
  - limited/two-clubs.yaml
  - limited/club-reopening.yaml
  - limited/club-slams.yaml
  - conventions/multi.yaml
  - both-minors.yaml
  - club-responses.yaml
  - negative.yaml
  - major-responses.yaml
  - club-contested.yaml

set:
  multi: on
  drury: on
  new_minor_forcing: on
  fourth_suit_to_game: on
  keycard: 1430

terms: |
  strong_club_hand "the strong kind of club" = 18+ hcp
  maximum_opening "a maximum"         = 15+ hcp
  responding_values "enough to respond" = 7+ hcp or (6 hcp and (five_card_suit or not no_major))
  invitational_values "the values to invite game" = 11-12 hcp
  weak_notrump = lowest(notrump_range) < 14
