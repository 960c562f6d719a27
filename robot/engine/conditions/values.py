"""A node's exact value: for one hand, and for an array of hands.

For one hand a node becomes a small Python function, many times faster than walking it. The generated source
holds only operators and the engine's own names: no text from a system file.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache, reduce
from math import floor
from types import CodeType, FunctionType
from typing import Any, assert_never

import numpy as np
from numpy.typing import NDArray

from ...table.hands import Hand
from ..memo import Memo, lazy
from . import nodes
from .grid import SORTED_SHAPES, grid, shape_numbers
from .limits import mark_of_points, marks_of_lengths
from .nodes import FALSE, Node
from .valuations import LENGTHS

Function = Callable[[Any, Any], Any]
"""Of a hand's facts and the auction's. Either may be None if the node does not depend on it."""

_MOST_FUNCTIONS = 100_000
_NAMES: dict[str, Any] = {"__builtins__": {}, "min": min, "max": max, "floor": floor}
_OF_A_HAND_SET = {"lowest": "[{}][0]", "highest": "[{}][1]", "average": ".average({})"}


class HandFacts(dict[Function, Any]):
    """A hand, counted. As a mapping, it remembers what each function makes of it."""

    __slots__ = ("holdings", "lengths", "marks", "points", "shape")

    def __init__(self, holdings: Sequence[int]) -> None:
        clubs, diamonds, hearts, spades = self.holdings = holdings
        lengths = clubs.bit_count(), diamonds.bit_count(), hearts.bit_count(), spades.bit_count()
        points = grid().points.values
        self.points = points[clubs] + points[diamonds] + points[hearts] + points[spades]
        self.lengths, self.shape, marks = _pattern(lengths)
        self.marks = marks | mark_of_points(self.points)

    def __missing__(self, function: Function) -> Any:
        value = self[function] = function(self, None)
        return value


@cache
def _pattern(lengths: tuple[int, ...]) -> tuple[tuple[int, ...], tuple[int, ...], int]:
    """The lengths by suit, the same from the longest down, and their marks."""
    return lengths, tuple(sorted(lengths, reverse=True)), marks_of_lengths(lengths)


def counted(hand: Hand) -> HandFacts:
    return HandFacts(hand.holdings)


class Functions(Memo[Node, Function]):
    """Each node's function."""

    __slots__ = ("_code",)

    def __init__(self) -> None:
        super().__init__(lambda node: self._compiled(_Source(self), lambda s: s.value(node)), _MOST_FUNCTIONS)
        # Suits and numbers are default arguments, so that rules of one form share their code.
        self._code = Memo[str, CodeType](lambda text: eval(text, _NAMES).__code__)

    def looking_up(self, table: Memo[Any, Any], keys: Sequence[Node | Function]) -> Function:
        """Gives the table's entry for the values of these nodes, and of these functions of the auction."""

        def write(source: _Source) -> str:
            values = (_recalled(source.name(key)) if callable(key) else source.operand(key) for key in keys)
            return f"{source.name(table)}[{', '.join(values)},]"

        return self._compiled(_Source(self), write)

    def _compiled(self, source: _Source, write: Callable[[_Source], str]) -> Function:
        body = write(source)
        code = self._code[f"lambda h, p, {', '.join(source.named)}: {body}"]
        return FunctionType(code, _NAMES, None, tuple(source.named.values()))


