"""Turn a condition as written into a node, by filling in terms, suits and options."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ...language.options import OptionValue, Range
from ...language.source import SystemFileError
from ...language.syntax import Expr, System
from ...language.vocabulary import AUCTION_FACTS, PLAY_FACTS, POINTS, STRAIN_NAMES
from ...table.calls import Call
from ...table.strains import SUITS, Strain
from ..memo import Memo
from . import algebra, nodes
from .algebra import comparison, conjunction, const, disjunction, negation
from .nodes import FALSE, TRUE, AtLeast, Equal, Node, Operation, Reader
from .valuations import Worths

Scope = Mapping[str, Any]
"""Suit variables and a term's parameters; and under CALL, the call being considered."""
CALL = "the call"

_MOST_NUMBERS = 8192
_HAIR = const(2**-12)
_READERS: dict[str, Reader] = {"min": "lowest", "max": "highest", "average": "average"}
_EXTREMES: dict[str, type[nodes.Min | nodes.Max]] = {"min": nodes.Min, "max": nodes.Max}


class Binder:
    def __init__(self, system: System, options: Mapping[str, OptionValue]) -> None:
        self.system = system
        self.options = options
        self._applied: dict[tuple[object, ...], Node] = {}
        self.numbers = Memo[tuple[Expr, tuple[tuple[str, Any], ...]], Node](
            lambda key: self.number(key[0], dict(key[1])), _MOST_NUMBERS
        )
        """`number`, remembered by the expression and the scope's items."""

    def condition(self, expr: Expr, scope: Scope) -> Node:
        return algebra.truth(self.number(expr, scope))

    def number(self, expr: Expr, scope: Scope) -> Node:
        """Where a number is wanted, a suit stands for its length."""
        value: Node | Strain | None = self.value(expr, scope)
        return value if isinstance(value, Operation) else _length(value)

    def figure(self, name: str) -> Node:
        """A term of the prelude that the robot itself asks for, such as a margin of judgement."""
        term = self.system.terms.get(name)
        if term is None or term.parameters or (node := self._apply(name, (), None)).hand:
            place = (term or self.system.valuations[name]).place
            raise SystemFileError(f"'{name}' must be a number that does not depend on the hand", place)
        return node

    def value(self, expr: Expr, scope: Scope) -> Any:
        """A node, a strain, a range, or an option's choice."""
        args = expr.args
        match expr.kind:
            case "name":
                return self._name(expr, scope)
            case "number":
                return const(expr.value)
            case "span":
                return expr.value
            case "in":
                return _within(self.number(args[0], scope), *self.value(args[1], scope))
            case "and":
                return conjunction(self.number(arg, scope) for arg in args)
            case "or":
                return disjunction(self.number(arg, scope) for arg in args)
            case "is":
                return _same(self.value(args[0], scope), self.value(args[1], scope))
            case "holding":
                return _worth(Worths("first", ((expr.value, 1),)), self.value(args[0], scope))
            case "cards":
                worths = Worths("total", tuple((card, 1) for card in sorted(set(expr.value))))
                return _worth(worths, self.value(args[0], scope))
            case "for":
                return self._quantified(expr, scope)
        return _operation(expr.kind, expr.value, [self.number(arg, scope) for arg in args])

    def _name(self, expr: Expr, scope: Scope) -> Any:
        name = expr.value
        if name in scope:
            return scope[name]
        if name in self.system.terms or name in self.system.valuations:
            return self._apply(name, tuple(self.value(arg, scope) for arg in expr.args), scope.get(CALL))
        if name in AUCTION_FACTS:
            return self._fact(name, expr.args, scope)
        if name in self.options:
            value = self.options[name]
            return value if isinstance(value, Range | str) else const(value)
        if name in STRAIN_NAMES:
            return STRAIN_NAMES[name]
        return self._built_in(name, expr.args, scope)

    def _apply(self, name: str, arguments: tuple[Any, ...], call: Call | None) -> Node:
        key = (name, *arguments)
        memo_key = (*key, call) if name in self.system.about_the_call else key
        node = self._applied.get(memo_key)
        if node is None:
            if name in self.system.terms:
                term = self.system.terms[name]
                node = self.number(
                    term.body, dict(zip(term.parameters, arguments, strict=True)) | {CALL: call}
                )
            else:
                node = self._valued(name, arguments)
            if name in self.system.remembered and node.hand and (node.cards or node.auction):
                node = nodes.Named(key, node)
            self._applied[memo_key] = node
        return node

    def _valued(self, name: str, suits: tuple[Strain, ...]) -> Node:
        if name == POINTS and not suits:
            return nodes.Points()
        valuation = self.system.valuations[name]
        worths = Worths(valuation.method, valuation.rows)
        return algebra.total(_worth(worths, suit) for suit in suits or SUITS)

    def _fact(self, name: str, args: tuple[Expr, ...], scope: Scope) -> Node:
        who, _, what = name.partition(".")
        if name in PLAY_FACTS and PLAY_FACTS[name].parameters == ("number",):
            return nodes.Shown(f"play.{name}", "exactly", self.number(args[0], scope))
        name = f"play.{name}" if name in PLAY_FACTS else name
        if what in _READERS:
            return nodes.Shown(who, _READERS[what], self.number(args[0], scope))
        if name == "faced":
            return nodes.Shown(name, "exactly", self.number(args[0], scope))
        if what in ("said", "showed"):
            return nodes.Said(name, (args[0].value, *(self.value(arg, scope) for arg in args[0].args)))
        strain = self.value(args[0], scope) if args else None
        return (
            FALSE if args and strain is None else nodes.Fact(name.replace("contract.", "contract_"), strain)
        )

    def _built_in(self, name: str, args: tuple[Expr, ...], scope: Scope) -> Any:
        match name:
            case "otherwise":
                return TRUE
            case "level":
                return const(scope[CALL].level if scope.get(CALL) else 0)
            case "strain":
                return scope[CALL].strain if scope.get(CALL) else None
            case "length":
                return self.number(args[0], scope)
            case "rank":
                strain = self.value(args[0], scope)
                return const(0 if strain is None else strain + 1)
            case "nth_longest":
                return nodes.NthLongest(args[0].value - 1)
            case "shape":
                return nodes.Shape(frozenset(tuple(sorted(map(int, str(a.value)))[::-1]) for a in args))
            case "min" | "max":
                return algebra.extreme(_EXTREMES[name], (self.number(arg, scope) for arg in args))
            case "down":
                return _down(self.number(args[0], scope))
            case "up":
                return algebra.negative(_down(algebra.negative(self.number(args[0], scope))))
            case "lowest" | "highest":
                low, high = self.value(args[0], scope)
                return const(low if name == "lowest" or high is None else high)
        return name

    def _quantified(self, expr: Expr, scope: Scope) -> Node:
        function, variable = expr.value
        rows = {
            suit: (where, [self.number(body, inner) for body in expr.args[1:]])
            for suit in SUITS
            if (where := self.condition(expr.args[0], inner := {**scope, variable: suit})) is not FALSE
        }
        if function == "best":
            if scope[variable] not in rows:
                return FALSE
            eligible, keys = rows.pop(scope[variable])
            rivals = (
                disjunction((negation(where), _not_behind(keys, theirs))) for where, theirs in rows.values()
            )
            return conjunction((eligible, *rivals))
        pairs = [(where, body) for where, (body,) in rows.values()]
        if function == "every":
            return conjunction(disjunction((negation(where), body)) for where, body in pairs)
        if function in ("some", "count"):
            return (disjunction if function == "some" else algebra.total)(map(conjunction, pairs))
        counted = [algebra.conditional(where, body, FALSE) for where, body in pairs]
        return algebra.total(counted) if function != "max" else algebra.extreme(nodes.Max, counted or [FALSE])


