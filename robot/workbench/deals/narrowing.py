"""What conditions leave possible for each seat. Nothing here rules out a hand that could fit."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...engine.conditions.algebra import negation, rebuilt
from ...engine.conditions.bounds import Bounds, holdings_allowed
from ...engine.conditions.grid import SHAPES, grid
from ...engine.conditions.nodes import FALSE, TRUE, And, Named, Node, Not, Or
from ...engine.conditions.valuations import HOLDINGS
from ...engine.dealing.sampling import Wanted
from ...table.errors import BridgeError
from ...table.hands import WHOLE_SUIT, Card
from ...table.seats import Seat
from ...table.strains import SUITS


class NoSuchDealError(BridgeError):
    """No deal fits, or none could be found."""


def hand_alone(node: Node, unknown: Node = TRUE) -> Node:
    """What a condition needs of the hand, whatever the auction and the other hands are."""
    if not node.auction:
        return node
    if isinstance(node, And | Or):
        return rebuilt(node, [hand_alone(child, unknown) for child in node.children])
    if isinstance(node, Not):
        return negation(hand_alone(node.part, FALSE if unknown is TRUE else TRUE))
    return hand_alone(node.body, unknown) if isinstance(node, Named) else unknown


def also(wanted: Wanted, condition: Node, bounds: Bounds) -> Wanted:
    """`wanted`, and a condition on the hand alone."""
    if condition is TRUE:
        return wanted
    allowed = np.array([holdings_allowed(condition, suit) for suit in SUITS])
    return Wanted(
        wanted.cells & bounds.possible[condition],
        (lambda hands: hands.satisfy(condition), *wanted.tests),
        allowed if wanted.allowed is None else allowed & wanted.allowed,
    )


def _measures() -> dict[str, tuple[NDArray[Any], int]]:
    """Each cell's value, and the pack's total."""
    rows = grid().rows
    return {
        "HCP": (np.arange(rows).repeat(len(SHAPES)), 4 * int(grid().points.array[WHOLE_SUIT])),
        **{str(suit): (np.tile(SHAPES[:, suit], rows), 13) for suit in SUITS},
    }


def from_one_pack(wanted: dict[Seat, Wanted]) -> dict[Seat, Wanted]:
    """Each of the four seats, less what the others must hold. It raises an error if nothing is left."""
    wanted = _sharing_cards(wanted)
    masks = {seat: grid().unpack(want.cells) & (want.pack().weights > 0) for seat, want in wanted.items()}
    size = None
    while size != (size := sum(int(mask.sum()) for mask in masks.values())):
        for name, (values, total) in _measures().items():
            _check_left(masks)
            lows, highs = (
                {seat: int(end(values[m])) for seat, m in masks.items()} for end in (np.min, np.max)
            )
            least, most = sum(lows.values()), sum(highs.values())
            if least > total or most < total:
                need = f"at least {least}" if least > total else f"at most {most}"
                raise NoSuchDealError(f"no deal fits: the hands hold {need} {name}, and the pack has {total}")
            for seat, mask in masks.items():
                mask &= (values <= total - least + lows[seat]) & (values >= total - most + highs[seat])
    return {
        seat: replace(want, cells=grid().pack(masks[seat].reshape(grid().weights.shape)))
        for seat, want in wanted.items()
    }


def _check_left(masks: dict[Seat, NDArray[np.bool_]]) -> None:
    for seat, mask in masks.items():
        if not mask.any():
            raise NoSuchDealError(f"no deal fits: the other hands leave {seat} no hand that will do")


def _sharing_cards(wanted: dict[Seat, Wanted]) -> dict[Seat, Wanted]:
    owners: dict[Card, Seat] = {}
    for seat, want in wanted.items():
        own = want.pack()
        if not own.share(want.cells):
            raise NoSuchDealError(f"no deal fits: no hand is all that {seat}'s must be")
        for suit, holdings in zip(SUITS, own.available, strict=True):
            in_all = int(np.bitwise_and.reduce(holdings))
            for card in (Card(suit, rank) for rank in range(13) if in_all >> rank & 1):
                if owners.setdefault(card, seat) is not seat:
                    raise NoSuchDealError(f"no deal fits: {owners[card]} and {seat} both hold {card.pretty}")
    shared = dict(wanted)
    for card, owner in owners.items():
        for seat in shared.keys() - {owner}:
            before = shared[seat].allowed
            allowed = np.ones((4, len(HOLDINGS)), bool) if before is None else before.copy()
            allowed[card.suit] &= HOLDINGS >> card.rank & 1 == 0
            shared[seat] = replace(shared[seat], allowed=allowed)
    return shared
