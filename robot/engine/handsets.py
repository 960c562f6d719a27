"""A set of cells, and the ranges that it allows."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from operator import mul

import numpy as np
from numpy.typing import NDArray

from .cells import Array, interval
from .grid import EVERY_CELL, WEIGHTS, pack_shapes, shapes_in, unpack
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
    by_shape: list[int] | None
    """The shapes of each value, where shape alone decides it."""


@lru_cache(256)
def _scales(node: Node) -> tuple[_Scale, _Scale]:
    low, high = interval(node)
    scale = _scale(low)
    return scale, scale if low is high else _scale(high)


def _scale(array: Array) -> _Scale:
    values, inverse = np.unique(array, return_inverse=True)
    index = np.broadcast_to(inverse.reshape(array.shape), WEIGHTS.shape).ravel().astype(np.uint16)
    by_shape = [pack_shapes(array == value) for value in values] if array.ndim < 2 else None
    plain = [int(value) if value.is_integer() else value for value in values.tolist()]
    return _Scale(plain, index, np.bincount(index, _FLAT_WEIGHTS).tolist(), by_shape)


class HandSet(dict[Node, tuple[float, float]]):
    """Never empty. Get one from `hand_set`, so that equal sets share what has been worked out.

    As a mapping, it gives the range of a node that a partner may rely on: exact for shape, and without
    the freaks for strength.
    """

    __slots__ = ("_means", "_shapes", "cells")

    def __init__(self, cells: int) -> None:
        self.cells = cells
        self._shapes = 0
        self._means: dict[_Scale, float] = {}

    def bounds(self, node: Node) -> tuple[float, float]:
        """The range outside which no hand of the set lies."""
        low, high = _scales(node)
        return self._exact_end(low, False), self._exact_end(high, True)

    def __missing__(self, node: Node) -> tuple[float, float]:
        low, high = _scales(node)
        if low.by_shape and high.by_shape:
            found = self._exact_end(low, False), self._exact_end(high, True)
        else:
            found = self._trimmed(low)
            found = found if low is high else (found[0], self._trimmed(high)[1])
        self[node] = found
        return found

    def average(self, node: Node) -> float:
        """To the nearest half."""
        low, high = _scales(node)
        for scale in (low, high):
            if scale not in self._means:
                self._trimmed(scale)
        return round(self._means[low] + self._means[high]) / 2

    def chances(self, node: Node) -> dict[float, float]:
        """How likely each value of a node about shape and points is."""
        scale = _scales(node)[0]
        hands = self._hands(scale)
        return {value: count / sum(hands) for value, count in zip(scale.values, hands, strict=True) if count}

    @property
    def share(self) -> float:
        """The share of all hands that lie in these cells."""
        return float(_FLAT_WEIGHTS[unpack(self.cells)].sum() / _FLAT_WEIGHTS.sum())

    def _hands(self, scale: _Scale) -> list[float]:
        members, weights = _members(self.cells)
        counts = np.bincount(scale.by_cell.take(members), weights, len(scale.values))
        hands: list[float] = counts.tolist()
        return hands

    def _exact_end(self, scale: _Scale, upper: bool) -> float:
        order = range(len(scale.values))[:: -1 if upper else 1]
        if scale.by_shape:
            shapes = self._shapes = self._shapes or shapes_in(self.cells)
            for n in order:
                if shapes & scale.by_shape[n]:
                    return scale.values[n]
        hands = self._hands(scale)
        return next(scale.values[n] for n in order if hands[n])

    def _trimmed(self, scale: _Scale) -> tuple[float, float]:
        hands, values, prior = self._hands(scale), scale.values, scale.hands
        running = list(accumulate(hands))
        whole = running[-1]
        self._means[scale] = sum(map(mul, hands, values)) / whole
        median = bisect_left(running, whole / 2)
        thin = _THIN * hands[median] / prior[median]
        low, high = bisect_right(running, 0), bisect_left(running, whole)
        while running[low] <= _MOST_LEFT_OUT * whole and (not hands[low] or hands[low] < thin * prior[low]):
            low += 1
        while (
            high
            and running[high - 1] >= (1 - _MOST_LEFT_OUT) * whole
            and (not hands[high] or hands[high] < thin * prior[high])
        ):
            high -= 1
        return values[low], values[high]


@lru_cache(8)
def _members(cells: int) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
    members = unpack(cells).nonzero()[0]
    return members, _FLAT_WEIGHTS.take(members)


@lru_cache(8192)
def hand_set(cells: int) -> HandSet:
    return HandSet(cells)


ANY_HAND = hand_set(EVERY_CELL)
