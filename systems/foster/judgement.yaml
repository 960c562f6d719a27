# Not Foster's: the calls that simulation may compare with his, when asked. His first bids and his
# conventions tell partner what the hand holds, so they are kept.
format: 2

options:
  judgement:
    default: off
    about: Compare close calls by simulation, and so depart from Foster.

when: judgement

judgement:
  contract.theirs, me.turns, we.bids, not book.forced, not book.said(answer), not partners_double: |
    P           always                                          : Letting them play
    X           partner.bids, 2+ sure_tricks, contract.level >= 2 : Business double
    cheapest x  we.bid(x), x + partner.min(x) >= 7, level <= 5  : One more
