"""Contract bridge as Foster set it down in 1927, with Goulash and three-handed Dummy Up."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from random import Random
from typing import ClassVar

from ..table.calls import DOUBLE, REDOUBLE, Call
from ..table.deals import Deal
from ..table.errors import InvalidValueError
from ..table.seats import BoardConditions, Seat
from ..table.strains import Strain
from .bidding import Bidding
from .contracts import Contract
from .goulash import goulash_deal
from .laws import Laws
from .options import Option
from .results import (
    BOOK_TRICKS,
    Entry,
    Honours,
    Result,
    Seats,
    contract_entry,
    counted,
    doubling,
    revoke_note,
    sliding_total,
)

_OVERTRICKS = (50, 30, 20, 10)
_UNDERTRICKS = (50, 100, 200)
_UNDERTRICKS_BY_LAW_58 = (50, 100, 150)
_SLAMS_BID = {
    (6, 12): (250, "small slam"),
    (6, 13): (300, "small slam, 13 tricks"),
    (7, 13): (500, "grand slam"),
}
_SLAMS_NOT_BID = {12: (50, "small slam, not bid"), 13: (100, "grand slam, not bid")}


class FosterLaws(Laws):
    name = "foster"
    game_points = 30
    has_vulnerability = False
    known_options: ClassVar[Mapping[str, Option]] = {
        "goulash": Option(False),
        "dummy_up": Option(False),
        "law_58": Option(False),
        "overtrick_extra": Option(True),
    }
    scored = ("honours", "revokes")

    def __init__(self, options: Mapping[str, object] | None = None) -> None:
        super().__init__(options)
        self.has_partnerships = self.has_notes_shorthand = not self.options["dummy_up"]

    def faced_hand(self, dealer: Seat) -> Seat | None:
        return None if self.has_partnerships else dealer.left()

    def next_to_call(self, auction: Bidding) -> Seat | None:
        if self.has_partnerships:
            return super().next_to_call(auction)
        if auction.passes == (3 if auction.bid is None else 2):
            return None
        return _next_of_three(auction.callers[-1], auction.dealer)

    def objection(self, auction: Bidding, call: Call) -> str | None:
        if self.has_partnerships or auction.bid is None or call not in (DOUBLE, REDOUBLE):
            return super().objection(auction, call)
        own = auction.bidder == auction.turn
        if call is REDOUBLE:
            return None if own and auction.doubled == 1 else "only the bidder can redouble, once doubled"
        if own:
            return "a player cannot double his own bid"
        return "the bid is already doubled" if auction.doubled else None

    def declarer(self, auction: Bidding) -> Seat:
        assert auction.bidder is not None
        return super().declarer(auction) if self.has_partnerships else auction.bidder

    def leader(self, contract: Contract, dealer: Seat) -> Seat:
        if self.has_partnerships:
            return super().leader(contract, dealer)
        return _next_of_three(contract.declarer, dealer)

    def is_played(self, contract: Contract, conditions: BoardConditions) -> bool:
        return not self.options["goulash"] or self.contract_points(contract) >= self.game_points

    def redeal(self, deal: Deal, auction: Bidding, generator: Random) -> Deal | None:
        contract = self.contract(auction)
        if not self.options["goulash"] or (contract and self.is_played(contract, BoardConditions())):
            return None
        return goulash_deal(deal, auction.dealer, generator)

    def trick_points(self, strain: Strain, odd_tricks: int) -> int:
        return (6 + strain) * odd_tricks

    def check_conditions(self, conditions: BoardConditions) -> None:
        super().check_conditions(conditions)
        if self.options["goulash"] and any(conditions.score):
            raise InvalidValueError("a part score is impossible in Goulash: only game contracts are played")

    def sides(self, result: Result, dealer: Seat) -> tuple[Seats, Seats]:
        if self.has_partnerships:
            return super().sides(result, dealer)
        declarer = result.contract.declarer
        return (declarer,), tuple(seat for seat in self.players(dealer) if seat is not declarer)

    def check_result(self, result: Result, conditions: BoardConditions) -> None:
        super().check_result(result, conditions)
        if result.contract.declarer is self.faced_hand(conditions.dealer):
            raise InvalidValueError(f"{result.contract.declarer} is the faced dummy, and cannot declare")

    def entries(self, result: Result, conditions: BoardConditions) -> Iterator[Entry]:
        if not self.is_played(result.contract, conditions):
            return
        bid, doubled, _ = result.contract
        ours, theirs = self.sides(result, conditions.dealer)
        tricks = _after_revokes(result)
        over = tricks - BOOK_TRICKS - bid.level
        if over < 0:
            scale = _UNDERTRICKS_BY_LAW_58 if self.options["law_58"] else _UNDERTRICKS
            label = counted(-over, "undertrick") + doubling(doubled)
            yield Entry(theirs, sliding_total(scale, -over) << doubled, label)
            if slam := _SLAMS_NOT_BID.get(13 - tricks):
                yield Entry(theirs, *slam)
        else:
            yield contract_entry(ours, self.contract_points(result.contract), result.contract)
            label = counted(over, "overtrick") + doubling(doubled)
            yield Entry(ours, sliding_total(_OVERTRICKS, over) << doubled, label)
            if self.options["overtrick_extra"]:
                yield Entry(ours, 50 * doubled * over, f"extra for {label}")
            yield Entry(ours, self.doubled_bonus(doubled), "making the contract" + doubling(doubled))
            if slam := _SLAMS_BID.get((bid.level, tricks)) or _SLAMS_NOT_BID.get(tricks):
                yield Entry(ours, *slam)
        if honours := result.honours:
            if honours.holder not in theirs:
                seats = ours
            else:
                seats = theirs if self.has_partnerships else (honours.holder,)
            strain = result.contract.strain
            yield Entry(seats, self.honour_points(honours, strain), honours.label(strain))

    def honour_points(self, honours: Honours, strain: Strain) -> int:
        return {4: 100 if strain is Strain.NOTRUMP else 80, 5: 100}.get(honours.held, 0)

    def game_entries(self, winners: Seats, conditions: BoardConditions) -> Iterator[Entry]:
        if conditions.games[winners[0].side]:
            yield Entry(winners, 300, "second game and rubber")
        else:
            yield Entry(winners, 100, "first game")

    def notes(self, result: Result, conditions: BoardConditions) -> tuple[str, ...]:
        if not self.is_played(result.contract, conditions):
            return ("short of game, so not played: the hands are redealt unshuffled",)
        return (revoke_note(_after_revokes(result)),) if any(result.revokes) else ()


def _after_revokes(result: Result) -> int:
    assert result.tricks is not None
    paid, received = (count + 1 if count else 0 for count in result.revokes)
    return min(13, max(0, result.tricks - paid + received))


def _next_of_three(seat: Seat, dealer: Seat) -> Seat:
    """In Dummy Up nobody sits on the dealer's left, where the faced hand lies."""
    return seat.left(2 if seat is dealer else 1)
