"""A robot: a system, its options, and what it assumes of the opponents."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict, Unpack

from ..engine.book import Book
from ..engine.playing import bid_out
from ..engine.position import Position, check_same_game, counted, first_position
from ..explain.answers import Answer
from ..explain.cards import CardAnswer, Grounds, called_card, declarer_of, leader_of, opening_lead, wash
from ..explain.meanings import meaning_of, meanings_available
from ..explain.why import WhyNot, why_not
from ..games.auction import Auction
from ..judgement.deciding import Judgement
from ..judgement.settings import Simulation
from ..language.catalogue import DEFAULT_SYSTEM
from ..language.loader import load_system
from ..language.options import parse_settings
from ..language.syntax import System
from ..table.calls import PASS, Call, parse_calls
from ..table.deals import Deal, cards_left
from ..table.hands import Hand
from ..table.seats import Conditions, Seat, Vulnerability, parse_pair
from .results import BidDeal, Explanation

if TYPE_CHECKING:
    from ..formats.board import Board
    from ..workbench.review.verdicts import Verdict

SystemName = str | Path | System
Calls = str | Auction | Iterable[Call | str]


class Circumstances(TypedDict, total=False):
    """Keyword arguments that several methods share. Pairs are North-South's, then East-West's."""

    dealer: Seat | str
    vul: Vulnerability | str
    score: tuple[int, int] | str
    games: tuple[int, int] | str
    dummy: Hand | str


def conditions_of(given: Circumstances, auction: Calls = "") -> Conditions:
    """An Auction knows its dealer, so none need be given with one."""
    if unknown := given.keys() - Circumstances.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")

    return Conditions(
        Seat.parse(str(given.get("dealer", auction.dealer if isinstance(auction, Auction) else "N"))),
        Vulnerability.parse(str(given.get("vul", "none"))),
        parse_pair(given.get("score", (0, 0)), "the score"),
        parse_pair(given.get("games", (0, 0)), "the games"),
        _hand(given["dummy"]) if given.get("dummy") else None,
    )


class Robot:
    """It bids for the side on turn. Unless told, the opponents play the same system with its defaults."""

    def __init__(
        self,
        system: SystemName = DEFAULT_SYSTEM,
        options: Mapping[str, object] | None = None,
        *,
        opponents: SystemName | None = None,
        opponent_options: Mapping[str, object] | None = None,
        book: bool = False,
        scoring: str | None = None,
        effort: str | None = None,
    ) -> None:
        simulation = Simulation.parse(scoring, effort)
        self._decide = None if book else Judgement(simulation)
        self.system = system if isinstance(system, System) else load_system(system)
        theirs = (
            opponents
            if isinstance(opponents, System)
            else load_system(opponents)
            if opponents
            else self.system
        )
        check_same_game(self.system, theirs)
        self._ours = book_of(self.system, options or {})
        # Both sides play under one set of laws.
        laws = {
            n: v
            for n, v in self._ours.options.items()
            if n in self._ours.laws.known_options and n in theirs.options
        }
        self._theirs = book_of(theirs, {**(opponent_options or {}), **laws})

    def bid(self, hand: Hand | str, auction: Calls = "", **circumstances: Unpack[Circumstances]) -> Answer:
        conditions = conditions_of(circumstances, auction)
        return self._answer(_hand(hand), self._position(auction, conditions), conditions)

    def bid_many(
        self, hands: Iterable[Hand | str], auction: Calls = "", **circumstances: Unpack[Circumstances]
    ) -> list[Answer]:
        """The answer with each of the hands, after the same auction."""
        conditions = conditions_of(circumstances, auction)
        position = self._position(auction, conditions)
        return [
            self._answer(_hand(hand), position, conditions)
            for hand in ([hands] if isinstance(hands, str) else hands)
        ]

    def why_not(
        self, call: Call | str, hand: Hand | str, auction: Calls = "", **circumstances: Unpack[Circumstances]
    ) -> WhyNot:
        return why_not(self.bid(hand, auction, **circumstances), _call(call))

    def judge(
        self, call: Call | str, hand: Hand | str, auction: Calls = "", **circumstances: Unpack[Circumstances]
    ) -> Verdict:
        """The verdict on a call that someone made with this hand."""
        from ..workbench.review.verdicts import judge

        conditions = conditions_of(circumstances, auction)
        return judge(
            self._position(auction, conditions), _hand(hand), _call(call), conditions.dealer, self._decide
        )

    def explain(self, auction: Calls = "", **circumstances: Unpack[Circumstances]) -> Explanation:
        conditions = conditions_of(circumstances, auction)
        position, dealer = self._position(auction, conditions), conditions.dealer
        calls = [meaning_of(after, dealer) for _, after in position.history()]
        return Explanation(position.auction_from(dealer), calls, meanings_available(position, dealer))

    def lead(self, hand: Hand | str, auction: Calls, **circumstances: Unpack[Circumstances]) -> CardAnswer:
        """The opening lead, by the robot's side. The auction's last passes may be left out."""
        conditions = conditions_of(circumstances, auction)
        end = self._position(auction, conditions, seat_at_end=leader_of)
        return opening_lead(end, _hand(hand), conditions.dealer)

    def called_card(
        self, hand: Hand | str, auction: Calls, **circumstances: Unpack[Circumstances]
    ) -> CardAnswer:
        """The card that the declarer, with this hand, calls to find his partner."""
        conditions = conditions_of(circumstances, auction)
        end = self._position(auction, conditions, seat_at_end=declarer_of)
        return called_card(end, _hand(hand), conditions.dealer)

    def _bid_or_call_card(
        self, hand: Hand | str, auction: Calls = "", **circumstances: Unpack[Circumstances]
    ) -> Answer | CardAnswer:
        """The next call; or the called card, if the game has one and the auction is over."""
        if self._ours.laws.has_called_card:
            position = self._position(auction, conditions_of(circumstances, auction))
            auction = position.auction.calls
            if position.is_over:
                return self.called_card(hand, auction, **circumstances)
        return self.bid(hand, auction, **circumstances)

    def wash(self, hand: Hand | str) -> Grounds | None:
        """Why this hand would have the deal thrown in before the bidding, if it would."""
        return wash(self._ours, _hand(hand))

    def bid_deal(self, deal: Deal | str, **circumstances: Unpack[Circumstances]) -> BidDeal:
        """North-South play the robot's system, and East-West the opponents'."""
        return self._bid_deal(
            Deal.parse(deal) if isinstance(deal, str) else deal, conditions_of(circumstances)
        )

    def deal(
        self,
        count: int = 1,
        auction: Calls = "",
        *,
        north: str = "",
        east: str = "",
        south: str = "",
        west: str = "",
        using: str = "",
        by: Seat | str | None = None,
        seed: int | None = None,
        **circumstances: Unpack[Circumstances],
    ) -> list[Board]:
        """Boards, bid by four robots, that fit an auction, the seats' conditions, or a convention's use."""
        from .dealing import numbered, order_for

        seats = dict(zip(Seat, (north, east, south, west), strict=True))
        seed = int.from_bytes(os.urandom(8)) if seed is None else seed
        order = order_for(self, auction, conditions_of(circumstances, auction), seats, using, by, seed)
        return [found.board for batch in numbered(order, count) for found in batch]

    def _bid_deal(self, deal: Deal, conditions: Conditions) -> BidDeal:
        if (faced := self._ours.laws.faced_hand(conditions.dealer)) is not None:
            conditions = replace(conditions, faced=deal[faced])
        start = first_position(self._ours, self._theirs, conditions)
        return BidDeal(deal, conditions, *bid_out(start, deal, conditions.dealer, self._decide))

    def _answer(self, hand: Hand, position: Position, conditions: Conditions) -> Answer:
        if conditions.faced:
            cards_left((hand, conditions.faced))
        choice = self._decide(position, hand) if self._decide else position.choose(counted(hand))
        return Answer(hand, conditions.dealer, position, choice)

    def _calls(self, auction: Calls) -> list[Call]:
        if isinstance(auction, str):
            return parse_calls(auction, notes=self._ours.laws.has_notes_shorthand)
        return list(map(_call, auction.calls if isinstance(auction, Auction) else auction))

    def _position(
        self, auction: Calls, conditions: Conditions, seat_at_end: Callable[[Auction], Seat] | None = None
    ) -> Position:
        laws = self._ours.laws
        so_far = Auction(laws, conditions.dealer).extended(self._calls(auction))
        while seat_at_end and so_far.bid and so_far.turn is not None:
            so_far = so_far.after(PASS)
        # Once the auction is over, the robot's side is North-South unless the caller knows better.
        seat = seat_at_end(so_far) if seat_at_end else so_far.turn
        is_east_west = seat is not None and seat.side
        books = (self._theirs, self._ours) if is_east_west else (self._ours, self._theirs)
        return first_position(*books, conditions).extended(so_far.calls)

    def __repr__(self) -> str:
        return f"<Robot {self.system.name}>"


def book_of(system: System, settings: Mapping[str, object]) -> Book:
    """Robots with the same system and options share one book, and so its positions."""
    options = {**system.defaults, **parse_settings(system.options, settings, system.name)}
    return _book(system, tuple(options.items()))


@lru_cache(16)
def _book(system: System, options: tuple[tuple[str, object], ...]) -> Book:
    return Book(system, dict(options))


def _hand(hand: Hand | str) -> Hand:
    return hand if isinstance(hand, Hand) else Hand.parse(str(hand))


def _call(call: Call | str) -> Call:
    return call if isinstance(call, Call) else Call.parse(str(call))
