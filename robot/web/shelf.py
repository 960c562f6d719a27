"""The systems that a request may name: the shipped ones, those given to the server, and its own drafts."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import count
from pathlib import Path

from ..language.catalogue import shipped_file, shipped_names
from ..language.files import read_source
from ..language.loader import load_system, parse_among
from ..language.source import SYSTEMS, SystemFileError
from ..language.syntax import System
from ..table.errors import did_you_mean, quoted

DRAFT = "draft"


@lru_cache(2)
def parse_draft(file: str, drafts: tuple[tuple[str, str], ...]) -> System:
    return parse_among(dict(drafts), file)


def draft_file(name: str) -> str | None:
    """The file that a system's name stands for, if it is "draft" or "draft:NAME"."""
    kind, _, own_name = name.partition(":")
    return f"{own_name or DRAFT}.yaml" if kind.lower() == DRAFT else None


def named(files: Iterable[str]) -> dict[str, str]:
    """A name for each of the user's files: its own, with a number if that is taken."""
    paths: dict[str, str] = {}
    for file in dict.fromkeys(files):
        if not shipped_file(file):
            name, taken = load_system(file).name.lower(), {DRAFT, *shipped_names(), *paths}
            choices = (f"{name}-{number}" if number > 1 else name for number in count(1))
            paths[next(choice for choice in choices if choice not in taken)] = file
    return paths


class Shelf:
    def __init__(self, own_files: Mapping[str, str]) -> None:
        self.own_files = own_files
        self.names = [*own_files, *shipped_names()]
        self._loaded: dict[str, tuple[System, list[int]]] = {}

    def load(self, name: str, drafts: Mapping[str, str]) -> System:
        """`drafts` has texts by file name. A user's file is read again once it has changed."""
        if file := draft_file(name):
            if not drafts.get(file, "").strip():
                raise SystemFileError('the draft is empty: write one in Edit, or send its text as "draft"')
            return parse_draft(file, tuple(drafts.items()))
        key = name.lower()
        if key not in self.names:
            hint = did_you_mean(name, self.names) or f"; the systems are {', '.join(self.names)}"
            raise SystemFileError(f"there is no system {quoted(name, 200)}{hint}")
        system, stamps = self._loaded.get(key, (None, []))
        if system is None or (key in self.own_files and stamps != _stamps(system)):
            system = load_system(self.own_files.get(key, key))
            self._loaded[key] = system, _stamps(system)
        return system

    def title(self, name: str) -> str:
        return self._written(name, "title") or name

    def is_other_game(self, name: str) -> bool:
        """Whether a shipped system is for another game than today's contract bridge."""
        if laws := self._written(name, "laws"):
            return laws not in ("duplicate", "rubber")
        parent = self._written(name, "extends")
        return bool(shipped_file(parent)) and self.is_other_game(parent)

    def _written(self, name: str, key: str) -> str:
        """From the file's head alone, since loading every system takes seconds."""
        from ..language.document import KEYS
        from ..language.structure import read_yaml

        with suppress(SystemFileError, KeyError):
            path = shipped_file(name) or Path(self.own_files[name]).expanduser()
            return read_yaml(read_source(path)).fields(KEYS)[key].text
        return ""


def _stamps(system: System) -> list[int]:
    paths = (file.path for file in system.files if file.path and not file.path.is_relative_to(SYSTEMS))
    try:
        return [path.stat().st_mtime_ns for path in paths]
    except OSError:
        return []
