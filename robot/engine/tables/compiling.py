"""Rules and tables under one set of options. Each is compiled when an auction first reaches it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Protocol

from ...language.syntax import Expr, Rule, System, Table, variables_in
from ...language.vocabulary import VARIABLES
from ...table.calls import Call
from ..conditions.algebra import conjunction, conjuncts
from ..conditions.binding import CALL, Binder
from ..conditions.evaluator import Evaluator, Facts
from ..conditions.nodes import FALSE, TRUE, And, Const, Fact, Node
from ..conditions.values import Function
from ..memo import Memo, lazy
from .candidates import Candidate, Demands, Opportunity, Origin, Wording, wording_of
from .generations import EVERY_GENERATION
from .suits import Suits, among, completions

_MANY_TABLES = 5
_OUTLINE = (
    *("contract_level", "contract_game", "contract_ours", "contract_partners", "contract_theirs"),
    *("partner.actions", "partner.doubled", "partner.invited", "we.game_forced", "we.score"),
)
"""Facts that headings often ask about, and that take few values between them."""

Way = tuple[Table, Suits, int]
"""A table, the suits that its pattern settled, and the generations whose rules stand."""


class Compiler(Protocol):
    """What these need of their rulebook."""

    binder: Binder
    evaluator: Evaluator

    def has(self, rule: Rule, generations: int = ...) -> bool: ...
    def clause(self, expr: Expr) -> Clause: ...
    def compiled(self, table: Table, rule: Rule) -> CompiledRule: ...
    def recipe(self, table: Table, rule: Rule) -> tuple[Callable[..., CompiledRule], tuple[Any, ...]]: ...


def variables_of(rule: Rule) -> frozenset[str]:
    return variables_in(rule.condition) | _variables_outside_the_condition(rule)


def _variables_outside_the_condition(rule: Rule) -> frozenset[str]:
    elsewhere = {
        rule.call.strain,
        rule.flags.agrees,
        rule.flags.shows,
        *re.findall(r"\{(\w+)\}", rule.name + rule.flags.disclosure),
    }
    elsewhere.update(strain for label in (*rule.flags.starts, *rule.flags.asks) for strain in label.strains)
    return frozenset(elsewhere & VARIABLES.keys())


def uses_call(rule: Rule, system: System) -> bool:
    """Whether its condition speaks of its own call's level or strain."""
    return _uses_call(rule.condition, system)


def _uses_call(expr: Expr, system: System) -> bool:
    return any(part.value in system.about_the_call for part in expr.walk() if part.kind == "name")


class Clause:
    """A conjunct that rules share. Most name fewer suits than their rules, and so give fewer nodes."""

    def __init__(self, expr: Expr, binder: Binder) -> None:
        self._expr, self._binder, self.variables = expr, binder, variables_in(expr)
        self.uses_call = _uses_call(expr, binder.system)
        self._nodes: dict[tuple[Call | None, Suits], Node] = {}

    def node(self, call: Call | None, suits: Suits) -> Node:
        way = call if self.uses_call else None, among(suits, self.variables)
        return self._nodes.get(way) or self._nodes.setdefault(
            way, self._binder.condition(self._expr, {**dict(way[1]), CALL: way[0]})
        )


