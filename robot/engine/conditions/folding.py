"""Put known values into a node. With the auction's facts put in, it speaks only of the hand."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, cast

from ..memo import Memo
from .algebra import const, rebuilt
from .nodes import AtLeast, Compound, Equal, Named, Node, TermKey
from .values import Function, Functions

_MOST_FOLDS = 512
"""Of one node."""
_MANY_PARAMETERS = 3
_MOST_ASSUMPTIONS = 20_000


class Folds(Memo[Node, Function]):
    """For a node of both hand and auction, a function of the auction's facts that gives the folded node.

    Many positions give the same few values to the parts about the auction, so a fold is kept by those.
    """

    __slots__ = ("_by_values", "_functions", "_parameters")

    def __init__(self, functions: Functions) -> None:
        super().__init__(self._function_of)
        self._functions = functions
        self._parameters = Memo(self._parameters_of)
        self._by_values = Memo(self._folds_of)

    def _function_of(self, node: Node) -> Function:
        keys = [self[parameter] if parameter.hand else parameter for parameter in self._parameters[node]]
        return self._functions.looking_up(self._by_values[node], keys)

    def _parameters_of(self, node: Node) -> tuple[Node, ...]:
        """Its parts about the auction. A count that needs many is folded apart, for all that compare it."""
        if not node.hand:
            return (node,)
        found: dict[Node, None] = {}
        for child in node.children:
            if child.auction:
                inner = self._parameters[child]
                is_apart = isinstance(node, AtLeast | Equal) and len(inner) > _MANY_PARAMETERS
                found |= dict.fromkeys((child,) if is_apart else inner)
        return tuple(found)

    def _folds_of(self, node: Node) -> Memo[tuple[Any, ...], Node]:
        parameters = self._parameters[node]
        return Memo(
            lambda values: self._filled(node, dict(zip(parameters, values, strict=True))), _MOST_FOLDS
        )

    def _filled(self, node: Node, known: Mapping[Node, Any]) -> Node:
        return rebuilt(cast(Compound, node), (self._part(child, known) for child in node.children))

    def _part(self, node: Node, known: Mapping[Node, Any]) -> Node:
        if not node.auction:
            return node
        if not node.hand:
            return const(known[node])
        if node in known:
            return cast(Node, known[node])
        if node.is_large or isinstance(node, AtLeast):
            # It needs fewer facts than the whole, so it has more often been folded before.
            return self._by_values[node][tuple(map(known.__getitem__, self._parameters[node]))]
        return self._filled(node, known)


class Assumptions(Memo[tuple[Node, TermKey, float], Node]):
    """A node, given that a remembered term has some value."""

    def __init__(self) -> None:
        super().__init__(lambda assumption: self._assuming(*assumption), _MOST_ASSUMPTIONS)

    def _assuming(self, node: Node, term: TermKey, value: float) -> Node:
        if term not in node.terms:
            return node
        if isinstance(node, Named):
            return const(value) if node.key == term else self[node.body, term, value]
        return rebuilt(cast(Compound, node), [self[child, term, value] for child in node.children])