class _Source:
    def __init__(self, functions: Functions) -> None:
        self._functions = functions
        self.named: dict[str, object] = {}

    def name(self, value: object) -> str:
        self.named[name := f"c{len(self.named)}"] = value
        return name

    def operand(self, node: Node, as_test: bool = False) -> str:
        """A costly node is called, or looked up where its value is remembered, rather than written out."""
        if not (node.is_large or (isinstance(node, nodes.Shown) and not _is_plain_range(node))):
            return self.test(node) if as_test else self.value(node)
        function = self.name(self._functions[node])
        if not node.hand:
            return _recalled(function)
        return f"{function}(h, p)" if node.auction else f"h[{function}]"

    def test(self, node: Node) -> str:
        """Where only truth matters."""
        match node:
            case nodes.And() | nodes.Or():
                word = " and " if isinstance(node, nodes.And) else " or "
                return f"({word.join([self.operand(child, as_test=True) for child in node.as_tried])})"
            case nodes.Not(part=nodes.Equal() as equal) if equal.right is FALSE:
                return self.operand(equal.left, as_test=True)
        return self.value(node)

    def value(self, node: Node) -> str:
        match node:
            case nodes.Const():
                return self.name(node.value)
            case nodes.Fact():
                return f"p.{node.path}" + ("" if node.strain is None else f"[{self.name(int(node.strain))}]")
            case nodes.AtLeast():
                return self._joined(node, " >= ")
            case nodes.Equal():
                is_denial = node.right is FALSE
                return (
                    f"(not {self.operand(node.left, as_test=True)})"
                    if is_denial
                    else self._joined(node, " == ")
                )
            case nodes.Not():
                return f"(not {self.operand(node.part, as_test=True)})"
            case nodes.Length():
                return f"h.lengths[{self.name(int(node.suit))}]"
            case nodes.Worth():
                return f"{self.name(node.worths.values)}[h.holdings[{self.name(int(node.suit))}]]"
            case nodes.Points():
                return "h.points"
            case nodes.NthLongest():
                return f"h.shape[{node.place:d}]"
            case nodes.Shape():
                return f"(h.shape in {self.name(node.patterns)})"
            case nodes.Said():
                return f"({self.name(node.label)} in p.{node.path})"
            case nodes.Shown():
                return self._shown(node)
            case nodes.And() | nodes.Or():
                return f"(1 if {self.test(node)} else 0)"
            case nodes.If():
                test = self.operand(node.test, as_test=True)
                return f"({self.operand(node.then)} if {test} else {self.operand(node.otherwise)})"
            case nodes.Sum():
                return self._joined(node, " + ")
            case nodes.Product():
                return self._joined(node, " * ")
            case nodes.Min() | nodes.Max() | nodes.Floor():
                return type(node).__name__.lower() + self._joined(node, ", ")
            case nodes.Named():
                return self.operand(node.body)
            case _:
                assert_never(node)

    def _joined(self, node: Node, joiner: str) -> str:
        return f"({joiner.join(map(self.operand, node.children))})"

    def _shown(self, node: nodes.Shown) -> str:
        # An opponent's pass is not taken to promise anything, which also spares reading most of them.
        skips_passes = node.who in ("lho", "rho") and node.reader == "lowest"
        reading = f"p.{node.who}.{'last_action' if skips_passes else 'reading'}"
        if not _is_plain_range(node):
            return f"{reading}.{node.reader}({self.name(node.amount)}, p)"
        if isinstance(node.amount, nodes.Length) and node.reader != "average":
            suit = self.name(int(node.amount.suit))
            return f"{reading}.promised.lengths{_OF_A_HAND_SET[node.reader].format(suit)}"
        return f"{reading}.promised{_OF_A_HAND_SET[node.reader].format(self.name(node.amount))}"


def _recalled(function: str) -> str:
    worked_out = f"p.known.setdefault({function}, {function}(None, p))"
    return f"(p.known[{function}] if {function} in p.known else {worked_out})"


def _is_plain_range(node: nodes.Shown) -> bool:
    """Whether the player's set of cells answers by itself, as it does for most questions."""
    return node.reader in _OF_A_HAND_SET and not (isinstance(node.amount, nodes.Named) or node.amount.auction)


class Hands(dict[Node, NDArray[Any]]):
    """An array of [hand, suit] holdings. As a mapping, it gives and remembers the values of a hand's node."""

    def __init__(self, holdings: NDArray[Any]) -> None:
        self.holdings = holdings
        self.count = len(holdings)

    @classmethod
    def of(cls, hands: Iterable[Hand]) -> Hands:
        return cls(np.array([hand.holdings for hand in hands], np.int16).reshape(-1, 4))

    def satisfy(self, condition: Node) -> NDArray[np.bool_]:
        return np.broadcast_to(self[condition] != 0, self.count)

    @lazy
    def _shapes(self) -> NDArray[np.intp]:
        return shape_numbers(self.holdings)

    def __missing__(self, node: Node) -> NDArray[Any]:
        value = self[node] = np.asarray(self._value(node, [self[child] for child in node.children]))
        return value

    def _value(self, node: Node, parts: list[NDArray[Any]]) -> Any:
        match node:
            case nodes.Const():
                return node.value
            case nodes.AtLeast():
                return parts[0] >= parts[1]
            case nodes.Equal():
                return parts[0] == parts[1]
            case nodes.And() | nodes.Or():
                return reduce(np.logical_and if isinstance(node, nodes.And) else np.logical_or, parts)
            case nodes.Not():
                return np.logical_not(parts[0])
            case nodes.Length():
                return LENGTHS[self.holdings[:, node.suit]]
            case nodes.Worth():
                return node.worths.array[self.holdings[:, node.suit]]
            case nodes.Points():
                return grid().points.array[self.holdings].sum(axis=1)
            case nodes.NthLongest():
                return SORTED_SHAPES[self._shapes, node.place]
            case nodes.Shape():
                return node.by_shape[self._shapes]
            case nodes.Sum():
                return sum(parts, np.int32(0))
            case nodes.Product():
                return np.int32(1) * parts[0] * parts[1]
            case nodes.Min() | nodes.Max():
                return reduce(np.minimum if isinstance(node, nodes.Min) else np.maximum, parts)
            case nodes.Floor():
                return np.floor(parts[0])
            case nodes.If():
                return np.where(*parts)
            case nodes.Named():
                return parts[0]
            case nodes.Fact() | nodes.Said() | nodes.Shown():
                raise TypeError(f"fold the auction into {node} first")
            case _:
                assert_never(node)
