"""Which hands reach a position, and where they go from it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from math import prod
from typing import NamedTuple

import numpy as np

from ..engine.auction.position import Position
from ..engine.conditions.values import Hands
from ..engine.dealing.packs import Holdings, pack_without, whole_pack
from ..engine.dealing.sampling import Dealer, wanted_by
from ..engine.memo import Memo
from ..engine.tables.candidates import Candidate
from ..engine.tables.compiling import BoundTable
from ..engine.tables.rulebook import CACHED_POSITIONS
from ..table.calls import PASS
from ..table.hands import Hand

TRIES = 300
SEED = 0
_MOST_DEALT, _FEWEST_DEALS = 80_000, 100
_MOST_SETS, _MOST_WITH_THE_FLOOR = 20_000, 64


class Holders(NamedTuple):
    """A sample of some hands, and the share of all hands that are like them."""

    holdings: Holdings
    share: float

    def hand(self, index: int = 0) -> Hand:
        return Hand(tuple(self.holdings[index].tolist()))


Outlets = Mapping[Candidate, int]
"""Candidates that the player on turn may choose, in order, each with the cells in which he may."""


class _Known:
    """What has been worked out about a rulebook's positions. The rulebook owns it."""

    def __init__(self) -> None:
        self.agreed = Memo(self._agreed, 2 * CACHED_POSITIONS)
        self.outlets = Memo(self._outlets, _MOST_WITH_THE_FLOOR)
        self.tables = Memo(self._tables, 2 * CACHED_POSITIONS)
        self._one_copy = Memo[int, int](lambda cells: cells, _MOST_SETS)

    @classmethod
    def of(cls, position: Position) -> _Known:
        derived = position.rulebooks[0].derived
        known: _Known = derived.get(cls) or derived.setdefault(cls, cls())
        return known

    def _agreed(self, position: Position) -> tuple[Outlets, int]:
        found, left = _shared_out(
            position.facts.me.reading.possible.cells, position.agreed_candidates, position
        )
        return {candidate: self._one_copy[cells] for candidate, cells in found.items()}, self._one_copy[left]

    def _outlets(self, position: Position) -> Outlets:
        found, left = self.agreed[position]
        return {**found, **_shared_out(left, _unagreed(position), position)[0]} if left else found

    def _tables(self, position: Position) -> list[BoundTable]:
        return position.tables


def _shared_out(cells: int, candidates: Iterable[Candidate], position: Position) -> tuple[Outlets, int]:
    """With the cells that none of the candidates surely takes."""
    facts, found = position.facts, {}
    for candidate in candidates:
        if taken := candidate.sieve.narrowed(cells, facts, surely=False):
            found[candidate] = taken
            if not (cells := cells ^ candidate.sieve.narrowed(taken, facts, surely=True)):
                break
    return found, cells


def _unagreed(position: Position) -> list[Candidate]:
    return [candidate for candidate in position.candidates if not candidate.is_agreed]


def outlets(position: Position) -> Outlets:
    return _Known.of(position).outlets[position]


def agreed_outlets(position: Position) -> Outlets:
    """The floor's rules are most of the work, so ask for them only where they matter."""
    return _Known.of(position).agreed[position][0]


def cells_left_to_the_floor(position: Position) -> int:
    return _Known.of(position).agreed[position][1]


def tables_at(position: Position) -> list[BoundTable]:
    return _Known.of(position).tables[position]


def choosable(position: Position, wanted: Callable[[Candidate], object] = bool) -> Iterator[Candidate]:
    """Those of the outlets that are wanted. Each is tested only when its turn comes."""
    facts, listed = position.facts, position.agreed_candidates
    left, done = None, 0
    for index, candidate in enumerate(_then_the_floor(listed, position)):
        if not wanted(candidate):
            continue
        left = facts.me.reading.possible.cells if left is None else left
        cells = candidate.sieve.narrowed(left, facts, surely=False)
        while done < index and cells & left:
            left ^= listed[done].sieve.narrowed(left, facts, surely=True)
            done += 1
        if cells & left:
            yield candidate
        if not left:
            return


def _then_the_floor(listed: list[Candidate], position: Position) -> Iterator[Candidate]:
    yield from listed
    listed += (floor := _unagreed(position))
    yield from floor


def holders(position: Position, seat: int, within: int | None = None, tries: int = TRIES) -> Holders:
    """Hands in these cells that make all of a seat's calls."""
    wanted = wanted_by(position, seat)
    cells = wanted.cells if within is None else wanted.cells & within
    drawn = pack_without(position.conditions.faced).draw(cells, tries, np.random.default_rng(SEED))
    kept = drawn[wanted.fitting(drawn)] if len(drawn) else drawn
    return Holders(kept, share_of(cells) * len(kept) / tries)


def at_the_table(position: Position, count: int) -> Holdings:
    """Hands of the player on turn, from deals in which the others would make the calls that they have.

    There are none if nobody else has called, or if such deals are too rare to find quickly.
    """
    has_bid = {before.turn for before, after in position.history() if after.reading.call is not PASS}
    others = set(position.auction.callers) - {position.turn}
    # Passes say least, so they are the first to be left out.
    for seats in dict.fromkeys((frozenset(others), frozenset(others & has_bid))):
        if not seats or position.conditions.faced:
            break
        wanted = {int(seat): wanted_by(position, seat) for seat in (*seats, position.turn)}
        dealer = Dealer(wanted, np.random.default_rng(SEED))
        found: list[Holdings] = []
        while dealer.is_possible and dealer.work < _MOST_DEALT and sum(map(len, found)) < count:
            found.append(dealer.batch()[:, position.turn])
        if sum(map(len, found)) >= _FEWEST_DEALS:
            return np.concatenate(found)[: 2 * count]
    return np.zeros((0, 4), np.int16)


def choosers(position: Position, candidates: Collection[Candidate], tries: int = TRIES) -> Holders:
    """Hands with which the player on turn has come this far, and now chooses one of these candidates."""
    cells = 0
    for candidate, more in outlets(position).items():
        cells |= more if candidate in candidates else 0
    arrived = holders(position, position.turn, cells, tries)
    if not arrived.share:
        return arrived
    kept = np.array([choice in candidates for choice in choices(position, arrived, cells)])
    return Holders(arrived.holdings[kept], arrived.share * float(kept.mean()))


def choices(position: Position, hands: Holders, within: int) -> list[Candidate]:
    """Each hand's. All have made the player's calls, and lie in these cells."""
    rivals = [candidate for candidate, cells in outlets(position).items() if cells & within]
    return [rivals[index] for index in position.choose_many(Hands(hands.holdings), rivals)]


def share_of(cells: int) -> float:
    return whole_pack().share(cells)


def rough_chance(position: Position) -> float:
    """How often a deal starts with this auction, going by shape and points and taking each hand alone."""
    return prod(player.reading.possible.share for player in position.players)
