"""Compare the calls that the system allows, on deals that fit the auction."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass, field

import numpy as np
from numpy.random import Generator

from ..engine.auction.position import Position
from ..engine.dealing.packs import Holdings
from ..engine.tables.candidates import Candidate
from ..games.laws import Laws
from ..table.calls import Call
from ..table.hands import Hand
from .hidden import HiddenHands
from .margins import Margins
from .outcomes import Floats, Outcome, Scorer, gain
from .rollouts import Rollouts
from .settings import Effort, Scoring, Simulation

# The deals of each round. After each, a call that is unlikely to be chosen is dropped.
_ROUNDS: dict[Effort, tuple[int, ...]] = {
    "quick": (24, 24),
    "normal": (24, 48, 128, 200),
    "deep": (100, 300, 600, 1000),
    "solver": (24, 24, 48),
}
_FEWEST_DEALS = 16
_AMPLE: dict[Effort, int] = {"quick": 48, "normal": 72, "deep": 400, "solver": 48}
"""The book is never left on fewer deals than this."""
_HOPE = 1.5
"""Standard errors by which a call may trail the best, and stay in the running."""
_CLEAR = 2.5
"""Standard errors that settle a comparison early."""


@dataclass
class Trial:
    """One call, on the deals for which it stayed in the running."""

    candidate: Candidate
    outcomes: list[Outcome] = field(default_factory=list)
    gains: Floats = field(default_factory=lambda: np.zeros(0))
    """Over the book's call, on each deal."""
    margin: float = 0.0
    """What it must gain for the robot to leave the book."""

    @property
    def gain(self) -> float:
        return float(self.gains.mean())

    @property
    def error(self) -> float:
        """The standard error of `gain`."""
        return standard_error(self.gains)

    @property
    def surplus(self) -> float:
        return self.gain - self.margin

    def penalties(self, side: int) -> float:
        """The share of the deals on which that side defends a doubled contract."""
        contracts = [contract for outcome in self.outcomes for contract in outcome.contracts]
        return sum(1 for c in contracts if c and c.doubled and c.declarer.side != side) / len(contracts)

    def may_overtake(self, other: Trial) -> bool:
        return self.surplus + _HOPE * standard_error(self.gains - other.gains) > other.surplus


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

    def trial_of(self, call: Call) -> Trial:
        return next(trial for trial in self.trials if trial.candidate.call is call)


def compare(position: Position, hand: Hand, calls: dict[Call, Candidate], settings: Simulation) -> Comparison:
    """`calls` has the book's first. Only the position and the one hand are used."""
    scoring, generator = settings.scoring or usual_scoring(position), seeded(position, hand)
    side = position.turn.side
    scorer = Scorer(position, scoring, settings.effort == "solver")
    hidden = HiddenHands(position, hand, generator)
    book, *rivals = trials = [Trial(candidate) for candidate in calls.values()]
    dealt, ample = np.zeros((0, 4, 4), np.int16), _AMPLE[settings.effort]
    margins = Margins(position, hand, book.candidate, scoring)
    for count in _ROUNDS[settings.effort]:
        deals = hidden.more(count)
        if len(deals) < _FEWEST_DEALS:
            break
        dealt = np.concatenate((dealt, deals))
        rollouts, running = Rollouts(deals, position.turn), [book, *rivals]
        endings = [rollouts.endings(position.after(trial.candidate.call)) for trial in running]
        outcomes = scorer.outcomes(deals, endings, generator)
        for trial, outcome in zip(running, outcomes, strict=True):
            trial.outcomes.append(outcome)
            trial.gains = np.concatenate((trial.gains, gain(outcome.points, outcomes[0].points, scoring)))
        book_penalties = book.penalties(side)
        for rival in rivals:
            more_penalties = rival.penalties(side) - book_penalties
            rival.margin = margins.of(rival.candidate.call, hidden.is_loosened, more_penalties)
        rivals = _still_running(book, rivals)
        is_settled = len(rivals) == 1 and rivals[0].surplus > _CLEAR * rivals[0].error
        if not rivals or (is_settled and len(dealt) > ample) or len(deals) < count:
            break
    if not len(dealt):
        return Comparison(scoring, book.candidate, book.candidate, [], dealt, hidden.is_loosened)
    winners = [rival for rival in rivals if rival.surplus > rival.error and len(dealt) >= ample]
    choice = max(winners, key=lambda rival: rival.surplus, default=book)
    return Comparison(scoring, book.candidate, choice.candidate, trials, dealt, hidden.is_loosened)


def _still_running(book: Trial, rivals: list[Trial]) -> list[Trial]:
    best = max(rivals, key=lambda rival: rival.surplus - rival.error)
    return [
        rival for rival in rivals if rival.may_overtake(book) and (rival is best or rival.may_overtake(best))
    ]


def standard_error(gains: Floats) -> float:
    return float(gains.std(ddof=1) / np.sqrt(len(gains)))


def usual_scoring(position: Position) -> Scoring:
    conditions = position.conditions
    is_rubber = position.rulebooks[0].laws.name != Laws.name or any(conditions.score) or any(conditions.games)
    return "rubber" if is_rubber else "imps"


def seeded(position: Position, hand: Hand) -> Generator:
    conditions = position.conditions
    question = f"{hand} {position.auction} {conditions.vul} {conditions.score} {conditions.games}"
    return np.random.default_rng(int.from_bytes(hashlib.sha256(question.encode()).digest()[:8], "little"))
