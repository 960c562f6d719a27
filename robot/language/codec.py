"""Syntax as plain data. Decoding can build the syntax classes and plain containers, and nothing else.

Every value has a number. A line of JSON lists the strings and numbers, and then the batches in which the
other values are built: a class, how many parts each value has, and how many values. The numbers of their
parts follow as an array. This loads three times as fast as nested JSON, and as fast as a pickle.

The classes are found in their modules, and the parts in the classes, so a new one needs no change here.
"""

import json
from array import array
from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import partial
from itertools import groupby, islice
from pathlib import Path
from typing import Any

from ..table import seats
from ..table.calls import CALLS, Call
from . import options, source, syntax

_ATOMS = (str, int, float, bool, type(None))
_OPTION_KINDS = {kind.__name__: kind for kind in (bool, int, str, options.Range)}
_Form = tuple[Callable[[Any], Iterable[Any]], Callable[[tuple[Any, ...]], Any]]
"""How to take a value apart, and how to put it together."""


def _form(kind: Any) -> _Form:
    if issubclass(kind, tuple):
        return iter, partial(tuple.__new__, kind)  # Much faster than a named tuple's own constructor.
    names = ["value"] if issubclass(kind, Enum) else [each.name for each in fields(kind) if each.init]
    return lambda value: [getattr(value, name) for name in names], lambda parts: kind(*parts)


_FORMS: dict[type, _Form] = {
    **{kind: (iter, kind) for kind in (tuple, list, frozenset)},
    dict: (dict.items, dict),
    Call: (lambda call: [int(call)], lambda parts: CALLS[parts[0]]),
    type(Path()): (lambda path: [str(path)], lambda parts: Path(*parts)),
    type: (lambda kind: [kind.__name__], lambda parts: _OPTION_KINDS[parts[0]]),
    **{
        kind: _form(kind)
        for module in (syntax, options, source, seats)
        for kind in vars(module).values()
        if isinstance(kind, type) and kind.__module__ == module.__name__
        if is_dataclass(kind) or issubclass(kind, tuple | Enum)
    },
}
_BUILDERS = {kind.__name__: build for kind, (_, build) in _FORMS.items()}


def encode(root: object, known: object = None) -> bytes:
    """`known` is left out, for `decode` to be given. A value that is not syntax raises TypeError."""
    # By height, so that a value comes after its parts. Equal values get one number.
    found: dict[tuple[int, str, int, Any], int] = {(-1, "", 0, None): 0}
    heights = [0]

    by_identity = {id(known): 0}
    held = []  # So that no identity is used twice.

    def visit(value: Any) -> int:
        kind = type(value)
        if kind in _FORMS:
            parts = tuple(
                [
                    visit(part) if (n := by_identity.get(id(part))) is None else n
                    for part in _FORMS[kind][0](value)
                ]
            )
            key = (1 + max([0, *map(heights.__getitem__, parts)]), kind.__name__, len(parts), parts)
        elif kind in _ATOMS or isinstance(value, str):  # Lark's tokens are strings.
            key = (0, kind.__name__, 0, value)
        else:
            raise TypeError(f"{kind.__name__} is not a part of the syntax")
        number = by_identity[id(value)] = found.setdefault(key, len(found))
        held.append(value)
        if number == len(heights):
            heights.append(key[0])
        return number

    visit((root,))
    keys = sorted(found, key=lambda key: key[:3])
    numbers = {found[key]: number for number, key in enumerate(keys)}
    atoms = [key[3] for key in keys if key[0] == 0]
    built = keys[1 + len(atoms) :]
    batches = [(*key[1:], len(list(batch))) for key, batch in groupby(built, lambda key: key[:3])]
    indexes = array("I", [numbers[part] for key in built for part in key[3]])
    return json.dumps([atoms, batches], separators=(",", ":")).encode() + b"\n" + indexes.tobytes()


def decode(data: bytes, known: object = None) -> Any:
    header, _, indexes = data.partition(b"\n")
    atoms, batches = json.loads(header)
    values: list[Any] = [known, *atoms]
    parts = map(values.__getitem__, array("I", indexes))
    for name, size, count in batches:
        rows = islice(zip(*[parts] * size, strict=False), count) if size else [()]
        values += rows if name == "tuple" else map(_BUILDERS[name], rows)
    return values[-1][0]
