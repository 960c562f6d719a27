# Assists, denials and rebids. A bid of one shows four tricks, and counts on three from partner.
format: 2
when: not dummy_up

terms: |
  # Every raise of partner's suit is labelled `support`, which tells the bidder's role from his partner's.
  my_suit(suit)       = me.bid(suit) and not me.showed(support(suit))
  partners_suit(suit) = partner.bid(suit) and not partner.showed(support(suit)) and not my_suit(suit)
  assisted(suit)      = my_suit(suit) and partner.bid(suit)
  fit_found           = some(me.bid(s) and partner.bid(s) for s)

  # A minor may have been opened on a bare ace, so it takes five trumps to assist.
  short_minor(suit)   = minor(suit) and partner.opened and partner.first_strain is suit and partner.bid(suit) = 1
  supports(trumps)    = 5+ trumps if short_minor(trumps) else 1+ trumps if partner.showed(preempt) else normal(trumps)

  # The side's tricks, as each partner counts them
  unaided(trumps)     = partner.bid(trumps) - 1
  partners_tricks(trumps) "shown by partner" =
      2 if partner.showed(answer) and not unaided(trumps)
      else partner.level + 3 if unaided(trumps) and not me.bid(trumps) and partner.last_strain is trumps
      else 3 if partner.showed(secondary_bid)
      else 4 + partner.showed(preempt) + (unaided(trumps) > 0 and not partner.showed(sacrifice))
  my_first_bid        = 2 if me.showed(answer) else 3 if me.showed(secondary_bid) else 4 + me.showed(preempt)
  partners_help(trumps) "shown by partner" =
      6 - partner.level if partner.showed(late_assist)
      else partner.level + 6 - my_first_bid - 2 * (not partner.showed(assist))
  joint_as_partner(trumps) "tricks between us, counting a sure trick as two" = help(trumps) + partners_tricks(trumps)
  joint_as_bidder(trumps) "tricks between us"  = playing(trumps) + partners_help(trumps)
  partners_at_notrump "shown by partner"       = 4 if minor_opened else 3
  joint_at_notrump "tricks between us, counting a sure trick as two" = tricks + partners_at_notrump
  minor_opened        = me.first_strain is C or me.first_strain is D

  first_assist(trumps) = partner.opened and not me.bid(trumps)
  no_quick_loser(trumps) "an ace or a void in every side suit" = every(A in s or 0 s for s where s is not trumps)

  others_protected(suit) "the other three suits protected" = every(protection(s) for s where s is not suit)
  deniable(suit)      = unbid(suit) and (5+ suit or 4 suit and 3+ attack(suit))
  best_denial(suit) "({suit} as the best suit to show)" =
      best(suit, attack(suit), rank(suit) for suit where deniable(suit))
  best_major_to_show(suit) "({suit} as the better major)" =
      best(suit, attack(suit), rank(suit) for suit where major(suit) and biddable(suit, cheapest_level(suit)))
  # Partner has named a suit in answer to mine, and has not assisted it.
  answered            = me.opened and partner.bids and not fit_found

