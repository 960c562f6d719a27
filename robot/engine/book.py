"""A system with its options set, compiled a table at a time as auctions reach it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from operator import attrgetter

from ..games.registry import laws_named
from ..language.options import parse_settings
from ..language.syntax import Rule, System, Table, variables_in
from ..language.vocabulary import VARIABLES
from ..table.calls import Call
from .binding import CALL, Binder
from .candidates import Candidate, Opportunity
from .facts import Facts
from .nodes import FALSE, TRUE, Node, conjunction, conjuncts
from .patterns import Match, Matcher
from .scalar import Function, function_of, optional_test
from .suits import Suits, completions

_MANY_TABLES = 5
_OUTLINE = (
    *("contract_level", "contract_game", "contract_ours", "contract_partners", "contract_theirs"),
    *("partner.actions", "partner.doubled", "partner.invited", "we.game_forced", "we.score"),
)
"""Facts that headings often ask about, and that take few values between them."""
_outline_of = attrgetter(*_OUTLINE)


class Book:
    def __init__(self, system: System, settings: Mapping[str, object] | None = None) -> None:
        self.system = system
        self.options = {**system.defaults, **parse_settings(system.options, settings or {}, system.name)}
        self.laws = laws_named(system.laws, self.options)
        self.binder = Binder(system, self.options)
        self.matcher = Matcher(table for table in system.tables if table.section == "auctions")
        self._headings: dict[tuple[Table, Suits], Heading] = {}
        self._situations, self._floor, self._strays = (
            Stage(Heading(self, table, ()) for table in system.tables if table.section == section)
            for section in ("situations", "floor", "strays")
        )
        self._anywhere = Stage(self._heading(table, ()) for table in self.matcher.anywhere)
        self.card_sections = {table.section for table in system.card_tables}
        self.opportunities: dict[object, tuple[Opportunity, tuple[int, ...]]] = {}
        """With the cheapest level in each strain, by how the auction stands."""
        self._stages: dict[Match, tuple[Stage, ...]] = {}
        self._rules: dict[Rule, CompiledRule] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return Book, (self.system, self.options)

    def has(self, rule: Rule) -> bool:
        """Whether the options leave this rule in the system."""
        return all(self.binder.condition(condition, {}) is TRUE for condition in rule.when)

    def stages(self, match: Match) -> tuple[Stage, ...]:
        """The tables that may apply, in the order in which they are tried."""
        stages = self._stages.get(match)
        if stages is None:
            matched = Stage(self._heading(*pair) for pair in match.tables)
            earlier = (stage for stage in (self._anywhere, matched, self._situations) if stage.headings)
            stages = self._stages[match] = (*earlier, self._floor)
        return stages

    def pages(self, match: Match, facts: Facts) -> list[Page]:
        """The tables that apply, in the order in which they are tried."""
        return [page for stage in self.stages(match) for page in pages_that_apply(stage.headings, facts)]

    def stray_pages(self, facts: Facts) -> list[Page]:
        return list(pages_that_apply(self._strays.headings, facts))

    def judgement_pages(self, facts: Facts) -> list[Page]:
        headings = [self._heading(table, ()) for table in self.system.judgement_tables]
        return list(pages_that_apply(headings, facts))

    def compiled(self, rule: Rule) -> CompiledRule:
        if rule not in self._rules:
            self._rules[rule] = CompiledRule(self, rule)
        return self._rules[rule]

    def _heading(self, table: Table, suits: Suits) -> Heading:
        if (table, suits) not in self._headings:
            self._headings[table, suits] = Heading(self, table, suits)
        return self._headings[table, suits]


def pages_that_apply(headings: list[Heading], facts: Facts) -> Iterator[Page]:
    """Lazily, since a table that always answers spares reading the calls for those after it."""
    for heading in headings:
        if heading.gate(None, facts):
            for applies, page in heading.pages or heading.open_pages():
                if applies is None or applies(None, facts):
                    yield page


class Stage:
    """Tables that are tried together. The outline of an auction rules most of them out."""

    __slots__ = ("_by_outline", "headings")

    def __init__(self, headings: Iterable[Heading]) -> None:
        self.headings = list(headings)
        self._by_outline: dict[object, list[Heading]] = {}

    def at(self, facts: Facts) -> list[Heading]:
        if len(self.headings) < _MANY_TABLES:
            return self.headings
        outline = _outline_of(facts)
        found = self._by_outline.get(outline)
        if found is None:
            found = self._by_outline[outline] = [h for h in self.headings if h.suits_outline(None, facts)]
        return found


def _is_of_the_outline(node: Node) -> bool:
    if node.op == "fact":
        return node.args[0] in _OUTLINE
    return all(map(_is_of_the_outline, node.children)) if node.children else node.op == "const"


class Heading:
    """A table's heading. The part without open suit variables is a gate, which spares testing each suit."""

    def __init__(self, book: Book, table: Table, suits: Suits) -> None:
        self._book, self._table, self._suits = book, table, suits
        parts = table.guard.conjuncts if table.guard else ()
        self._open = [part for part in parts if not variables_in(part) <= dict(suits).keys()]
        settled = (book.binder.condition(part, dict(suits)) for part in parts if part not in self._open)
        self._condition = conjunction((*self._labels_needed(), *settled))
        self.gate = function_of(self._condition)
        self.pages: list[tuple[Function | None, Page]] = []
        """Each with what else it asks of the auction. Empty until `open_pages` is called."""

    @cached_property
    def suits_outline(self) -> Function:
        return function_of(conjunction(filter(_is_of_the_outline, conjuncts(self._condition))))

    def _labels_needed(self) -> Iterator[Node]:
        """A label is said of no suit unless it is said at all."""
        for part in self._open:
            if part.kind == "name" and part.value.endswith((".said", ".showed")):
                yield self._book.binder.condition(part._replace(args=(part.args[0]._replace(args=()),)), {})

    def open_pages(self) -> list[tuple[Function | None, Page]]:
        pages = []
        for suits in completions(self._suits, variables_in(self._table.guard)):
            applies = conjunction(self._book.binder.condition(part, dict(suits)) for part in self._open)
            if applies is not FALSE:
                pages.append((optional_test(applies), Page(self._book, self._table, suits)))
        self.pages = pages
        return pages


