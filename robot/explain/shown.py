"""What a player's calls have shown, as ranges and in words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_
from typing import Literal, NamedTuple

from ..engine.auction.facts import AuctionFacts
from ..engine.auction.reading import Reading
from ..engine.conditions.algebra import conjuncts
from ..engine.conditions.handsets import HandSet
from ..engine.conditions.nodes import Equal, Length, Max, Named, Node, NthLongest, Or, Points
from ..engine.conditions.values import counted
from ..engine.tables.rulebook import Rulebook
from ..language.vocabulary import MAJORS, MINORS
from ..table.hands import Hand
from ..table.strains import SUITS, SUITS_DOWNWARDS, Strain
from .words import denied, filled_in, listed, number, quantity, sense_of, span

Ranges = dict[str, tuple[int, int]]

_POINTS = Points()
_MEASURES: dict[str, Node] = {"hcp": _POINTS, **{str(suit): Length(suit) for suit in SUITS_DOWNWARDS}}
# An upper end that fewer hands than this would pass anyway goes without saying.
_WORTH_SAYING = 0.002
# And where nothing else is known of the points, so does one that few hands pass.
_WORTH_SAYING_ALONE = 0.05
_FREAK = 0.005
_MOST_VALUES_LISTED = 3
_LONG, _SHORT, _WHOLE_SUIT = 3, 3, 13
_CARDS = {5: "a five", 6: "a six", 7: "a seven", 8: "an eight"}
_MOST_KINDS = 4
_MOST_OF_A_HAND = 6
"""With so many cards named, a lack of four in another suit goes without saying."""
_OPEN_ENDED, _WIDEST = 20, 10
_FEW_POINTS, _VAGUE = 4, 7
POINTS_IN_THE_PACK, A_BUST, NARROW = 40, 3, 6
SUPPORT = 3
"""In cards."""


def exact_ranges(reading: Reading) -> Ranges:
    return {name: _whole(reading.possible.bounds(node)) for name, node in _MEASURES.items()}


def promised_ranges(reading: Reading) -> Ranges:
    return {name: _whole(reading.promised[node]) for name, node in _MEASURES.items()}


def _whole(ends: tuple[float, float]) -> tuple[int, int]:
    return int(ends[0]), int(ends[1])


def whole_points(hands: HandSet) -> tuple[int, int]:
    """What the opponents are owed: a promised range leaves out its thin ends, and this only true freaks."""
    chances = hands.chances(_POINTS)
    held = [
        *(n for n, chance in chances.items() if chance >= _FREAK * sum(chances.values())),
        *hands[_POINTS],
    ]
    return int(min(held)), int(max(held))


def promise(reading: Reading, rulebook: Rulebook | None = None, *, whole: bool = False) -> str:
    """The strength and the lengths in words, or nothing if the calls have said nothing.

    With the player's book, shapes and counts of cards are named in its terms too. `whole` is for the
    opponents: the whole range of points, and the length in the suit bid even if it is short.
    """
    kinds = _kinds_of_hand(reading)
    if len(kinds) > 1:
        return "; or ".join(
            _described(hands, reading, rulebook, (), whole) or "some other hand" for hands in kinds
        )
    return _described(
        reading.promised, reading, rulebook, _counts(reading, rulebook) if rulebook else (), whole
    )


class Feature(NamedTuple):
    """One thing that a player's calls have shown."""

    words: str
    kind: Literal["points", "shape", "length", "shortage", "cards"]
    suit: Strain | None = None


def outline(reading: Reading, rulebook: Rulebook | None = None) -> list[str]:
    return [feature.words for feature in features(reading, rulebook)]


