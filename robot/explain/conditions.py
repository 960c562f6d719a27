"""A condition in words: what it asks for, and what the hand has."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence, Set
from itertools import islice

from ..engine.auction.trace import Trace
from ..engine.conditions.binding import Scope
from ..engine.conditions.nodes import Length, Max, Named, Node, NthLongest, Shape, Shown, Worth
from ..language.syntax import Expr, Term
from ..table.strains import SUITS_DOWNWARDS, Strain
from .amounts import Amounts
from .counts import parts_of
from .distances import OUT_OF_REACH, distance
from .phrases import (
    Choice,
    Comparison,
    Limits,
    Phrase,
    all_of,
    any_of,
    held,
    is_a_formula,
    lacking,
    needs,
    workings,
)
from .tallies import lost_in_rounding
from .words import (
    JUST,
    SHORTAGES,
    cards_in,
    denied,
    held_in,
    in_words,
    listed,
    quantity,
    sense_of,
    shape_of,
    short_in,
)

_OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "=": "!=", "!=": "="}
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "=": "=", "!=": "!="}
_AGAINST = {
    "<": "below",
    "<=": "of at most",
    ">": "above",
    ">=": "of at least",
    "=": "of",
    "!=": "other than",
}
_CARDS = {"A": "ace", "K": "king", "Q": "queen", "J": "jack", "T": "ten"}
_MOST_FIGURES = 2
_TOLD = "already shown its "
_LONGEST_ASIDE = 45
_OF_A_LENGTH = re.compile(r"(?<=unbid )four(?=-card)")
_OF_SUITS = re.compile(r"\b((?:their|the unbid|the other) (?:suit|major))s\b")

RULED_OUT = Phrase("another auction", "no hand can meet this rule after these calls", False, OUT_OF_REACH)


class Wording:
    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.amounts = Amounts(
            trace,
            lambda expr, scope: needs(self._for_any_hand.phrases(expr, scope)),
            lambda expr, scope: needs(self.phrases(expr, scope)),
        )
        self._counted = trace.counted

    @property
    def _for_any_hand(self) -> Wording:
        return Wording(self.trace.without_hand())

    def phrases(self, expr: Expr, scope: Scope, wanted: bool = True) -> list[Phrase]:
        """What must be so of the hand for the condition to come out as wanted, given the auction."""
        if (outcome := self._settled(expr, scope)) is not None:
            return [] if outcome == wanted else [RULED_OUT]
        args = expr.args
        match expr.kind:
            case "not":
                return self.phrases(args[0], scope, not wanted)
            case "and" | "or" if (expr.kind == "and") == wanted:
                return _all([self.phrases(arg, scope, wanted) for arg in args])
            case "and" | "or":
                met = (
                    arg for arg in args if self.trace.hand and bool(self.trace.number(arg, scope)) == wanted
                )
                return self._any([self.phrases(arg, scope, wanted) for arg in list(islice(met, 1)) or args])
            case "if":
                return self._any(
                    [
                        _all([self.phrases(args[0], scope, case), self.phrases(branch, scope, wanted)])
                        for case, branch in ((True, args[1]), (False, args[2]))
                    ]
                )
            case "for" if expr.value[0] in ("some", "every"):
                return self._quantified(expr, scope, wanted)
            case "in":
                low, high = self.amounts.value(args[1], scope)
                return self._ranged(expr, low, high, scope, wanted)
            case "compare":
                return self._compared(expr, scope, wanted)
        if term := self.amounts.term(expr, scope):
            return self._term(term, expr, scope, wanted)
        return [self._plain(expr, scope, wanted)]

    def asked(self, parts: Sequence[Expr], scope: Scope, only_failed: bool = False) -> list[Phrase]:
        """For the conditions of a rule that is known to apply in this auction, which spares some work."""
        trace = self.trace
        parts = [part for part in parts if trace.about_the_hand(part, scope)]
        phrases = _all(
            [self.phrases(p, scope) for p in parts if not (only_failed and trace.number(p, scope))]
        )
        return [phrase for phrase in phrases if not (only_failed and phrase.holds)]

    def _settled(self, expr: Expr, scope: Scope) -> bool | None:
        """The outcome, if the auction alone decides it."""
        node = self.trace.node(expr, scope)
        if node.hand and node.auction:
            node = self.trace.folded(expr, scope)
        return None if node.hand else bool(self.trace.value_of(node))

    def _any(self, ways: list[list[Phrase]]) -> list[Phrase]:
        ways = [way for way in ways if RULED_OUT not in way]
        if len(ways) < 2:
            return ways[0] if ways else [RULED_OUT]
        return any_of(ways, self.trace.hand is not None)

    def _miss(self, expr: Expr, scope: Scope, wanted: bool) -> float:
        if self._counted is None:
            return 0
        return distance(self.trace.node(expr, scope), self._counted, self.trace.facts, wanted)

    def _quantified(self, expr: Expr, scope: Scope, wanted: bool) -> list[Phrase]:
        function, variable = expr.value
        where, body = expr.args
        if function == "every":
            where = where._replace(kind="not", args=(where,))
        each = expr._replace(kind="and" if function == "some" else "or", args=(where, body))
        groups = [self.phrases(each, {**scope, variable: suit}, wanted) for suit in SUITS_DOWNWARDS]
        return _all(groups) if (function == "every") == wanted else self._any(groups)

    def _limits(self, amount: Expr, scope: Scope) -> Limits:
        """With no ends yet."""
        amounts, node = self.amounts, self.trace.folded(amount, scope)
        while isinstance(node, Named):
            node = node.body
        limits = Limits(
            node, amounts.noun(amount, scope), None, None, is_plain=amounts.is_plain(amount, scope)
        )
        if self.trace.hand is None:
            return limits
        count = amounts.count(amount, scope)
        return limits._replace(
            cards=amounts.cards_counted(amount, scope),
            value=self.trace.number(amount, scope),
            counted=amounts.counted(amount, scope),
            shares=count.shares if count else "",
            partners=count.partners if count else None,
            fraction=lost_in_rounding(amounts, amount, scope),
            is_joint=count is not None and count.is_joint,
            reach=count.reach if count else None,
            is_a_best_case=count is not None and count.is_a_best_case,
        )

    def _apart_from_the_auction(self, amount: Expr, scope: Scope) -> tuple[Expr, float]:
        """The hand's part of "support + level", and the rest, which belongs with the figure asked for."""
        if amount.kind != "arithmetic" or amount.value not in "+-":
            return amount, 0
        left, right = amount.args
        node = self.trace.node(right, scope)
        is_someones = any(isinstance(part, Shown) for part in parts_of(node))
        if node.hand or not node.auction or is_someones or self.amounts.wording(right, scope):
            return amount, 0
        return left, self.trace.value_of(node) * (1 if amount.value == "+" else -1)

    def _ranged(self, expr: Expr, low: float, high: float | None, scope: Scope, wanted: bool) -> list[Phrase]:
        amount, offset = self._apart_from_the_auction(expr.args[0], scope)
        limits, miss = self._limits(amount, scope), self._miss(expr, scope, wanted)
        low, high = low and low - offset, None if high is None else high - offset
        if wanted:
            return [limits._replace(low=low, high=high).phrase(miss)]
        return self._outside(limits, low, high, miss)

    def _outside(self, limits: Limits, low: float, high: float | None, miss: float) -> list[Phrase]:
        is_bottom = low == 0 and high is not None and (limits.value or 0) >= 0
        below = [] if is_bottom else [limits._replace(high=_under(low, limits.amount))]
        above = [] if high is None else [limits._replace(low=-_under(-high, limits.amount))]
        return self._any([[side.phrase(miss)] for side in below + above])

    def _compared(self, expr: Expr, scope: Scope, wanted: bool) -> list[Phrase]:
        (left, right), operator = expr.args, expr.value if wanted else _OPPOSITE[expr.value]
        if not self.trace.folded(left, scope).hand:
            left, right, operator = right, left, _MIRRORED[operator]
        miss = self._miss(expr, scope, wanted)
        if self.trace.folded(right, scope).hand and (
            both := self._of_two_amounts(left, operator, right, scope, miss)
        ):
            return [both]
        left, offset = self._apart_from_the_auction(left, scope)
        limits = self._limits(left, scope)
        bound = self.trace.value_of(self.trace.folded(right, scope)) - offset
        if operator == "!=":
            return self._outside(limits, bound, bound, miss)
        is_whole = not limits.amount.fractional
        low, high = {
            ">=": (math.ceil(bound) if is_whole else bound, None),
            ">": (-_under(-bound, limits.amount), None),
            "<=": (None, math.floor(bound) if is_whole else bound),
            "<": (None, _under(bound, limits.amount)),
        }.get(operator, (bound, bound))
        return [limits._replace(low=low, high=high).phrase(miss)]

    def _of_two_amounts(
        self, left: Expr, operator: str, right: Expr, scope: Scope, miss: float
    ) -> Phrase | None:
        """Nothing for a formula, which with a hand is better said as the figure that it comes to."""
        amounts, trace = self.amounts, self.trace
        first, second = (
            (amounts.noun(s, scope), trace.number(s, scope) if trace.hand else 0) for s in (left, right)
        )
        ours, theirs = trace.node(left, scope), trace.node(right, scope)
        if (
            isinstance(ours, Length)
            and (theirs is NthLongest(0) or isinstance(theirs, Max))
            and operator == ">="
        ):
            longest = self._judged(
                f"no suit longer than {first[0]}"
                if theirs is NthLongest(0)
                else f"no longer suit to bid than {first[0]}",
                miss,
                self._longest(),
            )
            return longest._replace(is_safeguard=True)
        if amounts.is_plain(left, scope) and amounts.is_plain(right, scope):
            return Comparison(operator, first, (second,)).phrase(not miss, miss)
        if trace.hand is None:
            return Phrase(f"{first[0]} {_AGAINST[operator]} {amounts.formula(right, scope)}")
        return None

    def _term(self, term: Term, expr: Expr, scope: Scope, wanted: bool) -> list[Phrase]:
        """A term with words of its own is said in them, with the figures that they would hide."""
        if term.wording and not self.trace.node(expr, scope).boolean:
            return [self._plain(expr, scope, wanted)]
        inner = self.phrases(term.body, self.amounts.scope_inside(term, expr, scope), wanted)
        if not term.wording or inner in ([], [RULED_OUT]):
            return inner
        phrase = self._plain(expr, scope, wanted)
        if self.trace.hand and phrase.holds and wanted:
            phrase = self._with_the_suits_that_meet_it(phrase, inner)
        telling = [part for part in inner if part.holds == phrase.holds and not is_a_formula(part)]
        figures = [_bare(part) for part in telling if self._is_figure(part) and part.need not in phrase.need]
        if self.trace.hand is None:
            if not (len(figures) == len(inner) <= _MOST_FIGURES and all(map(_is_strength, figures))):
                return [phrase]
        elif not (phrase.holds or telling):
            # Only a formula fails it. Where the term asks more, the cards that it looks at may be fine.
            is_shown = len(inner) == 1 and all(part.startswith(tuple("♠♥♦♣")) for part in phrase.has)
            amounts = [figure.amount for part in inner if not part.holds for figure in part.figures]
            is_shown |= bool(amounts) and not any(amount.points or amount.cards for amount in amounts)
            return [phrase if is_shown else self._judged(phrase.need, phrase.miss, ())]
        elif not figures:
            return [phrase if phrase.holds else _with_faults(phrase, telling)]
        elif phrase.holds and len(phrase.suits) == 1:
            return [phrase]
        else:
            # One count makes the case; the others are the rule's safeguards.
            figures = [next(filter(_is_strength, figures), figures[0])]
        counts = tuple(count for figure in figures for count in figure.figures)
        if self.trace.hand and any(count.is_joint for count in counts):
            return [_shared(phrase, figures[0])]
        if re.search(r"\d\+? HCP", phrase.need):
            # Its words give the range already, and a second one would seem to contradict them.
            has = held(figures)
            sums = listed(workings(figures) or has)
            reason = f"{phrase.need} ({sums})" if phrase.holds else lacking(phrase.need, has)
            return [phrase._replace(reason=reason, has=has, figures=counts)]
        aside, named = _aside(figures)
        need, has = phrase.need + aside, held(named)
        reason = (
            f"{phrase.reason}: {listed([f.fact for f in figures])}" if phrase.holds else lacking(need, has)
        )
        # A term that is only a range gives way to another range for the same amount.
        source = inner[0].source if len(inner) == 1 and isinstance(inner[0].source, Limits) else None
        return [phrase._replace(need=need, reason=reason, has=has, source=source, figures=counts)]

    def _with_the_suits_that_meet_it(self, phrase: Phrase, inner: Sequence[Phrase]) -> Phrase:
        """Of a term that some suit may meet: "an unbid four-card major (♠Q932)"."""
        ranges = [
            part.source for part in inner if isinstance(part.source, Limits) and not part.source.is_joint
        ]
        by_length = {
            each.amount.suit
            for each in ranges
            if isinstance(each.amount, Length) and (each.low or (each.high in (1, 2) and len(inner) == 1))
        }
        by_length &= {suit for suit in SUITS_DOWNWARDS if str(suit) in phrase.need} or by_length
        if phrase.suits:
            met = phrase.suits & by_length.union(*(part.suits for part in inner))
            return self._showing(phrase, met) if met else phrase
        is_of_shape = len(ranges) == len(inner) and not any(each.amount.points for each in ranges)
        return self._showing(phrase, by_length) if by_length and is_of_shape else phrase

    def _showing(self, phrase: Phrase, suits: Set[Strain]) -> Phrase:
        assert self.trace.hand
        lengths = {suit: self.trace.hand.lengths[suit] for suit in SUITS_DOWNWARDS if suit in suits}
        cards = tuple(cards_in(self.trace.hand, suit) for suit in lengths)
        words, aside = phrase.need, ", ".join(cards)
        named = [length for suit, length in lengths.items() if str(suit) in words]
        if len(named) == len(suits) and not any(named):
            aside = "a void"
        elif phrase.holds and len(suits) == 1:
            aside = f"the singleton {aside}" if named == [1] and "singleton" not in words else aside
            words = _OF_SUITS.sub(r"\1", words)
            words = _OF_A_LENGTH.sub(in_words(max(lengths.values()), "").strip(), words)
        reason = f"{'needs ' * (not phrase.holds)}{words} ({aside})"
        if phrase.holds and words in SHORTAGES:
            reason = listed([short_in(suit, length) for suit, length in lengths.items()])
        return phrase._replace(reason=reason, has=cards, suits=frozenset(suits))

    def _is_figure(self, phrase: Phrase) -> bool:
        """Whether it is a count of points, or of something that partner adds to."""
        source = phrase.source
        if isinstance(source, Choice):
            return all(map(self._is_figure, source.ways[0]))
        return isinstance(source, Limits) and (
            _is_strength(phrase) or (source.is_of_both and source.high is None)
        )

    def _plain(self, expr: Expr, scope: Scope, wanted: bool) -> Phrase:
        args, amounts, miss = expr.args, self.amounts, self._miss(expr, scope, wanted)
        if expr.kind == "among":
            return self._among(expr, scope, wanted, miss)
        suits = [
            v for arg in args if expr.kind != "for" and isinstance(v := amounts.value(arg, scope), Strain)
        ]
        if expr.kind == "holding":
            words = (
                f"the {_CARDS[expr.value]} of {suits[0]}"
                if expr.value in _CARDS
                else f"{expr.value} in {suits[0]}"
            )
        elif expr.kind == "for" and expr.value[0] == "best":
            suits = [scope[expr.value[1]]]
            kind = "longest" if isinstance(self.trace.node(args[1], scope), Length) else "best"
            is_open = (args[0].kind, args[0].value) == ("name", "otherwise")
            words = f"{suits[0]} as the {kind} {'suit' if is_open else 'of the suits to choose from'}"
        elif expr.kind == "name" and expr.value == "shape":
            words = f"a {listed(['-'.join(str(arg.value)) for arg in args], 'or')} shape"
        else:
            words = amounts.noun(expr, scope)
        opposite = amounts.wording(expr, scope, holds=False) if expr.kind == "name" else ""
        need, term = words if wanted else opposite or denied(words), amounts.term(expr, scope)
        if self.trace.hand is None:
            return Phrase(need)
        is_safeguard = expr.kind == "for" or need.startswith("a hand without ")
        is_safeguard |= term is not None and sense_of(term.wording, wanted)[1]
        is_safeguard |= need.startswith("a shape other than")
        return self._with_cards(need, miss, expr, scope, suits)._replace(
            is_safeguard=is_safeguard, words=need, denies=denied(need) if need.startswith("no ") else ""
        )

    def _with_cards(self, need: str, miss: float, expr: Expr, scope: Scope, suits: list[Strain]) -> Phrase:
        """With the holdings, the lengths or the shape on which the condition turns."""
        hand = self.trace.hand
        assert hand
        parts = list(_outside_counts(self.trace.folded(expr, scope)))
        by_cards = {part.suit for part in parts if isinstance(part, Worth)}
        by_length = {part.suit for part in parts if isinstance(part, Length)}
        named = {suit for suit in suits if str(suit) in need}
        if len(by_cards) == len(SUITS_DOWNWARDS) or (named and not miss):
            by_cards &= named
        if not (miss or named) and any(
            isinstance(part, Shown)
            and part.who == "partner"
            and part.amount.hand
            and not isinstance(part.amount, Length)
            for part in parts_of(self.trace.node(expr, scope))
        ):
            return Phrase(need, need)
        if by_cards:
            worths = frozenset(part for part in parts if isinstance(part, Worth) and part.suit in by_cards)
            return self._showing(Phrase(need, "", not miss, miss, worths=worths), by_cards)
        if not (miss or named) and NthLongest(3) in parts and min(hand.lengths) <= 1:
            shortest = {suit for suit in SUITS_DOWNWARDS if hand.lengths[suit] == min(hand.lengths)}
            return self._showing(Phrase(need), shortest)
        if miss and re.search(r"\b(longest|longer)\b", need):
            return self._judged(need, miss, self._longest())
        if len(by_length) > 2 or any(isinstance(part, Shape | NthLongest) for part in parts):
            return self._judged(need, miss, (self._shape(),))
        return self._judged(need, miss, tuple(self._length(expr, scope, s) for s in sorted(by_length)[::-1]))

    def _length(self, expr: Expr, scope: Scope, suit: Strain) -> str:
        assert self.trace.hand
        length, shown = self.trace.hand.lengths[suit], Shown("me", "lowest", Length(suit))
        is_told = shown in parts_of(self.trace.node(expr, scope)) and self.trace.value_of(shown) >= length
        return f"{_TOLD * is_told}{quantity(str(length), str(suit))}"

    def _among(self, expr: Expr, scope: Scope, wanted: bool, miss: float) -> Phrase:
        limits = self._limits(expr.args[0], scope)
        values = listed([self.amounts.formula(arg, scope) for arg in expr.args[1:]], "or")
        words = values if wanted else f"other than {values}"
        reason = f"{limits.counted} (needs {words})" if miss else limits.fact
        return Phrase(quantity(words, limits.noun), reason, not miss, miss, (limits.counted,))

    def _judged(self, need: str, miss: float, has: tuple[str, ...]) -> Phrase:
        return Phrase(need, lacking(need, has) if miss else need, not miss, miss, has)

    def _longest(self) -> tuple[str, ...]:
        hand = self.trace.hand
        long = [suit for suit in SUITS_DOWNWARDS if hand and hand.lengths[suit] >= min(max(hand.lengths), 5)]
        return tuple(held_in(hand, suit) for suit in long if hand)

    def _shape(self) -> str:
        return shape_of(self.trace.hand) if self.trace.hand else ""


