"""Hands that the written tables leave without a call: gaps, and forces with no answer."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from ...engine.auction.position import Position
from ...engine.dealing.packs import pack_without
from ...engine.dealing.sampling import wanted_by
from ...engine.tables.candidates import Candidate
from ...language.syntax import Rule, Table
from ...table.hands import Hand
from ..headings import has_pattern
from ..holders import (
    SEED,
    TRIES,
    Holders,
    cells_left_to_the_floor,
    choosable,
    choosers,
    holders,
    outlets,
    rough_chance,
    share_of,
)
from ..sketches import sketch, typical
from .findings import Finding, Witness, percent, where
from .hiding import may_be_chosen
from .lineage import Lineage

SMALLEST_GAP = 0.001
_POSITIONS_TRIED = 3
_HANDS_TRIED = 4
_TRIES_FOR_AN_ERROR = 2000
# A hole that the parent has too is the child's affair only if it has grown by this much.
_NOTICEABLY_MORE, _FAR_MORE = 1.5, 10

Strays = Callable[[Position], list[Candidate]]


class _Hole(NamedTuple):
    position: Position
    hands: Holders
    share: float
    """Of the hands that reach the position."""
    inherited: bool


def gaps(positions: list[Position], lineage: Lineage) -> Iterator[Finding]:
    by_table: dict[Table, list[Position]] = {}
    for position in positions:
        written = [c.table for c in position.agreed_candidates if c.table and has_pattern(c.table)]
        if written and cells_left_to_the_floor(position) and not _unanswering(position):
            by_table.setdefault(max(dict.fromkeys(written), key=written.count), []).append(position)
    for table, places in by_table.items():
        hole = _worst(places, _unwritten, lineage, TRIES, _NOTICEABLY_MORE)
        if hole and hole.share >= SMALLEST_GAP:
            position = hole.position
            has_floor = any(candidate.rule for candidate in _unwritten(position))
            frequency = rough_chance(position) * hole.share
            yield Finding(
                "gap",
                table.place,
                f"{where(position)}, {percent(hole.share)} of hands ({sketch(hole.hands)}) "
                f"{'fall through to the floor' if has_floor else 'fit no rule'}: {_one_deal_in(frequency)}",
                proved=False,
                witness=Witness.at(position, typical(hole.hands)),
                table=table,
                frequency=frequency,
                inherited=hole.inherited,
            )


def unanswered(positions: list[Position], lineage: Lineage) -> Iterator[Finding]:
    by_force: dict[tuple[Rule, Table | None], list[Position]] = {}
    for position in positions:
        if _unanswering(position) and (force := _force(position)) and force.rule:
            by_force.setdefault((force.rule, force.table), []).append(position)
    for (rule, table), places in by_force.items():
        hole = _worst(places, _unanswering, lineage, _TRIES_FOR_AN_ERROR, _FAR_MORE)
        if hole and (force := _force(hole.position)) and (hand := _facing_partner(hole)):
            yield Finding(
                "unanswered",
                rule.place,
                f"{force.call.pretty} '{force.name}' {'asks' if rule.flags.asks else 'is forcing'},"
                f" but {where(hole.position)}, {percent(hole.share)} of hands ({sketch(hole.hands)})"
                " have no answer",
                proved=True,
                witness=Witness.at(hole.position, hand),
                table=table,
                rules=(rule,),
                frequency=rough_chance(hole.position) * hole.share,
                inherited=hole.inherited,
            )


def _unwritten(position: Position) -> list[Candidate]:
    return [c for c in outlets(position) if not c.is_agreed]


def _unanswering(position: Position) -> list[Candidate]:
    """The floor may answer a force, but not a question that a written table asked."""
    if not position.facts.forced:
        return []
    asked = position.facts.partner.reading.live if position.facts.partner.forced else []
    is_question = bool(asked) and all(c.rule and c.rule.flags.asks and c.is_agreed for c in asked)

    def is_no_answer(candidate: Candidate) -> bool:
        if candidate.rule is None:
            return True
        return is_question and not candidate.is_agreed and not _reads_labels(position, candidate)

    return list(choosable(position, is_no_answer))


def _reads_labels(position: Position, candidate: Candidate) -> bool:
    """Whether a rule of the floor was written with partner's question in mind."""
    assert candidate.rule and candidate.table
    names = {label[0] for label in position.facts.partner.said}
    conditions = filter(None, (candidate.rule.condition, candidate.table.guard))
    return any(part.kind == "name" and part.value in names for expr in conditions for part in expr.walk())


def _force(position: Position) -> Candidate | None:
    """The rule that has taken Pass away."""
    if position.facts.partner.forced:
        return next(iter(position.facts.partner.reading.live), None)
    ours = (after for before, after in position.history() if before.turn & 1 == position.turn & 1)
    return next((c for after in ours if after.signal.game_force for c in after.reading.live), None)


def _worst(
    places: list[Position], strays: Strays, lineage: Lineage, tries: int, growth: float
) -> _Hole | None:
    """The commonest hole that sampling confirms, taking one that the parent lacks before any other."""
    ranked = sorted(
        places,
        key=lambda p: (_stray_cells(p, strays) == _parents_cells(p, strays, lineage), -_weight(p, strays)),
    )
    real = (p for p in ranked if any(may_be_chosen(p, candidate) for candidate in strays(p)))
    found = None
    for position, _ in zip(real, range(_POSITIONS_TRIED), strict=False):
        hands, share = _measured(position, strays, tries)
        if not share:
            continue
        same = lineage.in_parent(position)
        is_same = _stray_cells(position, strays) == _parents_cells(position, strays, lineage)
        inherited = is_same or (same is not None and share <= growth * _measured(same, strays, tries)[1])
        if not inherited:
            return _Hole(position, hands, share, False)
        found = found or _Hole(position, hands, share, True)
        if is_same:
            break
    return found


def _measured(position: Position, strays: Strays, tries: int) -> tuple[Holders, float]:
    hands = choosers(position, strays(position), tries)
    arriving = hands.share and holders(position, position.turn).share
    return hands, min(1, hands.share / arriving) if arriving else float(bool(hands.share))


def _stray_cells(position: Position, strays: Strays) -> int:
    if strays is _unwritten:
        return cells_left_to_the_floor(position)
    cells, reached = 0, outlets(position)
    for candidate in strays(position):
        cells |= reached[candidate]
    return cells


def _parents_cells(position: Position, strays: Strays, lineage: Lineage) -> int:
    same = lineage.in_parent(position)
    return _stray_cells(same, strays) if same else 0


def _weight(position: Position, strays: Strays) -> float:
    arriving = position.facts.me.reading.possible.share
    return rough_chance(position) * share_of(_stray_cells(position, strays)) / arriving


def _facing_partner(hole: _Hole) -> Hand | None:
    """One of the hands, with which the rest of the pack can still give partner his calls."""
    if not hole.position.rulebook.laws.has_partnerships:
        return typical(hole.hands)
    wanted = wanted_by(hole.position, hole.position.turn.partner)
    others = map(hole.hands.hand, range(min(_HANDS_TRIED, len(hole.hands.holdings))))
    for hand in (typical(hole.hands), *others):
        left = pack_without(hand, hole.position.conditions.faced)
        drawn = left.draw(wanted.cells, _TRIES_FOR_AN_ERROR, np.random.default_rng(SEED))
        if len(drawn) and len(wanted.fitting(drawn)):
            return hand
    return None


def _one_deal_in(frequency: float) -> str:
    if frequency < 1e-6:
        return "under 1 deal in a million"
    return f"about 1 deal in {float(f'{1 / frequency:.2g}'):,.0f}"
