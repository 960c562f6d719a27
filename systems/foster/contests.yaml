# What is left when there is no assist or rebid to make: doubles for business, sacrifices, and bids of one's own.
format: 2
when: not dummy_up

terms: |
  partners_defence "from partner" = 2 if partner.opened or partner.showed(conventional)
      else 1 if partner.bids and not partner.showed(answer) and not partner.showed(denial)
          and not partner.showed(take_out) and not partner.showed(secondary_bid)
      else 0
  defence "tricks in defence" = sure_tricks + partners_defence
  to_defeat                   = 8 - contract.level
  cheap_save_as_partner(trumps) "enough to go down two at most" = joint_as_partner(trumps) >= bid_tricks - 2
  cheap_save_as_bidder(trumps) "enough to go down two at most"  = joint_as_bidder(trumps) >= bid_tricks - 2
  may_come_in                 = contract.theirs and not we.actions and not notrump_against
  below_game(trumps)          = max(me.level, partner.level) < we.game_level(trumps)

situations:
  contract.theirs, not contract.doubled, not conventional_position: |
    X  defence >= to_defeat                     : Business double
    X  contract.game, contract.level <= 5, defence >= to_defeat - 1 : Free double

floor:
  contract.theirs, contract.game, not contract.doubled: |
    cheapest T  partners_suit(T), below_game(T), level <= 5, supports(T), cheap_save_as_partner(T)
                                                : Sacrifice to save the game [starts sacrifice, starts support(T)]
    cheapest T  assisted(T), below_game(T), level <= 5, cheap_save_as_bidder(T)
                                                : Sacrifice to save the game [starts sacrifice]

  we.bids or they.bids, not we_have_game, not partners_double, not me.showed(take_out): |
    cheapest x  they.bids, not me.actions, not notrump_against, defensive(x), best_defensive(x)
                                                : Defensive bid [starts defensive_bid]
    cheapest NT may_come_in, tricks >= 6 + level, level <= 3, 3+ protected, their_suits_protected : No-trumps, too strong to pass
    cheapest x  may_come_in, 9+ tricks, 4+ x, best_suit(x), playing(x) >= bid_tricks - 3 : Too strong to pass [starts defensive_bid]
    cheapest x  not fit_found, secondary(x)     : Secondary bid [starts secondary_bid]

  always: |
    P  we_have_game                             : We have bid game
    P  partners_double                          : Leaving partner's double in
    P  not we.actions, contract.game, contract.level >= 4 : They are too high to bid over
    P  not we.actions, notrump_against          : No defensive bids after their no-trumps
    P  not we.actions, tricks < (3 if contract.level = 1 else 4) : Too weak for a defensive bid
    P  not we.actions, cheapest_level(x) >= 3, best_defensive(x), playing(x) < cheapest_level(x) + 3
                                                : Too few tricks for so high a bid
    P  not we.actions, tricks < 4, best_defensive(x), cheapest_level(x) = 2 : Too few tricks for so high a bid
    P  not we.actions                           : No suit fit for a defensive bid
    P  assisted(T), joint_as_bidder(T) < (cheapest_level(T) + 6 if contract.theirs else game_tricks(T))
                                                : The joint count is too low to go on
    P  contract.theirs, my_suit(m), me.bids = 1, not fit_found, 0-4 m : Too short a minor to rebid
    P  contract.theirs, my_suit(T), not fit_found, playing(T) < cheapest_level(T) + 3 : No rebid
    P  partners_suit(T), not me.bid(T), not supports(T) : Too few trumps to assist
    P  partners_suit(T), joint_as_partner(T) < (game_tricks(T) if contract.ours and me.bid(T) else cheapest_level(T) + 6)
                                                : Too few tricks to assist
    P  otherwise                                : Nothing more to show

examples: |
  1D          KQ983.K74.86.752    1S
  1D          KQT8.974.862.752    1S
  1S          84.KQ975.K62.752    P
  1S          84.KQ975.A62.752    2H
  1S          AK4.KQ975.862.75    2H
  1NT         AKQ85.974.K62.75    P
  P 1C P 1D   K98632.Q4.86.752    1S
  P 1NT P P   K98632.Q4.86.752    P
  1S P P 2H P P  85.AK74.AK2.8752  X
  1S 4H       85.A74.A962.8752    X
  1H 1S 4H    Q852.74.A962.K87    4S
  1H 1S 4H    852.74.A962.8752    P
  1H P 2H     AKQ2.AKQ.AKJ2.K2    2NT
  1D          AQ2.AQ2.AQ32.KQ2    1NT
