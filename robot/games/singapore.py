"""Singaporean (floating) bridge: no doubles, and the declarer calls a card to find his partner."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import ClassVar

from ..table.calls import DOUBLE, REDOUBLE, Call
from ..table.seats import SEATS, BoardConditions, Seat
from ..table.strains import STRAINS
from .bidding import Bidding
from .contracts import Contract
from .laws import Laws
from .options import Option
from .results import BOOK_TRICKS, Entry, Result, Seats, counted


class SingaporeLaws(Laws):
    name = "singapore"
    has_notes_shorthand = False
    has_partnerships = False
    has_games = False
    has_vulnerability = False
    has_called_card = True
    known_options: ClassVar[Mapping[str, Option]] = {
        "first_call": Option("dealer", ("dealer", "left")),
        "opening_lead": Option("left", ("left", "declarer")),
        "scoring": Option("deals", ("deals", "tricks")),
    }
    scored = ("partner",)

    def first_to_call(self, dealer: Seat) -> Seat:
        return dealer if self.options["first_call"] == "dealer" else dealer.left()

    def objection(self, auction: Bidding, call: Call) -> str | None:
        if call is DOUBLE or call is REDOUBLE:
            return "Singaporean bridge has no doubles"
        return super().objection(auction, call)

    def declarer(self, auction: Bidding) -> Seat:
        assert auction.bidder is not None
        return auction.bidder

    def leader(self, contract: Contract, dealer: Seat) -> Seat:
        return contract.declarer.left(self.options["opening_lead"] == "left")

    def game_levels(self, part_score: int) -> tuple[int, ...]:
        """There is no game, so no level reaches it."""
        return (8,) * len(STRAINS)

    def check_conditions(self, conditions: BoardConditions) -> None:
        """Part scores and games have no bearing on this game."""

    def sides(self, result: Result, dealer: Seat) -> tuple[Seats, Seats]:
        """Where the result names no partner, the player opposite stands in for him."""
        declarer = result.contract.declarer
        partner = declarer.partner if result.partner is None else result.partner
        ours = (declarer,) if partner is declarer else (declarer, partner)
        return ours, tuple(seat for seat in SEATS if seat not in ours)

    def entries(self, result: Result, conditions: BoardConditions) -> Iterator[Entry]:
        assert result.tricks is not None
        ours, theirs = self.sides(result, conditions.dealer)
        by_deals = self.options["scoring"] == "deals"
        if result.tricks >= BOOK_TRICKS + result.contract.bid.level:
            points, label = (1, "deal won") if by_deals else (result.tricks, counted(result.tricks, "trick"))
            yield Entry(ours, 2 * points, f"{label} alone") if len(ours) == 1 else Entry(ours, points, label)
        elif by_deals:
            yield Entry(theirs, 1, "contract defeated")
