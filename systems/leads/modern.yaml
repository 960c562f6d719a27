# Standard opening leads: fourth best, top of a sequence, and the ace from ace-king against a suit.
# The left-hand opponent is dummy. Where a choice of suit is open, simulation may prefer another.
format: 2

options:
  length_leads:
    default: fourth-best
    choices: [fourth-best, third-and-fifth]
    about: The small card led from a long suit.

valuations: |
  lead_sequence "a sequence"                 = first of AKQ AKJ: 1, A: 0, KQJ KQT: 1, K: 0, QJT QJ9: 1, Q: 0, JT9 JT8 T98: 1
  lead_interior "an interior sequence"       = first of AQJ AJT KJT AT9 KT9 QT9: 1
  lead_cashes "top tricks"                   = first of AKQJxxx: 7, AKQJxx: 6, AKQJx: 5, AKQJ: 4, AKQ: 3, AK: 2, A: 1

terms: |
  lead_unbid(suit)    = not they.bid(suit) and lho.min(suit) < 4 and rho.min(suit) < 4 and contract.strain is not suit
  lead_side(suit)     = contract.strain is not suit
  lead_partners(suit) = lead_side(suit) and (partner.min(suit) >= 4 or partner.bid(suit))
      and partner.min(suit) >= me.min(suit)
  lead_ours(suit)     = we.bid(suit) or partner.min(suit) >= 5
  lead_dummys_first(suit) = lead_side(suit) and not lead_ours(suit) and lho.bid(suit)
      and (lho.first_strain is suit or not some(lead_side(s) and lho.first_strain is s for s))
  lead_broken_minor(suit) "a broken four-card minor" = minor(suit) and 4 suit and 1+ of AKQ in suit
  lead_tricks_needed  = 8 - contract.level
  lead_side_aces "aces outside trumps" = sum(aces(s) for s where lead_side(s))
  lead_safe_trumps(suit) "safe trumps to lead" = contract.strain is suit and 2-3 suit and not 1+ of KQJ in suit
  lead_touching(suit) = lead_sequence(suit) or lead_interior(suit)
  lead_dummy_ruffs(trumps) = lho.min(trumps) >= 3 and some(lho.max(s) <= 1 for s where s is not trumps)
  lead_guards_first_suit(suit) "length and strength in declarer's first suit" =
      lead_side(suit) and rho.first_strain is suit and rho.min(suit) >= 5 and not lho.bid(suit) and 4+ suit and hcp(suit) >= 2

