"""Compare opening leads, double dummy, on deals that fit the auction."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..engine.auction.position import Position
from ..games.play import Play
from ..games.results import BOOK_TRICKS
from ..games.solver import solve_leads
from ..table.deals import Deal
from ..table.hands import Card, Hand
from .hidden import HiddenHands
from .margins import imp_in
from .outcomes import Floats, contract_worth, gain
from .settings import Effort, Scoring, Simulation
from .simulation import seeded, standard_error, usual_scoring

_EFFORT: dict[Effort, float] = {"quick": 0.3, "normal": 1, "deep": 5, "solver": 1}
_MOST_DEALS, _ROUND, _FEWEST_DEALS = 200, 50, 8
_MOST_NODES = 2_000_000
"""Of the solver's search: about two seconds, by a clock that is the same on any machine."""
_CLEAR = 2.5
"""Standard errors that settle a comparison early."""
_CAUTION = 0.5
"""Standard errors by which a lead must clear the margin."""


class TriedLead(NamedTuple):
    card: Card
    beats: float
    """The share of the deals on which the contract then fails."""
    gain: float
    """Over the table's lead."""
    error: float


class LeadComparison(NamedTuple):
    scoring: Scoring
    deals: int
    leads: list[TriedLead]
    """The table's first."""
    choice: Card


def compare_leads(end: Position, play: Play, cards: Sequence[Card], how: Simulation) -> LeadComparison | None:
    """`cards` has the table's first. None if too few deals fit.

    Finding whether a lead beats the contract is six times as fast as counting its tricks, so only matchpoints
    count them.
    """
    seat, contract, laws = play.seat, play.contract, end.rulebooks[play.seat.side].laws
    scoring = how.scoring or usual_scoring(end)
    worth = contract_worth(laws, end.conditions, scoring)[contract]
    margin = end.figure("lead_margin", seat) * imp_in(scoring, end, seat)
    hidden, effort = HiddenHands(end, play.hand, seeded(end, play.hand), seat), _EFFORT[how.effort]
    rows, nodes = list[list[int]](), 0
    for deal in _deals(hidden, round(_MOST_DEALS * effort)):
        tricks, work = solve_leads(deal, contract, cards, exact=scoring == "matchpoints")
        rows.append(tricks)
        if (nodes := nodes + work) > _MOST_NODES * effort and len(rows) >= _FEWEST_DEALS:
            break
        if len(rows) % _ROUND == 0 and _is_settled(_gains(np.array(rows), worth, scoring), margin):
            break
    if len(rows) < _FEWEST_DEALS:
        return None
    taken = np.array(rows)
    beaten = (taken < BOOK_TRICKS + contract.bid.level).mean(axis=0)
    leads = [
        TriedLead(card, float(share), float(gains.mean()), standard_error(gains))
        for card, share, gains in zip(cards, beaten, _gains(taken, worth, scoring), strict=True)
    ]
    better = [lead for lead in leads[1:] if lead.gain > margin + _CAUTION * lead.error]
    choice = max(better, key=lambda lead: lead.gain, default=leads[0])
    return LeadComparison(scoring, len(rows), leads, choice.card)


def _deals(hidden: HiddenHands, most: int) -> Iterator[Deal]:
    for start in range(0, most, _ROUND):
        deals = hidden.more(wanted := min(_ROUND, most - start))
        yield from (Deal(tuple(Hand(tuple(hand)) for hand in deal)) for deal in deals.tolist())
        if len(deals) < wanted:
            return


def _gains(tricks: NDArray[np.intp], worth: Floats, scoring: Scoring) -> list[Floats]:
    """For each lead, on each deal."""
    points = -worth[tricks]
    return [gain(points[:, [lead]], points[:, :1], scoring) for lead in range(points.shape[1])]


def _is_settled(gains: list[Floats], margin: float) -> bool:
    """Whether one lead is plainly ahead of all the others."""
    surpluses = [each - margin * bool(index) for index, each in enumerate(gains)]
    best = max(surpluses, key=lambda each: float(each.mean()))
    gaps = (best - other for other in surpluses if other is not best)
    return all(gap.mean() >= _CLEAR * standard_error(gap) for gap in gaps)
