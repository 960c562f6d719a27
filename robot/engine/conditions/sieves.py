"""The cells in which all the parts of a rule hold. This is the inner loop of reading a call."""

from __future__ import annotations

from collections.abc import Sequence

from .algebra import conjunction
from .coarsening import is_never_certain
from .evaluator import Evaluator, Facts
from .nodes import FALSE, TRUE, Node
from .values import Function

_Plan = tuple[int | None, list[tuple[Node, Function | None]]]
"""The cells that the parts about the hand alone leave, if there are any; and the others, with their folds."""


class Sieve:
    __slots__ = ("_parts", "_plans")

    def __init__(self, parts: Sequence[Node]) -> None:
        self._parts = parts
        self._plans: list[_Plan | None] = [None, None]

    def narrowed(self, cells: int, facts: Facts, surely: bool) -> int:
        """Those of the cells in which every part may hold; or surely does."""
        settled, varying = self._plans[surely] or self._planned(facts.evaluator, surely)
        if settled is not None:
            cells &= settled
        if cells and varying:
            known, bounds = facts.known, facts.evaluator.bounds
            bound = bounds.certain if surely else bounds.possible
            for part, fold in varying:
                if fold is None:
                    cells = facts.in_parts(cells, part, surely)
                elif (folded := known.get(fold) or facts.work_out(fold)) is not TRUE:
                    cells &= bound[folded]
                if not cells:
                    break
        return cells

    def _planned(self, evaluator: Evaluator, surely: bool) -> _Plan:
        bound = evaluator.bounds.certain if surely else evaluator.bounds.possible
        parts = [evaluator.coarse[part] for part in self._parts]
        if surely and any(map(is_never_certain, parts)):
            parts = [FALSE]
        settled = conjunction(part for part in parts if not part.auction)
        plan = self._plans[surely] = (
            None if settled is TRUE else bound[settled],
            [(p, None if p.is_taken_in_parts else evaluator.folds[p]) for p in parts if p.auction],
        )
        return plan
