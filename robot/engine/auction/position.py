"""An auction as the robots understand it: the next call's candidates, and what each player has shown."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...games.auction import Auction
from ...language.syntax import System
from ...table.calls import PASS, Call
from ...table.errors import IllegalCallError, InvalidValueError
from ...table.seats import SEATS, Conditions, Seat
from ..conditions.values import HandFacts, Hands
from ..tables.candidates import Candidate, first_to_fit
from ..tables.compiling import BoundTable
from ..tables.listing import Listing
from ..tables.patterns import Match
from ..tables.rulebook import Rulebook
from ..tables.signals import NO_SIGNAL, Signal
from .facts import AuctionFacts, FacedHand
from .players import Player, Side
from .reading import Reading

Force = Literal["no", "round", "game"]


def check_same_game(one: System, other: System) -> None:
    if one.laws != other.laws:
        raise InvalidValueError(f"{one.name} and {other.name} cannot meet: they are for different games")


def first_position(north_south: Rulebook, east_west: Rulebook, conditions: Conditions) -> Position:
    check_same_game(north_south.system, east_west.system)
    rulebooks = (east_west, north_south) if conditions.dealer.side else (north_south, east_west)
    position: Position = rulebooks[0].shared.position(_first_position, rulebooks, conditions.from_dealer())
    return position


class _Start(NamedTuple):
    """What all the positions of an auction share."""

    rulebooks: tuple[Rulebook, Rulebook]
    conditions: Conditions
    faced: FacedHand


class Position:
    """It never changes. Its seats are counted from the dealer, as if North, so that all dealers share it."""

    __slots__ = (
        *("_is_artificial", "_listing", "_matches", "_start", "auction", "facts"),
        *("parent", "players", "reading", "sides", "signal"),
    )

    def __init__(
        self,
        start: _Start,
        auction: Auction,
        players: tuple[Player, ...],
        sides: tuple[Side, Side],
        matches: tuple[Match, Match],
        parent: Position | None,
        reading: Reading,
        signal: Signal,
    ) -> None:
        self._start, self.auction, self.parent = start, auction, parent
        self.players, self.sides, self._matches = players, sides, matches
        self.reading, self.signal = reading, signal
        """Of the call that led here."""
        self._is_artificial: bool = (
            parent._is_artificial if parent and reading.call.strain is None else signal.artificial
        )
        self._listing: Listing | None = None
        if auction.turn is not None:
            self.facts = self.seen_by(auction.turn)
            """For the player on turn, if there is one."""

    def seen_by(self, seat: Seat) -> AuctionFacts:
        """The facts for any player, even once the auction is over."""
        rulebooks, _, faced = self._start
        return AuctionFacts(
            rulebooks[seat & 1], self.auction, seat, self.players, self.sides, faced, self._is_artificial
        )

    @property
    def rulebooks(self) -> tuple[Rulebook, Rulebook]:
        """The dealer's side's first."""
        return self._start.rulebooks

    @property
    def rulebook(self) -> Rulebook:
        return self._start.rulebooks[self.turn & 1]

    @property
    def conditions(self) -> Conditions:
        return self._start.conditions

    @property
    def is_over(self) -> bool:
        return self.auction.turn is None

    @property
    def turn(self) -> Seat:
        if self.auction.turn is None:
            raise IllegalCallError(f"the auction {self.auction} is over: there is no call to make")
        return self.auction.turn

    @property
    def tables(self) -> list[BoundTable]:
        """Those that apply, in the order in which they are tried."""
        return list(self.tables_as_tried())

    def tables_as_tried(self) -> Iterator[BoundTable]:
        for tier in self.rulebook.tiers[self._matches[self.turn & 1]]:
            yield from tier.tables(self.facts)

    @property
    def candidates(self) -> list[Candidate]:
        """In order: the first whose condition holds is chosen, and the last always holds."""
        return self._listed().complete()

    @property
    def agreed_candidates(self) -> list[Candidate]:
        return self._listed().agreed()

    def _listed(self) -> Listing:
        if self._listing is None:
            side = self.turn & 1
            rulebook, facts = self._start.rulebooks[side], self.facts
            closed = {PASS: rulebook.last_resorts[PASS]} if facts.forced else {}
            place = facts, facts.opportunity, rulebook.last_resorts
            self._listing = Listing(rulebook.tiers[self._matches[side]], place, closed, [])
        return self._listing

    def choose(self, hand: HandFacts) -> Candidate:
        listing = self._listing or self._listed()
        while not (chosen := listing.new and first_to_fit(listing.new, hand, self.facts)):
            listing = listing.onward()
        return chosen

    def choose_many(self, hands: Hands, among: list[Candidate] | None = None) -> NDArray[np.intp]:
        """For each hand, the index of its choice among `candidates`, or those of them that it may choose."""
        choices = np.full(hands.count, -1, np.intp)
        undecided = np.ones(hands.count, bool)
        for index, candidate in enumerate(among or self.candidates):
            chosen = undecided & hands.satisfy(candidate.settled)
            for part in candidate.varying:
                if chosen.any():
                    chosen &= hands.satisfy(self.facts.folded(part))
            choices[chosen] = index
            undecided ^= chosen
            if not undecided.any():
                break
        return choices

    def calls_for(self, hands: Hands) -> NDArray[np.intp]:
        """For each hand, the index of its call in CALLS."""
        return np.array([candidate.call for candidate in self.candidates], np.intp)[self.choose_many(hands)]

    def after(self, call: Call) -> Position:
        position: Position = self._start.rulebooks[0].shared.position(Position.new_after, self, call)
        return position

    def new_after(self, call: Call) -> Position:
        """As `after`, but not kept."""
        auction = self.auction.after(call)
        turn, facts = auction.callers[-1], self.facts
        reading = self._read(call)
        # A pass that ends the auction has nobody to signal to.
        signal = NO_SIGNAL if auction.turn is None and call is PASS else reading.signal
        if (signal.forcing or signal.game_force) and facts.we.is_playable_game(call, signal):
            # Game discharges a game force, and game in the agreed suit any force.
            agreed = call.strain in (facts.we.trumps, signal.agrees)
            signal = signal._replace(game_force=False, forcing=signal.forcing and not agreed)
        jumped = 0 if call.strain is None else max(0, call.level - facts.cheapest_level[call.strain])
        unopened = self.auction.bid is None
        players = list(self.players)
        players[turn] = facts.me.after(call, reading, signal, jumped, unopened)
        ours = facts.we.after(call, signal, unopened)
        sides = (facts.they, ours) if turn & 1 else (ours, facts.they)
        event = (call, jumped, signal.labels)
        matches = (self._matches[0].after[event], self._matches[1].after[event])
        return Position(self._start, auction, tuple(players), sides, matches, self, reading, signal)

    def _read(self, call: Call) -> Reading:
        listing, previous = (self._listing or self._listed()).covering(call), self.facts.me.reading
        meant = [
            candidate for candidate in listing.listed if candidate.call is call and not candidate.fallback
        ]
        if meant or any(candidate.call is call for candidate in listing.complete()):
            reading = Reading(call, meant, listing, self.facts, previous)
            # A rule of the floor that no hand can reach here is no agreement: the call is a stray.
            if call is PASS or not _only_the_floor(meant) or reading.fit == "book" or not self.stray(call):
                return reading
        nearest = self.stray(call)
        return Reading(call, [nearest] if nearest else [], None, self.facts, previous)

    def stray(self, call: Call) -> Candidate | None:
        """How the call would be read if no rule had it."""
        tables = self.rulebook.sections["strays"].tables(self.facts)
        strays = (c for table in tables for c in table.candidates[self.facts.opportunity] if c.call is call)
        return next((c for c in strays if c.applies(self.facts)), None)

    def figure(self, name: str) -> float:
        """One of the prelude's figures, as the system on turn has it."""
        return float(self.facts.value(self.rulebook.binder.figure(name)))

    def extended(self, calls: Iterable[Call]) -> Position:
        position = self
        for call in calls:
            position = position.after(call)
        return position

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

    def __reduce__(self) -> tuple[Any, ...]:
        return _replayed, (self.rulebooks, self.conditions, self.auction.calls)


def _replayed(
    rulebooks: tuple[Rulebook, Rulebook], conditions: Conditions, calls: Iterable[Call]
) -> Position:
    return first_position(*rulebooks, conditions).extended(calls)


def _first_position(rulebooks: tuple[Rulebook, Rulebook], conditions: Conditions) -> Position:
    laws = rulebooks[0].laws
    laws.check_conditions(conditions)
    laws.check_faced(conditions)
    first, second = (
        Side(laws.is_vulnerable(conditions, seat), score, games, laws.game_levels(score))
        for seat, score, games in zip(SEATS[:2], conditions.score, conditions.games, strict=True)
    )
    nothing = Reading.of_nothing(rulebooks[0].evaluator)
    players = tuple(Player(seat + 1, nothing) for seat in SEATS)
    matches = (rulebooks[0].shared.matcher.start, rulebooks[1].shared.matcher.start)
    start = _Start(rulebooks, conditions, FacedHand(conditions.faced))
    return Position(start, Auction(laws), players, (first, second), matches, None, nothing, NO_SIGNAL)


def _only_the_floor(candidates: list[Candidate]) -> bool:
    return all(candidate.table and candidate.table.section == "floor" for candidate in candidates)
