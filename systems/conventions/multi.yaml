# Multi 2♦ with two-suited twos. 2♦ is a weak two in either major, and has no strong meaning. That frees 2♥ for five
# hearts and another five-card suit, and 2♠ for five spades and a five-card minor.
format: 2
when: multi

options:
  multi:
    default: off
    about: 2♦ is a weak two in either major; 2♥ and 2♠ are weak, with five cards there and in another suit.

claims: |
  2D, 2M

terms: |
  second_long_suit(suit) "a second five-card suit" = 5+ C or 5+ D or (suit is H and 5+ S)
  both_majors_fit "three cards in each major" = 3+ H and 3+ S
  game_in_either_major "the cards for game in either major" =
        (4+ H and 4+ S and (6+ hcp or not we.vulnerable) and 0-18 hcp) or (2+ H and 2+ S and 17-18 hcp) or (both_majors_fit and 15-18 hcp and unbalanced)

auctions:
  opening: |
    2M  me.seat < 4, 6-11 hcp, 5+ M, second_long_suit(M), 1+ top_honours(M) or not we.vulnerable
        : Two-suited two [replaces Weak two, alert, starts preempt, starts two_suited_two(M)] "With two long suits a fit is likely, so get in first."
    2D  me.seat < 4, weak_two_hand, some(6 s and weak_two_suit(s) and (no side_major(s) or me.seat = 3) for s where major(s))
        : Multi [replaces Weak two, artificial, alert, starts multi_opening] "One bid serves for both weak twos, and leaves the opponents guessing which."

  # The Multi. Responder names the highest contract that he can stand opposite the major that he likes less.
  multi_opening, multi_opening (X): |
    4S   13-18 hcp, 7+ S, good(S), 0-5 losers    : Game in a long suit [sign-off] "This suit needs no help from partner."
    4H   game_in_either_major                    : Game in partner's major [pass or correct, alert] "We belong in game whichever major partner has."
    2NT  15+ hcp, 16+ hcp or (2+ H and 2+ S)     : Asking for the major and the strength [artificial, alert, asks multi_ask] "Game depends on which suit partner has, and how good a hand."
    3H   both_majors_fit, 5+ hcp, H + S >= 7 or unbalanced : Raising either major [pass or correct, alert] "We have nine trumps in either major, so take away the three level."
    2S   3+ H, 0-2 S, 4+ H or 12+ hcp            : A fit for hearts only [pass or correct, alert] "Stop low opposite spades, and go higher opposite hearts."
    P    6+ D, good(D) or 7+ D, 0-1 H or 0-1 S, 0-2 H, 0-2 S : Long diamonds "Our own suit will play better than partner's."
    3C   7+ C, good(C), 0-1 H or 0-1 S, 0-2 H, 0-2 S : Long clubs, to play [sign-off] "Our own suit will play better than partner's."
    2H   otherwise                               : Asking for the major [pass or correct, alert] "Find partner's major as cheaply as possible."

  multi_opening (X) P (P): |
    P    2+ D                                    : Content with diamonds "Partner's pass showed long diamonds."
    2M   6 M                                     : Running to the major [starts preempt] "With no help for diamonds, play in the six-card suit."

  multi_opening (P/X) 2H/3H/4H, multi_opening (P/X) 2H/3H/4H (X): |
    P           6 H                              : Hearts "Partner has found the suit."
    cheapest S  otherwise                        : Correcting to spades [starts preempt, starts multi_corrected] "Partner will play in whichever major we hold, so name it."

  multi_opening (P/X) 2S, multi_opening (P/X) 2S (X): |
    P    6 S                                     : Spades "Partner has found the suit."
    3C   9+ hcp                                  : Hearts, and a maximum [shows H, alert, forcing, starts multi_answer(H)] "Partner likes hearts, so say that game is possible."
    3H   otherwise                               : Hearts, and a minimum [starts preempt, starts multi_minimum] "Partner likes hearts, but we have nothing to spare."

  multi_opening (P/X) 2H/2S/3H/4H (bid): |
    P    otherwise                               : Leaving it to partner "A preempt is bid once, and partner has promised nothing."

  multi_minimum: |
    4H   15+ support(H) or (4+ H and (8+ support(H) or not we.vulnerable)) : Raise to game, to make or to shut them out [agrees H, sign-off] "A big fit is worth a game even opposite a minimum."
    P    otherwise                               : No game opposite a minimum "We have found partner's suit, and are high enough."

  multi_corrected: |
    4S   4+ S, 8+ support(S) or not we.vulnerable : Raise to game, to make or to shut them out [agrees S, sign-off] "With ten trumps, bid for ten tricks."
    4S   3 S, 16+ support(S)                     : Raise to game [agrees S, sign-off] "Now that the suit is known, our shortage is worth a game."
    3S   3 S, 6+ hcp                             : Raise to shut them out [agrees S, sign-off] "With nine trumps, bid for nine tricks."
    P    otherwise                               : No game opposite a weak two "We have found partner's suit, and are high enough."

  # No answer names opener's suit, so the strong hand plays the contract.
  multi_ask, multi_ask (X): |
    3C   6 H, 0-7 hcp                            : Hearts, and a minimum [shows H, alert, forcing, starts multi_answer(H)] "The minors show a minimum: clubs for hearts."
    3D   6 S, 0-7 hcp                            : Spades, and a minimum [shows S, alert, forcing, starts multi_answer(S)] "The minors show a minimum: diamonds for spades."
    3H   6 S                                     : Spades, and a maximum [shows S, alert, game force, forcing, starts multi_answer(S)] "With a maximum bid the other major, so that partner declares."
    3S   6 H                                     : Hearts, and a maximum [shows H, alert, game force, forcing, starts multi_answer(H)] "With a maximum bid the other major, so that partner declares."

  multi_ask (bid): |
    cheapest M  6 M, not theirs(M), level = 3 or (level = 4 and 8+ hcp) : Naming the major "Partner is strong, and still needs to know the suit."
    X           contract.strain is M, 6 M        : They have bid our suit [starts penalty] "We have six of their trumps, and partner has the high cards."
    P           otherwise                        : Minimum "The suit is too high to show with a minimum."

  multi_answer(M), multi_answer(M) (X): |
    waive gap: the slam rules take the hands that are too strong for game
    4OM  7+ OM or (6 OM and excellent(OM)), 0-1 M, 15+ hcp, no slam_interest(OM) : Game in our own major [sign-off, open] "Our suit is better than partner's."
    4M   2+ M, we.game_forced or 4+ M or support(M) + partner.min(hcp) >= 23, no slam_values(M) : Game in partner's major [agrees M, sign-off, open] "We have eight trumps and the values for game."
    3NT  0-1 M, 24-31 hcp together or (we.game_forced and 0-23 hcp), no void_suit or 6+ C or 6+ D : Game in notrump [sign-off, open] "We have the values for game, and no fit."
    3M   not we.game_forced, 0-19 hcp            : No game [agrees M, sign-off] "Partner has too little for game, so stop in the long suit."
    4M   no slam_values(M)                       : Game in partner's major [agrees M, sign-off, open] "With no fit, the weak hand's suit takes tricks only as trumps."

  # If they bid a major, partner's is taken to be the other one.
  multi_opening (bid): |
    4M   theirs(OM), 2+ M, 16+ support(M) or (4+ M and (8+ support(M) or not we.vulnerable))
         : Game in partner's major [pass or correct, alert, starts multi_guess] "They have one major, so partner has the other."
    4H   not theirs(H), not theirs(S), game_in_either_major or (2+ H and 2+ S and 17+ hcp)
         : Game in partner's major [pass or correct, alert, starts multi_guess] "We belong in game whichever major partner has."
    3NT  18+ hcp, their_suits_stopped            : To play [sign-off] "We have the values for game, and their suit stopped."
    X    15+ hcp, not contract.artificial        : Penalty double [starts penalty] "Partner has preempted, so a double is for penalty."
    cheapest M  theirs(OM), level <= 3, M >= level, 6+ hcp
         : Competing in partner's major [pass or correct, alert, starts multi_guess] "They have one major, so compete in the other to the level of the fit."
    3H   not theirs(H), not theirs(S), both_majors_fit, 6+ hcp
         : Raising either major [pass or correct, alert, starts multi_guess] "We have nine trumps in either major, so compete for nine tricks."
    P    otherwise                               : Leaving partner's preempt "With no sure fit and no great strength, defend."

  multi_guess, multi_guess (X): |
    P            contract.strain is M, 6 M       : Partner has found the suit "Partner will play in whichever major we hold, and this is it."
    cheapest M   contract.strain is not M, 6 M   : Correcting to our major [starts preempt] "Partner will play in whichever major we hold, so name it."

  multi_guess (bid), multi_opening (bid) P (any): |
    P    otherwise                               : Leaving it to partner "A preempt is bid once."

  # The two-suited twos. Opener has only five trumps, so a raise needs one more than a weak two does.
  two_suited_two(M), two_suited_two(M) (X): |
    4M   3+ M, 15-20 support(M), 12+ hcp         : Raise to game, to make or to shut them out [agrees M, sign-off] "With a fit, two long suits make game on few points."
    4M   0-14 hcp, 5+ M or (4 M and (10+ support(M) or (unbalanced and not we.vulnerable)))
         : Raise to game, to make or to shut them out [agrees M, sign-off] "With a big fit, either game makes or theirs would have."
    4OM  13-18 hcp, 7+ OM, good(OM), 0-5 losers  : Game in a long suit [sign-off] "This suit needs no help from partner."
    2NT  16+ hcp                                 : Asking for the second suit [artificial, alert, asks second_suit_ask(M)] "Game depends on how well the second suit fits."
    3M   4 M or (3 M and 10+ support(M))         : Raise to shut them out [agrees M, sign-off] "With a fit, take away their room."
    2S   M is H, 0-1 H, 3+ S, 3+ C or 3+ D       : Looking for the second suit [pass or correct, alert, starts second_suit_wanted] "Short in partner's major, we fit the other suit better."
    3C   M is S, 0-1 S, 3+ C, 3+ D               : Looking for the second suit [pass or correct, alert, starts second_suit_wanted] "Short in partner's major, we have a fit in either minor."
    P    otherwise                               : No game opposite a weak two-suiter "With no big fit and no game, stay low."

  second_suit_wanted, second_suit_wanted (X): |
    P           contract.strain is x, 5+ x       : Partner has found the second suit "Partner will play in whichever suit we hold, and this is it."
    cheapest m  contract.strain is not m, 5+ m   : Correcting to the second suit [starts preempt] "Partner will play in whichever suit we hold, so name it."

  second_suit_wanted (bid): |
    P    otherwise                               : Leaving it to partner "A preempt is bid once, and partner has promised nothing."

  second_suit_ask(M), second_suit_ask(M) (X): |
    3m   5+ m                                    : The second suit [starts second_suit_shown(M)] "Partner has asked for the other suit, so name it."
    3H   M is H, 5+ S                            : Both majors [shows S, alert, forcing, starts second_suit_shown(M)] "Show spades with the cheaper bid, so that partner can choose at the three level."

  second_suit_ask(M) (bid): |
    cheapest x  x is not M, 5+ x, level = 3, not theirs(x) : The second suit "Partner is strong, and still needs to know the suit."
    X           contract.strain is x, 5+ x       : They have bid our suit [starts penalty] "We have five of their trumps, and partner has the high cards."
    P           otherwise                        : Too high to answer "The second suit would take us past 3NT."

  second_suit_shown(M), second_suit_shown(M) (X): |
    waive gap: the slam rules take the hands that are too strong for game
    4T   major(T), fit(T) >= 8, no slam_values(T) : Game in our major [agrees T, sign-off, open] "We have eight trumps and the values for game."
    5m   fit(m) >= 9, 17+ support(m), 2+ aces, no slam_values(m) : Game in the minor [agrees m, sign-off, open] "With nine trumps, aces cover partner's short suits."
    3NT  17-23 hcp, fit(H) < 8, fit(S) < 8, every(stopper(s) for s where partner.min(s) < 5) : Game in notrump [sign-off, open] "We stop both of partner's short suits."
    4M   18-22 hcp, 2 M, fit(OM) < 8              : Game in a seven-card fit [agrees M, sign-off, open] "We have the values for game, and a suit is open for notrump."
    P    0-17 hcp, not forced, contract.strain is m, 3+ m : No game "The hands fit too poorly for game."
    3T   0-17 hcp, partner.min(T) >= 5, major(T) : No game [sign-off] "The hands fit too poorly for game."

