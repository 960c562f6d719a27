"""The three ways in which the engine keeps what it has worked out.

Each keeps the result of a pure function, and publishes it whole, in one step. Threads that race may do the
work twice, but all get the first result.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from threading import RLock
from typing import Any, ClassVar, Generic, Self, TypeVar, dataclass_transform
from weakref import ref

Key = TypeVar("Key")
Result = TypeVar("Result")


class Memo(dict[Key, Result]):
    """A function as a mapping. At its limit it forgets all, and starts again."""

    __slots__ = ("_function", "_limit")

    def __init__(self, function: Callable[[Key], Result], limit: int = sys.maxsize) -> None:
        self._function, self._limit = function, limit

    def __missing__(self, key: Key) -> Result:
        result = self._function(key)
        if len(self) >= self._limit:
            self.clear()
        return self.setdefault(key, result)


class lazy(Generic[Result]):
    """An attribute that is worked out when first read. `cached_property` would lock the whole class."""

    def __init__(self, method: Callable[[Any], Result]) -> None:
        self._method, self._name = method, method.__name__

    def __get__(self, instance: object, owner: object = None) -> Result:
        if instance is None:
            return self  # type: ignore[return-value]
        result: Result = instance.__dict__.setdefault(self._name, self._method(instance))
        return result


class _Entry(ref[Any]):
    """With a `WeakValueDictionary`, a new record would cost twice as much."""

    __slots__ = ("key",)
    key: tuple[object, ...]


_alive: dict[tuple[object, ...], _Entry] = {}
_lock = RLock()


def _forget(dead: _Entry) -> None:
    with _lock:
        if _alive.get(dead.key) is dead:
            del _alive[dead.key]


@dataclass_transform(frozen_default=True)
class Interned:
    """A record of its annotated fields. Equal records are one object, so they compare and hash quickly."""

    _fields: ClassVar[tuple[str, ...]]

    def __init_subclass__(cls) -> None:
        cls._fields = tuple(cls.__annotations__)

    def __new__(cls, *values: Any) -> Self:
        key = (cls, *values)
        record: Self | None = known() if (known := _alive.get(key)) else None
        if record is None:
            new = object.__new__(cls)
            for name, value in zip(cls._fields, values, strict=True):
                setattr(new, name, value)
            new._derive(values)
            entry = _Entry(new, _forget)
            entry.key = key
            with _lock:
                if (record := known() if (known := _alive.get(key)) else None) is None:
                    record, _alive[key] = new, entry
        return record

    def _derive(self, values: tuple[Any, ...]) -> None:
        """Set the attributes that follow from the fields."""

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), tuple(getattr(self, name) for name in self._fields)

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self.__reduce__()[1]!r}"
