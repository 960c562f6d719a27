"""What the readers of notes give: rows, each a call in one auction with its text."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from ...games.auction import Auction
from ...games.registry import laws_named
from ...table.calls import PASS, Call
from ...table.errors import IllegalCallError
from ...table.seats import Seat

MAX_ROWS = 100_000
"""Once variables, patterns and pastes are written out."""
MAX_CALLS = 60


class Occasion(NamedTuple):
    seat: int
    """Of the opening bid, 1 for the dealer."""
    we_are_vulnerable: bool
    they_are_vulnerable: bool


Occasions = frozenset[Occasion]
EVERY_OCCASION = frozenset(Occasion(*each) for each in product((1, 2, 3, 4), (False, True), (False, True)))


def occasions(seats: str = "", we: bool | None = None, they: bool | None = None) -> Occasions:
    return frozenset(
        each
        for each in EVERY_OCCASION
        if str(each.seat) in (seats or "1234")
        and we in (None, each.we_are_vulnerable)
        and they in (None, each.they_are_vulnerable)
    )


class Line(NamedTuple):
    file: str
    number: int
    text: str


class Row(NamedTuple):
    line: Line
    before: tuple[Call, ...]
    """Every call from the opening bid on, passes included."""
    call: Call
    text: str
    occasions: Occasions = EVERY_OCCASION
    unspecified: frozenset[int] = frozenset()
    """The turns of `before` at which the opponents may make any call. Each holds a pass."""


class Remark(NamedTuple):
    """Something for the author to look at. `line` counts from 1."""

    file: str
    line: int
    text: str
    problem: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.problem}: {self.text}"


@dataclass
class Rows:
    """Where two rows give one call a meaning on the same occasion, the earlier stands."""

    title: str = ""
    about: str = ""
    rows: list[Row] = field(default_factory=list)
    left_out: list[Remark] = field(default_factory=list)
    _auctions: dict[tuple[Call, ...], Auction | None] = field(default_factory=dict)

    def leave_out(self, line: Line, problem: str) -> None:
        self.left_out.append(Remark(line.file, line.number, line.text.strip(), problem))

    def allows(self, calls: tuple[Call, ...]) -> bool:
        """Whether these calls can be made in turn."""
        return len(calls) <= MAX_CALLS and self._auction(calls) is not None

    def _auction(self, calls: tuple[Call, ...]) -> Auction | None:
        if calls not in self._auctions:
            try:
                before = self._auction(calls[:-1]) if calls else Auction(laws_named("duplicate"), Seat.NORTH)
                self._auctions[calls] = before.after(calls[-1]) if before is not None and calls else before
            except IllegalCallError:
                self._auctions[calls] = None
        return self._auctions[calls]

    def add(self, row: Row) -> bool:
        """False if the auction is impossible. Passes before the opening bid become its seat."""
        if not self.allows((*row.before, row.call)):
            return False
        passes = next((n for n, call in enumerate(row.before) if call is not PASS), len(row.before))
        if passes:
            row = row._replace(
                before=row.before[passes:],
                occasions=row.occasions & occasions(str(passes + 1)),
                unspecified=frozenset(turn - passes for turn in row.unspecified if turn > passes),
            )
        self.rows.append(row)
        return True

    @property
    def is_full(self) -> bool:
        return len(self.rows) >= MAX_ROWS


TOO_MANY = f"beyond the limit of {MAX_ROWS:,} rows"
IMPOSSIBLE = "no such auction is possible"