examples: |
  KQJ852.84.J53.62         2D   [multi=on]
  84.KQJ852.J53.62         2D   [multi=on]
  KQ852.8.QJ853.62         2S   [multi=on]
  QJ852.KJ853.4.62         2H   [multi=on]
  84.J53.KQJ852.62         not 2D  [multi=on]
  2D P      K73.Q4.AJ63.9752    2H   [multi=on]
  2D P      7.KJ74.AJ63.9752    2S   [multi=on]
  2D P      K732.Q74.AJ63.97    3H   [multi=on]
  2D P      K732.Q742.AJ63.9    4H   [multi=on]
  2D P      AJ7.KQ4.AJ63.J97    2NT  [multi=on]
  2D X      K73.Q4.AJ63.9752    2H   [multi=on]
  2D-2H     KQJ852.84.J53.62    2S   [multi=on]
  2D-2H     84.KQJ852.J53.62    P    [multi=on]
  2D-2S     84.KQJ852.K53.62    3C   [multi=on]
  2D-2NT    KQJ852.84.K53.62    3H   [multi=on]
  2D-2NT-3H  A73.KQ4.AJ63.J97   4S   [multi=on]
  2D-2NT-3C  A732.Q4.AJ63.KJ7   3H   [multi=on]
  2D 2S     73.K742.AJ63.K97    4H   [multi=on]
  2D 3C 3H P  KQJ852.84.J53.62  3S   [multi=on]
  2S P      7.KJ742.Q963.K97    3C   [multi=on]
  2S-3C     KQ852.8.QJ853.62    3D   [multi=on]
  2H-2NT    QJ852.KJ853.4.62    3H   [multi=on]
  2H-2NT-3H  AK7.Q4.AQ63.K973   4S   [multi=on]
