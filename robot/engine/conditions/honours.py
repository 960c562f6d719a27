"""The 4,096 ways to hold some of the aces, kings and queens. A set of them is an integer, a bit to each.

Through them an answer about one count, such as controls, bounds another, such as aces.
"""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..memo import Memo, lazy
from .grid import bits_of, grid
from .nodes import Const, Node, Worth
from .values import Hands

_WAYS, _MOST_KEPT, _MOST_TERMS = 4096, 4096, 64
EVERY_WAY = (1 << _WAYS) - 1


class Honours:
    def __init__(self) -> None:
        self.decide = Memo(self._decide, 8 * _MOST_KEPT)
        """Whether they alone decide a node."""
        self.are_in = Memo(self._are_in, 8 * _MOST_KEPT)
        self.satisfying = Memo[Node, int](lambda node: bits_of(self._hands().satisfy(node)), _MOST_KEPT)
        self.values = Memo(self._values, _MOST_KEPT)
        """For some ways, a term and the most points: the values that the term may have."""
        self._by_way = Memo[Node, NDArray[Any]](lambda term: self._hands()[term] * 1, _MOST_TERMS)

    @lazy
    def _holdings(self) -> NDArray[np.intp]:
        return (np.arange(_WAYS)[:, None] >> np.arange(0, 12, 3) & 7) << 10

    @lazy
    def _points(self) -> NDArray[np.intp]:
        return np.asarray(grid().points.array[self._holdings].sum(axis=1))

    def _hands(self) -> Hands:
        return Hands(self._holdings)

    def _decide(self, node: Node) -> bool:
        if isinstance(node, Worth):
            return node.worths.is_of_top_honours
        return all(map(self.decide.__getitem__, node.children)) if node.children else isinstance(node, Const)

    def _are_in(self, node: Node) -> bool:
        """An allowance for aces among the points does not count."""
        if isinstance(node, Worth):
            return self.decide[node]
        is_of_points = node.points and not node.is_connective
        return node.cards and not is_of_points and any(map(self.are_in.__getitem__, node.children))

    def _values(self, question: tuple[int, Node, float]) -> frozenset[float]:
        ways, term, most_points = question
        bits = np.frombuffer(ways.to_bytes(_WAYS // 8, "little"), np.uint8)
        is_held = np.unpackbits(bits, bitorder="little") > 0
        is_held &= self._points <= most_points
        return frozenset(self._by_way[term][is_held].tolist())
