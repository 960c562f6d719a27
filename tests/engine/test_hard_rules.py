"""The kinds of rule that ask most of the language, each in miniature."""

import pytest
from helpers import call_of, position_of, rulebook_from

NOTRUMP = """
    options:
      notrump_range: 15-17
    valuations: |
      stopper = first of A Kx Qxx Jxxx: 1
    auctions:
      opening: |
        1NT  hcp in notrump_range, balanced : Notrump opening [starts notrump]
        2NT  20-21 hcp, balanced            : Strong notrump [starts notrump]
        1x   12+ hcp, 5+ x                  : Opening
      (1x): |
        1NT  15-18 hcp, balanced, stopper(x) : Notrump overcall [starts notrump]
      notrump, notrump (X): |
        cheapest D  5+ H, H > S       : Transfer to hearts [alert, artificial, asks transfer(H)]
        cheapest H  5+ S              : Transfer to spades [alert, artificial, asks transfer(S)]
        3NT         25+ hcp together  : To play
        2NT         23+ hcp together  : Invitation [invitational]
      transfer(M): |
        jump M      hcp >= me.max(hcp), 4+ M : Super-accept [agrees M]
        cheapest M  otherwise                : Completing the transfer
      transfer(M) (X): |
        cheapest M  3+ M       : Three-card support
        P           otherwise  : Doubleton [forcing]
"""

KEYCARD = """
    terms: |
      keycards(trumps) = aces + (K in trumps)
    auctions:
      opening: |
        1M   12+ hcp, 5+ M : Opening
      1M: |
        4NT  18+ hcp, 4+ M : Keycard [artificial, agrees M, asks keycard(M)]
      keycard(T): |
        step 1  keycards(T) in (1, 4)              : One or four [artificial, forcing]
        step 2  keycards(T) in (0, 3)              : None or three [artificial, forcing]
        step 3  keycards(T) in (2, 5), no Q in T   : Two, no queen [artificial, forcing]
        step 4  otherwise                          : Two and the queen [artificial, forcing]
      keycard(T)-bid: |
        play 6T  4+ keycards(T) together : Small slam
        play 5T  otherwise               : Two missing [sign-off]
"""

ASSISTS = """
    laws: foster
    valuations: |
      attack = best of AK AQJ KQJ: 4, AQT AJT KQT: 3, A KQ: 2, Kx: 1
      trump_value = first of HHxx: 2, Hxx xxxx: 1
    terms: |
      value(suit) = attack(suit) / 2 if they.bid(suit) else attack(suit)
      tricks(trumps) = down(sum(value(s) for s where s is not trumps)) + trump_value(trumps)
    auctions:
      opening: |
        1M  4+ attack, 5+ M : Free bid
    situations:
      partner.opened, partner.last_strain is T, not me.bids: |
        game T  3+ T, tricks(T) >= level + 2                           : Assist to game
        any T   3+ T, tricks(T) = level + 2, level < we.game_level(T)  : Assist
      me.opened, me.first_strain is T, partner.bid(T), not contract.game: |
        game T  attack + partner.min(tricks(T)) >= level + 6 : Game
"""

DECLARATIONS = """
    laws: elwell
    valuations: |
      guarded = first of Kx Qxx: 1
    auctions:
      opening if me.seat = 1: |
        declare NT  3+ aces                                               : Three aces
        declare NT  2 aces, some(guarded(s) for s where no A in s)        : Two aces and a guard
        declare H   5+ H, 2+ of AKQJT in H                                : Hearts
        declare C   we.score >= 18, 6+ C                                  : Clubs to the score
      opening if me.seat = 3: |
        declare S   otherwise : Spades
"""


@pytest.mark.parametrize(
    ("auction", "transfer"), [("1NT P", "2D"), ("P P 2NT P", "3D"), ("1S 1NT P", "2D"), ("1NT X", "2D")]
)
def test_one_transfer_table_serves_every_notrump(auction, transfer):
    rulebook = rulebook_from(NOTRUMP)
    assert call_of(rulebook, "32.KJ876.432.432", auction) == transfer
    assert call_of(rulebook, "AQ3.Q2.AK32.K432", f"{auction} {transfer} P") == transfer[0] + "H"


def test_responses_follow_the_range():
    eight, ten = "K32.Q32.K432.432", "K32.Q32.K432.Q32"
    assert [call_of(rulebook_from(NOTRUMP), hand, "1NT P") for hand in (eight, ten)] == ["2NT", "3NT"]
    assert call_of(rulebook_from(NOTRUMP, notrump_range="12-14"), ten, "1NT P") == "P"
    assert call_of(rulebook_from(NOTRUMP), eight, "2NT P") == "3NT"


def test_a_pass_can_force():
    rulebook = rulebook_from(NOTRUMP)
    assert call_of(rulebook, "AQ3.Q2.AK32.J432", "1NT P 2D X") == "P"
    assert position_of(rulebook, "1NT P 2D X P").force == "round"


@pytest.mark.parametrize(
    ("auction", "call"),
    [
        ("1H P 4NT P 5C P", "5H"),
        ("1H P 4NT P 5H P", "6H"),
        ("1H P 4NT P 5S P", "6H"),
        ("1H P 4NT P 5D P", "5H"),
    ],
)
def test_keycards_are_counted_from_the_answer(auction, call):
    assert call_of(rulebook_from(KEYCARD), "KQJ.J432.AKQ.A32", auction) == call


def test_the_sign_off_is_a_pass_when_the_answer_was_trumps():
    rulebook = rulebook_from(KEYCARD)
    assert call_of(rulebook, "KQJ.Q432.AKQ.KQ2", "1H P 4NT P 5H P") == "P"
    assert position_of(rulebook, "1H P 4NT P 5H").force == "no"
    assert position_of(rulebook, "1S P 4NT P 5H").force == "round"


def test_an_assist_depends_on_the_score():
    rulebook = rulebook_from(ASSISTS)
    five_tricks, six_in_hand = "432.AK2.K432.432", "AK765.543.A65.65"
    assert call_of(rulebook, five_tricks, "1S P") == "3S"
    assert call_of(rulebook, five_tricks, "1S P", score=(18, 0)) == "2S"
    assert call_of(rulebook, five_tricks, "1S 2H") == "P"
    assert call_of(rulebook, "AK765.543.765.65", "1S P 3S P") == "P"
    assert call_of(rulebook, six_in_hand, "1S P 3S P") == "4S"


def test_declarations_have_no_level_and_skip_seats():
    rulebook = rulebook_from(DECLARATIONS)
    clubs = "432.32.32.AQ5432"
    assert call_of(rulebook, "A32.A32.K32.5432") == "NT"
    assert call_of(rulebook, "AK2.A32.432.5432") == "P"
    assert [
        call_of(rulebook, clubs),
        call_of(rulebook, clubs, score=(18, 0)),
        call_of(rulebook, clubs, "P"),
    ] == [
        "P",
        "C",
        "S",
    ]
