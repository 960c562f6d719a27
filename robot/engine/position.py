"""An auction as the robots understand it: the next call's candidates, and what each player has shown."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from copy import copy
from functools import lru_cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from ..games.auction import Auction
from ..language.syntax import System
from ..table.calls import PASS, Call
from ..table.errors import IllegalCallError, InvalidValueError
from ..table.hands import Hand
from ..table.seats import SEATS, Conditions, Seat
from .batch import Hands
from .book import Book, Page
from .candidates import Candidate, Opportunity, first_to_fit
from .facts import NO_SIGNAL, NO_STRAIN, Facts, Player, Side, Signal
from .floating import NO_HAND, FacedHand, stand_alone
from .grid import POINTS
from .listing import Listing
from .patterns import Match
from .reading import NOTHING_SHOWN, Reading
from .scalar import HandFacts

CACHED_POSITIONS = 6000

Force = Literal["no", "round", "game"]


def check_same_game(one: System, other: System) -> None:
    if one.laws != other.laws:
        raise InvalidValueError(f"{one.name} and {other.name} cannot meet: they are for different games")


def first_position(north_south: Book, east_west: Book, conditions: Conditions) -> Position:
    check_same_game(north_south.system, east_west.system)
    books = (east_west, north_south) if conditions.dealer.side else (north_south, east_west)
    return _first_position(books, conditions.from_dealer())


def counted(hand: Hand) -> HandFacts:
    return HandFacts(hand.holdings, POINTS.values)


class Position:
    """It never changes. Its seats are counted from the dealer, as if North, so that all dealers share it."""

    __slots__ = (
        *("_listing", "_matches", "auction", "books", "conditions", "facts"),
        *("opportunity", "parent", "players", "reading", "sides", "signal"),
    )

    def __init__(
        self,
        auction: Auction,
        books: tuple[Book, Book],
        conditions: Conditions,
        players: tuple[Player, ...],
        sides: tuple[Side, Side],
        matches: tuple[Match, Match],
        parent: Position | None = None,
        reading: Reading = NOTHING_SHOWN,
        signal: Signal = NO_SIGNAL,
    ) -> None:
        self.auction, self.books, self.conditions = auction, books, conditions
        self.players, self.sides, self._matches = players, sides, matches
        self.parent = parent
        self.reading, self.signal = reading, signal
        """Of the call that led here."""
        self._listing: Listing | None = None
        self.facts = Facts()
        if auction.turn is not None:
            self._fill_facts(auction.turn)

    @property
    def is_over(self) -> bool:
        return self.auction.turn is None

    @property
    def turn(self) -> Seat:
        if self.auction.turn is None:
            raise IllegalCallError(f"the auction {self.auction} is over: there is no call to make")
        return self.auction.turn

    @property
    def book(self) -> Book:
        return self.books[self.turn & 1]

    @property
    def pages(self) -> list[Page]:
        return self.book.pages(self._matches[self.turn & 1], self.facts)

    @property
    def candidates(self) -> list[Candidate]:
        """In order: the first whose condition holds is chosen, and the last always holds."""
        return self.listing.complete()

    @property
    def listing(self) -> Listing:
        if self._listing is None:
            side = self.turn & 1
            self._listing = Listing(
                self.books[side].stages(self._matches[side]), self.opportunity, self.facts
            )
        return self._listing

    def choose(self, hand: HandFacts) -> Candidate:
        facts, listing = self.facts, self._listing or self.listing
        untried = listing.listed
        while not (chosen := untried and first_to_fit(untried, hand, facts)):
            untried = listing.extend()
        return chosen

    def choose_many(self, hands: Hands) -> NDArray[np.intp]:
        """For each hand, the index of its choice among `candidates`."""
        choices = np.full(hands.count, -1, np.intp)
        undecided = np.ones(hands.count, bool)
        for index, candidate in enumerate(self.candidates):
            chosen = undecided & hands.satisfy(candidate.settled)
            for part in candidate.varying:
                if chosen.any():
                    chosen &= hands.satisfy(self.facts[part])
            choices[chosen] = index
            undecided ^= chosen
            if not undecided.any():
                break
        return choices

    def calls_for(self, hands: Hands) -> NDArray[np.intp]:
        """For each hand, the index of its call in CALLS."""
        return np.array([candidate.call for candidate in self.candidates], np.intp)[self.choose_many(hands)]

    def after(self, call: Call) -> Position:
        return _after(self, call)

    def extended(self, calls: Iterable[Call]) -> Position:
        position = self
        for call in calls:
            position = _after(position, call)
        return position

    def seen_by(self, seat: Seat) -> Facts:
        """The facts for any player, even once the auction is over."""
        view = copy(self)
        view.facts = Facts()
        view._fill_facts(seat)
        return view.facts

    def auction_from(self, dealer: Seat) -> Auction:
        """The auction with its true seats."""
        return Auction(self.auction.laws, dealer).extended(self.auction.calls)

    def history(self) -> Iterator[tuple[Position, Position]]:
        """The positions before and after each call so far."""
        steps, position = [], self
        while position.parent is not None:
            steps.append((position.parent, position))
            position = position.parent
        return reversed(steps)

    @property
    def force(self) -> Force:
        """How far the call that led here forces the caller's partner, if the next player passes."""
        if self.parent is None or PASS not in self.auction.legal_calls:
            return "no"
        partner = self.after(PASS)
        if partner.auction.turn is not self.parent.turn.partner or not partner.facts.forced:
            return "no"
        return "game" if partner.facts.we.game_forced else "round"

    def _fill_facts(self, turn: Seat) -> None:
        facts, auction, players = self.facts, self.auction, self.players
        facts.me, facts.lho, facts.partner, facts.rho = players[turn:] + players[:turn]
        facts.we, facts.they = self.sides[::-1] if turn & 1 else self.sides
        bid, bidder = auction.bid, auction.bidder
        facts.contract_mine = bidder is turn
        facts.contract_partners = bidder is not None and bidder ^ turn == 2
        facts.faced = FacedHand(self.conditions.faced) if self.conditions.faced else NO_HAND
        if not auction.laws.has_partnerships:
            stand_alone(facts)
        facts.contract_ours = facts.contract_mine or facts.contract_partners
        facts.contract_theirs = bidder is not None and not facts.contract_ours
        facts.contract_doubled = auction.doubled
        if bid is None or bid.strain is None or bidder is None or self.parent is None:
            facts.contract_level, facts.contract_strain = 0, NO_STRAIN
            facts.contract_game = facts.contract_artificial = False
        else:
            facts.contract_level, facts.contract_strain = bid.level, bid.strain
            facts.contract_game = bid.level >= self.sides[bidder & 1].game_level[bid.strain]
            is_new = auction.calls[-1] is bid
            facts.contract_artificial = (
                self.signal.artificial if is_new else self.parent.facts.contract_artificial
            )
        standing = (bid, bidder, turn, auction.doubled, auction.passes, facts.we.game_level)
        known = self.books[0].opportunities
        if (found := known.get(standing)) is None:
            found = known[standing] = _opportunity(
                auction.legal_calls, bid, facts.contract_ours, facts.we.game_level
            )
        self.opportunity, facts.cheapest_level = found
        facts.last_chance = auction.passes == (3 if bid is None else 2)
        facts.forced = PASS not in self.opportunity.legal or (
            self._is_forced() and len(self.opportunity.legal) > 1
        )

    def _is_forced(self) -> bool:
        facts, auction = self.facts, self.auction
        if not auction.passes:
            return False
        if facts.partner.forced and auction.callers[-2:-1] == (self.turn.partner,):
            return True
        return facts.we.game_forced and (facts.contract_ours or facts.last_chance) and not auction.doubled

    def read(self, call: Call) -> Reading:
        listing, previous = self._listing or self.listing, self.facts.me.reading
        meant = listing.meant_by(call)
        if meant or any(candidate.call is call for candidate in listing.complete()):
            reading = Reading(call, meant, listing, self.facts, previous)
            # A rule of the floor that no hand can reach here is no agreement: the call is a stray.
            if call is PASS or not _only_the_floor(meant) or reading.fit == "book" or not self.stray(call):
                return reading
        nearest = self.stray(call)
        return Reading(call, [nearest] if nearest else [], None, self.facts, previous)

    def stray(self, call: Call) -> Candidate | None:
        """How the call would be read if no rule had it."""
        strays = (
            c for page in self.book.stray_pages(self.facts) for c in page[self.opportunity] if c.call is call
        )
        return next((c for c in strays if c.applies(self.facts)), None)


