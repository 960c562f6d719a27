"""Who can sit down to a match."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ...engine.auction.playing import Decider
from ...engine.auction.position import Position
from ...engine.conditions.values import counted
from ...engine.tables.candidates import Candidate
from ...engine.tables.rulebook import Rulebook
from ...table.hands import Hand
from ...table.notes import Note
from ...table.seats import BoardConditions, Seat

Player = Callable[[Position], Candidate]
"""One seat for one auction: given the position, its call."""


@dataclass(frozen=True)
class Bidder:
    """A system. For a bidder that is none of ours, override `player`."""

    name: str
    rulebook: Rulebook
    """By which the table reads this bidder's calls."""
    decide: Decider | None = None
    """By the book, unless given."""

    def player(self, hand: Hand, seat: Seat, conditions: BoardConditions) -> Player:
        held, decide = counted(hand), self.decide
        return lambda position: decide(position, hand) if decide else position.choose(held)

    def note(self, player: Player) -> Note | None:
        """What one of its players says of the call just made, if the rulebook does not tell all."""
        return None
