"""What a player's calls have shown, as ranges and in words."""

from __future__ import annotations

from ..engine.handsets import ANY_HAND, HandSet
from ..engine.nodes import leaf
from ..engine.reading import Reading
from ..table.strains import SUITS, SUITS_DOWNWARDS
from .words import listed, quantity, span

Ranges = dict[str, tuple[int, int]]

_POINTS = leaf("points")
_MEASURES = {"hcp": _POINTS} | {str(suit): leaf("length", suit) for suit in SUITS_DOWNWARDS}
# An upper end that fewer hands than this would pass anyway goes without saying.
_WORTH_SAYING = 0.002
_LONG, _SHORT = 3, 3


def exact_ranges(reading: Reading) -> Ranges:
    return {name: _whole(reading.possible.bounds(node)) for name, node in _MEASURES.items()}


def promised_ranges(reading: Reading) -> Ranges:
    return {name: _whole(reading.promised[node]) for name, node in _MEASURES.items()}


def _whole(ends: tuple[float, float]) -> tuple[int, int]:
    return int(ends[0]), int(ends[1])


def promise(reading: Reading) -> str:
    """ "11-21 HCP and 5+ spades", or nothing if the calls have said nothing."""
    ranges = promised_ranges(reading)
    parts = [_points(*ranges["hcp"])]
    lengths = {str(suit): ranges[str(suit)] for suit in SUITS_DOWNWARDS}
    if _is_flat(reading.promised):
        parts.append("no singleton or void")
    for suit, (low, high) in sorted(lengths.items(), key=lambda item: -item[1][0]):
        if low >= _LONG:
            parts.append(quantity(span(low, high if high <= low + 1 else None), suit))
        elif high <= _SHORT:
            parts.append(quantity(span(low or None, high) if high else "no", suit))
    return listed([part for part in parts if part])


def _points(low: int, high: int) -> str:
    beyond = sum(chance for points, chance in ANY_HAND.chances(_POINTS).items() if points > high)
    is_open = beyond < _WORTH_SAYING and high > low + 5
    return "" if is_open and not low else f"{span(low, None if is_open else high)} HCP"


def _is_flat(hands: HandSet) -> bool:
    return hands.bounds(leaf("nth", len(SUITS) - 1))[0] >= 2
