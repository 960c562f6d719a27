# How to read a call that the system does not have: as naturally as possible.
format: 1

terms: |
  is_jump = level > cheapest_level(strain)
  is_game = level >= we.game_level(strain)

strays:
  not we.bids, not they.bids: |
    1x      11-21 hcp, 4+ x              : Natural opening
    any x   5-11 hcp, x >= min(level + 4, 7) : Natural preempt [starts preempt]
    any NT  hcp >= 10 + 4 * min(level, 3), semi_balanced : Natural notrump

  always: |
    any x   theirs(x), not we.bid(x), level <= 5, 10+ hcp                : Cue bid, showing strength [artificial, forcing]
    any x   partner.min(x) >= 3, is_game, x + partner.min(x) >= 7        : Raise, to play [agrees x]
    any x   partner.min(x) >= 3, is_jump, x + partner.min(x) >= 8, 8+ points : Jump raise [invitational, agrees x]
    any x   partner.bid(x), x + partner.min(x) >= 7                      : Raise or preference
    any x   me.bid(x), x >= min(me.min(x) + 1, 6)                        : Extra length
    any x   major_fit_shown, not shown_fit(x), contract.ours, level <= 5 : A try for game or slam [artificial, forcing]
    any x   is_game or (is_jump and not partner.actions), 6+ x           : A long suit, to play
    any x   partner.just_bid, not me.passed_hand, not me.bid(NT), x >= (5 if is_jump else 4), hcp >= min(3 + 3 * level, 10) : New suit [forcing]
    any x   me.bids, 4+ x                                                : A second suit
    any x   partner.said(takeout), 4+ x                                  : Answering the double
    any x   5+ x, 6+ hcp                                                 : Natural
    any NT  partner.actions, level <= 3, hcp >= min(notrump_target - partners_hcp - 1, 4 + 3 * level) : Natural notrump
    any NT  level <= 3, not me.passed_hand, 14+ hcp                      : Natural notrump
    any NT  10+ hcp                                                      : Natural notrump
    X       contract.artificial                                          : Showing the suit doubled
    X       contract.strain is T, takeout_applies, 0-3 T, 8+ hcp         : Takeout double [starts takeout]
    X       8+ hcp                                                       : Penalty double [starts penalty]
    XX      9+ hcp                                                       : Showing strength
    P       always                                                       : Nothing to say
