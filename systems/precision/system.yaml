format: 2
name: precision
title: Precision
about: A strong club with natural positives, a short diamond, limited five-card majors, a natural 2♣ and a three-suited 2♦.
extends: natural

# After C. C. Wei's system. From the general to the particular: a later file's tables are tried before an earlier file's.
include:
  - openings.yaml
  - limited/preempts.yaml
  - limited/responses.yaml
  - limited/rebids.yaml
  - limited/borrowed.yaml
  - limited/two-clubs.yaml
  - limited/club-reopening.yaml
  - limited/club-slams.yaml
  - two-diamonds.yaml
  - negative.yaml
  - positives.yaml
  - club-contested.yaml

set:
  new_minor_forcing: on
  fourth_suit_to_game: on
  keycard: 1430

terms: |
  strong_club_hand "a strong club"    = 16+ hcp
  maximum_opening "a maximum"         = 14+ hcp
  responding_values "enough to respond" = 8+ hcp or (6+ hcp and five_card_suit) or (7 hcp and not no_major)
  invitational_values "the values to invite game" = 12-13 hcp
  # The 1NT rebid is weaker than the opening, unless the opening is very weak.
  weak_notrump = lowest(notrump_range) < 12
  # Partner may have only two diamonds.
  raisable(suit) "a fit for {suit}" = 8+ fit(suit) or 5+ suit
