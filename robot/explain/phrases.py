"""One thing that a rule asks, and several of them said together without repetition."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from ..engine.conditions.nodes import Length, Node, Worth
from ..table.strains import SUITS, Strain
from .reach import Reach
from .words import OR, listed, number, quantity, span

_SUIT = re.compile("|".join(map(str, SUITS)))
_LONGEST_CHOICE, _BRIEF_CHOICE = 70, 28
_ABOUT_AS_NEAR = 3
_FAR_APART = 4
"""A suit that is so many cards longer than another need not be compared with it."""
_AMPLE = 3
"""A total that is more points than this above its target is enough for something better."""
_COMPARED = {
    "<": "fewer {} than {}",
    "<=": "no more {} than {}",
    ">": "more {} than {}",
    ">=": "at least as many {} as {}",
    "=": "as many {} as {}",
    "!=": "more or fewer {} than {}",
}


class Phrase(NamedTuple):
    """Without a hand, only `need` means anything."""

    need: str
    reason: str = ""
    """What the hand has and what is needed, together."""
    holds: bool = True
    miss: float = 0
    """How far the hand is from it, roughly in points."""
    has: tuple[str, ...] = ()
    """What the hand has, alone."""
    source: Limits | Comparison | Choice | None = None
    figures: tuple[Limits, ...] = ()
    """The amounts that `has` gives."""
    is_safeguard: bool = False
    """Whether it is worth saying only when it stands in the way."""
    words: str = ""
    """Of a term or a holding, the reason without its figures or cards."""
    suits: frozenset[Strain] = frozenset()
    """Those whose cards the reason gives."""
    worths: frozenset[Worth] = frozenset()
    """The valuations of holdings on which it turns."""
    denies: str = ""
    """What the hand must not have, if that is all that is asked."""

    @property
    def is_of_points(self) -> bool:
        return bool(self.figures) and self.figures[0].amount.points

    @property
    def fact(self) -> str:
        """The reason, without what was needed."""
        return self.source.fact if isinstance(self.source, Limits) else self.reason


class Limits(NamedTuple):
    """A range for an amount. Without a hand it has no value."""

    amount: Node
    noun: str
    low: float | None
    high: float | None
    value: float | None = None
    counted: str = ""
    """The value with its working."""
    shares: str = ""
    """The partners' parts of a joint amount, unless the working gives them."""
    is_joint: bool = False
    is_plain: bool = True
    """Whether the amount has a name, as against being arithmetic."""
    is_a_best_case: bool = False
    """Whether it gives partner the most that he can have."""
    cards: str = ""
    """The holdings that the amount counts, where a pupil could not find them at a glance."""
    reach: Reach | None = None
    """What is known of a count of both hands' points, which is said in place of its value."""
    partners: float | None = None
    """What partner has promised of an amount that has shares."""
    fraction: float = 0
    """What the working comes to above the value, which has been rounded down."""

    @classmethod
    def of_length(cls, suit: Strain, held: int, least: float) -> Limits:
        return cls(Length(suit), str(suit), least, None, held, quantity(str(held), str(suit)))

    @property
    def gap(self) -> float:
        """How far the value is outside the range."""
        return max(self.ends[0] - (self.value or 0), (self.value or 0) - self.ends[1], 0)

    @property
    def holds(self) -> bool:
        if self.value is None:
            return True
        return (self.low is None or self.value >= self.low) and (self.high is None or self.value <= self.high)

    @property
    def is_of_both(self) -> bool:
        """Whether it counts both hands, by partner's range or by a figure that the system gives him."""
        return self.is_joint or "between us" in self.noun

    @property
    def fit_in(self) -> Strain | None:
        """The suit, if the amount is both hands' cards in one."""
        suits = [part.suit for part in (self.amount, *self.amount.children) if isinstance(part, Length)]
        is_a_fit = self.partners is not None and not self.amount.cards and len(suits) == 1
        return suits[0] if is_a_fit else None

    @property
    def is_a_sum(self) -> bool:
        return self.counted != self.total

    @property
    def ends(self) -> tuple[float, float]:
        return -math.inf if self.low is None else self.low, math.inf if self.high is None else self.high

    @property
    def total(self) -> str:
        """The value without its working."""
        if self.reach:
            return self.reach.total(self.noun, self.low if (self.value or 0) < self.ends[0] else None)
        has_working = self.is_plain and re.search(" = | makes | is worth ", self.counted)
        return quantity(number((self.value or 0) + self.fraction), self.noun) if has_working else self.counted

    def concluding(self, words: str) -> str:
        """The count, and what it is enough for. A total that does not bear that out is left unsaid."""
        if self.reach and not self.reach.supports(self.ends[0]):
            return self.reach.apart
        if not words or (self.reach and not 0 < self.reach.low - self.ends[0] <= _AMPLE):
            return self.counted
        is_just = not self.reach and self.value == self.low and words.startswith("enough")
        return f"{self.counted}: {'just ' * is_just}{words}"

    @property
    def is_plainly_met(self) -> bool:
        """Whether the figures that are said come up to what is asked."""
        return self.reach is None or self.reach.low >= self.ends[0]

    def between(self, low: float, high: float) -> Limits:
        return self._replace(low=None if low == -math.inf else low, high=None if high == math.inf else high)

    @property
    def fact(self) -> str:
        counted = re.sub(r"^0 (?=(?:[a-z]+ )?[a-z]+s\b[^=]*$)", "no ", self.counted)
        aside = self.shares or self.cards
        return f"{counted} ({aside})" if aside else counted

    def phrase(self, miss: float = 0) -> Phrase:
        is_from_nothing = self.low == 0 and self.high is not None and (self.value or 0) >= 0
        words = span(None if is_from_nothing else self.low, self.high)
        is_none = words == "at most 0"
        need = quantity("no" if is_none else words, self.noun)
        is_exact = self.low == self.high or (not self.value and not self.amount.points)
        # A ceiling that the hand is under is not something that it needs.
        is_ceiling = self.holds and words.startswith(("at most", "under"))
        asked = words if is_ceiling else f"needs {'none' if is_none else words}"
        if is_ceiling and self.reach and self.reach.high is None:
            reason = self.reach.apart
        elif self.holds and (is_exact or self.shares or self.cards or (is_ceiling and self.is_joint)):
            reason = self.fact
        elif self.holds and not self.is_plainly_met:
            reason = self.concluding("")
        elif is_ceiling and isinstance(self.amount, Length):
            reason = f"only {self.counted}"
        else:
            reason = f"{self.counted} ({'; '.join(filter(None, [self.shares, asked]))})"
        has = f"{self.total} ({self.shares})" if self.shares else self.total
        miss = 0 if self.holds else miss
        return Phrase(need, reason, self.holds, miss, (has,), self, (self,), self.is_a_best_case)


