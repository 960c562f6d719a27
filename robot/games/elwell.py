"""Bridge before the auction, as Elwell set it down in 1907: the dealer's side names the trump."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import ClassVar

from ..table.calls import DECLARATIONS, DOUBLE, PASS, REDOUBLE, Call
from ..table.deals import Deal
from ..table.errors import InvalidValueError
from ..table.seats import BoardConditions, Seat
from ..table.strains import Strain
from .bidding import Bidding
from .contracts import Contract
from .laws import Laws
from .options import Option
from .results import BOOK_TRICKS, Entry, Honours, Result, Seats, counted, doubling, revoke_note

_TRICK_VALUES = (4, 6, 8, 2, 12)
_SPADES_PLAYED_FROM = 20
_REVOKE_TRICKS = 3
_REVOKERS_STOP_AT = 28
_SLAMS = {12: (20, "small slam"), 13: (40, "grand slam")}


class ElwellLaws(Laws):
    """A contract's declarer is always the dealer, who plays both hands; the auction's bidder is the maker."""

    name = "elwell"
    game_points = 30
    has_vulnerability = False
    redouble = DOUBLE
    has_notes_shorthand = False
    known_options: ClassVar[Mapping[str, Option]] = {
        "doubling_limit": Option(100),
        "spade_convention": Option(False),
    }
    scored = ("honours", "chicane", "revokes")

    def next_to_call(self, auction: Bidding) -> Seat | None:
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

    def objection(self, auction: Bidding, call: Call) -> str | None:
        if call.level:
            return "Elwell's game has no bids, only the declarations S, C, D, H and NT"
        if auction.bid is None:
            if call is PASS:
                return "the dealer has passed, so his partner must declare" if auction.calls else None
            return "nobody has declared" if call.strain is None else None
        if call.strain is not None:
            return f"{auction.bid} has been declared, and cannot be changed"
        return "nobody has doubled" if call is REDOUBLE and not auction.doubled else None

    def legal_calls(self, auction: Bidding) -> tuple[Call, ...]:
        if auction.bid is not None:
            return PASS, DOUBLE
        return DECLARATIONS if auction.calls else (PASS, *DECLARATIONS)

    def declarer(self, auction: Bidding) -> Seat:
        return auction.dealer

    def is_played(self, contract: Contract, conditions: BoardConditions) -> bool:
        return not (
            self.options["spade_convention"]
            and contract.bid.strain is Strain.SPADES
            and not contract.doubled
            and max(conditions.score) < _SPADES_PLAYED_FROM
        )

    def trick_points(self, strain: Strain, odd_tricks: int) -> int:
        return _TRICK_VALUES[strain] * odd_tricks

    def result(self, deal: Deal, contract: Contract, tricks: int | None) -> Result:
        result = super().result(deal, contract, tricks)
        if contract.strain is Strain.NOTRUMP:
            return result
        ours, theirs = (
            sum(not deal[seat].holdings[contract.strain] for seat in side)
            for side in self.sides(result, contract.declarer)
        )
        return result._replace(chicane=(ours, theirs))

    def check_result(self, result: Result, conditions: BoardConditions) -> None:
        super().check_result(result, conditions)
        notrump = result.contract.strain is Strain.NOTRUMP
        if notrump and any(result.chicane):
            raise InvalidValueError("chicane is impossible at notrump")
        if max(result.chicane) > 2 or sum(result.chicane) > 3:
            raise InvalidValueError(
                "so much chicane is impossible: a side has two hands, and someone has trumps"
            )
        if honours := result.honours:
            if honours.total < (2 if notrump else 3):
                raise InvalidValueError("the other side has more honours: give theirs instead")
            defending = honours.holder.side != result.contract.declarer.side
            own, other = result.chicane[::-1] if defending else result.chicane
            if own > (0 if honours.opposite else 1) or (other == 2 and honours.total < 5):
                raise InvalidValueError("those honours are impossible with that chicane: a void holds none")

    def entries(self, result: Result, conditions: BoardConditions) -> Iterator[Entry]:
        strain, doubled = result.contract.strain, result.contract.doubled
        sides = self.sides(result, conditions.dealer)
        if not self.is_played(result.contract, conditions):
            yield Entry(sides[0], self.trick_points(strain, 1), "spades, not played", below=True)
        else:
            assert result.tricks is not None
            tricks = _after_revokes(result)
            for seats, won, paid, revokes in zip(
                sides, (result.tricks, 13 - result.tricks), (tricks, 13 - tricks), result.revokes, strict=True
            ):
                if paid > BOOK_TRICKS:
                    points = self.trick_points(strain, paid - BOOK_TRICKS) << doubled
                    label = counted(paid - BOOK_TRICKS, "odd trick") + doubling(doubled)
                    room = _REVOKERS_STOP_AT - conditions.score[seats[0].side]
                    if revokes and points > room:
                        points, label = room, f"{label}, stopped at {_REVOKERS_STOP_AT}"
                    yield Entry(seats, points, label, below=True)
                if slam := _SLAMS.get(won - _REVOKE_TRICKS * revokes):
                    yield Entry(seats, *slam)
        yield from self._held_entries(result, sides)

    def _held_entries(self, result: Result, sides: tuple[Seats, Seats]) -> Iterator[Entry]:
        strain, honours = result.contract.strain, result.honours
        holders = honours and next(seats for seats in sides if honours.holder in seats)
        if honours and holders:
            yield Entry(holders, self.honour_points(honours, strain), honours.label(strain))
        for seats, voids in zip(sides, result.chicane, strict=True):
            points, label = (
                self.trick_points(strain, 2 * voids),
                "double chicane" if voids == 2 else "chicane",
            )
            if holders and holders != seats:
                yield Entry(holders, -points, f"less the opponents' {label}")
            else:
                yield Entry(seats, points, label)

    def honour_points(self, honours: Honours, strain: Strain) -> int:
        if strain is Strain.NOTRUMP:
            return 100 if honours.held == 4 else {3: 30, 4: 40}.get(honours.total, 0)
        if honours.held >= 4:
            return self.trick_points(strain, 2 * honours.held + honours.opposite)
        return self.trick_points(strain, {3: 2, 4: 4, 5: 5}.get(honours.total, 0))

    def game_entries(self, winners: Seats, conditions: BoardConditions) -> Iterator[Entry]:
        if conditions.games[winners[0].side]:
            yield Entry(winners, 100, "rubber")

    def notes(self, result: Result, conditions: BoardConditions) -> tuple[str, ...]:
        if not self.is_played(result.contract, conditions):
            return ("not played, by the spade convention",)
        if not any(result.revokes):
            return ()
        return revoke_note(_after_revokes(result)), "a side that revokes cannot win the game on that deal"


def _after_revokes(result: Result) -> int:
    assert result.tricks is not None
    ours, theirs = result.revokes
    return min(13, max(0, result.tricks + _REVOKE_TRICKS * (theirs - ours)))
