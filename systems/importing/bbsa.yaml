# How `import` reads a .bbsa card. This is no system: it maps the card's switches to our options.
#   on, off   the options to set when the card has 1, or 0. A switch that is on wins over one that is off.
#   but       how ours differs
#   always    we play it, and have no option for it
#   part of   these systems play it, and have no option for it
#   with      `always` or `part of` holds only with these settings. An option that the system does not have is off.
# A switch that is on and is not listed here is reported as lacking, as is one whose option the system does not have.

systems: {0: two-over-one, 1: sayc, 2: polish-club, 3: precision, 4: acol}

ignored: [Not defined, Opponent type]

# Styles that a card names and does not define. We do not guess whether they are ours.
unclear:
  - 1NT opening NT style
  - 1NT opening natural
  - Natural 3N entering style
  - Shape Bergen structure
  - Strength Lawrence structure
  - Two suit takeout double

switches:
  # Openings
  1NT opening range 12-14: {on: {notrump_range: 12-14}}
  1NT opening range 13-15: {on: {notrump_range: 13-15}}
  1NT opening range 14-16: {on: {notrump_range: 14-16}}
  1NT opening range 15-17: {on: {notrump_range: 15-17}}
  1m opening allows 5M: {part of: [sayc, two-over-one, acol]}
  1D opening with 4 cards: {part of: [acol, polish-club]}
  Weak natural 2M: {always: yes, with: {multi: off, strong_twos: off}}
  Weak natural 2D: {part of: [sayc, two-over-one, acol], with: {multi: off, strong_twos: off, flannery: off, benjamin: off}}
  Precision 2D: {part of: [precision]}
  Gambling: {on: {gambling_3nt: on}, off: {gambling_3nt: off}}
  Multi: {on: {multi: on}, off: {multi: off}, but: "with the Multi, our 2♥ and 2♠ are two-suited"}
  Polish two suiters: {on: {multi: on}, but: "with our two-suited twos, 2♦ is the Multi"}
  Flannery: {on: {flannery: on}, off: {flannery: off}}
  Benjamin 2D: {on: {benjamin: on}, off: {benjamin: off}}
  Strong natural 2D: {on: {strong_twos: on}, but: "our 2♦, 2♥ and 2♠ are all strong"}
  Strong natural 2M: {on: {strong_twos: on}, off: {strong_twos: off}, but: "our 2♦, 2♥ and 2♠ are all strong"}

  # Responses and rebids
  Forcing 1NT: {part of: [two-over-one]}
  Semi forcing 1NT: {part of: [precision, polish-club]}
  Imposible 2S: {part of: [two-over-one]}
  1M-3M inviting: {always: yes, with: {bergen: off}}
  1M-3M blocking: {always: yes, with: {bergen: on}}
  Jacoby 2NT: {on: {jacoby_2nt: on}, off: {jacoby_2nt: off}}
  Bergen: {on: {bergen: on}, off: {bergen: off}}
  Reverse Bergen: {on: {bergen: on}, but: "we play plain Bergen raises, with 3♣ the weaker"}
  Reverse drury: {on: {drury: on}, off: {drury: off}}
  Drury: {on: {drury: on}, but: "we play reverse Drury, in which opener's rebid of the major is weakest"}
  Splinter: {on: {splinters: on}, off: {splinters: off}}
  Inverted minors: {on: {inverted_minors: on}, off: {inverted_minors: off}}
  Weak Jump Shifts 2: {on: {weak_jump_shifts: on}, off: {weak_jump_shifts: off}}
  Weak Jump Shifts 3: {on: {weak_jump_shifts: on}}
  Strong jump shifts 2: {on: {weak_jump_shifts: off}}
  Soloway Jump Shifts: {on: {weak_jump_shifts: off}, but: "our strong jump shift always has a good suit of its own"}
  Inviting Jump Shifts: {part of: [precision, polish-club], but: "only at the three level, over a major"}
  Fourth suit: {on: {fourth_suit_forcing: on}, off: {fourth_suit_forcing: off}}
  Fourth suit game force: {on: {fourth_suit_forcing: on, fourth_suit_to_game: on}, off: {fourth_suit_to_game: off}}
  New Minor Forcing: {on: {new_minor_forcing: on}, off: {new_minor_forcing: off}}
  Checkback: {on: {new_minor_forcing: on}, but: "we ask with the new minor, and not always with 2♣"}
  Two Way New Minor Forcing: {on: {two_way_checkback: on}, off: {two_way_checkback: off}}
  Jordan Truscott 2NT: {always: yes}
  Ogust: {on: {ogust: on}, off: {ogust: off}}

  # After notrump
  Garbage Stayman: {always: yes}
  Transfers if RHO passes: {on: {jacoby_transfers: on}}
  Transfers if RHO doubles: {on: {jacoby_transfers: on}}
  Texas: {on: {texas_transfers: on}, off: {texas_transfers: off}}
  SMOLEN: {on: {smolen: on}, off: {smolen: off}}
  Lebensohl after 1NT: {on: {lebensohl: on}, off: {lebensohl: off}}
  1N-2N transfer to diamonds: {on: {minor_transfers: on}, off: {minor_transfers: off}}
  1N-2S transfer to clubs: {on: {minor_transfers: on}, but: "with it, our transfer to diamonds is 2NT"}
  1N-3C Puppet Stayman: {on: {puppet_stayman_1nt: on}, off: {puppet_stayman_1nt: off}}
  2N-3C Puppet Stayman: {on: {puppet_stayman: on}, off: {puppet_stayman: off}}
  Super acceptance after NT: {always: yes}
  Quantitative 4NT: {always: yes}

  # Slams
  Blackwood 0123: {on: {keycard: off}}
  Blackwood 0314: {on: {keycard: 3014}}
  Blackwood 1430: {on: {keycard: 1430}}
  King ask by 5NT: {always: yes}
  DOPI: {always: yes}
  DEPO: {on: {blackwood: on}, but: "up to 5♥ we play DOPI"}
  5NT pick a slam: {always: yes}
  Exclusion: {on: {exclusion_keycard: on}, off: {exclusion_keycard: off}}
  Gerber: {on: {gerber: on}, off: {gerber: off}}
  Gerber only for NT openings: {on: {gerber: on}, but: "we also ask over a notrump rebid"}
  Cue bid: {on: {control_bids: on}, off: {control_bids: off}}

  # Competition
  Cappelletti: {on: {notrump_defence: cappelletti}, off: {notrump_defence: natural}}
  Landy: {on: {notrump_defence: landy}}
  Multi-Landy: {on: {notrump_defence: multi_landy}}
  Lebensohl after double: {on: {lebensohl_over_weak_twos: on}, off: {lebensohl_over_weak_twos: off}}
  Leaping Michaels: {on: {leaping_michaels: on}, off: {leaping_michaels: off}}
  1X-(Y)-2Z forcing: {always: yes}
  1X-(1Y)-2Z weak: {always: yes, but: "only in a major"}
  Responsive double: {always: yes}
  Michaels Cuebid: {on: {michaels: on}, off: {michaels: off}}
  Unusual 2NT: {on: {unusual_notrump: on}, off: {unusual_notrump: off}}
  Unusual 1NT: {always: yes, with: {unusual_notrump: on}, but: "only by a passed hand"}
  Unusual 4NT: {always: yes, with: {unusual_notrump: on}}
  Support double redouble: {on: {support_doubles: on}, off: {support_doubles: off}}