def features(reading: Reading, rulebook: Rulebook | None = None) -> list[Feature]:
    """What a player would keep in mind of another's hand: its strength, its long suits and its answers."""
    if len(_kinds_of_hand(reading)) > 1:
        return [Feature(promise(reading, rulebook), "shape")]
    hands, bid = reading.promised, set(_strains_bid(reading))
    stated = _stated(hands, reading)
    lengths = {suit: _whole(hands[Length(suit)]) for suit in SUITS_DOWNWARDS}
    room = _WHOLE_SUIT - sum(low for low, _ in lengths.values())
    shape = _named_shape(stated, rulebook) if rulebook else ""
    parts = [Feature(points_shown(reading), "points"), Feature(shape, "shape")]
    for suit, (low, high) in sorted(lengths.items(), key=lambda item: -item[1][0]):
        least, most = stated[Length(suit)]
        if low >= _LONG and (suit in bid or (least >= _LONG and (low > _LONG or not shape))):
            length = span(low, high if low == most and room > 1 else None)
            parts.append(Feature(quantity(length, str(suit)), "length", suit))
        elif most <= 1 < room:
            parts.append(Feature(f"a {'singleton or ' * high}void in {suit}", "shortage", suit))
    parts.append(Feature(_unnamed_suit(stated, max(low for low, _ in lengths.values())), "shape"))
    for words in _counts(reading, rulebook) if rulebook else ():
        if not re.match(r"\d+[-+]|at most|no control|0 or ", words):
            parts.append(Feature(re.sub("^0 (?=[a-z]+s$)", "no ", words), "cards"))
    return [part for part in parts if part.words]


def points_shown(reading: Reading) -> str:
    """Nothing, if the calls have said nothing of them."""
    return _in_hcp(*points_range(reading))


def points_range(reading: Reading) -> tuple[int, int | None]:
    """As a player would give it: a top that goes without saying is None, and a vague bottom is 0."""
    low, high = _whole(reading.promised[_POINTS])
    low *= not (low < _FEW_POINTS and _VAGUE <= high - low < _OPEN_ENDED)
    return low, _telling_top(low, high, reading.facts.evaluator.any_hand)


def partners_range(facts: AuctionFacts, hand: Hand) -> tuple[int, int | None]:
    """What he has shown, less a top that the pack cannot hold beside this hand and the opponents' bids."""
    if not facts.partner.actions:
        return 0, None
    low, high = points_range(facts.partner.reading)[0], _ceiling(facts.partner.reading)
    taken = int(counted(hand).points) + sum(
        int(p.reading.promised[_POINTS][0]) for p in (facts.lho, facts.rho)
    )
    left = POINTS_IN_THE_PACK - taken
    top = high if high is None or left <= low else min(high, left)
    # So wide a range is only what the rules have failed to exclude.
    return low, None if low and top is not None and top - low > _WIDEST else top


def _ceiling(reading: Reading) -> int | None:
    """A forcing call sets none, though the rules may happen to give stronger hands another."""
    signal = reading.signal
    is_unlimited = signal.forces and not signal.artificial
    return _ceiling(reading.previous) if is_unlimited and reading.previous else points_range(reading)[1]


def is_contradicted(reading: Reading, hand: Hand) -> bool:
    """Whether the hand lies outside a range that the player has promised."""
    held = {"hcp": counted(hand).points, **{str(suit): hand.lengths[suit] for suit in SUITS}}
    return any(not low <= held[name] <= high for name, (low, high) in promised_ranges(reading).items())


def stated_length(reading: Reading, suit: Strain) -> int:
    return int(_last_stated(reading)[Length(suit)][0])


def long_suits(reading: Reading) -> list[str]:
    """Those that the last call shows."""
    named = {suit: low for suit in SUITS_DOWNWARDS if (low := stated_length(reading, suit)) > _LONG}
    unnamed = _unnamed_suit(_last_stated(reading), max(named.values(), default=0))
    return [f"{low}+ {suit}" for suit, low in named.items()] + [unnamed] * (bool(unnamed) and len(named) < 2)


def _last_stated(reading: Reading) -> HandSet:
    """What the last call's rules say in their own words, without what follows from their order."""
    cells = reduce(or_, (reading.facts.cells(candidate.need)[0] for candidate in reading.live), 0)
    return reading.facts.evaluator.hand_sets[cells or reading.promised.cells]


