"""Inherited rules whose meaning an override has changed."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ...engine.auction.position import Position
from ...engine.conditions.nodes import Points
from ...engine.conditions.values import Hands, counted
from ...engine.tables.candidates import Candidate
from ...explain.words import listed, span
from ...language.source import Place
from ...table.calls import Call
from ..headings import has_pattern
from ..holders import Holders, agreed_outlets, choosers, holders, outlets, rough_chance, share_of
from ..sketches import sketch, typical
from .findings import Finding, Witness, where
from .lineage import Lineage

_POINTS = Points()
_SMALLEST_CHANGE = 0.01
_MOST_NAMED = 6


def changes(positions: list[Position], lineage: Lineage) -> Iterator[Finding]:
    reported: set[tuple[bool, Place]] = set()
    suspects = [suspect for position in positions if (suspect := _suspect(position, lineage))]
    suspects.sort(key=lambda suspect: (len(suspect[0].auction.calls), -rough_chance(suspect[0])))
    for position, same, inherited in suspects:
        if _may_gain(same, inherited) and not _only_partner_differs(position, same):
            yield from _taken_over(position, same, inherited, reported)
        yield from _out_of_step(position, same, inherited, reported)


def _suspect(position: Position, lineage: Lineage) -> tuple[Position, Position, dict[Candidate, int]] | None:
    """With the parent's position and the inherited outlets, unless all is plainly as it was."""
    inherited = {
        candidate: cells
        for candidate, cells in (agreed_outlets(position).items() if lineage.parent else ())
        if candidate.rule and lineage.inherits(candidate.rule.place) and has_pattern(candidate.table)
    }
    same = lineage.in_parent(position) if inherited else None
    if same and (_may_gain(same, inherited) or _partner_differs(position, same)):
        return position, same, inherited
    return None


def _may_gain(same: Position, inherited: dict[Candidate, int]) -> bool:
    """Whether some rule has hands that it did not have in the parent."""
    before = {_key(candidate): cells for candidate, cells in agreed_outlets(same).items()}
    possible = same.facts.me.reading.possible.cells
    return any(
        cells != (old := before.get(_key(candidate), 0)) and cells & possible & ~old
        for candidate, cells in inherited.items()
    )


def _partner_differs(position: Position, same: Position) -> bool:
    return position.facts.partner.reading.promised.cells != same.facts.partner.reading.promised.cells


def _only_partner_differs(position: Position, same: Position) -> bool:
    """The same rules are then doing what they were written for: following what partner has shown."""
    if not _partner_differs(position, same):
        return False
    now, then = ({c.rule.place for c in p.candidates if c.rule} for p in (position, same))
    return all(place.file in same.rulebook.system.files for place in now - then)


def _taken_over(
    position: Position, same: Position, inherited: dict[Candidate, int], reported: set[tuple[bool, Place]]
) -> Iterator[Finding]:
    """Rules that now get hands for which the parent had another call."""
    before: dict[Call, int] = {}
    for candidate, cells in outlets(same).items():
        before[candidate.call] = before.get(candidate.call, 0) | cells
    for candidate, cells in inherited.items():
        assert candidate.rule
        gained = cells & same.facts.me.reading.possible.cells & ~before.get(candidate.call, 0)
        if not gained or (True, candidate.rule.place) in reported or _has_moved(position, same, candidate):
            continue
        if share_of(gained) < _SMALLEST_CHANGE * share_of(cells):
            continue
        hands = holders(position, position.turn, gained)
        if not hands.share:
            continue
        kept = position.choose_many(Hands(hands.holdings)) == position.candidates.index(candidate)
        if not kept.any():
            continue
        hands = Holders(hands.holdings[kept], hands.share * float(np.mean(kept)))
        hand = typical(hands)
        old = same.choose(counted(hand))
        reported.add((True, candidate.rule.place))
        yield Finding(
            "changed",
            candidate.rule.place,
            f"{where(position)}, {candidate.call.pretty} '{candidate.name}' now takes hands "
            f"({sketch(hands)}) with which {same.rulebook.system.name} calls {old.call.pretty} '{old.name}'",
            True,
            Witness.at(position, hand),
            candidate.table,
            (candidate.rule,),
            rough_chance(position) * hands.share / share_of(position.facts.me.reading.possible.cells),
        )


def _has_moved(position: Position, same: Position, candidate: Candidate) -> bool:
    """Whether the rule itself asks for other hands now, as it was written to when a range moves."""
    old = _twin(same, candidate)
    return old is not None and _cells(same, old) != _cells(position, candidate)


def _out_of_step(
    position: Position, same: Position, inherited: dict[Candidate, int], reported: set[tuple[bool, Place]]
) -> Iterator[Finding]:
    """Rules that ask for the same strength as they did, though partner's has moved."""
    now, then = (p.facts.partner.reading.promised[_POINTS] for p in (position, same))
    if now[0] == then[0] or now[1] == then[1] or (now[0] < then[0]) != (now[1] < then[1]):
        return
    before = agreed_outlets(same)
    stale = [
        candidate
        for candidate, cells in inherited.items()
        if candidate.rule and (False, candidate.rule.place) not in reported
        if candidate.need.points and (old := _twin(same, candidate))
        if _cells(same, old) == _cells(position, candidate) and before.get(old) == cells
    ]
    for table in dict.fromkeys(candidate.table for candidate in stale):
        group = [candidate for candidate in stale if candidate.table is table]
        if not (hands := choosers(position, group)).share:
            continue
        rules = tuple(dict.fromkeys(candidate.rule for candidate in group if candidate.rule))
        reported.update((False, rule.place) for rule in rules)
        names = list(dict.fromkeys(f"{c.call.pretty} '{c.name}'" for c in group))
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more"] * (len(names) > _MOST_NAMED)
        yield Finding(
            "changed",
            rules[0].place,
            f"{where(position)}, partner now has {span(*now)} HCP, but {listed(names)} still "
            f"{'ask' if len(names) > 1 else 'asks'} for the strength that faced {span(*then)}",
            True,
            Witness.at(position, typical(hands)),
            table,
            rules,
            rough_chance(position) * hands.share / share_of(position.facts.me.reading.possible.cells),
        )


def _twin(same: Position, candidate: Candidate) -> Candidate | None:
    key = _key(candidate)
    return next((c for c in same.agreed_candidates if c.call is candidate.call and _key(c) == key), None)


def _key(candidate: Candidate) -> object:
    """What it shares with its twin in the parent."""
    return candidate.rule and candidate.rule.place, candidate.call, candidate.suits


def _cells(position: Position, candidate: Candidate) -> tuple[int, int]:
    return position.facts.cells(candidate.need)
