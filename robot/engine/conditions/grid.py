"""Every hand is filed in a cell by its shape and points. A set of cells is one integer, a bit to a cell."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from math import ceil
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...language.catalogue import PRELUDE
from ...language.loader import load_system
from ...language.vocabulary import POINTS
from .valuations import LENGTHS, Worths

SHAPES = np.array(
    [(c, d, h, 13 - c - d - h) for c in range(14) for d in range(14 - c) for h in range(14 - c - d)], np.int16
)
SORTED_SHAPES = -np.sort(-SHAPES, axis=1)
SHAPE_INDEX = np.zeros((14, 14, 14), np.intp)
SHAPE_INDEX[SHAPES[:, 0], SHAPES[:, 1], SHAPES[:, 2]] = np.arange(len(SHAPES))


class Grid:
    def __init__(self, points: Worths) -> None:
        self.points = points
        self.suit_points = int(points.array.max()) + 1
        """How many counts one suit can have."""
        hands = self.hands_by_cell([self.suit_counts()] * 4)
        self.weights = hands[: np.flatnonzero(hands.any(axis=1))[-1] + 1]
        """How many hands lie in each cell, as [points, shape]."""
        self.rows = len(self.weights)
        self.every_cell = self.pack(self.weights > 0)
        self._halvings = [(n * len(SHAPES), (1 << n * len(SHAPES)) - 1) for n in (32, 16, 8, 4, 2, 1)]

    def suit_counts(self, holdings: NDArray[Any] | slice = slice(None)) -> NDArray[np.float64]:
        """How many of these holdings have each length and each number of points."""
        kinds = LENGTHS[holdings] * self.suit_points + self.points.array[holdings]
        return np.bincount(kinds, minlength=14 * self.suit_points).reshape(14, -1).astype(np.float64)

    def hands_by_cell(self, counts: Sequence[NDArray[np.float64]]) -> NDArray[np.float64]:
        """As [points, shape], given each suit's `suit_counts`."""
        hands = counts[0][SHAPES[:, 0]].T
        for suit in range(1, len(counts)):
            longer = np.zeros((len(hands) + self.suit_points - 1, len(SHAPES)))
            for points, ways in enumerate(counts[suit][SHAPES[:, suit]].T):
                longer[points : points + len(hands)] += hands * ways
            hands = longer
        return hands

    def pack(self, mask: NDArray[Any]) -> int:
        """From a mask that broadcasts to [points, shape]. Broadcasting itself is the slow way."""
        if mask.shape == (len(SHAPES),):
            return int.from_bytes(np.packbits(mask, bitorder="little").tobytes() * self.rows, "little")
        if mask.shape == (self.rows, 1):
            return int.from_bytes((mask * np.uint8(255)).repeat(len(SHAPES) // 8).tobytes(), "little")
        return bits_of(mask if mask.ndim == 2 else np.broadcast_to(mask, self.weights.shape))

    def unpack(self, cells: int) -> NDArray[np.bool_]:
        """A flat mask, which `cell_numbers` index."""
        return _unpacked(cells.to_bytes(self.weights.size // 8, "little"))

    def members(self, cells: int) -> NDArray[np.intp]:
        """The numbers of the cells."""
        return _unpacked(cells.to_bytes(cells.bit_length() // 8 + 1, "little")).nonzero()[0]

    def most_points(self, cells: int) -> int:
        return (cells.bit_length() - 1) // len(SHAPES)

    def shapes_in(self, cells: int) -> int:
        """A bit to a shape."""
        for shift, lower_rows in self._halvings:
            if cells > lower_rows:
                cells = cells >> shift | cells & lower_rows
        return cells

    def cell_numbers(self, holdings: NDArray[Any]) -> NDArray[np.intp]:
        """The cell of each hand in an array of [hand, suit]."""
        return np.asarray(self.points.array[holdings].sum(axis=1) * len(SHAPES) + shape_numbers(holdings))


@cache
def grid() -> Grid:
    """All systems at a table share the one grid, whose points are counted as the prelude says."""
    valuation = load_system(PRELUDE).valuations[POINTS]
    return Grid(Worths(valuation.method, valuation.rows))


class Ramp:
    """Points plus a whole number for each shape. The cells that reach each total are one pattern, moved."""

    def __init__(self, extra: NDArray[Any], least: int, most: int) -> None:
        self._least, self._most = least, most
        # Above these rows every shape reaches the total, so all the higher bits are set.
        needed = np.arange(most, least, -1, dtype=extra.dtype)[:, None]
        above = ((1 << grid().weights.size) - 1) << len(needed) * len(SHAPES)
        self._pattern = bits_of(extra >= needed) | above

    def at_least(self, total: float) -> int:
        rows = min(max(ceil(total), self._least) - self._most, grid().rows)
        bits = abs(rows) * len(SHAPES)
        return (self._pattern << bits if rows > 0 else self._pattern >> bits) & grid().every_cell


def bits_of(mask: NDArray[Any]) -> int:
    return int.from_bytes(np.packbits(mask, bitorder="little").tobytes(), "little")


def _unpacked(packed: bytes) -> NDArray[np.bool_]:
    return np.unpackbits(np.frombuffer(packed, np.uint8), bitorder="little").view(bool)


def shape_numbers(holdings: NDArray[Any]) -> NDArray[np.intp]:
    lengths = LENGTHS[holdings]
    return np.asarray(SHAPE_INDEX[lengths[:, 0], lengths[:, 1], lengths[:, 2]])