def _stated(hands: HandSet, reading: Reading) -> HandSet:
    """What the player's rules say in their own words, without what follows from their order."""
    evaluator, call = reading.facts.evaluator, reading
    cells = evaluator.any_hand.cells
    while call.previous:
        cells &= reduce(or_, (call.facts.cells(candidate.need)[0] for candidate in call.live), 0) or cells
        call = call.previous
    return evaluator.hand_sets[cells | hands.cells]


def _strains_bid(reading: Reading) -> Iterator[Strain | None]:
    while reading.previous:
        yield reading.call.strain
        reading = reading.previous


def _kinds_of_hand(reading: Reading) -> list[HandSet]:
    """Of an alerted call that shows one of a few hands, unlike in both strength and shape; weakest first."""
    whole, facts = reading.promised, reading.facts
    if reading.call.strain is None or not (reading.signal.alert or reading.fit == "described"):
        return [whole]
    kinds: dict[tuple[float, float], int] = {}
    for candidate in reading.live:
        cells = facts.narrowed(whole.cells, candidate.need, surely=False)
        choice = next((p for p in conjuncts(candidate.need) if isinstance(p, Or) and p.points), None)
        for way in choice.children if choice else [candidate.need]:
            if some := facts.narrowed(cells, way, surely=False):
                points = facts.evaluator.hand_sets[some][_POINTS]
                kinds[points] = kinds.get(points, 0) | some
    found = [facts.evaluator.hand_sets[cells] for _, cells in sorted(kinds.items())]
    shapes = {tuple(hands[Length(suit)][0] for suit in SUITS) for hands in found}
    is_split = 1 < len(found) <= _MOST_KINDS and len(shapes) > 1 and min(kinds)[1] < max(kinds)[0]
    return found if is_split and all(low < high for low, high in kinds) else [whole]


def _described(
    hands: HandSet, reading: Reading, rulebook: Rulebook | None, counts: Iterable[str], whole: bool
) -> str:
    is_whole = hands.cells == reading.promised.cells
    stated = _stated(hands, reading) if is_whole else hands
    lengths = _lengths_worth_saying(hands, stated, set(_strains_bid(reading)))
    is_flat = stated.bounds(NthLongest(len(SUITS) - 1))[0] >= 2
    shape = (rulebook and _named_shape(stated, rulebook)) or "no singleton or void" * is_flat
    points = whole_points(hands) if whole else _whole(hands[_POINTS])
    if whole and (own := reading.call.strain) in SUITS and own is not None and hands[Length(own)][0] > 1:
        lengths[str(own)] = _whole(hands[Length(own)])
    parts = [_points(*points, reading.facts.evaluator.any_hand), shape]
    short: dict[str, list[str]] = {}
    named = sum(low for low, _ in lengths.values())
    for suit, (low, high) in sorted(lengths.items(), key=lambda item: -item[1][0]):
        if low >= _LONG or (whole and low > 1 and suit == str(reading.call.strain)):
            parts.append(quantity(span(low, high if high <= low + 1 else None), suit))
        elif high <= _SHORT - (named >= _MOST_OF_A_HAND):
            short.setdefault(span(None, high) if high else "no", []).append(suit)
    parts.append(_unnamed_suit(stated, max(low for low, _ in lengths.values())))
    for words, suits in short.items():
        if len(suits) == len(SUITS) - 1 and words != "no":
            parts.append(quantity(words, "cards in each other suit"))
        elif words == f"at most {_SHORT}" and set(suits) == set(map(str, MAJORS)):
            parts.append("no four-card major")
        else:
            parts += [quantity(words, suit) for suit in suits]
    parts += counts
    # At the head of the list, "at most" could be read as governing all of it.
    parts.sort(key=lambda part: part.startswith("at most"))
    return listed([part for part in parts if part])


