"""Reading a board file in a command, which reports each damaged board and goes on."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

from .console import tell

if TYPE_CHECKING:
    from ..formats import Board, DamagedBoardError
    from ..formats.files import Needs


class BoardSource:
    """A file, a link, or - for standard input."""

    def __init__(self, source: str, needs: Needs = "play") -> None:
        self._source, self._needs = source, needs
        self.name = source if os.path.exists(source) else ""
        self.damaged = 0
        """How many boards were left out."""

    def __iter__(self) -> Iterator[Board]:
        from ..formats import read_usable

        source = sys.stdin.buffer if self._source == "-" else self._source
        return read_usable(source, self._needs, on_damage=self.report)

    def report(self, damage: DamagedBoardError) -> None:
        self.damaged += damage.board is None
        tell(type(damage)(damage.cause, damage.line, damage.file or self.name))
