"""A request's body: a question of the line protocol, with the keys that the page adds."""

from __future__ import annotations

import base64
import io
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from ..api.protocol import Responder
from ..api.robots import Circumstances, Robot, conditions_of
from ..engine.tables.rulebook import Rulebook
from ..formats import Board, DamagedBoardError, read_usable
from ..formats.files import Needs
from ..games.auction import Auction
from ..games.laws import Laws
from ..judgement.settings import EFFORTS
from ..language.catalogue import DEFAULT_SYSTEM
from ..language.syntax import System
from ..table.calls import parse_calls
from ..table.errors import InvalidValueError, quoted
from ..table.seats import Seat
from .limits import MOST_SAMPLES
from .shelf import DRAFT, Shelf

Json = dict[str, Any]

_EFFORTS = [effort for effort in EFFORTS if effort != "solver"]


class Question:
    def __init__(self, fields: Mapping[str, Any], shelf: Shelf) -> None:
        self.fields, self.shelf = fields, shelf
        self.responder = Responder(load=lambda name: shelf.load(name, self.drafts))
        self.samples = self.number("samples", 0, most=MOST_SAMPLES)
        if (effort := self.text("effort")) and effort.lower() not in _EFFORTS:
            raise InvalidValueError(f"{quoted(effort)} is not a kind of effort: use {', '.join(_EFFORTS)}")

    def text(self, key: str) -> str:
        return self.responder.text(self.fields, key)

    def switch(self, key: str) -> bool:
        return self.responder.switch(self.fields, key)

    def options(self, key: str) -> Mapping[str, object]:
        return self.responder.options(self.fields, key)

    def number(self, key: str, default: int, *, least: int = 0, most: int = 2**53) -> int:
        value = default if self.fields.get(key) is None else self.fields[key]
        if type(value) is not int or not least <= value <= most:
            raise InvalidValueError(f'"{key}" must be a whole number from {least} to {most:,}')
        return value

    def content(self) -> bytes:
        """A file's bytes, from "file" in base64; or else "text"."""
        try:
            return base64.b64decode(self.text("file"), validate=True) or self.text("text").encode()
        except ValueError:
            raise InvalidValueError('"file" must be in base64, and "text" in Unicode') from None

    def board_file(self, needs: Needs) -> tuple[str, list[Board], list[DamagedBoardError]]:
        """The file's name, the boards that have the part needed, and what was wrong with the others."""
        name, damage = self.text("name")[:100] or "the file", list[DamagedBoardError]()
        boards = list(read_usable(io.BytesIO(self.content()), needs, name=name, on_damage=damage.append))
        return name, boards, [error for error in damage if error.board is None]

    @property
    def drafts(self) -> dict[str, str]:
        """Texts by file name."""
        named = self.options("drafts")
        if not all(isinstance(text, str) for text in named.values()):
            raise InvalidValueError('"drafts" must be an object of names and texts')
        texts = {DRAFT: self.text("draft"), **named}
        return {f"{name}.yaml": str(text) for name, text in texts.items() if text}

    @property
    def system(self) -> System:
        return self.responder.load(self.text("system") or DEFAULT_SYSTEM)

    @cached_property
    def seat(self) -> Seat:
        """Whose side plays "system". The other side plays "opponents"."""
        return Seat.parse(self.text("seat") or "S")

    @cached_property
    def robot(self) -> Robot:
        return self.responder.robot(self.fields)

    def robot_for(self, seat: Seat | None) -> Robot:
        """The robot in that seat. With nobody on turn, a robot takes itself to be North-South."""
        is_ours = (Seat.NORTH if seat is None else seat).side == self.seat.side
        return self.robot if is_ours else self.robot.opponent

    @property
    def rulebook(self) -> Rulebook:
        return self.robot.rulebook

    @property
    def laws(self) -> Laws:
        return self.rulebook.laws

    @cached_property
    def circumstances(self) -> Circumstances:
        return self.responder.circumstances(self.fields)

    @cached_property
    def auction(self) -> Auction:
        calls = parse_calls(self.text("auction"), notes=False)
        return Auction(self.laws, conditions_of(self.circumstances).dealer).extended(calls)
