"""What conditions say of particular cards: a remembered term's values, and where the top honours may lie."""

from __future__ import annotations

from .bounds import narrowed
from .evaluator import Facts
from .honours import EVERY_WAY
from .nodes import Named, Node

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
        if node.is_connective and not (isinstance(node, Named) and node.key == self._key):
            return None
        return (
            values & self._facts.evaluator.trials[self._facts.folded(node), self._key, self._values][surely]
        )


class TopHonours:
    """For a hand in these cells, the ways to hold the aces, kings and queens."""

    every = EVERY_WAY

    def __init__(self, facts: Facts, cells: int) -> None:
        self._facts, self._cells, self._honours = facts, cells, facts.evaluator.honours

    def is_in(self, condition: Node) -> bool:
        return self._honours.are_in[condition]

    def narrowed(self, ways: int, condition: Node, surely: bool) -> int:
        return narrowed(ways, condition, surely, self._decide)

    def _decide(self, ways: int, node: Node, surely: bool) -> int | None:
        honours = self._honours
        if honours.are_in[node]:
            if honours.decide[node]:
                return ways & honours.satisfying[node]
            if node.is_connective:
                return None
            if node.auction and (folded := self._facts.folded(node)) is not node:
                return self.narrowed(ways, folded, surely)
        cells = self._facts.narrowed(self._cells, node, surely)
        return ways if (cells == self._cells if surely else cells) else 0
