# Free bids: the first bid of the deal.
format: 2
when: not dummy_up

terms: |
  # Two sure tricks will do in first or second seat. Later, partner has passed and more is needed.
  free_bid = 4+ tricks if me.seat <= 2
      else (5+ tricks, 3+ protected) or (6+ tricks, 2+ protected) if me.seat = 3
      else (6+ tricks, 3+ protected)
  notrump_values = tricks >= (5 if me.seat <= 2 else 7 if me.seat = 3 else 8)
  sure_trick(suit) "a sure trick in {suit}" = 2+ attack(suit)
  own_trumps(suit) "{suit} long enough to need little support" =
      6+ suit and 3+ attack(suit) or 7+ suit and 2+ attack(suit) or 5 suit and AKQJ in suit
  doubletons_protected "both doubletons protected" = every(protection(s) for s where 2 s)
  running_minor "a running minor and a second strong suit" =
      some(6+ s and AK in s and (Q in s or 7+ s) for s where minor(s)) and count(4 attack(s) for s) >= 2

auctions:
  opening: |
    game M  playing(M) >= max(game_tricks(M) - 2, 7), own_trumps(M), best_major(M) : Game in hand
    2M      free_bid, 6+ M, 3+ attack(M), best_major(M)          : Pre-emptive bid [starts preempt]
    1M      free_bid, 5+ M, sure_trick(M), best_major(M)         : Free bid in a major
    1M      5+ tricks, me.seat <= 2 or free_bid, 4 M, 3+ attack(M), best(M, attack(M), rank(M) for M where major(M) and 4 M)
                                                                 : Four-card major
    1m      free_bid, 3 aces, 12 hcp, best_minor(m)              : Three bare aces
    1NT     notrump_values, 3+ protected, balanced               : No-trumper
    1NT     risky_notrumps, notrump_values, 3+ protected, shape(5422), doubletons_protected : Risky no-trumper
    1NT     sporty is notrump, notrump_values, running_minor     : Sporty no-trumper
    3NT     sporty is game, notrump_values, running_minor        : Sporty no-trumper
    1m      free_bid, 4+ m, sure_trick(m), best_minor(m)         : Free bid in a minor
    1m      free_bid, sure_trick(m), best_minor(m)               : Approaching bid
    P       tricks < max(me.seat + 2, 4)                         : No free bid
    P       me.seat >= 3, protected < (2 if me.seat = 3 and 6+ tricks else 3) : Too few suits protected, after partner's pass
    P       otherwise                                            : Tricks enough, but no suit fit for a free bid

strays:
  always: |
    any x   4+ x     : Natural
    any NT  otherwise : Natural

examples: |
  83.AQT72.K94.862     1H
  AK982.AQJ74.6.83     1S
  A94.KQT3.852.762     1H
  AK82.9743.852.76     P
  A94.A853.862.A72     1C
  KJ4.A85.K862.K72     1NT
  KQJ853.A4.862.72     2S
  AKQ.AKQJ2.AK2.64     4H
  A2.KQ.KJ854.Q763     P
  A2.KQ.KJ854.Q763     1NT    [risky_notrumps=on]
  86.974.AK.AKQ863     1C
  86.974.AK.AKQ863     3NT    [sporty=game]
  P P    AK982.Q74.863.72   P
  P P P  AK982.A74.K63.72   1S
