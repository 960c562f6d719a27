"""Build nodes in their simplest form, so that conditions which say the same are the same node."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import assert_never, cast

from .nodes import (
    FALSE,
    TRUE,
    And,
    AtLeast,
    Compound,
    Const,
    Equal,
    Floor,
    If,
    Max,
    Min,
    Named,
    Node,
    Not,
    Or,
    Product,
    Sum,
)


@lru_cache(1024)
def const(value: float) -> Const:
    return Const(value if value % 1 else int(value))


def truth(node: Node) -> Node:
    return node if node.boolean else TRUE if isinstance(node, Const) else Not(Equal(node, FALSE))


def negation(node: Node) -> Node:
    node = truth(node)
    return (
        node.part
        if isinstance(node, Not)
        else FALSE
        if node is TRUE
        else TRUE
        if node is FALSE
        else Not(node)
    )


def conjunction(parts: Iterable[Node]) -> Node:
    return _connected(And, TRUE, FALSE, parts)


def disjunction(parts: Iterable[Node]) -> Node:
    return _connected(Or, FALSE, TRUE, parts)


def _connected(kind: type[And | Or], neutral: Node, decisive: Node, parts: Iterable[Node]) -> Node:
    flat: dict[Node, None] = {}
    for part in map(truth, parts):
        if part is decisive:
            return decisive
        # A large part about the auction stays whole, so that a position works it out once for all its rules.
        if type(part) is kind and (part.hand or not part.is_large):
            flat.update(dict.fromkeys(part.children))
        elif part is not neutral:
            flat[part] = None
    return kind(tuple(flat)) if len(flat) > 1 else next(iter(flat), neutral)


def conjuncts(node: Node) -> tuple[Node, ...]:
    return node.children if isinstance(node, And) else (node,)


def addends(node: Node) -> tuple[Node, ...]:
    return node.children if isinstance(node, Sum) else (node,)


def total(parts: Iterable[Node]) -> Node:
    """A sum, with any constant last."""
    flat: list[Node] = []
    constant: float = 0
    for part in parts:
        for inner in addends(part):
            if isinstance(inner, Const):
                constant += inner.value
            else:
                flat.append(inner)
    flat += [const(constant)] if constant else []
    return Sum(tuple(flat)) if len(flat) > 1 else next(iter(flat), FALSE)


def product(left: Node, right: Node) -> Node:
    if isinstance(left, Const):
        if isinstance(right, Const):
            return const(left.value * right.value)
        left, right = right, left
    return left if right is TRUE else FALSE if right is FALSE else Product(left, right)


def negative(node: Node) -> Node:
    return const(-node.value) if isinstance(node, Const) else Product(node, Const(-1))


def extreme(kind: type[Min | Max], parts: Iterable[Node]) -> Node:
    distinct = tuple(dict.fromkeys(parts))
    numbers = [part.value for part in distinct if isinstance(part, Const)]
    if len(numbers) == len(distinct):
        return const(min(numbers) if kind is Min else max(numbers))
    return kind(distinct) if len(distinct) > 1 else distinct[0]


def rounded_down(node: Node) -> Node:
    return const(math.floor(node.value)) if isinstance(node, Const) else Floor(node)


def conditional(test: Node, then: Node, otherwise: Node) -> Node:
    test = truth(test)
    if isinstance(test, Const) or then is otherwise:
        return then if test is TRUE else otherwise
    if then.boolean and otherwise.boolean and not test.hand and (then.hand or otherwise.hand):
        # In this form it can be read part by part.
        return disjunction((conjunction((test, then)), conjunction((negation(test), otherwise))))
    return If(test, then, otherwise)


def _comparison(kind: type[AtLeast | Equal], left: Node, right: Node) -> Node:
    """All but the hand gathers on one side, so "hcp + 12 >= 25" is "hcp >= 13"."""
    if isinstance(left, Const) and isinstance(right, Const):
        return const(left.value >= right.value if kind is AtLeast else left.value == right.value)
    if not left.hand and not right.hand:
        return TRUE if left is right else kind(left, right)
    (left, plus), (right, minus) = _hand_and_rest(left), _hand_and_rest(right)
    if left is right:
        return comparison(kind, plus, minus)
    if left is FALSE:
        return kind(total((plus, negative(minus))), right)
    bound = minus if plus is FALSE else total((minus, negative(plus)))
    if kind is AtLeast and isinstance(bound, Const) and not (left.fractional or right.fractional):
        bound = const(math.ceil(bound.value))
    return kind(left, bound if right is FALSE else right if bound is FALSE else Sum((right, bound)))


comparison = cast("Callable[[type[AtLeast | Equal], Node, Node], Node]", lru_cache(4096)(_comparison))


def _hand_and_rest(node: Node) -> tuple[Node, Node]:
    if not isinstance(node, Sum):
        return (node, FALSE) if node.hand else (FALSE, node)
    if rest := [part for part in node.children if not part.hand]:
        return total([part for part in node.children if part.hand]), total(rest)
    return node, FALSE


def rebuilt(node: Compound, children: Iterable[Node]) -> Node:
    """The same operation on other operands. "And" and "or" read no further than one that settles them."""
    match node:
        case Sum():
            return total(children)
        case AtLeast() | Equal():
            return comparison(type(node), *children)
        case And():
            return conjunction(children)
        case Or():
            return disjunction(children)
        case Not():
            return negation(*children)
        case If():
            return conditional(*children)
        case Product():
            return product(*children)
        case Min() | Max():
            return extreme(type(node), children)
        case Floor():
            return rounded_down(*children)
        case Named():
            return Named(node.key, *children)
        case _:
            assert_never(node)
