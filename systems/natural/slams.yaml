# Bidding a slam after any auction, and trying for one. The asking bids and control bids are conventions,
# and are tried before these tables.
format: 2

include:
  - natural/slam-values.yaml
  - natural/slam-invitations.yaml

terms: |
  # Without asking, two aces must not be missing, and the fit must be certain.
  slam_without_asking(trumps) = takes_charge(trumps) and our_hcp >= 26 and (2+ aces or void_suit or our_hcp >= 30)
        and not (void_suit and room_to_try(trumps)) and (agreed(trumps) or partner.bid(trumps) or partner.min(trumps) >= 4 or (6+ trumps and our_hcp >= 28))
  notrump_slam_values = 33+ hcp together or
        (notrump_total >= 33 and our_hcp >= 31 and (33+ points together if partner.bid(NT) else all_guarded))
  cue_below_game(suit, trumps) = theirs(suit) and control(suit) and not we.named(suit) and (minor(trumps) or above(trumps, suit))
  fit_to_explore = not partner.bid(NT) and some(slam_trumps(s) and room_to_try(s) for s)
  slam_on_power = notrump_slam_values and guarded and not fit_to_explore
  major_may_fit "a five-card major that partner may yet support" =
        some(5 s and me.min(s) = 5 and fit(s) = 7 and may_still_fit(s) for s where major(s))

situations:
  partner.just_bid, partner.last_strain is T, not partner.artificial, no_suit_agreed, not settled_for_less, slam_undecided: |
    4x   cue_below_game(x, T), slam_trumps(T), slam_values(T), 4+ T or our_hcp >= 28
         : Cue bid, agreeing partner's suit [artificial, alert, forcing, agrees T, starts slam_try, starts control_bid(x)]

  not settled_for_less, time_to_decide, slam_undecided: |
    7NT  37+ hcp together, guarded                  : Grand slam on power [sign-off, starts slam_decision]
    6M   slam_trumps(M), slam_without_asking(M), judged_points(M) >= 33
         : Small slam [agrees M, sign-off, starts slam_decision, open]
    5NT  partner.said(transferred), major_may_fit, notrump_slam_values
         : Asking partner to choose a slam [artificial, alert, asks pick_a_slam]
    6M   agreed(M), fit(M) >= 8, slam_on_power : Small slam on power, in our major [sign-off, starts slam_decision, open]
    6NT  slam_on_power, no void_suit or 34+ hcp together : Small slam on power [sign-off, starts slam_decision]
    6m   slam_trumps(m), slam_without_asking(m), contract.level >= 4 or (judged_points(m) >= 33 and not contract.game)
         : Small slam [agrees m, sign-off, starts slam_decision, open]
    6NT  34+ hcp together, contract.game or not we.game_forced : Small slam on power [sign-off, starts slam_decision]

  # Nobody runs from 3NT to a part-score, so four of a minor tries for slam.
  contract.partners, contract.level = 3, contract.strain is NT or (partner.invited and uncontested), slam_undecided, not major_agreed: |
    4m   past_notrump(m) or (solid(m) and slam_values(m) and not me.showed(preempt)), slam_trumps(m), judged_points(m) >= 32
         : Slam try in {m} [game force, agrees m, starts slam_try]

  we.game_forced, contract.level = 2, agreed(M), slam_undecided: |
    3M   slam_interest(M) : Slam interest [starts slam_try]


  partner.said(slam_try), contract.ours, not contract.game or contract.artificial, agreed(T): |
    cheapest T  level >= we.game_level(T) : Returning to trumps [open]
    game T      always                    : Returning to trumps [open]

auctions:
  king_answer (any): |
    7NT       kings_held = 4, 35+ hcp together : Grand slam, with every ace and king [sign-off, starts slam_decision]
    7T        slam_trumps(T), sound_trumps(T), kings_held = 4 or (kings_held = 3 and judged_points(T) >= 36)
              : Grand slam [agrees T, sign-off, starts slam_decision]
    play 6T   slam_trumps(T)                   : Settling for the small slam [agrees T, sign-off, starts slam_decision]
    7T        slam_trumps(T), cheapest_level(T) = 7, our_hcp < 32 : Grand slam, being past six [agrees T, sign-off, starts slam_decision]
    play 6NT  always                           : Settling for the small slam [sign-off, starts slam_decision]

  # The answer has taken us past five of our suit, so an unbid suit asks for 5NT.
  notrump_relay, notrump_relay (X): |
    5NT  otherwise : Completing the relay [sign-off, starts slam_decision]

  slam_decision, slam_decision (X): |
    P  otherwise : Partner has placed the contract

  slam_decision (bid): |
    X  otherwise : Doubling their sacrifice [starts penalty]

examples: |
  1S-2C-2D-3D-4D-5D  AQT42.AT.KQ94.75  P
  1NT P    KQ4.AJ7.KQ62.K84   6NT
  1NT P    KQ4.AK7.AQ62.KJ4   7NT
  1NT-6NT  AJ3.KQ4.AQ95.J73   P
  2NT-3S   AQ4.KQ2.AK32.K87   not 6NT
  1H-3H    A52.AQJ76.A6.QT2   4H
  1C-1H-2H  AK9.KJ97.AJ9.KJT  not 6NT
  2NT P    A42..KQ9542.K982   not 6NT
  3D-3NT   732..AKQ9832.872   P
  (1S) 2H (P) 3NT (P)  A3.AQJT952..9432  4H