class Comparison(NamedTuple):
    """One amount of the hand against others. Each is a noun with its value."""

    operator: str
    left: tuple[str, float]
    rights: tuple[tuple[str, float], ...]

    def phrase(self, holds: bool, miss: float) -> Phrase:
        nouns, values = zip(*self.rights, strict=True)
        first = (
            self.left[0].removesuffix(" between us") if nouns[-1].endswith(" between us") else self.left[0]
        )
        need = _COMPARED[self.operator].format(first, listed(nouns, "or"))
        figures = f"{number(self.left[1])} to {listed(list(map(number, values)))}"
        has = tuple(quantity(number(value), noun) for noun, value in (self.left, *self.rights))
        is_a_tie_break = self.operator in ("<=", ">=") or self.left[1] - max(values) >= _FAR_APART
        reason = f"{'needs ' * (not holds)}{need} ({figures})"
        return Phrase(need, reason, holds, miss, has, self, is_safeguard=holds and is_a_tie_break)


class Choice(NamedTuple):
    """Ways of meeting one condition, in the order written."""

    ways: tuple[tuple[Phrase, ...], ...]


def all_of(phrases: Iterable[Phrase]) -> list[Phrase]:
    """Two ranges for one amount become one, and so do like comparisons."""
    merged: list[Phrase] = []
    for phrase in phrases:
        for place, earlier in enumerate(merged):
            if both := _merged(earlier, phrase):
                merged[place] = both
                break
        else:
            merged.append(phrase)
    return merged


def _merged(first: Phrase, second: Phrase) -> Phrase | None:
    a, b = first.source, second.source
    if first.need == second.need and first.reason == second.reason:
        return first
    if isinstance(a, Limits) and isinstance(b, Limits) and a.amount is b.amount:
        low, high = max(a.ends[0], b.ends[0]), min(a.ends[1], b.ends[1])
        return a.between(low, high).phrase(max(first.miss, second.miss)) if low <= high else None
    if isinstance(a, Comparison) and isinstance(b, Comparison) and a[:2] == b[:2]:
        both = a._replace(rights=tuple(dict.fromkeys(a.rights + b.rights)))
        is_alike = first.holds == second.holds and a.operator not in ("=", "!=")
        return both.phrase(first.holds, first.miss + second.miss) if is_alike else None
    return None


