# Their bid shows another suit. A double shows the suit that they named, and a bid of their real suit is for takeout.
format: 2

auctions:
  (transfer_to(x)) if no we.actions, contract.level <= 3, contract.strain is y, not theirs(y): |
    cheapest x  level <= 3, 18+ hcp or (hcp >= 10 + 2 * level and 0-2 x and unbid_suits_held), not (balanced and stopper(x) and 0-18 hcp)
                : Takeout of {x} [artificial, alert, forcing, starts takeout, starts takeout_double(x)] "The double would show the suit that they named, so their real suit is the takeout bid."
    cheapest y  level <= 3, 6+ y, good(y), hcp >= 5 + 2 * level           : Natural, in the suit they named [starts overcall(y)] "Their bid said nothing of this suit, so it can be ours."
    X           5+ y, biddable(y), none_longer(y), hcp >= 6 + 2 * contract.level : Showing {y} [shows y, starts overcall(y)] "The double shows the suit that they named, and takes no room."
    cheapest NT level <= 2, 15-18 hcp, balanced, their_suits_stopped      : Notrump overcall [starts notrump] "With a strong balanced hand and their suit stopped, bid notrump."
    cheapest z  level <= 3, fair_suit(z, 5), hcp + z >= 10 + 3 * level                   : Overcall [starts overcall(z), open] "Show a good suit while it is cheap."

  # Any other artificial response, such as a relay or a raise. Only opener's suit is theirs.
  (1x) P (1y!/2y!) if contract.artificial, not they.bid(y), not rho.said(transfer_to): |
    X           12+ hcp, 0-2 x or 18+ hcp, unbid_suits_held, no six_card_suit : Takeout double [starts takeout, starts takeout_double(x)] "Short in opener's suit, ask partner to choose another."
    cheapest T  level <= 3, good_suit(T, 5), hcp + T >= 10 + 3 * level                   : Overcall [starts overcall(T)] "Both opponents are bidding, so show only a good suit."
    P           0-17 hcp                                                  : No suitable overcall or double "Both opponents are bidding, so it takes shape to come in."

examples: |
  (1C) P (1H{transfer, 4+ spades})        73.AKJ985.K52.84   2H
  (1C) P (1H{transfer, 4+ spades})        73.AKJ98.K852.84   X
  (1C) P (1H{transfer, 4+ spades})        7.AKJ8.KQ52.Q842   1S
  (1C) P (1H{transfer}) X (1S)            852.Q743.A93.Q92   2H
  (2D{weak, 6 hearts})                    AQ84.7.KJ52.AJ84   2H
