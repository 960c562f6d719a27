from textwrap import dedent

import pytest

from bridge_robot.api.robots import Robot
from bridge_robot.language.loader import parse_system

HAND = "KQ73.A84.AJ5.T62"
SYSTEM = """
    valuations: |
      stopper "a stopper" = first of A Kx Qxx Jxxx: 1
    terms: |
      good(suit) "good {suit}" = 2+ of AKQ in suit
      opening_values = 12+ hcp or 7+ longest
    auctions:
      opening: |
        1S   12-21 hcp, 5+ S : Opening
      1S (2x): |
        3S   9-12 hcp, 4+ S  : Limit raise
        3NT  CONDITION       : Test
        4S   4+ S            : Game raise
        6S   20+ hcp, 4+ S   : Slam
"""


def robot(condition="13+ hcp"):
    return Robot(parse_system(dedent(SYSTEM).replace("CONDITION", condition)))


@pytest.mark.parametrize(
    ("condition", "reasons"),
    [
        ("13+ hcp, 4 S, not me.passed_hand", ["14 HCP (needs 13+)", "4 spades"]),
        ("25+ hcp together", ["14 HCP + partner's 12 = 26 (needs 25+)"]),
        ("hcp + partner.max(hcp) > 32", ["14 HCP + partner's possible 21 HCP = 35 (needs 33+)"]),
        ("not 4+ H", ["3 hearts (needs at most 3)"]),
        ("S > H", ["more spades than hearts (4 to 3)"]),
        ("opening_values", ["14 HCP (needs 12+)"]),
        ("balanced, good(S)", ["a balanced hand", "good spades (♠KQ73)"]),
        ("every(stopper(s) for s where they.bid(s))", ["a stopper in hearts (♥A84)"]),
        ("no stopper(C), no A in S", ["no stopper in clubs (♣T62)", "no A in spades (♠KQ73)"]),
        ("aces in (2, 4)", ["2 aces (needs 2 or 4)"]),
        ("hcp >= 9 + 2 * level - 1", ["14 HCP (needs 14+)"]),
    ],
)
def test_reasons(condition, reasons):
    answer = robot(condition).bid(HAND, "1S 2H")
    assert (answer.meaning, answer.reasons) == ("Test", reasons)


def test_a_pass_names_the_nearest_call():
    answer = robot().bid("KQ732.A84.J65.62")
    assert (str(answer.call), answer.alternatives) == ("P", ["Not 1♠ (Opening): needs 12-21 HCP."])


def test_why_not_gives_the_failed_condition_and_the_smallest_change():
    why = robot().why_not("3S", HAND, "1S 2H")
    assert why.objections[0].reasons == ("14 HCP (needs 9-12)",)
    assert (len(why.change.given), why.change.is_smallest) == (1, True)
    assert str(robot().bid(why.change.hand, "1S 2H").call) == "3S"


def test_why_not_finds_a_change_of_many_cards():
    why = robot().why_not("1S", "2.432.5432.65432")
    assert len(why.change.given) == 5
    assert str(robot().bid(why.change.hand).call) == "1S"


@pytest.mark.parametrize(
    ("call", "verdict"),
    [
        ("4S", "4♠ fits, but 3NT (Test) comes first."),
        ("3NT", "3NT is the robot's call."),
        ("2D", "2♦ is not legal: it is not higher than 2H."),
        ("5C", "draft has no 5♣ in this auction."),
    ],
)
def test_why_not_verdicts(call, verdict):
    assert robot().why_not(call, HAND, "1S 2H").verdict == verdict


def test_a_call_off_the_book_is_pointed_out():
    assert "East's 2♥ is not in the system" in " ".join(robot().bid(HAND, "1S 2H").context)
