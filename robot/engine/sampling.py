"""Hands and deals that fit an auction, or any other conditions on the seats."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from ..table.hands import Hand
from .batch import Hands
from .dealing import WHOLE_PACK, Holdings, deal_from, pack_of
from .grid import EVERY_CELL, cell_numbers, unpack
from .position import Position

Test = Callable[[Hands], NDArray[np.bool_]]


class Wanted(NamedTuple):
    """What one seat must hold: a hand in these cells that passes every test."""

    cells: int = EVERY_CELL
    tests: tuple[Test, ...] = ()

    def fitting(self, holdings: Holdings) -> NDArray[np.intp]:
        """The indexes of the hands that will do."""
        kept = np.arange(len(holdings))
        if self.cells != EVERY_CELL:
            kept = kept[unpack(self.cells)[cell_numbers(holdings)]]
        for test in self.tests:
            kept = kept[test(Hands(holdings[kept]))] if len(kept) else kept
        return kept


def wanted_by(position: Position, seat: int) -> Wanted:
    """The hands that make all of a seat's calls. A call off the book is held only to its reading."""

    def makes_the_call(before: Position, after: Position) -> Test:
        return lambda hands: np.asarray(before.calls_for(hands) == int(after.reading.call))

    steps = [step for step in position.history() if step[0].turn == seat]
    tests: list[Test] = []
    for before, after in steps:
        if after.reading.fit == "book":
            tests.append(makes_the_call(before, after))
        elif after.reading.possible.cells & ~before.facts.me.reading.possible.cells:
            tests.clear()
    return Wanted(position.players[seat].reading.possible.cells, tuple(tests))


def sample_hands(wanted: Wanted, tries: int, generator: Generator) -> Holdings:
    """Those of `tries` hands from the wanted cells that pass the tests."""
    hands = pack_of().draw(wanted.cells, tries, generator)
    return hands[wanted.fitting(hands)]


def deal_batches(
    wanted: Mapping[int, Wanted],
    generator: Generator,
    known: Mapping[int, Hand] | None = None,
    tries: int = 4096,
) -> Iterator[Holdings]:
    """Batch after batch of fitting deals, all equally likely; each is what is left of `tries` attempts.

    It ends at once if some seat's cells cannot be dealt at all.
    """
    known = known or {}
    cards = tuple(
        whole & ~sum(hand.holdings[suit] for hand in known.values()) for suit, whole in enumerate(WHOLE_PACK)
    )
    pack = pack_of(cards)
    seats = {seat: wanted.get(seat, Wanted()) for seat in range(4) if seat not in known}
    order = sorted(seats, key=lambda seat: pack.share(seats[seat].cells))
    while pack.share(seats[order[0]].cells):
        deals = np.zeros((tries, 4, 4), np.int16)
        for seat, hand in known.items():
            deals[:, seat] = hand.holdings
        left = np.tile(np.array(cards, np.int16), (tries, 1))
        for seat in order:
            if seat == order[0]:
                hands = pack.draw(seats[seat].cells, tries, generator)
            else:
                hands = left if seat == order[-1] else deal_from(left, generator)
            kept = seats[seat].fitting(hands)
            deals[:, seat] = hands
            deals, left = deals[kept], (left ^ hands)[kept]
        yield deals
