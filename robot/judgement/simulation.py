"""Compare the calls that the system allows, on deals that fit the auction."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass, field

import numpy as np
from numpy.random import Generator

from ..engine.candidates import Candidate
from ..engine.dealing import Holdings
from ..engine.position import Position
from ..games.laws import Laws
from ..table.calls import Call
from ..table.hands import Hand
from .hidden import HiddenHands
from .outcomes import Floats, Outcome, Scorer, gain
from .rollouts import Rollouts
from .settings import Effort, Scoring, Simulation

# The deals of each round. After each, a call that is clearly no better than the book's is dropped.
_ROUNDS: dict[Effort, tuple[int, ...]] = {
    "quick": (24, 24),
    "normal": (24, 40, 64, 72),
    "deep": (100, 200, 300, 400),
    "solver": (24, 24, 48),
}
_FEWEST_DEALS = 16
# A rival must gain this much, beyond its standard error, for the robot to leave the book.
_MARGINS: dict[Scoring, float] = {"imps": 0.3, "matchpoints": 3, "rubber": 0.15}
"""In IMPs, in percent of a top, and as a share of the points that make a game."""
_LOOSE_MARGIN = 5
"""Times the usual one. Opponents who cannot have what they promised are being misread."""
_CLEAR = 2.5
"""Standard errors that settle a comparison early."""


@dataclass
class Trial:
    """One call, on the deals for which it stayed in the running."""

    candidate: Candidate
    outcomes: list[Outcome] = field(default_factory=list)
    gains: Floats = field(default_factory=lambda: np.zeros(0))
    """Over the book's call, on each deal."""

    @property
    def gain(self) -> float:
        return float(self.gains.mean())

    @property
    def error(self) -> float:
        """The standard error of `gain`."""
        return float(self.gains.std(ddof=1) / np.sqrt(len(self.gains)))


@dataclass(frozen=True)
class Comparison:
    """Seats are the position's. With too few deals that fit, there are no trials and the book stands."""

    scoring: Scoring
    book: Candidate
    choice: Candidate
    trials: list[Trial]
    """The book's first."""
    deals: Holdings
    is_loosened: bool


def compare(position: Position, hand: Hand, calls: dict[Call, Candidate], settings: Simulation) -> Comparison:
    """`calls` has the book's first. Only the position and the one hand are used."""
    scoring, generator = settings.scoring or _usual_scoring(position), _generator(position, hand)
    scorer = Scorer(
        position.book.laws, position.conditions, scoring, position.turn.side, settings.effort == "solver"
    )
    hidden = HiddenHands(position, hand, generator)
    usual_margin = _MARGINS[scoring] * (position.book.laws.game_points if scoring == "rubber" else 1)
    book, *rivals = trials = [Trial(candidate) for candidate in calls.values()]
    dealt = np.zeros((0, 4, 4), np.int16)
    for count in _ROUNDS[settings.effort]:
        deals = hidden.more(count)
        margin = usual_margin * (_LOOSE_MARGIN if hidden.is_loosened else 1)
        if len(deals) < _FEWEST_DEALS:
            break
        dealt = np.concatenate((dealt, deals))
        rollouts, running = Rollouts(deals, position.turn), [book, *rivals]
        endings = [rollouts.endings(position.after(trial.candidate.call)) for trial in running]
        outcomes = scorer.outcomes(deals, endings, generator)
        for trial, outcome in zip(running, outcomes, strict=True):
            trial.outcomes.append(outcome)
            trial.gains = np.concatenate((trial.gains, gain(outcome.points, outcomes[0].points, scoring)))
        rivals = [rival for rival in rivals if rival.gain + 1.5 * rival.error > margin]
        is_settled = len(rivals) == 1 and rivals[0].gain - _CLEAR * rivals[0].error > margin
        if not rivals or is_settled or len(deals) < count:
            break
    if not len(dealt):
        return Comparison(scoring, book.candidate, book.candidate, [], dealt, hidden.is_loosened)
    winners = [rival for rival in rivals if rival.gain - rival.error > margin]
    choice = max(winners, key=lambda rival: rival.gain, default=book)
    return Comparison(scoring, book.candidate, choice.candidate, trials, dealt, hidden.is_loosened)


def _usual_scoring(position: Position) -> Scoring:
    conditions = position.conditions
    is_rubber = position.book.laws.name != Laws.name or any(conditions.score) or any(conditions.games)
    return "rubber" if is_rubber else "imps"


def _generator(position: Position, hand: Hand) -> Generator:
    conditions = position.conditions
    question = f"{hand} {position.auction} {conditions.vul} {conditions.score} {conditions.games}"
    return np.random.default_rng(int.from_bytes(hashlib.sha256(question.encode()).digest()[:8], "little"))
