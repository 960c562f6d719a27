"""A set of cells, and the ranges that it allows."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from itertools import accumulate, compress
from operator import mul
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...table.strains import SUITS
from ..memo import Memo
from .bounds import Array, Bounds
from .grid import SHAPES, bits_of, grid
from .nodes import Length, Node

Range = tuple[float, float]

# A promised range leaves out an end that few hands of that strength reach, such as a 7-count that
# opens on shape, but never more than this share of the hands.
_THIN = 1 / 3
_MOST_LEFT_OUT = 0.1
_MOST_SETS, _MOST_SCALES, _MOST_UNPACKED = 8192, 512, 256
_LENGTHS = tuple(map(Length, SUITS))


class _Scale(NamedTuple):
    """The values that one end of a node's interval takes, and the value of each cell."""

    values: list[float]
    by_cell: NDArray[np.uint16]
    hands: list[float]
    by_shape: list[int]
    """The shapes of each value; empty unless shape alone decides it."""


def _scale(array: Array) -> _Scale:
    values, inverse = np.unique(array, return_inverse=True)
    weights = grid().weights
    index = np.broadcast_to(inverse.reshape(array.shape), weights.shape).ravel().astype(np.uint16)
    by_shape = [bits_of(np.broadcast_to(array == value, len(SHAPES))) for value in values if array.ndim < 2]
    plain = [int(value) if value.is_integer() else value for value in values.tolist()]
    return _Scale(plain, index, np.bincount(index, weights.ravel()).tolist(), by_shape)


class HandSets(Memo[int, "HandSet"]):
    """The set of any cells. Equal sets share what has been worked out."""

    __slots__ = ("_bounds", "lengths", "members", "scales", "shares")

    def __init__(self, bounds: Bounds) -> None:
        super().__init__(lambda cells: HandSet(cells, self), _MOST_SETS)
        self._bounds = bounds
        self.scales = Memo(self._scales_of, _MOST_SCALES)
        self.lengths = Memo(self._lengths, _MOST_SETS)
        self.members = Memo(_members, _MOST_UNPACKED)
        self.shares = Memo(_share, _MOST_SETS)

    def _scales_of(self, node: Node) -> tuple[_Scale, _Scale]:
        low, high = self._bounds.interval(node)
        scale = _scale(low)
        return scale, scale if low is high else _scale(high)

    def _lengths(self, shapes: int) -> tuple[Range, ...]:
        return tuple([self.ends(length, shapes) for length in _LENGTHS])

    def ends(self, node: Node, shapes: int) -> Range:
        """Of a node about shape, over a set of shapes."""
        low, high = self.scales[node]
        first, last, lows, highs = 0, -1, low.by_shape, high.by_shape
        while not lows[first] & shapes:
            first += 1
        while not highs[last] & shapes:
            last -= 1
        return low.values[first], high.values[last]


def _share(cells: int) -> float:
    return float(grid().weights.ravel()[grid().unpack(cells)].sum() / grid().weights.sum())


def _members(hands: HandSet) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
    members = grid().members(hands.cells)
    return members, grid().weights.take(members)


class HandSet(dict[Node, Range]):
    """Never empty. As a mapping, it gives the range of a node that a partner may rely on: exact for shape,
    and without the freaks for strength."""

    __slots__ = ("_means", "_sets", "_shapes", "cells", "lengths")
    __eq__, __hash__ = object.__eq__, object.__hash__  # type: ignore[assignment]

    def __init__(self, cells: int, sets: HandSets) -> None:
        self.cells, self._sets = cells, sets
        self._shapes = grid().shapes_in(cells)
        self.lengths = sets.lengths[self._shapes]
        """The range of each suit's length, which is what rules ask most."""
        self._means: dict[Node, float] = {}

    def __missing__(self, node: Node) -> Range:
        found = self[node] = self._measure(node) if node.points else self._sets.ends(node, self._shapes)
        return found

    def bounds(self, node: Node) -> Range:
        """The range outside which no hand of the set lies."""
        if not node.points:
            return self[node]
        least, most = (list(compress(scale.values, self._hands(scale))) for scale in self._sets.scales[node])
        return least[0], most[-1]

    def average(self, node: Node) -> float:
        """To the nearest half."""
        if node not in self._means:
            found = self._measure(node)
            if node.points:
                self[node] = found
        return self._means[node]

    def chances(self, node: Node) -> dict[float, float]:
        """How likely each value of a node about shape and points is."""
        scale = self._sets.scales[node][0]
        hands = self._hands(scale)
        return {value: count / sum(hands) for value, count in zip(scale.values, hands, strict=False) if count}

    @property
    def share(self) -> float:
        """The share of all hands that lie in these cells."""
        return self._sets.shares[self.cells]

    def _hands(self, scale: _Scale) -> list[float]:
        """How many hands have each value, as far as the highest that any has."""
        members, weights = self._sets.members[self]
        hands: list[float] = np.bincount(scale.by_cell.take(members), weights).tolist()
        return hands

    def _measure(self, node: Node) -> Range:
        """The range without the freaks. The mean comes with it, and is kept."""
        low, high = self._sets.scales[node]
        lower = _trimmed(self._hands(low), low)
        upper = lower if high is low else _trimmed(self._hands(high), high)
        self._means[node] = round(lower[2] + upper[2]) / 2
        return lower[0], upper[1]


def _trimmed(hands: list[float], scale: _Scale) -> tuple[float, float, float]:
    """The ends of the promised range, and the mean."""
    values, prior = scale.values, scale.hands
    running = list(accumulate(hands))
    whole = running[-1]
    median = bisect_left(running, whole / 2)
    thin = _THIN * hands[median] / prior[median]
    low, high = bisect_right(running, 0), bisect_left(running, whole)
    lowest_kept, highest_kept = _MOST_LEFT_OUT * whole, (1 - _MOST_LEFT_OUT) * whole
    while running[low] <= lowest_kept and (not hands[low] or hands[low] < thin * prior[low]):
        low += 1
    while (
        high and running[high - 1] >= highest_kept and (not hands[high] or hands[high] < thin * prior[high])
    ):
        high -= 1
    return values[low], values[high], sum(map(mul, hands, values)) / whole
