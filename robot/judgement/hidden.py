"""Deal the three hands that a player cannot see."""

from __future__ import annotations

import numpy as np
from numpy.random import Generator

from ..engine.auction.position import Position
from ..engine.auction.reading import Reading
from ..engine.conditions.algebra import comparison, const
from ..engine.conditions.grid import grid
from ..engine.conditions.nodes import AtLeast, Length, Node, Points
from ..engine.dealing.packs import Holdings
from ..engine.dealing.sampling import Dealer, Wanted, wanted_by
from ..table.hands import Hand
from ..table.seats import Seat
from ..table.strains import SUITS

_TRIES = 1024
_WORK_FOR_A_DEAL = 1200
"""The most hands that may be dealt for each deal of the first round; then the opponents are read loosely."""
_WORK_FOR_A_LATER_DEAL = 300


class HiddenHands:
    """Partner is held to the rules. The opponents, who may not follow them, are held to shape and points."""

    def __init__(
        self, position: Position, hand: Hand, generator: Generator, seat: Seat | None = None
    ) -> None:
        """The hand is that of `seat`, or else of the player on turn."""
        self._position, self._hand, self._generator = position, hand, generator
        self._seat = seat = position.turn if seat is None else seat
        self._partner = {int(seat.partner): wanted_by(position, seat.partner)}
        self._spare = np.zeros((0, 4, 4), np.int16)
        self.is_loosened = self._has_begun = False
        self._dealer = self._new_dealer()

    def more(self, count: int) -> Holdings:
        """That many deals, or fewer if they are too rare."""
        self._gather(count)
        if len(self._spare) < count and not self._has_begun:
            self.is_loosened = True
            self._dealer = self._new_dealer()
            self._gather(count)
        self._has_begun = True
        deals, self._spare = self._spare[:count], self._spare[count:]
        return deals

    def _gather(self, count: int) -> None:
        limit = self._dealer.work + count * (_WORK_FOR_A_LATER_DEAL if self._has_begun else _WORK_FOR_A_DEAL)
        while len(self._spare) < count and self._dealer.is_possible and self._dealer.work < limit:
            self._spare = np.concatenate((self._spare, self._dealer.batch()))

    def _new_dealer(self) -> Dealer:
        turn = self._seat
        readings = {int(seat): self._position.players[seat].reading for seat in (turn.left(1), turn.left(3))}
        theirs = {
            seat: Wanted(self._loosely(r) if self.is_loosened else r.promised.cells)
            for seat, r in readings.items()
        }
        return Dealer(self._partner | theirs, self._generator, {turn: self._hand}, _TRIES)

    def _loosely(self, reading: Reading) -> int:
        """Only the least that a player has promised, and somewhat less than that."""
        position, cells = self._position, grid().every_cell
        leeways: dict[Node, float] = {
            Length(s): position.figure("opponents_leeway_in_cards", self._seat) for s in SUITS
        }
        for amount, leeway in (
            leeways | {Points(): position.figure("opponents_leeway_in_hcp", self._seat)}
        ).items():
            least = const(reading.promised[amount][0] - leeway)
            cells = position.seen_by(self._seat).narrowed(
                cells, comparison(AtLeast, amount, least), surely=False
            )
        return cells
