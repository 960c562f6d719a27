"""Hands and deals that fit an auction, or any other conditions on the seats."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from math import comb

import numpy as np
from numpy.typing import NDArray

from ...table.hands import Hand
from ..auction.position import Position
from ..conditions.grid import grid
from ..conditions.nodes import Node
from ..conditions.values import Hands
from .packs import WHOLE_PACK, Holdings, Pack, as_bits, deal_from, pack_without, whole_pack

Test = Callable[[Hands], NDArray[np.bool_]]

_MOST_EFFORT = 256
_PAIRINGS = 16
"""About how many pairs of hands can be compared in the time that it takes to deal one."""
_FAIR_SAMPLE = 2000
_SELDOM = 200


@dataclass(frozen=True)
class Wanted:
    """What one seat must hold: a hand in these cells that passes every test."""

    cells: int = field(default_factory=lambda: grid().every_cell)
    tests: tuple[Test, ...] = ()
    allowed: NDArray[np.bool_] | None = None
    """The holdings that it may have, as a mask of [suit, holding]."""

    def pack(self, left: Pack | None = None) -> Pack:
        left = left or whole_pack()
        return left if self.allowed is None else Pack(left.cards, self.allowed)

    def fitting(self, holdings: Holdings) -> NDArray[np.intp]:
        """The indexes of the hands that will do."""
        kept = np.arange(len(holdings))
        if self.cells != grid().every_cell:
            kept = kept[grid().unpack(self.cells)[grid().cell_numbers(holdings)]]
        if self.allowed is not None:
            kept = kept[self.allowed[np.arange(4), holdings[kept]].all(axis=1)]
        for test in self.tests:
            kept = kept[test(Hands(holdings[kept]))] if len(kept) else kept
        return kept


def wanted_by(position: Position, seat: int) -> Wanted:
    """The hands that make all of a seat's calls. A call off the book is held only to its reading."""

    def makes_the_call(before: Position, after: Position) -> Test:
        return lambda hands: np.asarray(before.calls_for(hands) == int(after.reading.call))

    def meets(condition: Node) -> Test:
        return lambda hands: hands.satisfy(condition)

    steps = [step for step in position.history() if step[0].turn == seat]
    tests: list[Test] = []
    for before, after in steps:
        if after.reading.fit == "book":
            tests.append(makes_the_call(before, after))
        elif after.reading.possible.cells & ~before.facts.me.reading.possible.cells:
            tests.clear()
        if after.reading.fit == "described" and len(after.reading.live) == 1:
            tests.append(meets(before.facts.folded(after.reading.live[0].need)))
    return Wanted(position.players[seat].reading.possible.cells, tuple(tests))


def sample_hands(wanted: Wanted, tries: int, generator: np.random.Generator) -> Holdings:
    """Those of `tries` hands from the wanted cells that pass the tests."""
    hands = wanted.pack().draw(wanted.cells, tries, generator)
    return hands[wanted.fitting(hands)]


def deal_batches(
    wanted: Mapping[int, Wanted],
    generator: np.random.Generator,
    known: Mapping[int, Hand] | None = None,
    tries: int = 4096,
) -> Iterator[Holdings]:
    """Batch after batch of fitting deals, all equally likely; each is what is left of `tries` attempts.

    It ends at once if some seat's cells cannot be dealt at all.
    """
    dealer = Dealer(wanted, generator, known, tries)
    while dealer.is_possible:
        yield dealer.batch()


