"""Run every check on a system, and apply its waivers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ...engine.tables.rulebook import Rulebook
from ...language.syntax import Rule, Table, Waiver
from ...language.vocabulary import ERRORS, WARNINGS
from ...table.errors import InvalidValueError
from ..holders import tables_at
from .artificial import artificial_calls
from .blame import at_her_lines, is_only_a_defence
from .changes import changes
from .dead import DeadRules
from .findings import Finding, Report
from .holes import gaps, unanswered
from .judging import idle_judgement
from .lineage import Lineage, keeps_to_the_book
from .meanings import taken_as_natural, two_meanings
from .survey import survey
from .unexplained import unexplained

DEFAULT_EFFORT = 5000
UNUSED_WAIVER = "unused-waiver"

_KINDS = (*ERRORS, *WARNINGS, UNUSED_WAIVER)


def check_system(
    rulebook: Rulebook,
    effort: int = DEFAULT_EFFORT,
    *,
    judgement: bool = False,
    opponents: Rulebook | None = None,
) -> Report:
    """Examine up to `effort` auctions, and as many again for proofs. The same effort gives the same report.

    Less effort finds less, but an error is real at any effort.
    """
    if effort < 1:
        raise InvalidValueError("the effort must be at least 1")
    lineage = Lineage(rulebook, opponents)
    positions = [position for position in survey(rulebook, lineage, effort) if keeps_to_the_book(position)]
    shortest_first = sorted(positions, key=lambda position: len(position.auction.calls))
    found = [
        *two_meanings(shortest_first, lineage),
        *taken_as_natural(shortest_first, lineage),
        *DeadRules(rulebook, positions, lineage, effort).findings(),
        *unanswered(positions, lineage),
        *changes(positions, lineage),
        *gaps(positions, lineage),
        *artificial_calls(rulebook, positions, lineage),
        *(() if lineage.is_users else unexplained(rulebook.system)),
        *(idle_judgement(rulebook, positions, lineage) if judgement else ()),
    ]
    reached = {bound.table for position in positions for bound in tables_at(position)}
    found = [replace(finding, waiver=next(_waivers_for(finding), None)) for finding in found]
    found = [replace(f, inherited=f.inherited or is_only_a_defence(f, lineage)) for f in found]
    found += _unused_waivers(rulebook, lineage, found, reached, thorough=effort >= DEFAULT_EFFORT)
    found.sort(key=lambda f: (_KINDS.index(f.kind), -f.frequency, f.place.file.name, f.place.line))
    found.sort(key=lambda f: (not f.is_error, lineage.inherits(f.place)))

    def is_parents(finding: Finding) -> bool:
        return finding.inherited and (not finding.is_error or lineage.is_beyond_her(finding.place))

    standing = [finding for finding in found if not finding.waiver]
    tables = [t for t in rulebook.system.tables if t.section != "strays" and any(map(rulebook.has, t.rules))]
    return Report(
        at_her_lines([finding for finding in standing if not is_parents(finding)], lineage),
        [finding for finding in standing if is_parents(finding)],
        [finding for finding in found if finding.waiver],
        len(positions),
        len(reached.intersection(tables)),
        len(tables),
    )


def _waivers_for(finding: Finding) -> Iterator[Waiver]:
    return (waiver for waiver in _waivers(finding.table, finding.rules) if waiver.kind == finding.kind)


def _waivers(table: Table | None, rules: Iterable[Rule]) -> list[Waiver]:
    return [*(waiver for rule in rules for waiver in rule.waivers), *(table.waivers if table else ())]


def _unused_waivers(
    rulebook: Rulebook, lineage: Lineage, found: list[Finding], reached: set[Table], thorough: bool
) -> Iterator[Finding]:
    used = {waiver for finding in found for waiver in _waivers_for(finding)}
    for table in rulebook.system.tables:
        rules = list(filter(rulebook.has, table.rules))
        if table.rules and not (rules and (thorough or table in reached)):
            continue
        for waiver in _waivers(table, rules):
            if waiver not in used and not lineage.inherits(waiver.place):
                message = f"there is no {waiver.kind} finding here to waive"
                yield Finding(UNUSED_WAIVER, waiver.place, message, proved=waiver.kind == "no-alert")
