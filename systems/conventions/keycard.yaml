# Roman keycard Blackwood. The five keycards are the aces and the king of trumps. Trumps are the
# agreed suit, or else the last suit that partner bid.
format: 2
when: keycard

options:
  keycard:
    default: off
    choices: [off, 1430, 3014]
    about: Roman keycard in place of plain Blackwood. 5♣ shows one or four in 1430, and none or three in 3014.
  specific_kings:
    default: off
    about: After keycard, 5NT asks for the cheapest king, and not for the number of kings.

terms: |
  keycards(trumps) "keycards"                  = aces + (K in trumps)
  trump_queen(trumps) "the queen of {trumps}, or a ten-card fit" = Q in trumps or fit(trumps) >= 10
  side_kings(trumps) "kings outside trumps"    = kings - (K in trumps)
  keycard_suit(suit) = agreed(suit) or (partner.last_strain is suit and not some(agreed(s) for s))
  # With 29 HCP between us three keycards can hardly be missing, and a hand of 16 points hardly has none:
  # then the higher count is meant.
  higher_count_meant(trumps) = keycards(trumps) + partner.max(keycards(trumps)) <= 5 and
      ((keycards(trumps) + partner.min(keycards(trumps)) <= 2 and 29+ hcp together) or
       (partner.min(keycards(trumps)) = 0 and partner.min(playing_points(trumps)) >= 16))
  keycards_held(trumps) "keycards between us" =
      keycards(trumps) + (partner.max(keycards(trumps)) if higher_count_meant(trumps) else partner.min(keycards(trumps)))
  queen_held(trumps) "the queen of {trumps} between us" = trump_queen(trumps) or partner.showed(queen_shown)
  queen_unknown(trumps) = not queen_held(trumps) and not partner.showed(queen_denied)
  reply_fits(suit) "(room for any answer)" = suit is S or keycards(suit) >= 2 or (suit is H and Q in H and keycards(H) >= 1)

principles: |
  Roman keycard in {T}: "You hold every keycard, so ask only as the way to find out about the trump queen and the kings." if 5 keycards(T)
  Roman keycard in {T}: "Slam is in view and you hold four keycards, so ask for the last one and the trump queen." if 4 keycards(T), no Q in T
  Roman keycard in {T}: "Slam is in view and you hold four keycards, so ask for the last one: without it there can be no grand slam."
      if 4 keycards(T)

situations:
  contract.level <= 4, not settled_for_less, slam_undecided, not notrump_auction, keycard_suit(T): |
    4NT  slam_trumps(T), strong_for_slam(T), aces_decide(T), reply_fits(T)
         : Roman keycard in {T} [artificial, alert, agrees T, asks keycard_ask(T), starts slam_ask]

