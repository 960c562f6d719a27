import pytest
from helpers import position_of

from bridge_robot.engine.conditions.values import counted
from bridge_robot.engine.tables.rulebook import rulebook_of
from bridge_robot.judgement.margins import margin
from bridge_robot.language.loader import load_system
from bridge_robot.table.hands import Hand


@pytest.mark.parametrize(
    ("auction", "scoring", "is_loosened", "more_penalties", "expected"),
    [
        ("1NT P 3NT P", "imps", False, 0, 0.2),
        ("1NT P 3NT P", "imps", True, 0, 1.4),
        ("1NT P 3NT P", "imps", False, 0.5, 0.8),
        ("1NT P 3NT P", "imps", False, -0.5, 0.2),
        ("1NT P 3NT P", "matchpoints", False, 0, 2),
        ("1NT P 3NT P", "rubber", False, 0, 10),
        ("1NT P 2NT P", "imps", False, 0, 0.7),
        ("1NT 2S 3NT P", "imps", False, 0, 0.35),
    ],
)
def test_what_a_rival_must_gain(auction, scoring, is_loosened, more_penalties, expected):
    position = position_of(rulebook_of(load_system("sayc")), auction)
    choice = position.choose(counted(Hand.parse("AJ3.KQ4.A953.J73")))
    assert margin(position, choice, scoring, is_loosened, more_penalties) == pytest.approx(expected)
