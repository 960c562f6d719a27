"""System files as text, places in them, and the error that points at one."""

from __future__ import annotations

import os
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ..table.errors import BridgeError
from ..table.text import decode

MAX_FILE_BYTES = 1_000_000


def data_folder(name: str) -> Path:
    """The shipped `systems` or `grammar`: inside the package once installed, beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / name if (package / name).is_dir() else package.parent / name


SYSTEMS = data_folder("systems")


@dataclass(frozen=True, slots=True)
class SourceFile:
    name: str
    """As shown to people: relative to the shipped systems, or as the user gave it."""
    path: Path | None
    text: str = field(repr=False, compare=False)

    @classmethod
    def read(cls, path: Path, named_by: SourceFile | None = None) -> SourceFile:
        real = path.resolve()
        name = real.relative_to(SYSTEMS).as_posix() if real.is_relative_to(SYSTEMS) else str(path)
        if named_by and named_by.path and not real.is_relative_to(SYSTEMS):
            with suppress(ValueError):  # On Windows, two drives have no relative path.
                way = os.path.relpath(path, named_by.path.parent)
                beside = os.path.normpath(Path(named_by.name).parent / way)
                name = beside if file_at(Path(beside)) == real and len(beside) < len(name) else name
        return cls(name, real, read_text(real, name))

    def line(self, number: int) -> str:
        lines = self.text.split("\n")
        return lines[number - 1] if 0 < number <= len(lines) else ""


def file_at(path: Path) -> Path | None:
    """The real file that a path leads to, if any."""
    try:
        return path.resolve() if path.is_file() else None
    except (OSError, ValueError):
        return None


def read_text(path: Path, name: str) -> str:
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise SystemFileError(f"cannot read {name}: {error.strerror}") from None
    if len(data) > MAX_FILE_BYTES:
        raise SystemFileError(f"{name} is larger than the limit of {MAX_FILE_BYTES:,} bytes")
    return source_text(data)


def source_text(data: bytes) -> str:
    """Text pasted from a web page has no-break spaces, which YAML does not take for spaces."""
    return decode(data).replace("\ufe0f", "").replace("\u00a0", " ")


class Place(NamedTuple):
    file: SourceFile
    line: int
    column: int

    def __str__(self) -> str:
        return f"{self.file.name}:{self.line}:{self.column}"


class SystemFileError(BridgeError):
    """A system that cannot be loaded. With a place, the message shows the line and a caret."""

    def __init__(self, problem: str, place: Place | None = None) -> None:
        super().__init__(problem, place)
        self.problem = problem
        self.place = place

    def __str__(self) -> str:
        if self.place is None:
            return self.problem
        start = max(0, self.place.column - 100)
        line = self.place.file.line(self.place.line)[start : start + 160]
        line = "".join(char if char.isprintable() else " " for char in line)
        return f"{self.place}: {self.problem}\n{line}\n{' ' * (self.place.column - 1 - start)}^"
