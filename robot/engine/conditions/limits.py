"""A quick first test of a hand. Most rules fail on a plain limit to its points or to a suit's length.

There is a bit for each length of each suit, and for each number of points. A hand has five of them.
"""

from __future__ import annotations

from collections.abc import Sequence
from operator import eq, ge

from .grid import grid
from .nodes import AtLeast, Const, Equal, Length, Node, Not, Points

_LENGTHS = 14
_FIRST_POINT = 4 * _LENGTHS


def marks_of_lengths(lengths: Sequence[int]) -> int:
    return sum(1 << suit * _LENGTHS + length for suit, length in enumerate(lengths))


def mark_of_points(points: float) -> int:
    return 1 << _FIRST_POINT + int(points)


def marks_barred_by(condition: Node) -> int:
    """The marks with which a plain limit fails; none for any other condition."""
    limit = condition.part if isinstance(condition, Not) else condition
    if not isinstance(limit, (AtLeast, Equal)):
        return 0
    amount, bound = limit.children if isinstance(limit.right, Const) else limit.children[::-1]
    if not isinstance(bound, Const) or not isinstance(amount, (Length, Points)):
        return 0
    first, count = (
        (_LENGTHS * amount.suit, _LENGTHS) if isinstance(amount, Length) else (_FIRST_POINT, grid().rows)
    )
    compare, order = ge if isinstance(limit, AtLeast) else eq, 1 if amount is limit.left else -1
    is_denied = limit is not condition
    return sum(1 << first + n for n in range(count) if compare(*(n, bound.value)[::order]) == is_denied)
