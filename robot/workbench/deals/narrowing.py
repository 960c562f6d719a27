"""What conditions leave possible for each seat. Nothing here rules out a hand that could fit."""

from __future__ import annotations

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...engine import nodes
from ...engine.cells import cells_of, interval_end
from ...engine.grid import POINTS, SHAPES, WEIGHTS, pack, unpack
from ...engine.lookups import HOLDINGS, LENGTHS
from ...engine.nodes import FALSE, TRUE, Node
from ...engine.sampling import Wanted
from ...table.errors import BridgeError
from ...table.hands import WHOLE_SUIT, Card
from ...table.seats import Seat
from ...table.strains import SUITS

_SUIT_POINTS = int(POINTS.array[WHOLE_SUIT])
_MEASURES: dict[str, tuple[NDArray[Any], int]] = {
    "HCP": (np.arange(len(WEIGHTS)).repeat(len(SHAPES)), 4 * _SUIT_POINTS),
    **{str(suit): (np.tile(SHAPES[:, suit], len(WEIGHTS)), 13) for suit in SUITS},
}
"""Each cell's value, and the pack's total."""


class NoSuchDealError(BridgeError):
    """No deal fits, or none could be found."""


def hand_alone(node: Node, unknown: Node = TRUE) -> Node:
    """What a condition needs of the hand, whatever the auction and the other hands are."""
    if not node.auction:
        return node
    if node.op in ("and", "or"):
        return nodes.rebuilt(node, [hand_alone(child, unknown) for child in node.children])
    if node.op == "not":
        return nodes.negation(hand_alone(node.args[0], FALSE if unknown is TRUE else TRUE))
    return hand_alone(node.args[1], unknown) if node.op == "named" else unknown


def also(wanted: Wanted, condition: Node) -> Wanted:
    """`wanted`, and a condition on the hand alone."""
    if condition is TRUE:
        return wanted
    allowed = np.array([_holdings_allowed(condition, suit) for suit in SUITS])
    return Wanted(
        wanted.cells & cells_of(condition, None)[0],
        (lambda hands: hands.satisfy(condition), *wanted.tests),
        allowed if wanted.allowed is None else allowed & wanted.allowed,
    )


def _holdings_allowed(condition: Node, suit: int) -> NDArray[np.bool_]:
    @cache
    def ends(node: Node) -> tuple[Any, Any]:
        match node.op:
            case "const":
                return float(node.args[0]), float(node.args[0])
            case "length" | "lookup":
                values = LENGTHS if node.op == "length" else node.args[0].array
                return (values, values) if node.args[-1] == suit else (values.min(), values.max())
            case "points":
                return POINTS.array, POINTS.array + 3 * _SUIT_POINTS
            case "nth" | "shape":
                return 0, 13 if node.op == "nth" else 1
        lows, highs = zip(*map(ends, node.children), strict=True)
        low, high = (
            interval_end(node.op, lows, highs, upper=False),
            interval_end(node.op, highs, lows, upper=True),
        )
        return np.asarray(low, float), np.asarray(high, float)

    return np.broadcast_to(np.asarray(ends(condition)[1]) != 0, HOLDINGS.shape)


def from_one_pack(wanted: dict[Seat, Wanted]) -> dict[Seat, Wanted]:
    """Each of the four seats, less what the others must hold. It raises an error if nothing is left."""
    wanted = _sharing_cards(wanted)
    masks = {seat: unpack(want.cells) & (want.pack().weights > 0) for seat, want in wanted.items()}
    size = None
    while size != (size := sum(int(mask.sum()) for mask in masks.values())):
        for name, (values, total) in _MEASURES.items():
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
        seat: want._replace(cells=pack(masks[seat].reshape(WEIGHTS.shape))) for seat, want in wanted.items()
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
            shared[seat] = shared[seat]._replace(allowed=allowed)
    return shared
