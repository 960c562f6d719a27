"""A set of cells, and the ranges that it allows."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, compress
from operator import mul

import numpy as np
from numpy.typing import NDArray

from .cells import Array, interval
from .grid import EVERY_CELL, WEIGHTS, members_of, pack_shapes, shapes_in
from .nodes import Node

# A promised range leaves out an end that few hands of that strength reach, such as a 7-count that
# opens on shape, but never more than this share of the hands.
_THIN = 1 / 3
_MOST_LEFT_OUT = 0.1
_FLAT_WEIGHTS = WEIGHTS.ravel()


@dataclass(frozen=True, slots=True, eq=False)
class _Scale:
    """The values that one end of a node's interval takes, and the value of each cell."""

    values: list[float]
    by_cell: NDArray[np.uint16]
    hands: list[float]
    by_shape: list[int]
    """The shapes of each value; empty unless shape alone decides it."""


@lru_cache(256)
def _scales(node: Node) -> tuple[_Scale, _Scale]:
    low, high = interval(node)
    scale = _scale(low)
    return scale, scale if low is high else _scale(high)


def _scale(array: Array) -> _Scale:
    values, inverse = np.unique(array, return_inverse=True)
    index = np.broadcast_to(inverse.reshape(array.shape), WEIGHTS.shape).ravel().astype(np.uint16)
    by_shape = [pack_shapes(array == value) for value in values] if array.ndim < 2 else []
    plain = [int(value) if value.is_integer() else value for value in values.tolist()]
    return _Scale(plain, index, np.bincount(index, _FLAT_WEIGHTS).tolist(), by_shape)


class HandSet(dict[Node, tuple[float, float]]):
    """Never empty. Get one from `hand_set`, so that equal sets share what has been worked out.

    As a mapping, it gives the range of a node that a partner may rely on: exact for shape, and without
    the freaks for strength.
    """

    __slots__ = ("_means", "_outline", "cells")

    def __init__(self, cells: int) -> None:
        self.cells = cells
        self._outline: _Outline | None = None
        self._means: dict[Node, float] = {}

    def bounds(self, node: Node) -> tuple[float, float]:
        """The range outside which no hand of the set lies."""
        low, high = _scales(node)
        if low.by_shape and high.by_shape:
            return self[node]
        least, most = (list(compress(scale.values, self._hands(scale))) for scale in (low, high))
        return least[0], most[-1]

    def __missing__(self, node: Node) -> tuple[float, float]:
        low, high = _scales(node)
        if low.by_shape and high.by_shape:
            if self._outline is None:
                self._outline = _outline(shapes_in(self.cells))
            found = self._outline[node]
        else:
            found = self._measure(node, low, high)
        self[node] = found
        return found

    def average(self, node: Node) -> float:
        """To the nearest half."""
        if node not in self._means:
            low, high = _scales(node)
            found = self._measure(node, low, high)
            if not (low.by_shape and high.by_shape):
                self[node] = found
        return self._means[node]

    def chances(self, node: Node) -> dict[float, float]:
        """How likely each value of a node about shape and points is."""
        scale = _scales(node)[0]
        hands = self._hands(scale)
        return {value: count / sum(hands) for value, count in zip(scale.values, hands, strict=False) if count}

    @property
    def share(self) -> float:
        """The share of all hands that lie in these cells."""
        return float(_members(self.cells)[1].sum() / _FLAT_WEIGHTS.sum())

    def _hands(self, scale: _Scale) -> list[float]:
        """How many hands have each value, as far as the highest that any has."""
        members, weights = _members(self.cells)
        hands: list[float] = np.bincount(scale.by_cell.take(members), weights).tolist()
        return hands

    def _measure(self, node: Node, low: _Scale, high: _Scale) -> tuple[float, float]:
        """The range without the freaks. The mean comes with it, and is kept."""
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


class _Outline(dict[Node, tuple[float, float]]):
    """The shapes in a set of cells, which many sets share. It gives the range of a node about shape."""

    __slots__ = ("_shapes",)

    def __init__(self, shapes: int) -> None:
        self._shapes = shapes

    def __missing__(self, node: Node) -> tuple[float, float]:
        low, high = _scales(node)
        first, last = 0, -1
        while not low.by_shape[first] & self._shapes:
            first += 1
        while not high.by_shape[last] & self._shapes:
            last -= 1
        found = self[node] = low.values[first], high.values[last]
        return found


_outline = lru_cache(4096)(_Outline)


@lru_cache(192)
def _members(cells: int) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
    members = members_of(cells)
    return members, _FLAT_WEIGHTS.take(members)


@lru_cache(4096)
def hand_set(cells: int) -> HandSet:
    return HandSet(cells)


ANY_HAND = hand_set(EVERY_CELL)
