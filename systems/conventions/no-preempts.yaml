# No weak twos, higher preempts or weak jumps. Those hands pass, or bid their suit simply if they are worth it.
# A preempt that partner makes all the same is read as a natural one.
format: 2
when: no_preempts

options:
  no_preempts: {default: off, about: "The robot opens no weak two or higher preempt, and makes no weak jump in a new suit in competition."}

auctions:
  opening: |
    remove Preempt
    remove Weak two

  (1x): |
    remove Preemptive overcall
    remove Weak jump overcall

  (1x) P (1y/2y): |
    remove Preemptive overcall
    remove Weak jump overcall

  (1x) P (1NT): |
    remove Preemptive overcall

  (1x) P (2x): |
    remove Preemptive overcall

  (1NT), (1NT) P (P): |
    remove Preemptive overcall

  (2C), (2C) P (2D), (1x) P (2NT): |
    remove Preemptive overcall

  (strong_club), (strong_club) P (bid) if no we.actions, contract.level = 1, contract.artificial: |
    remove Preemptive overcall
    remove Weak jump overcall

  (two_way_club), (two_way_club) P (club_negative), (artificial_opening) if no we.actions, contract.level = 1: |
    remove Preemptive overcall
    remove Weak jump overcall

  (natural_two_clubs), (natural_two_clubs) P if no we.actions: |
    remove Preemptive overcall

  1x (X): |
    remove Weak jump

  1x (bid(y)) if they.bid(y), contract.level <= 3: |
    remove Weak jump

examples: |
  KQJ852.84.J53.62           P
  5.84.KQJ8532.962           P
  (1C)     KQJ962.84.K73.52  1S
  (1C)     KQT9652.84.73.52  P
  3S P     K7.AQ84.AK52.762  4S