class CompiledRule:
    def __init__(self, compiler: Compiler, table: Table, rule: Rule) -> None:
        self._compiler, self._origin = compiler, Origin(rule, table, self.candidate)
        self.spec, self._clauses = rule.call, list(map(compiler.clause, rule.condition.conjuncts))
        self.variables = _variables_outside_the_condition(rule).union(*[c.variables for c in self._clauses])
        self._uses_call = any(clause.uses_call for clause in self._clauses)
        self._demands = Memo(self._demands_with)
        self.candidates = Memo(self._candidate)
        """For a call, and suits for its variables alone."""

    def candidate(self, call: Call, suits: Suits) -> Candidate | None:
        """None where the suits or the options alone make the condition false."""
        return self.candidates[call, among(suits, self.variables)]

    def _candidate(self, way: tuple[Call, Suits]) -> Candidate | None:
        call, suits = way
        demands = self._demands[call if self._uses_call else None, suits]
        return Candidate(call, demands, self._origin, suits) if demands else None

    def _demands_with(self, way: tuple[Call | None, Suits]) -> Demands | None:
        parts: list[Node] = []
        for clause in self._clauses:
            if (node := clause.node(*way)) is FALSE:
                return None
            parts += conjuncts(node) if node.hand else (node,)
        return Demands.of(dict.fromkeys(parts), self._compiler.evaluator)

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
    def _rules(self) -> list[tuple[CompiledRule, list[tuple[Suits, Wording]]]]:
        rules = (rule for rule in self.table.rules if self._compiler.has(rule, self._generations))
        compiled = (self._compiler.compiled(self.table, rule) for rule in rules)
        return [(rule, self._wordings(rule)) for rule in compiled]

    def _wordings(self, rule: CompiledRule) -> list[tuple[Suits, Wording]]:
        """Of its call, for each way to give it suits."""
        ways = completions(self.suits, rule.variables)
        return [(among(suits, rule.variables), wording_of(rule.spec, suits)) for suits in ways]

    def _candidates_at(self, opportunity: Opportunity) -> list[Candidate]:
        found: list[Candidate] = []
        legal_calls = opportunity.legal_calls
        for rule, wordings in self._rules:
            ways = [(call, suits) for suits, wording in wordings for call in legal_calls[wording]]
            ways.sort(reverse=rule.spec.kind == "any")
            found += filter(None, map(rule.candidates.__getitem__, ways))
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
    def by_outline(self) -> tuple[Node, Node]:
        return _split(self.gate)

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


def _split(node: Node) -> tuple[Node, Node]:
    """A gate in two: what the outline decides, and the rest."""
    if not isinstance(node, And):
        return (node, TRUE) if _is_of_the_outline(node) else (TRUE, node)
    outline, rest = zip(*map(_split, node.children), strict=True)
    return conjunction(outline), conjunction(rest)


def _is_of_the_outline(node: Node) -> bool:
    if isinstance(node, Fact):
        return node.path in _OUTLINE
    return all(map(_is_of_the_outline, node.children)) if node.children else isinstance(node, Const)


def outliner(evaluator: Evaluator) -> Function:
    """Gives one object for all the auctions that have the same outline."""
    return evaluator.functions.looking_up(Memo(lambda _: object()), [Fact(path, None) for path in _OUTLINE])


class Tier:
    """Tables that are tried together. The outline of an auction rules most of them out."""

    def __init__(self, ways: Sequence[Way], headings: Mapping[Way, Heading], outline_of: Function) -> None:
        self.ways, self._headings, self._outline_of = ways, headings, outline_of
        self._has_many = len(ways) >= _MANY_TABLES
        self._by_outline: dict[object, list[tuple[Function | None, Heading]]] = {}

    @lazy
    def written(self) -> set[Table]:
        """Its tables, whether or not they apply."""
        return {table for table, _, _ in self.ways}

    def tables(self, facts: Facts) -> Iterator[BoundTable]:
        """Those that apply."""
        outline = None
        if self._has_many:
            outline = facts.known.get(self._outline_of) or facts.work_out(self._outline_of)
        if (gates := self._by_outline.get(outline)) is None:
            gates = self._by_outline[outline] = list(self._gates(facts))
        for gate, heading in gates:
            if gate is None or gate(None, facts):
                for test, table in heading.bound_tables:
                    if test is None or test(None, facts):
                        yield table

    def _gates(self, facts: Facts) -> Iterator[tuple[Function | None, Heading]]:
        """The headings that the outline leaves, each with what else it asks."""
        for heading in map(self._headings.__getitem__, self.ways):
            outline, rest = heading.by_outline if self._has_many else (TRUE, heading.gate)
            if outline is TRUE or facts.value(outline):
                yield None if rest is TRUE else facts.evaluator.functions[rest], heading
