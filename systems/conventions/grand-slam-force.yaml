# A jump to 5NT asks partner to bid seven with two of the three top trumps.
format: 2
when: grand_slam_force

options:
  grand_slam_force: {default: on, about: "A jump to 5NT asks for seven with two of the top three trumps."}

terms: |
  side_losers(trumps) "losers outside trumps" = losers - losers(trumps)
  few_side_losers(trumps) "(few losers outside trumps)" = side_losers(trumps) <= 2
  no_side_loser(trumps) "no loser outside trumps" = every(losers(s) = 0 for s where s is not trumps)
  first_round_controls(trumps) "first-round control of every side suit" = every(A in s or 0 s for s where s is not trumps)

situations:
  contract.level in (3, 4), slam_undecided, not notrump_auction, agreed(T): |
    5NT  1 top_honours(T), first_round_controls(T), no_side_loser(T) or (grand_values(T) and void_suit and few_side_losers(T))
         : Grand slam force [artificial, alert, asks trump_ask(T), starts slam_ask]

auctions:
  trump_ask(T) (any): |
    7T  2+ top_honours(T) : Two of the top three trumps [sign-off, starts slam_decision]
    6T  always            : Fewer than two of the top three trumps [sign-off, starts slam_decision]

strays:
  contract.level <= 4, not notrump_auction, agreed(T): |
    5NT  1 top_honours(T) : Grand slam force [artificial, alert, asks trump_ask(T), starts slam_ask]

examples: |
  1S-2S-5NT   KQ63.J72.J8.8752   7S
  1S-3S       A875432.AKQ.AKQ.   5NT
  1S-3S-5NT   KQ63.J72.J8.K752   7S
  1S-3S-5NT   K963.J72.J8.KQ52   6S
