"""Systems with which a fuzzer once broke the loader, a bid or an explanation."""

from bridge_robot import Robot, parse_system

HAND = "KQ73.A84.AJ5.T62"


def robot_with(condition):
    return Robot(parse_system(f"format: 1\nname: t\nfloor:\n  always: |\n    1S {condition} : Found\n"))


def test_a_sum_over_the_suits_can_stand_as_a_condition():
    for function in ("count", "sum", "max"):
        robot = robot_with(f"{function}(hcp for s where they.bid(s))")
        assert "Not 1♠ (Found)" in str(robot.bid(HAND))
        assert str(robot.bid(HAND, "1H").call) == "1S"
