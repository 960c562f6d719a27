"""Rulebooks that differ a little from the one being checked, and borrow all that they can of its work."""

from __future__ import annotations

from collections.abc import Mapping
from copy import copy
from functools import lru_cache
from operator import call

from ...engine.tables.compiling import CompiledRule
from ...engine.tables.rulebook import CACHED_POSITIONS, Rulebook
from ...language.options import OptionValue
from ...language.syntax import Rule, System, Table
from .mentions import Mentions


class Variant(Rulebook):
    """The same system with other options, or the system that it extends."""

    def __init__(
        self, original: Rulebook, system: System, options: Mapping[str, OptionValue], mentions: Mentions
    ) -> None:
        """`mentions` is the original's."""
        super().__init__(system, options)
        # Its own positions, so that they do not crowd out the original's.
        self.shared, self.evaluator = copy(self.shared), original.evaluator
        self.forget()
        self._original, self._mentions = original, mentions
        self._its_tables = set(original.system.tables)
        ours, theirs = _meanings(self), _meanings(original)
        self._changed = {name for name in ours | theirs if ours.get(name) != theirs.get(name)}
        self._changed |= system.remembered ^ original.system.remembered

    def forget(self) -> None:
        """Let go of its positions."""
        self.shared.position = lru_cache(CACHED_POSITIONS)(call)
        self.derived.clear()

    def compiled(self, table: Table, rule: Rule) -> CompiledRule:
        if table in self._its_tables and self._changed.isdisjoint(self._mentions.of_rule(rule)):
            return self._original.compiled(table, rule)
        return super().compiled(table, rule)


def _meanings(rulebook: Rulebook) -> dict[str, object]:
    return {**rulebook.options, **rulebook.system.terms, **rulebook.system.valuations}
