"""A candidate is one rule with its suits and its call settled."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import reduce
from itertools import filterfalse
from operator import attrgetter, or_

from ..language.syntax import CallSpec, Flags, Label, Rule, Table
from ..table.calls import BIDS, CALLS, PASS, Call
from .binding import CALL, Scope
from .facts import NO_SIGNAL, NO_STRAIN, Facts, Signal
from .limits import marks_barred_by
from .nodes import Node, conjunction, conjuncts
from .scalar import HandFacts, function_of, optional_test
from .suits import Suits, strain_of

_QUESTIONS = attrgetter("questions")


@dataclass(frozen=True, slots=True, eq=False)
class Opportunity:
    """All that decides which call a rule's wording means. Positions that are alike in this share one."""

    legal: frozenset[Call]
    bid: Call | None
    ours: bool
    game_levels: tuple[int, ...]

    def cheapest_level(self, strain: int) -> int:
        if self.bid is None or self.bid.strain is None:
            return 1
        return self.bid.level + (strain <= self.bid.strain)

    def calls(self, spec: CallSpec, suits: Suits) -> list[Call]:
        """The calls that a rule's wording stands for, legal or not."""
        if spec.kind == "fixed":
            return [CALLS[spec.number]]
        if spec.kind == "step":
            number = (self.bid or BIDS[0] - 1) + spec.number
            return list(CALLS[number : number + 1])
        strain = strain_of(spec.strain, suits)
        match spec.kind:
            case "bid":
                levels = [spec.number]
            case "cheapest":
                levels = [self.cheapest_level(strain) + spec.number]
            case "game":
                levels = [self.game_levels[strain]]
            case _:
                levels = list(range(7, 0, -1))
        calls = [Call.bid(level, strain) for level in levels if level <= 7]
        return [PASS if spec.play and self.ours and call is self.bid else call for call in calls]


class Candidate:
    """`rule` and `table` are None for the engine's own last resort."""

    __slots__ = (
        *("barred", "call", "closes", "fallback", "guard", "need", "rule"),
        *("settled", "signal", "suits", "table", "tests", "varying"),
    )

    def __init__(
        self,
        call: Call,
        condition: Node,
        rule: Rule | None = None,
        table: Table | None = None,
        suits: Suits = (),
    ) -> None:
        self.call, self.rule, self.table, self.suits = call, rule, table, suits
        parts = conjuncts(condition)
        self.guard = optional_test(conjunction(part for part in parts if not part.hand))
        """What the auction must be for the rule to apply."""
        self.settled = conjunction(part for part in parts if not part.auction)
        varying = [part for part in parts if part.hand and part.auction]
        self.varying = tuple(sorted(varying, key=_QUESTIONS))
        self.need = conjunction((self.settled, *varying))
        """What the hand must be: `settled` whatever the auction, and `varying` with it."""
        self.barred = reduce(or_, map(marks_barred_by, parts))
        """The marks of hands that break a plain limit."""
        self.tests = (*filterfalse(marks_barred_by, conjuncts(self.settled)), *self.varying)
        """The rest of `need`, cheapest first. Each part is compiled alone, since many rules share it."""
        flags = rule.flags if rule else Flags(fallback=call is not PASS)
        self.signal = _signal(flags, suits)
        self.fallback = flags.fallback
        self.closes = self.is_agreed and call is not PASS and not flags.open and not flags.fallback

    @property
    def is_agreed(self) -> bool:
        """Whether it comes from an agreement: not from the floor, nor the engine's last resort."""
        return self.table is not None and self.table.section != "floor"

    def applies(self, facts: Facts) -> bool:
        return self.guard is None or bool(self.guard(None, facts))

    def fits(self, hand: HandFacts, facts: Facts) -> bool:
        return first_to_fit([self], hand, facts) is not None

    @property
    def scope(self) -> Scope:
        return {**dict(self.suits), CALL: self.call}

    @property
    def name(self) -> str:
        if self.rule is None:
            return "No rule applies"
        return re.sub(r"\{(\w+)\}", lambda found: str(strain_of(found[1], self.suits)), self.rule.name)

    @property
    def source(self) -> str:
        return f"{self.rule.place.file.name}:{self.rule.place.line}" if self.rule else ""

    def __repr__(self) -> str:
        return f"<{self.call} {self.name} {self.source}>"


def first_to_fit(candidates: list[Candidate], hand: HandFacts, facts: Facts) -> Candidate | None:
    marks = hand.marks
    for candidate in candidates:
        if not candidate.barred & marks:
            for part in candidate.tests:
                if not (part.function or function_of(part))(hand, facts):
                    break
            else:
                return candidate
    return None


def _signal(flags: Flags, suits: Suits) -> Signal:
    def spellings(label: Label) -> list[tuple[object, ...]]:
        return [(label.name,), (label.name, *(strain_of(name, suits) for name in label.strains))]

    signal = Signal(
        flags.alert,
        flags.artificial,
        flags.forcing or bool(flags.asks),
        flags.game_force,
        flags.invitational,
        flags.sign_off,
        strain_of(flags.agrees, suits) if flags.agrees else NO_STRAIN,
        frozenset(spelling for label in (*flags.starts, *flags.asks) for spelling in spellings(label)),
    )
    return NO_SIGNAL if signal == NO_SIGNAL else signal
