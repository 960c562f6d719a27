"""Shipped rules that have no principle."""

from __future__ import annotations

from collections.abc import Iterator

from ...language.principles import principles_of
from ...language.syntax import CARD_SECTIONS, System
from .findings import Finding, is_shipped


def unexplained(system: System) -> Iterator[Finding]:
    """Whatever the options. A user's rule needs no principle."""
    inherited = system.parent.files if system.parent else ()
    for table in (*system.tables, *system.judgement_tables, *system.card_tables):
        for rule in table.rules:
            is_for_a_card = table.section in CARD_SECTIONS
            general = (each.text for each in principles_of(system, table, rule) if each.condition is None)
            sentences = [rule.principle] if is_for_a_card else general
            if is_shipped(rule.place) and not any(sentences):
                message = f"'{rule.name}' has no principle"
                yield Finding(
                    "no-principle",
                    rule.place,
                    message,
                    proved=True,
                    table=table,
                    rules=(rule,),
                    inherited=rule.place.file in inherited,
                )
