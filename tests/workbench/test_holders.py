from random import Random

from bridge_robot.engine.auction.playing import bid_out
from bridge_robot.engine.auction.position import first_position
from bridge_robot.engine.tables.rulebook import rulebook_of
from bridge_robot.language.loader import load_system
from bridge_robot.table.deals import Deal
from bridge_robot.table.seats import BoardConditions, Seat
from bridge_robot.workbench.holders import choosable, outlets


def test_outlets_hold_the_choice_and_are_the_same_when_sought_one_at_a_time():
    rulebook, random = rulebook_of(load_system("sayc")), Random(1)
    for _ in range(8):
        end, chosen = bid_out(
            first_position(rulebook, rulebook, BoardConditions()), Deal.random(random), Seat.NORTH
        )
        for (position, _), choice in zip(end.history(), chosen, strict=True):
            assert choice in outlets(position)
            assert list(choosable(position)) == list(outlets(position))
            some = random.sample(position.candidates, len(position.candidates) // 4)
            assert list(choosable(position, some.__contains__)) == [c for c in outlets(position) if c in some]
