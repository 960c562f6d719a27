"""What a condition can know of the auction. The attribute names are those of the language."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from ..table.calls import DOUBLE, PASS, REDOUBLE, Call
from .folding import settler_of
from .nodes import Node

if TYPE_CHECKING:
    from .floating import FacedHand
    from .reading import Reading

NO_STRAIN = -1
BoundLabel = tuple[Any, ...]
"""A label's name, then its strains."""

_NEVER = (0, 0, 0, 0, 0)


class Signal(NamedTuple):
    """What a call tells partner, beside describing the hand."""

    alert: bool = False
    artificial: bool = False
    forcing: bool = False
    game_force: bool = False
    invitational: bool = False
    sign_off: bool = False
    agrees: int = NO_STRAIN
    labels: frozenset[BoundLabel] = frozenset()
    """Each label twice: with its strains, and as the bare name."""

    def shared_with(self, other: Signal) -> Signal:
        """What a call signals when either of two rules may have made it."""
        return Signal(
            self.alert or other.alert,
            self.artificial and other.artificial,
            (self.forcing or other.forcing)
            and (self.forcing or self.game_force)
            and (other.forcing or other.game_force),
            self.game_force and other.game_force,
            self.invitational and other.invitational,
            self.sign_off and other.sign_off,
            self.agrees if self.agrees == other.agrees else NO_STRAIN,
            self.labels & other.labels,
        )


NO_SIGNAL = Signal()


@lru_cache(1024)
def _counted(counts: tuple[int, ...], strain: int) -> tuple[int, ...]:
    return (*counts[:strain], counts[strain] + 1, *counts[strain + 1 :])


class Player:
    """One player's calls so far."""

    __slots__ = (
        *("actions", "artificial", "bid", "bids", "doubled", "first_strain", "forced", "invited", "jumped"),
        *(
            "just_bid",
            "last_action",
            "last_strain",
            "level",
            "named",
            "opened",
            "passed",
            "passed_hand",
            "reading",
        ),
        *("redoubled", "said", "seat", "showed", "signed_off", "turns"),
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

    def after(self, call: Call, reading: Reading, signal: Signal, jumped: int, unopened: bool) -> Player:
        new = Player.__new__(Player)
        strain = call.strain
        new.seat, new.reading, new.jumped = self.seat, reading, jumped
        new.turns, new.actions = self.turns + 1, self.actions + (call is not PASS)
        new.passed, new.doubled, new.redoubled = call is PASS, call is DOUBLE, call is REDOUBLE
        new.last_action = self.last_action if call is PASS else reading
        new.just_bid = strain is not None
        new.opened = self.opened or (unopened and new.just_bid)
        new.passed_hand = self.passed_hand or (unopened and new.passed)
        new.forced, new.invited = signal.forcing or signal.game_force, signal.invitational
        new.signed_off, new.artificial = signal.sign_off, signal.artificial
        new.said, new.showed = signal.labels, self.showed | signal.labels if signal.labels else self.showed
        new.bids, new.level, new.named = self.bids, self.level, self.named
        new.bid, new.first_strain, new.last_strain = self.bid, self.first_strain, self.last_strain
        if strain is not None:
            new.bids, new.level, new.named = self.bids + 1, call.level, _counted(self.named, strain)
            if not signal.artificial:
                new.bid, new.last_strain = _counted(self.bid, strain), strain
                new.first_strain = strain if self.first_strain == NO_STRAIN else self.first_strain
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
        if not (signal.artificial and (signal.forcing or signal.game_force)):
            return True
        return strain == (self.trumps if signal.agrees == NO_STRAIN else signal.agrees)

    def after(self, call: Call, signal: Signal, unopened: bool) -> Side:
        if call is PASS and signal == NO_SIGNAL:
            return self
        strain = call.strain
        return Side(
            self.vulnerable,
            self.score,
            self.games,
            self.game_level,
            self.actions + (call is not PASS),
            self.bids + (strain is not None),
            self.opened or (unopened and strain is not None),
            self.bid if strain is None or signal.artificial else _counted(self.bid, strain),
            self.named if strain is None else _counted(self.named, strain),
            self.showed | signal.labels if signal.labels else self.showed,
            self.trumps if signal.agrees == NO_STRAIN else signal.agrees,
            (self.game_forced or signal.game_force) and not self.is_playable_game(call, signal),
        )


class Facts(dict[Node, Any]):
    """The auction as the player on turn sees it.

    As a mapping, it gives and remembers a node's value, or the folded node if that speaks of the hand too.
    """

    __slots__ = (
        *("cheapest_level", "contract_artificial", "contract_doubled", "contract_game", "contract_level"),
        *("contract_mine", "contract_ours", "contract_partners", "contract_strain", "contract_theirs"),
        *("faced", "forced", "last_chance", "lho", "me", "partner", "rho", "they", "we"),
    )
    me: Player
    lho: Player
    partner: Player
    rho: Player
    we: Side
    they: Side
    faced: FacedHand
    forced: bool
    last_chance: bool
    cheapest_level: tuple[int, ...]
    contract_level: int
    contract_strain: int
    contract_doubled: int
    contract_game: bool
    contract_artificial: bool
    contract_mine: bool
    contract_partners: bool
    contract_ours: bool
    contract_theirs: bool

    def __missing__(self, node: Node) -> Any:
        value = self[node] = (node.settle or settler_of(node))(None, self)
        return value
