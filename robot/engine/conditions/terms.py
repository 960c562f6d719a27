"""What conditions say of particular cards: a remembered term's values, and where the top honours may lie."""

from __future__ import annotations

import numpy as np

from .bounds import is_connective, narrowed
from .evaluator import Facts
from .grid import bits_of, grid
from .handsets import HandSet
from .nodes import Const, Named, Node, Points, Worth
from .values import Hands

_MOST_VALUES = 200


class TermValues:
    """For a hand in these cells. A set of the values is an integer, a bit to each."""

    def __init__(self, term: Named, facts: Facts, cells: int) -> None:
        self._key, self._facts, self._cells = term.key, facts, cells
        folded = facts.folded(term)
        low, high = facts.evaluator.bounds.interval(folded)
        steps = 2 if folded.fractional else 1
        every = range(int(low.min() * steps), int(high.max() * steps) + 1)
        self._values = tuple(
            n / steps if n % steps else n // steps for n in every if len(every) <= _MOST_VALUES
        )
        self.every = (1 << len(self._values)) - 1

    def is_in(self, condition: Node) -> bool:
        return self._key in condition.terms

    def narrowed(self, values: int, condition: Node, surely: bool) -> int:
        return narrowed(values, condition, surely, self._decide)

    def listed(self, values: int) -> frozenset[float]:
        return frozenset(value for n, value in enumerate(self._values) if values >> n & 1)

    def _decide(self, values: int, node: Node, surely: bool) -> int | None:
        if self._key not in node.terms:
            cells = self._facts.narrowed(self._cells, node, surely)
            return values if (cells == self._cells if surely else cells) else 0
        if is_connective(node) and not (isinstance(node, Named) and node.key == self._key):
            return None
        return (
            values & self._facts.evaluator.trials[self._facts.folded(node), self._key, self._values][surely]
        )


class TopHonours:
    """The 4,096 ways to hold some of the aces, kings and queens. A set of them is an integer, a bit to each.

    Through them an answer about one count, such as controls, bounds another, such as aces.
    """

    every = (1 << 4096) - 1

    def __init__(self, facts: Facts, hands: HandSet) -> None:
        self._facts, self._hands = facts, hands
        self._ways = Hands((np.arange(4096)[:, None] >> np.arange(0, 12, 3) & 7) << 10)

    @classmethod
    def decide(cls, node: Node) -> bool:
        """Whether they alone decide the node."""
        if isinstance(node, Worth):
            return node.worths.is_of_top_honours
        return all(map(cls.decide, node.children)) if node.children else isinstance(node, Const)

    @classmethod
    def is_in(cls, condition: Node) -> bool:
        return (
            cls.decide(condition) if isinstance(condition, Worth) else any(map(cls.is_in, condition.children))
        )

    def narrowed(self, ways: int, condition: Node, surely: bool) -> int:
        return narrowed(ways, self._facts.folded(condition), surely, self._decide)

    def _decide(self, ways: int, node: Node, surely: bool) -> int | None:
        if self.decide(node):
            return ways & bits_of(self._ways.satisfy(node))
        if is_connective(node) and self.is_in(node):
            return None
        cells = self._facts.narrowed(self._hands.cells, node, surely)
        return ways if (cells == self._hands.cells if surely else cells) else 0

    def values(self, ways: int, term: Node) -> frozenset[float]:
        """That the term may have, with no more points than the hands have."""
        is_held = np.unpackbits(np.frombuffer(ways.to_bytes(512, "little"), np.uint8), bitorder="little") > 0
        is_held &= grid().points.array[self._ways.holdings].sum(axis=1) <= self._hands.bounds(Points())[1]
        return frozenset((self._ways[term] * 1)[is_held].tolist())