class Dealer:
    """The rarest seat's hand is drawn straight from its cells, and the others are dealt from what is left.

    If few of those fit, each hand is tried against more partners: and a rare seat's hands are then drawn
    too, and paired with any that share no card. Every fitting deal stays equally likely. The effort rises
    only while under one drawn hand in 200 ends in a deal, so that two deals seldom share a hand.
    """

    def __init__(
        self,
        wanted: Mapping[int, Wanted],
        generator: np.random.Generator,
        known: Mapping[int, Hand] | None = None,
        tries: int = 4096,
    ) -> None:
        self._generator, self._known, self._tries = generator, known or {}, tries
        left = pack_without(*self._known.values())
        self._wanted = {seat: wanted.get(seat, Wanted()) for seat in range(4) if seat not in self._known}
        self._packs = {seat: want.pack(left) for seat, want in self._wanted.items()}
        self._shares = {seat: self._packs[seat].share(want.cells) for seat, want in self._wanted.items()}
        self._order = sorted(self._shares, key=self._shares.__getitem__)
        self.is_possible = all(self._shares.values())
        self.work = 0
        """How many hands have been dealt, or as much time spent: a clock that is the same on any machine."""
        self._effort, self._drawn, self._found = 1, 0, 0

    def batch(self) -> Holdings:
        deals = np.zeros((1, 4, 4), np.int16)
        for seat, hand in self._known.items():
            deals[:, seat] = hand.holdings
        work_before, fewest = self.work, self._tries
        for place, seat in enumerate(self._order):
            if place == 0 or self._pairs_better(place):
                pool = self._drawn_for(seat)
                fewest = min(fewest, len(pool))
                rows, hands = self._paired(deals, pool, place)
            else:
                rows, hands = self._dealt(deals, seat, place)
            deals = deals[rows]
            deals[:, seat] = hands
        deals = self._generator.permutation(deals) if self._effort > 1 else deals
        self._adapt(fewest, len(deals), self.work - work_before)
        return deals

    def _adapt(self, drawn: int, found: int, work: int) -> None:
        self._drawn, self._found = self._drawn + drawn, self._found + found
        is_hard = self._drawn >= _FAIR_SAMPLE and self._found * _SELDOM < self._drawn
        if is_hard and self._effort < _MOST_EFFORT and work < self._tries * _MOST_EFFORT // 4:
            self._effort, self._drawn, self._found = self._effort * 4, 0, 0

    def _pairs_better(self, place: int) -> bool:
        """Whether a drawn hand is likelier to be free than a dealt one is to fit, for the same time."""
        unseen = 13 * len(self._order)
        is_free = comb(unseen - 13 * place, 13) / comb(unseen, 13)
        is_last = place == len(self._order) - 1
        return self._effort > 1 and not is_last and is_free * _PAIRINGS > self._shares[self._order[place]]

    def _drawn_for(self, seat: int) -> Holdings:
        self.work += 2 * self._tries
        hands = self._packs[seat].draw(self._wanted[seat].cells, self._tries, self._generator)
        return hands[self._wanted[seat].fitting(hands)]

    def _paired(self, deals: Holdings, pool: Holdings, place: int) -> tuple[NDArray[np.intp], Holdings]:
        """Each deal meets a run of the pool's hands, and takes all those that it has room for."""
        if place == 0 or not len(pool) or not len(deals):
            return np.zeros(len(deals) * len(pool), np.intp), pool[: len(deals) * len(pool)]
        run = min(len(pool), self._effort * _PAIRINGS)
        gone, offered = as_bits(deals.sum(axis=1)), as_bits(pool)
        runs = np.lib.stride_tricks.sliding_window_view(np.tile(offered, 2), run)
        found = []
        for start in range(0, len(deals), _MOST_EFFORT):
            rows = np.arange(start, min(start + _MOST_EFFORT, len(deals)))
            near, far = np.nonzero(runs[rows % len(pool)] & gone[rows, None] == 0)
            found.append((rows[near], rows[near] + far))
        self.work += len(deals) * run // (4 * _PAIRINGS)
        rows, picks = (np.concatenate(column) for column in zip(*found, strict=True))
        return rows, pool[picks % len(pool)]

    def _dealt(self, deals: Holdings, seat: int, place: int) -> tuple[NDArray[np.intp], Holdings]:
        hands = (np.array(WHOLE_PACK) - deals.sum(axis=1)).astype(np.int16)
        rows = np.arange(len(deals))
        if seat != self._order[-1]:
            rows = rows.repeat(self._effort if place == 1 else 1)
            hands = deal_from(hands[rows], self._generator)
        self.work += len(rows)
        kept = self._wanted[seat].fitting(hands)
        return rows[kept], hands[kept]