def any_of(ways: Sequence[Sequence[Phrase]], has_hand: bool) -> list[Phrase]:
    """With a hand: the first way that it meets, or else what each way still needs."""
    if not all(ways):
        return []
    if has_hand:
        for way in ways:
            if all(phrase.holds for phrase in way):
                return list(way)
        ways = [[phrase for phrase in way if not phrase.holds] for way in ways]
        ways = [min((other for other in ways if needs(other) == needs(way)), key=total_miss) for way in ways]
    ways = least_demanding(_adjoined([inner for way in ways for inner in _spread(way)]))
    common = [p for p in ways[0] if all(any(p.need == other.need for other in way) for way in ways)]
    if len(ways) == 1:
        return common
    shared = {phrase.need for phrase in common}
    ways = [[phrase for phrase in way if phrase.need not in shared] for way in ways]
    nearest = min(ways, key=total_miss)
    need, has = _either(ways), held(p for way in ways for p in way)
    if has_hand and len(need) > _LONGEST_CHOICE:
        need, has = needs(nearest), held(nearest)
    choice = Choice(tuple(map(tuple, ways)))
    figures = tuple(figure for way in ways for phrase in way for figure in phrase.figures)
    return [
        *common,
        Phrase(need, lacking(need, has), not has_hand, total_miss(nearest), has, choice, figures),
    ]


def _spread(way: Sequence[Phrase]) -> Sequence[Sequence[Phrase]]:
    """A way that is itself a choice joins the outer one."""
    return way[0].source.ways if len(way) == 1 and isinstance(way[0].source, Choice) else [way]


def _adjoined(ways: Sequence[Sequence[Phrase]]) -> list[Sequence[Phrase]]:
    """ "19+ HCP or 18 HCP" is "18+ HCP"."""
    joined: list[Sequence[Phrase]] = []
    for way in ways:
        for place, earlier in enumerate(joined):
            a, b = earlier[0].source, way[0].source
            if len(earlier) == len(way) == 1 and isinstance(a, Limits) and isinstance(b, Limits):
                step = 0 if a.amount.fractional else 1
                (low, top), (bottom, high) = sorted((a.ends, b.ends))
                if a.amount is b.amount and top + step == bottom and (low, high) != (-math.inf, math.inf):
                    joined[place] = [a.between(low, high).phrase(min(earlier[0].miss, way[0].miss))]
                    break
        else:
            joined.append(way)
    return joined


def least_demanding(ways: Sequence[Sequence[Phrase]]) -> list[Sequence[Phrase]]:
    """The ways that do not merely repeat another, add to it or narrow it."""
    return [
        way
        for n, way in enumerate(ways)
        if not any(
            _implies(way, other) and (m < n or not _implies(other, way)) for m, other in enumerate(ways)
        )
    ]


def _implies(way: Sequence[Phrase], other: Sequence[Phrase]) -> bool:
    return all(any(_is_within(phrase, wider) for phrase in way) for wider in other)


def _is_within(phrase: Phrase, wider: Phrase) -> bool:
    """As "5+ spades" is within "4+ spades"."""
    a, b = phrase.source, wider.source
    if isinstance(a, Limits) and isinstance(b, Limits) and a.amount is b.amount:
        return b.ends[0] <= a.ends[0] and a.ends[1] <= b.ends[1]
    return phrase.need == wider.need


def _either(ways: Sequence[Sequence[Phrase]]) -> str:
    """Ways that differ only in their suit are said once: "a stopper in hearts or spades"."""
    parts = []
    for blank, alike in groupby(map(_one_way, ways), key=lambda need: _SUIT.sub("\0", need)):
        group = list(alike)
        if blank.count("\0") == 1 and len(group) > 1 and not re.search(r"\d\+? \0", blank):
            group = [blank.replace("\0", listed([_SUIT.findall(need)[0] for need in group], "or"))]
        elif len(group) == len(SUITS) and re.fullmatch(r"[\d+-]+ \0", blank):
            group = [blank.replace("\0", "cards in any suit")]
        parts += group
    is_simple = all(len(way) == 1 for way in ways) and not any(map(_is_tangled, parts))
    return (" or " if is_simple else ", or ").join(parts)


def _one_way(phrases: Sequence[Phrase]) -> str:
    """With no semicolon, which would seem to end the choice that this way belongs to."""
    is_nested = len(phrases) > 1
    return listed([f"({p.need})" if is_nested and re.search(OR, p.need) else p.need for p in phrases])


