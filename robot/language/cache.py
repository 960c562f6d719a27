"""Slow work on disk, as plain data, so that a command need not repeat it. Any fault here costs only time."""

import hashlib
import os
import threading
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from .codec import decode, encode
from .source import data_folder

MAX_ENTRIES = 1000
MAX_ENTRY_BYTES = 50_000_000
_SUFFIX = ".parsed"
_DIGEST_BYTES = 32


def fetch(name: str, made_from: str, known: object = None) -> Any:
    """What was stored under this name, if it was made from the same text by the same code. Else None."""
    with suppress(Exception):
        entry = _entry(name)
        if os.path.isfile(entry) and os.path.getsize(entry) <= MAX_ENTRY_BYTES:
            with open(entry, "rb") as stream:
                digest, payload = stream.read(_DIGEST_BYTES), stream.read()
            if digest == _digest(name, made_from, payload):
                return decode(payload, known)
    return None


def store(name: str, made_from: str, value: object, known: object = None) -> None:
    with suppress(OSError, RuntimeError, TypeError, ValueError):
        payload, entry = encode(value, known), _entry(name)
        os.makedirs(os.path.dirname(entry), mode=0o700, exist_ok=True)
        partial = f"{entry}.{os.getpid()}.{threading.get_ident()}{_SUFFIX}"
        with open(partial, "xb") as stream:
            stream.write(_digest(name, made_from, payload) + payload)
        os.replace(partial, entry)


def trim() -> None:
    """Delete the oldest entries beyond the limit."""
    with suppress(OSError, RuntimeError):
        entries = list(Path(_folder()).glob(f"*{_SUFFIX}"))
        if len(entries) > MAX_ENTRIES:
            for old in sorted(entries, key=os.path.getmtime)[:-MAX_ENTRIES]:
                old.unlink()


def _folder() -> str:
    if folder := os.environ.get("BRIDGE_ROBOT_CACHE"):
        return folder
    from platformdirs import user_cache_dir

    return user_cache_dir("bridge-robot", appauthor=False)


def _entry(name: str) -> str:
    return os.path.join(_folder(), hashlib.sha256(_as_bytes(name)).hexdigest()[:24] + _SUFFIX)


def _digest(name: str, made_from: str, payload: bytes) -> bytes:
    return hashlib.sha256(_code_version() + _as_bytes(f"{name}\0{made_from}\0{zlib.crc32(payload)}")).digest()


def _as_bytes(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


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
