# Doubles that ask for a lead. They are part of the floor, so any agreed double comes first.
format: 2

terms: |
  worth_leading(suit) "{suit} worth leading" = 2+ of AKQ in suit and ((5+ suit and 3+ of AKQJT in suit) or contract.level >= 4)
  partner_leads_against(suit)                = lho.bid(suit) and (not rho.bid(suit) or (lho.opened and lho.first_strain is suit))
  # The player who named their strain first will declare, and a double does not help its own maker's lead.
  rho_likely_to_declare = rho.opened or not some(lho.bid(s) for s)
  my_own_lead = (they.showed(slam_ask) and rho_likely_to_declare and not some(they.trumps is s and partner_leads_against(s) for s))
        or some(they.trumps is s and rho.first_strain is s and not partner_leads_against(s) for s)
  side_void(trumps) "a void in a side suit"  = some(0 s for s where s is not trumps)
  running_suit "a solid suit to lead"        = some(5+ s and AKQJ in s for s)

auctions:
  lead_double, lead_double (XX): |
    P  otherwise : Partner has asked for the lead

floor:
  contract.theirs, contract.artificial, rho.just_bid, not we.actions or contract.level >= 4, contract.strain is T: |
    X  not my_own_lead, unbid(T), they.trumps is not T, worth_leading(T) : Asking for the lead [starts penalty, starts lead_double]

  contract.level >= 6, contract.theirs, not contract.artificial, not we.actions, contract.strain is T: |
    X  partner_leads_against(T), side_void(T), 1+ T, 1+ aces or contract.level = 7
       : Lightner double, asking for an unusual lead [starts penalty]

  contract.strain is NT, contract.game, contract.theirs, not contract.artificial, not we.actions: |
    X  running_suit : Doubling with the setting tricks [starts penalty]

examples: |
  1NT P 2C            84.73.K62.AQJ984  X
  1NT P 2C X P        K843.732.K62.J98  P
  1S P 3S P 4NT P 5H  32.KQJ98.432.432  X
  2H X P 4S P 4NT P 5D  QT9.QJ9843.KQ.T5  P
  1NT P 4C P 4H       32.KQJ98.432.432  P
  1S P 6S             32..A8765.765432  X
  1S P 6S P P         32..A8765.765432  P
  1NT P 3NT P P       32.432.432.AKQJT  X
