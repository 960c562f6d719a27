"""The cells in which all the parts of a rule hold. This is the inner loop of reading a call."""

from __future__ import annotations

from collections.abc import Sequence

from .evaluator import Evaluator, Facts
from .nodes import TRUE, Node
from .values import Function

_Plan = tuple[int | None, list[tuple[Node, Function | None]]]
"""The cells that the parts about the hand alone leave, if there are any; and the others, with their folds."""


class Sieve:
    __slots__ = ("_plans", "_settled", "_varying")

    def __init__(self, settled: Sequence[Node], varying: Sequence[Node]) -> None:
        """The parts about the hand alone, and those that also ask of the auction."""
        self._settled, self._varying = settled, varying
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
        plan = self._plans[surely] = (
            evaluator.bounds.of_all(self._settled, surely) if self._settled else None,
            [(part, None if part.is_taken_in_parts else evaluator.folds[part]) for part in self._varying],
        )
        return plan
