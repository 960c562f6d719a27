"""A rubber's score sheet."""

from __future__ import annotations

from typing import NamedTuple

from ..table.errors import InvalidValueError
from ..table.seats import SEATS, BoardConditions, Seat
from .chicago import ROUND, ChicagoLaws
from .laws import Laws
from .results import Entry, Result, Score, Seats

_GAMES_IN_RUBBER = 2


class Row(NamedTuple):
    result: Result | None
    """None for a deal that was passed out."""
    score: Score


class Sheet:
    """The deals so far. Where each scores for himself in a game for three, they sit North, South and West."""

    _too_late = "the rubber is already over"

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
            raise InvalidValueError(self._too_late)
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

    def deal_number(self, index: int) -> int:
        """That of the deal in this row, or of the next."""
        return index + 1

    def games(self, seat: Seat) -> int:
        return sum(seat in row.score.game for row in self.rows)

    def part_score(self, seat: Seat) -> int:
        points = 0
        for row in reversed(self.rows):
            if row.score.game:
                break
            points += sum(entry.points for entry in row.score.entries if entry.below and seat in entry.seats)
        return points

    def conditions(self, dealer: Seat = Seat.NORTH, seat: Seat = Seat.NORTH) -> BoardConditions:
        """Those of the next deal. Where each scores for himself, `seat` stands for his side of the table."""
        pair = (seat.left(), seat) if seat.side else (seat, seat.left())
        score = self.part_score(pair[0]), self.part_score(pair[1])
        return BoardConditions(dealer, score=score, games=(self.games(pair[0]), self.games(pair[1])))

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


class ChicagoSheet(Sheet):
    """A deal that is passed out is dealt again by the same player, and does not count."""

    laws: ChicagoLaws
    _too_late = "the last deal has been played: for a longer game, set deals=8, or deals=none"

    def deal_number(self, index: int) -> int:
        return 1 + sum(row.result is not None for row in self.rows[:index])

    @property
    def deals_played(self) -> int:
        return self.deal_number(len(self.rows)) - 1

    def part_score(self, seat: Seat) -> int:
        points = 0
        for place, row in enumerate((row for row in self.rows if row.result), 1):
            points += sum(entry.points for entry in row.score.entries if entry.below and seat in entry.seats)
            if row.score.game or place % ROUND == 0 or not self.laws.carries_part_scores:
                points = 0
        return points

    def conditions(self, dealer: Seat = Seat.NORTH, seat: Seat = Seat.NORTH) -> BoardConditions:
        score = self.part_score(Seat.NORTH), self.part_score(Seat.EAST)
        return BoardConditions(*self.laws.scheduled(self.deals_played), score)

    @property
    def is_over(self) -> bool:
        return self.deals_played > 0 and self.deals_played == self.laws.options["deals"]


def new_sheet(laws: Laws) -> Sheet:
    return ChicagoSheet(laws) if isinstance(laws, ChicagoLaws) else Sheet(laws)
