"""The least change of cards that makes the robot choose another call."""

from __future__ import annotations

from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

import numpy as np

from ...table.calls import Call
from ...table.hands import WHOLE_SUIT, Card, Hand
from ..auction.position import Position
from ..conditions.grid import grid
from .packs import Holdings
from .sampling import Wanted, sample_hands

_SEARCHED_IN_FULL = 2
_SAMPLES = 20_000
_STARTS = 12


class Swap(NamedTuple):
    given: tuple[Card, ...]
    taken: tuple[Card, ...]
    hand: Hand
    is_smallest: bool
    """Whether every smaller change was tried."""


def smallest_change(position: Position, hand: Hand, call: Call) -> Swap | None:
    reading = position.after(call).reading
    if not any(candidate.call is call for candidate in position.candidates):
        return None
    wanted = Wanted(tests=(lambda hands: position.calls_for(hands) == int(call),))
    held = np.array(hand.holdings, np.int16)
    for cards in range(1, _SEARCHED_IN_FULL + 1):
        near = _swaps(held, held, held ^ WHOLE_SUIT, cards)
        if len(found := near[wanted.fitting(near)]):
            return least_change(hand, found)
    drawn = sample_hands(replace(wanted, cells=reading.possible.cells), _SAMPLES, np.random.default_rng(0))
    if not len(drawn):
        return None
    best = _closest(
        np.array([_drawn_back(far, held, wanted) for far in _closest(drawn, held)[:_STARTS]]), held
    )[0]
    return _swap(hand, best, is_smallest=int(np.bitwise_count(best & ~held).sum()) == _SEARCHED_IN_FULL + 1)


def least_change(hand: Hand, changed: Holdings) -> Swap:
    return _swap(hand, _closest(changed, np.array(hand.holdings, np.int16))[0], is_smallest=True)


def one_card_changes(hand: Hand) -> Holdings:
    held = np.array(hand.holdings, np.int16)
    return _swaps(held, held, held ^ WHOLE_SUIT, 1)


def _card_sets(cards: Holdings, size: int) -> Holdings:
    singles = [
        np.eye(4, dtype=np.int16)[s] << rank for s in range(4) for rank in range(13) if cards[s] >> rank & 1
    ]
    return np.array([sum(group) for group in combinations(singles, size)], np.int16).reshape(-1, 4)


def _swaps(hand: Holdings, giving: Holdings, taking: Holdings, cards: int) -> Holdings:
    return np.asarray(hand ^ _card_sets(giving, cards)[:, None] ^ _card_sets(taking, cards)).reshape(-1, 4)


def _drawn_back(far: Holdings, held: Holdings, wanted: Wanted) -> Holdings:
    """Give back the original cards one at a time, for as long as the call stays."""
    while True:
        nearer = _swaps(far, far & ~held, held & ~far, 1)
        if not len(found := nearer[wanted.fitting(nearer)]):
            return far
        far = _closest(found, held)[0]


def _closest(hands: Holdings, held: Holdings) -> Holdings:
    """Fewest cards first; then the least change in points, and the lowest cards."""
    changed = hands ^ held
    points = np.abs(grid().points.array[hands] - grid().points.array[held]).sum(axis=1)
    return hands[np.lexsort((changed.sum(axis=1), points, np.bitwise_count(changed).sum(axis=1)))]


def _swap(hand: Hand, holdings: Holdings, is_smallest: bool) -> Swap:
    new = Hand(tuple(holdings.tolist()))
    before, after = list(hand), list(new)
    given, taken = tuple(c for c in before if c not in after), tuple(c for c in after if c not in before)
    return Swap(given, taken, new, is_smallest)
