# Elwell uses these words without defining them. The definitions are ours, and so is counting in HCP.
format: 2

valuations: |
  honours "honours"              = total of A K Q J T: 1
  guarded "a guarded king or queen" = first of Kx Qxx: 1
  protection "protection"        = first of A Kx Qxx JTx Jxxx: 1
  side_tricks "tricks"           = best of AK: 2, A KQ: 1, Kx: 0.5
  top_tricks "tricks"            = best of AKQJ: 4, AKQ: 3, AK KQJ: 2, A KQ: 1, Kx: 0.5

terms: |
  red(suit)                      = suit is H or suit is D
  black(suit)                    = not red(suit)
  protected "protected suits"    = count(protection(s) for s)
  guarded_suits "other suits guarded by a king or queen" = count(guarded(s) and no A in s for s)
  solid(suit) "a solid suit in {suit}" = AKQ in suit and 6+ suit

  red_make(suit)                 = (6+ suit, 1+ honours(suit)) or (5 suit, 2+ honours(suit))
      or (4 suit, 3+ honours(suit), 2+ of AKQ in suit)
  sound(suit)                    = 2+ of AKQ in suit or 4+ honours(suit) or 10+ hcp
  red_strength "(strength in the red suits)" =
      some(A in s or Kx in s for s where red(s)) or every(protection(s) for s where red(s))
  best_suit(suit) "{suit} as the best suit" = best(suit, hcp(suit), dearness(suit) for suit)
  dearness(suit)                 = 0 if suit is S else rank(suit)

  # Trumps take a trick each, less one for each of the ace, king and queen that is missing. The ace, or ace-king, cannot lose.
  trumps_held(suit) "trumps"     = length(suit)
  trumps_lost(suit) "for missing top trumps" = min(3 - (A in suit) - (K in suit) - (Q in suit), suit - (A in suit) - (AK in suit))
  trump_tricks(suit) "as trumps" = trumps_held(suit) - trumps_lost(suit)
  likely(trumps) "likely tricks" = tally(trump_tricks(s) if s is trumps else side_tricks(s) for s)
  likely_at_notrump "top tricks"  = tally(length(s) if AKQ in s and 5+ s else top_tricks(s) for s)
  # Partner is good for three.
  assured(trumps)                = 5+ trumps and likely(trumps) >= we.game_level(trumps) + 3

  # The score
  game_behind                    = we.games < they.games
  cautious                       = we.games > they.games
      or not we.games and not they.games and not we.score and they.score >= 18
  twenty_four_all                = we.games and they.games and we.score = 24 and they.score = 24
