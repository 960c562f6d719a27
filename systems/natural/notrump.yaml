# Natural responses to any call labelled `notrump`. Strength is counted with what partner has
# promised, so one table serves every range and level. Stayman and transfers are tried before it.
format: 2

terms: |
  # Game needs 25 HCP; one less with a long suit or no room to invite, and two less with a seven-card minor.
  notrump_game = 25+ hcp together or (24+ hcp together and (five_card_suit or cheapest_level(NT) >= 3))
      or (23+ hcp together and (7+ C or 7+ D))
  notrump_invitation = cheapest_level(NT) <= 2 and
      (24+ hcp together or (23+ hcp together and not shape(4333)) or (22+ hcp together and two_long_suits))
  notrump_slam_zone "the values to look for slam" =
      points + partner.min(hcp) >= 31 and points + partner.max(hcp) >= 33
  below_slam_zone "(too little for slam)" = not notrump_slam_zone
  long_major_game "enough for game" =
      (25+ points together or (24 points together and short_suit) or (23 points together and void_suit))
      and 0-29 points together and 20+ hcp together
  notrump_maximum "(more than a minimum for your range)" = hcp - shape(4333) >= me.average(hcp)
  maximum_for(suit) "a good hand for {suit}"           = support(suit) >= me.min(hcp) + 2
  below_game(suit) "(a bid short of game)"             = level < we.game_level(suit)

principles: |
  Game in notrump: "Your long suit makes up for the point that may be missing, so bid game in notrump."
      if partner.said(notrump), 0-24 hcp together, five_card_suit

auctions:
  notrump (X) if partner.level = 1: |
    XX  6+ C or 6+ D or ((5 C or 5 D) and 0-18 hcp together), 0-20 hcp together, no_long_major  : Escape to a minor [artificial, alert, asks minor_relay]

  notrump, notrump (X): |
    P        contract.game, below_slam_zone, no six_card_suit        : Game is reached
    jump M   level = 3, 6+ M, 30+ points together                  : Long major, slam interest [game force, agrees M, starts slam_try]
    game M   6+ M, long_major_game, not jacoby_transfers             : Game in a long major [sign-off, open]
    3M       5 M, M >= OM, notrump_game, not jacoby_transfers        : Five-card major, choice of games [game force, starts five_card_major(M)]
    5m       6+ m, m >= om, 0-1 H, 0-1 S, 23-27 hcp together         : Game in a minor, with both majors short [sign-off, open]
    5m       7+ m, no_major, void_suit or 0-1 top_honours(m), short_suit, 21-25 hcp together : Game in a very long minor [sign-off, open]
    3m       partner.level = 1, 6+ m, 22-24 points together or (7+ m and 21-22 hcp together), 2+ of AKQ in m
             : Long minor, inviting 3NT [invitational, starts minor_invitation(m)]
    game NT  notrump_game, below_slam_zone                           : Game in notrump [sign-off, open]
    2NT      below_game(NT), notrump_invitation, not notrump_game    : Inviting 3NT [invitational, starts notrump_invite]
    2x       5+ x, best(x, rank(x) for x), major(x) or 6+ x, not theirs(x), not notrump_game : Weak takeout [sign-off, starts weak_takeout]
    P        not notrump_game                                        : Content to stop

  minor_relay, minor_relay (X): |
    cheapest C  otherwise : Completing the relay [artificial, alert, starts minor_relay_done]
        "Partner is weak with a long minor, so bid clubs: he will pass, or correct to diamonds."

  minor_relay_done, minor_relay_done (X): |
    cheapest D  D > C     : Long diamonds, to play [sign-off, starts weak_takeout]
    P           otherwise : Long clubs, to play [sign-off, starts weak_takeout]

  weak_takeout (any): |
    P  otherwise : Partner has chosen the part-score

  notrump_invite, notrump_invite (X): |
    3NT  notrump_maximum : Accepting the invitation [sign-off]
    P    otherwise       : Declining the invitation

  minor_invitation(m): |
    3NT  1+ of AKQ in m, 3+ m or notrump_maximum : A fitting honour, so the suit should run [sign-off]
    3NT  hcp >= me.max(hcp), 3+ m                : Maximum with a fit [sign-off]
    P    otherwise                               : Declining the invitation

  five_card_major(M), five_card_major(M) (X): |
    4M   3+ M      : Support for the major [agrees M]
    3NT  otherwise : No third trump

  # Responder has shown five of a major and then bid notrump
  choice_of_games(M), choice_of_games(M) (X): |
    4M  3+ M      : Choosing the eight-card fit [agrees M, sign-off]
    P   otherwise : No third trump

  invite_with_five(M), invite_with_five(M) (X): |
    4M   3+ M, maximum_for(M) : Accepting, in the known fit [agrees M, sign-off]
    3M   3+ M                 : Declining, in the known fit [agrees M, sign-off]
    3NT  notrump_maximum      : Accepting, without a fit [sign-off]
    P    otherwise            : Declining, without a fit

  major_invite(M), major_invite(M) (X): |
    4M  maximum_for(M) : Accepting the invitation [sign-off]
    P   otherwise      : Declining the invitation

examples: |
  1NT P          K84.Q73.J962.T84   P
  1NT P          K84.Q7.KJ62.T843   2NT
  1NT P          K84.Q7.KJ62.QT43   3NT
  1NT P          K84.Q7.KJ62.QT43   2NT  [notrump_range=12-14]
  2NT P          K84.Q7.8762.T843   3NT
  1NT P          84.73.KQJ962.T84   3D
  1NT P          AQJ962.K3.KJ4.84   3S
  1NT-2NT        AQ4.KJ7.KQ942.J4   3NT
  1NT-2NT        AQ4.KJ7.KQ92.984   P
  1NT-3D         AQ4.KJ7.A84.J984   3NT
  1NT (X)        84.73.J97642.T84   XX
  1NT X XX P 2C P  84.73.J97642.T84 2D
  1NT P          Q9742.73.J96.T84   2S   [jacoby_transfers=off]
  1NT P          AQ742.K3.Q96.T84   3S   [jacoby_transfers=off]
  1NT P          K84.Q7.KJ62.QT43   P    [score 60-0]
  1NT P          2.2.KQJ987.AJ876   5D
  1NT P          32.2.32.AKJ98765   3NT
