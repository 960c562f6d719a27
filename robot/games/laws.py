"""The laws of duplicate bridge: its auction and its score. Other games override what differs."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from random import Random
from typing import ClassVar

from ..table.calls import BIDS, DOUBLE, PASS, REDOUBLE, Call
from ..table.deals import Deal
from ..table.errors import InvalidValueError
from ..table.seats import SEATS, BoardConditions, Seat
from ..table.strains import STRAINS, Strain
from .bidding import Bidding
from .contracts import Contract
from .options import Option
from .results import (
    BOOK_TRICKS,
    Entry,
    Honours,
    Result,
    Score,
    Seats,
    contract_entry,
    counted,
    doubling,
    sliding_total,
)

_DOUBLED_UNDERTRICKS = {False: (100, 200, 200, 300), True: (200, 300)}
_NOT_SCORED = {
    "honours": "score no honours",
    "chicane": "score no chicane",
    "revokes": "score no revokes: give the tricks as they stand after the penalty",
    "partner": "have no called card, so nobody chooses a partner or plays alone",
}
_SLAMS = {6: ("small slam", 500, 750), 7: ("grand slam", 1000, 1500)}


class Laws:
    """Who speaks, what is legal, and the score. Of a system's `options`, each game reads those it knows."""

    name: ClassVar[str] = "duplicate"
    game_points: ClassVar[int] = 100
    redouble: ClassVar[Call] = REDOUBLE
    """How the auction records a redouble."""
    has_notes_shorthand: bool = True
    """Whether "1H-1NT" can mean one side's calls with the opponents passing."""
    has_partnerships: bool = True
    """Whether the player opposite is a partner. If not, each bids and scores for himself."""
    has_games: ClassVar[bool] = True
    has_vulnerability: ClassVar[bool] = True
    has_called_card: ClassVar[bool] = False
    known_options: ClassVar[Mapping[str, Option]] = {}
    scored: ClassVar[tuple[str, ...]] = ()
    """The fields of a Result, beyond the contract and tricks, that count in this game."""

    def __init__(self, options: Mapping[str, object] | None = None) -> None:
        self.options = dict(options or {})
        for name, option in self.known_options.items():
            self.options[name] = option.read(name, self.options.get(name, option.default))

    def first_to_call(self, dealer: Seat) -> Seat:
        return dealer

    def faced_hand(self, dealer: Seat) -> Seat | None:
        """The hand, if any, that lies face up during the auction and makes no call."""
        return None

    def check_faced(self, conditions: BoardConditions) -> None:
        if self.faced_hand(conditions.dealer) is None:
            if conditions.faced:
                raise InvalidValueError("no dummy is faced during the auction in this game")
        elif not conditions.faced:
            raise InvalidValueError("this game is bid with the dummy faced: give its hand, as --dummy HAND")

    def next_to_call(self, auction: Bidding) -> Seat | None:
        if auction.passes == (4 if auction.bid is None else 3):
            return None
        return auction.callers[-1].left()

    def objection(self, auction: Bidding, call: Call) -> str | None:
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

    def legal_calls(self, auction: Bidding) -> tuple[Call, ...]:
        others = [call for call in (PASS, DOUBLE, REDOUBLE) if not self.objection(auction, call)]
        return (*others, *(BIDS[auction.bid - BIDS[0] + 1 :] if auction.bid else BIDS))

    def declarer(self, auction: Bidding) -> Seat:
        assert auction.bid and auction.bidder is not None
        return next(
            seat
            for seat, call in zip(auction.callers, auction.calls, strict=True)
            if seat.side == auction.bidder.side and call.strain is auction.bid.strain
        )

    def contract(self, auction: Bidding) -> Contract | None:
        return None if auction.bid is None else Contract(auction.bid, auction.doubled, self.declarer(auction))

    def leader(self, contract: Contract, dealer: Seat) -> Seat:
        """Who makes the opening lead."""
        return contract.declarer.left()

    def is_played(self, contract: Contract, conditions: BoardConditions) -> bool:
        """False where the laws settle this contract without play."""
        return True

    def redeal(self, deal: Deal, auction: Bidding, generator: Random) -> Deal | None:
        """The same dealer's next deal, where the laws throw this one in after the auction."""
        return None

    def trick_points(self, strain: Strain, odd_tricks: int) -> int:
        """The undoubled score below the line."""
        if strain is Strain.NOTRUMP:
            return 10 + 30 * odd_tricks
        return (30 if strain >= Strain.HEARTS else 20) * odd_tricks

    def contract_points(self, contract: Contract) -> int:
        """The score below the line for making the contract."""
        return self.trick_points(contract.strain, contract.bid.level) << contract.doubled

    def game_levels(self, part_score: int) -> tuple[int, ...]:
        """The odd tricks that give game in each strain; 8 where seven are not enough."""
        needed = self.game_points - part_score
        return tuple(
            next((level for level in range(1, 8) if self.trick_points(strain, level) >= needed), 8)
            for strain in STRAINS
        )

    def is_vulnerable(self, conditions: BoardConditions, seat: Seat) -> bool:
        return self.has_vulnerability and (conditions.vul.includes(seat) or conditions.games[seat.side] > 0)

    def check_conditions(self, conditions: BoardConditions) -> None:
        if max(conditions.score) >= self.game_points:
            raise InvalidValueError(
                f"a part score of {max(conditions.score)} is impossible: {self.game_points} is game"
            )
        for points in conditions.score:
            if points and points not in self._part_scores:
                raise InvalidValueError(f"a part score of {points} is impossible: no tricks add up to it")
        if max(conditions.games) > 1:
            raise InvalidValueError(f"{max(conditions.games)} games is impossible: two games end the rubber")

    @cached_property
    def _part_scores(self) -> set[int]:
        steps = {self.trick_points(strain, level) for strain in STRAINS for level in range(1, 8)}
        reached = {0}
        for points in range(self.game_points):
            if any(points - step in reached for step in steps):
                reached.add(points)
        return reached

    def check_contract(self, contract: Contract) -> None:
        auction = Bidding(Seat.NORTH, self.first_to_call(Seat.NORTH))
        objection = None
        for call in (contract.bid, DOUBLE, *[REDOUBLE] * contract.doubled)[: contract.doubled + 1]:
            if auction.turn is None or (objection := self.objection(auction, call)):
                objection = "no more doubles are allowed" if auction.doubled else objection
                break
            auction = auction.with_call(self.redouble if call is REDOUBLE else call, self.next_to_call)
        if objection:
            raise InvalidValueError(f"{contract} is not a contract under the {self.name} laws: {objection}")

    def check_result(self, result: Result, conditions: BoardConditions) -> None:
        self.check_contract(result.contract)
        if result.tricks is None:
            if self.is_played(result.contract, conditions):
                raise InvalidValueError(f"how many tricks were taken in {result.contract}?")
        elif not 0 <= result.tricks <= 13:
            raise InvalidValueError(f"{result.tricks} tricks is impossible: a deal has 13")
        for field, default in Result._field_defaults.items():
            if field not in self.scored and getattr(result, field) != default:
                raise InvalidValueError(f"the {self.name} laws {_NOT_SCORED[field]}")
        if result.honours:
            most, cards = (4, "aces") if result.contract.bid.strain is Strain.NOTRUMP else (5, "honours")
            if result.honours.total > most:
                raise InvalidValueError(f"{result.honours.total} {cards} is impossible: there are {most}")

    def result(self, deal: Deal, contract: Contract, tricks: int | None) -> Result:
        """The result, with whatever in the cards themselves scores in this game."""
        honours = Honours.dealt(deal, contract.strain) if "honours" in self.scored else None
        return Result(contract, tricks, honours)

    def score(self, result: Result, conditions: BoardConditions) -> Score:
        """Every figure that the result puts on the score sheet."""
        self.check_conditions(conditions)
        self.check_result(result, conditions)
        return self._score(result, conditions)

    def net_score(self, contract: Contract, tricks: int, conditions: BoardConditions) -> int:
        """The declaring side's points less the defenders', without honours. Nothing is checked."""
        return self._score(Result(contract, tricks), conditions).net(contract.declarer)

    def _score(self, result: Result, conditions: BoardConditions) -> Score:
        entries = list(self.entries(result, conditions))
        winners: Seats = ()
        for entry in entries:
            if entry.below and conditions.score[entry.seats[0].side] + entry.points >= self.game_points:
                winners = entry.seats
        if winners:
            entries += self.game_entries(winners, conditions)
        return Score(
            tuple(entry for entry in entries if entry.points), winners, self.notes(result, conditions)
        )

    def sides(self, result: Result, dealer: Seat) -> tuple[Seats, Seats]:
        """The declaring side, declarer first, and the defenders."""
        declarer = result.contract.declarer
        return (declarer, declarer.partner), (declarer.left(), declarer.left(3))

    def players(self, dealer: Seat) -> Seats:
        return tuple(seat for seat in SEATS if seat is not self.faced_hand(dealer))

    def entries(self, result: Result, conditions: BoardConditions) -> Iterator[Entry]:
        """All but what is given for winning a game."""
        yield from self.contract_entries(result, conditions)
        contract = result.contract
        points = conditions.score[contract.declarer.side] + self.contract_points(contract)
        if (result.tricks or 0) >= BOOK_TRICKS + contract.bid.level and points < self.game_points:
            yield Entry(self.sides(result, conditions.dealer)[0], 50, "part score")

    def contract_entries(self, result: Result, conditions: BoardConditions) -> Iterator[Entry]:
        """The modern score for tricks and slams, which duplicate and rubber bridge share."""
        bid, doubled, declarer = result.contract
        assert result.tricks is not None and bid.strain is not None
        ours, theirs = self.sides(result, conditions.dealer)
        vulnerable = self.is_vulnerable(conditions, declarer)
        state = doubling(doubled) + ", vulnerable" * vulnerable
        over = result.tricks - BOOK_TRICKS - bid.level
        if over < 0:
            if doubled:
                penalty = sliding_total(_DOUBLED_UNDERTRICKS[vulnerable], -over) * doubled
            else:
                penalty = -over * (100 if vulnerable else 50)
            yield Entry(theirs, penalty, counted(-over, "undertrick") + state)
            return
        yield contract_entry(ours, self.contract_points(result.contract), result.contract)
        if doubled:
            yield Entry(
                ours, over * doubled * (200 if vulnerable else 100), counted(over, "overtrick") + state
            )
        else:
            each = self.trick_points(bid.strain, 2) - self.trick_points(bid.strain, 1)
            yield Entry(ours, over * each, counted(over, "overtrick"))
        yield Entry(ours, self.doubled_bonus(doubled), "making the contract" + doubling(doubled))
        if bid.level in _SLAMS:
            label, *bonuses = _SLAMS[bid.level]
            yield Entry(ours, bonuses[vulnerable], label + ", vulnerable" * vulnerable)

    def doubled_bonus(self, doubled: int) -> int:
        return 50 * doubled

    def game_entries(self, winners: Seats, conditions: BoardConditions) -> Iterator[Entry]:
        if self.is_vulnerable(conditions, winners[0]):
            yield Entry(winners, 500, "game, vulnerable")
        else:
            yield Entry(winners, 300, "game")

    def honour_points(self, honours: Honours, strain: Strain) -> int:
        return 0

    def unfinished_entries(self, conditions: BoardConditions) -> Iterator[Entry]:
        """What is added when a rubber stops before anyone has two games."""
        yield from ()

    def notes(self, result: Result, conditions: BoardConditions) -> tuple[str, ...]:
        """Whatever a reader needs to be told to follow the score."""
        return ()
