import gc
import weakref

import numpy as np
import pytest

from bridge_robot.engine.conditions.algebra import conditional, const, product, total
from bridge_robot.engine.conditions.bounds import Bounds
from bridge_robot.engine.conditions.grid import grid
from bridge_robot.engine.conditions.nodes import AtLeast, Const, Length, Points, Worth
from bridge_robot.engine.conditions.valuations import Worths
from bridge_robot.table.strains import Strain

TENS = Worth(Worths("total", (("T", 1),)), Strain.HEARTS)
SPADES = Length(Strain.SPADES)
WITH_SPADES = total((Points(), SPADES))
AMOUNTS = [
    Points(),
    *(total((Points(), TENS, product(SPADES, const(each)))) for each in (1, -2, 0.5, 1_000_000)),
    *(conditional(test, WITH_SPADES, Points()) for test in (AtLeast(SPADES, const(5)), TENS)),
    conditional(AtLeast(Points(), const(12)), WITH_SPADES, Points()),
    total((TENS, conditional(AtLeast(SPADES, const(5)), WITH_SPADES, SPADES))),
]


@pytest.mark.parametrize("amount", AMOUNTS)
def test_the_cells_that_reach_a_total_are_those_of_its_interval(amount):
    bounds = Bounds()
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
