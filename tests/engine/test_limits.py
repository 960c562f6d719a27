from itertools import product
from random import Random

import pytest

from bridge_robot.engine.conditions.algebra import comparison, const, negation
from bridge_robot.engine.conditions.limits import marks_barred_by
from bridge_robot.engine.conditions.nodes import AtLeast, Equal, Length, Points
from bridge_robot.engine.conditions.values import Functions, counted
from bridge_robot.table.deals import Deal
from bridge_robot.table.hands import Hand
from bridge_robot.table.strains import SUITS

FREAKS = ["AKQJT98765432...", "...AKQJT98765432", "AKQJ.AKQ.AKQ.AKQ", "5432.432.432.432"]
HANDS = [*map(Hand.parse, FREAKS), *(hand for seed in range(10) for hand in Deal.random(Random(seed)).hands)]


@pytest.mark.parametrize("amount", [Points(), *(Length(suit) for suit in SUITS)], ids=repr)
def test_marks_bar_just_the_hands_that_break_a_limit(amount):
    functions = Functions()
    for op, bound in product((AtLeast, Equal), map(const, (0, 3, 4.5, 10, 13, 37))):
        limits = [comparison(op, amount, bound), comparison(op, bound, amount)]
        for limit, hand in product([*limits, *map(negation, limits)], map(counted, HANDS)):
            assert bool(marks_barred_by(limit) & hand.marks) != bool(functions[limit](hand, None))


def test_a_comparison_of_two_suits_is_no_plain_limit():
    assert marks_barred_by(comparison(AtLeast, *(Length(suit) for suit in SUITS[:2]))) == 0
