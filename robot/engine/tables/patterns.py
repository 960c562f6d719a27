"""Match auctions against the tables' patterns, one call at a time."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from ...language.syntax import CallSpec, Label, Table, Turn
from ...table.calls import PASS, Call
from ..conditions.nodes import BoundLabel
from ..memo import Memo
from .suits import Suits, bound

Event = tuple[Call, int, frozenset[BoundLabel]]
"""A call, the levels it jumped, and its labels."""


class _Branch:
    """Patterns that begin alike share a branch."""

    def __init__(self) -> None:
        self.onward: dict[Turn, _Branch] = {}
        self.tables: list[tuple[int, Table]] = []
        self.steps = Memo(self._steps)

    def _steps(self, arrival: tuple[Event, Suits]) -> list[Thread]:
        return [
            (onward, more)
            for turn, onward in self.onward.items()
            for item in turn
            for more in _bindings(item, *arrival)
            if more is not None
        ]


Thread = tuple[_Branch, Suits]


class Matcher:
    def __init__(self, tables: Iterable[Table]) -> None:
        opening, self.floating = _Branch(), _Branch()
        for order, table in enumerate(tables):
            for pattern in table.patterns:
                branch = self.floating if pattern.floating else opening
                for turn in pattern.turns:
                    branch = branch.onward.setdefault(turn, _Branch())
                branch.tables.append((order, table))
        self.anywhere = [table for _, table in self.floating.tables]
        """The tables that every auction matches. They come before those of any match."""
        self.states = Memo[tuple[Thread, ...], Match](lambda threads: Match(self, threads))
        self.start = self.states[((opening, ()),)]


class Match:
    """How far an auction has come in every pattern. Auctions that stand alike share one."""

    __slots__ = ("_matcher", "_threads", "after", "tables")

    def __init__(self, matcher: Matcher, threads: tuple[Thread, ...]) -> None:
        self._matcher = matcher
        self._threads = threads
        self.after = Memo(self._after)
        """The match after each event."""
        ended = {(order, suits): table for branch, suits in threads for order, table in branch.tables}
        self.tables = [(table, suits) for (_, suits), table in sorted(ended.items())]

    @property
    def is_spent(self) -> bool:
        """Whether every pattern has failed, so that only a label can start another."""
        return not self._threads

    def _after(self, event: Event) -> Match:
        if self is self._matcher.start and event[0] is PASS:
            return self
        threads = (*self._threads, (self._matcher.floating, ())) if event[2] else self._threads
        moved = (step for branch, suits in threads for step in branch.steps[event, suits])
        return self._matcher.states[tuple(dict.fromkeys(moved))]


def _bindings(item: CallSpec | Label, event: Event, suits: Suits) -> Sequence[Suits | None]:
    call, jumped, labels = event
    if isinstance(item, CallSpec):
        if item.kind == "fixed":
            return (suits,) if call == item.number else ()
        if call.strain is None or item.number != (call.level if item.kind == "bid" else jumped):
            return ()
        return (bound(suits, item.strain, call.strain),)
    if item.name == "any":
        return (suits,)
    if item.name == "bid":
        if call.strain is None:
            return ()
        return (bound(suits, item.strains[0], call.strain) if item.strains else suits,)
    return list(_label_bindings(item, labels, suits)) if (item.name,) in labels else ()


def _label_bindings(item: Label, labels: frozenset[BoundLabel], suits: Suits) -> Iterator[Suits | None]:
    for name, *strains in sorted(labels):
        if name == item.name and len(strains) == len(item.strains):
            more: Suits | None = suits
            for variable, strain in zip(item.strains, strains, strict=True):
                more = None if more is None else bound(more, variable, strain)
            yield more
