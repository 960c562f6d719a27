# Once trumps are agreed and game is certain, a new suit shows an ace, a king or shortage, and the
# hope of a slam. Controls are bid cheapest first. A hand with enough for slam asks for aces instead.
format: 1
when: control_bids

options:
  control_bids: {default: on, about: "With trumps agreed and game certain, a new suit shows a control and slam interest."}

terms: |
  worth_asking(trumps) "enough to ask for aces" = slam_values(trumps) and slam_tools and no_quick_losers and not control_first(trumps)
  slam_interest(trumps) "slam interest" =
      slam_total(trumps) >= 28 and slam_hand(trumps) + partner.max(support(trumps)) >= 32 and not worth_asking(trumps)
  extras_for_slam(trumps) "more than a minimum" = slam_hand(trumps) >= me.min(support(trumps)) + 2
  # Four of a major that we have bid would sound like a place to play.
  control_suit(suit, trumps) = suit is not trumps and not (level = 4 and major(suit) and we.bid(suit))
        and ((level = 3 and major(trumps) and above(suit, trumps)) or (level = 4 and (minor(trumps) or above(trumps, suit))))

situations:
  contract.partners, partner.said(slam_try), slam_undecided, agreed(T): |
    cheapest x  control_suit(x, T), control(x), extras_for_slam(T), not worth_asking(T)
                : Control bid, co-operating [artificial, alert, forcing, starts slam_try]

  contract.partners, contract.level in (3, 4), not contract.game, not partner.said(slam_try), slam_undecided, agreed(T): |
    cheapest x  major(T) or contract.level = 4, control_suit(x, T), control(x), slam_interest(T)
                : Control bid [artificial, alert, game force, starts slam_try]

examples: |
  1NT-3S       Q83.KQJ4.KQJ2.K7   4C
  1NT-3S       83.KQJ4.KQ52.KJ3   4S
