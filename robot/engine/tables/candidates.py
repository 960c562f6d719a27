"""A candidate is one rule with its suits and its call settled."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import reduce
from itertools import filterfalse
from operator import attrgetter, or_
from typing import Any, NamedTuple

from ...language.syntax import CallSpec, Flags, Rule, Table
from ...table.calls import BIDS, CALLS, PASS, Call
from ...table.strains import STRAINS, Strain
from ..conditions.algebra import conjunction
from ..conditions.binding import CALL, Scope
from ..conditions.evaluator import Evaluator, Facts
from ..conditions.nodes import TRUE, Node
from ..conditions.sieves import Sieve
from ..conditions.values import Function, HandFacts
from ..memo import Interned, Memo, lazy
from .signals import signal_of
from .suits import Suits, strain_of

Wording = tuple[CallSpec, Strain | None]
"""A call as a rule writes it, and the strain that it names."""


def wording_of(spec: CallSpec, suits: Suits) -> Wording:
    return spec, strain_of(spec.strain, suits) if spec.strain else None


class Opportunity(Interned):
    """All that decides which call a rule's wording means."""

    legal: frozenset[Call]
    bid: Call | None
    ours: bool
    game_levels: tuple[int, ...]

    def _derive(self, values: tuple[object, ...]) -> None:
        level, last = (
            (1, -1) if self.bid is None or self.bid.strain is None else (self.bid.level, self.bid.strain)
        )
        self.cheapest_levels = tuple(level + (strain <= last) for strain in STRAINS)
        self.legal_calls = Memo[Wording, list[Call]](
            lambda wording: [call for call in self._calls(*wording) if call in self.legal]
        )
        """For each wording."""

    def calls(self, spec: CallSpec, suits: Suits) -> list[Call]:
        """The calls that a rule's wording stands for, legal or not."""
        return self._calls(*wording_of(spec, suits))

    def _calls(self, spec: CallSpec, strain: Strain | None) -> list[Call]:
        if spec.kind == "fixed":
            return [CALLS[spec.number]]
        if spec.kind == "every":
            return sorted(self.legal)
        if spec.kind == "step":
            number = (self.bid or BIDS[0] - 1) + spec.number
            return list(CALLS[number : number + 1])
        assert strain is not None
        match spec.kind:
            case "bid":
                levels = [spec.number]
            case "cheapest":
                levels = [self.cheapest_levels[strain] + spec.number]
            case "game":
                levels = [self.game_levels[strain]]
            case _:
                levels = list(range(7, 0, -1))
        calls = [Call.bid(level, strain) for level in levels if level <= 7]
        return [PASS if spec.play and self.ours and call is self.bid else call for call in calls]


class Demands:
    """A rule's condition, split by what its parts depend on."""

    guard: Function | None = None
    """What the auction must be for the rule to apply, if anything."""
    parts: tuple[Node, ...] = ()
    """What the hand must be, cheapest first."""
    barred = 0
    """The marks of hands that break a plain limit."""
    tests: tuple[Node, ...] = ()
    """The other parts. Each is compiled alone, since many rules share it."""
    sieve = Sieve((), ())
    _as_written: Sequence[Node] = ()

    @classmethod
    def of(cls, conjuncts: Collection[Node], evaluator: Evaluator) -> Demands:
        demands, barred = cls(), evaluator.barred.__getitem__
        if guards := [part for part in conjuncts if not part.hand and part is not TRUE]:
            demands.guard = evaluator.functions[conjunction(guards)]
        settled = [part for part in conjuncts if part.hand and not part.auction]
        varying = [part for part in conjuncts if part.hand and part.auction]
        demands._as_written = settled + varying
        varying.sort(key=attrgetter("questions"))
        demands.parts, demands.tests = (*settled, *varying), (*filterfalse(barred, settled), *varying)
        demands.barred, demands.sieve = reduce(or_, map(barred, settled), 0), Sieve(settled, varying)
        return demands

    @lazy
    def need(self) -> Node:
        """The parts as one node, which bidding by the book seldom asks for."""
        return conjunction(self._as_written)


_NO_DEMANDS = Demands()


class Origin(NamedTuple):
    rule: Rule
    table: Table
    remake: Callable[[Call, Suits], Any]
    """Gives the candidate again, in a process to which it is sent."""


class Candidate:
    """One made of a call alone has no rule, and fits any hand."""

    __slots__ = (
        *("_demands", "barred", "call", "closes", "fallback", "guard", "is_agreed", "is_chosen", "origin"),
        *("noncommittal", "parts", "rule", "sieve", "signal", "suits", "table", "tests"),
    )

    def __init__(
        self, call: Call, demands: Demands | None = None, origin: Origin | None = None, suits: Suits = ()
    ) -> None:
        self.call, self.origin, self.suits = call, origin, suits
        self.rule: Rule | None = origin.rule if origin else None
        self.table: Table | None = origin.table if origin else None
        self._demands = demands = demands or _NO_DEMANDS
        self.guard, self.barred = demands.guard, demands.barred
        self.parts, self.tests, self.sieve = demands.parts, demands.tests, demands.sieve
        flags = self.rule.flags if self.rule else Flags(fallback=call is not PASS)
        self.signal = signal_of(flags, suits)
        self.fallback, self.is_chosen = flags.fallback, not flags.never_chosen
        self.noncommittal = flags.noncommittal
        self.is_agreed = self.table is not None and self.table.section != "floor"
        """Whether it comes from an agreement: not from the floor, nor the engine's last resort."""
        self.closes = self.is_agreed and call is not PASS and not flags.open and not flags.fallback

    @property
    def need(self) -> Node:
        """What the hand must be."""
        return self._demands.need

    def applies(self, facts: Facts) -> bool:
        return self.guard is None or bool(self.guard(None, facts))

    def fits(self, hand: HandFacts, facts: Facts) -> bool:
        return first_to_fit([self], hand, facts) is not None

    @property
    def scope(self) -> Scope:
        return {**dict(self.suits), CALL: self.call}

    @property
    def name(self) -> str:
        return name_with(self.rule, self.suits) if self.rule else "No rule applies"

    @property
    def source(self) -> str:
        return (
            f"{self.rule.place.file.name}:{self.rule.place.line}"
            if self.rule and self.rule.place.line
            else ""
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return (self.origin.remake, (self.call, self.suits)) if self.origin else (Candidate, (self.call,))

    def __repr__(self) -> str:
        return f"<{self.call} {self.name} {self.source}>"


def name_with(rule: Rule, suits: Suits) -> str:
    return re.sub(r"\{(\w+)\}", lambda found: str(dict(suits).get(found[1], found[0])), rule.name)


def first_to_fit(candidates: Iterable[Candidate], hand: HandFacts, facts: Facts) -> Candidate | None:
    marks, functions = hand.marks, facts.evaluator.functions
    failed: set[Node] = set()
    for candidate in candidates:
        if not candidate.barred & marks and failed.isdisjoint(candidate.tests):
            for part in candidate.tests:
                if not functions[part](hand, facts):
                    failed.add(part)
                    break
            else:
                return candidate
    return None
