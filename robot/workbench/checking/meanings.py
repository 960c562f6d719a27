"""Calls that partner will misunderstand: those with two meanings, and artificial ones taken as natural."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from ...engine.auction.position import Position
from ...engine.conditions.nodes import Length, Points
from ...engine.tables.candidates import Candidate
from ...language.syntax import Rule
from ...language.vocabulary import CORRECTABLE
from ...table.calls import PASS, Call
from ...table.strains import SUITS
from ..holders import Holders, agreed_outlets, choosable, choosers
from ..sketches import typical
from .findings import Finding, Witness, cited, where
from .lineage import Lineage

_POSITIONS_TRIED = 3
_RARE = 0.02
"""Of partner's hands."""


def two_meanings(positions: list[Position], lineage: Lineage) -> Iterator[Finding]:
    reported: set[tuple[Rule | None, Rule | None]] = set()
    for position in positions:
        by_call: dict[Call, list[Candidate]] = {}
        for candidate in agreed_outlets(position):
            if candidate.call.strain is not None and candidate.closes and not candidate.fallback:
                by_call.setdefault(candidate.call, []).append(candidate)
        for pair in (pair for group in by_call.values() for pair in combinations(group, 2)):
            own, other = sorted(pair, key=lambda candidate: _is_inherited(candidate, lineage))
            if (own.rule, other.rule) in reported or not _are_unrelated(position, own, other, lineage):
                continue
            hands = choosers(position, [own])
            if hands.share and choosers(position, [other]).share and own.rule:
                reported.add((own.rule, other.rule))
                yield Finding(
                    "two-meanings",
                    own.rule.place,
                    f"{where(position)}, {own.call.pretty} is both '{own.name}' and "
                    f"{cited(other).removeprefix(f'{own.call.pretty} ')}, so "
                    "partner cannot tell which. Remove one, or give both a label in common",
                    True,
                    Witness.at(position, typical(hands)),
                    own.table,
                    tuple(candidate.rule for candidate in pair if candidate.rule),
                    inherited=_is_inherited(own, lineage),
                )


def _is_inherited(candidate: Candidate, lineage: Lineage) -> bool:
    return candidate.rule is not None and lineage.inherits(candidate.rule.place)


def _are_unrelated(position: Position, own: Candidate, other: Candidate, lineage: Lineage) -> bool:
    """One author's artificial meanings for a call, or natural ones, are taken as a two-way bid."""
    first, second = own.signal, other.signal
    if own.name == other.name or first.labels & second.labels:
        return False
    if first.artificial != second.artificial:
        return True
    if _is_inherited(own, lineage) == _is_inherited(other, lineage):
        return False
    if first.artificial:
        return True
    sets = position.facts.evaluator.hand_sets
    (low, high), (other_low, other_high) = (
        sets[agreed_outlets(position)[candidate]].bounds(Points()) for candidate in (own, other)
    )
    is_apart = low > other_high + 1 or high < other_low - 1
    return is_apart and first.forces != second.forces


def taken_as_natural(positions: list[Position], lineage: Lineage) -> Iterator[Finding]:
    tries: dict[Rule | None, int] = {}

    def is_sought(candidate: Candidate) -> bool:
        signal = candidate.signal
        is_a_suit = candidate.call.strain in SUITS and (CORRECTABLE,) not in signal.labels
        is_own = signal.artificial and not _is_inherited(candidate, lineage)
        return is_own and is_a_suit and tries.get(candidate.rule, 0) < _POSITIONS_TRIED

    for position in positions:
        for candidate in choosable(position, is_sought):
            tries[candidate.rule] = tries.get(candidate.rule, 0) + 1
            if candidate.rule and (found := _misunderstood(position.after(candidate.call))):
                tries[candidate.rule] = _POSITIONS_TRIED
                partner, answer, hands = found
                verb = "passes it" if answer.call is PASS else "raises it"
                yield Finding(
                    "taken-as-natural",
                    candidate.rule.place,
                    f"{candidate.call.pretty} '{candidate.name}' is artificial, but {where(partner)} partner "
                    f"{verb} with no fit, by {cited(answer) if answer.rule else 'having no rule'}",
                    True,
                    Witness.at(partner, typical(hands)),
                    candidate.table,
                    (candidate.rule,),
                )


def _misunderstood(after: Position) -> tuple[Position, Candidate, Holders] | None:
    """Partner's position, his pass or raise, and the hands that make it with too few cards to play there."""
    suit = after.reading.call.strain
    if suit is None or PASS not in after.auction.legal_calls or (partner := after.after(PASS)).is_over:
        return None
    facts, promised = partner.facts, after.reading.promised[Length(suit)][0]
    if suit == facts.we.trumps or facts.we.bid[suit] or promised >= after.figure("cards_that_show_a_suit"):
        return None

    def plays_there(candidate: Candidate) -> bool:
        is_raise = candidate.call.strain is suit and not candidate.signal.artificial
        return candidate.call is PASS or (is_raise and (CORRECTABLE,) not in candidate.signal.labels)

    possible = facts.me.reading.possible.share
    for answer in choosable(partner, plays_there):
        hands = choosers(partner, [answer])
        is_short = np.bitwise_count(hands.holdings[:, suit]) <= after.figure("cards_that_show_a_suit")
        share = hands.share * float(is_short.mean()) if hands.share else 0
        if share > _RARE * possible:
            return partner, answer, Holders(hands.holdings[is_short], share)
    return None
