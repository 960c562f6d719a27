"""Boards made to order."""

from __future__ import annotations

from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace

from ..table.errors import InvalidValueError
from ..table.seats import BoardConditions, Seat
from ..workbench.deals.search import PATIENCE, Found, Order, find_boards
from ..workbench.running import Runner
from .partnerships import Calls, Partnerships


def order_for(
    sides: Partnerships,
    auction: Calls,
    conditions: BoardConditions,
    seats: Mapping[Seat, str],
    using: str,
    by: Seat | str | None,
    seed: int,
) -> Order:
    if seed < 0:
        raise InvalidValueError(f"the seed {seed} is negative")
    so_far = sides.auction(auction, conditions.dealer)
    if by is None:
        by = Seat.NORTH if so_far.calls and so_far.turn is Seat.NORTH and not using else Seat.SOUTH
    asked = {seat: text for seat, text in seats.items() if text}
    return Order(
        (sides.ours, sides.theirs), conditions, so_far.calls, asked, using, Seat.parse(str(by)), seed
    )


def numbered(
    order: Order, count: int, runner: Runner | None = None, patience: int = PATIENCE
) -> Generator[list[Found], None, None]:
    """Batches that come to `count` boards, numbered from 1."""
    done = 0
    with closing(find_boards(order, runner or Runner(), patience)) as batches:
        while done < count:
            batch = enumerate(next(batches)[: count - done], done + 1)
            found = [Found(replace(board, number=number), question) for number, (board, question) in batch]
            done += len(found)
            yield found


def as_planned(
    plan: Sequence[tuple[Order, list[int]]], runner: Runner, patience: int
) -> Generator[list[Found], None, None]:
    """Batches in the order of the boards' numbers."""
    ready: dict[int, Found] = {}
    done = 0
    for order, numbers in plan:
        waiting = iter(numbers)
        with closing(numbered(order, len(numbers), runner, patience)) as batches:
            for batch in batches:
                for (board, question), number in zip(batch, waiting, strict=False):
                    ready[number] = Found(replace(board, number=number), question)
                found = []
                while done + 1 in ready:
                    found.append(ready.pop(done := done + 1))
                yield found
