"""What happened on a deal, and the points that it scores."""

from __future__ import annotations

from typing import NamedTuple

from ..table.deals import Deal
from ..table.seats import SEATS, Seat
from ..table.strains import Strain
from .contracts import Contract

BOOK_TRICKS = 6
Seats = tuple[Seat, ...]


class Honours(NamedTuple):
    """One side's A K Q J T of trumps, or its aces at notrump."""

    holder: Seat
    held: int
    opposite: int = 0
    """Those in his partner's hand, which are no more than his own."""

    @classmethod
    def dealt(cls, deal: Deal, strain: Strain) -> Honours:
        """Those of the side that was dealt most."""
        if strain is Strain.NOTRUMP:
            counts = [sum(holding >> 12 for holding in hand.holdings) for hand in deal.hands]
        else:
            counts = [(hand.holdings[strain] >> 8).bit_count() for hand in deal.hands]
        holder = max(SEATS, key=lambda seat: (counts[seat] + counts[seat.partner], counts[seat]))
        return cls(holder, counts[holder], counts[holder.partner])

    @property
    def total(self) -> int:
        return self.held + self.opposite

    def label(self, strain: Strain) -> str:
        split = f", split {self.held}-{self.opposite}" if self.opposite else " in one hand" * (self.held > 3)
        return counted(self.total, "ace" if strain is Strain.NOTRUMP else "honour") + split


class Result(NamedTuple):
    contract: Contract
    tricks: int | None
    """Won in play by the declarer's side, before any revoke is paid for. None if the deal was not played."""
    honours: Honours | None = None
    chicane: tuple[int, int] = (0, 0)
    """Hands with no trumps: the declaring side's, then the defenders'."""
    revokes: tuple[int, int] = (0, 0)
    """The declaring side's, then the defenders'."""
    partner: Seat | None = None
    """Who held the called card, where one is called: the declarer himself if he played alone."""


class Entry(NamedTuple):
    """One figure on the score sheet, credited to each of `seats`."""

    seats: Seats
    points: int
    label: str
    below: bool = False


class Score(NamedTuple):
    entries: tuple[Entry, ...]
    game: Seats = ()
    """Who won a game on this deal."""
    notes: tuple[str, ...] = ()

    def net(self, seat: Seat) -> int:
        """This player's points less his opponents'."""
        return sum(entry.points if seat in entry.seats else -entry.points for entry in self.entries)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def doubling(times: int) -> str:
    """Words to append to a label."""
    return ("", ", doubled", ", redoubled")[times] if times < 3 else f", doubled {times} times"


def contract_entry(seats: Seats, points: int, contract: Contract) -> Entry:
    label = counted(contract.bid.level, "trick") + " bid and made" + doubling(contract.doubled)
    return Entry(seats, points, label, below=True)


def revoke_note(tricks: int) -> str:
    return f"after the revoke penalty the declaring side has {counted(tricks, 'trick')}"


def sliding_total(scale: tuple[int, ...], count: int) -> int:
    """The sum of a scale's first `count` steps, where its last step repeats."""
    return sum(scale[:count]) + scale[-1] * max(0, count - len(scale))
