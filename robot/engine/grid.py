"""Every hand is filed in a cell by its shape and points. A set of cells is one integer, a bit to a cell."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..language.prelude import points_valuation
from .lookups import LENGTHS, lookup

POINTS = lookup(*points_valuation())
SHAPES = np.array(
    [(c, d, h, 13 - c - d - h) for c in range(14) for d in range(14 - c) for h in range(14 - c - d)], np.int16
)
SORTED_SHAPES = -np.sort(-SHAPES, axis=1)
SHAPE_INDEX = np.zeros((14, 14, 14), np.intp)
SHAPE_INDEX[SHAPES[:, 0], SHAPES[:, 1], SHAPES[:, 2]] = np.arange(len(SHAPES))
SUIT_POINTS = int(POINTS.array.max()) + 1


def suit_counts(holdings: NDArray[Any] | slice = slice(None)) -> NDArray[np.float64]:
    """How many of these holdings have each length and each number of points."""
    counts = np.bincount(LENGTHS[holdings] * SUIT_POINTS + POINTS.array[holdings], minlength=14 * SUIT_POINTS)
    return counts.reshape(14, SUIT_POINTS).astype(np.float64)


def hands_by_cell(counts: Sequence[NDArray[np.float64]]) -> NDArray[np.float64]:
    """How many hands lie in each cell, as [points, shape], given each suit's `suit_counts`."""
    hands = counts[0][SHAPES[:, 0]].T
    for suit in range(1, len(counts)):
        longer = np.zeros((len(hands) + SUIT_POINTS - 1, len(SHAPES)))
        for points, ways in enumerate(counts[suit][SHAPES[:, suit]].T):
            longer[points : points + len(hands)] += hands * ways
        hands = longer
    return hands


_ALL_HANDS = hands_by_cell([suit_counts()] * 4)
WEIGHTS = _ALL_HANDS[: np.flatnonzero(_ALL_HANDS.any(axis=1))[-1] + 1]
_HALVINGS = [(rows * len(SHAPES), (1 << rows * len(SHAPES)) - 1) for rows in (32, 16, 8, 4, 2, 1)]
_BYTES = WEIGHTS.size // 8


def pack(mask: NDArray[Any]) -> int:
    """From a mask that broadcasts to [points, shape]."""
    if mask.shape == (len(SHAPES),):
        return int.from_bytes(np.packbits(mask, bitorder="little").tobytes() * len(WEIGHTS), "little")
    if mask.shape == (len(WEIGHTS), 1):
        return int.from_bytes((mask * np.uint8(255)).repeat(len(SHAPES) // 8).tobytes(), "little")
    whole = mask if mask.shape == WEIGHTS.shape else np.broadcast_to(mask, WEIGHTS.shape)
    return int.from_bytes(np.packbits(whole, bitorder="little").tobytes(), "little")


def pack_shapes(mask: NDArray[Any]) -> int:
    """A bit to a shape."""
    return int.from_bytes(
        np.packbits(np.broadcast_to(mask, len(SHAPES)), bitorder="little").tobytes(), "little"
    )


def shapes_in(cells: int) -> int:
    for shift, lower_rows in _HALVINGS:
        cells = cells >> shift | cells & lower_rows
    return cells


def unpack(cells: int) -> NDArray[np.bool_]:
    """A flat mask, which `cell_numbers` index."""
    return np.unpackbits(np.frombuffer(cells.to_bytes(_BYTES, "little"), np.uint8), bitorder="little").view(
        bool
    )


def members_of(cells: int) -> NDArray[np.intp]:
    """The numbers of the cells."""
    packed = np.frombuffer(cells.to_bytes(cells.bit_length() // 8 + 1, "little"), np.uint8)
    return np.unpackbits(packed, bitorder="little").view(bool).nonzero()[0]


def cell_numbers(holdings: NDArray[Any]) -> NDArray[np.intp]:
    """The cell of each hand in an array of [hand, suit]."""
    return np.asarray(POINTS.array[holdings].sum(axis=1) * len(SHAPES) + shape_numbers(holdings))


def shape_numbers(holdings: NDArray[Any]) -> NDArray[np.intp]:
    lengths = LENGTHS[holdings]
    return np.asarray(SHAPE_INDEX[lengths[:, 0], lengths[:, 1], lengths[:, 2]])


@cache
def shape_mask(patterns: frozenset[tuple[int, ...]]) -> NDArray[np.bool_]:
    return np.array([tuple(shape) in patterns for shape in SORTED_SHAPES.tolist()])


EVERY_CELL = pack(WEIGHTS > 0)
