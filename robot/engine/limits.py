"""A quick first test of a hand. Most rules fail on a plain limit to its points or to a suit's length.

There is a bit for each length of each suit, and for each number of points. A hand has five of them.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from operator import eq, ge

from .grid import WEIGHTS
from .nodes import Node

_LENGTHS = 14
_FIRST_POINT = 4 * _LENGTHS


def marks_of(lengths: Sequence[int], points: float) -> int:
    clubs, diamonds, hearts, spades = lengths
    return (
        1 << clubs
        | 1 << _LENGTHS + diamonds
        | 1 << 2 * _LENGTHS + hearts
        | 1 << 3 * _LENGTHS + spades
        | 1 << _FIRST_POINT + int(points)
    )


@lru_cache(2048)
def marks_barred_by(condition: Node) -> int:
    """The marks with which a plain limit fails; none for any other condition."""
    is_denied = condition.op == "not"
    limit = condition.args[0] if is_denied else condition
    if limit.op not in ("ge", "eq"):
        return 0
    left, right = limit.args
    amount, bound = (left, right) if right.op == "const" else (right, left)
    if bound.op != "const" or amount.op not in ("length", "points"):
        return 0
    first, count = (_FIRST_POINT, len(WEIGHTS)) if amount.points else (_LENGTHS * amount.args[0], _LENGTHS)
    compare, order = ge if limit.op == "ge" else eq, 1 if amount is left else -1
    return sum(1 << first + n for n in range(count) if compare(*(n, bound.args[0])[::order]) == is_denied)
