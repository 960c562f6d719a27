# Once trumps are agreed and game is certain, a new suit shows an ace, a king or shortage, and the
# hope of a slam. Controls are bid cheapest first. A hand with enough for slam asks for aces instead.
format: 1
when: control_bids

options:
  control_bids: {default: on, about: "With trumps agreed and game certain, a new suit shows a control and slam interest."}

terms: |
  slam_interest(trumps) "slam interest" =
      slam_total(trumps) >= 29 and slam_hand(trumps) + partner.max(support(trumps)) >= 33 and not slam_values(trumps)
  extras_for_slam(trumps) "more than a minimum" = slam_hand(trumps) >= me.min(support(trumps)) + 2
  # Four of a major that we have bid would sound like a place to play.
  control_suit(suit, trumps) = suit is not trumps and level <= 4 and level >= 3 and
      (minor(trumps) and level = 4 or level = 3 and above(suit, trumps) and major(trumps) or level = 4 and above(trumps, suit))
      and not (level = 4 and major(suit) and we.bid(suit))

situations:
  contract.partners, partner.said(slam_try), slam_undecided, agreed(T): |
    cheapest x  control_suit(x, T), control(x), extras_for_slam(T), not slam_values(T)
                : Control bid, co-operating [artificial, alert, forcing, starts slam_try]

  contract.partners, contract.level in (3, 4), not contract.game, not partner.said(slam_try), slam_undecided, agreed(T): |
    cheapest x  major(T) or contract.level = 4, control_suit(x, T), control(x), slam_interest(T)
                : Control bid [artificial, alert, game force, starts slam_try]

examples: |
  1S-3S        AKJ74.K43.AQ5.Q3   4D/4S
  1NT-3S       K83.AQ4.A852.K73   4C/4NT
  1NT-3S       83.KQJ4.KQ52.KJ3   4S
