"""The numbers in a condition, named and added up in words."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from ..engine.auction.trace import Trace
from ..engine.conditions.binding import CALL, Scope
from ..engine.conditions.nodes import Const, Node, Points, Shown, Worth
from ..language.syntax import Expr, Term
from ..language.vocabulary import PLAYERS, READERS
from ..table.strains import SUITS_DOWNWARDS, Strain
from .counts import Count, parts_of
from .tallies import has_tally, suit_by_suit
from .words import cards_in, filled_in, listed, number, quantity, sense_of

_OWNERS = dict(
    zip(PLAYERS, ("my", "left-hand opponent's", "partner's", "right-hand opponent's"), strict=True)
)
_READINGS = dict(zip(READERS, ("promised", "possible", "likely"), strict=True))
_ORDINALS = ("longest", "second-longest", "third-longest", "shortest")
_SIGNS = {"+": "+", "-": "-", "*": "×", "/": "/"}
_HONOURS = {"AK": "top two", "AKQ": "top three", "AKQJ": "top four", "AKQJT": "top five"}
Describer = Callable[[Expr, Scope], str]


class Amounts:
    def __init__(self, trace: Trace, describe: Describer, met: Describer) -> None:
        self.trace = trace
        self._describe = describe
        """Puts a condition inside an amount into words."""
        self._met = met

    def met(self, expr: Expr, scope: Scope) -> str:
        """How this hand meets a condition."""
        return self._met(expr, scope)

    def value(self, expr: Expr, scope: Scope) -> Any:
        return self.trace.binder.value(expr, scope)

    def is_known(self, expr: Expr, scope: Scope) -> bool:
        return self.trace.hand is not None or not self.trace.about_the_hand(expr, scope)

    def is_plain(self, expr: Expr, scope: Scope) -> bool:
        """Whether a player could read the amount's name without doing sums."""
        if term := self.term(expr, scope):
            return bool(term.wording) or term.body.kind != "arithmetic"
        if expr.kind == "name" and expr.value in scope:
            return isinstance(scope[expr.value], Strain)
        if expr.kind == "arithmetic" and self._adds_partners(expr, scope):
            return True
        if expr.kind == "arithmetic":
            return expr.value == "+" and all(self.is_plain(arg, scope) for arg in expr.args)
        return expr.kind in ("name", "together", "cards") and expr.value not in ("min", "max")

    def count(self, expr: Expr, scope: Scope) -> Count | None:
        """The amount taken apart, if it counts points or adds partner's share."""
        node = self.trace.node(expr, scope)
        is_sum = node.hand and not isinstance(node, Points) and (node.points or _speaks_of_partner(node))
        return Count(self, expr, scope) if is_sum and not has_tally(self, expr, scope) else None

    def term(self, expr: Expr, scope: Scope) -> Term | None:
        is_free = expr.kind == "name" and expr.value not in scope
        return self.trace.system.terms.get(expr.value) if is_free else None

    def scope_inside(self, term: Term, expr: Expr, scope: Scope) -> Scope:
        arguments = (self.value(arg, scope) for arg in expr.args)
        return {**dict(zip(term.parameters, arguments, strict=True)), CALL: scope.get(CALL)}

    def wording(self, expr: Expr, scope: Scope, holds: bool = True) -> str:
        """What the system file says that a term or valuation is called, if it does."""
        if term := self.term(expr, scope):
            return filled_in(sense_of(term.wording, holds)[0], self.scope_inside(term, expr, scope))
        valuation = self.trace.system.valuations.get(expr.value) if expr.kind == "name" else None
        if valuation is None or expr.value in scope:
            return ""
        words = sense_of(valuation.wording or valuation.name.replace("_", " "), holds)[0]
        return words and words + "".join(f" in {self.value(arg, scope)}" for arg in expr.args)

    def noun(self, expr: Expr, scope: Scope) -> str:
        """What is being counted: "HCP", "spades", "support points"."""
        args = expr.args
        match expr.kind:
            case "name":
                return self.wording(expr, scope) or self._name(expr, scope)
            case "number":
                return number(expr.value)
            case "cards":
                cards = f"the {_HONOURS[expr.value]} honours" if expr.value in _HONOURS else expr.value
                return f"of {cards} in {self.value(args[0], scope)}"
            case "together":
                return _between_us(self.noun(args[0], scope))
            case "arithmetic" if self._adds_partners(expr, scope):
                is_best_case = any(part.value == "partner.max" for part in args[1].walk())
                return _between_us(self.noun(args[0], scope)) + " at best" * is_best_case
            case "arithmetic" if self.is_plain(expr, scope):
                return f"{listed([self.noun(part, scope) for part in _summed(expr)])} combined"
            case "arithmetic" if self._is_sum(expr) and self.trace.node(args[0], scope).points:
                first, change = self.noun(args[0], scope), self._operand(args[1], expr, scope)
                if change == "0":
                    return first
                return f"{first} ({'adding' if expr.value == '+' else 'taking off'} {change})"
            case "arithmetic":
                return f"for {self.formula(expr, scope)}"
            case "for" if expr.value[0] in ("sum", "tally", "max"):
                inner = {**scope, expr.value[1]: Strain.SPADES}
                each = "the best suit" if expr.value[0] == "max" else "the suits that count"
                return self.noun(args[1], inner).replace(str(Strain.SPADES), each)
            case "for" if expr.value[0] == "count":
                asked = self._describe(args[1], {**scope, expr.value[1]: Strain.SPADES})
                asked = asked.replace(f" in {Strain.SPADES}", "").replace(str(Strain.SPADES), "cards")
                return f"suits with {asked}" if asked else "suits that qualify"
            case "if" if self.is_known(args[0], scope):
                return self.noun(args[1] if self.trace.number(args[0], scope) else args[2], scope)
            case "if":
                then, otherwise = (self.formula(arg, scope) for arg in args[1:])
                return f"({then} with {self._describe(args[0], scope)}, else {otherwise})"
        return f"for {self._describe(expr, scope)}"

    def formula(self, expr: Expr, scope: Scope) -> str:
        """The amount as arithmetic: "7 - (clubs - 4)"."""
        if not self.trace.about_the_hand(expr, scope):
            return number(self.trace.number(expr, scope))
        if self.trace.node(expr, scope).boolean and not (expr.kind == "name" and not self.term(expr, scope)):
            return f"1 for {self._describe(expr, scope)}"
        if expr.kind != "arithmetic":
            return self.noun(expr, scope)
        left, right = (self._operand(arg, expr, scope) for arg in expr.args)
        return f"{left} {_SIGNS[expr.value]} {right}"

    def counted(self, expr: Expr, scope: Scope) -> str:
        """The amount with its working: "14 HCP", "2 aces + 1 king = 3"."""
        if tallied := suit_by_suit(self, expr, scope):
            return tallied
        value = self.trace.number(expr, scope)
        if count := self.count(expr, scope):
            noun = self.noun(expr, scope)
            if count.is_of_points:
                return count.working(re.sub(r" \((adding|taking off) .*", "", noun))
            return quantity(number(value), noun)
        working = self._addend(expr, scope)
        has_parts = self._is_sum(expr) and re.search(" [-+] ", working)
        return f"{working} = {number(value)}" if has_parts else working

    def cards_counted(self, expr: Expr, scope: Scope) -> str:
        """Of a count of suits, their holdings; of one suit's honours, that suit's."""
        hand, node = self.trace.hand, self.trace.node(expr, scope)
        assert hand
        if term := self.term(expr, scope):
            return self.cards_counted(term.body, self.scope_inside(term, expr, scope))
        suits = {part.suit for part in parts_of(node) if isinstance(part, Worth)}
        if expr.kind == "for" and expr.value[0] == "count":
            suits = {
                suit
                for suit in suits
                if all(self.trace.number(part, {**scope, expr.value[1]: suit}) for part in expr.args)
            }
        elif len(suits) > 1 or node.points or node.auction:
            return ""
        return ", ".join(
            cards_in(hand, suit) for suit in SUITS_DOWNWARDS if suit in suits and hand.lengths[suit]
        )

    def _adds_partners(self, expr: Expr, scope: Scope) -> bool:
        left, right = (self.trace.node(arg, scope) for arg in expr.args)
        return (
            expr.value == "+"
            and left.hand
            and not right.hand
            and not right.boolean
            and _speaks_of_partner(right)
        )

    def _is_sum(self, expr: Expr) -> bool:
        return expr.kind == "arithmetic" and expr.value in "+-"

    def _addend(self, expr: Expr, scope: Scope) -> str:
        if self._is_sum(expr):
            left, right = expr.args
            if not self.trace.number(right, scope) and self.trace.number(left, scope):
                return self._addend(left, scope)
            words = self._addend(right, scope)
            return (
                f"{self._addend(left, scope)} {expr.value} {f'({words})' if self._is_sum(right) else words}"
            )
        value = number(self.trace.number(expr, scope))
        if owner := self._reading(expr):
            return f"{owner} {quantity(value, self.noun(expr.args[0], scope))}"
        node = self.trace.node(expr, scope)
        is_bare = isinstance(node, Const) or not (node.hand or expr.kind == "name")
        return value if is_bare else quantity(value, self.noun(expr, scope))

    def _operand(self, expr: Expr, outer: Expr, scope: Scope) -> str:
        words = self.formula(expr, scope)
        is_sum = self._is_sum(expr) and self.trace.about_the_hand(expr, scope)
        return f"({words})" if is_sum and (outer.value in "*/" or expr is outer.args[1]) else words

    def _reading(self, expr: Expr) -> str:
        if expr.kind == "name" and expr.value == "faced":
            return "dummy's"
        who, _, reader = expr.value.partition(".") if expr.kind == "name" else ("", "", "")
        return f"{_OWNERS[who]} {_READINGS[reader]}" if reader in _READINGS else ""

    def _name(self, expr: Expr, scope: Scope) -> str:
        name, args = expr.value, expr.args
        if owner := self._reading(expr):
            return f"{owner} {self.noun(args[0], scope)}"
        if isinstance(value := self.value(expr, scope), Strain):
            return str(value)
        if name in ("length", "down", "up"):
            return self.noun(args[0], scope)
        if name in ("min", "max"):
            parts = listed([self.formula(arg, scope) for arg in args])
            return f"the {'lesser' if name == 'min' else 'greater'} of {parts}"
        if name == "nth_longest":
            return f"cards in the {_ORDINALS[args[0].value - 1]} suit"
        suits = [str(value) for arg in args if isinstance(value := self.value(arg, scope), Strain)]
        return re.sub("[._]", " ", name) + (f" in {listed(suits)}" if suits else "")


def _between_us(noun: str) -> str:
    thing, counting, how = noun.partition(" counting ")
    return noun if "between us" in noun else f"{thing} between us{',' * bool(how)}{counting}{how}"


def _summed(expr: Expr) -> list[Expr]:
    return [part for arg in expr.args for part in _summed(arg)] if expr.kind == "arithmetic" else [expr]


def _speaks_of_partner(node: Node) -> bool:
    return node.auction and any(isinstance(part, Shown) and part.who == "partner" for part in parts_of(node))
