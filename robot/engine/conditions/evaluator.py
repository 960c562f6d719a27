"""The owner of all that is worked out about nodes, and the auction as a condition sees it."""

from __future__ import annotations

from typing import Any

from ..memo import Memo
from .algebra import const, truth
from .bounds import Bounds, in_parts, narrowed
from .folding import Assumptions, Folds
from .grid import grid
from .handsets import HandSet, HandSets
from .honours import Honours
from .limits import marks_barred_by
from .nodes import FALSE, TRUE, Node, TermKey
from .values import Function, Functions, HandFacts

_MOST_TRIALS = 8192


class Evaluator:
    """Each compiled system has one, which goes when the system does."""

    def __init__(self) -> None:
        self.functions = Functions()
        self.folds = Folds(self.functions)
        self.bounds = Bounds()
        self.hand_sets = HandSets(self.bounds)
        self.honours = Honours()
        self.barred = Memo(marks_barred_by)
        self.trials = Memo(self._tried, _MOST_TRIALS)
        self._assumptions = Assumptions()

    @property
    def any_hand(self) -> HandSet:
        return self.hand_sets[grid().every_cell]

    def _tried(self, trial: tuple[Node, TermKey, tuple[float, ...]]) -> tuple[int, int]:
        """Of a term's values, a bit to each: those with which a condition may hold, and surely does."""
        condition, term, values = trial
        outcomes = list(enumerate(truth(self._assumptions[condition, term, value]) for value in values))
        return sum((o is not FALSE) << n for n, o in outcomes), sum((o is TRUE) << n for n, o in outcomes)


class Facts:
    """A subclass has the attributes that nodes name."""

    __slots__ = ("evaluator", "known")

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self.known: dict[Function, Any] = {}
        """What functions have made of these facts. A `Memo` would be slower than a plain dict."""

    def work_out(self, function: Function) -> Any:
        value = self.known[function] = function(None, self)
        return value

    def value(self, node: Node, hand: HandFacts | None = None) -> Any:
        return self.evaluator.functions[node](hand, self)

    def folded(self, node: Node) -> Node:
        """With these facts put in, so that it speaks only of the hand."""
        if not node.auction:
            return node
        if not node.hand:
            return const(self.value(node))
        folded: Node = self.known.get(fold := self.evaluator.folds[node]) or self.work_out(fold)
        return folded

    def cells(self, condition: Node) -> tuple[int, int]:
        """The cells in which a condition may hold, and those in which it may fail."""
        every = grid().every_cell
        return self.narrowed(every, condition, False), every ^ self.narrowed(every, condition, True)

    def narrowed(self, cells: int, condition: Node, surely: bool) -> int:
        """Those of the cells in which a condition may hold; or surely does."""
        return narrowed(cells, condition, surely, self._decide)

    def in_parts(self, cells: int, condition: Node, surely: bool) -> int:
        """As `narrowed`, for a condition that is known to be taken in parts."""
        return in_parts(cells, condition, surely, self._decide)

    def _decide(self, cells: int, node: Node, surely: bool) -> int | None:
        evaluator = self.evaluator
        if node.is_taken_in_parts:
            return None
        if node.auction:
            if not node.hand:
                test = evaluator.functions[node]
                return cells if (self.known[test] if test in self.known else self.work_out(test)) else 0
            node = self.known.get(fold := evaluator.folds[node]) or self.work_out(fold)
            if node is TRUE:
                return cells
        return cells & (evaluator.bounds.certain if surely else evaluator.bounds.possible)[node]
