"""Choose a call: by the book, and then by simulation where the system allows it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..engine.auction.position import Position
from ..engine.conditions.values import counted
from ..engine.tables.candidates import Candidate
from ..table.hands import Hand
from .choices import choices
from .settings import Simulation

if TYPE_CHECKING:
    from .simulation import Comparison


class Weighed(Candidate):
    """The candidate that a comparison chose, whether or not it is the book's."""

    __slots__ = ("comparison",)

    def __init__(self, comparison: Comparison) -> None:
        for name in Candidate.__slots__:
            setattr(self, name, getattr(comparison.choice, name))
        self.comparison = comparison

    def __reduce__(self) -> tuple[object, ...]:
        return Weighed, (self.comparison,)


@dataclass(frozen=True)
class Judgement:
    """A way to decide calls. It sees the auction and the one hand."""

    settings: Simulation

    def __call__(self, position: Position, hand: Hand) -> Candidate:
        held = counted(hand)
        book = position.choose(held)
        if not (calls := choices(position, held, book)):
            return book
        from .simulation import compare

        return Weighed(compare(position, hand, calls, self.settings))
