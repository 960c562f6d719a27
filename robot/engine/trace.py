"""Work through a rule's conditions, as written, for one hand."""

from __future__ import annotations

from copy import copy
from functools import lru_cache
from typing import Any

from ..language.syntax import Expr
from ..table.hands import Hand
from .binding import Binder, Scope
from .book import Book
from .candidates import Candidate
from .facts import Facts
from .folding import folded
from .nodes import Node
from .position import counted
from .scalar import function_of


class Trace:
    """Without a hand, only what speaks of the auction alone has a value."""

    def __init__(self, book: Book, facts: Facts, hand: Hand | None = None) -> None:
        self.system, self.binder, self.facts = book.system, book.binder, facts
        self.hand = hand
        self.counted = counted(hand) if hand else None

    def node(self, expr: Expr, scope: Scope) -> Node:
        return _node(self.binder, expr, tuple(scope.items()))

    def number(self, expr: Expr, scope: Scope) -> Any:
        return self.value_of(self.node(expr, scope))

    def value_of(self, node: Node) -> Any:
        return function_of(node)(self.counted, self.facts)

    def without_hand(self) -> Trace:
        trace = copy(self)
        trace.hand = trace.counted = None
        return trace

    def about_the_hand(self, expr: Expr, scope: Scope) -> bool:
        return self.node(expr, scope).hand

    def folded(self, expr: Expr, scope: Scope) -> Node:
        return folded(self.node(expr, scope), self.facts)

    def fits(self, candidate: Candidate) -> bool:
        return self.counted is not None and candidate.fits(self.counted, self.facts)


@lru_cache(4096)
def _node(binder: Binder, expr: Expr, scope: tuple[tuple[str, Any], ...]) -> Node:
    """Holding on to a node keeps its compiled function too."""
    return binder.number(expr, dict(scope))
