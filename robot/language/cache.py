"""Checked systems on disk, so that a command need not parse. Any fault here costs only time."""

import hashlib
import io
import os
import pickle
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from .source import SourceFile, SystemFileError, data_folder, file_at, read_text
from .syntax import System

MAX_ENTRIES = 100
_DIGEST_BYTES = 32


def fetch(path: Path) -> System | None:
    """The cached system, if its names still lead to the same files, and these read the same."""
    try:
        data = _entry(path).read_bytes()
        digest, payload = data[:_DIGEST_BYTES], data[_DIGEST_BYTES:]
        if digest != _digest(payload):
            return None
        system: System = pickle.loads(payload)
        if any(file_at(sought) != found for sought, found in system.lookups):
            return None
        fresh = all(map(_is_unchanged, system.files))
    except (OSError, RuntimeError, SystemFileError):
        return None
    return system if fresh else None


def _is_unchanged(file: SourceFile) -> bool:
    """Bytes are compared first, because the library that decodes them is slow to load."""
    return file.path is not None and (
        file.path.read_bytes().replace(b"\r\n", b"\n") == file.text.encode()
        or read_text(file.path, file.name) == file.text
    )


def store(path: Path, system: System) -> None:
    _Pickler(buffer := io.BytesIO(), pickle.HIGHEST_PROTOCOL).dump(system)
    payload = buffer.getvalue()
    with suppress(OSError, RuntimeError):
        entry = _entry(path)
        entry.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        partial = entry.with_suffix(f".{os.getpid()}.system")
        partial.write_bytes(_digest(payload) + payload)
        partial.replace(entry)
        for old in sorted(entry.parent.glob("*.system"), key=os.path.getmtime)[:-MAX_ENTRIES]:
            old.unlink()


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        """A system is mostly named tuples, which load much faster without their own constructor."""
        if isinstance(value, tuple) and type(value) is not tuple:
            return tuple.__new__, (type(value), tuple(value))
        return NotImplemented


def _entry(path: Path) -> Path:
    home = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
    folder = os.environ.get("BRIDGE_ROBOT_CACHE") or Path(home, "bridge-robot")
    # The path as given is part of the key because messages show it.
    name = hashlib.sha256(os.fsencode(f"{path}\n{path.resolve()}\n{__name__}")).hexdigest()[:24]
    return Path(folder, f"{name}.system")


def _digest(payload: bytes) -> bytes:
    return hashlib.sha256(_code_version() + payload).digest()


@cache
def _code_version() -> bytes:
    """Changes with the code that builds a system, and with the classes that one holds."""
    here = Path(__file__).resolve().parent
    files = [
        *here.glob("*.py"),
        *(here.parent / "table").glob("*.py"),
        *data_folder("grammar").glob("*.lark"),
    ]
    return hashlib.sha256(b"".join(file.read_bytes() for file in sorted(files))).digest()
