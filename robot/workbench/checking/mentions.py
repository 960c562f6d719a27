"""The names on which rules depend, and the other settings of those that are options."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice, product

from ...engine.tables.rulebook import Rulebook
from ...language.options import OptionValue, Range
from ...language.syntax import Expr, Rule, System, Table

Settings = dict[str, OptionValue]

_SHIFTS = (-3, 3, -5, 5)
_MOST_COMBINATIONS = 32


class Mentions:
    def __init__(self, system: System) -> None:
        self._system = system
        self._known: dict[object, frozenset[str]] = {}

    def of_rule(self, rule: Rule) -> frozenset[str]:
        return self._names(rule, (rule.condition, *rule.when))

    def of_heading(self, table: Table) -> frozenset[str]:
        return self._names(table, filter(None, [table.guard]))

    def of_table(self, table: Table) -> frozenset[str]:
        return self.of_heading(table).union(*map(self.of_rule, table.rules))

    def _names(self, key: object, expressions: Iterable[Expr]) -> frozenset[str]:
        if key not in self._known:
            names = frozenset(part.value for e in expressions for part in e.walk() if part.kind == "name")
            self._known[key] = names  # A parameter may share its term's name.
            terms = (self._system.terms[name] for name in names if name in self._system.terms)
            self._known[key] = names.union(*(self._names(term.name, [term.body]) for term in terms))
        return self._known[key]


def other_settings(rulebook: Rulebook, near: Iterable[str], far: Iterable[str]) -> Iterator[Settings]:
    """Each option changed alone, the `near` ones first; then those in combination."""
    near = sorted(rulebook.options.keys() & set(near))
    for name in near + sorted(rulebook.options.keys() & set(far) - set(near)):
        yield from ({name: value} for value in _other_values(rulebook, name))
    ways = product(*([*_other_values(rulebook, name)[:2], rulebook.options[name]] for name in near))
    for values in islice(ways, _MOST_COMBINATIONS):
        changed = {n: value for n, value in zip(near, values, strict=True) if value != rulebook.options[n]}
        yield from [changed] if len(changed) > 1 else []


def _other_values(rulebook: Rulebook, name: str) -> list[OptionValue]:
    value, choices = rulebook.options[name], rulebook.system.options[name].choices
    if choices or isinstance(value, bool | str):
        return [choice for choice in choices or (True, False) if choice != value]
    if isinstance(value, Range):
        return [Range(value.low + shift, value.high + shift) for shift in _SHIFTS if value.low + shift >= 0]
    return [value + shift for shift in _SHIFTS if value + shift >= 0]
