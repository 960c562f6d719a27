"""A robot: a system, its options, and what it assumes of the opponents."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict, Unpack

from ..engine.auction.position import Position
from ..engine.tables.rulebook import Rulebook
from ..explain.answers import Answer
from ..explain.cards import CardAnswer, Grounds, called_card, declarer_of, leader_of, opening_lead, wash
from ..explain.meanings import meaning_of, meanings_available
from ..explain.why import WhyNot, why_not
from ..games.auction import Auction
from ..games.laws import Laws
from ..judgement.deciding import Judgement
from ..judgement.settings import Simulation
from ..language.catalogue import DEFAULT_SYSTEM
from ..language.loader import load_system
from ..language.syntax import System
from ..table.calls import Call
from ..table.deals import Deal
from ..table.errors import InvalidValueError
from ..table.hands import Card, Hand
from ..table.notes import GivenNotes
from ..table.seats import BoardConditions, Seat, Vulnerability, parse_pair
from .partnerships import Calls, Partnerships, as_call, rulebooks_of
from .results import BidDeal, Explanation

if TYPE_CHECKING:
    from ..explain.following import FollowAnswer
    from ..formats.board import Board
    from ..workbench.deals.search import Order
    from ..workbench.review.verdicts import Verdict

SystemName = str | Path | System


class StateOfTheGame(TypedDict, total=False):
    """Pairs are North-South's, then East-West's."""

    dealer: Seat | str
    vul: Vulnerability | str
    score: tuple[int, int] | str
    games: tuple[int, int] | str
    notes: GivenNotes


class Circumstances(StateOfTheGame, total=False):
    """Keyword arguments that several methods share."""

    dummy: Hand | str


def conditions_of(given: Circumstances, auction: Calls = "") -> BoardConditions:
    """An Auction knows its dealer, so none need be given with one."""
    if unknown := given.keys() - Circumstances.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")

    return BoardConditions(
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
        self.system = _system(system)
        theirs = _system(opponents) if opponents else self.system
        books = rulebooks_of(self.system, options or {}, theirs, opponent_options or {})
        self._sides = Partnerships(*books, None if book else Judgement(simulation))

    def bid(self, hand: Hand | str, auction: Calls = "", **circumstances: Unpack[Circumstances]) -> Answer:
        conditions = conditions_of(circumstances, auction)
        return self._sides.answer(_hand(hand), self.position(auction, **circumstances), conditions)

    def bid_many(
        self, hands: Iterable[Hand | str], auction: Calls = "", **circumstances: Unpack[Circumstances]
    ) -> list[Answer]:
        """The answer with each of the hands, after the same auction."""
        conditions = conditions_of(circumstances, auction)
        position = self.position(auction, **circumstances)
        return [
            self._sides.answer(_hand(hand), position, conditions)
            for hand in ([hands] if isinstance(hands, str) else hands)
        ]

    def why_not(
        self, call: Call | str, hand: Hand | str, auction: Calls = "", **circumstances: Unpack[Circumstances]
    ) -> WhyNot:
        return why_not(self.bid(hand, auction, **circumstances), as_call(call))

    def judge(
        self, call: Call | str, hand: Hand | str, auction: Calls = "", **circumstances: Unpack[Circumstances]
    ) -> Verdict:
        """The verdict on a call that someone made with this hand."""
        from ..workbench.review.verdicts import judge

        conditions = conditions_of(circumstances, auction)
        position = self.position(auction, **circumstances)
        return judge(position, _hand(hand), as_call(call), conditions.dealer, self._sides.decide)

    def explain(self, auction: Calls = "", **circumstances: Unpack[Circumstances]) -> Explanation:
        conditions = conditions_of(circumstances, auction)
        position, dealer = self.position(auction, **circumstances), conditions.dealer
        calls = [meaning_of(after, dealer) for _, after in position.history()]
        return Explanation(position.auction_from(dealer), calls, meanings_available(position, dealer))

    def lead(self, hand: Hand | str, auction: Calls, **circumstances: Unpack[Circumstances]) -> CardAnswer:
        """The opening lead, by the robot's side. The auction's last passes may be left out."""
        conditions = conditions_of(circumstances, auction)
        end = self._sides.position(auction, conditions, circumstances.get("notes"), seat_at_end=leader_of)
        judgement = self._sides.decide
        return opening_lead(end, _hand(hand), conditions.dealer, judgement.settings if judgement else None)

    def follow(
        self,
        hand: Hand | str,
        auction: Calls,
        dummy: Hand | str,
        played: str | Iterable[Card | str] = "",
        **state: Unpack[StateOfTheGame],
    ) -> FollowAnswer:
        """The next card of the defender on turn, by the agreements. Both hands are the 13 cards as dealt."""
        from ..explain.following import follow
        from ..formats.notation import parse_card

        conditions = conditions_of({**state, "dummy": ""}, auction)
        if not self.laws.has_partnerships:
            raise InvalidValueError("this game has no fixed partners, and so no agreements on the play")
        end = self._sides.position(auction, conditions, state.get("notes"), seat_at_end=leader_of)
        words = re.findall(r"[^\s,;/|.–—-]+", played) if isinstance(played, str) else map(str, played)
        return follow(end, _hand(hand), _hand(dummy), list(map(parse_card, words)), conditions.dealer)

    def called_card(
        self, hand: Hand | str, auction: Calls, **circumstances: Unpack[Circumstances]
    ) -> CardAnswer:
        """The card that the declarer, with this hand, calls to find his partner."""
        conditions = conditions_of(circumstances, auction)
        end = self._sides.position(auction, conditions, circumstances.get("notes"), seat_at_end=declarer_of)
        return called_card(end, _hand(hand), conditions.dealer)

    def wash(self, hand: Hand | str) -> Grounds | None:
        """Why this hand would have the deal thrown in before the bidding, if it would."""
        return wash(self._sides.ours, _hand(hand))

    def bid_deal(self, deal: Deal | str, **circumstances: Unpack[Circumstances]) -> BidDeal:
        """North-South play the robot's system, and East-West the opponents'."""
        return self._sides.bid_deal(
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
        """Boards, bid by the book, that fit an auction, the seats' conditions, or a convention's use."""
        from .dealing import numbered

        seats = dict(zip(Seat, (north, east, south, west), strict=True))
        seed = int.from_bytes(os.urandom(8)) if seed is None else seed
        order = self.order(auction, seats, using, by, seed, **circumstances)
        return [found.board for batch in numbered(order, count) for found in batch]

    # The rest is for the commands and the page, and is no part of the public interface.

    @property
    def rulebook(self) -> Rulebook:
        return self._sides.ours

    @property
    def laws(self) -> Laws:
        return self._sides.laws

    @property
    def uses_judgement(self) -> bool:
        return self._sides.decide is not None

    @property
    def opponent(self) -> Robot:
        """The robot that the other side would be."""
        sides, opponent = self._sides, copy(self)
        opponent.system = sides.theirs.system
        opponent._sides = Partnerships(sides.theirs, sides.ours, sides.decide)
        return opponent

    def position(self, auction: Calls = "", **circumstances: Unpack[Circumstances]) -> Position:
        return self._sides.position(
            auction, conditions_of(circumstances, auction), circumstances.get("notes")
        )

    def bid_board(self, deal: Deal, conditions: BoardConditions) -> BidDeal:
        return self._sides.bid_deal(deal, conditions)

    def bid_boards(self, boards: Iterable[tuple[Deal, BoardConditions]]) -> Iterator[tuple[int, BidDeal]]:
        """Each with its index, in no particular order."""
        return self._sides.bid_deals(boards)

    def order(
        self,
        auction: Calls,
        seats: Mapping[Seat, str],
        using: str,
        by: Seat | str | None,
        seed: int,
        **circumstances: Unpack[Circumstances],
    ) -> Order:
        """What `deal` searches for."""
        from .dealing import order_for

        return order_for(self._sides, auction, conditions_of(circumstances, auction), seats, using, by, seed)

    def __repr__(self) -> str:
        return f"<Robot {self.system.name}>"


def bid_or_call_card(
    robot: Robot, hand: Hand | str, auction: Calls, **circumstances: Unpack[Circumstances]
) -> Answer | CardAnswer:
    """The next call; or the called card, if the game has one and the auction is over."""
    sides, dealer = robot._sides, conditions_of(circumstances, auction).dealer
    is_called = sides.laws.has_called_card and sides.auction(auction, dealer).turn is None
    return (robot.called_card if is_called else robot.bid)(hand, auction, **circumstances)


def _system(system: SystemName) -> System:
    return system if isinstance(system, System) else load_system(system)


def _hand(hand: Hand | str) -> Hand:
    return hand if isinstance(hand, Hand) else Hand.parse(str(hand))
