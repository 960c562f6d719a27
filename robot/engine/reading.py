"""What a call showed: any of its rules, and no rule that comes before that one.

It is worked out from the calls alone, never from the rule that fired, and only when someone asks.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from typing import Literal

from ..table.calls import PASS, Call
from .candidates import Candidate
from .cells import cells_of
from .facts import NO_SIGNAL, Facts, Signal
from .folding import folded
from .grid import EVERY_CELL
from .handsets import ANY_HAND, HandSet, hand_set
from .nodes import Node
from .remembering import Values, values_shown

Fit = Literal["book", "contradiction", "unknown"]
"""The call follows the system; has rules, but none that the player's calls leave possible; or has no rule."""


class Reading:
    """One call, and through `previous` all that its player has shown."""

    __slots__ = (
        "_fit",
        "_live",
        "_possible",
        "_promised",
        "_values",
        "call",
        "considered",
        "facts",
        "own",
        "previous",
    )

    def __init__(
        self, call: Call, candidates: Sequence[Candidate], facts: Facts, previous: Reading | None, known: bool
    ) -> None:
        self.call, self.facts, self.previous = call, facts, previous
        self.own = [candidate for candidate in candidates if candidate.call is call]
        self.considered = candidates
        self._fit: Fit = "book" if known else "unknown"
        self._live: list[Candidate] | None = None
        self._possible = self._promised = ANY_HAND
        self._values: dict[Node, Values | None] | None = None

    @property
    def live(self) -> list[Candidate]:
        """The rules that may have made the call, leaving out fallbacks unless there is no other."""
        return self._read() if self._live is None else self._live

    @property
    def possible(self) -> HandSet:
        """Every hand with which the robot would have made the player's calls, and perhaps more."""
        if self._live is None:
            self._read()
        return self._possible

    @property
    def promised(self) -> HandSet:
        """What partner assumes: `possible` without the hands that came by a fallback."""
        if self._live is None:
            self._read()
        return self._promised

    @property
    def fit(self) -> Fit:
        if self._live is None:
            self._read()
        return self._fit

    @property
    def signal(self) -> Signal:
        if not self.own:
            return NO_SIGNAL
        first = self.own[0].signal
        for candidate in self.own:
            if candidate.signal != first:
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
        low, high = self.promised.promised(folded(node, asker))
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

    def _read(self) -> list[Candidate]:
        if self.previous is None:
            self._live = []
            return self._live
        possible, promised = self.previous.possible, self.previous.promised
        reached = self._reached(possible.cells, in_order=self._fit == "book")
        if not reached and self.own:
            self._fit = "contradiction" if self._fit == "book" else self._fit
            reached = self._reached(possible.cells, in_order=False) or self._reached(
                EVERY_CELL, in_order=False
            )
        meant = [pair for pair in reached if not pair[0].fallback] or reached
        if reached:
            possible = hand_set(_union(reached))
            if promised is not self.previous.possible:
                meant = [(c, both) for c, cells in meant if (both := cells & promised.cells)] or meant
            elif len(meant) == len(reached):
                meant = reached
            promised = possible if meant is reached else hand_set(_union(meant))
        self._possible, self._promised = possible, promised
        self._live = [candidate for candidate, _ in meant] or self.own
        return self._live

    def _reached(self, remaining: int, in_order: bool) -> list[tuple[Candidate, int]]:
        """The cells in which each of the call's rules may fire."""
        reached = []
        call, facts = self.call, self.facts
        last = self.own[-1] if self.own else None
        for candidate in self.considered if in_order else self.own:
            need = candidate.need
            may_hold, may_fail = need.cells or cells_of(need, facts)
            if candidate.call is call and (cells := may_hold & remaining):
                reached.append((candidate, cells))
            if candidate is last:
                break
            if in_order and may_fail is not EVERY_CELL and not (remaining := remaining & may_fail):
                break
        return reached


def _union(reached: list[tuple[Candidate, int]]) -> int:
    cells = reached[0][1]
    for _, more in reached[1:]:
        cells |= more
    return cells


NOTHING_SHOWN = Reading(PASS, (), Facts(), None, known=True)
