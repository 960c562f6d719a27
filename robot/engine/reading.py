"""What a call showed: any of its rules, and no rule that comes before that one.

It is worked out from the calls alone, never from the rule that fired, and only when someone asks.
"""

from __future__ import annotations

from functools import reduce
from typing import Literal

from ..table.calls import PASS, Call
from .candidates import Candidate
from .cells import certain_cells, narrowed, possible_cells
from .facts import NO_SIGNAL, Facts, Signal
from .folding import folded
from .grid import EVERY_CELL
from .handsets import ANY_HAND, HandSet, hand_set
from .listing import Listing
from .nodes import TRUE, Node
from .remembering import Values, values_shown

Reached = list[tuple[Candidate, int]]
Fit = Literal["book", "contradiction", "unknown"]
"""The call follows the system; has rules, but none that the player's calls leave possible; or has no rule."""


class Reading:
    """One call, and through `previous` all that its player has shown."""

    __slots__ = (
        *("_fit", "_listing", "_live", "_meant", "_possible", "_values"),
        *("call", "facts", "previous", "ranges"),
    )

    def __init__(
        self,
        call: Call,
        meant: list[Candidate],
        listing: Listing | None,
        facts: Facts,
        previous: Reading | None,
    ) -> None:
        """`meant` has the call's rules other than fallbacks; or, with no `listing`, a stray call's rule."""
        self.call, self.facts, self.previous = call, facts, previous
        self._meant, self._listing = meant, listing
        self.ranges: HandSet | None = None if previous else ANY_HAND
        """`promised`, once worked out. Compiled conditions look here first."""
        self._possible = self.ranges
        self._live: list[Candidate] = []
        self._fit: Fit = "book"
        self._values: dict[Node, Values | None] | None = None

    @property
    def promised(self) -> HandSet:
        """What partner assumes: `possible` without the hands that came by a fallback."""
        return self._read() if self.ranges is None else self.ranges

    @property
    def possible(self) -> HandSet:
        """Every hand with which the robot would have made the player's calls, and perhaps more."""
        if self._possible is None:
            assert self.previous
            reached = self._nearest()[1]
            self._possible = hand_set(_union(reached)) if reached else self.previous.possible
        return self._possible

    @property
    def live(self) -> list[Candidate]:
        """The rules that may have made the call, leaving out fallbacks unless there is no other."""
        if self.ranges is None:
            self._read()
        return self._live

    @property
    def fit(self) -> Fit:
        if self.ranges is None:
            self._read()
        return self._fit

    @property
    def considered(self) -> list[Candidate]:
        """The candidates in order, at least as far as the last that is live."""
        return self._listing.listed if self._listing and self.fit == "book" else self.live

    @property
    def own(self) -> list[Candidate]:
        """All the call's rules."""
        if self._listing is None:
            return self._meant
        return [candidate for candidate in self._listing.complete() if candidate.call is self.call]

    @property
    def signal(self) -> Signal:
        candidates = self._meant or self.own
        if not candidates:
            return NO_SIGNAL
        first = candidates[0].signal
        for candidate in candidates:
            if candidate.signal is not first and candidate.signal != first:
                return reduce(Signal.shared_with, (candidate.signal for candidate in self.live))
        return first

    def lowest(self, node: Node, asker: Facts) -> float:
        return self.span(node, asker)[0]

    def highest(self, node: Node, asker: Facts) -> float:
        return self.span(node, asker)[1]

    def average(self, node: Node, asker: Facts) -> float:
        if node.op == "named":
            return sum(self.span(node, asker)) / 2
        return self.promised.average(folded(node, asker))

    def span(self, node: Node, asker: Facts) -> tuple[float, float]:
        """The promised range of a value. `asker` is used for what the player's own calls do not settle."""
        values = self.values(node) if node.op == "named" else None
        if values and node.auction:
            return min(values), max(values)
        low, high = self.promised[folded(node, asker)]
        values = values and (frozenset(value for value in values if low <= value <= high) or values)
        return (min(values), max(values)) if values else (low, high)

    def values(self, term: Node) -> Values | None:
        """The values of a remembered term that the player's calls allow, or None if they allow any."""
        if self.previous is None:
            return None
        if self._values is None:
            self._values = {}
        if term not in self._values:
            earlier = self.previous.values(term)
            now = values_shown(term, self)
            # A term that depends on the auction may have changed since the earlier call.
            both = now & earlier if now and earlier and not term.auction else None
            self._values[term] = both or now or earlier
        return self._values[term]

    def _read(self) -> HandSet:
        assert self.previous
        before = self.previous.promised
        reached = self._reached(self._listing.listed, self._meant, before.cells) if self._listing else []
        if not reached:
            self._fit, reached = self._nearest()
            reached = [pair for pair in reached if not pair[0].fallback] or reached
            reached = [(c, both) for c, cells in reached if (both := cells & before.cells)] or reached
        self._live = [candidate for candidate, _ in reached] or self.own
        self.ranges = hand_set(_union(reached)) if reached else before
        return self.ranges

    def _nearest(self) -> tuple[Fit, Reached]:
        """By the book if that leaves a hand; else without the rules' order; else without earlier calls."""
        assert self.previous
        own, before = self.own, self.previous.possible.cells
        if self._listing and (reached := self._reached(self._listing.listed, own, before)):
            return "book", reached
        for cells in (before, EVERY_CELL):
            if reached := [pair for rule in own for pair in self._reached([rule], [rule], cells)]:
                break
        return "contradiction" if self._listing else "unknown", reached

    def _reached(self, listed: list[Candidate], wanted: list[Candidate], remaining: int) -> Reached:
        """The cells in which each wanted candidate may be the first in the list to fit."""
        facts = self.facts
        waiting = [(c, cells) for c in wanted if (cells := _possible(c, remaining, facts))]
        if not waiting:
            return []
        reached: Reached = []
        remaining = _union(waiting)
        waiting.reverse()
        next_wanted = waiting[-1][0]
        for candidate in listed:
            if candidate is next_wanted:
                if cells := waiting.pop()[1] & remaining:
                    reached.append((candidate, cells))
                if not waiting:
                    break
                next_wanted = waiting[-1][0]
            taken = remaining
            if candidate.settled is not TRUE:
                taken &= candidate.settled.certain or certain_cells(candidate.settled)
            for part in candidate.varying:
                if not taken:
                    break
                if part.is_intricate:
                    taken = narrowed(taken, part, facts, certain=True)
                else:
                    node = facts[part]
                    taken &= node.certain or certain_cells(node)
                if not taken and part is not candidate.varying[0] and not part.is_intricate:
                    # It will probably be the deciding part next time too, so try it first.
                    candidate.varying = (part, *(other for other in candidate.varying if other is not part))
            if taken:
                remaining ^= taken
        return reached


def _possible(candidate: Candidate, cells: int, facts: Facts) -> int:
    if candidate.settled is not TRUE:
        cells &= possible_cells(candidate.settled)
    for part in candidate.varying:
        cells = cells and narrowed(cells, part, facts, certain=False)
    return cells


def _union(reached: Reached) -> int:
    cells = reached[0][1]
    for _, more in reached[1:]:
        cells |= more
    return cells


NOTHING_SHOWN = Reading(PASS, [], None, Facts(), None)
