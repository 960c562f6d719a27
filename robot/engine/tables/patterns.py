"""Match auctions against the tables' patterns, one call at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ...language.source import Place
from ...language.syntax import CallSpec, Label, Table, Turn
from ...language.vocabulary import VARIABLES
from ...table.calls import PASS, Call
from ..conditions.nodes import BoundLabel
from ..memo import Memo, lazy
from .generations import EVERY_GENERATION, FORMAT_ONE
from .suits import Suits, bound


class Event(NamedTuple):
    """A call, as patterns see it."""

    call: Call
    jumped: int
    step: int
    """How far it is above the bid before."""
    labels: frozenset[BoundLabel]
    is_artificial: bool
    natural: tuple[Call, int] | None = None
    """The bid for which it stands in, and that bid's jump."""
    generations: int = EVERY_GENERATION
    """Those that knew what it means."""


class _Branch:
    """Patterns that begin alike share a branch."""

    def __init__(self) -> None:
        self.onward: dict[Turn, _Branch] = {}
        self.tables: list[tuple[int, Table, int]] = []
        self.generations = 0
        """Of the rules under it."""
        self.steps = Memo(self._steps)

    @lazy
    def _items(self) -> list[tuple[BoundLabel | None, CallSpec | Label, _Branch]]:
        """Each with the label, if any, that a call must have to be it."""
        return [
            (
                (item.name,) if isinstance(item, Label) and item.name not in ("bid", "any") else None,
                item,
                onward,
            )
            for turn, onward in self.onward.items()
            for item in turn
        ]

    def _steps(self, arrival: tuple[Event, Suits]) -> list[Thread]:
        labels = arrival[0].labels
        return [
            (onward, more, generations & onward.generations)
            for label, item, onward in self._items
            if label is None or label in labels
            for more, generations in _ways(item, *arrival)
            if more is not None
        ]


Thread = tuple[_Branch, Suits, int]
"""With the generations whose rules still stand."""


class Matcher:
    def __init__(self, tables: Iterable[Table], generation_at: Callable[[Place], int]) -> None:
        opening, self.floating = _Branch(), _Branch()
        for order, table in enumerate(tables):
            own = sum({generation_at(each.place) for each in table.rules or [table]})
            for pattern in table.patterns:
                branch = self.floating if pattern.floating else opening
                for turn in pattern.turns:
                    branch = branch.onward.setdefault(turn, _Branch())
                    branch.generations |= own
                branch.tables.append((order, table, own))
        self.anywhere = [table for _, table, _ in self.floating.tables]
        """The tables that every auction matches. They come before those of any match."""
        self.states = Memo[tuple[Thread, ...], Match](lambda threads: Match(self, threads))
        self.start = self.states[((opening, (), EVERY_GENERATION),)]


class Match:
    """How far an auction has come in every pattern. Auctions that stand alike share one."""

    __slots__ = ("_matcher", "_threads", "after", "tables")

    def __init__(self, matcher: Matcher, threads: tuple[Thread, ...]) -> None:
        self._matcher = matcher
        self._threads = threads
        self.after = Memo(self._after)
        """The match after each event."""
        ended: dict[tuple[int, Suits], tuple[Table, Suits, int]] = {}
        for branch, suits, standing in threads:
            for order, table, own in branch.tables:
                kept = own & standing | (ended[order, suits][2] if (order, suits) in ended else 0)
                ended[order, suits] = table, suits, EVERY_GENERATION if kept == own else kept
        self.tables = [ended[key] for key in sorted(ended) if ended[key][2]]

    @property
    def is_spent(self) -> bool:
        """Whether every pattern has failed, so that only a label can start another."""
        return not self._threads

    def _after(self, event: Event) -> Match:
        if self is self._matcher.start and event.call is PASS:
            return self
        floating = [(self._matcher.floating, (), EVERY_GENERATION)] if event.labels else []
        moved = (
            (onward, more, standing & generations)
            for branch, suits, standing in (*self._threads, *floating)
            for onward, more, generations in branch.steps[event, suits]
            if standing & generations
        )
        return self._matcher.states[tuple(dict.fromkeys(moved))]


def _ways(item: CallSpec | Label, event: Event, suits: Suits) -> Iterator[tuple[Suits | None, int]]:
    """In which the call is this item: each with the suits, and the generations that see it so."""
    if isinstance(item, Label) and item.name != "bid":
        ways = [suits] if item.name == "any" else _label_bindings(item, event.labels, suits)
        yield from ((more, EVERY_GENERATION) for more in ways)
        return
    strain = item.strain if isinstance(item, CallSpec) else "".join(item.strains)
    must_show = strain in VARIABLES and not item.as_named
    if _is(item, event.call, event.jumped, event.step):
        generations = event.generations & (
            FORMAT_ONE if must_show and event.is_artificial else EVERY_GENERATION
        )
        yield _bound(suits, strain, event.call), generations
    if must_show and event.natural and _is(item, *event.natural, event.step):
        yield _bound(suits, strain, event.natural[0]), ~FORMAT_ONE


def _is(item: CallSpec | Label, call: Call, jumped: int, step: int) -> bool:
    """Whatever its strain."""
    if isinstance(item, Label):
        return call.strain is not None
    if item.kind == "fixed":
        return call == item.number
    return call.strain is not None and item.number == {"bid": call.level, "step": step}.get(item.kind, jumped)


def _bound(suits: Suits, name: str, call: Call) -> Suits | None:
    return bound(suits, name, call.strain) if name and call.strain is not None else suits


def _label_bindings(item: Label, labels: frozenset[BoundLabel], suits: Suits) -> Iterator[Suits | None]:
    for name, *strains in sorted(labels):
        if name == item.name and len(strains) == len(item.strains):
            more: Suits | None = suits
            for variable, strain in zip(item.strains, strains, strict=True):
                more = None if more is None else bound(more, variable, strain)
            yield more
