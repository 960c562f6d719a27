# The strong club has no upper limit, so responder may not close the bidding with 3NT when he has a good deal to spare.
format: 2

terms: |
  major_left_to_show "a major not yet shown in full" = some(4+ s and unshown(s) for s where major(s))

situations:
  partner.showed(club_opening), we.game_forced, uncontested, contract.partners, contract.strain is NT, contract.level = 2, not contract.artificial, partner.min(hcp) >= 16: |
    4NT  30-32 hcp together, semi_balanced, no major_left_to_show : Inviting 6NT [invitational, starts quantitative, open]
         "Partner would pass 3NT with twenty points, and we would miss a slam."

# The auctions that come here differ, so each system has its own example.
