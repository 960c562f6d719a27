"""Random hands and deals as arrays of holdings: [hand, suit] and [deal, seat, suit]."""

from __future__ import annotations

from functools import cache
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...table.hands import WHOLE_SUIT, Hand
from ..conditions.grid import SHAPES, grid
from ..conditions.valuations import HOLDINGS, LENGTHS

Holdings = NDArray[np.int16]

WHOLE_PACK = (WHOLE_SUIT,) * 4
_SHIFTS = np.arange(4, dtype=np.int64) * 13


class Pack:
    """Some cards, counted so that a hand can be drawn straight from any set of cells, however rare.

    `allowed` has a mask for each suit, of the holdings that may be drawn.
    """

    def __init__(self, cards: tuple[int, ...], allowed: NDArray[np.bool_] | None = None) -> None:
        self.cards = cards
        masks = np.array([HOLDINGS & ~suit == 0 for suit in cards])
        self.available = [HOLDINGS[mask] for mask in (masks if allowed is None else masks & allowed)]
        self._counts = [grid().suit_counts(holdings) for holdings in self.available]
        self._sorted = [h[np.lexsort((grid().points.array[h], LENGTHS[h]))] for h in self.available]
        self._starts = [(c.cumsum().reshape(c.shape) - c).astype(np.intp) for c in self._counts]
        self._so_far = [grid().hands_by_cell(self._counts[:suits]) for suits in (1, 2, 3, 4)]
        self.weights = self._so_far[3][: grid().rows].ravel()

    def share(self, cells: int) -> float:
        """The chance that a hand from these cards is allowed, and lies in the cells."""
        return float(self.weights[grid().unpack(cells)].sum()) / comb(sum(map(int.bit_count, self.cards)), 13)

    def draw(self, cells: int, count: int, generator: np.random.Generator) -> Holdings:
        """Hands, each of those in the cells equally likely; none if the cards cannot make one."""
        members = np.flatnonzero(grid().unpack(cells) & (self.weights > 0))
        if not len(members):
            return np.zeros((0, 4), np.int16)
        running = self.weights[members].cumsum()
        chosen = members[running.searchsorted(generator.random(count) * running[-1], side="right")]
        points, shapes = np.divmod(chosen, len(SHAPES))
        hands = np.empty((count, 4), np.int16)
        for suit in (3, 2, 1, 0):
            lengths = SHAPES[shapes, suit]
            here = self._suit_points(suit, points, shapes, generator) if suit else points
            pick = (generator.random(count) * self._counts[suit][lengths, here]).astype(np.intp)
            hands[:, suit] = self._sorted[suit][self._starts[suit][lengths, here] + pick]
            points = points - here
        return hands

    def _suit_points(
        self, suit: int, points: NDArray[Any], shapes: NDArray[Any], generator: np.random.Generator
    ) -> Any:
        """Split `points` between this suit and the lower ones, in proportion to the hands of each split."""
        lower = self._so_far[suit - 1]
        rest = points[:, None] - np.arange(grid().suit_points)
        ways = lower[rest.clip(0, len(lower) - 1), shapes[:, None]] * ((rest >= 0) & (rest < len(lower)))
        running = (ways * self._counts[suit][SHAPES[shapes, suit]]).cumsum(axis=1)
        return (running <= generator.random((len(points), 1)) * running[:, -1:]).sum(axis=1)


@cache
def whole_pack() -> Pack:
    return Pack(WHOLE_PACK)


def pack_without(*hands: Hand | None) -> Pack:
    held = [hand.holdings for hand in hands if hand]
    return (
        Pack(tuple(WHOLE_SUIT & ~sum(h[suit] for h in held) for suit in range(4))) if held else whole_pack()
    )


def as_bits(holdings: Holdings) -> NDArray[np.int64]:
    """Each row of cards as one number, a bit to a card."""
    return np.asarray((holdings.astype(np.int64) << _SHIFTS).sum(axis=1))


def deal_from(cards: Holdings, generator: np.random.Generator) -> Holdings:
    """One random hand from each row of cards. All rows hold the same number of cards."""
    if not len(cards):
        return cards
    masks = as_bits(cards)
    left, wanted = np.bitwise_count(masks).astype(np.float32), np.full(len(masks), 13, np.float32)
    hands = np.zeros_like(masks)
    # Take each card in turn with the chance that it is one of those still wanted.
    for chance in generator.random((int(left[0]), len(masks)), np.float32):
        card = masks & -masks
        masks ^= card
        taken = chance * left < wanted
        hands |= card * taken
        wanted -= taken
        left -= 1
    return np.asarray(hands[:, None] >> _SHIFTS & WHOLE_SUIT, np.int16)
