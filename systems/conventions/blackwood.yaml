# 4NT asks for aces, and then 5NT for kings. It is used when a slam needs only the aces checked:
# not with a void, and not with two quick losers in a suit.
format: 2
when: blackwood and not keycard

options:
  blackwood: {default: on, about: "4NT asks for aces, or for keycards, unless it raises notrump."}

terms: |
  major_trumps "(a major for trumps)" = slam_trumps(H) or slam_trumps(S)
  answer_fits(suit) "(room for any answer)" = major(suit) or aces >= 2 or (suit is D and aces >= 1)

situations:
  contract.level <= 4, we.bids, not settled_for_less, slam_undecided, not notrump_auction: |
    4NT  slam_trumps(T), strong_for_slam(T), aces_decide(T), answer_fits(T)
         : Blackwood [artificial, alert, asks ace_ask, starts slam_ask]

auctions:
  preempt if partner.opened and contract.level <= 4 and partner.bid(T): |
    4NT  tricks_for_preempt(T), aces_decide(T), slam_trumps(T), answer_fits(T)
         : Blackwood, counting tricks [artificial, alert, agrees T, asks ace_ask, starts slam_ask, open]

  # A void is worth showing unless it is in partner's suit.
  ace_ask, ace_ask (X) if agreed(T): |
    5NT  2 aces, some(useful_void(s, T) for s)               : Two aces and a void [artificial, alert, asks void_answer(T)]
    6x   aces in (1, 3), above(T, x), useful_void(x, T)      : One ace or three, and a void here [artificial, alert, asks void_answer(T)]
    6T   aces in (1, 3), some(useful_void(s, T) for s where above(s, T))
         : One ace or three, and a higher void [alert, starts void_answer(T)]

  void_answer(T) (any) if partner.min(aces) >= 1: |
    7T       aces_held = 4, grand_values(T), KQ in T : Grand slam, with every ace [sign-off, starts slam_decision]
    play 6T  always                                  : Small slam [sign-off, starts slam_decision]
    X        contract.theirs                         : Taking the penalty [starts penalty]

  ace_ask, ace_ask (X): |
    5C  aces in (0, 4) : No ace, or all four [artificial, alert, starts ace_answer]
    5D  1 aces         : One ace [artificial, alert, starts ace_answer]
    5H  2 aces         : Two aces [artificial, alert, starts ace_answer]
    5S  3 aces         : Three aces [artificial, alert, starts ace_answer]

  # Double with none, pass with one; at the six level, double with an even number
  ace_ask (5C/5D/5H): |
    X       aces in (0, 4) : No ace, or all four [artificial, alert, starts ace_answer]
    step 1  2 aces         : Two aces [artificial, alert, starts ace_answer]
    step 2  3 aces         : Three aces [artificial, alert, starts ace_answer]
    P       otherwise      : One ace [artificial, alert, starts ace_answer]

  ace_ask (bid): |
    X  aces in (0, 2, 4) : An even number of aces [artificial, alert, starts ace_answer]
    P  otherwise         : An odd number of aces [artificial, alert, starts ace_answer]

  ace_answer (any): |
    5NT      aces_held = 4, slam_trumps(T), grand_values(T), room_for_kings(T) : Asking for kings, with all the aces [artificial, alert, asks king_ask]
    play 6NT aces_held >= 3, 33+ hcp together, not major_trumps, all_guarded : Small slam on power [sign-off, starts slam_decision]
    play 6T  aces_held >= 3, slam_trumps(T) : Small slam, with enough aces [agrees T, sign-off, starts slam_decision]
    play 5T  slam_trumps(T)                 : Signing off, short of aces [agrees T, sign-off, starts ace_sign_off(T)]
    X        contract.theirs                : Taking the penalty [starts penalty]
    P        contract.theirs                : Taking the penalty
    5M       relay_suit(M), aces_held <= 2, guarded : Asking for 5NT, as two aces are missing [artificial, alert, asks notrump_relay]
    play 6T  slam_trumps(T)                 : No room to stop in five [agrees T, sign-off, starts slam_decision]
    play 6NT always                         : No fit to play in [sign-off, starts slam_decision]

  ace_sign_off(T) (any): |
    6T  4 aces    : Going on with all four aces [sign-off, starts slam_decision]
    X   contract.theirs : Doubling their sacrifice [starts penalty]
    P   otherwise : Partner has placed the contract

  king_ask, king_ask (X): |
    6C  kings in (0, 4) : No king, or all four [artificial, alert, starts king_answer]
    6D  1 kings         : One king [artificial, alert, starts king_answer]
    6H  2 kings         : Two kings [artificial, alert, starts king_answer]
    6S  3 kings         : Three kings [artificial, alert, starts king_answer]

strays:
  we.bids, not notrump_auction: |
    4NT  12+ hcp : Blackwood [artificial, alert, asks ace_ask, starts slam_ask]
  partner.said(ace_answer): |
    5NT    12+ hcp : Asking for kings, with all the aces [artificial, alert, asks king_ask]
    5M     relay_suit(M) : Asking for 5NT, as two aces are missing [artificial, alert, asks notrump_relay]
    any T  always  : Placing the contract [sign-off, starts slam_decision]

examples: |
  3S P                     K7.AK84.AK52.K62   4NT
  3S P                     K7.KQJ4.AQJ2.KQJ   4S
  1S-3S                    AKJ742.KQ4.AQ5.3   4NT
  1S-3S-4NT                Q853.A72.K84.Q72   5D
  1S P 3S P 4NT X          Q853.A72.K84.Q72   5D
  1S P 3S P 4NT 5C         Q853.A72.K84.Q72   P
  1S P 3S P 4NT 5D         Q853.A72.A84.972   5H
  1S P 3S P 4NT 5C P P     AKJ742.KQ4.AQ5.3   6S
  1S P 3S P 4NT 5C P P     KQJ742.KQ4.AKQ.3   5S
  1S-3S-4NT-5D             AKJ742.KQ4.AQ5.3   6S
  1S-3S-4NT-5C             AKJ742.KQ4.AQ5.3   5S
  1S-3S-4NT-5C-5S          Q853.J72.K84.KQ2   P
  1S-3S-4NT-5D-6S          Q853.A72.K84.Q72   P
  1S-3S-4NT-5D-5NT         Q853.A72.K84.Q72   6D
  1S P 3S P 4NT P 5D X     AKJ742.KQ4.AQ5.3   6S
  1S-2NT-3S                KQ32.A32.AJ32.32   4D
  1D-3C-3D-4NT-5D          KQ7.KJ.J72.AKT75   P
  1S-3S                    AKQ8742..KQ5.KQ4   not 4NT
  1S-3S                    AKQ8742.A.KQ5.42   not 4NT
  1S-3S-4NT                Q853.A9742..9872   6D
  1S-3S-4NT                Q853..A9742.A872   5NT
  1H-3H-4NT-5C-5S          KQ8.KJ72.Q754.84   5NT
  1H-3H-4NT-5C-5S-5NT      A4.AQ8543.K2.KQJ   P
