"""What a system is made of, once parsed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ..table.calls import Call
from ..table.seats import BoardConditions
from .options import Option, OptionValue
from .sharing import Shared
from .source import Place, SourceFile
from .vocabulary import VARIABLES

Section = Literal[
    "auctions",
    "situations",
    "floor",
    "strays",
    "judgement",
    "leads",
    "follow",
    "signals",
    "called_card",
    "wash",
]
CARD_SECTIONS: tuple[Section, ...] = ("leads", "follow", "signals", "called_card", "wash")
"""Those whose rules choose something other than a call."""
SECTIONS: tuple[Section, ...] = ("auctions", "situations", "floor", "strays", "judgement", *CARD_SECTIONS)


class Expr(NamedTuple):
    """A condition or a number. By `kind`, `value` and `args` hold:

    number      the number
    name        a term, valuation, option, fact, variable or suit; its arguments
    span        (low, high), with None for no upper end
    in          the amount, then a span or a range option
    among       the amount, then the values it may take
    holding     the cards, as in "AKx"; the suit
    cards       the cards counted; the suit
    for         (function, variable); the filter, then the bodies
    together    the amount
    compare     the operator; both sides
    arithmetic  the operator; both sides
    if          the condition and both results
    is, and, or, not    the operands
    """

    kind: str
    value: Any
    args: tuple[Expr, ...]
    line: int
    column: int

    def walk(self) -> Iterator[Expr]:
        waiting = [self]
        while waiting:
            yield (expr := waiting.pop())
            waiting.extend(reversed(expr.args))

    @property
    def form(self) -> tuple[object, ...]:
        """The same wherever the same thing is written."""
        return self.kind, self.value, *[arg.form for arg in self.args]

    @property
    def conjuncts(self) -> tuple[Expr, ...]:
        return self.args if self.kind == "and" else (self,)


_NO_VARIABLES: frozenset[str] = frozenset()
_EACH_VARIABLE = {name: frozenset([name]) for name in VARIABLES}


def variables_in(expr: Expr | None) -> frozenset[str]:
    """The suit variables that an expression leaves to the rule around it."""
    if expr is None:
        return frozenset()
    if not expr.args:
        return _EACH_VARIABLE.get(expr.value, _NO_VARIABLES) if expr.kind == "name" else _NO_VARIABLES
    inner = _NO_VARIABLES.union(*map(variables_in, expr.args))
    if expr.kind == "for":
        function, variable = expr.value
        return inner | ({variable} & VARIABLES.keys()) if function == "best" else inner - {variable}
    return inner


class CallSpec(NamedTuple):
    """A call as written: `fixed` (P, X, XX), `bid`, `cheapest`, `game`, `any`, `every` or `step`.

    In a card section: `rank`, `place` (counted from the top), `missing`, `spot`, `high`, `winner`,
    `suit` or `claim`.
    """

    kind: str
    number: int
    """The call itself, the level, the levels jumped or the step."""
    strain: str = ""
    """A strain's letter or a variable."""
    play: bool = False
    """Pass instead if it is already our contract."""
    as_named: bool = False
    """In a pattern: its variable stands for the suit named, whatever the call shows."""


class Label(NamedTuple):
    name: str
    strains: tuple[str, ...] = ()
    as_named: bool = False


class Flags(NamedTuple):
    alert: bool = False
    artificial: bool = False
    forcing: bool = False
    game_force: bool = False
    invitational: bool = False
    sign_off: bool = False
    open: bool = False
    fallback: bool = False
    never_chosen: bool = False
    noncommittal: bool = False
    announced: bool = False
    unless_passed: bool = False
    agrees: str = ""
    shows: str = ""
    starts: tuple[Label, ...] = ()
    asks: tuple[Label, ...] = ()
    disclosure: str = ""
    """The author's own words for an alert or an announcement."""


class Waiver(NamedTuple):
    """A kind of finding that `check` is to let pass."""

    kind: str
    reason: str
    place: Place


class Principle(NamedTuple):
    """Why a call is right, said once for the rules of a name; or of a table, if the name is empty."""

    name: str
    text: str
    place: Place
    condition: Expr | None = None
    """When the sentence applies. It is looked at only to explain a call, never to choose one."""


class Remark(NamedTuple):
    """A feature of the hand that a teacher would point out, whichever rule made the call."""

    text: str
    place: Place
    heading: Expr
    condition: Expr | None


@dataclass(frozen=True, slots=True, eq=False)
class Rule:
    call: CallSpec
    condition: Expr
    name: str
    flags: Flags
    place: Place
    text: str
    """The rule as written, on one line, without its principle."""
    when: tuple[Expr, ...] = ()
    """Conditions on the options, under which the rule is part of the system."""
    waivers: tuple[Waiver, ...] = ()
    principle: str = ""
    """The rule's reason, in a sentence."""


Turn = tuple[CallSpec | Label, ...]
"""The alternatives for one call of a pattern."""


