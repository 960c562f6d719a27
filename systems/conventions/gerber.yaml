# A jump to 4♣ over partner's notrump, or over the reply to Stayman or a transfer, asks for aces.
# 5♣ then asks for kings.
format: 2
when: gerber

options:
  gerber: {default: on, about: "A jump to 4♣ over partner's 1NT or 2NT asks for aces."}

terms: |
  gerber_hand "enough for slam with a fit or a long suit" =
      (six_card_suit and notrump_total >= 33) or some(slam_trumps(s) and slam_values(s) and (6+ s or judged_points(s) >= 34) for s)

situations:
  contract.partners, contract.level <= 2, notrump_auction, contract.strain is NT or partner.showed(notrump): |
    4C  gerber_hand, no void_suit : Gerber [artificial, alert, asks gerber_ask, starts slam_ask]

auctions:
  gerber_ask, gerber_ask (X): |
    4D   aces in (0, 4) : No ace, or all four [artificial, alert, starts gerber_answer]
    4H   1 aces         : One ace [artificial, alert, starts gerber_answer]
    4S   2 aces         : Two aces [artificial, alert, starts gerber_answer]
    4NT  3 aces         : Three aces [artificial, alert, starts gerber_answer]

  gerber_ask (bid): |
    X       aces in (0, 4) : No ace, or all four [artificial, alert, starts gerber_answer]
    step 1  2 aces         : Two aces [artificial, alert, starts gerber_answer]
    step 2  3 aces         : Three aces [artificial, alert, starts gerber_answer]
    P       otherwise      : One ace [artificial, alert, starts gerber_answer]

  gerber_answer (any): |
    5C           contract.level = 4, aces_held = 4, notrump_total >= 35 or some(slam_trumps(s) and grand_values(s) for s) : Asking for kings, with all the aces [artificial, alert, asks gerber_king_ask]
    6NT          aces_held >= 3, 32+ hcp together, no short_suit : Small slam in notrump [sign-off, starts slam_decision]
    6T           aces_held >= 3, slam_trumps(T)  : Small slam, with enough aces [agrees T, sign-off, starts slam_decision]
    6NT          aces_held >= 3                  : Small slam in notrump [sign-off, starts slam_decision]
    play 4M      slam_trumps(M)                  : Signing off, as two aces are missing [agrees M, sign-off, starts slam_decision]
    play 4NT     always                          : Signing off, as two aces are missing [sign-off, starts slam_decision]
    X            contract.theirs                 : Taking the penalty [starts penalty]
    cheapest NT  contract.ours                   : Signing off, as two aces are missing [sign-off, starts slam_decision]

  gerber_king_ask, gerber_king_ask (X): |
    5D   kings in (0, 4) : No king, or all four [artificial, alert, starts king_answer]
    5H   1 kings         : One king [artificial, alert, starts king_answer]
    5S   2 kings         : Two kings [artificial, alert, starts king_answer]
    5NT  3 kings         : Three kings [artificial, alert, starts king_answer]

strays:
  contract.partners, contract.level <= 2, notrump_auction: |
    4C  12+ hcp : Gerber [artificial, alert, asks gerber_ask, starts slam_ask]
  partner.said(gerber_answer): |
    5C     12+ hcp : Asking for kings, with all the aces [artificial, alert, asks gerber_king_ask]
    any x  always  : Placing the contract [sign-off, starts slam_decision]

examples: |
  1NT-2C-2S-4C    AQ53.A72.K84.Q72   4S
  1NT P           K4.A3.KQJ9642.K4   4C
  1NT-4C          AQ3.KQ4.A85.J753   4S
  1NT P 4C X      AQ3.KQ4.A85.J753   4S
  1NT-4C-4S       K4.A3.KQJ9642.K4   6D
  1NT-4C-4H       K4.A3.KQJ9642.K4   4NT
  1NT-4C-4H-4NT   AQ3.KQ4.T85.KJ53   P
  1NT-4C-4S-5C    AQ3.KQ4.A85.J753   5H