def _all(groups: list[list[Phrase]]) -> list[Phrase]:
    if any(RULED_OUT in group for group in groups):
        return [RULED_OUT]
    return all_of(phrase for group in groups for phrase in group)


def _under(bound: float, amount: Node) -> float:
    """The highest value below the bound."""
    return bound - JUST if amount.fractional else math.ceil(bound) - 1


def _is_strength(phrase: Phrase) -> bool:
    source = phrase.source
    if isinstance(source, Choice):
        return all(map(_is_strength, source.ways[0]))
    return isinstance(source, Limits) and source.amount.points and not source.shares


def _bare(phrase: Phrase) -> Phrase:
    return phrase.source.phrase(phrase.miss) if isinstance(phrase.source, Limits) else phrase


def _aside(figures: Sequence[Phrase]) -> tuple[str, Sequence[Phrase]]:
    """What a term asks, in brackets if that can be said briefly; and the figures that this speaks of."""
    words, choice = needs(figures), figures[0].source
    if (len(words) > _LONGEST_ASIDE or "(" in words) and len(figures) == 1 and isinstance(choice, Choice):
        figures = choice.ways[0]
        words = f"such as {needs(figures)}"
    return f" ({words})" if len(words) <= _LONGEST_ASIDE and "(" not in words else "", figures


def _outside_counts(node: Node) -> Iterator[Node]:
    """The parts of a condition, other than those that only go into a count of points."""
    if node.boolean or not node.points:
        yield node
        for child in node.children:
            yield from _outside_counts(child)


def _with_faults(phrase: Phrase, faults: Sequence[Phrase]) -> Phrase:
    """A term that fails, with just the things in the hand that fail it, if those are few."""
    has = held(faults)
    is_one_suit = len(phrase.has) == 1 and phrase.has[0].startswith((*"♠♥♦♣", _TOLD))
    if is_one_suit or not 0 < len(has) <= _MOST_FIGURES or any("st suit" in part for part in has):
        return phrase
    figures = tuple(figure for fault in faults for figure in fault.figures)
    return phrase._replace(reason=lacking(phrase.need, has), has=has, figures=figures)


def _shared(term: Phrase, figure: Phrase) -> Phrase:
    """A term that rests on a count of both hands is said by that count, and its words are the conclusion."""
    limits = figure.source
    if not term.holds:
        return figure._replace(miss=term.miss)
    if isinstance(limits, Limits) and not limits.shares:
        figure = figure._replace(reason=limits.concluding(term.need))
    return figure._replace(is_safeguard=term.is_safeguard or figure.is_safeguard)
