# Foster's opening leads (1927). Where nobody on our side has bid, the choice of suit is ours.
format: 2

terms: |
  side_suit(suit)   = contract.strain is not suit
  led_to_partner(suit) = side_suit(suit) and partner.bid(suit) and (not me.bid(suit) or partner.min(suit) > me.min(suit))
  my_bid_suit(suit) = side_suit(suit) and me.bid(suit) and not led_to_partner(suit)
  fresh_suit(suit)  = side_suit(suit) and not they.bid(suit)
  by_honours(suit)  = contract.strain is not NT or 3+ of AKQJT in suit

leads:
  # Second hand overcalled partner's 1NT and plays there, so the lead is from third hand.
  partner.opened, partner.first_strain is NT, partner.bids = 1, contract.strain is T, rho.first_strain is T: |
    suit T       otherwise                       : A trump, when they have overcalled partner's no-trump
    top of T     otherwise                       : The highest trump

  # Which suit
  contract.strain is not NT: |
    suit x       my_bid_suit(x)                  : The suit that we bid ourselves
    suit x       partner.bids, side_suit(x), AK in x : The king of an ace-king before partner's suit
    suit x       led_to_partner(x)               : Partner's suit
    suit x       side_suit(x), AK in x           : A suit headed by ace-king
    suit x       fresh_suit(x), KQ in x, 3+ x    : A suit headed by king-queen
    suit x       fresh_suit(x), QJ in x or JT in x, 3+ x, no A in x : Touching honours
    suit x       fresh_suit(x), 1 x, no K in x   : A singleton
    suit x       fresh_suit(x), 3+ x, no A in x  : The longest suit without an ace
    suit x       side_suit(x), 3+ x              : The longest side suit
    suit x       side_suit(x)                    : A short suit, for want of a better
  contract.strain is NT: |
    suit x       my_bid_suit(x)                  : The suit that we bid ourselves
    suit x       led_to_partner(x)               : Partner's suit
    suit x       4+ x, best(x, hcp(x), rank(x) for x where fresh_suit(x)) : The longest suit that they have not bid
    suit x       best(x, hcp(x), rank(x) for x)  : The longest suit

  # Which card
  led_to_partner(x): |
    K of x       contract.strain is not NT, AK in x : King from ace-king
    top of x     contract.strain is not NT       : The highest of partner's suit
    fourth of x  4+ x, 1+ of AKQ in x            : Low from the queen or better
    bottom of x  3 x, 1+ of AKQ in x             : Low from the queen or better
    top of x     otherwise                       : The highest of partner's suit
  always: |
    K of x       by_honours(x), AK in x or KQ in x : King, with the ace or the queen
    A of x       by_honours(x), A in x           : Ace, denying the king
    Q of x       by_honours(x), QJ in x          : Queen from queen-jack, denying the ace and king
    J of x       by_honours(x), JT in x          : Jack from jack-ten
    T of x       by_honours(x), KT9 in x or QT9 in x : Ten from an honour and ten-nine
    fourth of x  4+ x                            : Fourth best
    bottom of x  3 x, 1+ of AKQJ in x            : Small from an honour
    top of x     otherwise                       : Top of a short suit
