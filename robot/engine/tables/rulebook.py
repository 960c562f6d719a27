"""A compiled system, which owns every cache, and its rulebooks: one for each set of options."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import product
from operator import call
from typing import Any

from ...games.registry import laws_named, laws_text
from ...language.options import OptionValue, parse_settings
from ...language.syntax import Expr, Rule, Section, System, Table
from ...table.errors import BridgeError
from ...table.strains import SUITS
from ..conditions.algebra import conjuncts, disjunction
from ..conditions.binding import Binder
from ..conditions.evaluator import Evaluator, Facts
from ..conditions.nodes import TRUE, BoundLabel, Node
from ..conditions.values import Function
from ..memo import Memo, lazy
from .candidates import Candidate, Opportunity
from .claims import refuse_clashes
from .compiling import Clause, CompiledRule, Heading, Tier, Way, outliner
from .generations import EVERY_GENERATION, Generations
from .patterns import Match, Matcher

CACHED_POSITIONS = 6000
_MOST_RULEBOOKS = 256


class CompiledSystem:
    """What a system's rulebooks share, since it does not depend on the options."""

    def __init__(self, system: System) -> None:
        self.evaluator = Evaluator()
        self.generations = Generations(system)
        self.matcher = Matcher((t for t in system.tables if t.section == "auctions"), self.generations.bit)
        self.rulebooks = Memo[tuple[tuple[str, OptionValue], ...], Rulebook](
            lambda options: _without_clashes(Rulebook(system, dict(options))), _MOST_RULEBOOKS
        )
        self.position: Callable[..., Any] = lru_cache(CACHED_POSITIONS)(call)
        """`position(make, *arguments)` is `make(*arguments)`, kept while it is among the latest used."""

    @classmethod
    def of(cls, system: System) -> CompiledSystem:
        compiled: CompiledSystem = system.derived.get(cls) or system.derived.setdefault(cls, cls(system))
        return compiled


def _without_clashes(rulebook: Rulebook) -> Rulebook:
    refuse_clashes(rulebook.binder, rulebook.options)
    return rulebook


def rulebook_of(system: System, settings: Mapping[str, object] | None = None) -> Rulebook:
    """The same system and options give the same rulebook, and so share its work."""
    options = {**system.defaults, **parse_settings(system.options, settings or {}, system.name)}
    return CompiledSystem.of(system).rulebooks[tuple(options.items())]


class Rulebook:
    """A system with its options set. Get one from `rulebook_of`."""

    def __init__(self, system: System, options: Mapping[str, OptionValue]) -> None:
        self.system, self.options = system, dict(options)
        self.shared = CompiledSystem.of(system)
        self.evaluator = self.shared.evaluator
        self.laws = laws_named(system.laws, self.options)
        self.binder = Binder(system, self.options)
        self.card_sections = {table.section for table in system.card_tables}
        self.tiers = Memo(self._tiers_after)
        """For each match, the tables that may apply, in the order in which they are tried."""
        self.sections = Memo(self._section)
        self.inherited = Memo(self._inherited)
        """For a system that this one extends, its rulebook under these options, if the laws are the same."""
        self.last_resorts = Memo(Candidate)
        self.opportunities: dict[object, Opportunity] = {}
        """By how the auction stands."""
        self.derived: dict[type, Any] = {}
        """What other layers have made of it, which lives as long as it does."""
        self._outline_of = outliner(self.evaluator)
        self._clauses: dict[object, Clause] = {}
        self._headings = Memo[Way, Heading](lambda way: Heading(self, *way))
        self._rules = Memo[tuple[Table, Rule], CompiledRule](lambda pair: CompiledRule(self, *pair))

    def has(self, rule: Rule, generations: int = EVERY_GENERATION) -> bool:
        """Whether the options leave this rule in the system, and it is of those generations."""
        is_standing = generations == EVERY_GENERATION or generations & self.shared.generations.bit(rule.place)
        return bool(is_standing) and all(self.binder.condition(when, {}) is TRUE for when in rule.when)

    def meanings_in(self, facts: Facts) -> frozenset[BoundLabel]:
        """The labels that follow from the last call, given the next player's facts."""
        gate, meanings = self._meanings
        if not gate(None, facts):
            return frozenset()
        return frozenset(each for label, node in meanings if facts.value(node) for each in (label, label[:1]))

    @lazy
    def _meanings(self) -> tuple[Function, list[tuple[BoundLabel, Node]]]:
        """Few calls have any, and most meanings begin alike, so their first conditions are a gate."""
        meanings = [
            (
                (term.name, *suits),
                self.binder.condition(term.body, dict(zip(term.parameters, suits, strict=True))),
            )
            for term in self.system.meanings
            for suits in product(SUITS, repeat=len(term.parameters))
        ]
        return self.evaluator.functions[disjunction(conjuncts(node)[0] for _, node in meanings)], meanings

    def clause(self, expr: Expr) -> Clause:
        return self._clauses.get(form := expr.form) or self._clauses.setdefault(
            form, Clause(expr, self.binder)
        )

    def compiled(self, table: Table, rule: Rule) -> CompiledRule:
        return self._rules[table, rule]

    def _inherited(self, ancestor: System) -> Rulebook | None:
        from ...language.checker import checked

        given = {n: v for n, v in self.options.items() if ancestor.options.get(n) == self.system.options[n]}
        try:
            known = ancestor.derived.get(System) or ancestor.derived.setdefault(System, checked(ancestor, ()))
            rulebook = rulebook_of(known, given)
        except BridgeError:  # A file that is only ever extended need not be a system by itself.
            return None
        return rulebook if laws_text(rulebook.laws) == laws_text(self.laws) else None

    def _tiers_after(self, match: Match) -> tuple[Tier, ...]:
        matched = Tier(match.tables, self._headings, self._outline_of)
        earlier = (self.sections["auctions"], matched, self.sections["situations"])
        return *(tier for tier in earlier if tier.ways), self.sections["floor"]

    def _section(self, section: Section) -> Tier:
        """Of `auctions`, only the tables that stand anywhere."""
        tables = [table for table in self._tables if table.section == section]
        tables = self.shared.matcher.anywhere if section == "auctions" else tables
        in_play = [table for table in tables if any(map(self.has, table.rules))]
        return Tier([(table, (), EVERY_GENERATION) for table in in_play], self._headings, self._outline_of)

    @property
    def _tables(self) -> tuple[Table, ...]:
        return *self.system.tables, *self.system.judgement_tables

    def recipe(self, table: Table, rule: Rule) -> tuple[Callable[..., CompiledRule], tuple[Any, ...]]:
        """How another process finds a compiled rule."""
        return self._compiled_at, (self._tables.index(table), table.rules.index(rule))

    def _compiled_at(self, table: int, rule: int) -> CompiledRule:
        return self.compiled(self._tables[table], self._tables[table].rules[rule])

    def __reduce__(self) -> tuple[object, ...]:
        return rulebook_of, (self.system, self.options)
