"""Conditions with every term, suit and option filled in: the one form that all readings of a rule share.

Equal nodes are the same object, so whatever is worked out for one rule serves every rule that says the same.

    const        the value                      add, min, max, and, or    any number of operands
    length       a suit                         mul, ge, eq               two operands
    lookup       a Lookup and a suit            not, floor                one operand
    points       nothing                        if                        condition, then, else
    nth          0 for the longest suit         named                     (term, *arguments), and its body
    shape        sorted lengths that fit        fact                      a path in Facts, and any strain
    said         a path, and a label in it      shown                     a player, a reader, a hand's node
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any
from weakref import WeakValueDictionary

_OF_THE_HAND = frozenset(("length", "lookup", "points", "nth", "shape"))
_OF_THE_AUCTION = frozenset(("fact", "said", "shown"))
_BOOLEAN = frozenset(("shape", "said", "and", "or", "not", "ge", "eq"))
_LEAVES = _OF_THE_HAND | _OF_THE_AUCTION | {"const"}
_OWN_SIZES = {"shown": 3, "const": 0, "not": 0, "eq": 0}
_LARGE = 8
_MANY_QUESTIONS, _YES_OR_NO_IN_A_NUMBER = 12, 3
_NO_TERMS: frozenset[object] = frozenset()


class Node:
    __slots__ = (
        *("__weakref__", "args", "auction", "boolean", "certain", "children", "possible"),
        *("fractional", "function", "hand", "inexact", "is_intricate", "is_large"),
        *("op", "points", "questions", "settle", "size", "terms"),
    )

    def __init__(self, op: str, args: tuple[Any, ...]) -> None:
        self.op = op
        self.args = args
        self.children: tuple[Node, ...] = () if op in _LEAVES else args[1:] if op == "named" else args
        hand, auction, points = op in _OF_THE_HAND, op in _OF_THE_AUCTION, op == "points"
        fractional = bool(args[0] % 1 if op == "const" else op == "lookup" and args[0].fractional)
        inexact = fractional and (args[0].inexact if op == "lookup" else args[0] * 64 % 1 != 0)
        size, questions = _OWN_SIZES.get(op, 1), 0
        terms = frozenset(args[:1]) if op == "named" else _NO_TERMS
        for child in self.children:
            hand = hand or child.hand
            auction = auction or child.auction
            points = points or child.points
            fractional = fractional or child.fractional
            inexact = inexact or child.inexact
            size += 1 if child.is_large else child.size
            questions += child.questions
            if child.terms and not child.terms <= terms:
                terms = terms | child.terms if terms else child.terms
        self.hand: bool = hand
        self.auction: bool = auction
        self.points: bool = points
        self.terms: frozenset[object] = terms
        self.boolean: bool = op in _BOOLEAN or (op == "named" and args[1].boolean)
        is_whole = self.boolean or op == "floor"
        self.fractional: bool = fractional and not is_whole
        self.inexact: bool = inexact and not is_whole
        self.size: int = size
        """The work of evaluating it, taking its large parts as done."""
        self.is_large: bool = size > _LARGE
        self.questions: int = questions if hand else auction * (1 if self.boolean else _YES_OR_NO_IN_A_NUMBER)
        """How much it asks of the auction, counted in questions of yes or no."""
        self.is_intricate: bool = self.questions > _MANY_QUESTIONS and self.boolean and op not in ("ge", "eq")
        # Filled on first use by the scalar, cells and folding modules.
        self.function: Callable[[Any, Any], Any] | None = None
        self.possible: int | None = None
        self.certain: int | None = None
        self.settle: Callable[[Any, Any], Any] | None = None

    def __repr__(self) -> str:
        return f"{self.op}{self.args!r}"


_interned: WeakValueDictionary[tuple[str, tuple[Any, ...]], Node] = WeakValueDictionary()


def leaf(op: str, *args: Any) -> Node:
    key = op, args
    node = _interned.get(key)
    if node is None:
        node = _interned[key] = Node(op, args)
    return node


@lru_cache(1024)
def const(value: float) -> Node:
    return leaf("const", int(value) if value % 1 == 0 else value)


FALSE, TRUE = const(0), const(1)
FALSE.boolean = TRUE.boolean = True


def truth(node: Node) -> Node:
    if node.op == "const":
        return FALSE if node is FALSE else TRUE
    return node if node.boolean else leaf("not", leaf("eq", node, FALSE))


def negation(node: Node) -> Node:
    node = truth(node)
    if node.op == "const":
        return FALSE if node is TRUE else TRUE
    return node.args[0] if node.op == "not" else leaf("not", node)


def _connected(op: str, neutral: Node, decisive: Node, parts: Iterable[Node]) -> Node:
    flat: dict[Node, None] = {}
    for given in parts:
        part = given if given.boolean else truth(given)
        if part is decisive:
            return decisive
        if part.op == op:
            flat.update(dict.fromkeys(part.args))
        elif part is not neutral:
            flat[part] = None
    return leaf(op, *flat) if len(flat) > 1 else next(iter(flat), neutral)


def conjunction(parts: Iterable[Node]) -> Node:
    return _connected("and", TRUE, FALSE, parts)


def conjuncts(node: Node) -> tuple[Node, ...]:
    return node.args if node.op == "and" else (node,)


def disjunction(parts: Iterable[Node]) -> Node:
    return _connected("or", FALSE, TRUE, parts)


def total(parts: Iterable[Node]) -> Node:
    """A sum, with any constant last."""
    flat, constant = [], 0
    for part in parts:
        for inner in part.args if part.op == "add" else (part,):
            if inner.op == "const":
                constant += inner.args[0]
            else:
                flat.append(inner)
    flat += [const(constant)] if constant else []
    return leaf("add", *flat) if len(flat) > 1 else next(iter(flat), FALSE)


def product(left: Node, right: Node) -> Node:
    if left.op == "const":
        left, right = right, left
    if left.op == "const":
        return const(left.args[0] * right.args[0])
    return left if right is TRUE else FALSE if right is FALSE else leaf("mul", left, right)


def extreme(op: str, parts: Iterable[Node]) -> Node:
    distinct = list(dict.fromkeys(parts))
    if all(part.op == "const" for part in distinct):
        return const((min if op == "min" else max)(part.args[0] for part in distinct))
    return leaf(op, *distinct) if len(distinct) > 1 else distinct[0]


def rounded_down(node: Node) -> Node:
    return const(math.floor(node.args[0])) if node.op == "const" else leaf("floor", node)


def conditional(condition: Node, then: Node, otherwise: Node) -> Node:
    condition = truth(condition)
    if condition.op == "const" or then is otherwise:
        return then if condition is TRUE else otherwise
    return leaf("if", condition, then, otherwise)


def negative(node: Node) -> Node:
    return product(node, const(-1))


@lru_cache(1024)
def _split(node: Node) -> tuple[Node, Node]:
    """A sum's part that depends on the hand, and the rest."""
    parts = node.args if node.op == "add" else (node,)
    if len(parts) == 1:
        return (node, FALSE) if node.hand else (FALSE, node)
    return total(part for part in parts if part.hand), total(part for part in parts if not part.hand)


