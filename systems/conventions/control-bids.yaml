# Once trumps are agreed and game is certain, a new suit shows an ace, a king or shortage, and the hope of a
# slam. Controls are bid cheapest first, so a suit that is skipped is denied, and whoever goes on promises it.
format: 1
when: control_bids

options:
  control_bids: {default: on, about: "With trumps agreed and game certain, a new suit shows a control and slam interest."}

terms: |
  # Four of a major that we have bid would sound like a place to play.
  control_suit(suit, trumps) = suit is not trumps and not we.showed(control_bid(suit)) and
        ((cheapest_level(suit) = 3 and major(trumps) and above(suit, trumps)) or
         (cheapest_level(suit) = 4 and (minor(trumps) or above(trumps, suit)) and not (major(suit) and we.bid(suit))))
  cheaper(suit, other) = 5 * cheapest_level(suit) + rank(suit) < 5 * cheapest_level(other) + rank(other)
  first_control(suit, trumps) "the cheapest control in {suit}" =
        control_to_bid(suit) and every(no control_to_bid(s) for s where control_suit(s, trumps) and cheaper(s, suit))
  long_major_offered(suit) = uncontested and (we.game_forced or partner.invited) and
        (partner.min(suit) >= 6 - min(me.bid(NT), 1) or me.bid(suit))

situations:
  contract.partners, partner.said(slam_try), slam_undecided, agreed(T): |
    cheapest x  control_suit(x, T), first_control(x, T), no_quick_losers, our_points(T) >= 29, slam_points(T) >= 30.5 or our_points(T) >= 33.5
                : Control bid, co-operating [artificial, alert, forcing, starts slam_try, starts control_bid(x)]

  contract.partners, contract.level in (3, 4), not contract.game or contract.artificial, not partner.said(slam_try), slam_undecided, agreed(T): |
    cheapest x  major(T) or contract.level = 4, control_suit(x, T), first_control(x, T), slam_interest(T)
                : Control bid [artificial, alert, game force, starts slam_try, starts control_bid(x)]

  # Three of partner's long major leaves no room to raise below game.
  contract.partners, contract.level = 3, contract.strain is M, not contract.artificial, not major_agreed, slam_undecided, long_major_offered(M): |
    4m  fit(M) >= 8, first_control(m, M), slam_interest(M)
        : Control bid, agreeing {M} [artificial, alert, game force, agrees M, starts slam_try, starts control_bid(m)]

examples: |
  1NT-3S       Q83.KQJ4.KQJ2.K7   4C
  1NT-3S       83.KQJ4.KQJ2.QJ3   4S
