"""What can be said of a node when only some things are known of the hand. No true hand is ever ruled out.

A number has an interval in each case, and a condition has two sets of cases: those in which it may hold, and
those in which it surely does. The cases are mostly the grid's cells, which decide length and points exactly
and leave a holding open.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from operator import and_
from typing import Any, assert_never

import numpy as np
from numpy.typing import NDArray

from ..memo import Memo
from . import nodes
from .algebra import conditional, total
from .grid import SHAPES, SORTED_SHAPES, Ramp, grid
from .nodes import Compound, Named, Node, Not
from .valuations import HOLDINGS, LENGTHS

Array = NDArray[Any]
Interval = tuple[Array, Array]
"""The least and the most, in each case. They are one array where the value is exact."""
Decide = Callable[[int, Node, bool], int | None]
"""`narrowed` for one node. It may give None for "and", "or", "not" or a term, to have it taken in parts."""

_MOST_SETS, _MOST_OVER_SHAPES, _MOST_RAMPS, _MOST_OVER_THE_GRID = 20_000, 4096, 1024, 192


def narrowed(cases: int, condition: Node, surely: bool, decide: Decide) -> int:
    """Those of the cases, a bit to each, in which a condition may hold; or surely does."""
    found = decide(cases, condition, surely)
    return in_parts(cases, condition, surely, decide) if found is None else found


def in_parts(cases: int, condition: Node, surely: bool, decide: Decide) -> int:
    if type(condition) is Not:
        return _without(cases, narrowed(cases, condition.part, not surely, decide))
    left, is_or = cases, type(condition) is nodes.Or
    for child in condition.as_tried:
        if (found := decide(left, child, surely)) is None:
            found = in_parts(left, child, surely, decide)
        if is_or and not found:
            continue
        if not (left := _without(left, found) if is_or else found):
            break
    return _without(cases, left) if is_or else left


def _without(cases: int, some: int) -> int:
    """These sets are long, and `some` is often none of them or all."""
    return cases if not some else 0 if some is cases else cases ^ some


class Bounds:
    """Over the grid, of nodes that speak only of the hand."""

    def __init__(self) -> None:
        self.possible = Memo[Node, int](lambda node: self._cells(node, False), _MOST_SETS)
        """The cells in which a condition may hold."""
        self.certain = Memo[Node, int](lambda node: self._cells(node, True), _MOST_SETS)
        self._one_copy = Memo[int, int](lambda cells: cells, _MOST_SETS)
        self._over_shapes = Memo(self._interval, _MOST_OVER_SHAPES)
        self._over_the_grid = Memo(self._interval, _MOST_OVER_THE_GRID)
        self._by_points = Memo(_by_points, _MOST_OVER_SHAPES)
        self._ramps = Memo(self._ramp, _MOST_RAMPS)

    def interval(self, node: Node) -> Interval:
        return self._over_the_grid[node] if node.points else self._over_shapes[node]

    def of_all(self, conditions: Sequence[Node], surely: bool) -> int:
        """The cells in which all of one or more conditions may hold; or surely do."""
        bound = self.certain if surely else self.possible
        cells = reduce(and_, map(bound.__getitem__, conditions))
        return self._one_copy[cells] if len(conditions) > 1 else cells

    def _cells(self, node: Node, surely: bool) -> int:
        every = grid().every_cell
        match node:
            case _ if node.is_connective:
                return self._one_copy[in_parts(every, node, surely, self._atom)]
            case nodes.Equal(right=nodes.Const(value=0)) if node.left.boolean:
                return self._one_copy[every ^ (self.possible if surely else self.certain)[node.left]]
            case nodes.AtLeast(left=amount, right=nodes.Const() as least) if amount.points:
                if not amount.fractional and (ramp := self._ramps[amount, surely]):
                    return ramp.at_least(least.value)
        return self._one_copy[grid().pack(np.asarray(self._holds(node, surely))) & every]

    def _ramp(self, key: tuple[Node, bool]) -> Ramp | None:
        """Of an amount's lower end, or else its upper, if it is plain points and a little for shape."""
        amount, is_lower = key
        with_points, without = self._by_points[amount]
        if not isinstance(with_points, nodes.Points):
            return None
        extra = self.interval(without)[not is_lower]
        least, most = int(extra.min()), int(extra.max())
        return Ramp(extra, least, most) if most - least <= grid().rows else None

    def _atom(self, cells: int, node: Node, surely: bool) -> int | None:
        # Joining sets again is cheap, and keeping every joined set is not.
        return None if node.is_connective else cells & (self.certain if surely else self.possible)[node]

    def _holds(self, atom: Node, surely: bool) -> Any:
        if not isinstance(atom, (nodes.AtLeast, nodes.Equal)):
            return self._interval(atom)[not surely] != 0
        if isinstance(atom.left, nodes.Sum) and atom.left.points and not atom.right.points:
            # A sum's parts about shape alone go to the other side, so that many sums share one large array.
            with_points, without = self._by_points[atom.left]
            (least, most), (low, high) = self.interval(without), self.interval(atom.right)
            sides = self.interval(with_points), (low - most, high - least)
        else:
            sides = self.interval(atom.left), self.interval(atom.right)
        lows, highs = zip(*sides, strict=True)
        return _end(atom, lows, highs, False) if surely else _end(atom, highs, lows, True)

    def _interval(self, node: Node) -> Interval:
        if not node.children:
            return _leaf(node, None)
        # The parts of a sum over the whole grid would only crowd the sums out of the memo.
        return _joined(node, [self._interval(c) if c.points else self._over_shapes[c] for c in node.children])


