# How to read a call that the system does not have: as naturally as possible. Where the strength is only
# a guess, the label off_the_book tells partner not to build on it.
format: 2

terms: |
  is_jump = level > cheapest_level(strain)
  is_game = level >= we.game_level(strain)
  high_cue(suit) = theirs(suit) and not we.bid(suit) and (is_jump or level >= 4)
  jump_rebid(suit) = me.bid(suit) and is_jump and partner.actions and 6+ suit
  may_force = partner.just_bid and not me.passed_hand and not me.bid(NT)
  new_suit_bid(suit) = unbid(suit) and not (major(suit) and is_game and not me.bids)
  # Nobody needs a jump past the forcing bids to show a suit.
  splinter_jump(suit, trumps) = new_suit_bid(suit) and level <= 4 and (major(trumps) or (me.bids and partner.level = 2)) and
        (level = cheapest_level(suit) + 2 or (level = 4 and is_jump and (minor(suit) or we.game_forced or partner.min(hcp) >= 19)))
  # A jump in a new suit is weak once they have come in.
  weak_jump(suit) = unbid(suit) and is_jump and not me.actions and (they.actions or level >= cheapest_level(suit) + 2)

strays:
  not we.bids, not they.bids: |
    1x      11-21 hcp, 4+ x                              : Natural opening
    3NT     9-13 hcp, 7+ C or 7+ D                       : Gambling, with a solid minor [starts preempt]
    any x   5-11 hcp, x >= min(level + 4, 7)             : Natural preempt [starts preempt]
    any NT  hcp >= 10 + 4 * min(level, 3), semi_balanced : Natural notrump

  # Partner has gone back to his suit, and this player will not have it.
  contract.partners, contract.game, not we.showed(control_bid), not we.showed(slam_ask): |
    any x  me.named(x), not agreed(x), level >= 5, level = cheapest_level(x) : Insisting on a suit [sign-off]

  partner.just_bid, not partner.artificial, partner.last_strain is T: |
    any x  high_cue(x), 0-2 x, fit(T) >= 8, 10+ hcp or level >= 6
           : Cue bid, agreeing partner's suit [artificial, forcing, agrees T]
    any x  splinter_jump(x, T), fit(T) >= 8, 0-1 x, hcp >= (15 if me.opened else 10)
           : Splinter [artificial, game force, agrees T, starts splinter(x)]
    4m     jump_rebid(m), uncontested, major(T), 4+ T, 15+ hcp : A long suit, with support [game force, agrees T]

  not we.actions, they.bids: |
    any x   theirs(x), is_jump, level = 3, 13+ hcp        : Cue bid, asking for a stopper [artificial, asks stopper_wanted(x)]
    any x   theirs(x), 10+ hcp, two_long_suits, 0-2 x     : Cue bid, with two other suits [artificial, forcing]

  # Opposite notrump a new suit offers a choice of games, and promises no more than game needs.
  partner.said(notrump), rho.passed: |
    3x      not theirs(x), 5+ x, 24+ hcp together         : Natural, looking for the best game [game force, starts off_the_book]
    any x   is_game, 6+ x                                 : A long suit, to play [sign-off]

  always: |
    any x   theirs(x), not we.bid(x), 10+ hcp                            : Cue bid, showing strength [artificial, forcing]
    any x   partner.min(x) >= 3, is_game, fit(x) >= 7                    : Raise, to play [agrees x]
    any x   partner.min(x) >= 3, is_jump, fit(x) >= 8, 8+ points         : Jump raise [invitational, agrees x]
    any x   partner.bid(x), fit(x) >= 7                                  : Raise or preference
    any x   jump_rebid(x), not is_game, hcp >= me.min(hcp) + 3           : A long suit and extra values [invitational]
    any x   me.bid(x), x >= min(me.min(x) + 1, 6)                        : Extra length
    any x   major_fit_shown, not shown_fit(x), contract.ours             : A try for game or slam [artificial, forcing]
    any x   weak_jump(x), x >= min(level + 3, 7), 3-10 hcp               : A long suit, to play [starts preempt]
    any x   is_game or (is_jump and not partner.actions), 6+ x           : A long suit, to play
    2x      partner.last_strain is NT, me.bids, 4+ x                     : A second suit
    any x   may_force, x >= (5 if is_jump and not me.bids else 4), hcp >= min(3 + 3 * level, 10)
            : New suit [forcing, starts off_the_book]
    any x   is_jump, partner.actions, 4+ x, hcp >= me.min(hcp) + 3       : Jump in a new suit [forcing, starts off_the_book]
    any x   me.bids, 4+ x                                                : A second suit
    any x   partner.said(takeout), 4+ x                                  : Answering the double
    any x   5+ x, 6+ hcp                                                 : Natural [starts off_the_book]
    4NT     contract.theirs, not partner.bids, two_suits                 : Two places to play [artificial, forcing]
    5NT     partner.bids, 12+ hcp                                        : Asking partner to choose a slam [artificial, forcing]
    2NT     major_fit_shown, contract.partners, hcp >= 23 - partners_hcp  : Inviting game [invitational]
    any NT  partner.actions, level <= 3, hcp >= min(notrump_target - partners_hcp - 1, 4 + 3 * level) : Natural notrump
    any NT  level <= 3, not me.passed_hand, 14+ hcp                      : Natural notrump [starts off_the_book]
    any NT  10+ hcp                                                      : Natural notrump [starts off_the_book]
    X       contract.artificial                                          : Showing the suit doubled
    X       contract.strain is T, takeout_applies, 0-3 T, 8+ hcp         : Takeout double [starts takeout]
    X       8+ hcp                                                       : Penalty double [starts penalty]
    XX      last_chance, contract.level <= 2, not contract.artificial, not a_fit_is_shown
            : Asking to be rescued [artificial, asks rescue]
    XX      9+ hcp                                                       : Showing strength
    P       always                                                       : Nothing to say

examples: |
  1S 2C 4C P              AKJ85.Q42.K53.62  4S
  1S P 2S P 5C P          K85.Q42.KJ53.962  5S
  1D P 1H P 4D P          KQ73.AQ842.95.A2  not P
  1H X 4H P P 4NT P       85.842.J853.9632  5C/5D
  1S P 5S P               AKJ85.A42.KQ53.2  6S
  1C P 1H 1NT X P P XX P  85.842.J8532.963  2D
  1H P 1S P 4D P          KJ432.32.432.A32  4S
  1H P 3S P               2.AKJ85.KQ53.J62  4D/4H
  1NT-2C-2H-3S-4S-5H-5S   AK7.JT94.32.KQ32  P
