"""Which of a rule's conditions a teacher would mention, and which of a call's rules the auction leaves."""

from __future__ import annotations

import math
from collections.abc import Sequence

from ..engine.auction.position import Position
from ..engine.auction.trace import Trace
from ..engine.conditions.nodes import AtLeast, Const, Length, Node, NthLongest, Points, Worth
from ..engine.tables.candidates import Candidate
from ..language.syntax import Expr
from ..table.strains import SUITS, Strain
from .counts import parts_of
from .phrases import Limits, Phrase, is_a_formula
from .shown import POINTS_IN_THE_PACK
from .words import SHORTAGES, listed

_GOES_WITHOUT_SAYING = 0.9
"""The share of the hands, among those that meet a rule's other conditions, that meet this one too."""
_A_TRICK, _SHORT, _LONG = 3, 2, 4
_IN_THE_PACK: dict[Node, int] = {Points(): POINTS_IN_THE_PACK, **{Length(suit): 13 for suit in SUITS}}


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
    chief = [p for p in chief if not (_is_a_rule_of_thumb(p) or _is_part_of_a_shape(p, chief))] or chief
    chief = [p for p in chief if not (_is_a_counted_shortage(p, chief) or _is_one_of_several(p, chief))]
    said: list[Phrase] = []
    for phrase in sorted(chief, key=_is_an_aside):
        earlier = [figure for other in said for figure in other.figures]
        if any(_adds_nothing(phrase, other) for other in said):
            continue
        if _is_an_aside(phrase) and any(figure.amount.points for figure in earlier):
            continue
        if phrase.figures and all(_is_said(figure, earlier) for figure in phrase.figures):
            if not phrase.words:
                continue
            phrase = phrase._replace(reason=phrase.words)
        given = {suit for other in said for suit in other.suits}
        given |= {suit for suit in SUITS for other in said if f"({suit.symbol}" in other.reason}
        if phrase.suits and phrase.suits <= given:
            phrase = phrase._replace(reason=phrase.words)
        if said and (both := _of_another_suit(said[-1], phrase)):
            said[-1] = both
        else:
            said.append(phrase)
    return said


def _adds_nothing(phrase: Phrase, earlier: Phrase) -> bool:
    """Whether it weighs the same cards again, or gives the length of a suit that was shown for its length."""
    if phrase.need in earlier.need or _suit_counted(phrase) in {_suit_counted(earlier)} - {None}:
        return True
    if phrase.need in SHORTAGES and earlier.need in SHORTAGES:
        return True
    if isinstance(phrase.source, Limits):
        lengths = [NthLongest(0), *(Length(suit) for suit in earlier.suits if not earlier.worths)]
        return len(earlier.suits) == 1 and phrase.source.amount in lengths
    return bool(phrase.worths) and phrase.worths <= earlier.worths


def _of_another_suit(first: Phrase, second: Phrase) -> Phrase | None:
    """One thing said of two suits: "a stopper in spades (♠K5) and hearts (♥A8)"."""
    worths = first.worths | second.worths
    if not (first.worths and len(second.worths) == 1 and len({each.worths for each in worths}) == 1):
        return None
    suits = sorted(each.suit for each in worths)[::-1]
    thing = second.words.removesuffix(str(*second.suits))
    if thing == second.words or not first.words.startswith(thing) or first.suits | second.suits != set(suits):
        return None
    cards = sorted((*first.has, *second.has), key=lambda held: "♠♥♦♣".find(held[0]))
    each = listed([f"{suit} ({held})" for suit, held in zip(suits, cards, strict=True)])
    return first._replace(reason=thing + each, has=tuple(cards), worths=worths, suits=frozenset(suits))


def _is_part_of_a_shape(phrase: Phrase, others: Sequence[Phrase]) -> bool:
    """As "an unbid major" is of "support for the unbid suits", which shows that major and more."""
    shapes = [p.suits for p in others if p.suits and not (p.worths or p.figures)]
    return phrase.suits in shapes and any(phrase.suits < shape for shape in shapes)


def _is_a_counted_shortage(phrase: Phrase, others: Sequence[Phrase]) -> bool:
    sums = [other.reason for other in others if other.is_of_points]
    return phrase.need in SHORTAGES and any("void" in each or "singleton" in each for each in sums)


def _is_one_of_several(phrase: Phrase, others: Sequence[Phrase]) -> bool:
    """As a stopper in one of their suits is, beside those in all of them."""
    return bool(phrase.worths) and not phrase.figures and any(phrase.worths < p.worths for p in others)


def _is_a_rule_of_thumb(phrase: Phrase) -> bool:
    """Whether it adds up unlike things, as points and trumps, or takes a formula from both hands."""
    return is_a_formula(phrase) and (phrase.figures[0].is_joint or phrase.figures[0].is_plain)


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


def _suit_counted(phrase: Phrase) -> Strain | None:
    """The suit, if the phrase counts its honours or its tricks."""
    suits = {each.suit for each in _worths(phrase.source.amount)} if isinstance(phrase.source, Limits) else ()
    return next(iter(suits)) if len(suits) == 1 else None


def _worths(amount: Node) -> set[Worth]:
    return {part for part in parts_of(amount) if isinstance(part, Worth)}


def _is_in_a_sum(phrase: Phrase, others: Sequence[Phrase]) -> bool:
    """Whether a longer count among the others has this figure as one of its items."""
    limits = phrase.source
    if not isinstance(limits, Limits):
        return False
    amount = limits.amount
    sums = [f for other in others for f in other.figures if f.amount is not amount]
    if amount is Points():
        return any(f.amount.points and f.low and not (f.is_joint and limits.high) for f in sums)
    if limits.high is not None:
        return False
    if isinstance(amount, Length):
        return any(f.shares and f.low and amount in f.amount.children and not f.is_a_best_case for f in sums)
    return isinstance(amount, Worth) and any(amount in _worths(f.amount) for f in sums)


def _is_an_aside(phrase: Phrase) -> bool:
    """Whether its figure only shows that the hand or the pair is not stronger still."""
    is_a_ceiling = all(f.amount.points and not f.low and f.amount is not Points() for f in phrase.figures)
    return bool(phrase.figures) and is_a_ceiling


def _is_said(figure: Limits, earlier: Sequence[Limits]) -> bool:
    """A second count of the hand's strength, or of the partnership's, is only a safeguard on the first."""
    if any(other.noun == figure.noun for other in earlier):
        return True
    counts = [other for other in earlier if other.amount.points and figure.amount.points]
    if figure.is_joint:
        return figure.low is not None and any(other.is_joint and other.low for other in counts)
    if figure.amount is Points():
        return any(not (other.is_joint and figure.low) for other in counts)
    return any(other.amount is not Points() or other.value == figure.value for other in counts)


def within_the_pack(position: Position, candidates: Sequence[Candidate], cells: int) -> list[Candidate]:
    """The rules that some hand of the cells may fit, with the cards that the other players have left it."""
    facts = position.facts
    others = [player for seat, player in enumerate(position.players) if seat != position.turn]
    for amount, whole in _IN_THE_PACK.items():
        if taken := sum(player.reading.promised.bounds(amount)[0] for player in others):
            cells &= facts.cells(AtLeast(Const(whole - taken), amount))[0]
    return [candidate for candidate in candidates if cells & facts.cells(candidate.need)[0]]
