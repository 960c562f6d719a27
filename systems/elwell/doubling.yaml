# Elwell says when not to double, and gives no strength for it. The strengths here are ours.
format: 2

terms: |
  stake = 1 if not contract.doubled else 2 if contract.doubled = 1 else 4 if contract.doubled = 2 else 8
  odd_trick_wins(suit) = contract.strain is suit and we.game_level(suit) <= stake
  on_lead = me.seat = 2

situations:
  odd_trick_wins(NT) or some(odd_trick_wins(s) for s): |
    P  otherwise                                     : The odd trick would already give us game

  contract.strain is NT: |
    X  not contract.doubled, 7+ likely_at_notrump    : Double on seven tricks
    X  not contract.doubled, on_lead, solid(x)       : Double on lead, with a suit to run
    X  contract.doubled, 7+ likely_at_notrump        : Redouble on seven tricks
    P  contract.doubled, 0-6.5 likely_at_notrump     : Too few tricks to redouble
    P  0-6.5 likely_at_notrump                       : Too few tricks to double

  contract.strain is T: |
    X  not contract.doubled, 4+ T, likely(T) >= (4 if T is S else 5) : Double on trumps and tricks
    X  contract.doubled, 7+ likely(T)                : Redouble on seven tricks
    P  not contract.doubled, 0-3 T                   : Too few trumps to double
    P  contract.doubled, likely(T) < 7               : Too few tricks to redouble
    P  likely(T) < (4 if T is S else 5)              : Too few tricks to double

examples: |
  H      A8.KQJ74.A62.875    X
  H      A8.KQJ74.A62.875    P     [score 0-24]
  H      AK8.KQ7.AK62.875    P
  P S    Q974.A85.AK6.875    X
  NT     AKQ874.85.962.75    X
  NT P   AKQ874.85.962.75    P
  H X    A8.AKQ742.A62.87    X
  H X    K8.AQ9742.862.87    P
