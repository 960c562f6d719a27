"""The facts of games without fixed partnerships, and of a dummy that is faced during the auction."""

from __future__ import annotations

from dataclasses import replace

from ..table.hands import Hand
from .facts import Facts, Player, Side
from .grid import POINTS
from .nodes import Node
from .reading import NOTHING_SHOWN
from .scalar import HandFacts, function_of


class FacedHand:
    """It is read as a player is, but all that it holds is known. Where none is faced, every amount is 0."""

    def __init__(self, hand: Hand | None) -> None:
        self._counted = hand and HandFacts(hand.holdings, POINTS.values)
        self.reading = self

    def exactly(self, node: Node, asker: Facts) -> float:
        return 0 if self._counted is None else function_of(node)(self._counted, asker)


NO_HAND = FacedHand(None)


def stand_alone(facts: Facts) -> None:
    """Make `we` the player on turn, `they` everyone else, and `partner` someone who has never called."""
    facts.we = _side_of(facts.we, facts.me)
    facts.they = _side_of(facts.they, facts.lho, facts.partner, facts.rho)
    facts.partner = Player(facts.partner.seat, NOTHING_SHOWN)
    facts.contract_partners = False


def _side_of(side: Side, *players: Player) -> Side:
    return replace(
        side,
        actions=sum(player.actions for player in players),
        bids=sum(player.bids for player in players),
        opened=any(player.opened for player in players),
        bid=tuple(map(sum, zip(*(player.bid for player in players), strict=True))),
        named=tuple(map(sum, zip(*(player.named for player in players), strict=True))),
        showed=frozenset().union(*(player.showed for player in players)),
    )
