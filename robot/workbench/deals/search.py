"""Search for the boards that someone has ordered, in pieces that any worker can do."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count
from typing import NamedTuple

import numpy as np

from ...engine.auction.playing import Decider, bid_out
from ...engine.auction.position import Position, first_position
from ...engine.conditions.values import counted
from ...engine.dealing.sampling import Dealer, wanted_by
from ...engine.tables.candidates import Candidate
from ...engine.tables.rulebook import Rulebook
from ...explain.answers import Answer
from ...formats.board import Board
from ...games.auction import Auction
from ...table.calls import Call, format_calls
from ...table.deals import Deal
from ...table.errors import InvalidValueError
from ...table.hands import Hand
from ...table.seats import SEATS, BoardConditions, Seat
from ..annotating import annotated
from ..running import Runner
from .conditions import SeatConditions
from .narrowing import NoSuchDealError, also, from_one_pack
from .uses import Use

_WORK_OF_A_PIECE = 2_000_000
_SEARCH_TRIES = 16_384
PATIENCE = 6


@dataclass(frozen=True, eq=False)
class Order:
    rulebooks: tuple[Rulebook, Rulebook]
    """North-South's, then East-West's."""
    conditions: BoardConditions = field(default_factory=BoardConditions)
    auction: tuple[Call, ...] = ()
    seats: Mapping[Seat, str] = field(default_factory=dict)
    using: str = ""
    player: Seat = Seat.SOUTH
    """Who uses the convention, and whom a quiz asks."""
    seed: int = 0
    full_notes: bool = True
    quiz: bool = False
    decide: Decider | None = None
    """For the calls after those that were ordered, which are always the book's."""
    most_at_once: int = 128
    """The boards in one piece of work. For a single rare board, fewer is quicker."""

    def __call__(self, piece: int) -> list[Found]:
        return _search_for(self).piece(piece)


class Question(NamedTuple):
    turn: int
    """How many calls come before the one asked for."""
    meaning: str
    principle: str
    reasons: tuple[str, ...]
    alternatives: tuple[str, ...]


class Found(NamedTuple):
    board: Board
    question: Question | None


def find_boards(order: Order, runner: Runner, patience: int = PATIENCE) -> Generator[list[Found], None, None]:
    """Batch after batch, without end. A seed gives the same boards in the same order, however it is run."""
    _search_for(order)
    with closing(runner.map(order, count())) as pieces:
        any_found = False
        for tried, found in enumerate(pieces, 1):
            any_found |= bool(found)
            if tried >= patience and not any_found:
                raise NoSuchDealError(
                    "no such deal was found: it is impossible, or very rare. "
                    f"--patience {10 * patience} searches ten times as long"
                )
            yield found


class _Search:
    def __init__(self, order: Order) -> None:
        self.order, dealer = order, order.conditions.dealer
        if order.rulebooks[0].laws.faced_hand(dealer) is not None:
            raise InvalidValueError("deals cannot be made to order when a hand lies face up in the auction")
        self.start = first_position(*order.rulebooks, order.conditions)
        end = self.start.extended(order.auction)
        _check_by_the_book(end, dealer)
        wanted = {seat: wanted_by(end, _from(dealer, seat)) for seat in SEATS}
        bounds = order.rulebooks[0].evaluator.bounds
        self.seats = SeatConditions(order.rulebooks[0], order.seats)
        for seat in order.seats:
            wanted[seat] = also(wanted[seat], self.seats.needed_of(seat), bounds)
        self.use = (
            Use(self.start.rulebooks, order.using, _from(dealer, order.player)) if order.using else None
        )
        if self.use:
            wanted[order.player] = also(wanted[order.player], self.use.need, bounds)
        self.wanted = {int(seat): want for seat, want in from_one_pack(wanted).items()}

    def piece(self, number: int) -> list[Found]:
        """Early pieces are small, so that a short order is quick. Each stops after a fixed amount of work."""
        quota = min(4 << min(number, 16), self.order.most_at_once)
        return [self._bid(*fit) for _, fit in zip(range(quota), self._fitting(number), strict=False)]

    def _fitting(self, piece: int) -> Iterator[tuple[Deal, int | None]]:
        generator, use = np.random.default_rng([self.order.seed, piece]), self.use
        dealer = (
            Dealer(self.wanted, generator, tries=_SEARCH_TRIES) if use else Dealer(self.wanted, generator)
        )
        turned = [self.order.conditions.dealer.left(places) for places in range(4)]
        spent = 0
        while dealer.is_possible and dealer.work + spent < _WORK_OF_A_PIECE:
            deals = dealer.batch()
            deals = deals[self.seats.hold(deals)] if len(deals) else deals
            deals = deals[:, turned]
            if use:
                deals, work = use.hopeful(self.start, deals)
                spent += work
            for row in deals:
                hands = [Hand(tuple(holdings)) for holdings in row.tolist()]
                turn, work = use.turn_in(self.start, hands) if use else (None, 0)
                if not use or turn is not None:
                    yield Deal(tuple(hands[turned.index(seat)] for seat in SEATS)), turn
                if (spent := spent + work) > _WORK_OF_A_PIECE:
                    return

    def _bid(self, deal: Deal, turn: int | None) -> Found:
        order, dealer = self.order, self.order.conditions.dealer
        ordered = max(len(order.auction), 0 if turn is None else turn + 1)

        def decide(position: Position, hand: Hand) -> Candidate:
            if order.decide and len(position.auction.calls) >= ordered:
                return order.decide(position, hand)
            return position.choose(counted(hand))

        end, choices = bid_out(self.start, deal, dealer, decide if order.decide else None)
        auction = end.auction_from(dealer)
        calls = annotated(end, choices, in_full=order.full_notes)
        board = Board(None, order.conditions, deal.hands).with_calls(calls, auction.laws)
        if not order.quiz:
            return Found(board, None)
        turn = self._turn_to_ask(auction) if turn is None else turn
        answer = Answer(deal[auction.callers[turn]], dealer, list(end.history())[turn][0], choices[turn])
        return Found(
            board,
            Question(
                turn, answer.meaning, answer.principle, tuple(answer.reasons), tuple(answer.alternatives)
            ),
        )

    def _turn_to_ask(self, auction: Auction) -> int:
        """The player's first call after the given auction, or else his last; the very last if he has none."""
        turns = [turn for turn, seat in enumerate(auction.callers) if seat is self.order.player]
        later = [turn for turn in turns if turn >= len(self.order.auction)]
        return later[0] if later else turns[-1] if turns else len(auction.calls) - 1


_search_for = lru_cache(2)(_Search)


def _from(dealer: Seat, seat: Seat) -> Seat:
    return SEATS[(seat - dealer) % 4]


def _check_by_the_book(end: Position, dealer: Seat) -> None:
    for before, after in end.history():
        if after.reading.fit != "book":
            place = f"after {format_calls(before.auction.calls)}" if before.parent else "as dealer"
            raise NoSuchDealError(
                f"no deal fits: in {before.rulebook.system.name}, {dealer.left(before.turn)} never calls "
                f"{after.reading.call} {place}"
            )
