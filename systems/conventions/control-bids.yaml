# Once trumps are agreed and game is certain, a new suit shows an ace, a king or shortage, and the hope of a
# slam. Controls are bid cheapest first, so a suit that is skipped is denied, and whoever goes on promises it.
format: 2
when: control_bids

options:
  control_bids: {default: on, about: "With trumps agreed and game certain, a new suit shows a control and slam interest."}

terms: |
  # Four of a major that we have bid would sound like a place to play.
  control_suit(suit, trumps) = suit is not trumps and not we.showed(control_bid(suit)) and
        ((cheapest_level(suit) = 3 and major(trumps) and above(suit, trumps)) or
         (cheapest_level(suit) = 4 and (minor(trumps) or above(trumps, suit)) and not (major(suit) and we.bid(suit))))
  cheaper(suit, other) = 5 * cheapest_level(suit) + rank(suit) < 5 * cheapest_level(other) + rank(other)
  skips_none(suit, trumps) "(no control that could be shown more cheaply)" =
        every(no control_to_bid(s) for s where control_suit(s, trumps) and cheaper(s, suit))
  first_control(suit, trumps) = control_to_bid(suit) and skips_none(suit, trumps)
  high_control_suit(suit, trumps) = suit is not trumps and not we.showed(control_bid(suit)) and
        (cheapest_level(suit) = 4 or (cheapest_level(suit) = 5 and above(trumps, suit))) and not (major(suit) and we.bid(suit))
  skips_none_past_game(suit, trumps) "(no control that could be shown more cheaply)" =
        every(no control_to_bid(s) for s where high_control_suit(s, trumps) and cheaper(s, suit))
  first_high_control(suit, trumps) = high_control_suit(suit, trumps) and control_to_bid(suit) and skips_none_past_game(suit, trumps)
  a_suit_is_open(trumps) "(a side suit that nobody is known to control)" = not side_suits_held(trumps)
  aces_mislead(trumps) "(a void, or a side suit that partner must control)" = not aces_decide(trumps)
  an_ace "(an ace)" = some(A in s for s)
  worth_five(trumps) = strong_for_slam(trumps) and (our_hcp >= 28 or void_suit or judged_points(trumps) >= 35)
  no_room_below_game(trumps) = contract.partners and contract.level = 4 and agreed(trumps) and
        (contract.strain is trumps or partner.said(splinter) or (partner.said(control_bid) and some(contract.strain is s and rank(s) + 1 = rank(trumps) for s)))
  long_major_offered(suit) = uncontested and (we.game_forced or partner.invited) and
        (partner.min(suit) >= 6 - min(me.bid(NT), 1) or me.bid(suit))

situations:
  contract.partners, partner.said(slam_try), slam_undecided, agreed(T): |
    cheapest x  control_suit(x, T), first_control(x, T), no_quick_losers, judged_points(T) >= 31, 1+ aces or judged_points(T) >= 33
                : Control bid, co-operating [artificial, alert, forcing, starts slam_try, starts control_bid(x)]

  contract.partners, contract.level in (3, 4), not contract.game or contract.artificial, not partner.said(slam_try), slam_undecided, agreed(T): |
    cheapest x  major(T) or contract.level = 4, control_suit(x, T), first_control(x, T), slam_interest(T)
                : Control bid [artificial, alert, game force, starts slam_try, starts control_bid(x)]

  # Past game a control bid needs the values for slam. It is for the hand that cannot ask for aces.
  no_room_below_game(M), not settled_for_less, slam_undecided: |
    cheapest x  first_high_control(x, M), worth_five(M), aces_mislead(M), no_quick_losers
                : Control bid, past game [artificial, alert, forcing, starts slam_try, starts control_bid(x), starts past_game]

  partner.said(past_game), rho.passed or rho.doubled, agreed(M): |
    cheapest x  first_high_control(x, M), no_quick_losers, a_suit_is_open(M)
                : Control bid, co-operating [artificial, alert, forcing, starts slam_try, starts control_bid(x), starts past_game]
    6M          side_suits_held(M), me.showed(past_game) or an_ace : Accepting the slam try [sign-off, starts slam_decision]
    5M          otherwise : Returning to trumps

  # Three of partner's long major leaves no room to raise below game.
  contract.partners, contract.level = 3, contract.strain is M, not contract.artificial, not major_agreed, slam_undecided, long_major_offered(M): |
    4m  fit(M) >= 8, first_control(m, M), slam_interest(M)
        : Control bid, agreeing {M} [artificial, alert, game force, agrees M, starts slam_try, starts control_bid(m)]

judgement:
  judgement, book.said(past_game), contract.level = 4, not contract.artificial, agreed(M): |
    P           judged_points(M) < 35 : Content with game

  judgement, may_try_for_slam, contract.partners, contract.level in (3, 4), agreed(T), not contract.game or contract.artificial: |
    cheapest x  control_suit(x, T), first_control(x, T), slam_in_sight(T) : Control bid [starts control_bid(x)]

  judgement, may_try_for_slam, no_room_below_game(M): |
    cheapest x  first_high_control(x, M), slam_in_sight(M), aces_mislead(M) : Control bid, past game [starts control_bid(x)]

examples: |
  1NT-3S       Q83.KQJ4.KQJ2.K7   4C
  1NT-3S       83.KQJ4.KQJ2.QJ3   4S
  1H-4C        A9.AQJT63.T4.A53   4S  [splinters=on]
  1NT-3S-4C-4D-4S  AJ7653.43.AT52.A  P
  1S 3C 3H P 4C P 4D P  AQJ843.KQJ73.A3.  not 4H
