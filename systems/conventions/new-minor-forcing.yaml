# New minor forcing: after 1♣ or 1♦, a major and a 1NT rebid, two of the unbid minor asks for opener's majors and strength.
format: 2
when: new_minor_forcing

options:
  new_minor_forcing:
    default: off
    about: After opener's 1NT rebid, two of the unbid minor is an artificial inquiry.

claims: |
  1m-1M-1NT-2om

terms: |
  top_of_rebid = hcp >= (16 if weak_notrump else lowest(notrump_range) - 1)

auctions:
  1m-1M-1NT: |
    3om  0-22 hcp together, 4 M, 6+ om        : Weak, with a long minor [alert, sign-off, starts long_minor]
    3M   22-24 hcp together, 6+ M             : Inviting game in a long suit [invitational]
    4M   25-27 hcp together, 6+ M             : Game in a long suit [sign-off]
    2om  23+ hcp together, 5+ M               : New minor forcing [artificial, alert, asks new_minor(M)]
    2om  25+ hcp together, 5+ om or 5+ m, short_suit   : New minor forcing [artificial, alert, asks new_minor(M)]

  long_minor: |
    P    otherwise                            : Partner has placed the contract

  new_minor(M), new_minor(M) (X): |
    2H   M is S, 4+ H                         : Four hearts [forcing]
    2M   3+ M, not top_of_rebid               : Minimum with three-card support
    3M   3+ M, top_of_rebid                   : Maximum with three-card support [game force]
    2D   5+ D                                 : Five diamonds [forcing]
    2S   M is H, no stopper(S)                : No spade stopper [artificial, alert, forcing]
    2NT  not top_of_rebid                     : Minimum without support
    3NT  top_of_rebid                         : Maximum without support

  new_minor(M) (bid): |
    cheapest M  3+ M, level = 2 or (level = 3 and top_of_rebid) : Three-card support
    P    otherwise                            : Leaving it to partner

  new_minor(M)-2H if M is S: |
    3H   23-24 hcp together, 4+ H             : Inviting game in hearts [invitational, agrees H]
    4H   25-29 hcp together, 4+ H             : Game in hearts [agrees H, open]
    2S   23-24 hcp together, 5+ S, 0-3 H      : Five spades, inviting game [invitational]
    3S   28+ hcp together, 6+ S               : Six spades, with slam interest [game force, agrees S]
    3NT  25-30 hcp together, 5+ S, 0-3 H      : Five spades, with a choice of games
    3NT  25-30 hcp together, 0-3 H            : Game in notrump [fallback]

  new_minor(M)-2H-2S if M is S: |
    4S   3+ S, top_of_rebid                   : Accepting, with three spades [agrees S]
    3NT  top_of_rebid                         : Accepting, without three spades
    P    3+ S                                 : Declining, with three spades
    2NT  otherwise                            : Declining, without three spades [sign-off]

  new_minor(M)-2H-3NT if M is S: |
    4S   3+ S                                 : Correcting to the spade fit [agrees S]
    P    otherwise                            : No spade fit

  new_minor(M)-2M: |
    4M   13+ hcp, 5+ M, no slam_interest(M)   : Game in our major [agrees M, open]
    4M   weak_notrump, 10-12 hcp, 5+ M        : Game in our major [agrees M, open]
    P    0-24 hcp together                    : No game opposite a minimum

  new_minor(M)-2NT: |
    3NT  25-31 hcp together, 0-5 M            : Game in notrump [open]
    P    0-24 hcp together                    : No game opposite a minimum

  # Opener has denied support, and may be minimum or maximum.
  new_minor(M)-2D, new_minor(M)-2S, new_minor(M)-2S (X) if contract.strain is not M: |
    3M   28+ hcp together, 6+ M               : Six-card suit, with slam interest [game force, agrees M]
    3NT  25-30 hcp together                   : Game in notrump [open]
    2NT  0-24 hcp together                    : Inviting game [invitational]

examples: |
  1D-1S-1NT        AJ852.K73.K4.J62   2C   [new_minor_forcing=on]
  1D-1S-1NT        Q852.7.43.KJ8762   3C   [new_minor_forcing=on]
  1D-1S-1NT-2C     K73.A84.KQ52.762   2S   [new_minor_forcing=on]
  1D-1S-1NT-2C     K7.A84.KQ52.Q762   3NT  [new_minor_forcing=on]
  1D-1S-1NT-2C-2S  AJ852.K73.K4.762   P    [new_minor_forcing=on]
  1D-1S-1NT-2C-3S  AJ852.K73.K4.762   4S   [new_minor_forcing=on]
