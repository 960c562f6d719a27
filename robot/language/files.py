"""Read a system's files."""

import os
from contextlib import suppress
from pathlib import Path

from ..table.errors import BridgeError
from ..table.text import decode
from . import cache
from .source import MAX_FILE_BYTES, SourceFile, SystemFileError, file_at, shipped_name


def read_source(path: Path, named_by: SourceFile | None = None, real: Path | None = None) -> SourceFile:
    real = real or path.resolve()
    name = shipped_name(real) or str(path)
    if named_by and named_by.path and not shipped_name(real):
        with suppress(ValueError):  # On Windows, two drives have no relative path.
            way = os.path.relpath(path, named_by.path.parent)
            beside = os.path.normpath(Path(named_by.name).parent / way)
            name = beside if file_at(Path(beside)) == real and len(beside) < len(name) else name
    return SourceFile(name, real, read_text(real, name))


def read_text(path: Path, name: str) -> str:
    """The library that decodes bytes is slow to load, so the cache holds what it made of a user's file."""
    data = read_bytes(path, name, MAX_FILE_BYTES, SystemFileError)
    if shipped_name(path):
        return data.decode(errors="replace").replace("\r\n", "\n")
    text = cache.fetch(f"text {path}", data.hex())
    if not isinstance(text, str):
        cache.store(f"text {path}", data.hex(), text := source_text(data))
    return text


def read_bytes(path: Path, name: str, limit: int, refusal: type[BridgeError]) -> bytes:
    try:
        with path.open("rb") as stream:
            data = stream.read(limit + 1)
    except OSError as error:
        raise refusal(f"cannot read {name}: {error.strerror}") from None
    if len(data) > limit:
        raise refusal(f"{name} is larger than the limit of {limit:,} bytes")
    return data


def source_text(data: bytes) -> str:
    """Text pasted from a web page has no-break spaces, which YAML does not take for spaces."""
    return decode(data).replace("\ufe0f", "").replace("\u00a0", " ")
