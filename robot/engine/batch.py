"""Evaluate a node for many hands at once."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property, reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..table.hands import Hand
from .grid import POINTS, SORTED_SHAPES, shape_mask, shape_numbers
from .lookups import LENGTHS
from .nodes import Node

_REDUCERS: dict[str, np.ufunc] = {
    "and": np.logical_and,
    "or": np.logical_or,
    "min": np.minimum,
    "max": np.maximum,
    "ge": np.greater_equal,
    "eq": np.equal,
}


class Hands(dict[Node, NDArray[Any]]):
    """An array of [hand, suit] holdings. As a mapping, it gives and remembers the values of a hand's node."""

    def __init__(self, holdings: NDArray[Any]) -> None:
        self.holdings = holdings
        self.count = len(holdings)

    @classmethod
    def of(cls, hands: Iterable[Hand]) -> Hands:
        return cls(np.array([hand.holdings for hand in hands], np.int16).reshape(-1, 4))

    def hand(self, index: int) -> Hand:
        return Hand(tuple(self.holdings[index].tolist()))

    def satisfy(self, condition: Node) -> NDArray[np.bool_]:
        return np.broadcast_to(self[condition] != 0, self.count)

    @cached_property
    def _shapes(self) -> NDArray[np.intp]:
        return shape_numbers(self.holdings)

    def __missing__(self, node: Node) -> NDArray[Any]:
        value = self[node] = np.asarray(self._value(node))
        return value

    def _value(self, node: Node) -> Any:
        args = node.args
        parts = [self[child] for child in node.children]
        match node.op:
            case "const":
                return args[0]
            case "length":
                return LENGTHS[self.holdings[:, args[0]]]
            case "lookup":
                return args[0].array[self.holdings[:, args[1]]]
            case "points":
                return POINTS.array[self.holdings].sum(axis=1)
            case "nth":
                return SORTED_SHAPES[self._shapes, args[0]]
            case "shape":
                return shape_mask(args[0])[self._shapes]
            case "named":
                return parts[0]
            case "not":
                return np.logical_not(parts[0])
            case "floor":
                return np.floor(parts[0])
            case "if":
                return np.where(*parts)
            case "add":
                return sum(parts, np.int32(0))
            case "mul":
                return np.int32(1) * parts[0] * parts[1]
        return reduce(_REDUCERS[node.op], parts)
