"""What each player and each side has done so far. The attribute names are those of the language."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from ...table.calls import DOUBLE, PASS, REDOUBLE, Call
from ..conditions.nodes import BoundLabel
from ..tables.signals import NO_SIGNAL, NO_STRAIN, Signal
from .reading import Reading

_NEVER = (0, 0, 0, 0, 0)


@lru_cache(1024)
def _counted(counts: tuple[int, ...], strain: int) -> tuple[int, ...]:
    return (*counts[:strain], counts[strain] + 1, *counts[strain + 1 :])


def _shown(call: Call, signal: Signal) -> int:
    """The strain that the call bids naturally, or stands in for."""
    return signal.shows if call.strain is None or signal.artificial else call.strain


class Player:
    """One player's calls so far."""

    __slots__ = (
        *("actions", "artificial", "bid", "bids", "doubled", "first_strain", "forced", "invited", "jumped"),
        *("just_bid", "last_action", "last_strain", "level", "named", "opened", "passed", "passed_hand"),
        *("reading", "redoubled", "said", "seat", "showed", "signed_off", "turns"),
    )

    def __init__(self, seat: int, reading: Reading) -> None:
        self.seat = seat
        self.reading = self.last_action = reading
        self.turns = self.actions = self.bids = self.level = self.jumped = 0
        self.bid: tuple[int, ...] = _NEVER
        self.named: tuple[int, ...] = _NEVER
        self.first_strain = self.last_strain = NO_STRAIN
        self.opened = self.passed_hand = self.passed = self.doubled = self.redoubled = self.just_bid = False
        self.forced = self.invited = self.signed_off = self.artificial = False
        self.said = self.showed = NO_SIGNAL.labels

    @property
    def answered(self) -> bool:
        return self.reading.has_answered

    def after(self, call: Call, reading: Reading, signal: Signal, jumped: int, unopened: bool) -> Player:
        new = Player.__new__(Player)
        strain = call.strain
        new.seat, new.reading, new.jumped = self.seat, reading, jumped
        new.turns, new.actions = self.turns + 1, self.actions + (call is not PASS)
        new.passed, new.doubled, new.redoubled = call is PASS, call is DOUBLE, call is REDOUBLE
        new.last_action = self.last_action if call is PASS and signal.shows == NO_STRAIN else reading
        new.just_bid = strain is not None
        new.opened = self.opened or (unopened and new.just_bid)
        new.passed_hand = self.passed_hand or (unopened and new.passed)
        new.forced, new.invited = signal.forces, signal.invitational
        new.signed_off, new.artificial = signal.sign_off, signal.artificial
        new.said, new.showed = signal.labels, self.showed | signal.labels if signal.labels else self.showed
        new.bids, new.level, new.named = self.bids, self.level, self.named
        new.bid, new.first_strain, new.last_strain = self.bid, self.first_strain, self.last_strain
        if strain is not None:
            new.bids, new.level, new.named = self.bids + 1, call.level, _counted(self.named, strain)
        if (shown := _shown(call, signal)) != NO_STRAIN:
            new.bid, new.last_strain = _counted(self.bid, shown), shown
            new.first_strain = shown if self.first_strain == NO_STRAIN else self.first_strain
        return new


@dataclass(slots=True)
class Side:
    """One partnership's calls so far. It is replaced, never changed."""

    vulnerable: bool
    score: int
    games: int
    game_level: tuple[int, ...]
    actions: int = 0
    bids: int = 0
    opened: bool = False
    bid: tuple[int, ...] = _NEVER
    named: tuple[int, ...] = _NEVER
    showed: frozenset[BoundLabel] = NO_SIGNAL.labels
    trumps: int = NO_STRAIN
    game_forced: bool = False

    def is_playable_game(self, call: Call, signal: Signal) -> bool:
        strain = call.strain
        if strain is None or call.level < self.game_level[strain]:
            return False
        # An artificial bid that does not force is an answer, which the asker may pass if it names his suit.
        if not (signal.artificial and signal.forces):
            return True
        return strain == (self.trumps if signal.agrees == NO_STRAIN else signal.agrees)

    def after(self, call: Call, signal: Signal, unopened: bool) -> Side:
        if call is PASS and signal == NO_SIGNAL:
            return self
        strain, shown = call.strain, _shown(call, signal)
        return Side(
            self.vulnerable,
            self.score,
            self.games,
            self.game_level,
            self.actions + (call is not PASS),
            self.bids + (strain is not None),
            self.opened or (unopened and strain is not None),
            self.bid if shown == NO_STRAIN else _counted(self.bid, shown),
            self.named if strain is None else _counted(self.named, strain),
            self.showed | signal.labels if signal.labels else self.showed,
            self.trumps if signal.agrees == NO_STRAIN else signal.agrees,
            (self.game_forced or signal.game_force) and not self.is_playable_game(call, signal),
        )
