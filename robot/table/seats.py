"""The four seats, and the conditions under which a deal is bid."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import IntEnum, StrEnum

from .errors import InvalidValueError, quoted
from .hands import Hand
from .text import plain


class Seat(IntEnum):
    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3

    @classmethod
    def parse(cls, text: str) -> Seat:
        for seat in cls:
            if text.strip().upper() in (seat.letter, seat.name):
                return seat
        raise InvalidValueError(f"{quoted(text)} is not a seat: use N, E, S or W")

    @property
    def letter(self) -> str:
        return self.name[0]

    @property
    def side(self) -> int:
        """0 for North-South, 1 for East-West."""
        return self & 1

    @property
    def partner(self) -> Seat:
        return self.left(2)

    def left(self, places: int = 1) -> Seat:
        return SEATS[(self + places) % 4]

    def __str__(self) -> str:
        return self.name.title()


SEATS = tuple(Seat)


class Vulnerability(StrEnum):
    NONE = "none"
    NS = "ns"
    EW = "ew"
    BOTH = "both"

    @classmethod
    def parse(cls, text: str) -> Vulnerability:
        word = re.sub(r"[-/\s]", "", plain(text).lower())
        word = {"": "none", "love": "none", "neither": "none", "all": "both"}.get(word, word)
        try:
            return cls(word)
        except ValueError:
            raise InvalidValueError(
                f"{quoted(text)} is not a vulnerability: use none, ns, ew or both"
            ) from None

    @classmethod
    def of(cls, north_south: bool, east_west: bool) -> Vulnerability:
        return (cls.NONE, cls.NS, cls.EW, cls.BOTH)[north_south + 2 * east_west]

    def includes(self, seat: Seat) -> bool:
        return self in (Vulnerability.BOTH, Vulnerability.EW if seat.side else Vulnerability.NS)


@dataclass(frozen=True, slots=True)
class BoardConditions:
    """All that is settled before the first call. Pairs of numbers are North-South's, then East-West's."""

    dealer: Seat = Seat.NORTH
    vul: Vulnerability = Vulnerability.NONE
    score: tuple[int, int] = (0, 0)
    games: tuple[int, int] = (0, 0)
    faced: Hand | None = None
    """The dummy, in a game where it lies face up during the auction."""

    @classmethod
    def of_board(cls, number: int) -> BoardConditions:
        """The dealer and vulnerability marked on a duplicate board."""
        return _MARKED[(number - 1) % len(_MARKED)]

    def from_dealer(self) -> BoardConditions:
        """The same conditions with the table turned so that North deals."""
        if not self.dealer.side:
            return BoardConditions(Seat.NORTH, self.vul, self.score, self.games, self.faced)
        vul = Vulnerability.of(self.vul.includes(Seat.EAST), self.vul.includes(Seat.NORTH))
        return BoardConditions(Seat.NORTH, vul, self.score[::-1], self.games[::-1], self.faced)


_MARKED = [BoardConditions(SEATS[n % 4], list(Vulnerability)[(n + n // 4) % 4]) for n in range(16)]


def parse_pair(given: tuple[int, int] | str, what: str) -> tuple[int, int]:
    """Read "60-0" as North-South's and East-West's figures."""
    text = given if isinstance(given, str) else "-".join(map(str, given))
    found = re.fullmatch(r"\s*([0-9]{1,4})\s*[-:/,]\s*([0-9]{1,4})\s*", plain(text))
    if not found:
        raise InvalidValueError(f"{what} {quoted(text)} is not two numbers, NS-EW, such as 1-0")
    return int(found[1]), int(found[2])
