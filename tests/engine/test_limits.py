from itertools import product
from random import Random

import pytest

from bridge_robot.engine.limits import marks_barred_by
from bridge_robot.engine.nodes import comparison, const, leaf, negation
from bridge_robot.engine.position import counted
from bridge_robot.engine.scalar import function_of
from bridge_robot.table.deals import Deal
from bridge_robot.table.hands import Hand
from bridge_robot.table.strains import SUITS

FREAKS = ["AKQJT98765432...", "...AKQJT98765432", "AKQJ.AKQ.AKQ.AKQ", "5432.432.432.432"]
HANDS = [*map(Hand.parse, FREAKS), *(hand for seed in range(10) for hand in Deal.random(Random(seed)).hands)]


@pytest.mark.parametrize("amount", [leaf("points"), *(leaf("length", suit) for suit in SUITS)], ids=repr)
def test_marks_bar_just_the_hands_that_break_a_limit(amount):
    for op, bound in product(("ge", "eq"), map(const, (0, 3, 4.5, 10, 13, 37))):
        limits = [comparison(op, amount, bound), comparison(op, bound, amount)]
        for limit, hand in product([*limits, *map(negation, limits)], map(counted, HANDS)):
            assert bool(marks_barred_by(limit) & hand.marks) != bool(function_of(limit)(hand, None))


def test_a_comparison_of_two_suits_is_no_plain_limit():
    assert marks_barred_by(comparison("ge", *(leaf("length", suit) for suit in SUITS[:2]))) == 0
