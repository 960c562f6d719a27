"""Auctions that reach a slam convention cannot be listed, but most can be known by their last calls."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from random import Random

from ...engine.auction.playing import Bidding, bid_together
from ...engine.auction.position import Position, first_position
from ...engine.tables.rulebook import Rulebook
from ...table.calls import PASS, Call
from ...table.deals import Deal
from ...table.seats import BoardConditions
from ..holders import SEED
from .contents import opening_passes

CallAfter = tuple[tuple[Call, ...], Call]
"""Earlier calls, and the call."""

_SEAT_MATTERS_FOR, _SLAM_ZONE = 4, 4
_LONGEST_ENDING, _AGREEMENT = 6, 2 / 3


def calls_made(ours: Rulebook, theirs: Rulebook, deals: int, seed: int = SEED) -> dict[CallAfter, Position]:
    """By our side on random deals, with the position after each. Long auctions lose their opening passes."""
    generator, made = Random(seed), dict[CallAfter, Position]()
    boards = (BoardConditions.of_board(number) for number in range(1, deals + 1))
    biddings = (
        Bidding(first_position(ours, theirs, each), Deal.random(generator), each.dealer, None)
        for each in boards
    )
    for _, finish in sorted(bid_together(biddings), key=lambda pair: pair[0]):
        for before, after in finish.position.history():
            if before.rulebook is ours and (after.reading.call is not PASS or after.signal.alert):
                calls = before.auction.calls[opening_passes(before) :]
                calls = calls if len(calls) > _SEAT_MATTERS_FOR else before.auction.calls
                made.setdefault((calls, after.reading.call), after)
    return made


def common_endings(names: Mapping[CallAfter, str]) -> dict[CallAfter, str]:
    """The name that a call usually has after an ending, shortest ending first.

    An empty name is for a call that is not alerted, as an exception to a shorter ending.
    """
    endings: dict[CallAfter, str] = {}
    for length in range(0, _LONGEST_ENDING + 1, 2):
        groups: dict[CallAfter, Counter[str]] = {}
        for (calls, call), name in names.items():
            if len(calls) > length and call is not PASS and (length or call.level >= _SLAM_ZONE):
                groups.setdefault((calls[len(calls) - length :], call), Counter())[name] += 1
        for key, counts in groups.items():
            name, count = counts.most_common(1)[0]
            if count >= _AGREEMENT * counts.total() and name != name_by_ending(endings, *key):
                endings[key] = name
    return endings


def name_by_ending(endings: Mapping[CallAfter, str], calls: tuple[Call, ...], call: Call) -> str:
    keys = ((calls[start:], call) for start in range(len(calls) + 1))
    return next((endings[key] for key in keys if key in endings), "")
