"""How far a hand is from meeting a condition, roughly in points."""

from __future__ import annotations

from ..engine.conditions.evaluator import Facts
from ..engine.conditions.nodes import And, AtLeast, Equal, Named, Node, Not, Or, Shape
from ..engine.conditions.values import HandFacts

OUT_OF_REACH = 100.0
# Of anything but points: a card in a suit, an ace, a trick.
_ONE_MORE = 2.5


def distance(node: Node, hand: HandFacts, facts: Facts, wanted: bool = True) -> float:
    """0 if the condition comes out as wanted."""
    if bool(facts.value(node, hand)) == wanted:
        return 0
    if not node.hand:
        return OUT_OF_REACH
    match node:
        case Named():
            return distance(node.body, hand, facts, wanted)
        case Not():
            return distance(node.part, hand, facts, not wanted)
        case And() | Or():
            parts = [distance(part, hand, facts, wanted) for part in node.children]
            return sum(parts) if isinstance(node, And) == wanted else min(parts)
        case AtLeast() | Equal():
            gap: float = abs(facts.value(node.left, hand) - facts.value(node.right, hand)) + (not wanted)
            return gap if node.points else gap * _ONE_MORE
        case Shape() if wanted:
            moves = min(sum(abs(a - b) for a, b in zip(hand.shape, s, strict=True)) for s in node.patterns)
            return float(moves / 2 * _ONE_MORE)
    return _ONE_MORE
