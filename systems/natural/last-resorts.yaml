# Nothing else fits. Pass if that is safe; otherwise tell the least lie.
format: 2

terms: |
  # A pass now would leave us in a bid that was never meant to be played.
  adrift = contract.ours and contract.artificial and (last_chance or rho.passed)
  # Few hands can act over a game, or come back in once both partners have passed, so a pass then tells nothing new.
  out_of_the_auction = contract.theirs and (contract.game or (me.passed and partner.passed))
  no_reverse(suit) = level = 1 or not some(me.bid(s) and above(suit, s) for s)

floor:
  not forced, not adrift: |
    P  partner.invited, contract.ours    : Declining the invitation
    P  partner.signed_off, contract.ours : Partner has placed the contract
    P  contract.ours                     : High enough
    P  out_of_the_auction                : Nothing more to say [noncommittal]
    P  otherwise                         : Nothing more to say

  not forced, contract.strain is T: |
    P  fit(T) >= 7, best_fit(T) or agreed(T) : Content to play here

  always: |
    cheapest x   agreed(x), major(x) or three_notrump_gone or not we.game_forced : Back to our suit
    cheapest M   trump_fit(M), better_major(M, OM)                               : Support [agrees M]
    cheapest x   level <= 3, sixth_to_show(x)                                    : Extra length
    cheapest x   level <= 2, fresh_suit(x), no_reverse(x)                        : A second suit
    cheapest m   level <= 3, fit_to_play(m)                                      : Support [agrees m]
    cheapest NT  level <= 3, guarded, notrump_shape                              : Nothing new to show
    cheapest x   level <= 3, fifth_to_show(x)                                    : Extra length
    cheapest x   level <= 3, doubleton_support(x), best_fit(x), unguarded       : Preference [fallback]
    cheapest x   trump_fit(x), best_fit(x)                                       : Our best fit [fallback]
    cheapest x   level <= 2, me.bid(x), 5+ x                                     : Rebidding a long suit, for want of better [fallback]
    cheapest NT  level <= 3, guarded                                             : Notrump, for want of better [fallback]
    3NT          cheapest_level(NT) = 3, semi_balanced, not partner.said(stopper_wanted) : Notrump, for want of a fit [fallback]
    cheapest x   best_answer(x)                                                  : Our likeliest fit [fallback]
    cheapest x   open_to_us(x), fit(x) >= 7                                      : A playable suit [fallback]
    cheapest NT  always                                                          : Notrump, for want of better [fallback]

examples: |
  1S P 2S P 4C X P P  AQJ84.KJ72.AQ5.3  4S
  1D P 1H 1S P P 2S P 3D P  J86.AQ73.T7.AQ86  not 4D
