# After partner doubles a weak two, 2NT makes him bid 3♣, and we can then stop in our suit.
# So a suit bid directly at the three level promises about 8-11 HCP. If they bid over the double, it is off.
format: 2
when: lebensohl_over_weak_twos

options:
  lebensohl_over_weak_twos:
    default: off
    about: After our double of a weak two, 2NT is a relay to 3♣ with a weak hand, and three of a lower suit shows values.

claims: |
  (2D) X (P) 2NT, (2M) X (P) 2NT

terms: |
  suit_at_two_level(opened) "a suit to bid at the two level" = some(4+ s for s where above(s, opened))
  only_their_suit(opened) "no four-card suit but theirs" = every(0-3 s for s where s is not opened)
  defends_weak_two(opened) "the trumps to defend" = 5+ opened and trump_tricks(opened) >= 2

auctions:
  takeout_double(x) if lebensohl_over_weak_twos, x is not C, contract.strain is x, contract.level = 2, they.bids = 1, no we.bids: |
    2NT  0-7 hcp or (only_their_suit(x) and 0-10 hcp), not suit_at_two_level(x), not defends_weak_two(x),
         x is S or not only_their_suit(x) or 0-2 S
         : Lebensohl relay [artificial, alert, asks weak_two_relay(x)]
         "Go through 2NT with a weak hand, so that a direct bid can promise values."
    3H   x is S, 4+ H, 8+ hcp, 0-22 points together, not defends_weak_two(x) : Constructive [alert, invitational, starts free_advance(H)]
         "A weak hand would bid 2NT first, so this shows some values."
    3m   above(x, m), 4+ m, m >= om or om is x, not unbid_major, 8+ hcp, 0-22 hcp together or (0-11 hcp and not stopper(x)),
         not defends_weak_two(x)
         : Constructive [alert, invitational, starts free_advance(m), starts weak_two_values(x)]
         "A weak hand would bid 2NT first, so this shows some values."

  weak_two_values(x): |
    waive gap: the floor raises, asks for a stopper or passes
    3NT  16-22 hcp, stopper(x), no_long_major : Game in notrump [sign-off, open]
         "Partner has promised eight points, and we stop their suit."

  weak_two_relay(x), weak_two_relay(x) (X): |
    4M   M is not x, 6+ M, 18+ hcp, 0-4 losers       : Game in our own hand [sign-off]
         "We need almost nothing from partner."
    3NT  21+ hcp, stopper(x), no_long_major          : Game in our own hand [sign-off]
         "We need almost nothing from partner."
    3y   y is not C, 5+ y, 18+ hcp, longest_unbid(y) : Too strong to relay [invitational]
         "Partner might pass 3♣, so a strong hand shows its suit."
    3x   21+ hcp
         : Cue bid, too strong to relay [artificial, alert, game force, asks weak_two_relay_refused(x)]
         "Game is likely even opposite a weak hand."
    3C   otherwise                                   : Completing the relay [artificial, alert, starts weak_two_relayed(x)]
         "Partner is weak, and will pass or name his suit."

  weak_two_relay(x) (bid): |
    waive gap: the floor acts with a very strong hand
    P   0-18 hcp : Partner may have nothing
        "Their bid has let us off, and partner has shown a weak hand."

  weak_two_relayed(x), weak_two_relayed(x) (X): |
    3H  x is S, 4+ H, H >= longest - 1 : To play [sign-off, starts forced_advance(H)]
        "Partner's double promises the other major above all."
    3D  x is not D, D > C              : To play [sign-off, starts forced_advance(D)]
        "This is the suit, and the relay has shown a weak hand."
    P   otherwise                      : Clubs, to play
        "The relay has brought us to our suit."

  weak_two_relay_refused(x), weak_two_relay_refused(x) (X): |
    cheapest M  M is not x, 4+ M : A four-card major
                "Partner wants to play game, so show a major first."
    3NT         stopper(x)       : Their suit stopped
                "Partner wants to play game, and we guard their suit."
    cheapest y  longest_unbid(y) : Longest suit
                "With no major and no stopper, bid the longest suit."

examples: |
  2S X P             843.73.J9652.Q84   2NT
  2S X P             843.73.AQ652.K84   3D
  2H X P             J843.73.9652.Q84   2S
  2S P P X P         843.Q9732.65.984   2NT
  2S X 3S            843.73.J9652.Q84   P
  2S X P 2NT P       7.KQ84.AJ63.K952   3C
  2S X P 2NT X       7.KQ84.AJ63.K952   3C
  2S X P 2NT P       7.AKJ84.AK3.KJ52   3H
  2S X P 2NT P 3C P  843.73.J9652.Q84   3D
  2S X P 2NT P 3C P  843.73.Q84.J9652   P
  2S X P 3D P        K7.AQ84.KJ3.AJ52   3NT
