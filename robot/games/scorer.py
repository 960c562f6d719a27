"""Keeps a score sheet from lines of text, typed or kept in a file."""

from __future__ import annotations

import re

from ..table.errors import InvalidValueError, quoted
from ..table.seats import SEATS, Seat
from .registry import laws_set
from .result_text import RESERVED, parse_result, tidy
from .sheet import new_sheet

SETUP = ("laws", "set", "players")
"""The words that begin a line about the whole rubber, in the order in which such lines take effect."""

_NO_CONTRACT = ("p", "pass", "passed", "passed out", "all pass", "wash")
_SIDE_NAMES = (("ns", "n-s", "n/s", "north-south", "we"), ("ew", "e-w", "e/w", "east-west", "they"))


def _content(line: str) -> str:
    return line.partition("#")[0].replace('"', " ").strip()


def reading_order(line: str) -> int:
    """A sort key that brings a file's setup lines before its results."""
    word = tidy(_content(line)).partition(" ")[0]
    return SETUP.index(word) if word in SETUP else len(SETUP)


class Scorer:
    def __init__(self) -> None:
        self.sheet = new_sheet(laws_set("rubber", ()))
        self._settings: list[str] = []
        self._players: list[str] = []

    @property
    def players(self) -> dict[Seat, str]:
        seats = self.sheet.laws.players(Seat.NORTH)
        return dict(zip(seats, self._players or map(str, seats), strict=True))

    @property
    def headings(self) -> dict[Seat, str]:
        """The name over each column of the sheet."""
        players = self.players
        if not self.sheet.laws.has_partnerships:
            return players
        return {seat: f"{players[seat]}-{players[seat.partner]}" for seat in self.sheet.columns}

    def read(self, line: str) -> None:
        """Take one line. If it is refused, with a BridgeError, nothing has changed."""
        text = _content(line)
        words = tidy(text)
        if reading_order(text) < len(SETUP):
            self._set_up(*re.sub("[,;:]", " ", re.sub(r"\s*=\s*", "=", text)).split())
        elif words == "undo":
            self.sheet.undo()
        elif words in _NO_CONTRACT and words not in self._names():
            self.sheet.add(None)
        elif words:
            self.sheet.add(parse_result(text, self.sheet.laws, self._names()))

    def _set_up(self, word: str, *values: str) -> None:
        word = tidy(word)
        if self.sheet.rows:
            raise InvalidValueError(f"'{word}' must come before the first result")
        name, settings, players = self.sheet.laws.name, self._settings, self._players
        if word == "laws":
            name, settings = " ".join(values), []
        elif word == "set":
            settings = [*settings, *values]
        else:
            players = list(values)
        laws = laws_set(name, settings)
        if laws.name == "duplicate":
            raise InvalidValueError(
                "duplicate has no rubbers: use rubber, chicago, foster, elwell or singapore"
            )
        wanted = len(laws.players(Seat.NORTH))
        if players and not len(players) == len(set(map(tidy, players))) == wanted:
            raise InvalidValueError(f"this game needs {wanted} different players, each named in one word")
        for player in players:
            if tidy(player) in (*RESERVED, *SETUP) or not player[0].isalpha():
                raise InvalidValueError(f"{quoted(player)} cannot be a player's name")
        self.sheet, self._settings, self._players = new_sheet(laws), settings, players

    def _names(self) -> dict[str, Seat]:
        names = {tidy(name): seat for seat, name in self.players.items()}
        others = {word.lower(): seat for seat in self.players for word in (seat.name, seat.letter)}
        if self.sheet.laws.has_partnerships:
            others |= {name: SEATS[side] for side in (0, 1) for name in _SIDE_NAMES[side]}
            others |= {tidy(heading): seat for seat, heading in self.headings.items()}
        return names | {name: seat for name, seat in others.items() if name not in names}
