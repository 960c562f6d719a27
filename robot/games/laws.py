"""The laws of the contract auction. Other games override what differs."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from ..table.calls import BIDS, DOUBLE, PASS, REDOUBLE, Call
from ..table.errors import InvalidValueError
from ..table.seats import Conditions, Seat
from ..table.strains import STRAINS, Strain
from .auction import Auction, Contract
from .options import Option


class Laws:
    """Who speaks and what is legal. `options` are the system's; each game reads those that it knows."""

    name: ClassVar[str] = "duplicate"
    game_points: ClassVar[int] = 100
    redouble: ClassVar[Call] = REDOUBLE
    """How the auction records a redouble."""
    has_notes_shorthand: bool = True
    """Whether "1H-1NT" can mean one side's calls with the opponents passing."""
    has_partnerships: bool = True
    """Whether the player opposite is a partner. If not, each bids and scores for himself."""
    known_options: ClassVar[Mapping[str, Option]] = {}

    def __init__(self, options: Mapping[str, object] | None = None) -> None:
        self.options = dict(options or {})
        for name, option in self.known_options.items():
            self.options[name] = option.read(name, self.options.get(name, option.default))

    def first_to_call(self, dealer: Seat) -> Seat:
        return dealer

    def faced_hand(self, dealer: Seat) -> Seat | None:
        """The hand, if any, that lies face up during the auction and makes no call."""
        return None

    def next_to_call(self, auction: Auction) -> Seat | None:
        if auction.passes == (4 if auction.bid is None else 3):
            return None
        return auction.callers[-1].left()

    def objection(self, auction: Auction, call: Call) -> str | None:
        """Why the player on turn may not make this call, or None if he may."""
        if call is PASS:
            return None
        if call.strain is not None:
            if not call.level:
                return "a bid needs a level"
            return f"it is not higher than {auction.bid}" if auction.bid and call <= auction.bid else None
        if auction.bidder is None or auction.turn is None:
            return "nobody has bid"
        ours = auction.bidder.side == auction.turn.side
        if call is DOUBLE:
            if ours:
                return "a player cannot double his own side's bid"
            return "the bid is already doubled" if auction.doubled else None
        return None if ours and auction.doubled == 1 else "only an opponent's double can be redoubled"

    def legal_calls(self, auction: Auction) -> tuple[Call, ...]:
        others = [call for call in (PASS, DOUBLE, REDOUBLE) if not self.objection(auction, call)]
        return (*others, *(BIDS[auction.bid - BIDS[0] + 1 :] if auction.bid else BIDS))

    def declarer(self, auction: Auction) -> Seat:
        assert auction.bid and auction.bidder is not None
        return next(
            seat
            for seat, call in zip(auction.callers, auction.calls, strict=True)
            if seat.side == auction.bidder.side and call.strain is auction.bid.strain
        )

    def leader(self, contract: Contract, dealer: Seat) -> Seat:
        """Who makes the opening lead."""
        return contract.declarer.left()

    def is_played(self, contract: Contract, conditions: Conditions) -> bool:
        """False where the laws settle this contract without play."""
        return True

    def trick_points(self, strain: Strain, odd_tricks: int) -> int:
        """The undoubled score below the line."""
        if strain is Strain.NOTRUMP:
            return 10 + 30 * odd_tricks
        return (30 if strain >= Strain.HEARTS else 20) * odd_tricks

    def contract_points(self, contract: Contract) -> int:
        """The score below the line for making the contract."""
        assert contract.bid.strain is not None
        return self.trick_points(contract.bid.strain, contract.bid.level) << contract.doubled

    def game_levels(self, part_score: int) -> tuple[int, ...]:
        """The odd tricks that give game in each strain; 8 where seven are not enough."""
        needed = self.game_points - part_score
        return tuple(
            next((level for level in range(1, 8) if self.trick_points(strain, level) >= needed), 8)
            for strain in STRAINS
        )

    def is_vulnerable(self, conditions: Conditions, seat: Seat) -> bool:
        return conditions.vul.includes(seat) or conditions.games[seat.side] > 0

    def check_conditions(self, conditions: Conditions) -> None:
        if max(conditions.score) >= self.game_points:
            raise InvalidValueError(
                f"a part score of {max(conditions.score)} is impossible: {self.game_points} is game"
            )
        if max(conditions.games) > 1:
            raise InvalidValueError(f"{max(conditions.games)} games is impossible: two games end the rubber")
