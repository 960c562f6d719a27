import pytest

from bridge_robot import Robot
from bridge_robot.language.loader import parse_system
from bridge_robot.language.source import SystemFileError

OPENINGS = """
auctions:
  opening: |
    1S  5+ S   : Major
    P   always : Other
"""
REMARKS = """
remarks:
  book.strain is T: |
    "a void in {w}" if 0 w
    "good trumps ({cards T})" if 2+ of AKQ in T
    "the same trumps ({cards T})"
    "a side ace in {w}" if A in w, w is not T
"""


def reasons(text, hand):
    return Robot(parse_system(text), book=True).bid(hand, "").reasons


@pytest.mark.parametrize(
    ("hand", "said"),
    [
        ("AK543..A5432.432", ["a void in hearts", "good trumps (♠AK543)"]),
        ("AK543.32.A54.432", ["good trumps (♠AK543)", "a side ace in diamonds"]),
        ("K6543.32.K54.432", ["the same trumps (♠K6543)"]),
    ],
)
def test_two_remarks_at_most_follow_the_reasons_and_no_suit_is_shown_twice(hand, said):
    assert reasons(OPENINGS + REMARKS, hand) == reasons(OPENINGS, hand) + said


def test_a_heading_that_does_not_hold_brings_no_remark():
    assert reasons(OPENINGS + REMARKS, "AK54..A5432.5432") == reasons(OPENINGS, "AK54..A5432.5432")


def test_the_shipped_remarks_are_not_made_on_a_users_rule():
    own = "extends: sayc\nfloor:\n  contract.theirs, partner.actions: |\n    3D  6+ D : Mine\n"
    hand, auction = ".43.AKT764.K7643", "1H 1NT X 2H P 2S"
    assert "a void in their spades" in Robot("sayc", book=True).bid(hand, auction).reasons
    answer = Robot(parse_system(own), book=True).bid(hand, auction)
    assert answer.meaning == "Mine"
    assert "a void in their spades" not in answer.reasons


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("a void if 0 w", "a remark is a phrase in quotes"),
        ('"good {cards q}"', "{q} in the remark is not a suit variable"),
        ('"a void" if viod(w)', "viod"),
    ],
)
def test_a_faulty_remark_is_refused_with_its_cause(line, problem):
    with pytest.raises(SystemFileError) as error:
        parse_system(f"{OPENINGS}remarks:\n  always: |\n    {line}\n")
    assert problem in str(error.value)


@pytest.mark.parametrize(
    ("hand", "auction", "said", "unsaid"),
    [
        ("KJT.Q9.A83.AKQT9", "1C P 1D P 2NT P 3S P", "trust partner to guard hearts", "stopped"),
        ("543.Q95.QT853.AT", "P 1C 1S", "1NT would need a stopper in their spades", "raise"),
        ("K853.QT6.8.A7432", "P 1D P 1S P 3S P", "partner's 16-18 (counting his shape)", "12-17"),
        ("AQ9872.J983.9.A3", "P 1D 1S X 2S P", "11 HCP, worth about 16 with your shape", " = "),
        ("A9.AKQ.AK73.JT65", "1D P 1S P 2NT P 3C P", "opposite partner's 10+", "10-11"),
    ],
)
def test_the_deciding_feature_is_named(hand, auction, said, unsaid):
    text = str(Robot("sayc", book=True).bid(hand, auction))
    assert said in text
    assert unsaid not in text


def test_a_call_is_not_said_to_need_what_only_one_of_its_rules_does():
    assert "needs 19" not in str(Robot("sayc", book=True).bid("A9.KQ3.AKQ6.KJ63", "1C P"))


def test_a_part_score_that_partner_would_take_as_forcing_is_no_rival():
    assert str(Robot("sayc").bid("KT862.Q82.6.9864", "1D P 1S P 2NT P", vul="ns").call) != "3S"
