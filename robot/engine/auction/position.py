"""An auction as the robots understand it: the next call's candidates, and what each player has shown."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...games.auction import Auction
from ...language.syntax import System, Table
from ...table.calls import PASS, Call
from ...table.errors import IllegalCallError, InvalidValueError
from ...table.notes import Note, Notes
from ...table.seats import SEATS, BoardConditions, Seat
from ..conditions.values import HandFacts, Hands
from ..tables.candidates import Candidate
from ..tables.compiling import BoundTable, Tier
from ..tables.generations import EVERY_GENERATION, since
from ..tables.listing import Listing
from ..tables.patterns import Event, Match
from ..tables.rulebook import Rulebook
from ..tables.signals import NO_SIGNAL, NO_STRAIN, Signal
from . import signalling
from .facts import AuctionFacts, FacedHand
from .players import Player, Side
from .reading import Reading

if TYPE_CHECKING:
    from .telling import Telling

Force = Literal["no", "round", "game"]


def check_same_game(one: System, other: System) -> None:
    if one.laws != other.laws:
        raise InvalidValueError(f"{one.name} and {other.name} cannot meet: they are for different games")


def first_position(north_south: Rulebook, east_west: Rulebook, conditions: BoardConditions) -> Position:
    check_same_game(north_south.system, east_west.system)
    rulebooks = (east_west, north_south) if conditions.dealer.side else (north_south, east_west)
    position: Position = rulebooks[0].shared.position(_first_position, rulebooks, conditions.from_dealer())
    return position


class _Start(NamedTuple):
    """What all the positions of an auction share."""

    rulebooks: tuple[Rulebook, Rulebook]
    conditions: BoardConditions
    faced: FacedHand


class _Call(NamedTuple):
    reading: Reading
    signal: Signal
    event: Event
    telling: Telling | None


class Position:
    """It never changes. Its seats are counted from the dealer, as if North, so that all dealers share it."""

    __slots__ = (
        *("_is_artificial", "_listing", "_matches", "_start", "auction", "event", "facts"),
        *("parent", "players", "reading", "sides", "signal", "telling"),
    )

    def __init__(
        self,
        start: _Start,
        auction: Auction,
        players: tuple[Player, ...],
        sides: tuple[Side, Side],
        matches: tuple[Match, Match],
        parent: Position | None,
        last: _Call,
    ) -> None:
        self._start, self.auction, self.parent = start, auction, parent
        self.players, self.sides, self._matches = players, sides, matches
        self.reading, self.signal, self.event, self.telling = last
        """Of the call that led here."""
        is_same_bid = last.reading.call.strain is None and last.signal.shows == NO_STRAIN
        self._is_artificial: bool = (
            parent._is_artificial if parent and is_same_bid else last.signal.artificial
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
    def conditions(self) -> BoardConditions:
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
        return [table for tier in self._tiers for table in tier.tables(self.facts)]

    def is_under(self, table: Table) -> bool:
        """Whether the table applies."""
        tiers = (tier for tier in self._tiers if table in tier.written)
        return any(bound.table is table for tier in tiers for bound in tier.tables(self.facts))

    @property
    def _tiers(self) -> tuple[Tier, ...]:
        return self.rulebook.tiers[self._matches[self.turn & 1]]

    @property
    def candidates(self) -> list[Candidate]:
        """In order: the first whose condition holds is chosen, and the last always holds."""
        return self.listing.complete()

    def candidates_as_tried(self) -> Iterator[Candidate]:
        """The same, but a tier is listed only when it is reached."""
        return self.listing.as_tried()

    def candidates_for(self, call: Call) -> list[Candidate]:
        """Leaving out fallbacks."""
        return [c for c in self.listing.covering(call).listed if c.call is call and not c.fallback]

    @property
    def agreed_candidates(self) -> list[Candidate]:
        return self.listing.agreed()

    @property
    def listing(self) -> Listing:
        if self._listing is None:
            side = self.turn & 1
            rulebook, facts = self._start.rulebooks[side], self.facts
            closed = {PASS: rulebook.last_resorts[PASS]} if facts.forced else {}
            place = facts, facts.opportunity, rulebook.last_resorts
            self._listing = Listing(rulebook.tiers[self._matches[side]], place, closed, None)
        return self._listing

    def choose(self, hand: HandFacts) -> Candidate:
        listing = self.listing
        while not (chosen := listing.choice(hand)):
            listing = listing.onward()
        return chosen

    def choose_many(self, hands: Hands, among: list[Candidate] | None = None) -> NDArray[np.intp]:
        """For each hand, the index of its choice among `candidates`, or those of them that it may choose."""
        choices = np.full(hands.count, -1, np.intp)
        undecided = np.ones(hands.count, bool)
        for index, candidate in enumerate(among or self.candidates_as_tried()):
            chosen = undecided.copy()
            for part in candidate.parts:
                if not part.auction or chosen.any():
                    np.logical_and(chosen, hands[self.facts.folded(part)], out=chosen)
            choices[chosen] = index
            undecided ^= chosen
            if not undecided.any():
                break
        return choices

    def calls_for(self, hands: Hands) -> NDArray[np.intp]:
        """For each hand, the index of its call in CALLS."""
        return np.array([candidate.call for candidate in self.candidates], np.intp)[self.choose_many(hands)]

    def after(self, call: Call, note: Note | None = None) -> Position:
        position: Position = self._start.rulebooks[0].shared.position(Position.new_after, self, call, note)
        return position

    def new_after(self, call: Call, note: Note | None = None) -> Position:
        """As `after`, but not kept."""
        auction = self.auction.after(call)
        last = self._understood(call, note, auction.turn is None)
        position = self._followed_by(auction, last)
        if call is PASS or auction.turn is None:
            return position
        first, second = self._start.rulebooks
        meanings = first.meanings_in(position.facts)
        meanings |= second.meanings_in(position.facts) if second is not first else meanings
        if not meanings:
            return position
        labels = last.signal.labels | meanings
        signal, event = last.signal._replace(labels=labels), last.event._replace(labels=labels)
        return self._followed_by(auction, last._replace(signal=signal, event=event))

    def _followed_by(self, auction: Auction, last: _Call) -> Position:
        (reading, signal, event, _), facts, turn = last, self.facts, auction.callers[-1]
        unopened = self.auction.bid is None
        players = list(self.players)
        players[turn] = facts.me.after(reading.call, reading, signal, event.jumped, unopened)
        ours = facts.we.after(reading.call, signal, unopened)
        sides = (facts.they, ours) if turn & 1 else (ours, facts.they)
        first, second = matches = self._matches
        if auction.turn is not None:
            # A system's own history is nothing to its opponents' tables.
            is_common = event.generations == EVERY_GENERATION
            heard = event if is_common else event._replace(generations=EVERY_GENERATION)
            matches = first.after[heard if turn & 1 else event], second.after[event if turn & 1 else heard]
        return Position(self._start, auction, tuple(players), sides, matches, self, last)

    def _understood(self, call: Call, note: Note | None, is_last: bool) -> _Call:
        reading, facts, rulebook = self.reading_of(call), self.facts, self.rulebook
        # A pass that ends the auction has nobody to signal to.
        signal, telling = NO_SIGNAL if is_last and call is PASS else reading.signal, None
        generations, is_new = EVERY_GENERATION, False
        if call is not PASS and (generation := signalling.generation_of(reading, rulebook)):
            signal, is_new = signalling.as_an_author_meant(reading, signal, rulebook, generation), True
            generations = self._generations_that_know(reading, signal, generation)
        if note:
            from .telling import told

            reading, signal, telling = told(note, reading, facts, rulebook)
            generations = 0 if telling.effect == "replaces" else generations
            is_new |= telling.effect == "replaces"
        leaves_it_in = call is PASS and facts.contract_artificial and facts.contract_partners
        if leaves_it_in or (is_new and signal.artificial and signal.shows == NO_STRAIN):
            signal = signalling.with_suit_shown(reading, signal, facts, rulebook)
        if signal.forces:
            signal = signalling.discharged(call, signal, facts)
        event = signalling.event_of(call, signal, facts)
        if generations != EVERY_GENERATION:
            event = event._replace(generations=generations)
        return _Call(reading, signal, event, telling)

    def _generations_that_know(self, reading: Reading, signal: Signal, generation: int) -> int:
        """Of a call that a user's system defines: earlier ones too, if it is the kind that they expect."""
        rulebook, side = self.rulebook, self.turn & 1
        parent = rulebook.shared.generations.users[generation - 1].parent
        if not (inherited := parent and rulebook.inherited[parent]):
            return EVERY_GENERATION
        rulebooks = (self.rulebooks[0], inherited) if side else (inherited, self.rulebooks[1])
        old = _replayed(rulebooks, self.conditions, self.auction.calls, self.notes)
        old = old.after(reading.call)
        is_changed = signalling.is_another_kind(reading, signal, old.reading, old.signal)
        return since(generation) if is_changed else old.event.generations

    def reading_of(self, call: Call) -> Reading:
        """By the system alone, if the player on turn made this call."""
        listing, facts = self.listing.covering(call), self.facts
        meant = [c for c in listing.listed if c.call is call and not c.fallback]
        described = listing.described and [c for c in listing.described if c.call is call]
        if meant or described or any(candidate.call is call for candidate in listing.complete()):
            is_an_answer = facts.partner.forced and bool(facts.partner.said)
            reading = Reading(call, meant, listing, facts, facts.me.reading, described, is_an_answer)
            # A rule of the floor that no hand can reach here is no agreement: the call is a stray.
            if (
                call is PASS
                or described
                or not _only_the_floor(meant)
                or reading.fit == "book"
                or not self.stray(call)
            ):
                return reading
        nearest = self.stray(call)
        return Reading(call, [nearest] if nearest else [], None, facts, facts.me.reading)

    @property
    def described(self) -> tuple[Candidate, ...]:
        """The rules that say what a call means here, and never choose it."""
        return self.listing.covering(None).described

    def stray(self, call: Call) -> Candidate | None:
        """How the call would be read if no rule had it."""
        tables = self.rulebook.sections["strays"].tables(self.facts)
        strays = (c for table in tables for c in table.candidates[self.facts.opportunity] if c.call is call)
        return next((c for c in strays if c.applies(self.facts)), None)

    def figure(self, name: str, seat: Seat | None = None) -> float:
        """One of the prelude's figures, as that seat's system has it; or the system on turn."""
        facts, seat = (self.facts, self.turn) if seat is None else (self.seen_by(seat), seat)
        return float(facts.value(self.rulebooks[seat & 1].binder.figure(name)))

    def extended(self, calls: Iterable[Call], notes: Notes | None = None) -> Position:
        position = self
        for index, call in enumerate(calls, len(self.auction.calls)):
            position = position.after(call, notes.get(index) if notes else None)
        return position

    @property
    def notes(self) -> Notes:
        return {index: after.telling.note for index, (_, after) in enumerate(self.history()) if after.telling}

    def auction_from(self, dealer: Seat) -> Auction:
        """The auction with its true seats."""
        return self.auction.dealt_by(dealer)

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
        # What that pass would show makes no difference, and reading it may mean compiling the whole floor.
        partner = self._followed_by(self.auction.after(PASS), _unread_pass(self.rulebook))
        if partner.auction.turn is not self.parent.turn.partner or not partner.facts.forced:
            return "no"
        return "game" if partner.facts.we.game_forced else "round"

    def __reduce__(self) -> tuple[Any, ...]:
        return _replayed, (self.rulebooks, self.conditions, self.auction.calls, self.notes)


def _replayed(
    rulebooks: tuple[Rulebook, Rulebook], conditions: BoardConditions, calls: Iterable[Call], notes: Notes
) -> Position:
    return first_position(*rulebooks, conditions).extended(calls, notes)


def _first_position(rulebooks: tuple[Rulebook, Rulebook], conditions: BoardConditions) -> Position:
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
    return Position(start, Auction(laws), players, (first, second), matches, None, _unread_pass(rulebooks[0]))


def _unread_pass(rulebook: Rulebook) -> _Call:
    event = Event(PASS, 0, 0, NO_SIGNAL.labels, False)
    return _Call(Reading.of_nothing(rulebook.evaluator), NO_SIGNAL, event, None)


def _only_the_floor(candidates: list[Candidate]) -> bool:
    """Its rules come last."""
    return not (candidates and candidates[0].is_agreed)
