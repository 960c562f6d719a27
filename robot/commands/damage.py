"""Reading a board file in a command, which reports each damaged board and goes on."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from ..formats import Board, DamagedBoardError


class BoardSource:
    """A file, a link, or - for standard input."""

    def __init__(self, source: str) -> None:
        self._source = source
        self.name = source if os.path.exists(source) else ""
        self.damaged = 0

    def __iter__(self) -> Iterator[Board]:
        from ..formats import read_boards

        return iter(
            read_boards(sys.stdin.buffer if self._source == "-" else self._source, on_damage=self.report)
        )

    def report(self, damage: DamagedBoardError) -> None:
        self.damaged += 1
        click.echo(type(damage)(damage.cause, damage.line, damage.file or self.name), err=True)
