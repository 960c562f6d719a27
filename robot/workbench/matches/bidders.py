"""Who can sit down to a match."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from ...engine.book import Book
from ...engine.candidates import Candidate
from ...engine.position import Position, counted
from ...language.syntax import System
from ...table.hands import Hand
from ...table.seats import Conditions, Seat

Player = Callable[[Position], Candidate]
"""One seat for one auction: given the position, its call."""


@dataclass(frozen=True)
class Bidder:
    """A system bid by the book. To choose calls some other way, override `player`."""

    name: str
    system: System
    """By which the table reads this bidder's calls."""
    settings: Mapping[str, object] = field(default_factory=dict)

    @property
    def book(self) -> Book:
        return _book(self.system, tuple(self.settings.items()))

    def player(self, hand: Hand, seat: Seat, conditions: Conditions) -> Player:
        held = counted(hand)
        return lambda position: position.choose(held)


@lru_cache(8)
def _book(system: System, settings: tuple[tuple[str, object], ...]) -> Book:
    return Book(system, dict(settings))
