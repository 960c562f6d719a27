"""Work through a rule's conditions, as written, for one hand."""

from __future__ import annotations

from typing import Any

from ...language.syntax import Expr
from ...table.hands import Hand
from ..conditions.binding import Scope
from ..conditions.nodes import Node
from ..conditions.values import counted
from ..tables.candidates import Candidate
from ..tables.rulebook import Rulebook
from .facts import AuctionFacts


class Trace:
    """Without a hand, only what speaks of the auction alone has a value."""

    def __init__(self, rulebook: Rulebook, facts: AuctionFacts, hand: Hand | None = None) -> None:
        self.rulebook, self.system, self.binder = rulebook, rulebook.system, rulebook.binder
        self.facts, self.hand = facts, hand
        self.counted = counted(hand) if hand else None

    def node(self, expr: Expr, scope: Scope) -> Node:
        return self.binder.numbers[expr, tuple(scope.items())]

    def number(self, expr: Expr, scope: Scope) -> Any:
        return self.value_of(self.node(expr, scope))

    def value_of(self, node: Node) -> Any:
        return self.facts.value(node, self.counted)

    def without_hand(self) -> Trace:
        return Trace(self.rulebook, self.facts)

    def about_the_hand(self, expr: Expr, scope: Scope) -> bool:
        return self.node(expr, scope).hand

    def folded(self, expr: Expr, scope: Scope) -> Node:
        return self.facts.folded(self.node(expr, scope))

    def fits(self, candidate: Candidate) -> bool:
        return self.counted is not None and candidate.fits(self.counted, self.facts)