def needs(phrases: Sequence[Phrase]) -> str:
    """All of them in one list, punctuated so that an "or" or a comma in one cannot be misread."""
    parts = [phrase.need for phrase in phrases]
    return "; ".join(parts) if any(map(_is_tangled, parts)) else listed(parts)


def _is_tangled(need: str) -> bool:
    return bool(re.search(f",|{OR}| and ", re.sub(r"\(.*?\)", "", need)))


def held(phrases: Iterable[Phrase]) -> tuple[str, ...]:
    """What the hand has, less repeated figures and the length of a suit whose cards are given."""
    parts = dict.fromkeys(part for phrase in phrases for part in phrase.has)
    shown = [str(suit) for suit in SUITS if any(part.startswith(suit.symbol) for part in parts)]
    return tuple(
        part
        for part in parts
        if not any(part.startswith(f"{other},") or other.startswith(f"{part} + ") for other in parts)
        if not any(re.fullmatch(rf"\d+ {suit}?", part) for suit in shown)
    )


def holdings(phrases: Iterable[Phrase]) -> str:
    return listed([re.sub("^0 (?=[a-z])", "no ", part) for part in held(phrases)])


def lacking(need: str, has: Sequence[str]) -> str:
    return f"needs {need}, but has {listed(has)}" if has else f"needs {need}"


def against(failed: Sequence[Phrase]) -> str:
    """What is needed, and what the hand has instead."""
    asked, figure = needs(failed).replace("; ", ", and "), failed[0].source
    is_ours = any(each.is_of_both for phrase in failed for each in phrase.figures)
    if len(failed) == 1 and isinstance(figure, Limits) and figure.is_plain and not is_ours:
        has = number(figure.value + figure.fraction) if figure.value else "none"
    else:
        has = holdings(failed)
    return f"{asked}, but {'we have' if is_ours else 'this hand has'} {has}" if has else asked


def is_a_formula(phrase: Phrase) -> bool:
    """Whether it is arithmetic that has no name, and that no player does at the table."""
    return any(f.noun.endswith(" combined") or not (f.is_plain or f.is_joint) for f in phrase.figures)


def chief_faults(failed: Sequence[Phrase], suit: Strain | None) -> list[Phrase]:
    """What a teacher would point to: the length of the suit bid and the points, or else the plainest."""

    def depth(phrase: Phrase) -> int:
        limits = phrase.source
        if not isinstance(limits, Limits):
            return 5 if isinstance(limits, Choice) else 3 if phrase.has and not phrase.is_safeguard else 6
        if is_a_formula(phrase):
            return 6
        if limits.is_joint:
            return 7 if limits.is_a_best_case else 4 if limits.amount.points else 2
        is_its_suit = isinstance(limits.amount, Length) and limits.amount.suit is suit
        return 0 if is_its_suit else 1 if limits.amount.points else 2

    plain = [phrase if depth(phrase) != 5 else _simplified(phrase, depth) for phrase in failed]
    ranked = sorted(plain, key=lambda phrase: (depth(phrase), -phrase.miss))
    is_a_pair = [*map(depth, ranked[:2])] in ([0, 1], [1, 2], [1, 3])
    return ranked[: 1 + is_a_pair]


def _simplified(phrase: Phrase, depth: Callable[[Phrase], int]) -> Phrase:
    """Of a choice that is not quickly said, the plainest fault of the nearest ways."""
    assert isinstance(phrase.source, Choice)
    ways = phrase.source.ways
    is_brief = len(ways) == 2 and all(len(way) == 1 for way in ways) and len(phrase.need) <= _BRIEF_CHOICE
    if is_brief and not any(figure.is_joint for figure in phrase.figures):
        return phrase
    nearest = min(map(total_miss, ways))
    if len(ways) == 2 == len(phrase.figures) and total_miss(ways[0]) > nearest <= 1 and len(phrase.has) == 2:
        return phrase
    near = [fault for way in ways if total_miss(way) <= nearest + _ABOUT_AS_NEAR for fault in way]
    if len(ways[0]) == 1 and ways[0][0] in near and any(f.amount.points for f in ways[0][0].figures):
        return ways[0][0]  # The plain count comes first in a rule, and the other ways are its exceptions.
    return min(near, key=depth, default=phrase)


def workings(phrases: Sequence[Phrase]) -> list[str]:
    """The sums behind the figures that the phrases give."""
    has = held(phrases)
    sums = {f.total: f.counted for p in phrases for f in p.figures if f.counted != f.total and f.total in has}
    return list(sums.values())


def total_miss(phrases: Iterable[Phrase]) -> float:
    return sum(phrase.miss for phrase in phrases)
