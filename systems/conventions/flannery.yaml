# Flannery: 2♦ shows five hearts, four spades and 11-15 HCP, a hand too weak to open 1♥ and then reverse.
# It takes the place of the weak 2♦.
format: 2
when: flannery

options:
  flannery: {default: off, about: "2♦ opens a hand of 11-15 HCP with five hearts and four spades."}

claims: |
  2D

terms: |
  flannery_fit(suit) "{suit} as our better major fit" = (4+ S and S > H) if suit is S else (3+ H and (H >= S or S < 4))
  flannery_points(suit) "support points, with one for each trump over eight" = support(suit) + fit(suit) - 8

auctions:
  opening if flannery: |
    2D  opening_values, 11-15 hcp, 5 H, 4 S : Flannery [artificial, alert, starts flannery_opening]
        "Show both majors at once, since the hand is too weak to bid hearts and then spades."

  flannery_opening, flannery_opening (X): |
    4M   flannery_fit(M), 13+ flannery_points(M) or (fit(M) >= 10 and short_suit),
         0-12 hcp or (0-15 hcp and 0-17 flannery_points(M))
         : Game in the fit [agrees M, sign-off]
         "Opener's hand is known, so bid the game at once."
    3M   flannery_fit(M), 10-12 flannery_points(M) : Inviting game [agrees M, invitational, starts flannery_invitation(M)]
         "We have a fit, and game needs a maximum opposite."
    3NT  13-16 hcp, 0-2 H, 0-3 S, no two_long_suits, double_stopper(C) or 4+ C and stopper(C),
         double_stopper(D) or 4+ D and stopper(D)
         : Game in notrump [sign-off]
         "We have no major fit, and both minors are well held."
    2NT  13+ hcp                                   : Asking for the shape [artificial, alert, game force, asks flannery_inquiry]
         "Opener's minors will tell us which game is best, or whether there is a slam."
    2M   flannery_fit(M)                           : To play [agrees M, sign-off, starts weak_takeout]
         "There is no game, so stop in the fit."
    P    6+ D, 0-1 H or good(D), 0-10 hcp          : Long diamonds
         "With no fit for a major, our own suit is the best spot."
    3m   (6+ m and good(m) and 10-12 hcp) or (7+ m and 0-1 H and 7+ hcp) : Long minor [invitational]
         "With no fit for a major, offer a good long suit."
    2S   3 S, 0-1 H                                : To play, on seven trumps [sign-off, starts weak_takeout]
         "Four-three in spades is better than five-one in hearts."
    2H   otherwise                                 : To play, without a fit [sign-off, starts weak_takeout]
         "With no fit, stop in partner's longer suit."

  flannery_opening (bid): |
    waive gap: the floor takes a strong hand with no fit and no stopper
    4M          flannery_fit(M), not theirs(M), 12+ support(M) or (fit(M) >= 10 and short_suit), 0-17 hcp
                : Game in the fit [agrees M, sign-off, open]
                "Opener's hand is known, so bid the game before they find their fit."
    cheapest M  level <= 3, flannery_fit(M), not theirs(M), 5-11 support(M), fit(M) >= 6 + level or 9+ support(M)
                : Competing [agrees M, sign-off]
                "We have a fit, so fight for the part-score."
    X           not contract.artificial, 4+ their_trumps, 10+ hcp, 0-2 H or theirs(H) : Penalty double [starts penalty]
                "We have their trumps and no fit, and partner has an opening bid."
    3NT         13-18 hcp, their_suits_stopped : Game in notrump [sign-off, open]
                "We have the values for game, and their suit stopped."
    P           0-12 hcp                       : Nothing to say
                "Without a fit or the values for game, defend."

  flannery_invitation(M), flannery_invitation(M) (X): |
    4M  14+ hcp or (13 hcp and short_suit) or void_suit : Accepting the invitation [sign-off]
        "Extra points or a short minor make game worth bidding."
    P   otherwise                                       : Declining the invitation
        "A minimum has nothing to add."

  flannery_inquiry, flannery_inquiry (X): |
    4m   4 m                  : Four cards here, and a void [alert, starts flannery_answer]
         "Bid the longer minor, and partner knows the whole shape."
    3m   3 m                  : Three cards here, and a singleton [alert, starts flannery_answer]
         "Bid the longer minor, and partner knows the whole shape."
    3H   11-13 hcp            : Two doubletons, minimum [artificial, alert, asks flannery_answer]
         "With two cards in each minor, show the strength instead."
    3NT  hcp(C) + hcp(D) >= 6 : Two doubletons, maximum with honours in them [alert, starts flannery_answer]
         "Honours in the short suits are good for notrump."
    3S   otherwise            : Two doubletons, maximum [artificial, alert, asks flannery_answer]
         "With two cards in each minor, show the strength instead."

  flannery_inquiry (bid): |
    X   2+ their_trumps, not contract.artificial : Some cards in their suit [starts penalty]
        "We have the values for game, and opener is not short in their suit."
    P   otherwise                                : Short in their suit [forcing]
        "We are forced to game, so partner will act again."

  flannery_answer, flannery_answer (X): |
    waive gap: the slam rules take the strong hands
    4M        flannery_fit(M), not slam_values(M)           : Game in the fit [agrees M, sign-off, open]
              "The answer leaves us short of slam."
    play 3NT  0-2 H, 0-3 S, 0-18 hcp, every(stopper(s) or partner.min(s) >= 3 or 4+ s for s where minor(s))
              : Game in notrump [sign-off, open]
              "We have no major fit, and the minors are guarded."
    5m        0-2 H, 0-3 S, fit(m) >= 8, not slam_values(m) : Game in the minor [agrees m, sign-off, open]
              "Notrump is unsafe, and we have a fit in a minor."
    4H        2 H, 0-3 S, 0-18 hcp                          : Game on seven trumps [sign-off, open]
              "Notrump is unsafe, so play in partner's long suit."
    4S        3 S, 0-1 H, 0-18 hcp                          : Game on seven trumps [sign-off, open]
              "Notrump is unsafe, and the short hand can ruff hearts."

examples: |
  KQ73.AJ852.K4.62                 2D
  KQ73.AKJ85.A4.62                 1H
  73.84.KQJ852.962                 P
  2D P           84.Q73.J9652.K73  2H
  2D (X)         J842.7.Q9652.K73  2S
  2D P           A84.KQ3.AJ65.973  4H
  2D P           A842.Q3.KJ65.973  3S
  2D P           84.7.QJT9652.K73  P
  2D P           A84.Q3.AQJ65.J73  2NT
  2D (3C)        A842.K3.AJ652.73  4S
  2D-2NT         KQ73.AJ852.4.K62  3C
  2D-2NT         KQ73.AJ852.K4.62  3H
  2D-2NT-3C      A84.Q3.AQJ65.J73  3NT
  2D-2H          KQ73.AJ852.K4.62  P
