# Double valuation, and the words that Foster's tables share.
format: 2

valuations: |
  attack "tricks"                = best of AK AQJ KQJ: 4, AQT AJT KQT: 3, A KQ: 2, Kx: 1
  protection "protection"        = first of A Kx QJx Qxxx Jxxx: 1
  stopped_twice "two stoppers"   = first of AK AQ AJT KQT KQJ KJTx QJTx: 1
  trump_table "in trumps"        = first of HHxx: 2, Hxx xxxx: 1
  normal_table "normal trumps"   = first of Hx xxx: 1

terms: |
  # A suit drops to its face value, which is half, once another player has bid it or partner has denied it.
  face(suit)                     = attack(suit) / 2
  dropped(suit)                  = they.bid(suit) or partner.bid(suit) or partner.showed(denial(suit))
  halved(suit) "their suit, so it counts half" = face(suit)
  halved_for_partner(suit) "partner's suit, so it counts half" = face(suit)
  halved_when_denied(suit) "denied by partner, so it counts half" = face(suit)
  value(suit) "tricks in {suit}" = halved(suit) if they.bid(suit) else halved_for_partner(suit) if partner.bid(suit)
      else halved_when_denied(suit) if dropped(suit) else attack(suit)
  tricks "tricks, counting top cards only and a sure trick as two" = down(tally(value(s) for s))
  sure_tricks "sure tricks"      = down(tally(face(s) for s))

  protected "protected suits"    = count(protection(s) for s)
  their_suits_protected          = every(protection(s) for s where they.bid(s))

  # The bidder's count. Two sure tricks make the four that a bid of one shows; each further one is a rebid.
  long_trumps(trumps) "for low cards that should become winners" = 2 + max(trumps - 5, 0)
  playing(trumps) "tricks with {trumps} as trumps" = sure_tricks + long_trumps(trumps)

  # His partner's count.
  normal(trumps) "at least normal support for {trumps} | too little support for {trumps}" = normal_table(trumps)
  trump_value(trumps) "for trump support"       = trump_table(trumps)
  ruff(suit, trumps)             = 1 if 1 suit else 0 if 2+ suit else 3 if 4+ trumps else 2
  ruffs(trumps) "for ruffing"    = sum(ruff(s, trumps) for s where s is not trumps) if 3+ trumps else 0
  help(trumps) "tricks in support of {trumps}, counting a sure trick as two" =
      down(tally(value(s) for s where s is not trumps)) + trump_value(trumps) + ruffs(trumps)

  # Tricks that a contract needs
  bid_tricks                     = level + 6
  game_tricks(suit)              = we.game_level(suit) + 6
  partners_double                = partner.doubled and contract.doubled
  we_have_game                   = contract.ours and contract.game

  # Of two suits that qualify: the longer, then the stronger, then the higher.
  unbid(suit)                    = not we.bid(suit) and not they.bid(suit)
  best_major(suit) "({suit} as the better major)" =
      best(suit, attack(suit), rank(suit) for suit where major(suit) and 2+ attack(suit))
  best_minor(suit) "({suit} as the better minor)" =
      best(suit, attack(suit), rank(suit) for suit where minor(suit) and 2+ attack(suit))
  best_suit(suit) "({suit} as the best suit)"   = best(suit, attack(suit), rank(suit) for suit where unbid(suit))

  # A defensive bid needs five cards, or four worth three tricks at the one level.
  biddable(suit, height)         = unbid(suit) and 2+ attack(suit)
      and (5+ suit or height = 1 and 4 suit and 3+ attack(suit))
  defensive(suit)                = biddable(suit, level) and
      (3+ tricks if level = 1 else 4+ tricks if level = 2 else playing(suit) >= bid_tricks - 3)
  best_defensive(suit) "({suit} as the best suit to bid)" =
      best(suit, attack(suit), rank(suit) for suit where biddable(suit, cheapest_level(suit)))

  # Six cards or more that were not good enough for the first round
  notrump_against                = lho.opened and lho.first_strain is NT or rho.opened and rho.first_strain is NT
      or contract.theirs and contract.strain is NT
  headed(suit) "(the ace, king or queen of {suit})" = 1+ of AKQ in suit
  secondary(suit)                = me.turns and level <= 2 and not notrump_against and unbid(suit)
      and 6+ suit and headed(suit)
