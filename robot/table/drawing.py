"""The layout of an auction, and the pieces of HTML that a notebook shows."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeVar

from .calls import Call
from .seats import SEATS, Seat
from .templating import drawn

T = TypeVar("T")


def call_rows(callers: Sequence[Seat], cells: Sequence[T], turn: Seat | None) -> list[list[T | str]]:
    """The seats' names, then a row for each round, with a question mark for the player on turn."""
    placed: list[T | str] = []
    made: list[tuple[Seat, T | str]] = list(zip(callers, cells, strict=True))
    for seat, cell in made + ([] if turn is None else [(turn, "?")]):
        placed += [""] * ((seat - len(placed)) % 4) + [cell]
    return [list(map(str, SEATS)), *(placed[start : start + 4] for start in range(0, len(placed), 4))]


def short_name(call: Call) -> str:
    return {"X": "Dbl", "XX": "Rdbl"}.get(str(call), call.pretty)


def lines_html(text: str) -> str:
    return drawn("lines", text)


def side_by_side(drawings: Iterable[str]) -> str:
    return drawn("together", drawings)
