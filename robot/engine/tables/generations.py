"""Which rules were written knowing what a call means. A set of generations is an integer, a bit to each.

The shipped systems are generation 0, and each system of the user's that extends another is one later.
"""

from __future__ import annotations

from ...language.source import Place, shipped_name
from ...language.syntax import System

EVERY_GENERATION = -1
FORMAT_ONE = 1
"""The rules of any format 1 file. They match the call, whatever it means."""


class Generations:
    def __init__(self, system: System) -> None:
        self._bits = {
            file: FORMAT_ONE if generation is None else 2 << generation
            for file, generation in zip(system.files, system.generations, strict=True)
        }
        self.users: list[System] = []
        """The user's systems in the chain: generation 1, and each after it."""
        each: System | None = system
        while each and not ((path := each.files[-1].path) and shipped_name(path)):
            self.users.insert(0, each)
            each = each.parent
        self._numbers = {file: n for n, own in list(enumerate(self.users, 1))[::-1] for file in own.files}
        self._numbers |= dict.fromkeys(each.files if each else (), 0)

    def bit(self, place: Place) -> int:
        return self._bits[place.file]

    def number(self, place: Place) -> int:
        return self._numbers.get(place.file, 0)


def since(generation: int) -> int:
    """That generation, the later ones, and format 1."""
    return -(2 << generation) | FORMAT_ONE