auctions:
  preempt if partner.opened and contract.level <= 4 and keycard_suit(T): |
    4NT  tricks_for_preempt(T), aces_decide(T), slam_trumps(T), reply_fits(T)
         : Roman keycard in {T}, counting tricks [artificial, alert, agrees T, asks keycard_ask(T), starts slam_ask, open]

  keycard_ask(T), keycard_ask(T) (X): |
    5NT  2 keycards(T), some(useful_void(s, T) for s)          : Two keycards and a void [artificial, alert, asks keycard_void(T)]
    6x   keycards(T) in (1, 3), above(T, x), useful_void(x, T) : One keycard or three, and a void here [artificial, alert, asks keycard_void(T)]
    6T   keycards(T) in (1, 3), some(useful_void(s, T) for s where above(s, T))
         : One keycard or three, and a higher void [alert, starts keycard_void(T)]
    5C  keycard = 1430, keycards(T) in (1, 4)     : One keycard or four [artificial, alert, starts keycard_answer(T)]
    5D  keycard = 1430, keycards(T) in (0, 3)     : No keycard, or three [artificial, alert, starts keycard_answer(T)]
    5C  keycard = 3014, keycards(T) in (0, 3)     : No keycard, or three [artificial, alert, starts keycard_answer(T)]
    5D  keycard = 3014, keycards(T) in (1, 4)     : One keycard or four [artificial, alert, starts keycard_answer(T)]
    5H  keycards(T) in (2, 5), not trump_queen(T) : Two keycards or five, without the queen [artificial, alert, starts keycard_answer(T), starts queen_denied]
    5S  keycards(T) in (2, 5), trump_queen(T)     : Two keycards or five, with the queen [artificial, alert, starts keycard_answer(T), starts queen_shown]

  # Double with none, pass with one; higher up, double with an even number
  keycard_ask(T) (5C/5D/5H): |
    X       keycards(T) in (0, 3)                     : No keycard, or three [artificial, alert, starts keycard_answer(T)]
    step 1  keycards(T) in (2, 5), not trump_queen(T) : Two keycards or five, without the queen [artificial, alert, starts keycard_answer(T), starts queen_denied]
    step 2  keycards(T) in (2, 5), trump_queen(T)     : Two keycards or five, with the queen [artificial, alert, starts keycard_answer(T), starts queen_shown]
    P       otherwise                                 : One keycard or four [artificial, alert, starts keycard_answer(T)]

  keycard_ask(T) (bid): |
    X  keycards(T) in (0, 2, 4) : An even number of keycards [artificial, alert, starts keycard_answer(T)]
    P  otherwise                : An odd number of keycards [artificial, alert, starts keycard_answer(T)]

  keycard_answer(T) (any): |
    5NT      keycards_held(T) = 5, queen_held(T), grand_values(T) : Asking for kings, with all the keycards [artificial, alert, asks side_king_ask(T)]
    5D       contract.partners, contract.strain is C, major(T), queen_unknown(T), keycards_held(T) = 4 or (keycards_held(T) = 5 and grand_values(T))
             : Asking for the trump queen [artificial, alert, asks queen_ask(T)]
    5H       contract.partners, contract.strain is D, T is S, queen_unknown(T), keycards_held(T) = 4 or (keycards_held(T) = 5 and grand_values(T))
             : Asking for the trump queen [artificial, alert, asks queen_ask(T)]
    play 6T  keycards_held(T) = 5 or (keycards_held(T) = 4 and (queen_held(T) or queen_unknown(T) or fit(T) >= 9))
             : Small slam, with enough keycards [sign-off, starts slam_decision]
    play 5T  always          : Signing off, as too much may be missing [sign-off, starts keycard_sign_off(T)]
    X        contract.theirs : Taking the penalty [starts penalty]
    P        contract.theirs : Taking the penalty
    5S       relay_suit(S), guarded : Asking for 5NT, as too much is missing [artificial, alert, asks notrump_relay]
    play 6T  always          : No room to stop in five [sign-off, starts slam_decision]

  keycard_void(T) (any): |
    7T       keycards_held(T) = 5, trump_queen(T), grand_values(T) : Grand slam, with every keycard [sign-off, starts slam_decision]
    play 6T  always                                                : Small slam [sign-off, starts slam_decision]
    X        contract.theirs                                       : Taking the penalty [starts penalty]

  keycard_sign_off(T) (any): |
    6T  keycards(T) in (3, 4) : Going on with the higher count [sign-off, starts slam_decision]
    X   contract.theirs : Doubling their sacrifice [starts penalty]
    P   otherwise       : Partner has placed the contract

  queen_ask(T), queen_ask(T) (X): |
    5T          not trump_queen(T)                          : Denying the trump queen [starts queen_answer(T), starts queen_denied]
    cheapest x  x is not T, level = 5 or above(T, x), K in x : The trump queen and this king [artificial, alert, asks queen_answer(T), starts queen_shown]
    6T          otherwise                                   : The trump queen, and no king to show [starts queen_answer(T), starts queen_shown]

  queen_answer(T) (any): |
    7T       keycards_held(T) = 5, queen_held(T), grand_values(T), partner.artificial or side_kings(T) >= 2 : Grand slam [sign-off, starts slam_decision]
    play 6T  queen_held(T) or keycards_held(T) = 5 or fit(T) >= 9 : Small slam [sign-off, starts slam_decision]
    play 5T  always : A keycard and the queen are missing [sign-off, starts slam_decision]

  # A king that lies above six of our suit cannot be shown.
  side_king_ask(T), side_king_ask(T) (X) if specific_kings: |
    7T  2+ side_kings(T), judged_points(T) >= 36 : Two kings, and enough for seven [sign-off, starts slam_decision]
    6x  above(T, x), K in x                      : The cheapest king [artificial, alert, asks king_shown(T)]
    6T  otherwise                                : No king below our suit [starts king_shown(T)]

  king_shown(T) (any): |
    7T       side_kings(T) + partner.artificial >= 2 : Grand slam [sign-off, starts slam_decision]
    6x       partner.artificial, above(T, x), no K in x, 2+ x
             : Asking for this king [artificial, alert, asks king_wanted(T, x)]
    play 6T  always                                  : Settling for the small slam [sign-off, starts slam_decision]
    X        contract.theirs                         : Taking the penalty [starts penalty]

  king_wanted(T, x), king_wanted(T, x) (X): |
    7T  K in x    : The king of {x} [sign-off, starts slam_decision]
    6T  otherwise : No king of {x} [sign-off, starts slam_decision]

  side_king_ask(T), side_king_ask(T) (X): |
    6C  0 side_kings(T) : No king outside trumps [artificial, alert, starts side_king_answer(T)]
    6D  1 side_kings(T) : One king outside trumps [artificial, alert, starts side_king_answer(T)]
    6H  2 side_kings(T) : Two kings outside trumps [artificial, alert, starts side_king_answer(T)]
    6S  3 side_kings(T) : Three kings outside trumps [artificial, alert, starts side_king_answer(T)]

  side_king_answer(T) (any): |
    7NT       3 side_kings(T) together, 35+ hcp together : Grand slam, with every ace and king [sign-off, starts slam_decision]
    7T        2+ side_kings(T) together                  : Grand slam [sign-off, starts slam_decision]
    play 6T   always                                     : Settling for the small slam [sign-off, starts slam_decision]
    play 6NT  always                                     : No room to stop in six of the suit [sign-off, starts slam_decision]

