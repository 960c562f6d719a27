"""How far a hand is from what a call shows."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...engine.auction.position import Position
from ...engine.conditions.grid import SHAPE_INDEX, SHAPES, grid
from ...engine.conditions.handsets import HandSet
from ...engine.conditions.values import Hands, counted
from ...engine.dealing.nearest import Swap, least_change, one_card_changes
from ...engine.dealing.packs import Holdings
from ...engine.tables.candidates import Candidate
from ...table.calls import Call
from ...table.hands import Hand


class Gap(NamedTuple):
    points: int
    """What the hand has to spare; negative if it falls short."""
    cards: int
    """How many would have to move to another suit."""

    @property
    def size(self) -> int:
        return abs(self.points) + self.cards


def gap_to(shown: HandSet, hand: Hand) -> Gap:
    """To the nearest hand of the set. Of two that are as near, the one nearer in shape."""
    points, shapes = grid().unpack(shown.cells).reshape(grid().weights.shape).nonzero()
    spare = counted(hand).points - points
    cards = np.abs(SHAPES - np.array(hand.lengths)).sum(axis=1)[shapes] // 2
    nearest = np.lexsort((cards, np.abs(spare) + cards))[0]
    return Gap(int(spare[nearest]), int(cards[nearest]))


def has_shape(shown: HandSet, hand: Hand) -> bool:
    """At any strength."""
    return bool(
        grid().unpack(shown.cells).reshape(grid().weights.shape)[:, SHAPE_INDEX[hand.lengths[:3]]].any()
    )


def nearly_fits(position: Position, hand: Hand, rules: Sequence[Candidate], points: int) -> bool:
    """Whether changing one card, and the count by no more than `points`, can satisfy one of the rules."""
    near = Hands(_neighbours(hand, points))
    return any(near.satisfy(position.facts.folded(rule.need)).any() for rule in rules)


def nearly_chosen(position: Position, hand: Hand, call: Call, points: int) -> Swap | None:
    """Such a change that makes this the robot's own call, if there is one."""
    near = _neighbours(hand, points)
    found = near[position.calls_for(Hands(near)) == int(call)]
    return least_change(hand, found) if len(found) else None


def _neighbours(hand: Hand, points: int) -> Holdings:
    changed = one_card_changes(hand)
    return np.asarray(
        changed[np.abs(grid().points.array[changed].sum(axis=1) - counted(hand).points) <= points]
    )
