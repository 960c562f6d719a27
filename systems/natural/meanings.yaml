# Kinds of call that are known by what they show, whoever wrote the system and whatever its labels.
# Each is judged as the next player sees it, so the caller is `rho`.
format: 2

terms: |
  just_opened         = they.bids + we.bids = 1 and rho.just_bid
  just_opened_at(n)   = just_opened and contract.level = n
  says_nothing_of(suit) = contract.strain is suit and rho.min(suit) < 3
  opening_is_strong   = rho.min(hcp) >= 15
  opening_is_unlimited = rho.max(hcp) >= 22

meanings: |
  strong_club       = just_opened_at(1), says_nothing_of(C) or says_nothing_of(D), opening_is_strong
  two_way_club      = just_opened_at(1), says_nothing_of(C), not opening_is_strong, rho.artificial, opening_is_unlimited
  club_negative     = rho.artificial, rho.just_bid, they.bids = 2, contract.level = 1, lho.said(strong_club) or lho.said(two_way_club), rho.min(hcp) < 6
  short_minor(suit) = just_opened_at(1), minor(suit), says_nothing_of(suit), not opening_is_strong, not (rho.artificial and opening_is_unlimited)
  weak_notrump      = just_opened_at(1), contract.strain is NT, not rho.artificial, rho.min(hcp) <= 13, rho.max(hcp) <= 15

  natural_two_clubs  = just_opened_at(2), contract.strain is C, not rho.artificial, rho.min(C) >= 4, not opening_is_strong
  multi              = just_opened_at(2), rho.artificial, rho.min(hcp) < 10, rho.min(H) < 4, rho.min(S) < 4, rho.average(max(H, S)) >= 5
  two_suited_opening = just_opened_at(2), not opening_is_strong, rho.min(second_longest) >= 4, count(rho.min(s) >= 4 for s) >= 2 or rho.artificial
  strong_two         = just_opened_at(2), contract.strain is not NT, rho.min(hcp) >= 16
  gambling_notrump   = just_opened_at(3), contract.strain is NT, rho.min(max(C, D)) >= 6

  # Any other opening that does not offer to play in its strain.
  artificial_opening = just_opened, rho.artificial, not opening_is_strong
  transfer_to(suit)  = rho.artificial, rho.just_bid, rho.bids = 1, rho.bid(suit), contract.strain is not suit, count(rho.min(s) >= 3 for s) <= 2
