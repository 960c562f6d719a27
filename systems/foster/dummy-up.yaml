# Dummy Up: three players bid for a faced dummy. Foster gives no method, so we add the two hands by his count.
format: 2
when: dummy_up

terms: |
  with_dummy(trumps) "tricks with dummy" =
      playing(trumps) + faced(help(trumps)) if trumps >= faced(trumps) else help(trumps) + faced(playing(trumps))
  trumps_with_dummy(suit) "{suit} with dummy's" = suit + faced(suit)
  best_trumps(suit) "({suit} as the best trumps)" =
      best(with_dummy(suit), rank(suit) for suit where 8+ trumps_with_dummy(suit))
  notrump_with_dummy "tricks with dummy" = tricks + faced(tricks)
  all_protected "every suit protected by one hand or the other" = every(protection(s) or faced(protection(s)) for s)
  other_defender "from the other defender" = 1
  defence_of_three "tricks in defence"     = sure_tricks + other_defender

situations:
  dummy_up, not contract.mine: |
    game M       8+ trumps_with_dummy(M), with_dummy(M) >= bid_tricks, best_trumps(M) : Game with the dummy
    game NT      notrump_with_dummy >= bid_tricks, all_protected                      : Game with the dummy
    game x       8+ trumps_with_dummy(x), with_dummy(x) >= bid_tricks, best_trumps(x) : Game with the dummy
    cheapest x   level <= 5, 8+ trumps_with_dummy(x), with_dummy(x) >= bid_tricks, best_trumps(x) : Bid for the dummy
    cheapest NT  level <= 4, notrump_with_dummy >= bid_tricks, all_protected          : Bid for the dummy
    X            defence_of_three >= to_defeat                                        : Business double
  dummy_up: |
    P            otherwise                                                            : Not enough with this dummy
