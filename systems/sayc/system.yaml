format: 2
name: sayc
title: Standard American Yellow Card
about: Five-card majors, a strong notrump, a strong 2♣ and weak twos.
extends: natural

# From the general to the particular: a later file's tables are tried before an earlier file's.
include:
  - openings.yaml
  - responses.yaml
  - rebids.yaml
  - after-raises.yaml
  - responder-rebids.yaml
  - two-level-responses.yaml
  - two-clubs.yaml

  - conventions/no-preempts.yaml
  - conventions/flannery.yaml
  - conventions/gambling-3nt.yaml
  - conventions/strong-twos.yaml
  - conventions/benjamin.yaml

  - conventions/transfer-responses.yaml
  - conventions/jacoby-2nt.yaml
  - conventions/weak-jump-shifts.yaml
  - conventions/bergen.yaml
  - conventions/drury.yaml
  - conventions/splinters.yaml
  - conventions/inverted-minors.yaml
  - conventions/fourth-suit-forcing.yaml
  - conventions/new-minor-forcing.yaml
  - conventions/two-way-checkback.yaml
  - conventions/multi.yaml
