"""A sample of hands in a few words, and one hand that stands for it."""

from __future__ import annotations

import numpy as np

from ..engine.conditions.grid import grid
from ..engine.conditions.valuations import LENGTHS
from ..explain.words import quantity, span
from ..table.hands import Hand
from ..table.strains import SUITS_DOWNWARDS
from .holders import Holders

_LONG, _SHORT = 4, 3
_ENOUGH_TO_JUDGE_SHAPE = 12


def sketch(hands: Holders) -> str:
    points, lengths = grid().points.array[hands.holdings].sum(axis=1), LENGTHS[hands.holdings]
    parts = [f"{span(int(points.min()), int(points.max()))} HCP"]
    if len(points) >= _ENOUGH_TO_JUDGE_SHAPE:
        parts += ["no singleton"] if lengths.min() >= 2 else []
        # Short suits are worth naming only when they are the exception.
        is_telling = (lengths.max(axis=0) <= _SHORT).sum() < _SHORT
        for suit in SUITS_DOWNWARDS:
            low, high = int(lengths[:, suit].min()), int(lengths[:, suit].max())
            if low >= _LONG:
                parts.append(quantity(span(low, high if low == high else None), str(suit)))
            elif high <= _SHORT and is_telling:
                parts.append(quantity(span(None, high), str(suit)))
    return ", ".join(parts)


def typical(hands: Holders) -> Hand:
    """The hand nearest the middle in strength and shape."""
    points, lengths = grid().points.array[hands.holdings].sum(axis=1), LENGTHS[hands.holdings]
    distance = abs(points - np.median(points)) + abs(lengths - np.median(lengths, axis=0)).sum(axis=1)
    return hands.hand(int(distance.argmin()))
