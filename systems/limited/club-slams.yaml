# The strong club has no upper limit, so responder may not close the bidding with 3NT when he has a good deal to spare.
format: 2

terms: |
  major_left_to_show "a major not yet shown in full" = some(4+ s and unshown(s) for s where major(s))

situations:
  partner.showed(club_opening), we.game_forced, uncontested, contract.partners, contract.strain is NT, contract.level = 2, not contract.artificial, partner.min(hcp) >= 16: |
    6NT  33-36 hcp together, semi_balanced, no major_left_to_show : Small slam on power [sign-off, starts slam_decision, open]
         "We have the points for a slam even if partner is minimum."
    3x   30+ hcp together, unbalanced, 4+ x, unshown(x), 5+ x or (major(x) and not me.bid(x)) : Natural, with slam in view [open]
         "Partner would pass 3NT, so go on describing the hand."
    4NT  30-32 hcp together, semi_balanced, no major_left_to_show : Inviting 6NT [invitational, starts quantitative, open]
         "Partner would pass 3NT with twenty points, and we would miss a slam."

  partner.showed(club_opening), we.game_forced, uncontested, contract.partners, contract.strain is T, contract.level <= 2, not contract.artificial, partner.min(hcp) >= 16, no_suit_agreed: |
    2NT  29+ hcp together, not some(trump_fit(s) or fifth_to_show(s) for s), no major_left_to_show : Waiting, with values to spare [open]
         "A jump to 3NT would end the bidding, so leave partner room."

# The auctions that come here differ, so each system has its own example.
