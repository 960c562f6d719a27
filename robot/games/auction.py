"""An auction under some game's laws, and the contract that it reaches."""

from __future__ import annotations

from collections.abc import Iterable

from ..table.calls import REDOUBLE, Call, format_calls
from ..table.drawing import call_rows, short_name
from ..table.errors import IllegalCallError
from ..table.seats import Seat
from ..table.templating import drawn
from .bidding import Bidding
from .contracts import Contract
from .laws import Laws

__all__ = ["Auction", "Contract"]


class Auction(Bidding):
    """The calls so far. It never changes: `after` gives a new auction."""

    __slots__ = ("laws",)

    def __init__(self, laws: Laws, dealer: Seat = Seat.NORTH) -> None:
        super().__init__(dealer, laws.first_to_call(dealer))
        self.laws = laws

    def after(self, call: Call) -> Auction:
        laws = self.laws
        if objection := "the auction is over" if self.turn is None else laws.objection(self, call):
            place = f"after {format_calls(self.calls)}" if self.calls else "as the first call"
            raise IllegalCallError(f"{call} is not legal {place}: {objection}")
        new = self.with_call(laws.redouble if call is REDOUBLE else call, laws.next_to_call)
        new.laws = laws
        return new

    def extended(self, calls: Iterable[Call]) -> Auction:
        auction = self
        for call in calls:
            auction = auction.after(call)
        return auction

    def dealt_by(self, dealer: Seat) -> Auction:
        """The same calls, from another dealer."""
        return Auction(self.laws, dealer).extended(self.calls)

    @property
    def legal_calls(self) -> tuple[Call, ...]:
        return () if self.turn is None else self.laws.legal_calls(self)

    @property
    def contract(self) -> Contract | None:
        """What would be played if everyone passed now."""
        return self.laws.contract(self)

    def __str__(self) -> str:
        return format_calls(self.calls)

    def __repr__(self) -> str:
        return f"<Auction {self.dealer.letter}: {self}>"

    def _repr_html_(self) -> str:
        return drawn("auction", call_rows(self.callers, list(map(short_name, self.calls)), self.turn))
