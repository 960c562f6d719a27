"""Bid many deals out from one position, by the rules for all four seats."""

from __future__ import annotations

from collections import defaultdict

from ..engine.auction.position import Position
from ..engine.conditions.values import HandFacts, Hands
from ..engine.dealing.packs import Holdings
from ..games.auction import Contract
from ..table.calls import CALLS, Call

# Below this many hands, one at a time is quicker than numpy.
_SMALLEST_BATCH = 96

Endings = dict[Contract | None, list[int]]
"""The deals that end in each contract."""


class Rollouts:
    """In these deals the seat `known` holds the same hand throughout."""

    def __init__(self, deals: Holdings, known: int) -> None:
        self._deals, self._known = deals, known
        self._holdings = deals.tolist()
        self._counted: dict[tuple[int, int], HandFacts] = {}

    def endings(self, start: Position) -> Endings:
        endings: Endings = defaultdict(list)
        waiting = [(start, list(range(len(self._deals))))]
        while waiting:
            position, rows = waiting.pop()
            if position.is_over:
                endings[position.auction.contract] += rows
            else:
                waiting += [
                    (position.after(call), some) for call, some in self._calls(position, rows).items()
                ]
        return endings

    def _calls(self, position: Position, rows: list[int]) -> dict[Call, list[int]]:
        seat = position.turn
        if seat == self._known or len(position.candidates) == 1:
            return {position.choose(self._hand(0, seat)).call: rows}
        if len(rows) >= _SMALLEST_BATCH:
            calls = [CALLS[number] for number in position.calls_for(Hands(self._deals[rows, seat])).tolist()]
        else:
            calls = [position.choose(self._hand(row, seat)).call for row in rows]
        by_call = defaultdict(list)
        for row, call in zip(rows, calls, strict=True):
            by_call[call].append(row)
        return by_call

    def _hand(self, row: int, seat: int) -> HandFacts:
        hand = self._counted.get((row, seat))
        if hand is None:
            hand = self._counted[row, seat] = HandFacts(self._holdings[row][seat])
        return hand
