"""System files as text, places in them, and the error that points at one."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ..table.errors import BridgeError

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

    def __hash__(self) -> int:
        return hash(self.name)  # A path is slow to hash.

    @property
    def identity(self) -> Path | str:
        return self.path or self.name

    def line(self, number: int) -> str:
        lines = self.text.split("\n")
        return lines[number - 1] if 0 < number <= len(lines) else ""


def shipped_name(path: Path) -> str:
    """The path within the shipped systems, or "" if it lies outside them."""
    depth = len(SYSTEMS.parts)
    return "/".join(path.parts[depth:]) if path.parts[:depth] == SYSTEMS.parts else ""


def file_at(path: Path) -> Path | None:
    """The real file that a path leads to, if any."""
    try:
        return path.resolve() if path.is_file() else None
    except (OSError, ValueError):
        return None


class Place(NamedTuple):
    file: SourceFile
    line: int
    column: int

    def __str__(self) -> str:
        return f"{self.file.name}:{self.line}:{self.column}"


class SystemFileWarning(UserWarning):
    """A system that loads, but leans on something that has gone."""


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
