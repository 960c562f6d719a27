"""Other programs' notes and cards, as system files."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from ..language.files import read_bytes
from ..table.errors import InvalidValueError
from ..table.text import decode
from ..workbench.importing.systems import MAX_NOTES_BYTES, Imported, import_text


def import_system(
    text: str, name: str = "imported", *, file: str = "notes", includes: Mapping[str, str] | None = None
) -> Imported:
    """BML, a BBOalert file or a .bbsa card as a system called `name`. It reads and writes no file.

    `file` is what remarks call the text. `includes` has the texts that BML includes, by their paths.
    """

    def include(path: str) -> str:
        if not includes or path not in includes:
            raise InvalidValueError("the included file was not given")
        return includes[path].replace("\r\n", "\n")

    return import_text(text, file, name, include)


def import_file(path: Path, name: str) -> Imported:
    folder = path.resolve().parent

    def include(relative: str) -> str:
        try:
            real = (folder / relative).resolve()
            is_there = real.is_file()
        except (OSError, ValueError, RuntimeError):
            is_there = False
        if not is_there:
            raise InvalidValueError("there is no such file")
        if not real.is_relative_to(folder):
            raise InvalidValueError("includes are followed only inside the notes' own folder")
        return _text_of(real)

    return import_text(_text_of(path), path.name, name, include)


def _text_of(path: Path) -> str:
    return decode(read_bytes(path, str(path), MAX_NOTES_BYTES, InvalidValueError))