class Pattern(NamedTuple):
    turns: tuple[Turn, ...]
    """Every call up to the rule's own, the opponents' passes included."""
    floating: bool
    """Whether it starts at a label rather than at the opening bid. With no turns, it always matches."""


@dataclass(frozen=True, slots=True, eq=False)
class Table:
    section: Section
    heading: str
    patterns: tuple[Pattern, ...]
    guard: Expr | None
    rules: tuple[Rule, ...]
    place: Place
    waivers: tuple[Waiver, ...] = ()
    """They cover the table and all its rules."""
    principles: tuple[Principle, ...] = ()


class Claim(NamedTuple):
    """Auctions whose last call a file needs for itself, while some conditions on the options hold."""

    auctions: tuple[tuple[CallSpec, ...], ...]
    when: tuple[Expr, ...]
    place: Place


class Term(NamedTuple):
    name: str
    parameters: tuple[str, ...]
    wording: str
    body: Expr
    place: Place


class Valuation(NamedTuple):
    name: str
    wording: str
    method: str
    rows: tuple[tuple[str, float], ...]
    place: Place


class Example(NamedTuple):
    auction: tuple[Call, ...]
    hand: str
    calls: tuple[Call, ...]
    rejected: bool
    """Whether `calls` are the wrong answers rather than the right ones."""
    conditions: BoardConditions
    settings: tuple[tuple[str, str], ...]
    place: Place
    when: tuple[Expr, ...] = ()
    notes: tuple[tuple[int, str], ...] = ()
    """What calls of the auction meant, by their index."""
    cards: tuple[str, ...] = ()
    """In place of `calls`, where it is a lead or a later card."""
    play: tuple[tuple[str, str], ...] = ()
    """For a later card: `dummy` and `played`, as written."""


class Change(NamedTuple):
    """A rule and where it goes: `how` is a placement, "remove", "only if", or "" if none is given."""

    rule: Rule | None
    how: str
    target: str
    place: Place
    condition: Expr | None = None
    """What "only if" adds to the heading."""


class Text(NamedTuple):
    text: str
    place: Place


@dataclass(frozen=True, slots=True)
class Document:
    """One system file, parsed but not yet joined to those it extends and includes."""

    file: SourceFile
    header: dict[str, Text]
    """Those of name, title, about, laws, extends and tested_in that the file gives."""
    includes: list[Text]
    when: tuple[Expr, ...]
    options: list[tuple[Option, Text]]
    settings: list[tuple[Text, Text]]
    definitions: list[Term | Valuation]
    tables: list[tuple[Table, list[Change]]]
    examples: list[Example]
    format: int
    omits: list[Text]
    meanings: list[Term]
    principles: list[Principle]
    claims: list[Claim]
    remarks: list[Remark]


@dataclass(frozen=True, slots=True, eq=False)
class System(Shared):
    """A system with all that it extends and includes, checked, and before any option is applied."""

    name: str
    title: str
    about: str
    laws: str
    options: Mapping[str, Option]
    defaults: Mapping[str, OptionValue]
    terms: Mapping[str, Term]
    valuations: Mapping[str, Valuation]
    tables: tuple[Table, ...]
    """In the order in which they are tried."""
    examples: tuple[Example, ...]
    """Its own and its included files', but not those of the system it extends."""
    files: tuple[SourceFile, ...]
    """In the order read: the system's own file is last."""

    def __repr__(self) -> str:
        return f"<System {self.name}>"

    parent: System | None
    remembered: frozenset[str] = frozenset()
    """The terms and valuations that some rule asks about another player."""
    about_the_call: frozenset[str] = frozenset()
    """The names whose value depends on the call being considered."""
    card_tables: tuple[Table, ...] = ()
    """Those of the card sections, in the order in which they are tried."""
    judgement_tables: tuple[Table, ...] = ()
    """They choose no call: they list those that simulation may compare."""
    lookups: tuple[tuple[Path, Path | None], ...] = ()
    """Each path of the user's at which a file was sought, and the file that it led to."""
    warnings: tuple[str, ...] = ()
    """Of the changes that its files make to shipped rules, tables or terms that have gone."""
    meanings: tuple[Term, ...] = ()
    """Labels that follow from what a call shows, whoever made it."""
    generations: tuple[int | None, ...] = ()
    """For each file: 0 in a shipped system, 1 in the user's system that extends one, and so on.

    It is None in format 1, whose tables match the call whatever it means."""
    provisos: tuple[tuple[Expr, SourceFile], ...] = ()
    """The conditions that files have added to inherited headings."""
    principles: tuple[Principle, ...] = ()
    """Those given for rules' names, in the order read."""
    claims: tuple[Claim, ...] = ()
    remarks: tuple[Remark, ...] = ()
    derived: dict[type, Any] = field(default_factory=dict, init=False)
    """What the engine has made of it, which lives as long as it does. It is never stored or pickled."""
