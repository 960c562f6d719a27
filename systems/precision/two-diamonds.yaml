# 2♦ is 4=4=1=4 or 4=4=0=5, so responder can usually name the contract at once.
format: 2

auctions:
  three_suiter, three_suiter (X): |
    2NT  17+ hcp                                  : Asking for shape and strength [artificial, alert, asks three_suiter_ask] "Slam is possible if partner has a maximum or a void."
    4M   4+ M, M >= OM, hcp - hcp(D) + M >= 15 or 13+ hcp : Game in our major [agrees M, sign-off] "We have a fit, and honours outside diamonds are all working."
    3M   4+ M, M >= OM, hcp - hcp(D) + M >= 13    : Inviting game [invitational, agrees M] "We have a fit, and game if partner is better than minimum."
    3NT  14-16 hcp, stopper(D)                    : Game in notrump [sign-off] "We have the values for game, and partner's short suit stopped."
    2NT  12+ hcp                                  : Asking for shape and strength [artificial, alert, asks three_suiter_ask] "Game is possible if partner has a maximum."
    2M   4+ M, M >= OM                            : To play [agrees M, sign-off] "Partner has four cards in each major, so choose one."
    P    6+ D, 0-3 C                              : Long diamonds "Our own suit will play better than any of partner's."
    3C   4+ C                                     : To play [agrees C, sign-off] "Clubs are our only eight-card fit."
    2M   M >= OM                                  : To play, in a seven-card fit [sign-off] "With no real fit, stay as low as possible."

  three_suiter (X) P (P): |
    P    otherwise                                : Content with diamonds "Partner's pass showed long diamonds."

  three_suiter_ask, three_suiter_ask (X): |
    3C   not maximum_opening                      : Minimum "With a minimum bid clubs, where partner can pass."
    3D   1 D                                      : Maximum, with a singleton [artificial, alert, game force, starts three_suiter_maximum] "With a maximum, show the exact shape."
    3H   otherwise                                : Maximum, with a void [artificial, alert, game force, starts three_suiter_maximum] "With a maximum, show the exact shape."

  three_suiter_maximum: |
    waive gap: the floor and the slam rules take the hands with a major
    3NT  0-17 hcp, no_major, stopper(D)           : Game in notrump [sign-off, open] "We have no major fit, and partner's short suit is stopped."
    5C   0-16 hcp, no_major, 4+ C                 : Game in clubs [agrees C, sign-off, open] "Diamonds are open, so play in our fit."

  three_suiter (bid): |
    waive gap: the floor counts the two hands, and knows partner's shape
    X    contract.strain is x, 4+ x, 9+ hcp, x is not D or no_major : Penalty double [starts penalty] "We know partner's shape, and that they are too high."

examples: |
  2D P    KJ73.84.Q952.762   2S
  2D P    KJ732.A4.952.AQ2   4S
  2D P    73.84.KQJ952.762   P
  2D P    K73.84.J952.Q762   3C
  2D P    KJ3.Q84.AQ52.K62   3NT
  2D-2NT  KQ73.AJ42.5.KJ62   3D
  2D 2S   KJ73.84.AQ52.J62   X
