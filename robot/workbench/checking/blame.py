"""A finding in a shipped file is shown at the line of the user's own file that caused it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from ...engine.auction.position import Position, first_position
from ...engine.conditions.values import counted
from ...explain.words import listed
from ...language.source import Place
from .findings import Finding, Witness, is_shipped
from .lineage import Lineage

_MOST_NAMED = 4


def is_only_a_defence(finding: Finding, lineage: Lineage) -> bool:
    """Whether inherited rules are just answering an opponent's new meaning, as they were written to."""
    if finding.kind not in ("changed", "gap") or not finding.witness or not lineage.inherits(finding.place):
        return False
    end = _position_of(finding.witness, lineage)
    theirs = _rules_followed(end, 1 - (end.turn & 1))
    ours = [*_rules_followed(end, end.turn & 1), *(c.rule.place for c in end.agreed_candidates if c.rule)]
    return all(map(lineage.inherits, ours)) and not all(map(lineage.inherits, theirs))


def at_her_lines(findings: list[Finding], lineage: Lineage) -> list[Finding]:
    """The shipped rules that her changes have left with no work become one finding."""
    moved: list[Finding] = []
    idle: list[Finding] = []
    for finding in findings:
        if not lineage.is_beyond_her(finding.place):
            moved.append(finding)
            continue
        place, cause = finding.place, next(_causes(finding, lineage))
        finding = replace(finding, place=cause, message=f"{finding.message} ({place.file.name}:{place.line})")
        (idle if finding.kind == "idle-rule" else moved).append(finding)
    if len(idle) > 1:
        names = list(dict.fromkeys(f"'{rule.name}'" for finding in idle for rule in finding.rules))
        names[_MOST_NAMED:] = ["others"] * (len(names) > _MOST_NAMED)
        message = f"{len(idle)} inherited rules no longer fire: {listed(names)}"
        first = min(idle, key=lambda finding: finding.place.line)
        idle = [replace(first, message=message, proved=all(finding.proved for finding in idle))]
    return moved + idle


def _causes(finding: Finding, lineage: Lineage) -> Iterator[Place]:
    """Her lines that bear on the finding, the likeliest first."""
    system, options, places = lineage.rulebook.system, lineage.rulebook.options, list[Place]()
    if finding.witness:
        end = _position_of(finding.witness, lineage)
        places += [rule.place for rule in [end.choose(counted(finding.witness.hand)).rule] if rule]
        places += _rules_followed(end, end.turn & 1)
        places += [candidate.rule.place for candidate in end.agreed_candidates if candidate.rule]
    names = frozenset[str]().union(*map(lineage.mentions.of_rule, finding.rules))
    places += [system.terms[name].place for name in sorted(names & system.terms.keys())]
    places += [rule.place for rule in finding.table.rules] if finding.table else []
    yield from (place for place in places if place.file in system.files and not is_shipped(place))
    file = system.files[-1]
    for words in filter(None, (names & options.keys(), options, ["extends"])):
        for number, line in enumerate(file.text.splitlines(), 1):
            if found := re.search(rf"\b({'|'.join(words)}):", line.partition("#")[0]):
                yield Place(file, number, found.start() + 1)
    yield Place(file, 1, 1)


def _position_of(witness: Witness, lineage: Lineage) -> Position:
    first, second = (lineage.rulebook, lineage.opponents)[:: -1 if len(witness.auction) & 1 else 1]
    return first_position(first, second, witness.conditions).extended(witness.auction)


def _rules_followed(end: Position, side: int) -> list[Place]:
    """Those of one side's calls, the latest first."""
    readings = [after.reading for before, after in end.history() if before.turn & 1 == side]
    return [
        candidate.rule.place for reading in readings[::-1] for candidate in reading.live if candidate.rule
    ]
