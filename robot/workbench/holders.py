"""Which hands reach a position, and where they go from it."""

from __future__ import annotations

from collections.abc import Collection
from functools import lru_cache
from math import prod
from typing import NamedTuple

import numpy as np

from ..engine.auction.position import Position
from ..engine.conditions.values import Hands
from ..engine.dealing.packs import Holdings, pack_without, whole_pack
from ..engine.dealing.sampling import wanted_by
from ..engine.tables.candidates import Candidate
from ..engine.tables.rulebook import CACHED_POSITIONS
from ..table.hands import Hand

TRIES = 300
SEED = 0


class Holders(NamedTuple):
    """A sample of some hands, and the share of all hands that are like them."""

    holdings: Holdings
    share: float

    def hand(self, index: int = 0) -> Hand:
        return Hand(tuple(self.holdings[index].tolist()))


@lru_cache(CACHED_POSITIONS)
def choosable(position: Position) -> tuple[Candidate, ...]:
    return tuple(outlets(position))


@lru_cache(64)
def outlets(position: Position) -> dict[Candidate, int]:
    """The candidates that the player on turn may choose, each with the cells in which he may."""
    remaining = position.facts.me.reading.possible.cells
    found = {}
    for candidate in position.candidates:
        may_hold, may_fail = position.facts.cells(candidate.need)
        if cells := may_hold & remaining:
            found[candidate] = cells
            if not (remaining := remaining & may_fail):
                break
    return found


def holders(position: Position, seat: int, within: int | None = None, tries: int = TRIES) -> Holders:
    """Hands in these cells that make all of a seat's calls."""
    wanted = wanted_by(position, seat)
    cells = wanted.cells if within is None else wanted.cells & within
    drawn = pack_without(position.conditions.faced).draw(cells, tries, np.random.default_rng(SEED))
    kept = drawn[wanted.fitting(drawn)] if len(drawn) else drawn
    return Holders(kept, share_of(cells) * len(kept) / tries)


def choosers(position: Position, candidates: Collection[Candidate], tries: int = TRIES) -> Holders:
    """Hands with which the player on turn has come this far, and now chooses one of these candidates."""
    cells = 0
    for candidate, more in outlets(position).items():
        cells |= more if candidate in candidates else 0
    arrived = holders(position, position.turn, cells, tries)
    if not arrived.share:
        return arrived
    is_wanted = np.array([candidate in candidates for candidate in position.candidates])
    kept = is_wanted[position.choose_many(Hands(arrived.holdings))]
    return Holders(arrived.holdings[kept], arrived.share * float(kept.mean()))


@lru_cache(2048)
def share_of(cells: int) -> float:
    return whole_pack().share(cells)


def rough_chance(position: Position) -> float:
    """How often a deal starts with this auction, going by shape and points and taking each hand alone."""
    return prod(share_of(player.reading.possible.cells) for player in position.players)
