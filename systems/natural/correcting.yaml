# Partner's call is artificial, and no agreement says how to answer it: it is known only by what it shows.
format: 2

terms: |
  hidden_suit(suit) "({suit} as the suit not yet shown)" = me.min(suit) < 4 and best(suit, 0 - rank(suit) for suit where me.min(suit) < 4 and not theirs(suit))

auctions:
  gambling_notrump: |
    P   stopper(H), stopper(S), 1+ C, 1+ D, stopper(C) or stopper(D) : The side suits are stopped "Partner's minor gives seven tricks, and we stop the other suits."
    4C  otherwise                                                    : Running to partner's minor [pass or correct] "Partner has nothing outside the minor, so 3NT needs stoppers that we lack."

situations:
  partner.said(correctable), contract.partners, contract.strain is T: |
    P           hidden_suit(T), 4+ T, not forced  : Partner has found my suit "Partner will play in whichever suit I hold, and this is it."
    cheapest NT level <= 3, balanced, 19+ hcp     : The strong balanced hand "With no long suit to show, tell partner of the strong hand."
    cheapest x  hidden_suit(x)                    : Correcting to my suit "Partner will play in whichever suit I hold, so name it."

floor:
  partner.said(multi), contract.partners: |
    4H  16+ hcp or (3+ H and 3+ S and H + S >= 8), 2+ H, 2+ S : Game in partner's major [pass or correct] "We belong in game whichever major partner has."
    2S  3+ H, 0-2 S, 11+ hcp                                  : A fit for hearts only [pass or correct] "Stop low opposite spades, and go higher opposite hearts."
    2H  otherwise                                             : Asking for the major [pass or correct] "Find partner's major as cheaply as possible."

  partner.said(transfer_to(T)), contract.partners, not we.game_forced: |
    cheapest T  level <= 3, 8+ fit(T) or partner.min(T) >= 5, our_points(T) < 25 or minor(T) : Completing the transfer "Partner has asked me to bid the suit, and will say more if there is more to say."
