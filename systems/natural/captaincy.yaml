# Whose decision it is. A player who has told his hand leaves the contract to partner, answers what he is asked,
# and does not punish a partner who was only competing.
format: 2

terms: |
  limited_hand = me.bids and (me.showed(preempt) or me.max(hcp) <= me.min(hcp) + 5)
  # A very strong hand is limited in points, but only a notrump bid also limits its tricks.
  partner_placed_it = limited_hand and contract.partners and contract.game and (me.max(hcp) <= 18 or me.showed(notrump) or me.showed(preempt))
        and not (contract.artificial or forced or partner.invited or we.showed(slam_try))
  # We have been content to stop, or to let them play.
  gave_up_on_game = they.actions and ((me.passed and (me.bids or partner.actions >= 2 or partner.passed)) or
        (partner.passed and partner.bids and (me.invited or contract.mine)))
  partner_showed_more = partner.invited or partner.forced or partner.jumped or partner.doubled or we.game_forced or
        (partner.just_bid and partner.min(hcp) >= 17 and not a_fit_is_shown) or
        (partner.just_bid and some(partner.last_strain is s and we.bid(s) = 1 for s))
  one_more_of_ours = some(contract.strain is s and me.bid(s) and (we.bid(s) >= 3 or (partner.bids >= 2 and not partner.opened)) for s)
  partner_only_competed = contract.partners and not contract.game and they.actions and not partner_showed_more and
        ((a_fit_is_shown and gave_up_on_game) or (lho.just_bid and (one_more_of_ours or (a_fit_is_shown and limited_hand))))
  part_score_fight = partner_only_competed or (gave_up_on_game and not partner_showed_more)
  they_saved = contract.theirs and partner.actions and me.actions and (game_bid_in(NT) or some(game_bid_in(s) for s))
  game_bid_in(suit) = (me.last_strain is suit and me.level >= we.game_level(suit)) or
        (partner.last_strain is suit and partner.level >= we.game_level(suit))
