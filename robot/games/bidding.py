"""The state of an auction, which is all that a game's laws need to see of it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Self

from ..table.calls import PASS, Call
from ..table.seats import Seat


class Bidding:
    __slots__ = ("bid", "bidder", "callers", "calls", "dealer", "doubled", "passes", "turn")

    def __init__(self, dealer: Seat, first_to_call: Seat) -> None:
        self.dealer = dealer
        self.calls: tuple[Call, ...] = ()
        self.callers: tuple[Seat, ...] = ()
        self.bid: Call | None = None
        self.bidder: Seat | None = None
        self.doubled = 0
        self.passes = 0
        """Passes since the last call of another kind."""
        self.turn: Seat | None = first_to_call
        """Who calls next, or None once the auction is over."""

    def with_call(self, call: Call, next_to_call: Callable[[Bidding], Seat | None]) -> Self:
        """The state after the player on turn makes a call that is known to be legal."""
        turn = self.turn
        assert turn is not None
        new = object.__new__(type(self))
        new.dealer, new.calls, new.callers = self.dealer, (*self.calls, call), (*self.callers, turn)
        new.passes = self.passes + 1 if call is PASS else 0
        if call.strain is None:
            new.bid, new.bidder, new.doubled = self.bid, self.bidder, self.doubled + (call is not PASS)
        else:
            new.bid, new.bidder, new.doubled = call, turn, 0
        new.turn = next_to_call(new)
        return new
