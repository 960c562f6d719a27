"""The duplicate score and the IMP scale as plain functions, for code that scores many results."""

from bisect import bisect_right

from ..table.seats import BoardConditions, Vulnerability
from .contracts import Contract
from .laws import Laws

_IMP_STEPS = (
    *(20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600),
    *(750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500, 3000, 3500, 4000),
)


def duplicate_score(contract: Contract, tricks: int, vulnerable: bool) -> int:
    """The declaring side's score; negative when the contract fails."""
    return Laws().net_score(contract, tricks, BoardConditions(vul=Vulnerability.of(vulnerable, vulnerable)))


def imps(difference: float) -> int:
    """The IMPs for a difference in points, with its sign."""
    return bisect_right(_IMP_STEPS, difference) if difference >= 0 else -bisect_right(_IMP_STEPS, -difference)
