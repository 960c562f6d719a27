"""Load a system by name, path or text. Lark and YAML are imported only when the cache misses."""

import hashlib
import warnings
from collections.abc import Mapping
from dataclasses import fields, replace
from functools import lru_cache
from pathlib import Path

from ..table.errors import did_you_mean, quoted
from . import cache, sharing
from .catalogue import shipped_file, shipped_names
from .files import read_source, read_text, source_text
from .source import MAX_FILE_BYTES, SourceFile, SystemFileError, SystemFileWarning, file_at, shipped_name
from .syntax import Document, Expr, System


def load_system(name: str | Path) -> System:
    """The very same object, for as long as its files read the same."""
    file = read_source(_locate(name))
    system: System | None = sharing.kept(file)
    if system is None or not _is_current(system):
        system = _shipped_system(file) if file.path and shipped_name(file.path) else _system(file)
    sharing.keep(file, system)
    return system


def parse_system(text: str, name: str = "draft.yaml") -> System:
    """A system from text. It may extend and include shipped files, and no others."""
    return parse_among({name: text}, name)


def parse_among(texts: Mapping[str, str], name: str) -> System:
    """One of several texts, by its file name. They may extend and include one another."""
    files = {each: _unsaved(each, text) for each, text in texts.items()}
    return _system(files[name], files)


def _unsaved(name: str, text: str) -> SourceFile:
    data = text.encode(errors="replace")
    if len(data) > MAX_FILE_BYTES:
        raise SystemFileError(f"{name} is larger than the limit of {MAX_FILE_BYTES:,} bytes")
    return SourceFile(name, None, source_text(data))


def _is_current(system: System) -> bool:
    """Whether its names still lead to the same files, and these read the same."""
    try:
        return all(file_at(sought) == found for sought, found in system.lookups) and all(
            file.path and read_text(file.path, file.name) == file.text for file in system.files
        )
    except SystemFileError:
        return False


def _shipped_system(file: SourceFile) -> System:
    """Nobody edits these, so they are also cached whole, which loads in half the time."""
    entry = f"system {file.path}"
    system = cache.fetch(entry, file.text)
    if isinstance(system, System) and _is_current(system):
        return sharing.share(_digest(system), system)
    cache.store(entry, file.text, system := _system(file))
    return system


def _system(file: SourceFile, unsaved: Mapping[str, SourceFile] | None = None) -> System:
    from .linker import link

    linked, switches = link(file, lambda each: _document(each, each.text), unsaved)
    for warning in linked.warnings:
        warnings.warn(warning, SystemFileWarning, stacklevel=3)
    digest = _digest(linked)
    return sharing.find(digest) or sharing.share(digest, _checked(linked, switches, digest))


def _digest(system: System) -> str:
    read = [f"{file.name}\0{file.path}\0{file.text}" for file in system.files]
    read += [f"{sought}\0{found}" for sought, found in system.lookups]
    return hashlib.sha256("\0".join(read).encode(errors="surrogatepass")).hexdigest()


@lru_cache(maxsize=256)
def _document(file: SourceFile, text: str) -> Document:
    # The name is part of the key because messages show it.
    entry = f"document {file.name} {file.path}"
    if file.path and isinstance(document := cache.fetch(entry, text, file), Document):
        return document
    from .document import parse_document

    document = parse_document(file)
    if file.path:
        cache.store(entry, text, document, file)
    return document


def _checked(linked: System, switches: list[tuple[Expr, SourceFile]], digest: str) -> System:
    """The cache holds what the checker added to a system that passed."""
    file = linked.files[-1]
    entry = f"checked {file.name} {file.path}"
    if file.path and isinstance(added := cache.fetch(entry, digest), dict):
        return replace(linked, **added)
    from .checker import checked

    system = checked(linked, switches)
    if file.path:
        parts = {each.name: getattr(system, each.name) for each in fields(system) if each.init}
        added = {name: part for name, part in parts.items() if part is not getattr(linked, name)}
        cache.store(entry, digest, added)
        cache.trim()
    return system


def _locate(name: str | Path) -> Path:
    if isinstance(name, str) and (shipped := shipped_file(name)):
        return shipped
    try:
        path = Path(name).expanduser()
        if path.is_dir():
            return path / "system.yaml"
        if path.is_file():
            return path
    except (OSError, ValueError, RuntimeError):
        pass
    if file_at(Path(f"{name}.yaml")):
        raise SystemFileError(f"there is no system or file {quoted(name, 200)}; did you mean '{name}.yaml'?")
    hint = did_you_mean(str(name), shipped_names()) or f"; the systems are {', '.join(shipped_names())}"
    raise SystemFileError(f"there is no system or file {quoted(name, 200)}{hint}")
