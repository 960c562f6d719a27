"""The candidates at a position. Many calls come from an early table, so later ones wait until needed."""

from __future__ import annotations

from functools import cache

from ..table.calls import PASS, REDOUBLE, Call
from .book import Stage, pages_that_apply
from .candidates import Candidate, Opportunity
from .facts import Facts
from .nodes import TRUE


class Listing:
    __slots__ = ("_closed", "_facts", "_opportunity", "_stages", "listed")

    def __init__(self, stages: tuple[Stage, ...], opportunity: Opportunity, facts: Facts) -> None:
        self._stages, self._opportunity, self._facts = stages, opportunity, facts
        self._closed: dict[Call, Candidate] = {PASS: _last_resort(PASS)} if facts.forced else {}
        self.listed: list[Candidate] = []
        """So far, in order. Once complete, the last always fits."""

    def complete(self) -> list[Candidate]:
        while self._stages:
            self.extend()
        return self.listed

    def meant_by(self, call: Call) -> list[Candidate]:
        """The call's candidates, other than fallbacks. None can follow the table that closes it."""
        while self._stages and call not in self._closed:
            self.extend()
        return [candidate for candidate in self.listed if candidate.call is call and not candidate.fallback]

    def extend(self) -> list[Candidate]:
        """List the next stage, and give what it adds. An interruption leaves the listing as it was."""
        facts, opportunity, closed = self._facts, self._opportunity, self._closed
        found: list[Candidate] = []
        for page in pages_that_apply(self._stages[0].at(facts), facts):
            earlier = closed
            for candidate in page[opportunity]:
                call, guard = candidate.call, candidate.guard
                if call in earlier and not (candidate.fallback and _lends(earlier[call])):
                    continue
                if guard is None or guard(None, facts):
                    found.append(candidate)
                    if candidate.need is TRUE:
                        return self._add(found, closed, ())
                    if candidate.closes:
                        closed = closed.copy() if closed is earlier else closed
                        closed[call] = candidate
        if len(self._stages) == 1:
            legal = sorted(opportunity.legal - {REDOUBLE} - ({PASS} if facts.forced else set())) or [REDOUBLE]
            found.append(_last_resort(next((call for call in legal if call not in closed), legal[0])))
        return self._add(found, closed, self._stages[1:])

    def _add(
        self, found: list[Candidate], closed: dict[Call, Candidate], stages: tuple[Stage, ...]
    ) -> list[Candidate]:
        self.listed, self._closed, self._stages = self.listed + found, closed, stages
        return found


@cache
def _last_resort(call: Call) -> Candidate:
    return Candidate(call, TRUE)


def _lends(owner: Candidate) -> bool:
    """Whether a fallback may borrow a call that this candidate has closed."""
    return owner.call is not PASS and not (owner.signal.artificial or owner.signal.labels)
