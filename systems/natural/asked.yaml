# Partner has answered an asking bid. Whatever it counted (controls, keycards, trump honours), the answer limits
# his aces and kings, and no total of points makes up for two aces that are known to be missing.
format: 2

terms: |
  aces_at_most "aces at most between us" = aces + min(partner.max(aces), 4 - aces)
  two_aces_missing "two aces missing" = aces_at_most <= 2 and no void_suit
  two_top_trumps_missing(trumps) "two of the top three {trumps} missing" =
        top_honours(trumps) + partner.max(top_honours(trumps)) <= 1 and no A in trumps and fit(trumps) <= 9

situations:
  partner.answered, contract.ours, slam_undecided: |
    P       game_reached, two_aces_missing or some(contract.strain is s and two_top_trumps_missing(s) for s)
            : Too much is missing for slam [starts no_slam] "Partner's answer shows that the opponents hold two tricks."
    game M  we.game_forced, slam_trumps(M), two_aces_missing or two_top_trumps_missing(M)
            : Game, as too much is missing for slam [sign-off, agrees M, open, starts no_slam] "Partner's answer shows that the opponents hold two tricks."
    game NT we.game_forced, two_aces_missing, guarded, semi_balanced or partner.bid(NT)
            : Game, as too much is missing for slam [sign-off, open, starts no_slam] "Partner's answer shows that the opponents hold two tricks."
