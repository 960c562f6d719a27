# Not Elwell's: the calls that simulation may compare with his, when asked.
format: 2

options:
  judgement:
    default: off
    about: Compare close calls by simulation, and so depart from Elwell.

when: judgement

judgement:
  not we.bids, not they.bids: |
    declare NT  3+ protected, 11+ hcp           : No-trumps
    declare x   5+ x or (4 x and 2+ honours(x)), not black(x) or me.seat = 3 : A make in the long suit
    P           always                          : Leaving it to partner

  contract.theirs: |
    X  11+ hcp  : Double
    P  always   : Content
