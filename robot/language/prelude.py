"""The one valuation that all systems at a table share."""

from functools import cache

from .catalogue import PRELUDE
from .loader import load_system
from .vocabulary import POINTS


@cache
def points_valuation() -> tuple[str, tuple[tuple[str, float], ...]]:
    valuation = load_system(PRELUDE).valuations[POINTS]
    return valuation.method, valuation.rows
