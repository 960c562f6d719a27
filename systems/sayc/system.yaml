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

# Leads and later cards
examples: |
  1NT-3NT                 84.KJ753.Q92.J63  H5
  1NT-3NT                 84.KJ753.Q92.J63  H3  [length_leads=third-and-fifth]
  2NT P 7NT P P X         A72.8543.9532.74  SA
  1S-3S-6S                72.A543.A532.874  HA/DA
  1NT P 2C X 2S P 4S      72.QJT3.9532.874  C4
  1C P 1H P 1NT P 3NT X  QJT72.84.953.874  H8
  1D P 1H P 2H P 4NT P 5D P 6H P P X  QJT2.84.9532.874  D2
  1H X P P P              KQ72.8.AJ53.KQ74  H8

  1NT-3NT  K93.J862.T74.Q85   SK  [dummy 762.AQ5.KQ83.J92, played S5 S2]
  1NT-3NT  QJ3.J862.T74.Q85   SJ  [dummy 762.AQ5.KQ83.J92, played S5 S2]
  1NT-3NT  AJ3.J862.T74.Q85   SJ  [dummy Q62.AQ5.KQ83.J92, played S5 S2]
  1NT-3NT  A93.J862.T74.Q85   S9  [dummy 762.AQ5.KQ83.J92, played S5 S2 SA S4]
  1H-4H    Q83.62.T974.Q853   S8  [dummy 762.AQ54.KQ83.J9, played SA S2]
  1H-4H    Q83.62.T974.Q853   S3  [dummy 762.AQ54.KQ83.J9, played SA S2, signals=upside-down]
  1H-4H    983.62.T974.Q853   S3  [dummy 762.AQ54.KQ83.J9, played SA S2]
  1NT-3NT  983.J862.74.Q853   D7  [dummy A62.AQ5.KQ83.J92, played SK SA S3 S4 DK]
  1NT-3NT  983.J862.74.K853   C3  [dummy A62.AQ5.KQ83.J92, played SK SA S3 S4 C2]
