"""Evaluate a node for one hand. Nodes become small Python functions, many times faster than walking them.

The generated source holds only numbers, operators and the engine's own names: no text from a system file.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any

from .nodes import Node

Function = Callable[[Any, Any], Any]

_INLINE_SIZE = 8
_ENDS = {"lowest": 0, "highest": 1}
_JOINERS = {"and": " and ", "or": " or ", "add": " + ", "mul": " * ", "ge": " >= ", "eq": " == "}


class HandFacts(dict[Node, Any]):
    """A hand, counted. As a mapping, it remembers the value of each node asked of it."""

    __slots__ = ("holdings", "lengths", "points", "shape")

    def __init__(self, holdings: Sequence[int], points: list[float]) -> None:
        clubs, diamonds, hearts, spades = self.holdings = holdings
        self.lengths = (clubs.bit_count(), diamonds.bit_count(), hearts.bit_count(), spades.bit_count())
        self.shape = tuple(sorted(self.lengths, reverse=True))
        self.points = points[clubs] + points[diamonds] + points[hearts] + points[spades]

    def __missing__(self, node: Node) -> Any:
        value = self[node] = (node.function or function_of(node))(self, None)
        return value


def function_of(node: Node) -> Function:
    """A function of a hand's facts and a position's; either may be None if the node does not use it."""
    if node.function is None:
        writer = _Writer()
        node.function = writer.compiled(writer.operation(node))
    return node.function


def tuple_function(nodes: list[Node]) -> Function:
    writer = _Writer()
    return writer.compiled("(" + "".join(writer.operand(node) + "," for node in nodes) + ")")


def _reading(shown: Node) -> str:
    """An opponent's pass is not taken to promise anything, which also spares reading most of them."""
    who, reader, _ = shown.args
    return f"p.{who}.{'last_action' if who in ('lho', 'rho') and reader == 'lowest' else 'reading'}"


def _is_plain_range(shown: Node) -> bool:
    """Whether the player's set of cells answers by itself, as it does for most questions."""
    _, reader, amount = shown.args
    return reader in _ENDS and amount.op != "named" and not amount.auction


class _Writer:
    def __init__(self) -> None:
        self.names: dict[str, object] = {"__builtins__": {}, "min": min, "max": max, "floor": math.floor}

    def compiled(self, body: str) -> Function:
        function: Function = eval(f"lambda h, p: {body}", self.names)
        return function

    def name(self, value: object) -> str:
        name = f"_{len(self.names)}"
        self.names[name] = value
        return name

    def operand(self, node: Node) -> str:
        if node.op == "shown" and _is_plain_range(node):
            reading, end = _reading(node), _ENDS[node.args[1]]
            return f"({reading}.ranges or {reading}.promised)[{self.name(node.args[2])}][{end}]"
        if node.op == "shown" or (node.size > _INLINE_SIZE and not (node.hand and node.auction)):
            return f"{'h' if node.hand else 'p'}[{self.name(node)}]"
        if node.size > 4 * _INLINE_SIZE:
            return f"{self.name(function_of(node))}(h, p)"
        return self.operation(node)

    def operation(self, node: Node) -> str:
        args = node.args
        parts = [self.operand(child) for child in node.children]
        match node.op:
            case "const":
                return repr(args[0])
            case "length":
                return f"h.lengths[{args[0]:d}]"
            case "lookup":
                return f"{self.name(args[0].values)}[h.holdings[{args[1]:d}]]"
            case "points":
                return "h.points"
            case "nth":
                return f"h.shape[{args[0]:d}]"
            case "shape":
                return f"(h.shape in {self.name(args[0])})"
            case "fact":
                return f"p.{args[0]}"
            case "said":
                return f"({self.name(args[1])} in p.{args[0]})"
            case "shown":
                return f"{_reading(node)}.{args[1]}({self.name(args[2])}, p)"
            case "named":
                return parts[0]
            case "not":
                return f"(not {parts[0]})"
            case "if":
                return f"({parts[1]} if {parts[0]} else {parts[2]})"
            case "min" | "max" | "floor":
                return f"{node.op}({', '.join(parts)})"
        return f"({_JOINERS[node.op].join(parts)})"
