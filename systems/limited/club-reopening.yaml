# They have come in over our artificial 1♣, and responder has shown nothing. Opener bids as if they had opened.
format: 2

terms: |
  suit_for_the_level(suit) "{suit} long enough for this level" = longest_new(suit) and suit >= (5 if level <= 2 else 6 - good(suit) if level = 3 else 6)

auctions:
  1C (bid) P (any), 1C (X) P (bid), 1C (P/X) 1D (bid) if me.said(club_opening), not we.game_forced: |
    4M          strong_club_hand, 6+ M, good(M), unbid(M), 0-4 losers, 7+ M or 0-3 losers or cheapest_level(M) = 4
                : Game in our own hand "This hand needs almost nothing from partner."
    4M          strong_club_hand, 5+ M, unbid(M), cheapest_level(M) = 4, contract.strain is y, 0-1 y, 0-5 losers, two_long_suits or 6+ M or good(M)
                : A long major, with their suit short [open] "They have a big fit, so we probably have one too."
    cheapest NT level = 1, strong_club_hand, 0-19 hcp, semi_balanced, no_long_major, their_suits_stopped
                : Strong, with their suit stopped [starts notrump] "Show the strength and the stopper in one bid."
    2NT         20-23 hcp or (18-19 hcp and last_chance and contract.level = 2), semi_balanced, no_long_major, their_suits_stopped
                : Very strong, with their suit stopped [starts notrump] "Partner may have little, so the two level needs a very strong hand."
    3NT         semi_balanced, their_suits_stopped, 24+ hcp or (21+ hcp and cheapest_level(NT) = 3)
                : Game in notrump "This hand needs almost nothing from partner."
    X           contract.strain is y, not contract.artificial, 22+ hcp
                : Too strong for a simple bid [starts takeout] "A bid could be passed, so double first and bid again."
    cheapest x  level <= 4, suit_for_the_level(x), strong_club_hand or (x is C and 15+ hcp), level <= 2 or losers + (5 x) <= 9 - level
                : Natural "The opening said nothing of our shape, so show the suit."
    X           contract.strain is y, not contract.artificial, contract.level <= 4, strong_club_hand or (15+ hcp and 0-1 y),
                0-2 y or (3 y and hcp >= 16 + contract.level and 18+ hcp), every(3+ s for s where major(s) and unbid(s)) or 18+ hcp,
                hcp >= 11 + 2 * contract.level - 2 * (0-1 y)
                : Takeout double [starts takeout] "With a strong hand and no length in their suit, ask partner to choose one."
    X           contract.level >= 5, 20+ hcp : Penalty double [starts penalty] "We hold half the points in the pack ourselves."
    X           contract.strain is NT, not contract.artificial, 19+ hcp : Penalty double [starts penalty] "We hold half the points in the pack ourselves."
    X           contract.artificial, 20+ hcp : Too strong to pass [starts takeout] "Tell partner that the hand may still be ours."
    P           otherwise : Nothing to add "Partner may have nothing, and we have no suit to bid and no shortage in theirs."

  high_values (P) if contract.level = 3, contract.strain is S: |
    waive gap: other hands answer as to any takeout double
    4H          strong_club_hand, 4+ H, 0-2 S, 0-5 longest, no stopper(S) or unbalanced : The other major [open]
                "Four of a minor is just as high, and is not game."

  # Responder has doubled to show values, and they are at the four level or higher.
  high_values (any) if contract.theirs, contract.level >= 4, contract.strain is y: |
    waive gap: the floor defends, or bids on with a fit
    cheapest M  strong_club_hand, unbid(M), 0-1 y, (level = 4 and 5+ M) or (level = 5 and 6+ M and (good(M) or two_long_suits)) : A long major, with their suit short [open]
                "Partner's points will fit this hand, and it has little defence."
    4S          strong_club_hand, y is H, 0 H, 4 S : Four spades, with a void [open] "With none of their suit, do not defend."
    5m          strong_club_hand, unbid(m), 0-1 y, 6+ m or (two_long_suits and 5 m) : A long minor, with their suit short [open]
                "Partner's points will fit this hand, and it has little defence."

examples: |
  1C 1S P P     4.AQJ85.AK4.KQ72   2H
  1C 1S P 2S    4.AQJ8.AK43.KQ72   X
  1C 1S P P     AQ4.KJ7.AQ43.K72   1NT
  1C 1S P 2S    KJ42.KJ7.AQ4.KJ2   P
  1C P 1D 2H    AKQJ852.4.AK4.K2   4S
  1C 2H P P     AQ.AQ65.QJ85.AT6   2NT
  1C 1H P 4H    AQJ53.4.K4.AKJ62   4S
  1C 4S X P     3.KQ5.AK.AQJT842   5C
  1C 3D P 5D    AKQ4.KQ82.4.AKJ6   X
