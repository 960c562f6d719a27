"""What simulation found about the opening leads, in words and as JSON."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from .comparisons import CONFIDENCE, UNITS
from .words import listed

if TYPE_CHECKING:
    from ..judgement.leads import LeadComparison, TriedLead


@dataclass(frozen=True)
class LeadFindings:
    _comparison: LeadComparison

    @property
    def leads(self) -> list[TriedLead]:
        """The table's first."""
        return self._comparison.leads

    @property
    def summary(self) -> str:
        comparison, (table, *others) = self._comparison, self.leads
        first, *rest = sorted(self.leads, key=lambda lead: (lead.card != comparison.choice, -lead.beats))
        shares = [f"{first.card.pretty} beats the contract {first.beats:.0%} of the time"]
        shares += [f"{lead.card.pretty} {lead.beats:.0%}" for lead in rest]
        found = f"On {comparison.deals} deals that fit the auction, {listed(shares)}."
        if first is not table:
            return (
                f"The table leads {table.card.pretty}. {found} {first.card.pretty} gains {self._gain(first)}."
            )
        if (best := max(others, key=lambda lead: lead.gain)).gain > 0:
            return (
                f"{found} {best.card.pretty} gains {self._gain(best)}, too little to leave the table's lead."
            )
        return found

    def to_json(self) -> dict[str, Any]:
        leads = [
            {
                "card": str(lead.card),
                "beats": round(lead.beats, 2),
                "gain": round(lead.gain, 2),
                "margin": round(_margin(lead), 2),
            }
            for lead in self.leads
        ]
        scoring, deals = self._comparison.scoring, self._comparison.deals
        return {
            "book": leads[0]["card"],
            "scoring": scoring,
            "deals": deals,
            "summary": self.summary,
            "leads": leads,
        }

    def _gain(self, lead: TriedLead) -> str:
        digits = 1 if self._comparison.scoring == "imps" else 0
        return f"{lead.gain:.{digits}f} ±{_margin(lead):.{digits}f} {UNITS[self._comparison.scoring]}"


def _margin(lead: TriedLead) -> float:
    return CONFIDENCE * lead.error
