"""How far a hand is from meeting a condition, roughly in points."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from ..engine.facts import Facts
from ..engine.nodes import Node
from ..engine.scalar import HandFacts, function_of

OUT_OF_REACH = 100.0
# Of anything but points: a card in a suit, an ace, a trick.
_ONE_MORE = 2.5


def distance(node: Node, hand: HandFacts, facts: Facts, wanted: bool = True) -> float:
    """0 if the condition comes out as wanted."""
    if bool(_value(node, hand, facts)) == wanted:
        return 0
    if not node.hand:
        return OUT_OF_REACH
    match node.op:
        case "named":
            return distance(node.args[1], hand, facts, wanted)
        case "not":
            return distance(node.args[0], hand, facts, not wanted)
        case "and" | "or":
            parts = [distance(part, hand, facts, wanted) for part in node.args]
            return sum(parts) if (node.op == "and") == wanted else min(parts)
        case "ge" | "eq":
            left, right = (_value(side, hand, facts) for side in node.args)
            gap: float = abs(left - right) + (not wanted)
            return gap if counts_points(node) else gap * _ONE_MORE
        case "shape" if wanted:
            moves = min(sum(abs(a - b) for a, b in zip(hand.shape, s, strict=True)) for s in node.args[0])
            return float(moves / 2 * _ONE_MORE)
    return _ONE_MORE


def _value(node: Node, hand: HandFacts, facts: Facts) -> Any:
    """Many rules share their parts, and the hand remembers those that do not depend on the auction."""
    if node.op == "const":
        return node.args[0]
    return (node.function or function_of(node))(hand, facts) if node.auction else hand[node]


@lru_cache(4096)
def counts_points(node: Node) -> bool:
    return node.op == "points" or any(map(counts_points, node.children))
