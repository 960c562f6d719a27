# The gambling 3NT shows a solid minor of seven or eight cards, and no ace or king outside. Responder decides
# everything: clubs at any level ask opener to pass or correct, and 4♦ asks for a shortage.
format: 2
when: gambling_3nt

options:
  gambling_3nt: {default: off, about: "3NT opens a solid seven-card minor with no ace or king outside."}

claims: |
  3NT

valuations: |
  cashing_tricks "tricks to cash" = first of AKQJ: 4, AKQ: 3, AK KQJ: 2, AQ: 1.5, A KQ: 1, Kx: 0.5

terms: |
  # Partner's minor is the one in which we have no top honour.
  reaches_solid_minor "a card in partner's minor" = every(1+ s for s where minor(s))
  guards_gambling "the side suits guarded" = reaches_solid_minor and every(stopper(s) or 4+ s for s where major(s))
      and (stopper(C) or stopper(D) or (3+ C and 3+ D and 3+ cashing_tricks)) and 1.5+ cashing_tricks
  gambling_slam_tricks "five tricks to add to partner's seven" = 5+ cashing_tricks and 2+ aces and reaches_solid_minor
  other_minor_held "a control in the other minor" = some(A in s or K in s for s where minor(s))

auctions:
  opening if gambling_3nt: |
    3NT  me.seat < 4, 9-12 hcp, no_major, 1 aces, 1 kings, 7-8 C or 7-8 D,
         some(7+ s and AKQ in s and (J in s or T in s or 8 s) for s)
         : Gambling 3NT [alert, starts gambling_opening]
         "Seven running tricks may be enough for 3NT, and the bid shuts them out."

  gambling_opening, gambling_opening (X): |
    6C  gambling_slam_tricks, control(H), control(S), other_minor_held : Slam in partner's minor [pass or correct, starts gambling_minor]
        "We can count twelve tricks, and control every side suit."
    4D  gambling_slam_tricks : Asking for a shortage [artificial, alert, asks gambling_inquiry]
        "There are twelve tricks if partner is short in our weak suit."
    4M  7+ M or (6 M and excellent(M)), good(M), 13+ hcp, not guards_gambling or short_suit : To play [sign-off, starts gambling_placed]
        "Our own suit needs no support, and partner's will give discards."
    P   guards_gambling      : The side suits are guarded
        "Partner has seven tricks, and we can stop the other suits and add two."
    5C  3.5+ cashing_tricks or (3+ C and 3+ D and short_suit) : Game in partner's minor [pass or correct, starts gambling_minor]
        "A suit is open for notrump, but we have the tricks or the trumps for five."
    4C  otherwise            : Running to partner's minor [pass or correct, starts gambling_minor]
        "Partner has nothing outside the minor, so 3NT needs stoppers that we lack."

  gambling_opening (bid): |
    X   3+ quick_tricks, 3+ their_trumps, not contract.artificial : Penalty double [starts penalty, starts gambling_placed]
        "We can beat them without any help from partner."
    5C  3+ C, 3+ D, short_suit or 3+ cashing_tricks, contract.level = 4
        : Competing in partner's minor [pass or correct, starts gambling_minor]
        "We have ten trumps, whichever minor partner holds."
    P   otherwise : Nothing to say [starts gambling_placed]
        "Partner has told his hand, and we have no reason to go on."

  gambling_minor, gambling_minor (X): |
    P           7+ C      : Clubs are the suit
                "Partner will play in whichever minor we hold."
    cheapest D  otherwise : Diamonds are the suit [starts gambling_corrected]
                "Partner will play in whichever minor we hold."

  gambling_corrected: |
    P   otherwise : The suit is found
        "The level was chosen last time, and only the suit was in doubt."

  gambling_placed (any), gambling_minor (bid), gambling_opening-P (bid/X): |
    P   otherwise : The opening said it all
        "Partner knows this hand, so the decisions are his."

  gambling_inquiry, gambling_inquiry (X): |
    4M   0-1 M        : Short in this major [artificial, alert, asks gambling_answer]
         "Partner has asked for a singleton or void."
    5m   7+ m, 0-1 om : Short in the other minor [alert, starts gambling_minor_named(m)]
         "Bid the long suit, so as not to pass game in it."
    4NT  otherwise    : No shortage [artificial, alert, asks gambling_answer]
         "Partner has asked for a singleton or void, and there is none."

  gambling_answer, gambling_answer (X): |
    6C  other_minor_held, every(control(s) or partner.max(s) <= 1 for s where major(s))
        : Slam in partner's minor [pass or correct, starts gambling_minor]
        "Partner's shortage covers our weak suit."
    5C  otherwise : Game in partner's minor [pass or correct, starts gambling_minor]
        "They can take two tricks in our weak suit."

  gambling_minor_named(m), gambling_minor_named(m) (X): |
    6m  control(H), control(S) : Small slam [sign-off, starts slam_decision]
        "Partner's shortage covers our weak suit."
    P   otherwise              : Game is enough
        "They can take two tricks in our weak suit."

examples: |
  73.84.AKQJ952.73                  3NT
  73.K4.AKQJ952.73                  1D
  3NT P           AJ52.KQ7.84.A962  P
  3NT P           J52.973.84.Q9652  4C
  3NT (X)         J52.973.84.Q9652  4C
  3NT P           AKQ2.7.843.AK962  6C
  3NT P           AKQ2.73.84.AK962  4D
  3NT (4S)        7.K9732.843.9652  5C
  3NT-4C          73.84.AKQJ952.73  4D
  3NT P 4C X      73.84.73.AKQJ952  P
  3NT-4D          732.8.AKQJ952.73  4H
  3NT-4D-4H       AKQ2.73.84.AK962  6C
