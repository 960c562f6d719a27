# Acol's strong twos: 2♦, 2♥ and 2♠ show eight playing tricks in a good suit, and force for one round.
# 2NT is the negative. They take the place of the weak twos.
format: 2
when: strong_twos

include: conventions/playing-tricks.yaml

options:
  strong_twos: {default: off, about: "2♦, 2♥ and 2♠ show eight playing tricks, and are forcing for one round."}

claims: |
  2D, 2M

auctions:
  opening if strong_twos: |
    2x  x is not C, strong_two_in(x), best(x, rank(x) for x), not game_in_hand : Strong two [alert, forcing, starts acol_two(x)]
        "Game needs so little from partner that a bid of one might be passed out."

  acol_two(x), acol_two(x) (X): |
    3x          3+ x, (1+ aces and 7+ support(x)) or 10+ hcp      : Positive raise [agrees x, game force, starts strong_two_raised(x)]
                "Support with an ace or real values may mean slam, so leave room."
    4x          major(x), 3+ x, 5+ support(x)                     : Raise to game [agrees x]
                "We have enough for game, and little to offer for slam."
    cheapest y  8+ hcp, 5+ y, biddable(y), best(y, rank(y) for y) : Positive, with a suit [game force]
                "With eight points game is certain, so show the long suit."
    3x          2 x, 11+ hcp or (8+ hcp and 1+ top_honours(x))
                : Positive raise on a doubleton [agrees x, game force, starts strong_two_raised(x)]
                "Partner's suit is long and good, so two trumps will do."
    3NT         8-12 hcp                                          : Positive, with no suit
                "We have enough for game, with no fit and no suit to show."
    2NT         0-7 hcp                                           : Negative [artificial, alert, asks acol_two_negative(x)]
                "The opening is forcing, so a weak hand must still answer."
    cheapest y  best(y, rank(y) for y)                            : Positive, with the best suit there is [game force, fallback]
                "The hand is too strong for 3NT, so bid the longest suit."

  acol_two(x) (bid): |
    game x      major(x), 2+ x, trick_for_strong_two(x), 0-10 hcp    : Raise to game [agrees x, open]
                "Partner has eight tricks, so a fit and a little help are enough."
    X           8+ hcp, 4+ their_trumps, 0-2 x, not contract.artificial : Penalty double [starts penalty]
                "We have their trumps, and no fit for partner."
    cheapest y  level <= 3, 8+ hcp, 5+ y, not theirs(y), biddable(y) : Positive, with a suit [game force]
                "With eight points game is certain, so show the long suit."
    3NT         7-12 hcp, their_suits_stopped                        : Game in notrump [open]
                "We have enough for game, and their suit stopped."
    cheapest x  level <= 4, 2+ x, 8+ hcp, level < we.game_level(x)   : Positive raise [agrees x, game force]
                "With a fit and real values, leave room for slam."
    P           0-7 hcp                                              : Negative
                "Their bid gives partner another turn, so a weak hand can pass."

  acol_two_negative(x), acol_two_negative(x) (X): |
    3y   5+ y or (4 y and major(y) and above(x, y)) : Second suit [forcing, starts strong_second_suit(x, y)]
         "Partner may fit the second suit better than the first."
    4x   major(x), 9+ tricks_in_hand                : Game in the long suit [sign-off]
         "With nine tricks in hand, do not risk a pass."
    3NT  minor(x), unbid_suits_stopped              : Game in notrump [sign-off]
         "Nine tricks are easier than eleven."
    3x   otherwise                                  : Nothing to add [invitational, starts strong_suit_shown(x)]
         "Partner can pass without a trick."

  acol_two(x) (bid) P (any), acol_two_negative(x) (bid) if contract.theirs: |
    waive gap: the floor doubles or passes when the bidding is too high
    game x  major(x), 9+ tricks_in_hand   : Game in the long suit [open]
            "With nine tricks in hand, do not risk a pass."
    3NT     minor(x), unbid_suits_stopped : Game in notrump [open]
            "Nine tricks are easier than eleven."
    3y      5+ y, not theirs(y)           : Second suit [invitational]
            "Partner may fit the second suit better than the first."
    3x      always                        : Nothing to add [invitational, starts strong_suit_shown(x)]
            "Partner can pass without a trick."

  strong_second_suit(x, y), strong_second_suit(x, y) (X): |
    4y          major(y), 4+ y or (3 y and 0-1 x)       : Raising the second suit [agrees y]
                "A fit for the second suit is worth game."
    4x          major(x), 2+ x, trick_for_strong_two(x) : Game in the first suit [agrees x]
                "Partner needs only one trick from us."
    3NT         4+ hcp, 0-3 y, every(stopper(s) for s where s is not x and s is not y) : The other suits stopped
                "We have no fit, but we guard the suits that partner does not."
    5y          minor(y), 4+ y, trick_for_strong_two(y) : Game in the second suit [agrees y]
                "We have a fit, and a trick for partner."
    4y          minor(y), y >= x + 2                    : Preferring the second suit [agrees y, sign-off]
                "With nothing to offer, choose the better fit."
    cheapest x  otherwise                               : Preference, with nothing [sign-off]
                "With nothing to offer, go back to the first suit."

  strong_suit_shown(x), strong_suit_shown(x) (X): |
    4x   major(x), trick_for_strong_two(x)       : Raise to game [agrees x]
         "Partner has eight tricks or more, so a little help is worth game."
    3NT  minor(x), 4+ hcp, 0-3 x or no short_suit, their_suits_stopped : Game in notrump
         "Partner's long suit and a little help should make nine tricks."
    5x   minor(x), 2+ x, trick_for_strong_two(x) : Raise to game [agrees x]
         "With a fit and a trick, but no hand for notrump, play in the minor."
    P    otherwise                               : No trick for partner
         "Partner has not enough for game alone, and we add nothing."

examples: |
  AKQJ73.AK4.52.73                  2S
  AQ8732.KJ4.AQ.73                  1S
  KQJ852.84.J53.62                  P
  AKQJ852.AK4.A5.6                  2C
  2S P            84.9732.J853.962  2NT
  2S (X)          84.9732.J853.962  2NT
  2S (3C)         84.9732.J853.962  P
  2S P            842.Q7.A8532.962  3S
  2S P            842.Q73.KJ53.962  4S
  2S P            84.Q73.AQJ53.962  3D
  2S-2NT          AKQJ73.AK4.52.73  3S
  2S-2NT-3S       84.9732.J853.962  P
  2S-2NT-3S       84.9732.A853.962  4S
  2S-3S           AKQJ73.AK4.K2.A3  not 4S[strong_twos=on]