def _operation(kind: str, operator: str, parts: list[Node]) -> Node:
    match kind, operator:
        case "not", _:
            return negation(*parts)
        case "if", _:
            return algebra.conditional(*parts)
        case "together", _:
            return algebra.total((parts[0], nodes.Shown("partner", "lowest", parts[0])))
        case "among", _:
            return disjunction(_compared(Equal, parts[0], value) for value in parts[1:])
        case _, "+":
            return algebra.total(parts)
        case _, "-":
            return algebra.total((parts[0], algebra.negative(parts[1])))
        case _, "*":
            return algebra.product(*parts)
        case _, "/":
            assert isinstance(parts[1], nodes.Const)
            return algebra.product(parts[0], const(1 / parts[1].value))
    left, right = parts[::-1] if operator in ("<=", ">") else parts
    holds = _compared(Equal if operator in ("=", "!=") else AtLeast, left, right)
    return negation(holds) if operator in ("<", ">", "!=") else holds


def _compared(kind: type[AtLeast | Equal], left: Node, right: Node) -> Node:
    """Thirds and tenths are inexact in floating point, so with them a hair's breadth counts as equal."""
    if not (left.inexact or right.inexact):
        return comparison(kind, left, right)
    sides = [(left, right), (right, left)] if kind is Equal else [(left, right)]
    return conjunction(comparison(AtLeast, algebra.total((high, _HAIR)), low) for high, low in sides)


def _down(amount: Node) -> Node:
    return algebra.rounded_down(algebra.total((amount, _HAIR)) if amount.inexact else amount)


def _within(amount: Node, low: float, high: float | None) -> Node:
    if low == high:
        return _compared(Equal, amount, const(low))
    at_least = _compared(AtLeast, amount, const(low))
    return at_least if high is None else conjunction((at_least, _compared(AtLeast, const(high), amount)))


def _same(left: Any, right: Any) -> Node:
    if not isinstance(left, Operation) and not isinstance(right, Operation):
        return const(left == right)
    if left is None or right is None or isinstance(left, str) or isinstance(right, str):
        return FALSE
    return comparison(Equal, *(const(side) if isinstance(side, int) else side for side in (left, right)))


def _not_behind(ours: list[Node], theirs: list[Node]) -> Node:
    level = _compared(AtLeast, ours[0], theirs[0])
    if len(ours) == 1:
        return level
    ahead = negation(_compared(AtLeast, theirs[0], ours[0]))
    return disjunction((ahead, conjunction((level, _not_behind(ours[1:], theirs[1:])))))


def _length(strain: Strain | None) -> Node:
    return nodes.Length(strain) if strain is not None and strain in SUITS else FALSE


def _worth(worths: Worths, strain: Strain | None) -> Node:
    return nodes.Worth(worths, strain) if strain is not None and strain in SUITS else FALSE
