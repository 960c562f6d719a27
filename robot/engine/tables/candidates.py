"""A candidate is one rule with its suits and its call settled."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import reduce
from operator import attrgetter, or_
from typing import Any, NamedTuple

from ...language.syntax import CallSpec, Flags, Rule, Table
from ...table.calls import BIDS, CALLS, PASS, Call
from ...table.strains import STRAINS
from ..conditions.algebra import conjunction, conjuncts
from ..conditions.binding import CALL, Scope
from ..conditions.evaluator import Evaluator, Facts
from ..conditions.nodes import TRUE, Node
from ..conditions.values import Function, HandFacts
from ..memo import Interned
from .signals import signal_of
from .suits import Suits, strain_of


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

    def calls(self, spec: CallSpec, suits: Suits) -> list[Call]:
        """The calls that a rule's wording stands for, legal or not."""
        if spec.kind == "fixed":
            return [CALLS[spec.number]]
        if spec.kind == "every":
            return sorted(self.legal)
        if spec.kind == "step":
            number = (self.bid or BIDS[0] - 1) + spec.number
            return list(CALLS[number : number + 1])
        strain = strain_of(spec.strain, suits)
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


class Demands(NamedTuple):
    """A rule's condition, split by what its parts depend on."""

    guard: Function | None = None
    """What the auction must be for the rule to apply, if anything."""
    need: Node = TRUE
    """What the hand must be: `settled` whatever the auction, and `varying` with it."""
    settled: Node = TRUE
    varying: tuple[Node, ...] = ()
    barred: int = 0
    """The marks of hands that break a plain limit."""
    tests: tuple[Node, ...] = ()
    """The rest of `need`, cheapest first. Each part is compiled alone, since many rules share it."""

    @classmethod
    def of(cls, condition: Node, evaluator: Evaluator) -> Demands:
        parts, barred = conjuncts(condition), evaluator.barred
        guard = conjunction([part for part in parts if not part.hand])
        settled = [part for part in parts if not part.auction]
        varying = [part for part in parts if part.hand and part.auction]
        cheapest_first = tuple(sorted(varying, key=attrgetter("questions")))
        return cls(
            None if guard is TRUE else evaluator.functions[guard],
            conjunction(settled + varying),
            conjunction(settled),
            cheapest_first,
            reduce(or_, map(barred.__getitem__, settled), 0),
            (*(part for part in settled if not barred[part]), *cheapest_first),
        )


class Origin(NamedTuple):
    rule: Rule
    table: Table
    remake: Callable[[Call, Suits], Any]
    """Gives the candidate again, in a process to which it is sent."""


class Candidate:
    """One made of a call alone has no rule, and fits any hand."""

    __slots__ = (
        *(
            "barred",
            "call",
            "closes",
            "fallback",
            "guard",
            "is_agreed",
            "is_chosen",
            "need",
            "origin",
            "rule",
        ),
        *("settled", "signal", "suits", "table", "tests", "varying"),
    )

    def __init__(
        self, call: Call, demands: Demands | None = None, origin: Origin | None = None, suits: Suits = ()
    ) -> None:
        self.call, self.origin, self.suits = call, origin, suits
        self.rule: Rule | None = origin.rule if origin else None
        self.table: Table | None = origin.table if origin else None
        self.guard, self.need, self.settled, self.varying, self.barred, self.tests = demands or Demands()
        flags = self.rule.flags if self.rule else Flags(fallback=call is not PASS)
        self.signal = signal_of(flags, suits)
        self.fallback, self.is_chosen = flags.fallback, not flags.never_chosen
        self.is_agreed = self.table is not None and self.table.section != "floor"
        """Whether it comes from an agreement: not from the floor, nor the engine's last resort."""
        self.closes = self.is_agreed and call is not PASS and not flags.open and not flags.fallback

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
    for candidate in candidates:
        if not candidate.barred & marks:
            for part in candidate.tests:
                if not functions[part](hand, facts):
                    break
            else:
                return candidate
    return None
