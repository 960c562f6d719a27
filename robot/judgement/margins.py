"""How much a call must gain for the robot to leave the book: more, the more it rests on the opponents."""

from __future__ import annotations

from ..engine.candidates import Candidate
from ..engine.position import Position
from .settings import Scoring

_UNITS: dict[Scoring, float] = {"imps": 1, "matchpoints": 10, "rubber": 0.5}
"""What counts as an IMP: in percent of a top, and as a share of the points that make a game."""

_LEAST = 0.2
_AGAINST_AN_AGREEMENT = 0.5
"""Partner expects an agreement to be kept, and the floor only to be sensible."""
_FOR_EACH_ACTION = 0.15
"""Each bid or double by the opponents is another chance that they do not play as the rules assume."""
_MOST_ACTIONS = 4
_IF_LOOSENED = 1.2
"""Opponents who cannot have what they promised are being misread."""
_FOR_A_PENALTY = 1.2
"""Doubled opponents often hold more than they have shown, or find a better place to play."""


def margin(
    position: Position, book: Candidate, scoring: Scoring, is_loosened: bool, more_penalties: float
) -> float:
    """`more_penalties` is the share of the deals on which the call doubles them, less the book's share."""
    imps = (
        _LEAST
        + _AGAINST_AN_AGREEMENT * book.is_agreed
        + _FOR_EACH_ACTION * min(position.facts.they.actions, _MOST_ACTIONS)
        + _IF_LOOSENED * is_loosened
        + _FOR_A_PENALTY * max(more_penalties, 0)
    )
    return imps * _UNITS[scoring] * (position.book.laws.game_points if scoring == "rubber" else 1)
