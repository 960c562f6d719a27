"""Find the mistakes in a system, each with a hand and an auction that show it."""

from .findings import Finding, Report, Witness
from .inspection import DEFAULT_EFFORT, check_system

__all__ = ["DEFAULT_EFFORT", "Finding", "Report", "Witness", "check_system"]
