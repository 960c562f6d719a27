"""What a call costs beside the robot's, over deals that fit the auction so far."""

from __future__ import annotations

from typing import NamedTuple

from ...engine.tables.candidates import Candidate
from ...explain.answers import Answer
from ...explain.comparisons import UNITS, Findings
from ...judgement.settings import Simulation
from ...table.calls import Call


class Cost(NamedTuple):
    amount: float
    margin: float
    """Of the 95% interval."""
    scoring: str

    @property
    def is_clear(self) -> bool:
        return self.amount > self.margin

    def __str__(self) -> str:
        return f"{self.amount:.{int(self.scoring == 'imps')}f} {UNITS[self.scoring]}"


def cost_of(call: Call, answer: Answer, settings: Simulation) -> Cost | None:
    """Partner believes the call, and all bid on by the book. None where simulation cannot tell."""
    from ...judgement.simulation import compare

    position = answer._position
    if not position.rulebook.system.judgement_tables:
        return None
    calls = {answer.call: answer._choice, call: Candidate(call)}
    comparison = compare(position, answer.hand, calls, settings._replace(effort="quick"))
    if not comparison.trials:
        return None
    prospect = Findings(comparison, position, answer.dealer).prospects[1]
    return Cost(-prospect.gain, prospect.margin, comparison.scoring)
