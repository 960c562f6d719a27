"""`rubber --keep`: the file that each typed line is added to."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ..table.errors import InvalidValueError
from ..table.text import decode, plain


class KeptFile:
    """What is already there is never rewritten, and a line is added whole or not at all."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.unwritten: list[str] = []
        """Tried again with the next line, since a gap would change the score of every later deal."""

    def add(self, lines: Iterable[str]) -> None:
        self.unwritten += lines
        try:
            with self._path.open("a+b", buffering=0) as stream:
                stream.seek(0)
                data = stream.read()
                rest = _as_bytes("".join(f"{line}\n" for line in self.unwritten), data)
                try:
                    while rest:
                        rest = rest[stream.write(rest) :]
                    os.fsync(stream.fileno())
                except BaseException:
                    with suppress(OSError):
                        stream.truncate(len(data))
                    raise
        except OSError as error:
            raise InvalidValueError(f"cannot write {self._path}: {error.strerror}") from None
        self.unwritten = []


def _as_bytes(text: str, data: bytes) -> bytes:
    """The text in whichever encoding reads back right after `data`."""
    before = decode(data)
    if text and before and not before.endswith("\n"):
        text = "\n" + text
    spellings = (text.encode(name, "replace") for name in ("utf-8", "utf-16-le", "utf-16-be", "cp1252"))
    faithful = (added for added in spellings if decode(data + added) == before + text)
    return next(faithful, plain(text).encode("cp1252", "replace"))
