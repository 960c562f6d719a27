# What a limited opening leaves as it is in the standard systems: responder's second call, and the game-forcing auctions.
format: 2

# Their examples have standard openings.
tested_in: two-over-one

include:
  - sayc/after-raises.yaml
  - sayc/responder-rebids.yaml
  - sayc/two-level-responses.yaml
  - two-over-one/game-force.yaml
  - conventions/jacoby-2nt.yaml
  - conventions/drury.yaml
  - conventions/fourth-suit-forcing.yaml
  - conventions/new-minor-forcing.yaml

auctions:
  1M if jacoby_2nt and not me.passed_hand: |
    2NT  12+ hcp, 4+ M, support(M) + partner.max(hcp) >= 30 : Jacoby 2NT [alert, artificial, game force, agrees M, starts jacoby(M)]
         "Slam is possible if partner has a maximum, so ask about his shape."

  jacoby(M), jacoby(M) (X): |
    3M   maximum_opening, 6+ M or two_suits : Maximum, with no shortage [replaces "Strong, with no shortage", forcing] "With a maximum, leave partner room to try for slam."
    3NT  maximum_opening : Balanced maximum [replaces "Medium, with no shortage", alert, artificial, forcing] "Show the extra values, and the flat shape."

  # Opener may be too light for the standard raise.
  1S-2H if we.game_forced: |
    3H   0-13 hcp, 4+ H or (3 H and short_suit and 5 S) : Raise, with a minimum [agrees H, open] "Show the fit at once."

  # Opener never has the strength for these.
  1x-1y-2NT: |
    remove all
  1x-1y-2z if partner.said(reverse): |
    remove all
  1x-1y-2z-2y if me.said(reverse): |
    remove all
  1M-2x-2NT-3NT if above(M, x) and not partner.passed_hand: |
    remove all

  1M-4M: |
    remove all
  1M-2M: |
    waive dead-rule: a limited opener is too weak for some of the tries

  # No major is opened on four cards, and no 1♣ is natural.
  1x-1y-1NT: |
    waive dead-rule: diamonds are never bid in response at the one level
  1x-1y-1z: |
    waive dead-rule: the fourth suit is never left at the one level

  # Only 1♦-2♣ and a passed hand bid at the two level without forcing to game.
  1x-2y-2z if above(x, y) and not we.game_forced: |
    waive dead-rule: these tables also serve systems in which every two-level response comes here
  1x-2y-2x if above(x, y) and not we.game_forced: |
    waive dead-rule: these tables also serve systems in which every two-level response comes here
  1x-2y-2NT if above(x, y) and not we.game_forced: |
    waive dead-rule: these tables also serve systems in which every two-level response comes here
  1x-2y-2x-2NT if above(x, y) and not we.game_forced: |
    waive dead-rule: these tables also serve systems in which every two-level response comes here
  1M-2m-3m if not we.game_forced: |
    waive dead-rule: these tables also serve systems in which every two-level response comes here

  # Diamonds are raised in another way.
  1m-2m: |
    remove all
  1m-3m if partner.invited: |
    remove all

  # The 1NT response may be strong enough to invite.
  1x-1NT-2z if above(x, z): |
    4z   major(z), 13+ support(z), 4+ z      : Raise to game [first, agrees z] "The fit makes this hand worth a game."
    2NT  invitational_values, 0-3 z or minor(z), 0-5 longest : Inviting game [before "Long suit, to play", invitational] "Partner may still hold a maximum, and then we belong in game."
    3z   minor(z), 4+ z, hcp + partner.max(hcp) >= 26, 0-2 x : Raise, in case partner has a maximum [before "Long suit, to play", invitational, agrees z]
         "We have a fit, and game if partner has a maximum."

examples: |
  1S-1NT-2C  73.KQ84.AJ52.Q62  2NT
  1S-1NT-2H  7.KQ84.AJ52.J762  4H
  1S-2H      T8543.AKJ6.Q74.2  3H
