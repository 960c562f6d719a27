"""Who can sit down to a match."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ...engine.book import Book
from ...engine.candidates import Candidate
from ...engine.position import Position, counted
from ...table.hands import Hand
from ...table.seats import Conditions, Seat

Player = Callable[[Position], Candidate]
"""One seat for one auction: given the position, its call."""


@dataclass(frozen=True)
class Bidder:
    """A system bid by the book. To choose calls some other way, override `player`."""

    name: str
    book: Book
    """By which the table reads this bidder's calls."""

    def player(self, hand: Hand, seat: Seat, conditions: Conditions) -> Player:
        held = counted(hand)
        return lambda position: position.choose(held)
