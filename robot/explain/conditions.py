"""A condition in words: what it asks for, and what the hand has."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from itertools import islice

from ..engine.auction.trace import Trace
from ..engine.conditions.binding import Scope
from ..engine.conditions.nodes import Length, Named, Node, NthLongest, Shape
from ..language.syntax import Expr, Term
from ..table.hands import format_holding
from ..table.strains import SUITS_DOWNWARDS, Strain
from .amounts import Amounts
from .distances import OUT_OF_REACH, distance
from .phrases import Choice, Comparison, Limits, Phrase, all_of, any_of, held, lacking, needs
from .words import JUST, denied, listed, number, quantity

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
_MOST_FIGURES = 2
_LONGEST_ASIDE = 45

RULED_OUT = Phrase("another auction", "no hand can meet this rule after these calls", False, OUT_OF_REACH)


class Wording:
    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.amounts = Amounts(trace, lambda expr, scope: needs(self._for_any_hand.phrases(expr, scope)))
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

    def asked(self, condition: Expr, scope: Scope, only_failed: bool = False) -> list[Phrase]:
        """The phrases of a rule that is known to apply in this auction, which spares some work."""
        trace = self.trace
        parts = [part for part in condition.conjuncts if trace.about_the_hand(part, scope)]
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
        return limits._replace(
            value=self.trace.number(amount, scope),
            counted=amounts.counted(amount, scope),
            shares=amounts.shares(amount, scope),
        )

    def _ranged(self, expr: Expr, low: float, high: float | None, scope: Scope, wanted: bool) -> list[Phrase]:
        limits, miss = self._limits(expr.args[0], scope), self._miss(expr, scope, wanted)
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
        if self.trace.folded(right, scope).hand:
            return [self._against_the_hand(left, operator, right, scope, miss)]
        limits = self._limits(left, scope)
        bound = self.trace.value_of(self.trace.folded(right, scope))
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

    def _against_the_hand(self, left: Expr, operator: str, right: Expr, scope: Scope, miss: float) -> Phrase:
        amounts, trace = self.amounts, self.trace
        first, second = (
            (amounts.noun(s, scope), trace.number(s, scope) if trace.hand else 0) for s in (left, right)
        )
        ours, theirs = trace.node(left, scope), trace.node(right, scope)
        if isinstance(ours, Length) and theirs is NthLongest(0) and operator == ">=":
            return self._judged(f"no suit longer than {first[0]}", miss, (self._shape(),))
        if amounts.is_plain(left, scope) and amounts.is_plain(right, scope):
            return Comparison(operator, first, (second,)).phrase(not miss, miss)
        if trace.hand is None:
            return Phrase(f"{first[0]} {_AGAINST[operator]} {amounts.formula(right, scope)}")
        bound = {">=": "{}+", "<=": "at most {}", ">": "over {}", "<": "under {}", "=": "{}"}
        words = bound.get(operator, "other than {}").format(number(second[1]))
        has = amounts.counted(left, scope)
        need = f"{quantity(words, first[0])} with this hand"
        return Phrase(need, f"{has} (needs {words} with this hand)", not miss, miss, (has,))

    def _term(self, term: Term, expr: Expr, scope: Scope, wanted: bool) -> list[Phrase]:
        """A term with words of its own is said in them, with the figures that they would hide."""
        if term.wording and not self.trace.node(expr, scope).boolean:
            return [self._plain(expr, scope, wanted)]
        inner = self.phrases(term.body, self.amounts.scope_inside(term, expr, scope), wanted)
        if not term.wording or inner in ([], [RULED_OUT]):
            return inner
        phrase = self._plain(expr, scope, wanted)
        telling = [part for part in inner if part.holds == phrase.holds]
        figures = [_bare(part) for part in telling if self._is_figure(part) and part.need not in phrase.need]
        if self.trace.hand is None and not (len(figures) == len(inner) and all(map(_is_strength, figures))):
            return [phrase]
        if not 0 < len(figures) <= _MOST_FIGURES:
            has = held(telling)
            if phrase.holds or phrase.has or len(has) > _MOST_FIGURES:
                return [phrase]
            return [phrase._replace(reason=lacking(phrase.need, has), has=has)]
        if re.search(r"\d\+? HCP", phrase.need):
            # Its words give the range already, and a second one would seem to contradict them.
            has = held(figures)
            reason = f"{phrase.need} ({listed(has)})" if phrase.holds else lacking(phrase.need, has)
            return [phrase._replace(reason=reason, has=has)]
        aside, named = _aside(figures)
        need, has = phrase.need + aside, held(named)
        reasons = [*self._points_behind(figures), *(figure.reason for figure in figures)]
        reason = f"{phrase.need}: {listed(reasons)}" if phrase.holds else lacking(need, has)
        # A term that is only a range gives way to another range for the same amount.
        is_range = len(inner) == 1 and isinstance(inner[0].source, Limits)
        return [Phrase(need, reason, phrase.holds, phrase.miss, has, inner[0].source if is_range else None)]

    def _is_figure(self, phrase: Phrase) -> bool:
        """Whether it is a count of points, or of something that partner adds to."""
        source = phrase.source
        if isinstance(source, Choice):
            return all(map(self._is_figure, source.ways[0]))
        return (
            isinstance(source, Limits) and source.is_plain and (_is_strength(phrase) or bool(source.shares))
        )

    def _points_behind(self, figures: list[Phrase]) -> list[str]:
        """The hand's own points, if the figures rest on them without giving them."""
        sources = [figure.source for figure in figures if isinstance(figure.source, Limits)]
        if any(source.shares or " HCP" in source.counted for source in sources) or self._counted is None:
            return []
        return [f"{number(self._counted.points)} HCP"] if any(map(_is_strength, figures)) else []

    def _plain(self, expr: Expr, scope: Scope, wanted: bool) -> Phrase:
        args, amounts, miss = expr.args, self.amounts, self._miss(expr, scope, wanted)
        if expr.kind == "among":
            return self._among(expr, scope, wanted, miss)
        suits = [
            v for arg in args if expr.kind != "for" and isinstance(v := amounts.value(arg, scope), Strain)
        ]
        if expr.kind == "holding":
            words = f"{'the ' * (len(expr.value) == 1)}{expr.value} in {suits[0]}"
        elif expr.kind == "for" and expr.value[0] == "best":
            suits = [scope[expr.value[1]]]
            kind = "longest" if isinstance(self.trace.node(args[1], scope), Length) else "best"
            is_open = (args[0].kind, args[0].value) == ("name", "otherwise")
            words = f"{suits[0]} as the {kind} suit{'' if is_open else ' that qualifies'}"
        elif expr.kind == "name" and expr.value == "shape":
            words = f"a {listed(['-'.join(str(arg.value)) for arg in args], 'or')} shape"
        else:
            words = amounts.noun(expr, scope)
        need, hand = words if wanted else denied(words), self.trace.hand
        if hand and len(suits) == 1 and suits[0] in SUITS_DOWNWARDS and str(suits[0]) in need:
            cards = suits[0].symbol + (format_holding(hand.holdings[suits[0]]) or " void")
            return Phrase(need, f"{'needs ' * bool(miss)}{need} ({cards})", not miss, miss, (cards,))
        is_shape = isinstance(self.trace.node(expr, scope), Shape)
        return self._judged(need, miss, (self._shape(),) if is_shape else ())

    def _among(self, expr: Expr, scope: Scope, wanted: bool, miss: float) -> Phrase:
        limits = self._limits(expr.args[0], scope)
        values = listed([self.amounts.formula(arg, scope) for arg in expr.args[1:]], "or")
        words = values if wanted else f"other than {values}"
        reason = f"{limits.counted} (needs {words})"
        return Phrase(quantity(words, limits.noun), reason, not miss, miss, (limits.counted,))

    def _judged(self, need: str, miss: float, has: tuple[str, ...]) -> Phrase:
        return Phrase(need, lacking(need, has) if miss else need, not miss, miss, has)

    def _shape(self) -> str:
        return f"a {'-'.join(map(str, self._counted.shape))} shape" if self._counted is not None else ""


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
    return isinstance(source, Limits) and source.amount.points


def _bare(phrase: Phrase) -> Phrase:
    return phrase.source.phrase(phrase.miss) if isinstance(phrase.source, Limits) else phrase


def _aside(figures: Sequence[Phrase]) -> tuple[str, Sequence[Phrase]]:
    """What a term asks, in brackets if that can be said briefly; and the figures that this speaks of."""
    words, choice = needs(figures), figures[0].source
    if (len(words) > _LONGEST_ASIDE or "(" in words) and len(figures) == 1 and isinstance(choice, Choice):
        figures = choice.ways[0]
        words = f"such as {needs(figures)}"
    return f" ({words})" if len(words) <= _LONGEST_ASIDE and "(" not in words else "", figures
