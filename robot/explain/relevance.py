"""Which of a rule's conditions a teacher would mention, and which of a call's rules the auction leaves."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..engine.auction.position import Position
from ..engine.auction.trace import Trace
from ..engine.conditions.nodes import AtLeast, Const, Length, Node, Points
from ..engine.tables.candidates import Candidate
from ..language.syntax import Expr
from ..table.strains import SUITS
from .counts import parts_of
from .phrases import Limits, Phrase

_GOES_WITHOUT_SAYING = 0.9
"""The share of the hands, among those that meet a rule's other conditions, that meet this one too."""
_IN_THE_PACK: dict[Node, int] = {Points(): 40, **{Length(suit): 13 for suit in SUITS}}


def telling_parts(trace: Trace, candidate: Candidate) -> list[Expr]:
    """The conditions on the hand, less those that nearly follow from the rest and from the earlier calls."""
    facts, scope, sets = trace.facts, candidate.scope, trace.facts.evaluator.hand_sets
    written = candidate.rule.condition.conjuncts if candidate.rule else ()
    kept = [part for part in written if trace.about_the_hand(part, scope)]
    for part in kept[::-1]:
        if len(kept) == 1 or _is_the_calls_own(trace, part, candidate, kept):
            continue
        others = facts.me.reading.promised.cells
        for other in kept:
            others = (
                others if other is part else facts.narrowed(others, trace.node(other, scope), surely=False)
            )
        sure = facts.narrowed(others, trace.node(part, scope), surely=True)
        if sure and sets[sure].share >= _GOES_WITHOUT_SAYING * sets[others].share:
            kept = [other for other in kept if other is not part]
    return kept


def _is_the_calls_own(trace: Trace, part: Expr, candidate: Candidate, kept: list[Expr]) -> bool:
    """Whether it is the first word on the suit bid, or on a strength that has not been told before."""
    nodes = [trace.node(each, candidate.scope) for each in kept]
    node, strain = trace.node(part, candidate.scope), candidate.call.strain
    if node.points:
        is_news = node.auction or not trace.facts.me.actions
        return is_news and node is next(each for each in nodes if each.points)
    if strain is None or strain not in SUITS:
        return False
    return node is next((n for n in nodes if not n.points and Length(strain) in parts_of(n)), None)


def each_once(phrases: Sequence[Phrase]) -> list[Phrase]:
    """Of phrases that hold: a suit's cards are given once, and so is a count that has two versions."""
    said: list[Phrase] = []
    for phrase in phrases:
        if said and _is_far_below_its_ceiling(phrase):
            continue
        earlier = [figure for other in said for figure in other.figures]
        if phrase.figures and all(_is_said(figure, earlier) for figure in phrase.figures):
            if isinstance(phrase.source, Limits) and phrase.reason.startswith(phrase.source.counted):
                continue
            phrase = phrase._replace(reason=phrase.reason.partition(": ")[0])
        elif _is_an_aside(phrase) and any(figure.amount.points for figure in earlier):
            phrase = phrase._replace(reason=phrase.reason.partition(": ")[0])
        cards = re.search(r" \([♠♥♦♣]\w+\)$", phrase.reason)
        if cards and any(cards[0] in other.reason for other in said):
            phrase = phrase._replace(reason=phrase.reason.removesuffix(cards[0]))
        said.append(phrase)
    return said


def _is_far_below_its_ceiling(phrase: Phrase) -> bool:
    limits = phrase.source
    if not isinstance(limits, Limits) or limits.low or limits.amount.points:
        return False
    return (limits.value or 0) + 1 < limits.ends[1]


def _is_an_aside(phrase: Phrase) -> bool:
    """Whether its figure only shows that the pair is not stronger still."""
    return bool(phrase.figures) and all(f.is_joint and f.amount.points and not f.low for f in phrase.figures)


def _is_said(figure: Limits, earlier: Sequence[Limits]) -> bool:
    """A second count of the partnership's strength is only a safeguard on the first."""
    is_strength = figure.is_joint and figure.amount.points and figure.low is not None
    return any(
        other.noun == figure.noun or (is_strength and other.is_joint and other.amount.points and other.low)
        for other in earlier
    )


def within_the_pack(position: Position, candidates: Sequence[Candidate], cells: int) -> list[Candidate]:
    """The rules that some hand of the cells may fit, with the cards that the other players have left it."""
    facts = position.facts
    others = [player for seat, player in enumerate(position.players) if seat != position.turn]
    for amount, whole in _IN_THE_PACK.items():
        if taken := sum(player.reading.promised.bounds(amount)[0] for player in others):
            cells &= facts.cells(AtLeast(Const(whole - taken), amount))[0]
    return [candidate for candidate in candidates if cells & facts.cells(candidate.need)[0]]
