"""One board, bid at two tables with the sides swapped."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ...engine.auction.position import Position, first_position
from ...engine.tables.candidates import Candidate
from ...games.auction import Contract
from ...games.duplicate import duplicate_score, imps
from ...games.solver import solve_tricks
from ...table.calls import PASS, Call
from ...table.errors import InvalidValueError
from ...table.seats import SEATS, Seat
from ...table.strains import Strain
from .bidders import Bidder
from .boards import MatchBoard

Tricks = Callable[[Seat, Strain], int]
_SILENCE = Candidate(PASS)


class Choice(NamedTuple):
    call: Call
    meaning: str
    rule: str
    """The file and line; empty if no rule made the call."""


class TableResult(NamedTuple):
    choices: tuple[Choice, ...]
    contract: Contract | None
    tricks: int
    score: int
    """North-South's."""
    score_if_doubled: int
    """The same, with a failing contract doubled."""

    @property
    def failed(self) -> bool:
        return self.contract is not None and self.tricks < self.contract.bid.level + 6


class BoardResult(NamedTuple):
    """IMPs are those that the first bidder gains."""

    board: MatchBoard
    tables: tuple[TableResult, TableResult]
    """The first bidder is North-South at the first, and East-West at the second."""
    silent: float | None
    """With silent opponents: the mean of the swings on the North-South and on the East-West cards."""

    @property
    def imps(self) -> int:
        return imps(self.tables[0].score - self.tables[1].score)

    @property
    def doubled(self) -> int:
        return imps(self.tables[0].score_if_doubled - self.tables[1].score_if_doubled)

    @property
    def parting(self) -> int | None:
        """How many calls the two auctions share, unless they are the same."""
        pairs = zip(self.tables[0].choices, self.tables[1].choices, strict=False)
        return next((n for n, (one, other) in enumerate(pairs) if one.call is not other.call), None)

    def choices_at(self, turn: int) -> tuple[Choice, Choice]:
        """The first bidder's and the second's, made with the same hand."""
        side = self.board.conditions.dealer.left(turn).side
        return self.tables[side].choices[turn], self.tables[1 - side].choices[turn]


@dataclass(frozen=True)
class Match:
    first: Bidder
    second: Bidder
    guards: bool = True

    def __post_init__(self) -> None:
        for bidder in (self.first, self.second):
            if (laws := bidder.rulebook.laws.name) not in ("duplicate", "rubber"):
                raise InvalidValueError(
                    f"a match is scored as duplicate contract bridge, but {bidder.name} has the {laws} laws"
                )

    def __call__(self, boards: Sequence[MatchBoard]) -> list[BoardResult]:
        return [self.play(board) for board in boards]

    def play(self, board: MatchBoard) -> BoardResult:
        tricks, first, second = tricks_of(board), self.first, self.second
        tables = play_table(board, tricks, first, second), play_table(board, tricks, second, first)
        if not self.guards:
            return BoardResult(board, tables, None)

        def alone(bidder: Bidder, side: int) -> int:
            return play_table(board, tricks, bidder, bidder, silent=1 - side).score

        swings = imps(alone(first, 0) - alone(second, 0)), imps(alone(second, 1) - alone(first, 1))
        return BoardResult(board, tables, sum(swings) / 2)


def tricks_of(board: MatchBoard) -> Tricks:
    @cache
    def solved_now(declarer: Seat, strain: Strain) -> int:
        return solve_tricks(board.deal, Contract(Call.bid(1, strain), 0, declarer))

    table = board.tricks
    return solved_now if table is None else lambda declarer, strain: table[declarer][strain]


def play_table(
    board: MatchBoard, tricks: Tricks, north_south: Bidder, east_west: Bidder, silent: int | None = None
) -> TableResult:
    conditions, bidders = board.conditions, (north_south, east_west)
    players = [
        _always_pass if seat.side == silent else bidders[seat.side].player(board.deal[seat], seat, conditions)
        for seat in SEATS[conditions.dealer :] + SEATS[: conditions.dealer]
    ]
    position, chosen = first_position(north_south.rulebook, east_west.rulebook, conditions), []
    while (turn := position.auction.turn) is not None:
        chosen.append(candidate := players[turn](position))
        side = conditions.dealer.left(turn).side
        position = position.after(
            candidate.call, None if side == silent else bidders[side].note(players[turn])
        )
    choices = () if silent is not None else tuple(Choice(c.call, c.name, c.source) for c in chosen)
    if (contract := position.auction.contract) is None:
        return TableResult(choices, None, 0, 0, 0)
    declarer = conditions.dealer.left(contract.declarer)
    contract = contract._replace(declarer=declarer)
    taken, vulnerable = tricks(declarer, contract.strain), conditions.vul.includes(declarer)
    score = duplicate_score(contract, taken, vulnerable)
    punished = contract._replace(doubled=contract.doubled or int(score < 0))
    sign = -1 if declarer.side else 1
    return TableResult(
        choices, contract, taken, sign * score, sign * duplicate_score(punished, taken, vulnerable)
    )


def _always_pass(_position: Position) -> Candidate:
    return _SILENCE
