"""A condition in words: what it asks for, and what the hand has."""

from __future__ import annotations

import math
import re
from typing import NamedTuple

from ..engine.binding import Scope
from ..engine.trace import Trace
from ..language.syntax import Expr
from ..table.hands import format_holding
from ..table.strains import SUITS_DOWNWARDS, Strain
from .amounts import Amounts
from .words import listed, number, quantity, span

_OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "=": "!=", "!=": "="}
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "=": "=", "!=": "!="}
_COMPARED = {
    "<": "fewer {} than {}",
    "<=": "no more {} than {}",
    ">": "more {} than {}",
    ">=": "at least as many {} as {}",
    "=": "as many {} as {}",
    "!=": "more or fewer {} than {}",
}
_UNMEASURED_MISS = 2.5


class Phrase(NamedTuple):
    """One thing that a rule asks. Without a hand, only `need` means anything."""

    need: str
    reason: str = ""
    holds: bool = True
    miss: float = 0
    """How far the hand is from it, roughly in points."""


class Wording:
    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.amounts = Amounts(trace)

    def phrases(self, expr: Expr, scope: Scope, wanted: bool = True) -> list[Phrase]:
        """What must be so of the hand for the condition to come out as wanted, given the auction."""
        if not self.trace.about_the_hand(expr, scope):
            return []
        args = expr.args
        match expr.kind:
            case "not":
                return self.phrases(args[0], scope, not wanted)
            case "and" | "or":
                return self._joined([(arg, scope) for arg in args], expr.kind == "and", wanted)
            case "if" if self.amounts.is_known(args[0], scope):
                return self.phrases(args[1] if self.trace.number(args[0], scope) else args[2], scope, wanted)
            case "if":
                ways = [listed([p.need for p in self.phrases(part, scope, wanted)]) for part in args[1:]]
                when = listed([phrase.need for phrase in self.phrases(args[0], scope)])
                return [Phrase(f"{ways[0] or 'no more'} with {when}, else {ways[1] or 'no more'}")]
            case "for" if expr.value[0] in ("some", "every"):
                return self._quantified(expr, scope, wanted)
            case "in":
                low, high = self.amounts.value(args[1], scope)
                return [self._ranged(args[0], low, high, scope, wanted)]
            case "compare":
                return [self._compared(expr, scope, wanted)]
        term = self.amounts.term(expr, scope)
        if term and not term.wording:
            return self.phrases(term.body, self.amounts.scope_inside(term, expr, scope), wanted)
        return [self._plain(expr, scope, wanted)]

    def _joined(self, parts: list[tuple[Expr, Scope]], is_and: bool, wanted: bool) -> list[Phrase]:
        groups = [self.phrases(expr, scope, wanted) for expr, scope in parts]
        if is_and == wanted:
            return list(dict.fromkeys(phrase for group in groups for phrase in group))
        # An alternative that the auction rules out is not offered; one that it settles leaves nothing to ask.
        outcomes = [self._settled(expr, scope) for expr, scope in parts]
        groups = [group for group, outcome in zip(groups, outcomes, strict=True) if outcome is None]
        if wanted in outcomes or len(groups) < 2:
            return [] if wanted in outcomes or not groups else groups[0]
        met = [group for group in groups if all(phrase.holds for phrase in group)]
        if met and self.trace.hand:
            return met[0]
        needs = list(dict.fromkeys(" with ".join(phrase.need for phrase in group) for group in groups))
        need = (", or " if any(len(group) > 1 for group in groups) else " or ").join(needs)
        return [Phrase(need, f"needs {need}", False, min(sum(p.miss for p in group) for group in groups))]

    def _settled(self, expr: Expr, scope: Scope) -> bool | None:
        node = self.trace.folded(expr, scope)
        return None if node.hand else bool(node.args[0])

    def _quantified(self, expr: Expr, scope: Scope, wanted: bool) -> list[Phrase]:
        function, variable = expr.value
        where, body = expr.args
        if function == "every":
            where = where._replace(kind="not", args=(where,))
        each = expr._replace(kind="and" if function == "some" else "or", args=(where, body))
        return self._joined(
            [(each, {**scope, variable: s}) for s in SUITS_DOWNWARDS], function == "every", wanted
        )

    def _ranged(
        self, amount: Expr, low: float | None, high: float | None, scope: Scope, wanted: bool
    ) -> Phrase:
        step = 0.5 if self.trace.node(amount, scope).fractional else 1
        if not wanted and (high is None or not low):
            low, high, wanted = (None, (low or 0) - step, True) if high is None else (high + step, None, True)
        words = span(low, high) if wanted else f"other than {span(low, high)}"
        need = quantity("no" if words in ("0", "at most 0") else words, self.amounts.noun(amount, scope))
        if self.trace.hand is None:
            return Phrase(need)
        value = self.trace.number(amount, scope)
        outside = max(0 if low is None else low - value, 0 if high is None else value - high, 0)
        holds = (not outside) == wanted
        is_length = self.trace.node(amount, scope).op == "length"
        miss = 0 if holds else (outside or 1) * (2 if is_length else 1)
        counted = self.amounts.counted(amount, scope)
        return Phrase(need, counted if holds and low == high else f"{counted} (needs {words})", holds, miss)

    def _compared(self, expr: Expr, scope: Scope, wanted: bool) -> Phrase:
        (left, right), operator = expr.args, expr.value if wanted else _OPPOSITE[expr.value]
        if not self.trace.about_the_hand(left, scope):
            left, right, operator = right, left, _MIRRORED[operator]
        if self.trace.about_the_hand(right, scope):
            need = _COMPARED[operator].format(*(self.amounts.noun(side, scope) for side in (left, right)))
            phrase = self._judged(need, expr, scope, wanted)
            if self.trace.hand is None:
                return phrase
            values = " to ".join(number(self.trace.number(side, scope)) for side in (left, right))
            return phrase._replace(reason=f"{phrase.reason} ({values})")
        bound = self.trace.number(right, scope)
        step = 0.5 if self.trace.node(left, scope).fractional else 1
        at_least, at_most = math.ceil(bound / step) * step, math.floor(bound / step) * step
        low, high = {
            ">=": (at_least, None),
            ">": (at_most + step, None),
            "<=": (None, at_most),
            "<": (None, at_least - step),
        }.get(operator, (bound, bound))
        return self._ranged(left, low, high, scope, operator != "!=")

    def _plain(self, expr: Expr, scope: Scope, wanted: bool) -> Phrase:
        args = expr.args
        if expr.kind == "holding":
            need = f"{'the ' * (len(expr.value) == 1)}{expr.value} in {self.amounts.value(args[0], scope)}"
        elif expr.kind == "among":
            values = [self.amounts.noun(arg, scope) for arg in args[1:]]
            need = quantity(listed(values, "or"), self.amounts.noun(args[0], scope))
        elif expr.kind == "for" and expr.value[0] == "best":
            need = f"{scope[expr.value[1]]} as the best suit on offer"
        elif expr.kind == "name" and expr.value == "shape":
            need = f"a {listed(['-'.join(str(arg.value)) for arg in args], 'or')} shape"
        else:
            need = self.amounts.noun(expr, scope)
        phrase = self._judged(need if wanted else _denied(need), expr, scope, wanted)
        if self.trace.hand is None:
            return phrase
        if expr.kind == "among" and wanted:
            counted = self.amounts.counted(args[0], scope)
            return phrase._replace(reason=f"{counted} (needs {listed(values, 'or')})")
        suits = [
            value
            for arg in (() if expr.kind == "for" and expr.value[0] != "best" else args)
            if arg.kind == "name" and isinstance(value := self.amounts.value(arg, scope), Strain)
        ]
        if len(suits) == 1 and suits[0] in SUITS_DOWNWARDS and str(suits[0]) in need:
            cards = format_holding(self.trace.hand.holdings[suits[0]]) or " void"
            return phrase._replace(reason=f"{phrase.reason} ({suits[0].symbol}{cards})")
        return phrase

    def _judged(self, need: str, expr: Expr, scope: Scope, wanted: bool) -> Phrase:
        if self.trace.hand is None or bool(self.trace.number(expr, scope)) == wanted:
            return Phrase(need, need)
        return Phrase(need, f"needs {need}", False, _UNMEASURED_MISS)


def _denied(need: str) -> str:
    if need.startswith("no "):
        return "a " + need.removeprefix("no ")
    if re.match("(an?|the) ", need) and not need.endswith(("hand", "shape")):
        return re.sub("^(an?|the) ", "no ", need)
    return f"anything but {need}" if re.match("an? ", need) else f"not {need}"
