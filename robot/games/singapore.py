"""Singaporean (floating) bridge: no doubles, and the declarer calls a card to find his partner."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from ..table.calls import DOUBLE, REDOUBLE, Call
from ..table.seats import Conditions, Seat
from ..table.strains import STRAINS
from .auction import Auction, Contract
from .laws import Laws
from .options import Option


class SingaporeLaws(Laws):
    name = "singapore"
    has_notes_shorthand = False
    has_partnerships = False
    known_options: ClassVar[Mapping[str, Option]] = {
        "first_call": Option("dealer", ("dealer", "left")),
        "opening_lead": Option("left", ("left", "declarer")),
        "scoring": Option("deals", ("deals", "tricks")),
    }

    def first_to_call(self, dealer: Seat) -> Seat:
        return dealer if self.options["first_call"] == "dealer" else dealer.left()

    def objection(self, auction: Auction, call: Call) -> str | None:
        if call is DOUBLE or call is REDOUBLE:
            return "Singaporean bridge has no doubles"
        return super().objection(auction, call)

    def declarer(self, auction: Auction) -> Seat:
        assert auction.bidder is not None
        return auction.bidder

    def leader(self, contract: Contract, dealer: Seat) -> Seat:
        return contract.declarer.left(self.options["opening_lead"] == "left")

    def game_levels(self, part_score: int) -> tuple[int, ...]:
        """There is no game, so no level reaches it."""
        return (8,) * len(STRAINS)

    def is_vulnerable(self, conditions: Conditions, seat: Seat) -> bool:
        return False

    def check_conditions(self, conditions: Conditions) -> None:
        """Part scores and games have no bearing on this game."""
