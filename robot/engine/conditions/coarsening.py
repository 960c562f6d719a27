"""What a reading leaves out: detail about particular cards that is dear to fold, and hardly narrows a cell.

Either way the reading is only wider, so the true hand is still in it.
"""

from __future__ import annotations

from typing import cast

from ..memo import Memo
from .algebra import rebuilt
from .nodes import Between, Compound, Const, Max, Min, Node

_MOST_NODES = 100_000
_FEW_QUESTIONS, _VERY_MANY_QUESTIONS = 6, 100


class Coarse(Memo[Node, Node]):
    """A node with each allowance for cards taken as anything between its caps.

    An allowance, such as up to two points either way for honours, would fold anew at nearly every position.
    """

    def __init__(self) -> None:
        super().__init__(self._of, _MOST_NODES)

    def _of(self, node: Node) -> Node:
        if not node.cards or node.questions <= _FEW_QUESTIONS:
            return node
        match node:
            case (
                Max(children=(Min(children=(_, Const() as high)), Const() as low))
                | Min(children=(Max(children=(_, Const() as low)), Const() as high))
            ) if low.value < high.value:
                return Between(node, low.value, high.value)
        children = tuple(map(self.__getitem__, node.children))
        return node if children == node.children else rebuilt(cast(Compound, node), children)


def is_never_certain(condition: Node) -> bool:
    """Whether to take it that any hand may fail it, as with a slam's check of every side suit."""
    return condition.cards and condition.questions > _VERY_MANY_QUESTIONS
