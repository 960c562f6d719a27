# Exclusion keycard: with a major as trumps, a jump to five of a lower new suit shows a void there. It asks for
# the four keycards that matter: the king of trumps and the other three aces. The steps are 0 or 3, 1 or 4, 2, and
# 2 with the queen, whichever way 4NT is answered.
format: 2
when: exclusion_keycard

options:
  exclusion_keycard: {default: off, about: "A jump to five of a new suit shows a void, and asks for the keycards outside it."}

terms: |
  keycards_outside(trumps, excluded) "keycards outside {excluded}" = aces - aces(excluded) + (K in trumps)
  exclusion_held(trumps, excluded) "useful keycards between us" = keycards_outside(trumps, excluded) + partner.min(keycards_outside(trumps, excluded))
  # An answer that leaves two keycards missing must not pass five of trumps.
  exclusion_fits(trumps, excluded) "(room for any answer)" =
      keycards_outside(trumps, excluded) >= 2 or (keycards_outside(trumps, excluded) = 1 and rank(trumps) - rank(excluded) >= 2)

situations:
  exclusion_keycard, contract.partners, contract.level <= 4, not settled_for_less, slam_undecided, not notrump_auction, keycard_suit(M): |
    5x  above(M, x), cheapest_level(x) <= 4, not we.bid(x), 0 x, slam_trumps(M), strong_for_slam(M), side_suits_held(M),
        exclusion_fits(M, x)
        : Exclusion keycard in {M} [artificial, alert, agrees M, asks exclusion_ask(M, x), starts slam_ask]
        "The ace of our void is worth nothing, so ask only for the keycards outside it."

auctions:
  exclusion_ask(M, x), exclusion_ask(M, x) (X): |
    step 1  keycards_outside(M, x) in (0, 3)             : No keycard, or three [artificial, alert, starts exclusion_answer(M, x)]
            "Count the keycards, leaving out the ace of {x}."
    step 2  keycards_outside(M, x) in (1, 4)             : One keycard or four [artificial, alert, starts exclusion_answer(M, x)]
            "Count the keycards, leaving out the ace of {x}."
    step 3  2 keycards_outside(M, x), not trump_queen(M)
            : Two keycards, without the queen [artificial, alert, starts exclusion_answer(M, x), starts queen_denied]
            "Count the keycards, leaving out the ace of {x}."
    step 4  2 keycards_outside(M, x), trump_queen(M)
            : Two keycards, with the queen [artificial, alert, starts exclusion_answer(M, x), starts queen_shown]
            "Count the keycards, leaving out the ace of {x}."

  exclusion_ask(M, x) (bid): |
    X   keycards_outside(M, x) in (0, 2, 4) : An even number of keycards [artificial, alert, starts exclusion_answer(M, x)]
        "They have taken the steps away, so a double shows an even number."
    P   otherwise                           : An odd number of keycards [artificial, alert, starts exclusion_answer(M, x)]
        "They have taken the steps away, so a pass shows an odd number."

  exclusion_answer(M, x) (any): |
    7M       exclusion_held(M, x) = 4, queen_held(M), grand_values(M) or losers <= partner.min(keycards_outside(M, x))
             : Grand slam, with every keycard [sign-off, starts slam_decision]
             "We hold every keycard that matters, the queen of trumps and the tricks."
    play 6M  exclusion_held(M, x) >= 3 : Small slam, with enough keycards [sign-off, starts slam_decision]
             "At most one keycard that matters is missing."
    play 5M  always                    : Signing off, as two keycards may be missing [sign-off, starts exclusion_sign_off(M, x)]
             "Stop in five: partner goes on if he has the higher count."
    X        contract.theirs           : Taking the penalty [starts penalty]
             "Two keycards may be missing, and we cannot stop in five."
    P        contract.theirs           : Taking the penalty
             "Two keycards may be missing, and we cannot stop in five."
    play 6M  always                    : No room to stop in five [sign-off, starts slam_decision]
             "The answer has taken us past five of our suit."

  exclusion_sign_off(M, x) (any): |
    6M  keycards_outside(M, x) >= 3 : Going on with the higher count [sign-off, starts slam_decision]
        "Partner has assumed the lower count, and we hold the higher."
    X   contract.theirs             : Doubling their sacrifice [starts penalty]
        "The hand is ours, so they may not play undoubled."
    P   otherwise                   : Partner has placed the contract
        "Partner knows our keycards, and has stopped."

examples: |
  1S-3S               AKQ874.KQ5.KQJ4.  5C
  1S-3S-5C            J953.J72.A85.AQ2  5H
  1S P 3S P 5C X      J953.J72.J85.AKQ  5D
  1S P 3S P 5C 6C     J953.J72.A85.AQ2  P
  1S-3S-5C-5D         AKQ874.KQ5.KQJ4.  5S
  1S-3S-5C-5H         AKQ874.KQ5.KQJ4.  6S
  1S-3S-5C-5NT        AKQ874.KQ5.KQJ4.  7S
  1S-3S-5C-5D-5S      J953.J72.J85.AKQ  P
