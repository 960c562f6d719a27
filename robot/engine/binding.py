"""Turn a condition as written into a node, by filling in terms, suits and options."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..language.options import OptionValue, Range
from ..language.syntax import Expr, System
from ..language.vocabulary import AUCTION_FACTS, POINTS, READERS, STRAIN_NAMES
from ..table.calls import Call
from ..table.strains import SUITS, Strain
from . import nodes
from .lookups import Lookup, lookup
from .nodes import FALSE, TRUE, Node, comparison, conjunction, const, disjunction, leaf, negation

Scope = Mapping[str, Any]
"""Suit variables and a term's parameters; and under CALL, the call being considered."""
CALL = "the call"

_HAIR = const(2**-12)
_READERS = dict(zip(READERS, ("lowest", "highest", "average"), strict=True))


class Binder:
    def __init__(self, system: System, options: Mapping[str, OptionValue]) -> None:
        self.system = system
        self.options = options
        self._applied: dict[tuple[object, ...], Node] = {}

    def condition(self, expr: Expr, scope: Scope) -> Node:
        return nodes.truth(self.number(expr, scope))

    def number(self, expr: Expr, scope: Scope) -> Node:
        """Where a number is wanted, a suit stands for its length."""
        value = self.value(expr, scope)
        return value if isinstance(value, Node) else _length(value)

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
                return _look_up(lookup("first", ((expr.value, 1),)), self.value(args[0], scope))
            case "cards":
                table = lookup("total", tuple((card, 1) for card in sorted(set(expr.value))))
                return _look_up(table, self.value(args[0], scope))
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
            if name in self.system.remembered and _needs_remembering(node):
                node = nodes.named(key, node)
            self._applied[memo_key] = node
        return node

    def _valued(self, name: str, suits: tuple[Strain, ...]) -> Node:
        if name == POINTS and not suits:
            return leaf("points")
        valuation = self.system.valuations[name]
        table = lookup(valuation.method, valuation.rows)
        return nodes.total(_look_up(table, suit) for suit in suits or SUITS)

    def _fact(self, name: str, args: tuple[Expr, ...], scope: Scope) -> Node:
        who, _, what = name.partition(".")
        if what in READERS:
            return leaf("shown", who, _READERS[what], self.number(args[0], scope))
        if name == "faced":
            return leaf("shown", name, "exactly", self.number(args[0], scope))
        if what in ("said", "showed"):
            return leaf("said", name, (args[0].value, *(self.value(arg, scope) for arg in args[0].args)))
        path = name.replace("contract.", "contract_")
        return leaf("fact", path, *(self.value(arg, scope) for arg in args))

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
                return leaf("nth", args[0].value - 1)
            case "shape":
                return leaf(
                    "shape", frozenset(tuple(sorted(map(int, str(a.value)), reverse=True)) for a in args)
                )
            case "min" | "max":
                return nodes.extreme(name, (self.number(arg, scope) for arg in args))
            case "down":
                return _down(self.number(args[0], scope))
            case "up":
                return nodes.negative(_down(nodes.negative(self.number(args[0], scope))))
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
            return (disjunction if function == "some" else nodes.total)(map(conjunction, pairs))
        counted = [nodes.conditional(where, body, FALSE) for where, body in pairs]
        return nodes.total(counted) if function != "max" else nodes.extreme("max", counted or [FALSE])


def _operation(kind: str, operator: str, parts: list[Node]) -> Node:
    match kind, operator:
        case "not", _:
            return negation(*parts)
        case "if", _:
            return nodes.conditional(*parts)
        case "together", _:
            return nodes.total((parts[0], leaf("shown", "partner", "lowest", parts[0])))
        case "among", _:
            return disjunction(_compared("eq", parts[0], value) for value in parts[1:])
        case _, "+":
            return nodes.total(parts)
        case _, "-":
            return nodes.total((parts[0], nodes.negative(parts[1])))
        case _, "*":
            return nodes.product(*parts)
        case _, "/":
            return nodes.product(parts[0], const(1 / parts[1].args[0]))
    left, right = parts[::-1] if operator in ("<=", ">") else parts
    holds = _compared("eq" if operator in ("=", "!=") else "ge", left, right)
    return negation(holds) if operator in ("<", ">", "!=") else holds


def _compared(op: str, left: Node, right: Node) -> Node:
    """Thirds and tenths are inexact in floating point, so with them a hair's breadth counts as equal."""
    if not (left.inexact or right.inexact):
        return comparison(op, left, right)
    sides = [(left, right), (right, left)] if op == "eq" else [(left, right)]
    return conjunction(comparison("ge", nodes.total((high, _HAIR)), low) for high, low in sides)


def _down(amount: Node) -> Node:
    return nodes.rounded_down(nodes.total((amount, _HAIR)) if amount.inexact else amount)


def _within(amount: Node, low: float, high: float | None) -> Node:
    if low == high:
        return _compared("eq", amount, const(low))
    at_least = _compared("ge", amount, const(low))
    return at_least if high is None else conjunction((at_least, _compared("ge", const(high), amount)))


def _same(left: Any, right: Any) -> Node:
    if not isinstance(left, Node) and not isinstance(right, Node):
        return const(left == right)
    if left is None or right is None or isinstance(left, str) or isinstance(right, str):
        return FALSE
    return comparison("eq", *(side if isinstance(side, Node) else const(side) for side in (left, right)))


def _not_behind(ours: list[Node], theirs: list[Node]) -> Node:
    level = _compared("ge", ours[0], theirs[0])
    if len(ours) == 1:
        return level
    ahead = negation(_compared("ge", theirs[0], ours[0]))
    return disjunction((ahead, conjunction((level, _not_behind(ours[1:], theirs[1:])))))


def _length(strain: Strain | None) -> Node:
    return leaf("length", strain) if strain in SUITS else FALSE


def _look_up(table: Lookup, strain: Strain | None) -> Node:
    return leaf("lookup", table, strain) if strain in SUITS else FALSE


def _needs_remembering(node: Node) -> bool:
    """Whether the grid of shape and points is too coarse to hold the value."""
    return node.auction or node.op == "lookup" or any(map(_needs_remembering, node.children))
