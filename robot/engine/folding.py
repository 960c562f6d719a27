"""Put a position's facts into a node, leaving a node that speaks only of the hand."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from .nodes import Node, const, rebuilt
from .scalar import Function, calling, function_of

_REMEMBERED_FOLDS = 16384


def folded(node: Node, facts: Any) -> Node:
    if not node.auction:
        return node
    result: Node = facts[node] if node.hand else const(facts[node])
    return result


def settler_of(node: Node) -> Function:
    """A function of a position's facts: the folded node, or its value if it does not speak of the hand."""
    node.settle = calling(_fold, node, _distinct_parameters(node)) if node.hand else function_of(node)
    return node.settle


@lru_cache(_REMEMBERED_FOLDS)
def _fold(node: Node, *values: float) -> Node:
    """Many positions give the same few facts, so the result is remembered by their values."""
    known = dict(zip(_distinct_parameters(node), values, strict=True))
    return rebuilt(node, (_substituted(child, known) for child in node.children))


@lru_cache(8192)
def _distinct_parameters(node: Node) -> list[Node]:
    if not node.hand:
        return [node]
    found = (inner for child in node.children if child.auction for inner in _distinct_parameters(child))
    return list(dict.fromkeys(found))


def _substituted(node: Node, known: dict[Node, float]) -> Node:
    if not node.auction:
        return node
    if not node.hand:
        return const(known[node])
    if node.is_large:
        # It needs fewer facts than the whole, so it has more often been folded before.
        return _fold(node, *map(known.__getitem__, _distinct_parameters(node)))
    # A generator, so that "and" and "or" stop at the operand that settles them.
    return rebuilt(node, (_substituted(child, known) for child in node.children))


@lru_cache(16384)
def assuming(node: Node, term: object, value: float) -> Node:
    """The node, given that a named term has this value."""
    if term not in node.terms:
        return node
    if node.op == "named" and node.args[0] == term:
        return const(value)
    children = [assuming(child, term, value) for child in node.children]
    return children[0] if node.op == "named" else rebuilt(node, children)
