"""Systems with which a fuzzer once broke the loader, a bid or an explanation."""

import pytest

from bridge_robot import BridgeError, Robot, parse_system

HAND = "KQ73.A84.AJ5.T62"


def robot_with(condition):
    return Robot(parse_system(f"format: 1\nname: t\nfloor:\n  always: |\n    1S {condition} : Found\n"))


def test_a_sum_over_the_suits_can_stand_as_a_condition():
    for function in ("count", "sum", "max"):
        robot = robot_with(f"{function}(hcp for s where they.bid(s))")
        assert "No rule applies" in str(robot.bid(HAND))
        assert "no agreed meaning" in str(robot.why_not("1S", HAND, ""))
        assert str(robot.bid(HAND, "1H").call) == "1S"


def test_loops_that_would_take_minutes_to_explain_are_refused():
    three_deep = "some(some(every(s > 2 for s) for s) for s)"
    assert str(robot_with(three_deep).bid(HAND).call) == "1S"
    with pytest.raises(BridgeError, match="more than 3 deep"):
        robot_with(f"some({three_deep} for s)")


def test_a_system_pasted_with_no_break_spaces():
    text = "format: 1\nname: t\nauctions:\n  opening: |\n    1S 4+ S : Four spades\n"
    assert Robot(parse_system(text.replace(" ", "\u00a0"))).bid(HAND).meaning == "Four spades"
