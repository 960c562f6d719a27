"""What can go wrong with a file of boards."""

from __future__ import annotations

from typing import Any

from ..table.errors import BridgeError
from .board import Board


class BoardFileError(BridgeError):
    """A file that cannot be read or written at all."""


class DamagedBoardError(BridgeError, ValueError):
    """One board that cannot be read. The boards around it may be sound."""

    def __init__(self, cause: object, line: int, file: str = "", board: Board | None = None) -> None:
        super().__init__(f"{file}:{line}: {cause}" if file else f"line {line}: {cause}")
        self.cause, self.line, self.file = str(cause), line, file
        self.board = board
        """What is kept of the board: its deal, and its auction too if only the play is damaged."""

    def of(self, number: int | None) -> DamagedBoardError:
        """The same damage, with the board's number in its message."""
        cause = f"board {number}: {self.cause}" if number else self.cause
        return DamagedBoardError(cause, self.line, self.file, self.board)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.cause, self.line, self.file, self.board)
