# Elwell's opening leads (1907). His tables choose the card; the choice of suit is ours.
format: 2

valuations: |
  touching_top "touching top cards" =
      first of T9: 1, T: 0, 98: 1, 9: 0, 87: 1, 8: 0, 76: 1, 7: 0, 65: 1, 6: 0, 54: 1

terms: |
  plain_suit(suit) = contract.strain is not suit
  re_entry(suit) "a re-entry" = some(A in s or Kx in s for s where s is not suit)

leads:
  contract.strain is NT: |
    suit x       best(x, hcp(x), rank(x) for x)              : The longest suit
    K of x       AKQ in x or AKJ in x                        : King from ace-king and the queen or jack
    K of x       AKT in x, 6+ x, re_entry(x)                 : King from ace-king-ten with a re-entry
    K of x       AK in x or KQ in x, 7+ x                    : King from two top honours and five others
    K of x       KQJ in x or KQT in x                        : King from king-queen and the jack or ten
    A of x       AQJ in x, re_entry(x)                       : Ace from ace-queen-jack with a re-entry
    A of x       AQ in x or AJ in x, 7+ x                    : Ace from ace and queen or jack, and five others
    A of x       A in x, 8+ x                                : Ace from ace and seven others
    Q of x       AQJ in x                                    : Queen from ace-queen-jack without a re-entry
    Q of x       QJT in x or QJ9 in x                        : Queen from queen-jack and the ten or nine
    T of x       KJT in x                                    : Ten from king-jack-ten
    J of x       JT9 in x                                    : Jack from jack-ten-nine
    top of x     no hcp(x), touching_top(x)                  : Highest of a weak suit
    second of x  no hcp(x)                                   : Second highest of a weak suit
    fourth of x  4+ x                                        : Fourth best

  contract.strain is not NT: |
    suit x       plain_suit(x), AK in x                      : A suit headed by ace-king
    suit x       plain_suit(x), KQ in x                      : A suit headed by a sequence
    suit x       plain_suit(x), QJT in x or QJ9 in x or JTx in x, not (A in x or K in x) : A suit headed by a sequence
    suit x       plain_suit(x), 1 x                          : A singleton
    suit x       best(x, hcp(x), rank(x) for x where plain_suit(x)) : The longest side suit
    A of x       AK in x, 2 x                                : Ace from ace-king alone
    K of x       AK in x                                     : King from ace-king
    A of x       A in x                                      : Ace, without the king
    K of x       KQ in x                                     : King from king-queen
    Q of x       QJT in x or QJ9 in x                        : Queen from queen-jack and the ten or nine
    T of x       KJT in x                                    : Ten from king-jack-ten
    J of x       JT in x                                     : Jack from jack-ten
    bottom of x  3 x, K in x or Q in x and no J in x         : Lowest from the king or queen and two others
    top of x     1-3 x                                       : Top of a short suit
    fourth of x  4+ x                                        : Fourth best
