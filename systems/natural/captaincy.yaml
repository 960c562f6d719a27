# Whose decision it is. A player who has told his hand leaves the contract to partner, answers what he is asked,
# and does not punish a partner who was only competing.
format: 2

terms: |
  limited_hand = me.bids and (me.showed(preempt) or me.max(hcp) <= me.min(hcp) + 5)
  partner_placed_it = limited_hand and contract.partners and contract.game and
        not (contract.artificial or forced or partner.invited or partner.said(slam_try))
  # We have been content to stop, or to let them play.
  gave_up_on_game = they.actions and me.passed and (me.bids or partner.actions >= 2 or partner.passed)
  partner_only_competed = they.actions and contract.partners and a_fit_is_shown and (gave_up_on_game or limited_hand) and
        not (partner.invited or partner.forced or partner.jumped or we.game_forced or contract.game)
  they_saved = contract.theirs and partner.actions and me.actions and (game_bid_in(NT) or some(game_bid_in(s) for s))
  game_bid_in(suit) = (me.last_strain is suit and me.level >= we.game_level(suit)) or
        (partner.last_strain is suit and partner.level >= we.game_level(suit))