class Page(dict[Opportunity, list[Candidate]]):
    """A table with its heading's suits settled. As a mapping, it gives the legal candidates in order."""

    def __init__(self, book: Book, table: Table, suits: Suits) -> None:
        self.book, self.table, self.suits = book, table, suits

    @cached_property
    def rules(self) -> list[CompiledRule]:
        return [self.book.compiled(rule) for rule in self.table.rules if self.book.has(rule)]

    def __missing__(self, opportunity: Opportunity) -> list[Candidate]:
        found = self[opportunity] = [c for rule in self.rules for c in self._candidates(rule, opportunity)]
        return found

    def _candidates(self, rule: CompiledRule, opportunity: Opportunity) -> Iterator[Candidate]:
        spec = rule.rule.call
        ways = [
            (call, suits)
            for suits in completions(self.suits, rule.variables)
            for call in opportunity.calls(spec, suits)
            if call in opportunity.legal
        ]
        for call, suits in sorted(ways, reverse=spec.kind == "any"):
            if candidate := rule.candidate(self.table, call, suits):
                yield candidate


class CompiledRule:
    def __init__(self, book: Book, rule: Rule) -> None:
        self.binder, self.rule = book.binder, rule
        labels = (*rule.flags.starts, *rule.flags.asks)
        elsewhere = {rule.call.strain, rule.flags.agrees, *re.findall(r"\{(\w+)\}", rule.name)}
        elsewhere.update(strain for label in labels for strain in label.strains)
        self.variables = variables_in(rule.condition) | (elsewhere & VARIABLES.keys())
        names = {part.value for part in rule.condition.walk() if part.kind == "name"}
        self.uses_call = not names.isdisjoint(book.system.about_the_call)
        self._conditions: dict[tuple[Suits, Call | None], Node] = {}
        self._candidates: dict[tuple[Call, Suits], Candidate | None] = {}

    def candidate(self, table: Table, call: Call, suits: Suits) -> Candidate | None:
        """None where the suits or the options alone make the condition false."""
        suits = tuple(pair for pair in suits if pair[0] in self.variables)
        if (call, suits) not in self._candidates:
            key = (suits, call if self.uses_call else None)
            if key not in self._conditions:
                self._conditions[key] = self.binder.condition(
                    self.rule.condition, {**dict(suits), CALL: call}
                )
            condition = self._conditions[key]
            made = None if condition is FALSE else Candidate(call, condition, self.rule, table, suits)
            self._candidates[call, suits] = made
        return self._candidates[call, suits]