leads:
  # What beats the contract, and what partner asked for
  contract.strain is NT, contract.game: |
    suit x  lead_cashes >= lead_tricks_needed, A in x, best(lead_cashes(x) for x) : Cashing the setting tricks
        "With enough top tricks to beat the contract, take them."
  contract.strain is not NT, contract.level >= 6: |
    suit x  aces >= lead_tricks_needed, A in x, lead_side(x), best(0 - x for x where lead_side(x) and A in x) : Cashing what beats the slam
        "With enough aces to beat a slam, take them before they can go away."
    suit x  AK in x, lead_side(x), 2-4 x : Cashing what beats the slam
        "An ace-king may be two tricks, so take them at once."

  # A double of a slam that they bid freely is not for the penalty.
  partner.doubler, contract.level >= 6, they.bids > we.bids: |
    suit x  lead_dummys_first(x) : Dummy's first suit, for partner's double of a slam
        "A double of a slam asks for an unusual lead, first of all dummy's first side suit."
    suit x  contract.strain is not NT, best(x + lho.min(x) + rho.min(x) for x where lead_side(x) and not lead_ours(x))
        : Partner's likely void, for his double of a slam
        "A double of a slam asks for an unusual lead: partner is likeliest to ruff the suit in which others are long."
  partner.doubled_artificial(x), lead_side(x), partner.max(x) >= 4: |
    suit x  otherwise : The suit that partner doubled "A double of an artificial bid asks for the lead of that suit."
  partner.doubler, contract.strain is NT, contract.level in 3-5: |
    suit x  partner.bid(x)       : Partner's suit, for his double
        "A double of 3NT by a player who has bid a suit asks for that suit."
    suit x  me.bid(x)            : My suit, for partner's double
        "A double of 3NT asks for the suit that our side has bid."
    suit x  lead_dummys_first(x) : Dummy's first suit, for partner's double
        "When our side has not bid, a double of 3NT asks for dummy's first suit."
    suit x  best(0 - hcp(x), 0 - x, rank(x) for x where x and lead_unbid(x)) : My weakest suit, for partner's double
        "With no suit bid, a double of 3NT shows a solid suit: look for it where you are weakest."

  # Trumps
  contract.strain is x, me.doubler, contract.level <= 3, not contract.game, me.min(x) < 3: |
    suit x  1-3 x : A trump, since partner left in the double
        "Partner passed the double with long trumps, and wants declarer's drawn."
  contract.strain is x, contract.level <= 5: |
    suit x  lead_safe_trumps(x), lead_dummy_ruffs(x), not some(AK in s for s), not some(lead_partners(s) for s)
        : A trump, to cut down dummy's ruffs [open] "Dummy has shown trumps and a short suit, so take his trumps away."
    suit x  lead_safe_trumps(x), rho.bid(x), lho.min(x) < 5, some(lead_guards_first_suit(s) for s),
            not some(AK in s for s), not some(lead_partners(s) for s)
        : A trump, against a two-suiter [open]
        "Dummy chose declarer's second suit, so he will try to ruff the losers in his first."

  # Which suit
  contract.strain is NT, contract.level >= 6: |
    suit x  lead_sequence(x) or AK in x              : Something solid against a slam [open]
        "Against a notrump slam, give nothing away."
    suit x  3+ x, no hcp(x)                          : A safe lead against a slam [open]
        "Against a notrump slam, give nothing away."
  contract.strain is NT: |
    suit x  5+ x, lead_touching(x), lead_unbid(x)    : A long suit that is nearly established [open]
        "At notrump, set up a long suit before declarer sets up his."
    suit x  lead_partners(x), 2+ x                   : Partner's suit [open]
        "Partner has shown length in {x}, so help to set them up."
    suit x  4+ x, lead_sequence(x), lead_unbid(x), longest <= 4 : The safest of the long suits [open]
        "A sequence sets up tricks without giving one away."
    suit x  lead_unbid(x), major(x), 3-4 x, not 1+ of AKQ in x, some(lead_broken_minor(s) for s where lead_unbid(s)),
            every(s < 4 or lead_broken_minor(s) for s where lead_unbid(s) and s is not x)
        : A major, in place of a broken minor [open]
        "They would have looked for a major with length there, and a broken four-card suit often gives a trick away."
    suit x  4+ x, best(x, x, hcp(x), rank(x) for x where lead_unbid(x)) : Longest and strongest of the unbid suits [open]
        "At notrump, set up a long suit before declarer sets up his."
    suit x  4+ x, lead_sequence(x)                   : A sequence, although they have shown the suit [open]
        "A sequence sets up tricks without giving one away."
    suit x  3 x, lead_unbid(x), not 1+ of AKQ in x   : A safe unbid suit [open]
        "They have your long suit, so look for partner's without giving a trick away."
    suit x  3+ x, lead_unbid(x)                      : An unbid suit [open]
        "They have your long suit, so look for partner's."
    suit x  best(x, x, hcp(x) for x)                 : The longest suit [open] "With nothing better, lead from length."
  contract.strain is not NT: |
    suit x  lead_side(x), AK in x                    : An ace-king, to see dummy and keep the lead [open]
        "An ace-king wins a trick, and leaves time to switch."
    suit x  lead_partners(x)                         : Partner's suit [open]
        "Partner has shown {x}, so our tricks are likeliest there."
    suit x  lead_unbid(x), 1 x, not (K in x or Q in x), contract.strain is T, 1-3 T : A singleton, for a ruff [open]
        "Lead a singleton while you still have a trump to ruff with."
    suit x  lead_side(x), KQ in x, lead_sequence(x)  : A strong sequence [open]
        "A sequence sets up tricks without giving one away."
    suit x  lead_unbid(x), lead_sequence(x)          : A sequence in an unbid suit [open]
        "A sequence sets up tricks without giving one away."
    suit x  lead_unbid(x), KQ in x                   : Touching honours in an unbid suit [open]
        "King-queen sets up a trick at once."
    suit x  lead_side(x), 1 x, not 1+ of KQ in x, rho.min(x) < 4, contract.strain is T, 1+ T : A singleton, for a ruff [open]
        "Lead a singleton while you still have a trump to ruff with."
    suit x  lead_unbid(x), 2 x, no hcp(x)            : A small doubleton [open]
        "A small doubleton risks little, and may bring a ruff."
    suit x  lead_unbid(x), 3+ x, not 1+ of AK in x   : An unbid suit, not away from an ace or king [open]
        "Lead a suit that they have not shown, and keep the top honours to capture theirs."
    suit x  lead_unbid(x), 3+ x, no A in x           : An unbid suit, not away from an ace [open]
        "Lead a suit that they have not shown, and keep an ace to capture an honour."
    suit x  contract.strain is x, 2-3 x, no hcp(x)   : A trump, since the side suits are unsafe [open]
        "Small trumps give nothing away."
    suit x  lead_side(x), 1-2 x, no hcp(x)           : A short suit, for safety [open] "Small cards give little away."
    suit x  lead_side(x), 3+ x, no A in x            : A side suit, not away from an ace [open]
        "Keep an ace to capture an honour."
    suit x  lead_side(x)                             : The longest side suit [open]
        "With nothing better, lead from length."
    suit x  otherwise                                : Nothing but trumps "There is no other suit to lead."

  # Which card
  contract.strain is NT, lead_side(x), contract.game: |
    A of x       lead_cashes >= lead_tricks_needed, no K in x or 2 x : The ace, to cash it
        "A trick that beats the contract is taken at once."
    K of x       lead_cashes >= lead_tricks_needed, A in x, no Q in x : The king, to cash the ace-king
        "A trick that beats the contract is taken at once."
  contract.strain is x: |
    top of x     lead_sequence(x)                    : Top of a sequence
        "The top of a sequence promises the card below."
    bottom of x  otherwise                           : Low in trumps "A low trump keeps the higher ones for later."
  always: |
    top of x     1 x                                 : A singleton "It is the only card in the suit."
    K of x       AK in x, 2 x, contract.strain is not NT : King from a bare ace-king
        "King and then ace shows a doubleton."
    top of x     2 x                                 : Top of a doubleton "High and then low shows two cards."
    A of x       AK in x, contract.strain is not NT  : Ace from ace-king
        "The ace suggests the king, and asks for partner's attitude."
    top of x     A in x, contract.strain is not NT   : The ace, never a low card from it against a suit
        "Lead low from an ace, and it may be ruffed later."
    A of x       AKJT in x or AKQT in x              : The ace, asking partner to unblock
        "At notrump the ace shows a suit that is all but solid."
    K of x       AK in x, lead_sequence(x) or 3 x    : King from ace-king at notrump
        "The king shows the ace or the queen."
    top of x     lead_sequence(x)                    : Top of a sequence
        "The top of a sequence promises the card below."
    K of x       KQ in x, contract.strain is not NT or 3 x : King from king-queen "The king promises the queen."
    T of x       AT9 in x, no J in x                 : Top of an interior sequence
        "Lead the top of the touching cards below the highest."
    second of x  lead_interior(x)                    : Top of an interior sequence
        "Lead the top of the touching cards below the highest."
    top of x     QJ in x or JT in x, 3 x or contract.strain is not NT : Top of touching honours
        "The higher of two touching honours promises the other."
    top of x     3 x, not 1+ of AKQJT in x, contract.strain is NT or me.bid(x), length_leads is fourth_best : Top of nothing
        "A high spot card denies an honour."
    bottom of x  3 x                                 : Low from three "A low card shows three or more."
    second of x  not 1+ of AKQJT in x, contract.strain is NT, length_leads is fourth_best : Second highest from a poor suit
        "A high spot card denies an honour."
    fifth of x   5+ x, length_leads is third_and_fifth : Fifth best from five or more
        "The third or fifth best lets partner count the suit."
    third of x   length_leads is third_and_fifth     : Third best from four
        "The third or fifth best lets partner count the suit."
    fourth of x  4+ x, length_leads is fourth_best   : Fourth best
        "The fourth best lets partner count the higher cards by the rule of eleven."
