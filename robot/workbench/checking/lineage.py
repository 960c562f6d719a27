"""What a system has of its own, and what it has from the one that it extends."""

from __future__ import annotations

from contextlib import suppress

from ...engine.auction.position import Position, first_position
from ...engine.tables.rulebook import Rulebook
from ...language.checker import checked
from ...language.source import Place, SystemFileError
from ...language.syntax import Rule, Table
from ...table.errors import BridgeError
from .findings import is_shipped
from .mentions import Mentions
from .variants import Variant


class Lineage:
    def __init__(self, rulebook: Rulebook, opponents: Rulebook | None = None) -> None:
        system = rulebook.system
        self.rulebook, self.opponents = rulebook, opponents or rulebook
        self.mentions = Mentions(system)
        self.parent: Rulebook | None = None
        """The extended system, with the options that were set for this run alone."""
        self._inherited = frozenset(system.parent.files if system.parent else ())
        self.is_users = not is_shipped(Place(system.files[-1], 1, 1))
        if system.parent:
            given = {
                name: value
                for name, value in rulebook.options.items()
                if value != system.defaults[name] and system.parent.options.get(name) == system.options[name]
            }
            # A file that is only ever extended need not be a system by itself.
            with suppress(SystemFileError):
                options = {**system.parent.defaults, **given}
                parent = Variant(rulebook, checked(system.parent, ()), options, self.mentions)
                is_alike = (parent.laws.name, parent.laws.has_partnerships) == (
                    rulebook.laws.name,
                    rulebook.laws.has_partnerships,
                )
                self.parent = parent if is_alike else None

    def inherits(self, place: Place) -> bool:
        return place.file in self._inherited

    def is_beyond_her(self, place: Place) -> bool:
        """Whether it lies in a shipped system that a user's file extends."""
        return self.is_users and self.inherits(place) and is_shipped(place)

    def is_override(self, rule: Rule) -> bool:
        return self.parent is not None and not self.inherits(rule.place)

    def touches(self, table: Table) -> bool:
        return not all(map(self.inherits, (table.place, *(rule.place for rule in table.rules))))

    def in_parent(self, position: Position) -> Position | None:
        """The same auction by the parent's rules, if the side to call could have bid so."""
        if self.parent is None:
            return None
        try:
            first, second = (self.parent if each is self.rulebook else each for each in position.rulebooks)
            same = first_position(first, second, position.conditions).extended(position.auction.calls)
        except BridgeError:  # An option of the laws differs.
            return None
        return same if not same.is_over and keeps_to_the_book(same) else None


def keeps_to_the_book(position: Position) -> bool:
    """Whether the side to call has made no call that its system rules out."""
    side = position.turn & 1
    return all(after.reading.fit == "book" for before, after in position.history() if before.turn & 1 == side)
