# Diamonds over notrump show hearts, and hearts show spades. Over 1NT, 2♠ is a relay to a minor.
format: 2
when: jacoby_transfers

options:
  jacoby_transfers: {default: on, about: "Transfers to the majors over our notrump, and 2♠ as a relay to a minor."}

terms: |
  # Five-four in the majors goes through Stayman, and a one-suited slam try jumps to three.
  transfer_hand(suit) "(no reason to use Stayman or to jump)" =
      not (stayman and partner.level <= 2 and major_to_find and (notrump_game or notrump_invitation))
      and not (partner.level = 1 and 6+ suit and 30+ points together)
  good_tops "(a suit with two of the top three honours)" = some(2+ of AKQ in s for s)
  hearts_first "(hearts as the major to show first)" = H > S or theirs(S) or (H = S and not notrump_game and notrump_invitation)

auctions:
  notrump, notrump (X) if partner.level <= 3: |
    cheapest D  5+ H, not theirs(H), hearts_first, transfer_hand(H) : Transfer to hearts [artificial, alert, asks transfer(H)]
    cheapest H  5+ S, not theirs(S), S >= H or theirs(H), transfer_hand(S) : Transfer to spades [artificial, alert, asks transfer(S)]
    2S          not rho.doubled, 6+ C or 6+ D, 0-21 points together or (0-22 hcp together and no good_tops), no_long_major
                : Relay to 3♣, with a long weak minor [artificial, alert, asks minor_relay]

  transfer(M): |
    jump M      level <= 4, 4+ M, hcp >= me.max(hcp) or 5 M, not shape(4333) : Super-accept [agrees M, invitational, starts super_accept(M)]
    cheapest M  otherwise                                            : Completing the transfer [starts transferred(M)]

  transfer(M) (X): |
    cheapest M  3+ M      : Completing the transfer with a fit [starts transferred(M)]
    P           otherwise : No third trump [starts transfer_refused(M)]

  transfer_refused(M), transfer_refused(M) (XX): |
    4M          6+ M, long_major_game                : Game in a long major [agrees M, sign-off]
    3NT         notrump_game, below_slam_zone        : Game in notrump [sign-off]
    2NT         notrump_invitation, not notrump_game, 5 M : Inviting 3NT [invitational, starts notrump_invite]
    cheapest M  below_slam_zone                      : To play [sign-off, starts weak_takeout]

  transfer(M) (bid): |
    cheapest M  level <= 3, 4+ M or (3 M and (level = 2 or maximum_for(M))) : Competing with a fit [agrees M]
    X           4+ their_trumps, 0-2 M, not contract.artificial  : Penalty double [starts penalty]
    P           otherwise                                                   : Leaving it to partner

  # Opener's pass is unlikely to hide a fit, so with game values responder doubles for want of a better call.
  transfer(M) (bid) P (P) if not contract.artificial: |
    game M      6+ M, long_major_game                                    : Game in a long major [agrees M, sign-off, open]
    3NT         notrump_game, below_slam_zone, their_suits_stopped       : Choice of games [starts choice_of_games(M)]
    X           23+ hcp together                                         : The balance of strength [starts takeout]
    cheapest M  level = 2 or (level = 3 and 6+ M), 19-24 points together : Competing [sign-off, starts weak_takeout]
    P           0-22 hcp together                                        : Not enough to compete

  super_accept(M) if not contract.game: |
    4M  22-29 support(M) together : Game opposite the super-accept [sign-off, open]
    P   0-21 support(M) together : Too weak even now

  transferred(M), transferred(M) (X): |
    P        contract.game, below_slam_zone                  : Game is reached
    3H       M is S, 5+ H, notrump_game                      : Five-five in the majors [game force, starts both_majors]
    4H       M is S, contract.level = 3, 5+ H, 24-30 points together : Five-five in the majors, choice of games [starts both_majors]
    2S       M is H, 5+ S, notrump_invitation, 5 H or not long_major_game : Five-five in the majors, inviting game [invitational, starts both_majors_invite]
    game M   6+ M, long_major_game                           : Game in a long major [agrees M, sign-off, open]
    3M       6+ M, 23+ points together or short_suit, 21-24 hcp together : Six-card major, inviting game [agrees M, invitational, starts major_invite(M)]
    3m       5 M, 4+ m, m >= om, notrump_game or (6+ m and 25+ points together), short_suit or notrump_slam_zone : Second suit [game force, starts second_suit(M)]
    game NT  5 M, notrump_game, below_slam_zone              : Choice of games [starts choice_of_games(M)]
    2NT      5 M, notrump_invitation, not notrump_game       : Five-card major, inviting game [invitational, starts invite_with_five(M)]
    P        not notrump_game                                : Content to stop [sign-off]

  second_suit(M), second_suit(M) (X): |
    3M   3+ M, maximum_for(M) : Support and a good hand [agrees M]
    4M   3+ M                 : Support and a minimum [agrees M]
    4m   partner.last_strain is m, 4+ m, not unbid_suits_stopped or judged_points(m) >= 30 : Support for the minor [agrees m, starts slam_try]
    3NT  otherwise            : No third trump

  both_majors, both_majors (X): |
    play 4H  H > S     : Preferring hearts [agrees H]
    4S       otherwise : Preferring spades [agrees S]

  both_majors_invite: |
    4M       3+ M, M >= OM, maximum_for(M) : Accepting, in the better fit [agrees M, sign-off]
    3H       H > S                         : Declining, in hearts [agrees H, sign-off]
    P        otherwise                     : Declining, in spades

strays:
  partner.said(transfer(M)), rho.passed: |
    any x  x is not M, level <= 3, 4+ M : Super-accept [artificial, forcing, agrees M]
    2NT    4+ M                         : Super-accept [artificial, forcing, agrees M]

  partner.said(notrump), partner.level <= 2: |
    4D  6+ H : Taken as a transfer to hearts [artificial, forcing, agrees H]

examples: |
  1NT P              84.Q9742.J96.T84   2D
  2NT P              Q9742.84.J96.T84   3H
  (1C) 1NT (P)       Q9742.84.J96.T84   2H
  1NT (X)            Q9742.84.J96.T84   2H
  1NT P              84.73.J97642.T84   2S
  1NT-2S-3C          84.73.T84.J97642   P
  1NT-2D             AQ4.K7.KQ92.J984   2H
  1NT-2D             AQ4.KJ73.KQ92.Q8   3H
  1NT P 2D X         AQ4.K7.KQ92.J984   P
  1NT P 2D X P P     84.Q9742.J96.T84   2H
  1NT-2D-2H          84.Q9742.J96.T84   P
  1NT-2D-2H          K4.AQ742.K96.T84   3NT
  1NT-2D-2H          K4.AQ7432.J96.84   4H
  1NT-2H-2S          AQ742.4.KQ96.T84   3D
  1NT-2D-2H-3NT      AQ4.KJ7.KQ92.984   4H
  1NT-2D-2H-2NT      AQ4.K7.KQ92.J984   P
  2NT-3H-3S          KQ742.84.J96.T84   3NT
  1NT-2D-2S          32.J8765.432.432   3H
  1NT-4D             AQ32.K2.KQ53.Q62   4H
  1NT P 2D 3C P P    K86.KJ843.JT65.8   X
  (1H) 1NT (P)       84.Q9742.J96.T84   P
