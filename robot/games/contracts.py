"""What an auction settles."""

from typing import NamedTuple

from ..table.calls import Call
from ..table.seats import Seat
from ..table.strains import Strain


class Contract(NamedTuple):
    bid: Call
    doubled: int
    """How many times: 1 is doubled, 2 redoubled."""
    declarer: Seat

    @property
    def strain(self) -> Strain:
        assert self.bid.strain is not None
        return self.bid.strain

    def __str__(self) -> str:
        return f"{self.bid}{'X' * self.doubled}"
