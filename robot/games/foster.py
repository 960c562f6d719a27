"""Contract bridge as Foster set it down in 1927, with Goulash and three-handed Dummy Up."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from ..table.calls import DOUBLE, REDOUBLE, Call
from ..table.errors import InvalidValueError
from ..table.seats import Conditions, Seat
from ..table.strains import Strain
from .auction import Auction, Contract
from .laws import Laws
from .options import Option


class FosterLaws(Laws):
    name = "foster"
    game_points = 30
    known_options: ClassVar[Mapping[str, Option]] = {
        "goulash": Option(False),
        "dummy_up": Option(False),
        "law_58": Option(False),
        "overtrick_extra": Option(True),
    }

    def __init__(self, options: Mapping[str, object] | None = None) -> None:
        super().__init__(options)
        self.has_partnerships = self.has_notes_shorthand = not self.options["dummy_up"]

    def faced_hand(self, dealer: Seat) -> Seat | None:
        return None if self.has_partnerships else dealer.left()

    def next_to_call(self, auction: Auction) -> Seat | None:
        if self.has_partnerships:
            return super().next_to_call(auction)
        if auction.passes == (3 if auction.bid is None else 2):
            return None
        return _next_of_three(auction.callers[-1], auction.dealer)

    def objection(self, auction: Auction, call: Call) -> str | None:
        if self.has_partnerships or auction.bid is None or call not in (DOUBLE, REDOUBLE):
            return super().objection(auction, call)
        own = auction.bidder == auction.turn
        if call is REDOUBLE:
            return None if own and auction.doubled == 1 else "only the bidder can redouble, once doubled"
        if own:
            return "a player cannot double his own bid"
        return "the bid is already doubled" if auction.doubled else None

    def declarer(self, auction: Auction) -> Seat:
        assert auction.bidder is not None
        return super().declarer(auction) if self.has_partnerships else auction.bidder

    def leader(self, contract: Contract, dealer: Seat) -> Seat:
        if self.has_partnerships:
            return super().leader(contract, dealer)
        return _next_of_three(contract.declarer, dealer)

    def is_played(self, contract: Contract, conditions: Conditions) -> bool:
        return not self.options["goulash"] or self.contract_points(contract) >= self.game_points

    def trick_points(self, strain: Strain, odd_tricks: int) -> int:
        return (6 + strain) * odd_tricks

    def is_vulnerable(self, conditions: Conditions, seat: Seat) -> bool:
        return False

    def check_conditions(self, conditions: Conditions) -> None:
        super().check_conditions(conditions)
        if self.options["goulash"] and any(conditions.score):
            raise InvalidValueError("a part score is impossible in Goulash: only game contracts are played")


def _next_of_three(seat: Seat, dealer: Seat) -> Seat:
    """In Dummy Up nobody sits on the dealer's left, where the faced hand lies."""
    return seat.left(2 if seat is dealer else 1)
