"""An auction under some game's laws, and the contract that it reaches."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from ..table.calls import PASS, REDOUBLE, Call, format_calls
from ..table.errors import IllegalCallError
from ..table.seats import Seat
from ..table.strains import Strain

if TYPE_CHECKING:
    from .laws import Laws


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


class Auction:
    """The calls so far. It never changes: `after` gives a new auction."""

    __slots__ = ("bid", "bidder", "callers", "calls", "dealer", "doubled", "laws", "passes", "turn")

    def __init__(self, laws: Laws, dealer: Seat = Seat.NORTH) -> None:
        self.laws = laws
        self.dealer = dealer
        self.calls: tuple[Call, ...] = ()
        self.callers: tuple[Seat, ...] = ()
        self.bid: Call | None = None
        self.bidder: Seat | None = None
        self.doubled = 0
        self.passes = 0
        """Passes since the last call of another kind."""
        self.turn: Seat | None = laws.first_to_call(dealer)
        """Who calls next, or None once the auction is over."""

    def after(self, call: Call) -> Auction:
        turn = self.turn
        objection = "the auction is over" if turn is None else self.laws.objection(self, call)
        if objection or turn is None:
            place = f"after {format_calls(self.calls)}" if self.calls else "as the first call"
            raise IllegalCallError(f"{call} is not legal {place}: {objection}")
        if call is REDOUBLE:
            call = self.laws.redouble
        new = Auction.__new__(Auction)
        new.laws, new.dealer = self.laws, self.dealer
        new.calls, new.callers = (*self.calls, call), (*self.callers, turn)
        new.passes = self.passes + 1 if call is PASS else 0
        if call.strain is None:
            new.bid, new.bidder, new.doubled = self.bid, self.bidder, self.doubled + (call is not PASS)
        else:
            new.bid, new.bidder, new.doubled = call, turn, 0
        new.turn = self.laws.next_to_call(new)
        return new

    def extended(self, calls: Iterable[Call]) -> Auction:
        auction = self
        for call in calls:
            auction = auction.after(call)
        return auction

    @property
    def legal_calls(self) -> tuple[Call, ...]:
        return () if self.turn is None else self.laws.legal_calls(self)

    @property
    def contract(self) -> Contract | None:
        """What would be played if everyone passed now."""
        if self.bid is None:
            return None
        return Contract(self.bid, self.doubled, self.laws.declarer(self))

    def __str__(self) -> str:
        return format_calls(self.calls)

    def __repr__(self) -> str:
        return f"<Auction {self.dealer.letter}: {self}>"

    def _repr_html_(self) -> str:
        from ..table.drawing import auction_html, short_name, text_html

        return auction_html(self.callers, [text_html(short_name(call)) for call in self.calls], self.turn)