@lru_cache(4096)
def comparison(op: str, left: Node, right: Node) -> Node:
    """`ge` or `eq`. All but the hand gathers on one side, so "hcp + 12 >= 25" is "hcp >= 13"."""
    if left.op == right.op == "const":
        return const(left.args[0] >= right.args[0] if op == "ge" else left.args[0] == right.args[0])
    if not left.hand and not right.hand:
        return TRUE if left is right else leaf(op, left, right)
    (left, plus), (right, minus) = _split(left), _split(right)
    if left is right:
        return comparison(op, plus, minus)
    if left is FALSE:
        return leaf(op, total((plus, negative(minus))), right)
    bound = minus if plus is FALSE else total((minus, negative(plus)))
    if op == "ge" and bound.op == "const" and not (left.fractional or right.fractional):
        bound = const(math.ceil(bound.args[0]))
    if right is FALSE or bound is FALSE:
        return leaf(op, left, bound if right is FALSE else right)
    return leaf(op, left, leaf("add", right, bound))


def named(key: tuple[object, ...], body: Node) -> Node:
    return leaf("named", key, body) if body.hand else body


def rebuilt(node: Node, children: Iterable[Node]) -> Node:
    """The same operation on other operands, simplified."""
    match node.op:
        case "and":
            return conjunction(children)
        case "or":
            return disjunction(children)
        case "not":
            return negation(*children)
        case "add":
            return total(children)
        case "mul":
            return product(*children)
        case "min" | "max":
            return extreme(node.op, children)
        case "floor":
            return rounded_down(*children)
        case "if":
            return conditional(*children)
        case "named":
            return leaf("named", node.args[0], *children)
    return comparison(node.op, *children)
