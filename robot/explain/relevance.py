"""Which of a rule's conditions a teacher would mention, and which of a call's rules the auction leaves."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence

from ..engine.auction.position import Position
from ..engine.auction.trace import Trace
from ..engine.conditions.nodes import AtLeast, Const, Length, Node, NthLongest, Points
from ..engine.tables.candidates import Candidate
from ..language.syntax import Expr
from ..table.strains import SUITS
from .counts import parts_of
from .phrases import Limits, Phrase, is_a_formula

_GOES_WITHOUT_SAYING = 0.9
"""The share of the hands, among those that meet a rule's other conditions, that meet this one too."""
_A_TRICK, _SHORT, _LONG = 3, 2, 4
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


def worth_saying(phrases: Sequence[Phrase], is_competing: bool) -> list[Phrase]:
    """Of phrases that hold, those that make the case. A suit's cards are given once, and so is a count."""
    chief = [p for p in phrases if not (p.is_safeguard or (is_competing and _is_ample(p)))]
    chief = [p for p in chief if not _is_far_below_its_ceiling(p) and not _is_in_a_sum(p, chief)] or chief[:1]
    chief = [p for p in chief if not (len(chief) > 1 and _is_for_any_at_all(p))]
    chief = [p for p in chief if not (is_a_formula(p) and p.figures[0].is_joint)] or chief
    said: list[Phrase] = []
    for phrase in sorted(chief, key=_is_an_aside):
        earlier = [figure for other in said for figure in other.figures]
        if any(
            phrase.need in other.need or _suit_counted(phrase) == (_suit_counted(other) or None)
            for other in said
        ):
            continue
        if _is_an_aside(phrase) and any(figure.amount.points for figure in earlier):
            continue
        if phrase.figures and all(_is_said(figure, earlier) for figure in phrase.figures):
            if isinstance(phrase.source, Limits) and phrase.reason.startswith(phrase.source.counted):
                continue
            phrase = phrase._replace(reason=phrase.reason.partition(": ")[0])
        cards = re.search(r" \(([♠♥♦♣]|no )\w+\)$", phrase.reason)
        stoppers = [other.reason for other in said if "stop" in other.need and "stop" in phrase.need]
        if cards and any(cards[0].strip(" ()") in reason for reason in stoppers):
            continue
        if cards and any(cards[0] in other.reason for other in said):
            if re.match("a (void|singleton)", phrase.need):
                continue
            phrase = phrase._replace(reason=phrase.reason.removesuffix(cards[0]))
        if _is_short(phrase) and any(f"shortness in {phrase.figures[0].noun}" in p.need for p in chief):
            continue
        if said and (both := _of_another_suit(said[-1], phrase)):
            said[-1] = both
        else:
            said.append(phrase)
    return said


def _is_short(phrase: Phrase) -> bool:
    return (
        isinstance(phrase.source, Limits)
        and isinstance(phrase.source.amount, Length)
        and not phrase.source.low
    )


def _of_another_suit(first: Phrase, second: Phrase) -> Phrase | None:
    """One thing said of two suits: "a stopper in spades (♠K5) and hearts (♥A8)"."""
    thing, found, suit = second.reason.partition(" in ")
    if first.figures or second.figures or not (found and first.reason.startswith(thing + found)):
        return None
    is_alike = re.fullmatch(r"\w+ \([♠♥♦♣]\w+\)", suit) and first.reason.endswith(")")
    return first._replace(reason=f"{first.reason.replace(') and ', '), ')} and {suit}") if is_alike else None


def _is_ample(phrase: Phrase) -> bool:
    """Whether it is a count of both hands' points that is far above what is asked."""
    return any(
        f.is_joint and f.amount.points and f.low and f.high is None and (f.value or 0) >= f.low + _A_TRICK
        for f in phrase.figures
    )


def _is_for_any_at_all(phrase: Phrase) -> bool:
    """Whether it asks only for one of some card, in whatever suit."""
    limits = phrase.source
    return (
        isinstance(limits, Limits)
        and limits.ends == (1, math.inf)
        and limits.amount.cards
        and not (limits.cards or limits.is_joint)
    )


def _is_far_below_its_ceiling(phrase: Phrase) -> bool:
    """Or whether the ceiling is on a length that few hands have."""
    limits = phrase.source
    if not isinstance(limits, Limits) or limits.low or limits.is_joint:
        return False
    value, ceiling = limits.value or 0, limits.ends[1]
    if limits.amount.points:
        return value + _A_TRICK < ceiling
    return max(value + 1, _SHORT) < ceiling or (
        isinstance(limits.amount, Length | NthLongest) and ceiling > _LONG
    )


def _suit_counted(phrase: Phrase) -> str:
    """The suit, if the phrase counts its honours or its tricks."""
    found = isinstance(phrase.source, Limits) and re.search(r" in (\w+s)$", phrase.source.noun)
    return found[1] if found and found[1] in map(str, SUITS) else ""


def _is_in_a_sum(phrase: Phrase, others: Sequence[Phrase]) -> bool:
    """Whether a longer count among the others has this figure as one of its items."""
    limits = phrase.source
    if not isinstance(limits, Limits):
        return False
    sums = [figure for other in others if other is not phrase for figure in other.figures]
    if limits.amount is Points():
        return any(
            figure.counted.startswith(f"{limits.counted} ")
            and figure.low
            and not (figure.is_joint and limits.high)
            for figure in sums
        )
    if limits.high is not None:
        return False
    if isinstance(limits.amount, Length):
        return any(f.noun == f"{limits.noun} between us" and not f.is_a_best_case for f in sums)
    symbols = [suit.symbol for suit in SUITS if str(suit) == _suit_counted(phrase)]
    return any(
        symbol in f.counted and f.noun.split()[0].rstrip(",") in limits.noun
        for f in sums
        for symbol in symbols
    )


def _is_an_aside(phrase: Phrase) -> bool:
    """Whether its figure only shows that the hand or the pair is not stronger still."""
    is_a_ceiling = all(f.amount.points and not f.low and f.amount is not Points() for f in phrase.figures)
    return bool(phrase.figures) and is_a_ceiling


def _is_a_sum(figure: Limits) -> bool:
    return not figure.is_joint and " HCP + " in figure.counted


def _is_said(figure: Limits, earlier: Sequence[Limits]) -> bool:
    """A second count of the hand's strength, or of the partnership's, is only a safeguard on the first."""
    if _is_a_sum(figure) and any(map(_is_a_sum, earlier)):
        return True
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
