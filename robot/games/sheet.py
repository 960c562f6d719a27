"""A rubber's score sheet."""

from __future__ import annotations

from typing import NamedTuple

from ..table.errors import InvalidValueError
from ..table.seats import SEATS, Conditions, Seat
from .laws import Laws
from .results import Entry, Result, Score, Seats

_GAMES_IN_RUBBER = 2


class Row(NamedTuple):
    result: Result | None
    """None for a deal that was passed out."""
    score: Score


class Sheet:
    """The deals so far. Where each scores for himself in a game for three, they sit North, South and West."""

    def __init__(self, laws: Laws) -> None:
        self.laws = laws
        self.rows: list[Row] = []

    @property
    def columns(self) -> Seats:
        """A seat for each side, or for each player where they score separately."""
        return SEATS[:2] if self.laws.has_partnerships else self.laws.players(Seat.NORTH)

    def add(self, result: Result | None) -> Score:
        """Score the next deal. A result that is refused leaves the sheet as it was."""
        if self.is_over:
            raise InvalidValueError("the rubber is already over")
        if result is None:
            score = Score(())
        else:
            score = self.laws.score(result, self.conditions(seat=result.contract.declarer))
        self.rows.append(Row(result, score))
        return score

    def undo(self) -> None:
        if not self.rows:
            raise InvalidValueError("there is no deal to undo")
        self.rows.pop()

    def games(self, seat: Seat) -> int:
        return sum(seat in row.score.game for row in self.rows)

    def part_score(self, seat: Seat) -> int:
        points = 0
        for row in reversed(self.rows):
            if row.score.game:
                break
            points += sum(entry.points for entry in row.score.entries if entry.below and seat in entry.seats)
        return points

    def conditions(self, dealer: Seat = Seat.NORTH, seat: Seat = Seat.NORTH) -> Conditions:
        """Those of the next deal. Where each scores for himself, `seat` stands for his side of the table."""
        pair = (seat.left(), seat) if seat.side else (seat, seat.left())
        score = self.part_score(pair[0]), self.part_score(pair[1])
        return Conditions(dealer, score=score, games=(self.games(pair[0]), self.games(pair[1])))

    @property
    def is_over(self) -> bool:
        return any(self.games(seat) == _GAMES_IN_RUBBER for seat in self.columns)

    @property
    def unfinished_entries(self) -> tuple[Entry, ...]:
        return () if self.is_over else tuple(self.laws.unfinished_entries(self.conditions()))

    def total(self, seat: Seat) -> int:
        """The total if play stops here."""
        entries = [entry for row in self.rows for entry in row.score.entries]
        return sum(entry.points for entry in (*entries, *self.unfinished_entries) if seat in entry.seats)

    def balance(self, seat: Seat) -> int:
        """What this player or side is owed once the difference is settled with each of the others."""
        return sum(self.total(seat) - self.total(other) for other in self.columns)
