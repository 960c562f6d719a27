"""The owner of all that is worked out about nodes, and the auction as a condition sees it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..memo import Memo
from .algebra import const, truth
from .bounds import Bounds, narrowed
from .folding import Assumptions, Folds
from .grid import grid
from .handsets import HandSet, HandSets
from .honours import Honours
from .limits import marks_barred_by
from .nodes import FALSE, TRUE, Node, TermKey
from .values import Function, Functions, HandFacts

_MANY_QUESTIONS = 12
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


class Facts(dict[Function, Any]):
    """A subclass has the attributes that nodes name. As a mapping, it remembers what functions make of it."""

    __slots__ = ("evaluator",)

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator

    def work_out(self, function: Function) -> Any:
        value = self[function] = function(None, self)
        return value

    # The inner loops call it by name, since the way through the mapping is slower.
    __missing__ = work_out

    def value(self, node: Node, hand: HandFacts | None = None) -> Any:
        return self.evaluator.functions[node](hand, self)

    def folded(self, node: Node) -> Node:
        """With these facts put in, so that it speaks only of the hand."""
        if not node.auction:
            return node
        folded: Node = self[self.evaluator.folds[node]] if node.hand else const(self.value(node))
        return folded

    def cells(self, condition: Node) -> tuple[int, int]:
        """The cells in which a condition may hold, and those in which it may fail."""
        every = grid().every_cell
        return self.narrowed(every, condition, False), every ^ self.narrowed(every, condition, True)

    def narrowed(self, cells: int, condition: Node, surely: bool) -> int:
        """Those of the cells in which a condition may hold; or surely does."""
        return narrowed(cells, condition, surely, self._decide)

    def narrowed_by_all(self, cells: int, parts: Sequence[Node], surely: bool) -> int:
        """As `narrowed`, for parts that each speak of the hand. This is the inner loop of reading a call."""
        evaluator = self.evaluator
        folds, bound = evaluator.folds, evaluator.bounds.certain if surely else evaluator.bounds.possible
        for part in parts:
            if questions := part.questions:
                if questions > _MANY_QUESTIONS and part.is_connective:
                    if cells := narrowed(cells, part, surely, self._decide):
                        continue
                    break
                part = self.get(fold := folds[part]) or self.work_out(fold)
                if part is TRUE:
                    continue
            if not (cells := cells & bound[part]):
                break
        return cells

    def _decide(self, cells: int, node: Node, surely: bool) -> int | None:
        evaluator = self.evaluator
        if questions := node.questions:
            if not node.hand:
                return cells if self[evaluator.functions[node]] else 0
            # One that asks much of the auction seldom folds the same way twice.
            if questions > _MANY_QUESTIONS and node.is_connective:
                return None
            node = self.get(fold := evaluator.folds[node]) or self.work_out(fold)
        return cells & (evaluator.bounds.certain if surely else evaluator.bounds.possible)[node]
