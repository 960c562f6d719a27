# Natural bidding for every position that no agreement covers. It assumes no system: it goes by
# what each player has shown. The files are tried from the last to the first.
format: 2

include:
  - natural/partnership.yaml
  - natural/captaincy.yaml
  - natural/strays.yaml
  - natural/last-resorts.yaml
  - natural/part-scores.yaml
  - natural/competing.yaml
  - natural/games.yaml
  - natural/settled.yaml
  - natural/answering-doubles.yaml
