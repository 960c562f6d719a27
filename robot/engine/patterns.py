"""Match auctions against the tables' patterns, one call at a time."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from ..language.syntax import CallSpec, Label, Table, Turn
from ..table.calls import PASS, Call
from .facts import BoundLabel
from .suits import Suits, bound

Event = tuple[Call, int, frozenset[BoundLabel]]
"""A call, the levels it jumped, and its labels."""


class _Branch:
    """Patterns that begin alike share a branch."""

    def __init__(self) -> None:
        self.onward: dict[Turn, _Branch] = {}
        self.tables: list[tuple[int, Table]] = []
        self._steps: dict[tuple[Event, Suits], list[Thread]] = {}

    def steps(self, event: Event, suits: Suits) -> list[Thread]:
        if (event, suits) not in self._steps:
            self._steps[event, suits] = [
                (onward, more)
                for turn, onward in self.onward.items()
                for item in turn
                for more in _bindings(item, event, suits)
                if more is not None
            ]
        return self._steps[event, suits]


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
        self._states: dict[tuple[Thread, ...], Match] = {}
        self.start = self.state(((opening, ()),))

    def state(self, threads: tuple[Thread, ...]) -> Match:
        if threads not in self._states:
            self._states[threads] = Match(self, threads)
        return self._states[threads]


class Match:
    """How far an auction has come in every pattern. Auctions that stand alike share one."""

    __slots__ = ("_matcher", "_onward", "_threads", "tables")

    def __init__(self, matcher: Matcher, threads: tuple[Thread, ...]) -> None:
        self._matcher = matcher
        self._threads = threads
        self._onward: dict[Event, Match] = {}
        ended = {(order, suits): table for branch, suits in threads for order, table in branch.tables}
        self.tables = [(table, suits) for (_, suits), table in sorted(ended.items())]

    @property
    def is_spent(self) -> bool:
        """Whether every pattern has failed, so that only a label can start another."""
        return not self._threads

    def after(self, event: Event) -> Match:
        match = self._onward.get(event)
        if match is None:
            threads = (*self._threads, (self._matcher.floating, ())) if event[2] else self._threads
            moved = (step for branch, suits in threads for step in branch.steps(event, suits))
            is_opening_pass = self is self._matcher.start and event[0] is PASS
            match = self._onward[event] = (
                self if is_opening_pass else self._matcher.state(tuple(dict.fromkeys(moved)))
            )
        return match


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
