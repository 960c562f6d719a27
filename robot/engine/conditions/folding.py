"""Put known values into a node. With the auction's facts put in, it speaks only of the hand."""

from __future__ import annotations

from collections.abc import Mapping
from typing import cast

from ..memo import Memo
from .algebra import const, rebuilt
from .nodes import Compound, Named, Node, TermKey
from .values import Function, Functions

_MOST_FOLDS = 256
"""Of one node."""


class Folds(Memo[Node, Function]):
    """For a node of both hand and auction, a function of the auction's facts that gives the folded node.

    Many positions give the same few values to the parts about the auction, so a fold is kept by those.
    """

    __slots__ = ("_by_values", "_parameters")

    def __init__(self, functions: Functions) -> None:
        super().__init__(lambda node: functions.looking_up(self._by_values[node], self._parameters[node]))
        self._parameters = Memo(self._parameters_of)
        self._by_values = Memo(self._folds_of)

    def _parameters_of(self, node: Node) -> tuple[Node, ...]:
        if not node.hand:
            return (node,)
        return tuple(
            dict.fromkeys(p for child in node.children if child.auction for p in self._parameters[child])
        )

    def _folds_of(self, node: Node) -> Memo[tuple[float, ...], Node]:
        parameters = self._parameters[node]
        return Memo(
            lambda values: self._filled(node, dict(zip(parameters, values, strict=True))), _MOST_FOLDS
        )

    def _filled(self, node: Node, known: Mapping[Node, float]) -> Node:
        return rebuilt(cast(Compound, node), (self._part(child, known) for child in node.children))

    def _part(self, node: Node, known: Mapping[Node, float]) -> Node:
        if not node.auction:
            return node
        if not node.hand:
            return const(known[node])
        if node.is_large:
            # It needs fewer facts than the whole, so it has more often been folded before.
            return self._by_values[node][tuple(map(known.__getitem__, self._parameters[node]))]
        return self._filled(node, known)


def assuming(node: Node, term: TermKey, value: float) -> Node:
    """The node, given that a remembered term has this value."""
    if term not in node.terms:
        return node
    if isinstance(node, Named):
        return const(value) if node.key == term else assuming(node.body, term, value)
    return rebuilt(cast(Compound, node), [assuming(child, term, value) for child in node.children])
