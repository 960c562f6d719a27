"""Where on the grid a condition may hold, and where it may fail.

Shape and points decide a cell's length and point conditions exactly. For a holding they leave both
answers open, so a true hand is never ruled out.
"""

from __future__ import annotations

from functools import lru_cache, reduce
from operator import and_, or_
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .folding import folded
from .grid import EVERY_CELL, SHAPES, SORTED_SHAPES, WEIGHTS, pack, shape_mask
from .nodes import Node, total

Cells = tuple[int, int]
Array = NDArray[Any]

_POINTS = np.arange(len(WEIGHTS), dtype=np.float32)[:, None]


def cells_of(node: Node, facts: Any = None) -> Cells:
    """The cells in which a condition may hold, and those in which it may fail."""
    node = folded(node, facts)
    return possible_cells(node), EVERY_CELL ^ certain_cells(node)


def narrowed(cells: int, node: Node, facts: Any, certain: bool) -> int:
    """Those of the cells in which a condition must hold, or in which it may.

    One that asks much of the auction seldom folds the same way twice, so it is taken a part at a time.
    """
    if not node.is_intricate:
        if node.auction and not node.hand:
            return cells if facts[node] else 0
        if node.auction:
            node = facts[node]
        return cells & (
            (node.certain or certain_cells(node)) if certain else (node.possible or possible_cells(node))
        )
    if node.op == "not":
        return cells ^ narrowed(cells, node.args[0], facts, not certain)
    if node.op == "named":
        return narrowed(cells, node.args[1], facts, certain)
    left = cells
    for child in node.args:
        found = narrowed(left, child, facts, certain)
        left = found if node.op == "and" else left ^ found
        if not left:
            break
    return left if node.op == "and" else cells ^ left


def possible_cells(node: Node) -> int:
    """The cells in which a condition on the hand alone may hold."""
    if node.possible is None:
        node.possible = _shared(_cells(node, certain=False))
    return node.possible


def certain_cells(node: Node) -> int:
    """The cells in which it must."""
    if node.certain is None:
        node.certain = _shared(_cells(node, certain=True))
    return node.certain


@lru_cache(4096)
def _shared(cells: int) -> int:
    """One copy in memory of equal sets."""
    return cells


def _cells(node: Node, certain: bool) -> int:
    if node.op in ("and", "or"):
        return reduce(and_ if node.op == "and" else or_, (_part(child, certain) for child in node.args))
    if node.op == "not":
        return EVERY_CELL ^ _part(node.args[0], not certain)
    if node.op == "named":
        return _part(node.args[1], certain)
    if node.op not in ("ge", "eq"):
        return pack(_interval(node)[not certain] != 0) & EVERY_CELL
    lows, highs = zip(*_compared_intervals(*node.args), strict=True)
    ends = (lows, highs) if certain else (highs, lows)
    return pack(np.asarray(interval_end(node.op, *ends, upper=not certain))) & EVERY_CELL


def _compared_intervals(left: Node, right: Node) -> tuple[tuple[Array, Array], tuple[Array, Array]]:
    """A sum's parts about shape alone go to the other side, so that many sums share one array of the grid."""
    if left.op != "add" or not left.points or right.points:
        return interval(left), interval(right)
    with_points, without = _by_points(left)
    (least, most), (low, high) = _shape_interval(without), _shape_interval(right)
    return _grid_interval(with_points), (low - most, high - least)


@lru_cache(2048)
def _by_points(amount: Node) -> tuple[Node, Node]:
    return total(part for part in amount.args if part.points), total(p for p in amount.args if not p.points)


def _part(node: Node, certain: bool) -> int:
    # Joining sets again is cheap, and keeping every joined set is not.
    if node.op in ("and", "or", "not"):
        return _cells(node, certain)
    return certain_cells(node) if certain else possible_cells(node)


def interval(node: Node) -> tuple[Array, Array]:
    """The least and most that a hand's node can be in each cell: the same array where it is exact."""
    return _grid_interval(node) if node.points else _shape_interval(node)


def _interval(node: Node) -> tuple[Array, Array]:
    if node.op == "lookup":
        least, most = node.args[0].by_length
        return least[SHAPES[:, node.args[1]]], most[SHAPES[:, node.args[1]]]
    if not node.children:
        value = np.asarray(_exact_leaf(node), np.float32)
        return value, value
    lows, highs = zip(*map(_operand, node.children), strict=True)
    low = np.asarray(interval_end(node.op, lows, highs, upper=False), np.float32)
    if all(least is most for least, most in zip(lows, highs, strict=True)):
        return low, low
    return low, np.asarray(interval_end(node.op, highs, lows, upper=True), np.float32)


# An array over shapes alone is a thirty-eighth the size of one over the whole grid.
_shape_interval, _grid_interval = lru_cache(2048)(_interval), lru_cache(96)(_interval)


def _operand(node: Node) -> tuple[Array, Array]:
    # The parts of a sum over the whole grid would only crowd the sums out of the cache.
    return _interval(node) if node.points else _shape_interval(node)


def _exact_leaf(node: Node) -> Any:
    match node.op:
        case "length":
            return SHAPES[:, node.args[0]]
        case "nth":
            return SORTED_SHAPES[:, node.args[0]]
        case "shape":
            return shape_mask(node.args[0])
        case "points":
            return _POINTS
    return node.args[0]


def interval_end(op: str, near: tuple[Array, ...], far: tuple[Array, ...], upper: bool) -> Any:
    """One end of a result, from the same (`near`) and the opposite (`far`) ends of its operands."""
    outermost = np.maximum if upper else np.minimum
    match op:
        case "add":
            return reduce(np.add, sorted(near, key=np.ndim))
        case "min" | "and":
            return reduce(np.minimum, near)
        case "max" | "or":
            return reduce(np.maximum, near)
        case "not":
            return 1 - far[0]
        case "floor":
            return np.floor(near[0])
        case "mul" if near[1] is far[1] and np.ndim(near[1]) == 0:
            return (near[0] if near[1] >= 0 else far[0]) * near[1]
        case "mul":
            return reduce(
                outermost, (left * right for left in (near[0], far[0]) for right in (near[1], far[1]))
            )
        case "ge":
            return near[0] >= far[1]
        case "eq":
            return (near[0] >= far[1]) & (near[1] >= far[0])
        case "if":
            return np.where(
                near[0] != far[0], outermost(near[1], near[2]), np.where(near[0], near[1], near[2])
            )
    return near[0]
