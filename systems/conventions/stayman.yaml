# The cheapest club bid over notrump asks for a four-card major.
format: 2
when: stayman

options:
  stayman: {default: on, about: "Clubs over our notrump ask for a four-card major."}

terms: |
  stayman_shape = major_to_find and not shape(4333)
  stayman_values = notrump_game or notrump_invitation

auctions:
  notrump, notrump (X) if partner.level <= 2: |
    cheapest C  stayman_shape, stayman_values, not contract.game or notrump_slam_zone
                : Stayman [artificial, alert, asks stayman_ask]
    2C          not theirs(H), not theirs(S), 0-1 C, 3-4 S, 3-4 H, 4+ D, not stayman_values
                : Stayman, meaning to pass the reply [artificial, alert, asks stayman_ask]
    2C          6+ C or 6+ D, 30+ points together, unbalanced or six_card_suit, no_long_major, 0-32 points together
                : Stayman, on the way to a slam try in a minor [artificial, alert, asks stayman_ask]

  notrump (2C) if partner.level = 1: |
    X  stayman_shape, stayman_values : Stayman, as they took our bid [artificial, alert, asks stayman_ask]

  stayman_ask, stayman_ask (X): |
    cheapest H  4+ H, H >= S : Four hearts or more [starts stayman_major(H)]
    cheapest S  4+ S         : Four spades or more [starts stayman_major(S)]
    cheapest D  otherwise    : No four-card major [artificial, alert, starts stayman_denial]

  # A pass over the double has not answered, so a redouble asks again.
  stayman_ask (X) P (P): |
    XX  stayman_values : Stayman again [artificial, alert, asks stayman_ask]
    2D  otherwise      : Running from the double [sign-off]

  stayman_ask (bid): |
    X           4+ their_trumps, not contract.artificial : Penalty double [starts penalty]
    cheapest M  level = 2, 4+ M, not theirs(M)                      : Four-card major [starts stayman_major(M)]
    P           otherwise                                           : Nothing to show at this level

  stayman_ask (bid) P (P) if not contract.artificial: |
    waive gap: the floor looks for game with a long suit, and passes with a weak hand
    X  23+ hcp together, 2-3 their_trumps, no five_card_suit, their_suit_open or not notrump_game
       : The balance of strength [starts takeout, open]

  stayman_major(M), stayman_major(M) (X): |
    3OM      4+ M, slam_interest(M)      : Slam try in {M} [artificial, alert, game force, agrees M, starts slam_try]
    4H       M is S, contract.level = 3, 4+ S, slam_interest(S)
             : Slam try in spades [artificial, alert, forcing, agrees S, starts slam_try]
    game M   4+ M, support(M) + partner.min(hcp) >= 25, 23+ hcp together   : Game in the fit [agrees M, sign-off, open]
    3M       4+ M, stayman_values, support(M) + partner.min(hcp) <= 25     : Inviting game in the fit [agrees M, invitational, starts major_invite(M)]
    P        not stayman_values, 3+ M                       : Weak, and content with the reply
    2S       5+ S, not notrump_game                         : Five spades, inviting game [invitational, starts invite_with_five(S)]
    3m       contract.level = 2, 5+ m, 30+ points together, unbalanced   : Long minor, slam interest [game force, starts minor_slam_try(m)]
    3NT      M is H, 4+ S, notrump_game, below_slam_zone       : Game values with four spades [starts other_major]
    3NT      M is S, notrump_game, below_slam_zone          : Game values, no fit [sign-off]
    2NT      M is H, 4 S, not notrump_game                  : Inviting, with four spades [invitational, starts other_major]
    2NT      M is S, not notrump_game                       : Inviting, with no fit [invitational, starts notrump_invite]

  other_major, other_major (X): |
    4S   4+ S, contract.level = 3 or maximum_for(S) : Game in the spade fit [agrees S, sign-off]
    3S   4+ S                                       : Declining, in the spade fit [agrees S, sign-off]
    3NT  notrump_maximum                            : Accepting the invitation [sign-off]
    P    otherwise                                  : Content with notrump

  stayman_denial, stayman_denial (X): |
    P    contract.level = 2, not stayman_values, 4+ D  : Weak, and content with diamonds
    4M   6+ M, long_major_game                         : Game in a long major [agrees M, sign-off]
    3M   5+ M, notrump_game                            : Five-card major, choice of games [game force, starts five_card_major(M)]
    2M   5+ M, not notrump_game                        : Five-card major, inviting game [invitational, starts invite_with_five(M)]
    3m   contract.level = 2, 5+ m, 30+ points together, unbalanced   : Long minor, slam interest [game force, starts minor_slam_try(m)]
    3NT  notrump_game, below_slam_zone                 : Game values, no fit [sign-off, open]
    2NT  not notrump_game                              : Inviting, with no fit [invitational, starts notrump_invite]

  minor_slam_try(m): |
    4m   3+ m, maximum_for(m), 4+ m or 1+ of AKQ in m : Support and a good hand for slam [agrees m, forcing]
    3NT  otherwise                                    : No great liking for the minor

examples: |
  1NT P              KJ84.Q7.KJ62.T43   2C
  2NT P              KJ84.97.J862.T43   3C
  1NT (2C)           KJ84.Q7.KJ62.T43   X
  1NT P              J842.9743.T862.4   2C
  1NT-2C             AQ42.KJ73.K9.K84   2H
  1NT-2C             AQ4.KJ7.KQ92.984   2D
  1NT P 2C X         AQ42.KJ7.K92.K84   2S
  1NT P 2C 2S        AQ4.KJ73.K92.K84   P
  1NT-2C-2D          J842.9743.T862.4   P
  1NT-2C-2S          KJ84.Q7.KJ62.T43   4S
  1NT-2C-2S          KJ84.97.KJ62.T43   3S
  1NT-2C-2S          Q7.KJ84.K862.T43   2NT
  (1D) 1NT (P)       KJ84.Q7.KJ62.T43   2C
  1NT-2C-2H          KJ84.Q7.KJ62.T43   3NT
  1NT-2C-2H-3NT      AQ42.KJ73.K9.K84   4S
  1NT-2C-2S          KJ84.A7.AKJ2.T43   3H
  1NT-2C-2D          KJ842.AQ73.62.43   3S
  1NT P              KJ84.Q7.KJ62.T43   3NT  [stayman=off]
  1NT P 2C X P P     KJ73.Q972.AQ52.8   XX
  1NT P 2C X P P XX P  AQ42.KJ7.K92.K84 2S
