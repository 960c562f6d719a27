"""Rules and tables under one set of options. Each is compiled when an auction first reaches it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Any, Protocol

from ...language.syntax import Rule, System, Table, variables_in
from ...language.vocabulary import VARIABLES
from ...table.calls import Call
from ..conditions.algebra import conjunction, conjuncts
from ..conditions.binding import CALL, Binder
from ..conditions.evaluator import Evaluator, Facts
from ..conditions.nodes import FALSE, TRUE, Const, Fact, Node
from ..conditions.values import Function
from ..memo import Memo, lazy
from .candidates import Candidate, Demands, Opportunity, Origin
from .generations import EVERY_GENERATION
from .suits import Suits, completions

_MANY_TABLES = 5
_OUTLINE = (
    *("contract_level", "contract_game", "contract_ours", "contract_partners", "contract_theirs"),
    *("partner.actions", "partner.doubled", "partner.invited", "we.game_forced", "we.score"),
)
"""Facts that headings often ask about, and that take few values between them."""
_outline_of = attrgetter(*_OUTLINE)

Way = tuple[Table, Suits, int]
"""A table, the suits that its pattern settled, and the generations whose rules stand."""


class Compiler(Protocol):
    """What these need of their rulebook."""

    binder: Binder
    evaluator: Evaluator

    def has(self, rule: Rule, generations: int = ...) -> bool: ...
    def compiled(self, table: Table, rule: Rule) -> CompiledRule: ...
    def recipe(self, table: Table, rule: Rule) -> tuple[Callable[..., CompiledRule], tuple[Any, ...]]: ...


def variables_of(rule: Rule) -> frozenset[str]:
    elsewhere = {
        rule.call.strain,
        rule.flags.agrees,
        rule.flags.shows,
        *re.findall(r"\{(\w+)\}", rule.name + rule.flags.disclosure),
    }
    elsewhere.update(strain for label in (*rule.flags.starts, *rule.flags.asks) for strain in label.strains)
    return variables_in(rule.condition) | (elsewhere & VARIABLES.keys())


def uses_call(rule: Rule, system: System) -> bool:
    """Whether its condition speaks of its own call's level or strain."""
    return any(part.value in system.about_the_call for part in rule.condition.walk() if part.kind == "name")


class CompiledRule:
    def __init__(self, compiler: Compiler, table: Table, rule: Rule) -> None:
        self._compiler, self._origin = compiler, Origin(rule, table, self.candidate)
        self.spec = rule.call
        self.variables, self._uses_call = variables_of(rule), uses_call(rule, compiler.binder.system)
        self._demands, self._candidates = Memo(self._demands_with), Memo(self._candidate)

    def candidate(self, call: Call, suits: Suits) -> Candidate | None:
        """None where the suits or the options alone make the condition false."""
        return self._candidates[call, tuple([pair for pair in suits if pair[0] in self.variables])]

    def _candidate(self, way: tuple[Call, Suits]) -> Candidate | None:
        call, suits = way
        demands = self._demands[call if self._uses_call else None, suits]
        return demands and Candidate(call, demands, self._origin, suits)

    def _demands_with(self, way: tuple[Call | None, Suits]) -> Demands | None:
        condition = self._compiler.binder.condition(
            self._origin.rule.condition, {**dict(way[1]), CALL: way[0]}
        )
        return None if condition is FALSE else Demands.of(condition, self._compiler.evaluator)

    def __reduce__(self) -> tuple[Any, ...]:
        return self._compiler.recipe(self._origin.table, self._origin.rule)


class BoundTable:
    """A table with its heading's suits settled."""

    def __init__(
        self, compiler: Compiler, table: Table, suits: Suits, generations: int = EVERY_GENERATION
    ) -> None:
        self._compiler, self.table, self.suits, self._generations = compiler, table, suits, generations
        self.candidates = Memo(self._candidates_at)
        """For each opportunity, the legal ones in order."""

    @lazy
    def _rules(self) -> list[CompiledRule]:
        rules = (rule for rule in self.table.rules if self._compiler.has(rule, self._generations))
        return [self._compiler.compiled(self.table, rule) for rule in rules]

    def _candidates_at(self, opportunity: Opportunity) -> list[Candidate]:
        found: list[Candidate] = []
        for rule in self._rules:
            ways = [
                (call, suits)
                for suits in completions(self.suits, rule.variables)
                for call in opportunity.calls(rule.spec, suits)
                if call in opportunity.legal
            ]
            ways.sort(reverse=rule.spec.kind == "any")
            found += filter(None, [rule.candidate(*way) for way in ways])
        return found


class Heading:
    """Tests whether a table applies, and with which suits. The part with no open suit is tried first."""

    def __init__(self, compiler: Compiler, table: Table, suits: Suits, generations: int) -> None:
        self._compiler, self._table, self._suits, self._generations = compiler, table, suits, generations
        parts = table.guard.conjuncts if table.guard else ()
        self._open = [part for part in parts if not variables_in(part) <= dict(suits).keys()]
        settled = (compiler.binder.condition(part, dict(suits)) for part in parts if part not in self._open)
        self.gate = conjunction((*self._labels_needed(), *settled))

    def _labels_needed(self) -> Iterator[Node]:
        """A label is said of no suit unless it is said at all."""
        for part in self._open:
            if part.kind == "name" and part.value.endswith((".said", ".showed")):
                yield self._compiler.binder.condition(
                    part._replace(args=(part.args[0]._replace(args=()),)), {}
                )

    @lazy
    def outline(self) -> Node:
        return conjunction(filter(_is_of_the_outline, conjuncts(self.gate)))

    @lazy
    def bound_tables(self) -> list[tuple[Function | None, BoundTable]]:
        """Each with what else it asks of the auction."""
        compiler, found = self._compiler, []
        for suits in completions(self._suits, variables_in(self._table.guard)):
            rest = conjunction(compiler.binder.condition(part, dict(suits)) for part in self._open)
            if rest is not FALSE:
                test = None if rest is TRUE else compiler.evaluator.functions[rest]
                found.append((test, BoundTable(compiler, self._table, suits, self._generations)))
        return found


def _is_of_the_outline(node: Node) -> bool:
    if isinstance(node, Fact):
        return node.path in _OUTLINE
    return all(map(_is_of_the_outline, node.children)) if node.children else isinstance(node, Const)


class Tier:
    """Tables that are tried together. The outline of an auction rules most of them out."""

    def __init__(self, ways: Sequence[Way], headings: Mapping[Way, Heading]) -> None:
        self.ways, self._headings = ways, headings
        self._by_outline: dict[object, list[tuple[Function, Heading]]] = {}

    def tables(self, facts: Facts) -> Iterator[BoundTable]:
        """Those that apply. Lazily, since a table that always answers spares reading calls for the rest."""
        outline = _outline_of(facts) if len(self.ways) >= _MANY_TABLES else None
        if (gates := self._by_outline.get(outline)) is None:
            functions, headings = facts.evaluator.functions, map(self._headings.__getitem__, self.ways)
            gates = self._by_outline[outline] = [
                (functions[h.gate], h) for h in headings if not outline or facts.value(h.outline)
            ]
        for gate, heading in gates:
            if gate(None, facts):
                for test, table in heading.bound_tables:
                    if test is None or test(None, facts):
                        yield table
