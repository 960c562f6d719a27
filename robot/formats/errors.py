"""What can go wrong with a file of boards."""

from typing import Any

from ..table.errors import BridgeError


class BoardFileError(BridgeError):
    """A file that cannot be read or written at all."""


class DamagedBoardError(BridgeError, ValueError):
    """One board that cannot be read. The boards around it may be sound."""

    def __init__(self, cause: object, line: int, file: str = "") -> None:
        super().__init__(f"{file}:{line}: {cause}" if file else f"line {line}: {cause}")
        self.cause, self.line, self.file = str(cause), line, file

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.cause, self.line, self.file)
