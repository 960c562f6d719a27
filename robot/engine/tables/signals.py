"""What a call tells partner, beside describing the hand."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ...language.syntax import Flags, Label
from ..conditions.nodes import BoundLabel
from .suits import Suits, strain_of

NO_STRAIN = -1


class Signal(NamedTuple):
    alert: bool = False
    artificial: bool = False
    forcing: bool = False
    game_force: bool = False
    invitational: bool = False
    sign_off: bool = False
    agrees: int = NO_STRAIN
    labels: frozenset[BoundLabel] = frozenset()
    """Each label twice: with its strains, and as the bare name."""
    shows: int = NO_STRAIN
    """The suit for whose natural bid an artificial call stands in."""
    unless_passed: bool = False

    @property
    def forces(self) -> bool:
        """For a round, or to game."""
        return self.forcing or self.game_force

    @property
    def is_a_try(self) -> bool:
        """Whether the call looks for another from partner, and is not simply meant to be played."""
        return self.artificial or self.invitational or self.forces

    def shared_with(self, other: Signal) -> Signal:
        """What a call signals when either of two rules may have made it."""
        return Signal(
            self.alert or other.alert,
            self.artificial and other.artificial,
            (self.forcing or other.forcing) and self.forces and other.forces,
            self.game_force and other.game_force,
            self.invitational and other.invitational,
            self.sign_off and other.sign_off,
            self.agrees if self.agrees == other.agrees else NO_STRAIN,
            self.labels & other.labels,
            self.shows if self.shows == other.shows else NO_STRAIN,
            self.unless_passed or other.unless_passed,
        )


NO_SIGNAL = Signal()


@lru_cache(1024)
def signal_of(flags: Flags, suits: Suits) -> Signal:
    def spellings(label: Label) -> list[tuple[object, ...]]:
        return [(label.name,), (label.name, *(strain_of(name, suits) for name in label.strains))]

    signal = Signal(
        flags.alert,
        flags.artificial,
        flags.forcing or bool(flags.asks),
        flags.game_force,
        flags.invitational,
        flags.sign_off,
        strain_of(flags.agrees, suits) if flags.agrees else NO_STRAIN,
        frozenset(spelling for label in (*flags.starts, *flags.asks) for spelling in spellings(label)),
        strain_of(flags.shows, suits) if flags.shows else NO_STRAIN,
        flags.unless_passed,
    )
    return NO_SIGNAL if signal == NO_SIGNAL else signal
