# They double our opening bid for takeout.
format: 2

terms: |
  trumps_to_preempt(suit) = (9+ fit(suit) and not shape(4333)) or (minor_support(suit, 5) and unbalanced)

auctions:
  1x (X): |
    game x      major(x), 10+ fit(x), 3-9 hcp, unbalanced or not we.vulnerable           : Preemptive raise to game [agrees x, open]
    2NT         9+ fit(x) or (5+ x and minor(x)), 9+ hcp, 11+ support(x),
                major(x) or not new_major                                                : Jordan 2NT [artificial, alert, agrees x, forcing, starts cue_raise(x)]
    3x          trumps_to_preempt(x), 2-8 hcp, 4-9 support(x), major(x) or not new_major : Preemptive raise [agrees x]
    2x          major(x), 3+ x, 5-9 hcp                                                  : Simple raise [agrees x]
    1y          best_new_suit(y, 5), hcp >= (5 if 6+ y else 6), not fit_in_major(x, 8),
                major(y) or not new_major                                                : New suit [forcing, unless passed]
    XX          10+ hcp                                                                  : The hand is ours [starts strength_redouble]
    1M          4 M, 6-9 hcp                                                             : New suit [forcing, unless passed]
    jump y      level = 2, 6+ y, 3-5 hcp, biddable(y)                                    : Weak jump [starts preempt]
    jump y      level = 3, 7+ y or (6 y and good(y)), 3-6 hcp, 0-2 x                     : Weak jump [starts preempt]
    2y          above(x, y), 6-9 hcp, 6+ y or (5 y and good(y) and 0-1 x)                : Long suit, not forcing [sign-off]
    cheapest y  level <= 2, 0-5 hcp, 0-1 x, 6+ y                                         : Running from a misfit [fallback]
    2x          minor(x), raisable(x), 5-9 hcp                                           : Simple raise [agrees x]
    1NT         7-9 hcp, semi_balanced                                                   : Natural notrump
    P           otherwise                                                                : No suitable call

  # After the redouble they may not play undoubled at a low level. Opener bids in front of partner only with shape.
  1x (X) XX (any): |
    X           contract.strain is y, guarded_length(y)                          : Penalty double [starts penalty]
    cheapest x  rho.just_bid, level <= 2, 6+ x, 0-12 hcp                                 : Weak, with a long suit
    cheapest y  rho.just_bid, level <= 2, new_suit(y, 5), 0-12 hcp                       : Weak, with two suits
    P           rho.passed or contract.level <= 2                                        : Waiting for partner [forcing]

  1x (X) XX (bid) P (any), 1x (X) XX (P) P (bid): |
    game x      major(x), raisable(x), 13-17 support(x)                                  : Raise to game [agrees x, open]
    cheapest x  major(x), level <= 3, raisable(x), 0-12 support(x)                       : Limit raise [agrees x, invitational]
    X           contract.strain is y, 4+ y,
                trump_tricks(y) >= 2 or (trump_tricks(y) >= 1 and contract.level >= 2)     : Penalty double [starts penalty]
    X           contract.strain is NT                                                    : Penalty double [starts penalty]
    cheapest z  level <= 3, 5+ z, longest_new(z), level <= 2 or 12+ hcp                  : New suit [forcing]
    3NT         13-18 hcp, their_suits_stopped                                           : To play [open]
    cheapest NT level <= 2, 10-12 hcp, their_suits_stopped                               : Invitation [invitational]
    cheapest M  level <= 2, 4 M, unbid(M)                                                : New suit [forcing]
    cheapest x  level <= 3, minor(x), 4+ x, 10-12 hcp                                    : Limit raise [agrees x, invitational]
    cheapest y  their_cue(y), level <= 3, 13+ hcp                                        : Asking for a stopper [artificial, alert, game force, starts stopper_wanted(y),
                    waive no-continuation: the floor answers every request for a stopper]
    cheapest x  level <= 2, 2+ x, 10-12 hcp                                              : Nothing better [fallback]

examples: |
  1H (X)                K84.QJ73.AQ95.85    2NT
  1H (X)                84.QJ73.J9652.85    3H
  1H (X)                KJ84.7.AQ95.Q852    XX
  1D (X)                KJ842.73.Q95.Q85    1S
  1H (X) 2NT (P)        84.AKJ73.K95.J85    3H
  1H (X) XX (2C) P (P)  KJ84.7.A952.KJ92    X
  1H (X) 3C (P)         Q74.AQ873.85.KJ7    P
