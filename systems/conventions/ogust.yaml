# Ogust: 2NT asks the weak two-bidder how good his hand is, and how good his suit.
format: 2
when: ogust

options:
  ogust:
    default: off
    about: 2NT over a weak two asks for hand and suit quality, not for a feature.

auctions:
  2x if partner.said(preempt): |
    2NT  15+ hcp, 2+ x, major(x) or 16+ hcp  : Ogust [replaces Asking for a feature, artificial, alert, asks ogust_ask(x)]

  ogust_ask(x), ogust_ask(x) (X): |
    3NT  AKQ in x                            : Solid suit [alert]
    3C   0-7 hcp, 0-1 top_honours(x)         : Minimum, poor suit [artificial, alert, forcing]
    3D   0-7 hcp, 2 top_honours(x)           : Minimum, good suit [artificial, alert]
    3H   8+ hcp, 0-1 top_honours(x)          : Maximum, poor suit [artificial, alert]
    3S   8+ hcp, 2 top_honours(x)            : Maximum, good suit [artificial, alert, forcing]

  ogust_ask(x)-bid, ogust_ask(x)-bid (X): |
    play 4x   major(x), support(x) + partner.min(hcp) in 23-28 : Game [agrees x, sign-off, open]
    play 3NT  minor(x), 24-30 hcp together   : Game [sign-off, open]
    play 3x   0-23 hcp together              : No game [agrees x, sign-off]
    4x        major(x), 0-23 hcp together    : Game [agrees x, sign-off, open]

examples: |
  2H P       AJ73.Q8.KQ52.A76   2NT  [ogust=on]
  2H-2NT     73.KQJ842.K52.62   3S   [ogust=on]
  2H-2NT     73.KQ9842.752.62   3D   [ogust=on]
  2H-2NT-3C  AJ73.Q8.KQ52.A76   3H   [ogust=on]
  2H-2NT-3S  AJ73.Q8.KQ52.A76   4H   [ogust=on]
