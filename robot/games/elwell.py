"""Bridge before the auction, as Elwell set it down in 1907: the dealer's side names the trump."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from ..table.calls import DECLARATIONS, DOUBLE, PASS, REDOUBLE, Call
from ..table.seats import Conditions, Seat
from ..table.strains import Strain
from .auction import Auction, Contract
from .laws import Laws
from .options import Option

_TRICK_VALUES = (4, 6, 8, 2, 12)
_SPADES_PLAYED_FROM = 20


class ElwellLaws(Laws):
    """A contract's declarer is always the dealer, who plays both hands; the auction's bidder is the maker."""

    name = "elwell"
    game_points = 30
    redouble = DOUBLE
    has_notes_shorthand = False
    known_options: ClassVar[Mapping[str, Option]] = {
        "doubling_limit": Option(100),
        "spade_convention": Option(False),
    }

    def next_to_call(self, auction: Auction) -> Seat | None:
        last = auction.callers[-1]
        if auction.bid is None or auction.passes == 1:
            return last.partner
        assert auction.bid.strain is not None
        if auction.passes or self._over_limit(auction.bid.strain, auction.doubled):
            return None
        if not auction.doubled:
            return auction.dealer.left()
        # The first say goes to whichever opponent last declared or doubled.
        return next(
            seat
            for seat, call in zip(auction.callers[::-1], auction.calls[::-1], strict=True)
            if seat.side != last.side and call is not PASS
        )

    def _over_limit(self, strain: Strain, doubled: int) -> bool:
        limit = self.options["doubling_limit"]
        assert isinstance(limit, int)
        return 0 < limit < self.trick_points(strain, 1) << doubled

    def objection(self, auction: Auction, call: Call) -> str | None:
        if call.level:
            return "Elwell's game has no bids, only the declarations S, C, D, H and NT"
        if auction.bid is None:
            if call is PASS:
                return "the dealer has passed, so his partner must declare" if auction.calls else None
            return "nobody has declared" if call.strain is None else None
        if call.strain is not None:
            return f"{auction.bid} has been declared, and cannot be changed"
        return "nobody has doubled" if call is REDOUBLE and not auction.doubled else None

    def legal_calls(self, auction: Auction) -> tuple[Call, ...]:
        if auction.bid is not None:
            return PASS, DOUBLE
        return DECLARATIONS if auction.calls else (PASS, *DECLARATIONS)

    def declarer(self, auction: Auction) -> Seat:
        return auction.dealer

    def is_played(self, contract: Contract, conditions: Conditions) -> bool:
        return not (
            self.options["spade_convention"]
            and contract.bid.strain is Strain.SPADES
            and not contract.doubled
            and max(conditions.score) < _SPADES_PLAYED_FROM
        )

    def trick_points(self, strain: Strain, odd_tricks: int) -> int:
        return _TRICK_VALUES[strain] * odd_tricks

    def is_vulnerable(self, conditions: Conditions, seat: Seat) -> bool:
        return False
