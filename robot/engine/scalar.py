"""Evaluate a node for one hand. Nodes become small Python functions, many times faster than walking them.

The generated source holds only operators and the engine's own names: no text from a system file.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import floor
from types import CodeType, FunctionType
from typing import Any

from .limits import marks_of
from .nodes import FALSE, TRUE, Node

Function = Callable[[Any, Any], Any]

_NAMES: dict[str, Any] = {"__builtins__": {}, "min": min, "max": max, "floor": floor}
_ASKS = {"lowest": "[{}][0]", "highest": "[{}][1]", "average": ".average({})"}
_JOINERS = {"add": " + ", "mul": " * ", "ge": " >= ", "eq": " == ", "named": ""}


class HandFacts(dict[Node, Any]):
    """A hand, counted. As a mapping, it remembers the value of each node asked of it."""

    __slots__ = ("holdings", "lengths", "marks", "points", "shape")

    def __init__(self, holdings: Sequence[int], points: list[float]) -> None:
        clubs, diamonds, hearts, spades = self.holdings = holdings
        self.lengths = (clubs.bit_count(), diamonds.bit_count(), hearts.bit_count(), spades.bit_count())
        self.shape = tuple(sorted(self.lengths, reverse=True))
        self.points = points[clubs] + points[diamonds] + points[hearts] + points[spades]
        self.marks = marks_of(self.lengths, self.points)

    def __missing__(self, node: Node) -> Any:
        value = self[node] = (node.function or function_of(node))(self, None)
        return value


def function_of(node: Node) -> Function:
    """A function of a hand's facts and a position's; either may be None if the node does not use it."""
    if node.function is None:
        writer = _Writer()
        node.function = writer.compiled(writer.value(node))
    return node.function


def optional_test(node: Node) -> Function | None:
    """None for a condition that always holds, which then need not be called."""
    return None if node is TRUE else function_of(node)


def calling(function: Callable[..., Any], first: object, nodes: Sequence[Node]) -> Function:
    """Gives what `function` makes of `first` and the values of the nodes."""
    writer = _Writer()
    arguments = ", ".join((writer.name(first), *map(writer.operand, nodes)))
    return writer.compiled(f"{writer.name(function)}({arguments})")


@lru_cache(4096)
def _code(body: str) -> CodeType:
    """Suits and numbers are left in the tuple `c`, so that rules of one form share their code."""
    code: CodeType = eval(f"lambda h, p, c: {body}", _NAMES).__code__
    return code


def _reading(shown: Node) -> str:
    """An opponent's pass is not taken to promise anything, which also spares reading most of them."""
    who, reader, _ = shown.args
    return f"p.{who}.{'last_action' if who in ('lho', 'rho') and reader == 'lowest' else 'reading'}"


def _is_plain_range(shown: Node) -> bool:
    """Whether the player's set of cells answers by itself, as it does for most questions."""
    _, reader, amount = shown.args
    return reader in _ASKS and amount.op != "named" and not amount.auction


class _Writer:
    def __init__(self) -> None:
        self.named: list[object] = []

    def compiled(self, body: str) -> Function:
        return FunctionType(_code(body), _NAMES, None, (tuple(self.named),))

    def name(self, value: object) -> str:
        self.named.append(value)
        return f"c[{len(self.named) - 1}]"

    def operand(self, node: Node, as_test: bool = False) -> str:
        """A large node is called, or looked up where its value is remembered, rather than written out."""
        if node.op == "shown" and _is_plain_range(node):
            reading, amount = _reading(node), self.name(node.args[2])
            return f"({reading}.ranges or {reading}.promised){_ASKS[node.args[1]].format(amount)}"
        if node.op != "shown" and not node.is_large:
            return self.test(node) if as_test else self.value(node)
        if node.hand and node.auction:
            return f"{self.name(function_of(node))}(h, p)"
        return f"{'h' if node.hand else 'p'}[{self.name(node)}]"

    def test(self, node: Node) -> str:
        """Where only truth matters."""
        if node.op in ("and", "or"):
            return f"({f' {node.op} '.join(self.operand(child, as_test=True) for child in node.args)})"
        if node.op == "not" and node.args[0].op == "eq" and node.args[0].args[1] is FALSE:
            return self.operand(node.args[0].args[0], as_test=True)
        return self.value(node)

    def value(self, node: Node) -> str:
        args = node.args
        match node.op:
            case "const":
                return self.name(args[0])
            case "and" | "or":
                return f"(1 if {self.test(node)} else 0)"
            case "not":
                return f"(not {self.operand(args[0], as_test=True)})"
            case "eq" if args[1] is FALSE:
                return f"(not {self.operand(args[0], as_test=True)})"
            case "length":
                return f"h.lengths[{self.name(int(args[0]))}]"
            case "lookup":
                return f"{self.name(args[0].values)}[h.holdings[{self.name(int(args[1]))}]]"
            case "points":
                return "h.points"
            case "nth":
                return f"h.shape[{args[0]:d}]"
            case "shape":
                return f"(h.shape in {self.name(args[0])})"
            case "fact":
                return f"p.{args[0]}" + "".join(f"[{self.name(int(strain))}]" for strain in args[1:])
            case "said":
                return f"({self.name(args[1])} in p.{args[0]})"
            case "shown":
                return f"{_reading(node)}.{args[1]}({self.name(args[2])}, p)"
            case "if":
                condition = self.operand(args[0], as_test=True)
                return f"({self.operand(args[1])} if {condition} else {self.operand(args[2])})"
        parts = [self.operand(child) for child in node.children]
        if node.op in ("min", "max", "floor"):
            return f"{node.op}({', '.join(parts)})"
        return f"({_JOINERS[node.op].join(parts)})"