def _by_points(amount: Node) -> tuple[Node, Node]:
    """An amount as the sum of two: what depends on the points, and what does not."""
    if not amount.points:
        return nodes.FALSE, amount
    if isinstance(amount, nodes.Sum):
        with_points, without = zip(*map(_by_points, amount.children), strict=True)
        return total(with_points), total(without)
    if isinstance(amount, nodes.If) and not amount.test.points:
        (shared, then), (other, otherwise) = _by_points(amount.then), _by_points(amount.otherwise)
        if shared is other:
            return shared, conditional(amount.test, then, otherwise)
    return amount, nodes.FALSE


def holdings_allowed(condition: Node, suit: int) -> NDArray[np.bool_]:
    """A mask of the holdings in one suit with which a condition on the hand may hold."""
    intervals: Memo[Node, Interval] = Memo(
        lambda node: (
            _joined(node, [intervals[c] for c in node.children]) if node.children else _leaf(node, suit)
        )
    )
    return np.broadcast_to(intervals[condition][1] != 0, HOLDINGS.shape)


def _leaf(node: Node, known_suit: int | None) -> Interval:
    """In each cell; or, if a suit is given, for each holding in it."""
    low: Any
    high: Any
    match node:
        case nodes.Const():
            low = high = node.value
        case nodes.Length() if known_suit is None:
            low = high = SHAPES[:, node.suit]
        case nodes.Worth() if known_suit is None:
            low, high = (end[SHAPES[:, node.suit]] for end in node.worths.by_length)
        case nodes.Length() | nodes.Worth():
            values = LENGTHS if isinstance(node, nodes.Length) else node.worths.array
            low, high = (values, values) if node.suit == known_suit else (values.min(), values.max())
        case nodes.Points() if known_suit is None:
            low = high = np.arange(grid().rows)[:, None]
        case nodes.Points():
            low, high = grid().points.array, grid().points.array + 3 * (grid().suit_points - 1)
        case nodes.NthLongest():
            low, high = (SORTED_SHAPES[:, node.place],) * 2 if known_suit is None else (0, 13)
        case nodes.Shape():
            low, high = (node.by_shape,) * 2 if known_suit is None else (0, 1)
        case _:
            _refuse(node)
    least = np.asarray(low, np.float32)
    return least, least if high is low else np.asarray(high, np.float32)


def _refuse(node: nodes.OfAuction | Compound) -> None:
    raise TypeError(f"fold the auction into {node} first")


def _joined(node: Any, parts: Sequence[Interval]) -> Interval:
    lows, highs = zip(*parts, strict=True)
    low = np.asarray(_end(node, lows, highs, upper=False), np.float32)
    if all(least is most for least, most in parts):
        return low, low
    return low, np.asarray(_end(node, highs, lows, upper=True), np.float32)


def _end(node: Compound, near: Sequence[Array], far: Sequence[Array], upper: bool) -> Any:
    """One end of a result, from the same (`near`) and the opposite (`far`) ends of its operands."""
    outermost = np.maximum if upper else np.minimum
    match node:
        case nodes.AtLeast():
            return near[0] >= far[1]
        case nodes.Equal():
            return (near[0] >= far[1]) & (near[1] >= far[0])
        case nodes.Sum():
            return reduce(np.add, sorted(near, key=np.ndim))
        case nodes.Min() | nodes.And():
            return reduce(np.minimum, near)
        case nodes.Max() | nodes.Or():
            return reduce(np.maximum, near)
        case Not():
            return 1 - far[0]
        case nodes.Floor():
            return np.floor(near[0])
        case nodes.Product() if isinstance(node.right, nodes.Const):
            return (near[0] if node.right.value >= 0 else far[0]) * near[1]
        case nodes.Product():
            return reduce(outermost, (a * b for a in (near[0], far[0]) for b in (near[1], far[1])))
        case nodes.If():
            return np.where(
                near[0] != far[0], outermost(near[1], near[2]), np.where(near[0], near[1], near[2])
            )
        case Named():
            return near[0]
        case _:
            assert_never(node)