def _lengths_worth_saying(hands: HandSet, stated: HandSet, bid: set[Strain | None]) -> Ranges:
    """Of what the order of the rules alone implies, a player mentions his own suits and a denied major."""
    lengths = {}
    for suit in SUITS_DOWNWARDS:
        (low, high), (least, most) = _whole(hands[Length(suit)]), _whole(stated[Length(suit)])
        is_long = least >= _LONG or (suit in bid and low > _LONG)
        is_short = most <= _SHORT or suit in MAJORS
        lengths[str(suit)] = (low, high) if is_long else (0, high if is_short else _WHOLE_SUIT)
    return lengths


def _unnamed_suit(hands: HandSet, longest_named: int) -> str:
    """A long suit that the player is known to have, though not which."""
    for kind, suits in (("major", MAJORS), ("minor", MINORS), ("suit", SUITS)):
        least = int(hands[Max(tuple(map(Length, suits)))][0])
        named = longest_named if kind == "suit" else max(hands[Length(suit)][0] for suit in suits)
        if least in _CARDS and least > named:
            return f"{_CARDS[least]}-card {kind}"
    return ""


def _points(low: int, high: int, any_hand: HandSet) -> str:
    return _in_hcp(low, _telling_top(low, high, any_hand))


def _telling_top(low: int, high: int, any_hand: HandSet) -> int | None:
    beyond = sum(chance for points, chance in any_hand.chances(_POINTS).items() if points > high)
    is_open = beyond < (_WORTH_SAYING if low else _WORTH_SAYING_ALONE) and high > low + 5
    return None if is_open else high


def _in_hcp(low: int, high: int | None) -> str:
    return "" if high is None and not low else f"{span(low or None, high)} HCP"


def _named_shape(hands: HandSet, rulebook: Rulebook) -> str:
    """The words of the system's narrowest list of shapes that covers the hands."""
    covering = [
        (len(term.body.args), sense_of(term.wording)[0])
        for term in rulebook.system.terms.values()
        if term.wording and (term.body.kind, term.body.value) == ("name", "shape")
        if hands.cells & rulebook.evaluator.bounds.possible[rulebook.binder.condition(term.body, {})]
        == hands.cells
    ]
    return min(covering)[1] if covering else ""


def _counts(reading: Reading, rulebook: Rulebook) -> Iterator[str]:
    """What the player's rules asked of particular cards, where the system keeps track: "0 or 4 aces"."""
    terms: dict[Named, None] = {}
    call = reading
    while call.previous:
        for candidate in call.live:
            terms |= dict.fromkeys(_remembered(candidate.need))
        call = call.previous
    for node in terms:
        name, *arguments = node.key
        term, valuation = rulebook.system.terms.get(name), rulebook.system.valuations.get(name)
        if term:
            words = filled_in(sense_of(term.wording)[0], dict(zip(term.parameters, arguments, strict=True)))
        else:
            words = valuation.wording + "".join(f" in {suit}" for suit in arguments) if valuation else ""
        if words and (values := reading.values[node]):
            yield _amount(sorted(values), words, node, rulebook.evaluator.any_hand)


def _remembered(node: Node, counts: bool = True) -> Iterator[Named]:
    """Leaving out what rests on points, which the range of points has told, or on partner's hand;
    and a count that the rule wants only as one way among others."""
    if isinstance(node, Named):
        if not node.auction and not node.points and (counts or node.boolean):
            yield node
    elif node.terms and (node.boolean or not node.points):
        for child in node.children:
            yield from _remembered(child, counts and (not isinstance(node, Or) or isinstance(child, Equal)))


def _amount(values: list[float], words: str, node: Node, any_hand: HandSet) -> str:
    least, most = any_hand.bounds(node)
    if node.boolean or (least, most) == (0, 1):
        return words if values[0] else denied(words)
    is_a_run = len(values) > 2 and values[-1] - values[0] == len(values) - 1
    if len(values) <= _MOST_VALUES_LISTED and not (node.fractional or is_a_run):
        return quantity(listed(list(map(number, values)), "or"), words)
    low, high = values[0] if values[0] > least else None, values[-1] if values[-1] < most else None
    return "" if low is high is None else quantity(span(low, high), words)