# The king ask tells of every keycard, so a hand with tricks to spare may bid seven.
judgement:
  judgement, partner.said(side_king_ask(T)), rho.passed, book.said(king_shown) or book.said(side_king_answer): |
    7T  some(5+ s and good(s) for s) or judged_points(T) >= 35 : Grand slam

strays:
  not notrump_auction, keycard_suit(T): |
    4NT  12+ hcp : Roman keycard in {T} [artificial, alert, agrees T, asks keycard_ask(T), starts slam_ask]
  partner.said(keycard_answer(T)): |
    5NT    12+ hcp : Asking for kings, with all the keycards [artificial, alert, asks side_king_ask(T)]
    5S     relay_suit(S) : Asking for 5NT, as too much is missing [artificial, alert, asks notrump_relay]
    any x  always  : Placing the contract [sign-off, starts slam_decision]

examples: |
  3S P                   K7.AK84.AK52.A62   4NT  [keycard=1430]
  1S-3S                  AKJ742.KQ4.AQ5.3   4NT  [keycard=1430]
  1S-3S-4NT              Q853.A72.K84.Q72   5C   [keycard=1430]
  1S-3S-4NT              Q853.A72.K84.Q72   5D   [keycard=3014]
  1S-3S-4NT              KQ53.A72.984.J72   5S   [keycard=1430]
  1S P 3S P 4NT 5D       Q853.A72.K84.Q72   P    [keycard=1430]
  1S P 3S P 4NT 5C P P   KQJ742.KQ4.KQJ.3   5S   [keycard=1430]
  1S-3S-4NT-5D           AKJ742.KQ4.AJ5.3   5S   [keycard=1430]
  1S-3S-4NT-5C           AKJ74.KQ43.AQ5.3   5D   [keycard=1430]
  1S-3S-4NT-5C-5D        Q853.A72.K84.Q72   6D   [keycard=1430]
  1S-3S-4NT-5C-5D        9853.A72.K84.K72   5S   [keycard=1430]
  1S-3S-4NT-5C-5D-6D     AKJ74.KQ43.AQ5.3   6S   [keycard=1430]
  1S-3S-4NT-5D-5S        K853.A72.A84.972   6S   [keycard=1430]
  1S-3S-4NT              K853.A9742..9872   5NT  [keycard=1430]
  1S-3S-4NT-5C-5NT       Q853.A72.K84.Q72   6D   [keycard=1430]
  1S-3S-4NT-5C-5NT       Q853.AK2.984.Q72   6H   [keycard=1430, specific_kings=on]
  1S-3S-4NT-5C-5NT-6C-6H  Q853.K72.A84.K72  7S   [keycard=1430, specific_kings=on]
  1C-1S-3S-4NT-5D        KQJ742.KJ4.A5.32   6S/5NT   [keycard=1430]
