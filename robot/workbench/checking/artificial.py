"""Artificial calls that are not alerted, or that partner has no rules to follow."""

from __future__ import annotations

from collections.abc import Iterator

from ...engine.auction.position import Position
from ...engine.tables.candidates import Candidate
from ...engine.tables.rulebook import Rulebook
from ...language.syntax import Rule, Table
from ...table.calls import PASS
from ..headings import has_pattern
from ..holders import choosable, choosers
from ..sketches import typical
from .findings import Finding, Witness, where
from .lineage import Lineage

_POSITIONS_TRIED = 3

Uses = list[tuple[Position, Candidate]]


def artificial_calls(rulebook: Rulebook, positions: list[Position], lineage: Lineage) -> Iterator[Finding]:
    uses: dict[Rule | None, Uses] = {}

    def is_sought(candidate: Candidate) -> bool:
        return candidate.signal.artificial and len(uses.get(candidate.rule, ())) < _POSITIONS_TRIED

    for position in sorted(positions, key=lambda position: len(position.auction.calls)):
        for candidate in choosable(position, is_sought):
            uses.setdefault(candidate.rule, []).append((position, candidate))
    for table in rulebook.system.tables:
        for rule in table.rules:
            if not rule.flags.artificial or table.section == "strays" or not rulebook.has(rule):
                continue
            used = uses.get(rule, [])[:_POSITIONS_TRIED]
            if not rule.flags.alert:
                shown = _shown(used)
                message = f"'{shown[1].name if shown else rule.name}' is artificial, but is not alerted"
                yield Finding(
                    "no-alert",
                    rule.place,
                    message,
                    True,
                    shown and shown[2],
                    table,
                    (rule,),
                    inherited=lineage.inherits(rule.place),
                )
            if table.section != "floor" and (shown := _shown([u for u in used if _ends(u[0], u[1])])):
                position, candidate, witness = shown
                same = lineage.in_parent(position) if lineage.inherits(rule.place) else None
                message = (
                    f"{candidate.call.pretty} '{candidate.name}' is artificial, but no table says what "
                    f"partner does {where(position.extended((candidate.call, PASS)))}"
                )
                yield Finding(
                    "no-continuation",
                    rule.place,
                    message,
                    True,
                    witness,
                    table,
                    (rule,),
                    inherited=same is not None and _ends(same, candidate),
                )


def _ends(position: Position, candidate: Candidate) -> bool:
    """Whether partner has no agreement for what to do after this call."""
    after = position.after(candidate.call)
    if PASS not in after.auction.legal_calls or (partner := after.after(PASS)).is_over:
        return False
    return not any(_is_an_answer(candidate.table) for candidate in partner.agreed_candidates)


def _is_an_answer(table: Table | None) -> bool:
    """Whether it is written for the call just made, and is no general situation such as a slam decision."""
    parts = table.guard.walk() if table and table.guard else ()
    return has_pattern(table) or any(part.kind == "name" and part.value == "partner.said" for part in parts)


def _shown(uses: Uses) -> tuple[Position, Candidate, Witness] | None:
    for position, candidate in uses:
        if (hands := choosers(position, [candidate])).share:
            return position, candidate, Witness.at(position, typical(hands))
    return None
