import pytest
from helpers import position_of

from bridge_robot.engine.conditions.values import counted
from bridge_robot.engine.tables.rulebook import rulebook_of
from bridge_robot.judgement.margins import Margins
from bridge_robot.language.loader import load_system
from bridge_robot.table.calls import PASS, Call
from bridge_robot.table.hands import Hand


def margins(text, auction, scoring="imps"):
    position, hand = position_of(rulebook_of(load_system("sayc")), auction), Hand.parse(text)
    return Margins(position, hand, position.choose(counted(hand)), scoring)


@pytest.mark.parametrize(
    ("auction", "scoring", "is_loosened", "more_penalties", "expected"),
    [
        ("1NT P 3NT P", "imps", False, 0, 0.2),
        ("1NT P 3NT P", "imps", True, 0, 1.4),
        ("1NT P 3NT P", "imps", False, 0.5, 0.8),
        ("1NT P 3NT P", "imps", False, -0.5, 0.2),
        ("1NT P 3NT P", "matchpoints", False, 0, 2),
        ("1NT P 3NT P", "rubber", False, 0, 10),
        ("1NT P 2NT P", "imps", False, 0, 0.4),
        ("1NT 2S 3NT P", "imps", False, 0, 0.35),
    ],
)
def test_what_a_rival_must_gain(auction, scoring, is_loosened, more_penalties, expected):
    found = margins("AJ3.KQ4.A953.J73", auction, scoring).of(PASS, is_loosened, more_penalties)
    assert found == pytest.approx(expected)


@pytest.mark.parametrize(
    ("hand", "auction", "extra"),
    [
        ("K73.Q842.Q95.762", "P P 1S P 2S 3H P P", 0),
        ("873.J842.985.762", "P P 1S P 2S 3H P P", 0.6),
        ("K73.Q842.Q95.762", "P P 1S P 2S 3H 3S P", 0.1),
    ],
    ids=["no stretch", "my own", "perhaps partner's"],
)
def test_bidding_on_costs_more_after_a_stretch(hand, auction, extra):
    found = margins(hand, auction)
    assert found.of(Call.parse("5S"), False, 0) - found.of(PASS, False, 0) == pytest.approx(extra)
