"""What each ending of an auction is worth on each deal."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from ..engine.auction.position import Position
from ..engine.dealing.packs import Holdings
from ..engine.memo import Memo
from ..games.auction import Contract
from ..games.duplicate import imps
from ..games.laws import Laws
from ..games.results import BOOK_TRICKS
from ..games.rubber import RubberLaws
from ..games.solver import solve_tricks
from ..table.calls import Call
from ..table.deals import Deal
from ..table.hands import Hand
from ..table.seats import SEATS, BoardConditions, Seat
from ..table.strains import Strain
from .rollouts import Endings
from .settings import Scoring
from .tricks import trick_chances

Floats = NDArray[np.float64]
Play = tuple[int, Seat, Strain]
"""A deal's row, the declarer and the strain."""

_DRAWS = 4
"""The estimator gives chances, so each deal is scored at this many evenly spread strokes of luck."""
_IMPS_BY_TENS = np.array([imps(10 * tens) for tens in range(401)])


class Outcome(NamedTuple):
    """One call's results, as [deal, draw]."""

    points: Floats
    """For the side that made the call."""
    tricks: NDArray[np.intp]
    contracts: list[Contract | None]


class Scorer:
    def __init__(self, position: Position, scoring: Scoring, exact: bool) -> None:
        self._side, self._exact = position.turn.side, exact
        self._worth = contract_worth(position.rulebook.laws, position.conditions, scoring)
        draws = (np.arange(_DRAWS) + 0.5) / _DRAWS
        chances = [draws < position.figure(f"doubled_when_{down}_down") for down in ("one", "two")]
        self._doubled_from = np.select(chances, [1, 2], 14)
        """For each draw, the undertricks from which our contract is doubled."""

    def outcomes(self, deals: Holdings, endings: Sequence[Endings], generator: Generator) -> list[Outcome]:
        """Every call meets the same luck, so that luck drops out of the difference between two."""
        plays = list(
            dict.fromkeys(
                play for ending in endings for c, rows in ending.items() for play in _plays(c, rows)
            )
        )
        tricks = _solved(deals, plays) if self._exact else _estimated(deals, plays, generator)
        index = {play: number for number, play in enumerate(plays)}
        outcomes = []
        for ending in endings:
            shape = (len(deals), _DRAWS)
            outcome = Outcome(np.zeros(shape), np.zeros(shape, np.intp), [None] * len(deals))
            for contract, rows in ending.items():
                if contract:
                    outcome.tricks[rows] = taken = tricks[[index[play] for play in _plays(contract, rows)]]
                    outcome.points[rows] = self._points(contract, taken)
                    for row in rows:
                        outcome.contracts[row] = contract
            outcomes.append(outcome)
        return outcomes

    def _points(self, contract: Contract, tricks: NDArray[np.intp]) -> Floats:
        points = self._worth[contract][tricks]
        if contract.declarer.side != self._side:
            return -points
        if contract.doubled or not contract.bid.level:
            return points
        doubled = self._worth[contract._replace(doubled=1)][tricks]
        return np.where(BOOK_TRICKS + contract.bid.level - tricks >= self._doubled_from, doubled, points)


def contract_worth(laws: Laws, conditions: BoardConditions, scoring: Scoring) -> Memo[Contract, Floats]:
    """To the declarer, for each number of tricks."""
    if laws.name in (Laws.name, RubberLaws.name):
        laws = _RUBBER if scoring == "rubber" else _DUPLICATE
    if laws is _RUBBER:
        north_south, east_west = (int(laws.is_vulnerable(conditions, seat)) for seat in SEATS[:2])
        conditions = replace(conditions, games=(north_south, east_west))
    return Memo(lambda contract: _worth(laws, conditions, contract))


def gain(points: Floats, baseline: Floats, scoring: Scoring) -> Floats:
    """On each deal: in IMPs, in percent of a top, or in points."""
    difference = points - baseline
    if scoring == "imps":
        difference = (
            np.sign(difference) * _IMPS_BY_TENS[np.minimum(np.abs(difference) // 10, 400).astype(np.intp)]
        )
    elif scoring == "matchpoints":
        difference = 50 * np.sign(difference)
    return np.asarray(difference.mean(axis=1))


_DUPLICATE, _RUBBER = Laws(), RubberLaws()


def _plays(contract: Contract | None, rows: list[int]) -> list[Play]:
    return [(row, contract.declarer, contract.strain) for row in rows] if contract else []


def _estimated(deals: Holdings, plays: list[Play], generator: Generator) -> NDArray[np.intp]:
    luck = generator.permuted((np.arange(_DRAWS) + generator.random((len(deals), 1))) / _DRAWS, axis=1)
    rows, declarers, strains = np.array(plays, np.intp).reshape(-1, 3).T
    at_most = trick_chances(deals[rows], declarers, strains).cumsum(axis=1)[:, None, :-1]
    return np.asarray((at_most < luck[rows, :, None]).sum(axis=2))


def _solved(deals: Holdings, plays: list[Play]) -> NDArray[np.intp]:
    whole = [Deal(tuple(Hand(tuple(hand)) for hand in deal)) for deal in deals.tolist()]
    tricks = [solve_tricks(whole[row], Contract(Call.bid(1, strain), 0, seat)) for row, seat, strain in plays]
    return np.array(tricks, np.intp)[:, None].repeat(_DRAWS, axis=1)


def _worth(laws: Laws, conditions: BoardConditions, contract: Contract) -> Floats:
    """To the declarer, for each number of tricks: the points written, and the rubber's better state."""
    written = np.array([laws.net_score(contract, tricks, conditions) for tricks in range(14)], np.float64)
    if laws.has_games and laws is not _DUPLICATE and contract.bid.level:
        written[contract.bid.level + 6 :] += _progress(laws, conditions, contract)
    return written


def _progress(laws: Laws, conditions: BoardConditions, contract: Contract) -> int:
    """A game or part score is worth what the laws would give for it if the rubber stopped there."""
    side = contract.declarer.side
    score, games = list(conditions.score), list(conditions.games)
    score[side] += laws.contract_points(contract)
    if score[side] >= laws.game_points:
        score, games[side] = [0, 0], games[side] + 1
    after = (
        BoardConditions()
        if games[side] == 2
        else BoardConditions(score=(score[0], score[1]), games=(games[0], games[1]))
    )

    def standing(state: BoardConditions) -> int:
        return sum(e.points if e.seats[0].side == side else -e.points for e in laws.unfinished_entries(state))

    return standing(after) - standing(conditions)
