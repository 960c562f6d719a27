"""Valuations as arrays over the 8,192 holdings of a suit."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ...table.hands import RANKS
from ..memo import Interned, lazy

HOLDINGS = np.arange(1 << 13)
LENGTHS = np.bitwise_count(HOLDINGS).astype(np.int16)


class Worths(Interned):
    """What each holding is worth."""

    method: str
    """`total` adds every row that a holding matches; `best` takes the highest; `first` the earliest."""
    rows: tuple[tuple[str, float], ...]

    def _derive(self, values: tuple[object, ...]) -> None:
        matches = [_matches(pattern) for pattern, _ in self.rows]
        array = _combined(self.method, matches, [float(value) for _, value in self.rows])
        self.fractional = bool((array % 1).any())
        self.inexact = bool((array * 64 % 1).any())
        self.array = array if self.fractional else array.astype(np.int32)

    @lazy
    def values(self) -> list[float]:
        return list(self.array.tolist())

    @lazy
    def is_of_top_honours(self) -> bool:
        """Whether the ace, king and queen alone decide it."""
        return bool((self.array == self.array[HOLDINGS & _mask("AKQ")]).all())

    @lazy
    def by_length(self) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """The least and the most that a suit of each length can be worth."""
        groups = [self.array[length == LENGTHS] for length in range(14)]
        least, most = (np.array([end(group) for group in groups], np.float32) for end in (np.min, np.max))
        return least, most


def _combined(method: str, matches: list[NDArray[np.bool_]], values: list[float]) -> NDArray[np.float64]:
    if method == "first":
        return np.select(matches, values, 0.0)
    scores = np.array(matches) * np.array(values)[:, None]
    if method == "total":
        return np.asarray(scores.sum(axis=0))
    return np.where(np.any(matches, axis=0), np.where(matches, scores, -np.inf).max(axis=0), 0.0)


def _matches(pattern: str) -> NDArray[np.bool_]:
    if pattern in ("void", "otherwise"):
        return np.asarray((LENGTHS == 0) | (pattern == "otherwise"))
    cards = pattern.removeprefix("bare ")
    named = _mask(cards)
    other_honours = np.bitwise_count(HOLDINGS & _mask("AKQ") & ~named)
    long_enough = len(cards) <= LENGTHS if cards == pattern else len(cards) == LENGTHS
    return np.asarray((HOLDINGS & named == named) & (other_honours >= cards.count("H")) & long_enough)


def _mask(cards: str) -> int:
    return sum(1 << RANKS.index(card) for card in set(cards) if card in RANKS)
