"""A set of cells, and the ranges that it allows."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .cells import interval
from .grid import EVERY_CELL, WEIGHTS, pack, unpack
from .nodes import Node

# A promised range leaves out an end that few hands of that strength reach, such as a 7-count that
# opens on shape, but never more than this share of the hands.
_THIN = 1 / 3
_MOST_LEFT_OUT = 0.1
_FLAT_WEIGHTS = WEIGHTS.ravel()


class _Scale(NamedTuple):
    """The values that one end of a node's interval takes, and the value of each cell."""

    values: list[float]
    by_cell: NDArray[np.uint16]
    hands: list[float]
    by_shape: list[int] | None
    """The cells of each value, where shape alone decides it."""


@lru_cache(256)
def _scale(node: Node, upper: bool) -> _Scale:
    low, high = interval(node)
    if upper and low is high:
        return _scale(node, False)
    array = high if upper else low
    values, inverse = np.unique(array, return_inverse=True)
    index = np.broadcast_to(inverse.reshape(array.shape), WEIGHTS.shape).ravel().astype(np.uint16)
    by_shape = [pack(array == value) for value in values] if array.ndim < 2 else None
    plain = [int(value) if value.is_integer() else value for value in values.tolist()]
    return _Scale(plain, index, np.bincount(index, _FLAT_WEIGHTS).tolist(), by_shape)


class HandSet:
    """Never empty. Get one from `hand_set`, so that equal sets share what has been worked out."""

    __slots__ = ("_averages", "_promised", "cells")

    def __init__(self, cells: int) -> None:
        self.cells = cells
        self._promised: dict[Node, tuple[float, float]] = {}
        self._averages: dict[Node, float] = {}

    def bounds(self, node: Node) -> tuple[float, float]:
        """The range outside which no hand of the set lies."""
        return self._exact_end(_scale(node, False), False), self._exact_end(_scale(node, True), True)

    def promised(self, node: Node) -> tuple[float, float]:
        """The range that a partner may rely on: exact for shape, and without the freaks for strength."""
        found = self._promised.get(node)
        if found is None:
            low, high = _scale(node, False), _scale(node, True)
            if low.by_shape and high.by_shape:
                found = self._exact_end(low, False), self._exact_end(high, True)
            else:
                found = self._trimmed(low)
                found = found if low is high else (found[0], self._trimmed(high)[1])
            self._promised[node] = found
        return found

    def average(self, node: Node) -> float:
        """To the nearest half."""
        if node not in self._averages:
            low, high = _scale(node, False), _scale(node, True)
            means = [
                np.average(s.values, weights=self._hands(s)) for s in ([low] if low is high else [low, high])
            ]
            self._averages[node] = round(2 * float(sum(means)) / len(means)) / 2
        return self._averages[node]

    def chances(self, node: Node) -> dict[float, float]:
        """How likely each value of a node about shape and points is."""
        scale = _scale(node, False)
        hands = self._hands(scale)
        return {value: count / sum(hands) for value, count in zip(scale.values, hands, strict=True) if count}

    @property
    def share(self) -> float:
        """The share of all hands that lie in these cells."""
        return float(_FLAT_WEIGHTS[unpack(self.cells)].sum() / _FLAT_WEIGHTS.sum())

    def _hands(self, scale: _Scale) -> list[float]:
        members = unpack(self.cells).nonzero()[0]
        counts = np.bincount(scale.by_cell.take(members), _FLAT_WEIGHTS.take(members), len(scale.values))
        return list(counts.tolist())

    def _exact_end(self, scale: _Scale, upper: bool) -> float:
        order = range(len(scale.values))[:: -1 if upper else 1]
        if scale.by_shape:
            return next(scale.values[n] for n in order if self.cells & scale.by_shape[n])
        hands = self._hands(scale)
        return next(scale.values[n] for n in order if hands[n])

    def _trimmed(self, scale: _Scale) -> tuple[float, float]:
        hands = self._hands(scale)
        held = [n for n, count in enumerate(hands) if count]
        whole = running = sum(hands)
        for median in held:
            if (running := running - hands[median]) <= whole / 2:
                break
        thin = _THIN * hands[median] / scale.hands[median]

        def end(order: list[int]) -> float:
            spare = _MOST_LEFT_OUT * whole
            for n in order:
                if (spare := spare - hands[n]) < 0 or hands[n] >= thin * scale.hands[n]:
                    break
            return scale.values[n]

        return end(held), end(held[::-1])


@lru_cache(8192)
def hand_set(cells: int) -> HandSet:
    return HandSet(cells)


ANY_HAND = hand_set(EVERY_CELL)