situations:
  # The first answer to a minor, which invites partner to speak
  partner.opened, partner.bids = 1, not me.bids, partner.first_strain is m, not we_have_game: |
    cheapest M   not notrump_against, defensive(M), best_major_to_show(M) : A major over partner's minor [open]
    game NT      6+ tricks, 3+ protected, their_suits_protected           : No-trumps, with game in sight [open]
    cheapest NT  level <= 2, tricks >= level + 3, 3+ protected, their_suits_protected : No-trumps over partner's minor [open]

  # The bidder's own suit, before partner has assisted it
  me.bids, my_suit(T), not partner.bid(T), partner.showed(denial(T)), not we_have_game: |
    cheapest T   me.bid(T) = 1, 6+ T, level <= 2 or playing(T) >= bid_tricks - 3 : Repeating six cards after a denial [open]

  # Each rebid that partner has made unaided takes one off the count needed for an assist.
  partner.bids > 1, partners_suit(T), unaided(T), not me.bid(T), not we_have_game, not partners_double: |
    game T      supports(T), joint_as_partner(T) >= game_tricks(T)
                    : Assist to game [open, starts support(T), starts late_assist]
    cheapest T  not me.bids, level = partner.level + 1, supports(T), help(T) >= 4 - unaided(T)
                    : Assist after partner's rebid [open, starts support(T), starts late_assist]
    cheapest T  contract.theirs, supports(T), joint_as_partner(T) >= bid_tricks
                    : Assist [open, starts support(T), starts late_assist]

  # Assists: all at once opposite a free bid, one at a time opposite a defensive bid, and never past game
  partner.bids, partners_suit(T), me.bid(T) or not unaided(T), not we_have_game, not partners_double: |
    7T          first_assist(T), supports(T), 13+ joint_as_partner(T), no_quick_loser(T)
                    : Assist to a grand slam [open, starts support(T), starts assist]
    6T          first_assist(T), supports(T), 12+ joint_as_partner(T), not partner.showed(preempt) or 2+ aces
                    : Assist to a slam [open, starts support(T), starts assist]
    game T      supports(T), joint_as_partner(T) >= game_tricks(T)
                    : Assist to game [open, starts support(T), starts assist]
    any T       first_assist(T) or partner.showed(denial) and not me.bid(T), level < we.game_level(T),
                    supports(T), joint_as_partner(T) >= bid_tricks
                    : Assist [open, starts support(T), starts assist]
    cheapest T  contract.theirs or not me.bid(T), level <= 5, supports(T), joint_as_partner(T) >= bid_tricks
                    : Assist [open, starts support(T), starts assist]

  # Denials: a warning that the hand lacks normal trumps
  partner.opened, partner.level = 1, not me.bids, not they.bids, contract.strain is T, not we_have_game: |
    cheapest x   0-1 T if minor(T) else not normal(T), deniable(x), best_denial(x)
                                                  : Denial of {T} [open, starts denial(T)]
    cheapest NT  major(T), not normal(T), 3+ tricks, others_protected(T)
                                                  : Denial of {T} in no-trumps [open, starts denial(T)]

  # Rebids
  me.bids, assisted(T), not partners_double: |
    6T          me.opened, me.bid(T) = 1, partner.showed(assist), joint_as_bidder(T) >= 12 + we_have_game
                                                                                  : Slam on the joint count [open]
    game T      not we_have_game, joint_as_bidder(T) >= game_tricks(T)            : Game on the joint count [open]
    cheapest T  contract.theirs, level <= 5, joint_as_bidder(T) >= bid_tricks     : Rebid, to compete [open]

  me.bids, my_suit(T), not fit_found, contract.theirs, not partners_double, not partner.showed(denial(T)): |
    cheapest T  not me.showed(answer), not me.showed(take_out), 5+ T or major(T), playing(T) >= bid_tricks - 3
                                                  : Rebid [open]

  answered, not we_have_game, me.first_strain is T: |
    game NT     partner.last_strain is NT, joint_at_notrump >= game_tricks(NT)    : Game on the joint count [open]
    cheapest NT contract.partners, contract.strain is x, not partner.showed(denial), not normal(x), level <= 2,
                    5+ tricks, others_protected(x)                                : Denial of {x} in no-trumps [open, starts denial(x)]
    cheapest T  contract.partners, contract.strain is x, not partner.showed(denial), not normal(x), level <= 2, 5+ T
                                                                                  : Denial of {x} [open, starts denial(x)]

strays:
  partners_suit(T): |
    any T  supports(T) : Assist [starts support(T)]

examples: |
  1H P           K85.Q74.A962.875    2H
  1H P           K85.974.A962.875    P
  1H P           8.Q974.AK62.8752    4H
  1H P           8.Q974.AK62.8752    3H     [score 8-0]
  1H P           8.Q974.AK62.8752    P      [score 24-0]
  1H P           .K974.AK962.8752    6H
  1H P           .KQ74.AK962.A752    7H
  1H 2D          852.974.AK62.K87    P
  2S P           8.974.AK962.K752    4S
  1H P           Q8632.7.9642.875    1S
  1H P           863.74.AQT2.8752    2D
  1H 1S          863.7.J9642.Q875    P
  1C P           KQ863.74.K62.875    1S
  1C P           K86.A74.K962.875    1NT
  1C P           86.A74.K96.K8752    2C
  1D 1S P        K85.974.A96.AK87    4S
  1D 1S P        985.K74.862.AK87    2S
  1H 1S P P 2H 2S  863.974.A62.K875  3H
  1S P 2S P      AK863.A7.962.875    P
  1S P 2S 3D     AK863.A7.962.875    3S
  1S P 3S P      AK863.A7.962.875    4S
  1S P 2D P      AK863.A7.962.875    P
  1S P 2D P      A98632.A7.96.875    2S
  1H P 1S P      Q86.AK872.AK6.87    4S