@lru_cache(4096)
def _opportunity(
    legal: tuple[Call, ...], bid: Call | None, ours: bool, game_levels: tuple[int, ...]
) -> tuple[Opportunity, tuple[int, ...]]:
    opportunity = Opportunity(frozenset(legal), bid, ours, game_levels)
    return opportunity, tuple(map(opportunity.cheapest_level, range(5)))


@lru_cache(256)
def _first_position(books: tuple[Book, Book], conditions: Conditions) -> Position:
    laws = books[0].laws
    laws.check_conditions(conditions)
    laws.check_faced(conditions)
    first, second = (
        Side(laws.is_vulnerable(conditions, seat), score, games, laws.game_levels(score))
        for seat, score, games in zip(SEATS[:2], conditions.score, conditions.games, strict=True)
    )
    players = tuple(Player(seat + 1, NOTHING_SHOWN) for seat in SEATS)
    matches = (books[0].matcher.start, books[1].matcher.start)
    return Position(Auction(laws), books, conditions, players, (first, second), matches)


def new_position(parent: Position, call: Call) -> Position:
    auction = parent.auction.after(call)
    turn, facts = auction.callers[-1], parent.facts
    reading = parent.read(call)
    # A pass that ends the auction has nobody to signal to.
    signal = NO_SIGNAL if auction.turn is None and call is PASS else reading.signal
    if (signal.forcing or signal.game_force) and facts.we.is_playable_game(call, signal):
        # Game discharges a game force, and game in the agreed suit any force.
        agreed = call.strain in (facts.we.trumps, signal.agrees)
        signal = signal._replace(game_force=False, forcing=signal.forcing and not agreed)
    jumped = 0 if call.strain is None else max(0, call.level - facts.cheapest_level[call.strain])
    unopened = parent.auction.bid is None
    players = list(parent.players)
    players[turn] = facts.me.after(call, reading, signal, jumped, unopened)
    ours = facts.we.after(call, signal, unopened)
    sides = (facts.they, ours) if turn & 1 else (ours, facts.they)
    event = (call, jumped, signal.labels)
    matches = (parent._matches[0].after(event), parent._matches[1].after(event))
    return Position(
        auction, parent.books, parent.conditions, tuple(players), sides, matches, parent, reading, signal
    )


_after = lru_cache(CACHED_POSITIONS)(new_position)


def _only_the_floor(candidates: list[Candidate]) -> bool:
    return all(candidate.table and candidate.table.section == "floor" for candidate in candidates)
