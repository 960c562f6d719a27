"""What a call showed: any of its rules, and no rule that comes before that one.

It is worked out from the calls alone, never from the rule that fired, and only when someone asks.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from typing import TYPE_CHECKING, Literal

from ..table.calls import PASS, Call
from .candidates import Candidate
from .cells import certain_cells, possible_cells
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
        *("_known", "_values", "call", "considered", "facts", "fit"),
        *("live", "own", "possible", "previous", "promised"),
    )
    # These four are worked out together when one is first read, and are plain attributes from then on.
    live: list[Candidate]
    """The rules that may have made the call, leaving out fallbacks unless there is no other."""
    possible: HandSet
    """Every hand with which the robot would have made the player's calls, and perhaps more."""
    promised: HandSet
    """What partner assumes: `possible` without the hands that came by a fallback."""
    fit: Fit

    def __init__(
        self, call: Call, candidates: Sequence[Candidate], facts: Facts, previous: Reading | None, known: bool
    ) -> None:
        self.call, self.facts, self.previous = call, facts, previous
        self.own = [candidate for candidate in candidates if candidate.call is call]
        self.considered = candidates
        self._known = known
        self._values: dict[Node, Values | None] | None = None

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> object:
            if name not in ("live", "possible", "promised", "fit"):
                raise AttributeError(name)
            self._read()
            return getattr(self, name)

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

    def _read(self) -> None:
        self.fit = "book" if self._known else "unknown"
        if self.previous is None:
            self.live, self.possible, self.promised = [], ANY_HAND, ANY_HAND
            return
        possible, promised = self.previous.possible, self.previous.promised
        reached = self._reached(possible.cells, in_order=self._known) if self.own else []
        if not reached and self.own:
            self.fit = "contradiction" if self._known else "unknown"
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
        self.possible, self.promised = possible, promised
        self.live = [candidate for candidate, _ in meant] or self.own

    def _reached(self, remaining: int, in_order: bool) -> list[tuple[Candidate, int]]:
        """The cells in which each of the call's rules may fire."""
        reached = []
        call, facts = self.call, self.facts
        last = self.own[-1]
        for candidate in self.considered if in_order else self.own:
            if candidate.call is call:
                cells = remaining & possible_cells(candidate.settled)
                for part in candidate.varying:
                    cells = cells and cells & possible_cells(facts[part])
                if cells:
                    reached.append((candidate, cells))
                if candidate is last:
                    break
            if in_order and (
                taken := remaining & (candidate.settled.certain or certain_cells(candidate.settled))
            ):
                for part in candidate.varying:
                    if not (taken := taken & certain_cells(facts[part])):
                        break
                else:
                    remaining ^= taken
        return reached


def _union(reached: list[tuple[Candidate, int]]) -> int:
    cells = reached[0][1]
    for _, more in reached[1:]:
        cells |= more
    return cells


NOTHING_SHOWN = Reading(PASS, (), Facts(), None, known=True)
