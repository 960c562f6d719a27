import gc
import weakref

import numpy as np
import pytest

from bridge_robot.engine.conditions.algebra import const, product, total
from bridge_robot.engine.conditions.bounds import Bounds
from bridge_robot.engine.conditions.grid import grid
from bridge_robot.engine.conditions.nodes import AtLeast, Const, Length, Points, Worth
from bridge_robot.engine.conditions.valuations import Worths
from bridge_robot.table.strains import Strain

TENS = Worth(Worths("total", (("T", 1),)), Strain.HEARTS)


@pytest.mark.parametrize("per_spade", [1, -2, 0.5, 1_000_000])
def test_the_cells_that_reach_a_total_are_those_of_its_interval(per_spade):
    bounds = Bounds()
    amount = total((Points(), TENS, product(Length(Strain.SPADES), const(per_spade))))
    low, high = bounds.interval(amount)
    for least in (-1_000_000, *range(-30, 60), 1_000_000):
        condition = AtLeast(amount, const(least))
        for found, end in ((bounds.certain, low), (bounds.possible, high)):
            expected = (end >= least) & (grid().weights > 0)
            assert np.array_equal(grid().unpack(found[condition]), expected.ravel())


def test_a_node_is_one_object_while_it_is_in_use_and_then_goes():
    node = AtLeast(Points(), Const(123_456))
    assert AtLeast(Points(), Const(123_456)) is node
    part = weakref.ref(node.right)
    del node
    gc.collect()
    assert part() is None
