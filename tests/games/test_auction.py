import pytest

from bridge_robot.games.auction import Auction
from bridge_robot.games.laws import Laws
from bridge_robot.table.calls import CALLS, parse_calls
from bridge_robot.table.errors import IllegalCallError
from bridge_robot.table.seats import Seat


def auction(text):
    return Auction(Laws()).extended(parse_calls(text))


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("1S 1H", "not higher than 1S"),
        ("X", "nobody has bid"),
        ("1S P X", "own side"),
        ("1S X P X", "already doubled"),
        ("1S XX", "only an opponent's double"),
        ("P P P P 1C", "over"),
        ("1C P P P P", "over"),
        ("H", "needs a level"),
    ],
)
def test_illegal_calls(text, fault):
    with pytest.raises(IllegalCallError, match=fault):
        auction(text)


@pytest.mark.parametrize("text", ["", "1S", "1S X", "1S X P", "7NT X XX"])
def test_legal_calls_are_those_without_objection(text):
    now = auction(text)
    assert list(now.legal_calls) == [call for call in CALLS if not now.laws.objection(now, call)]


def test_declarer_first_named_the_strain_for_his_side():
    ended = auction("1C 1H 2H P 4H X P P P")
    assert (ended.turn, str(ended.contract), ended.contract.declarer) == (None, "4HX", Seat.SOUTH)


def test_game_levels_follow_the_part_score():
    assert Laws().game_levels(0) == (5, 5, 4, 4, 3)
    assert Laws().game_levels(60) == (2, 2, 2, 2, 1)
