"""What a call showed: any of its rules, and no rule that comes before that one.

It is worked out from the calls alone, never from the rule that fired, and only when someone asks.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from typing import Literal, NamedTuple

from ...table.calls import PASS, Call
from ..conditions.evaluator import Evaluator, Facts
from ..conditions.grid import grid
from ..conditions.handsets import HandSet, Range
from ..conditions.nodes import Named, Node
from ..conditions.terms import TermValues, TopHonours
from ..memo import Memo, lazy
from ..tables.candidates import Candidate
from ..tables.listing import Listing
from ..tables.signals import NO_SIGNAL, Signal

Reached = list[tuple[Candidate, int]]
"""Candidates, each with the cells in which it may have been chosen."""
Values = frozenset[float]
Fit = Literal["book", "described", "contradiction", "unknown"]
"""The call follows the system; has a meaning that the robot would not choose it by, such as a told one; has
rules, but none that the player's calls leave possible; or has no rule."""


class _Read(NamedTuple):
    fit: Fit
    live: list[Candidate]
    promised: HandSet


class Reading:
    """One call, and through `previous` all that its player has shown."""

    def __init__(
        self,
        call: Call,
        meant: list[Candidate],
        listing: Listing | None,
        facts: Facts,
        previous: Reading | None,
        described: Sequence[Candidate] = (),
        speaks_of_cards: bool = False,
    ) -> None:
        """`meant` has the call's rules other than fallbacks; or, with no `listing`, a stray call's rule.

        `speaks_of_cards` is for an answer to a question, whose conditions on the top honours are remembered.
        """
        self.call, self.facts, self.previous = call, facts, previous
        self._meant, self._listing, self._described = meant, listing, described
        self.speaks_of_cards = speaks_of_cards
        self._is_noncommittal = (
            meant and meant[0].noncommittal and not described and all(c.noncommittal for c in meant)
        )

    @classmethod
    def of_nothing(cls, evaluator: Evaluator) -> Reading:
        """Of a player who has not called."""
        return cls(PASS, [], None, Facts(evaluator), None)

    @lazy
    def promised(self) -> HandSet:
        """What partner assumes: `possible` without the hands that came by a fallback."""
        return self._read.promised

    @lazy
    def possible(self) -> HandSet:
        """Every hand with which the robot would have made the player's calls, and perhaps more."""
        if self.previous is None:
            return self.promised
        if self._is_noncommittal:
            return self.previous.possible
        return self._united(self._nearest(self.previous)[1], self.previous.possible)

    @property
    def live(self) -> list[Candidate]:
        """The rules that may have made the call, leaving out fallbacks unless there is no other."""
        return self._read.live

    @property
    def fit(self) -> Fit:
        return self._read.fit

    @property
    def own(self) -> list[Candidate]:
        """All the call's rules."""
        listed = (
            [c for c in self._listing.complete() if c.call is self.call] if self._listing else self._meant
        )
        return [*listed, *self._described]

    @property
    def signal(self) -> Signal:
        candidates = self._meant if self._meant and not self._described else self.own
        first = candidates[0].signal if candidates else NO_SIGNAL
        for candidate in candidates:
            if candidate.signal is not first and candidate.signal != first:
                return reduce(Signal.shared_with, (candidate.signal for candidate in self.live))
        return first

    def lowest(self, node: Node, asker: Facts) -> float:
        return self.span(node, asker)[0]

    def highest(self, node: Node, asker: Facts) -> float:
        return self.span(node, asker)[1]

    def average(self, node: Node, asker: Facts) -> float:
        if isinstance(node, Named):
            return sum(self.span(node, asker)) / 2
        return self.promised.average(asker.folded(node))

    def span(self, node: Node, asker: Facts) -> Range:
        """The promised range of a value. `asker` is used for what the player's own calls do not settle."""
        values = self.values[node] if isinstance(node, Named) else None
        if values and node.auction:
            return min(values), max(values)
        low, high = self.promised[asker.folded(node)]
        values = values and (frozenset(value for value in values if low <= value <= high) or values)
        return (min(values), max(values)) if values else (low, high)

    @lazy
    def values(self) -> Memo[Named, Values | None]:
        """For a remembered term, the values that the player's calls allow, or None if they allow any."""
        return Memo(self._values_so_far)

    def _values_so_far(self, term: Named) -> Values | None:
        if self.previous is None:
            return None
        earlier, now = self.previous.values[term], self._values_shown(term)
        # A term that depends on the auction may have changed since the earlier call.
        values = (now & earlier if now and earlier and not term.auction else None) or now or earlier
        honours = self.facts.evaluator.honours
        if self.speaks_of_cards and honours.decide[term] and self._counts_honours:
            held = honours.values[self._honours, term, grid().most_points(self.promised.cells)]
            return (values & held if values else held) or values
        return values

    def _values_shown(self, term: Named) -> Values | None:
        """By this call alone, with the term as it was valued then."""
        if not any(term.key in candidate.need.terms for candidate in self._considered):
            return None
        values = TermValues(term, self.facts, self.promised.cells)
        shown = self._cases_shown(values)
        return values.listed(shown) if shown not in (0, values.every) else None

    @lazy
    def has_answered(self) -> bool:
        """Whether any of the player's calls has answered a question about the top honours."""
        is_earlier = self.previous is not None and self.previous.has_answered
        return is_earlier or (self.speaks_of_cards and self._counts_honours)

    @lazy
    def _counts_honours(self) -> bool:
        """Whether its agreed rules, or those above them in their tables, speak of aces, kings or queens."""
        tables = {rule.table for rule in self.live if rule.is_agreed}
        are_in = self.facts.evaluator.honours.are_in
        return any(are_in[rule.need] for rule in self._considered if rule.table in tables)

    @lazy
    def _honours(self) -> int:
        """The ways to hold the top honours that the player's answers allow."""
        earlier = self.previous._honours if self.previous else TopHonours.every
        if not (self.speaks_of_cards and self._counts_honours):
            return earlier
        return earlier & self._cases_shown(TopHonours(self.facts, self.promised.cells)) or earlier

    @lazy
    def _considered(self) -> list[Candidate]:
        """The live rules, with those that come before them if the call follows the system."""
        if self._is_noncommittal:
            return []
        if self._listing is None or self.fit != "book":
            return self.live
        listed = self._listing.listed if self.live[-1] in self._listing.listed else self._listing.complete()
        return listed[: listed.index(self.live[-1]) + 1]

    def _cases_shown(self, cases: TermValues | TopHonours) -> int:
        shown, remaining = 0, cases.every
        for candidate in self._considered:
            speaks_of_them = cases.is_in(candidate.need)
            if candidate in self.live:
                shown |= cases.narrowed(remaining, candidate.need, False) if speaks_of_them else remaining
            if speaks_of_them and self.fit == "book":
                remaining ^= cases.narrowed(remaining, candidate.need, True)
        return shown

    @lazy
    def _read(self) -> _Read:
        if self.previous is None:
            return _Read("book", [], self.facts.evaluator.any_hand)
        before = self.previous.promised
        if self._is_noncommittal:
            return _Read("book", self._meant, before)
        fit: Fit = "book"
        reached = self._reached(self._listing.listed, self._meant, before.cells) if self._listing else []
        if not reached or self._described:
            fit, reached = self._nearest(self.previous)
            reached = [pair for pair in reached if not pair[0].fallback] or reached
            reached = [(c, both) for c, cells in reached if (both := cells & before.cells)] or reached
        return _Read(fit, [candidate for candidate, _ in reached] or self.own, self._united(reached, before))

    def _united(self, reached: Reached, otherwise: HandSet) -> HandSet:
        cells = _union(reached) if reached else otherwise.cells
        return otherwise if cells == otherwise.cells else self.facts.evaluator.hand_sets[cells]

    def _nearest(self, previous: Reading) -> tuple[Fit, Reached]:
        """By the book if that leaves a hand; else without the rules' order; else without earlier calls."""
        own, before = self.own, previous.possible.cells
        chosen = own[: len(own) - len(self._described)]
        reached = self._reached(self._listing.complete(), chosen, before) if self._listing else []
        described = [pair for rule in self._described for pair in self._reached([rule], [rule], before)]
        if reached or described:
            return "described" if described else "book", reached + described
        for cells in (before, grid().every_cell):
            if reached := [pair for rule in own for pair in self._reached([rule], [rule], cells)]:
                break
        return "contradiction" if self._listing or self._described else "unknown", reached

    def _reached(self, listed: list[Candidate], wanted: list[Candidate], cells: int) -> Reached:
        """The cells in which each wanted candidate may be the first in the list to fit."""
        facts = self.facts
        waiting = [(c, found) for c in wanted[::-1] if (found := c.sieve.narrowed(cells, facts, False))]
        reached: Reached = []
        if not waiting:
            return reached
        remaining, (awaited, its_cells) = _union(waiting), waiting.pop()
        for candidate in listed:
            if candidate is awaited:
                if found := its_cells & remaining:
                    reached.append((candidate, found))
                if not waiting:
                    break
                awaited, its_cells = waiting.pop()
            taken = candidate.sieve.narrowed(remaining, facts, True)
            if taken and not (remaining := remaining ^ taken):
                break
        return reached


def _union(reached: Reached) -> int:
    cells = reached[0][1]
    for _, more in reached[1:]:
        cells |= more
    return cells
