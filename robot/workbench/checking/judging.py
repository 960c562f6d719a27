"""Rules of the judgement tables that never offer a call."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ...engine.auction.position import Position
from ...engine.tables.rulebook import Rulebook
from ...judgement.choices import allowed, is_understood
from ..holders import outlets
from .findings import Finding
from .lineage import Lineage


def idle_judgement(rulebook: Rulebook, positions: Iterable[Position], lineage: Lineage) -> Iterator[Finding]:
    idle = {
        rule: table
        for table in rulebook.system.judgement_tables
        for rule in table.rules
        if rulebook.has(rule)
    }
    for position in positions:
        if not idle:
            break
        for choice, cells in outlets(position).items():
            facts, rivals = allowed(position, choice)
            for rival in rivals:
                if (
                    rival.rule in idle
                    and cells & facts.cells(rival.need)[0]
                    and is_understood(position, rival)
                ):
                    del idle[rival.rule]
    for rule, table in idle.items():
        yield Finding(
            "idle-rule",
            rule.place,
            f"'{rule.name}' offers no call to compare with the book's in any auction tried",
            proved=False,
            table=table,
            rules=(rule,),
            inherited=lineage.inherits(rule.place),
        )
