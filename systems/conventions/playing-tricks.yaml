# What Acol's strong twos and Benjamin share: the count of playing tricks, and the slam try after a positive raise.
format: 2
when: strong_twos or benjamin

valuations: |
  honour_winners "tricks from honours" = first of AKQ: 3, AKJ AQJ: 2.5, AK KQJ: 2, AQ AJT KQx: 1.5, A KQ KJT: 1, Kx QJx: 0.5

terms: |
  # Each card beyond the third in a suit is a trick. A minor or a five-card suit needs nine.
  tricks_in_hand "playing tricks" = honour_winners + sum(max(s - 3, 0) for s)
  strong_two_in(suit) "the playing tricks for a strong two in {suit}" = 16-21 hcp and good(suit) and
      (6+ suit or (5 suit and two_long_suits)) and tricks_in_hand >= 8 + (minor(suit) or 5 suit)
  game_in_hand "game in our own hand" = 22+ hcp or (20+ hcp and six_card_suit and 0-3 losers) or (17+ hcp and 0-2 losers)
  strong_two_help(trumps) "tricks for partner" = quick_tricks + top_honours(trumps) / 2 + (3+ trumps and short_suit)
  trick_for_strong_two(trumps) "a likely trick for partner" = 1+ quick_tricks or 5+ hcp or (3+ trumps and 4+ support(trumps))

auctions:
  strong_two_raised(x): |
    waive gap: the slam rules and the floor take the other hands
    cheapest y  level <= 4, 9+ tricks_in_hand or 19+ hcp, A in y or 0 y, not (strong_for_slam(x) and aces_decide(x))
                : Slam try, with a control [artificial, alert, asks strong_two_try(x), open]
                "With a trick to spare opposite a positive raise, show an ace or a void."

  strong_two_try(x), strong_two_try(x) (X): |
    6x      13+ hcp or (1+ aces and strong_two_help(x) >= 2.5) : Accepting the slam try [sign-off, starts slam_decision]
            "Partner has nine tricks or so, and we can add the rest."
    game x  otherwise                                          : Declining the slam try [sign-off]
            "The raise has already shown all that we hold."
