"""One object in a process for each system, so that all who load or unpickle it share its compiled work."""

from __future__ import annotations

import threading
import zlib
from collections.abc import Hashable
from dataclasses import fields
from typing import Any, TypeVar, cast
from weakref import WeakValueDictionary

MAX_KEPT = 24

_Value = TypeVar("_Value", bound="Shared")


class Shared:
    """The base of a frozen dataclass. A copy made by `replace` has no digest, and so is not shared."""

    __slots__ = ("__weakref__", "_digest", "_pickled")
    _digest: str
    _pickled: bytes

    def __reduce__(self) -> tuple[Any, ...]:
        import pickle

        parts = tuple(getattr(self, each.name) for each in fields(cast(Any, self)) if each.init)
        if not hasattr(self, "_digest"):
            return type(self), parts
        # As bytes, the parts are pickled only once, and unpickled only by a process that lacks them.
        if not hasattr(self, "_pickled"):
            object.__setattr__(self, "_pickled", zlib.compress(pickle.dumps(parts), 1))
        return _unpickled, (type(self), self._digest, self._pickled)


def _unpickled(kind: type[Shared], digest: str, pickled: bytes) -> Shared:
    import pickle

    value = find(digest) or share(digest, kind(*pickle.loads(zlib.decompress(pickled))))
    object.__setattr__(value, "_pickled", pickled)
    keep(digest, value)
    return value


_lock = threading.Lock()
_alive: WeakValueDictionary[str, Any] = WeakValueDictionary()
_kept: dict[Hashable, Any] = {}


def find(digest: str) -> Any:
    """The value with this digest, if anything in the process still holds it."""
    with _lock:
        return _alive.get(digest)


def share(digest: str, value: _Value) -> _Value:
    """The value, unless another thread was first with an equal one."""
    object.__setattr__(value, "_digest", digest)
    with _lock:
        return cast(_Value, _alive.setdefault(digest, value))


def keep(key: Hashable, value: Shared) -> None:
    """Hold a value until it is among the least recently kept, or another takes its key."""
    with _lock:
        _kept.pop(key, None)
        _kept[key] = value
        if len(_kept) > MAX_KEPT:
            del _kept[next(iter(_kept))]


def kept(key: Hashable) -> Any:
    with _lock:
        return _kept.get(key)
