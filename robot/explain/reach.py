"""What two hands are known to hold between them, and whether that makes the case for a call."""

from __future__ import annotations

from typing import NamedTuple

from ..table.strains import Strain
from .words import number, quantity, span

_HIS_SHAPE = 1
"""A target may count partner's shape, which his range of HCP leaves out."""
_WIDE = 8
"""Partner is seldom near the top of a range that is this wide."""


class Reach(NamedTuple):
    """The hand's own count added to each end of partner's range. The system's guess at him is never said."""

    low: float
    high: float | None
    apart: str
    """The hand's own count and partner's range, with no total."""
    is_a_ceiling: bool = False
    """Whether partner has promised nothing, so that the total only limits the two hands."""
    trumps: Strain | None = None
    """The suit that the count assumes."""
    counts_his_shape: bool = False
    in_round_terms: str = ""
    """What is said in place of a sum that would look inflated."""

    @property
    def _telling_high(self) -> float | None:
        is_wide = self.high is not None and self.high - self.low >= _WIDE and not self.is_a_ceiling
        return None if is_wide else self.high

    def total(self, noun: str, target: float | None = None) -> str:
        """`target` is one that the hands have been judged to miss."""
        if target is not None and self.low >= target:
            return "too few trumps for the points to count in full"
        if target is not None and (self.high is None or self.high >= target):
            return f"as few as {quantity(number(self.low), noun)}"
        if self.is_a_ceiling or (target is not None and self.high is not None):
            return quantity(span(None if self.is_a_ceiling else self.low, self.high), noun)
        if self._telling_high is None:
            return f"at least {quantity(number(self.low), noun)}"
        return quantity(span(self.low, self.high), noun)

    def allows(self, target: float) -> bool:
        """Whether the total is an argument for a try that needs so much: it may or may not be more."""
        return not self.is_a_ceiling and self.low <= target < (self._telling_high or self.low)

    def supports(self, target: float) -> bool:
        """Whether the total is an argument for a call that needs so much: most of the range is enough."""
        high = self.low if self._telling_high is None or self.is_a_ceiling else self._telling_high
        return self.low + high >= 2 * (target - _HIS_SHAPE * self.counts_his_shape)
