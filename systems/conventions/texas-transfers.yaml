# A jump to four of the suit below a six-card major. Responder then passes, or asks for aces.
format: 2
when: texas_transfers

options:
  texas_transfers: {default: off, about: "4♦ and 4♥ over our notrump transfer to a six-card major."}

terms: |
  texas_values "the values for game, or for slam" = long_major_game or 32+ points together

auctions:
  notrump (any) if partner.level <= 2 and contract.level <= 3 and we.game_level(H) = 4: |
    4D  6+ H, H > S, texas_values, not theirs(H)  : Texas transfer to hearts [artificial, alert, asks texas(H)]
    4H  6+ S, S >= H, texas_values, not theirs(S) : Texas transfer to spades [artificial, alert, asks texas(S)]

  texas(M) (any): |
    4M  otherwise : Completing the transfer [agrees M]

examples: |
  1NT P        K4.AQ7432.J96.84   4D   [texas_transfers=on]
  1NT (2D)     AQ7432.K4.J96.84   4H   [texas_transfers=on]
  2NT-4H       AQ4.KJ7.KQ92.AQ4   4S   [texas_transfers=on]
  1NT P 4D X   AQ4.KJ7.KQ92.984   4H   [texas_transfers=on]
  1NT-4D-4H    K4.AQ7432.J96.84   P    [texas_transfers=on]
