# The words in which players explain their calls. This is no system: it is read when a call has a note.
# A rule's name lists words, and its conditions and flags are what they mean. The first rule that has the word
# and the call applies. A note's own figures replace a word's: its points the points, and its lengths the lengths.
# An `open` rule keeps its lengths beside the note's. The labels `natural` and `not_forcing` deny those flags.
format: 2

terms: |
  # A suit that is only named, as in "shows spades".
  cards_in_a_named_suit = 4
  cards_in_a_weak_suit = 6
  # Total points count shape, which is seldom worth more than this.
  points_for_shape = 3
  # With fewer cards than this, a bid does not offer to play in its suit.
  cards_in_a_natural_suit = 2
  cards_in_a_raise = 3

  # A note confirms the system's own meaning if it covers this share of the hands that the system expects,
  # and promises at most this many points fewer. Covering the smaller share, it is the same kind of call.
  share_that_confirms = 0.8
  points_short_that_confirm = 2
  share_of_the_same_kind = 0.35

  # With fewer than this, `import` takes a wide-ranging opening to need some shape too.
  hcp_that_always_open = 12
  # With this many and no word of the suit, it takes an opening in a minor to be artificial and forcing.
  hcp_of_a_forcing_one = 15
  hcp_of_a_forcing_two = 18

  next_suit(suit, other) = rank(other) = rank(suit) + 1

strays:
  not we.bids, not they.bids: |
    1C        16+ hcp                                     : strong, precision, strong club, big club [artificial, forcing]
    1C        12+ hcp                                     : polish, polish club, swedish, two way, three way [artificial, forcing]
    1m        always                                      : short, could be short, may be short, can be short, nebulous [artificial]
    1NT       11-14 hcp                                   : weak, weak notrump, weak NT [starts natural]
    1NT       9-12 hcp                                    : mini [starts natural]
    1NT       15-17 hcp                                   : strong, strong notrump, strong NT [starts natural]
    2C        11-15 hcp, 5+ C                             : precision [starts natural]
    2D        11-15 hcp, 0-1 D, 3+ H, 3+ S, 3+ C          : precision, three suited [artificial]
    2D        5-10 hcp, 6+ H or 6+ S                      : multi [artificial, forcing]
    2D        11-15 hcp, 4 S, 5+ H                        : flannery [artificial]
    2M        5-10 hcp, 5+ M, 4+ C or 4+ D                : muiderberg, lucas [starts preempt]
    2x        20+ hcp                                     : strong, strong two [forcing]
    2x        22+ hcp                                     : game force, game forcing, forcing to game, gf, fg [artificial, game force]
    any x     level >= 2, next_suit(x, y), 5-11 hcp, 6+ y : transfer preempt [artificial, forcing]
    3NT       9-13 hcp, 7+ C or 7+ D                      : gambling, solid minor [artificial, starts preempt]
    any x     level >= 2, 5-11 hcp, x >= min(level + 4, 7) : weak, wk, weak two, preempt, preemptive, pre [starts preempt]

  partner.artificial, we.bids = 1, partner.min(hcp) >= 12: |
    any x     0-7 hcp                                     : negative, neg, weak [artificial]
    any call  8+ hcp                                      : positive [game force]

  partner.last_strain is NT: |
    any x     next_suit(x, y), 5+ y                       : transfer, trans, trf, xfer, texas [artificial, forcing]
    2S        6+ C                                        : transfer, trans, trf, xfer, texas [artificial, forcing]
    2NT       6+ D                                        : transfer, trans, trf, xfer, texas [artificial, forcing]

  not we.bids, they.bids: |
    any m     they.bid(m), 5+ H, 5+ S                     : michaels [artificial, forcing]
    any M     they.bid(M), 5+ OM, 5+ C or 5+ D            : michaels [artificial, forcing]
    any NT    not they.bid(C), not they.bid(D), 5+ C, 5+ D : unusual [artificial, forcing]
    any NT    they.bid(om), 5+ m, 5+ H                    : unusual [artificial, forcing]
    2D        they.bid(NT), 6+ H or 6+ S                  : multi, multi landy [artificial, forcing]
    2C        they.bid(NT), 4+ H, 4+ S                    : landy [artificial, forcing]

  partner.last_strain is T: |
    any x     x is not T, 0-1 x, 4+ T, 10+ hcp            : splinter, spl [artificial, game force, agrees T, starts splinter(x), open]
    3m        major(T), 4+ T, 7-12 hcp                    : bergen, bergen raise [artificial, forcing, agrees T]
    any call  3+ T, 9-12 hcp                              : limit raise [invitational, agrees T]
    any call  3+ T, 9+ hcp                                : limit raise or better, good raise [forcing, agrees T]
    any call  3+ T                                        : raise, support, fit, supp [agrees T, open]
    any T     0-8 hcp, 4+ T                               : weak, wk, preempt, preemptive, pre [agrees T, starts preempt]

  always: |
    any x     x >= (3 if minor(x) and level = 1 else 4)   : natural, nat, 2/1 [starts natural, open]
    any NT    2+ shortest                                 : natural, nat [starts natural]
    any call  balanced                                    : balanced, bal, flat, régulier [open]
    any call  2+ shortest                                 : semi balanced, semibalanced, semi bal [open]
    any call  not balanced                                : unbalanced, unbal, unb [open]
    any call  4+ second_longest, 5+ longest               : two suited, two suiter [open]
    any call  6+ longest, 0-3 second_longest              : one suited, one suiter, onesuiter, single suited [open]
    any x     0-1 x                                       : short suit, s/s, shortness, shortage [artificial, open]
    any x     next_suit(x, y), 4+ y                       : transfer, trans, trf, xfer, texas [artificial, forcing]
    any call  always                                      : transfer, trans, trf, xfer, texas [artificial, forcing]
    any x     level > cheapest_level(x), 2-10 hcp, 6+ x   : weak, wk, preempt, preemptive, pre, wjo, wjs [starts preempt]
    any call  0-10 hcp                                    : weak, wk, preempt, preemptive, pre
    any call  16+ hcp                                     : strong, str
    X         contract.strain is x, 0-3 x                 : takeout, take out, t/o, negative, responsive [starts takeout, starts takeout_double(x)]
    X         always                                      : penalty, penalties, pen [starts penalty]
    any call  always                                      : pass or correct, pass/correct, p/c, poc [pass or correct]
    any call  always : artificial, art, conventional, conv, relay, relais, ask, asks, asking, inquiry, inq, enquiry, waiting, puppet, pup, ctrl, control bid, checkback, cue, cue bid, cuebid, any shape, any distribution [artificial]
    any call  always : forcing, round, f, f1, f1r, one round force, forcing for one round [forcing]
    any call  always : game force, game forcing, forcing to game, forcing to 3n, forcing to 3nt, gf, fg, fm [game force]
    any call  always : non forcing, not forcing, nonforcing, nf, semi forcing, semiforcing [starts not_forcing]
    any call  always : invitational, invitation, invite, inv, limit [invitational, starts not_forcing]
    any call  always : to play, t/p, sign off, signoff, s/o [sign-off, starts natural, starts not_forcing]

    # `import` turns each of these labels into the term of that name in importing/terms.yaml.
    any call  always : minimum, min [starts minimum_so_far]
    any call  always : maximum, max [starts maximum_so_far]
    any call  always : inv+, invitational or better [forcing, starts inviting_values_or_more]
    any call  always : slam try, s/t, slam interest [starts slam_values_together]
    any call  always : forced, mandatory, obligatory, completing the transfer [starts automatic_reply]
