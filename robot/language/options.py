"""A system's options: switches, numbers, ranges and choices."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from ..table.errors import InvalidValueError, did_you_mean, quoted
from ..table.text import plain

_SWITCH = dict.fromkeys(("on", "yes", "true"), True) | dict.fromkeys(("off", "no", "false"), False)


class Range(NamedTuple):
    low: int
    high: int

    def __str__(self) -> str:
        return f"{self.low}-{self.high}"


OptionValue = bool | int | Range | str


def _guess(text: str) -> OptionValue:
    word = option_name(text)
    if found := re.fullmatch(r"([0-9]{1,6}) *- *([0-9]{1,6})", plain(text).strip()):
        return Range(int(found[1]), int(found[2]))
    return int(word) if re.fullmatch("[0-9]{1,6}", word) else _SWITCH.get(word, word)


def option_name(text: str) -> str:
    return plain(text).strip().lower().replace("-", "_")


def format_value(value: OptionValue) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


class Option(NamedTuple):
    name: str
    kind: type
    about: str = ""
    choices: tuple[OptionValue, ...] = ()

    @classmethod
    def like(cls, name: str, default: str, about: str, choices: tuple[str, ...]) -> Option:
        """An option whose type is that of its default."""
        kind = type(_guess(default))
        if kind is str and not choices:
            raise InvalidValueError(
                f"option {name} must be on or off, a number or a range, or else list its choices"
            )
        return cls(name, kind, about, tuple(map(_guess, choices)))

    @property
    def accepts(self) -> str:
        if self.choices:
            return " or ".join(map(format_value, self.choices))
        return {bool: "on or off", int: "a whole number", Range: "a range, LOW-HIGH"}[self.kind]

    def parse(self, given: object) -> OptionValue:
        value = _guess(str(given))
        fits = value in self.choices if self.choices else type(value) is self.kind
        if not fits or (isinstance(value, Range) and value.low > value.high):
            raise InvalidValueError(f"option {self.name} takes {self.accepts}, not {quoted(given)}")
        return value


def parse_settings(
    options: Mapping[str, Option], settings: Mapping[str, object], system: str
) -> dict[str, OptionValue]:
    values = {}
    for given, value in settings.items():
        name = option_name(given)
        if name not in options:
            raise InvalidValueError(f"{system} has no option {quoted(given)}{did_you_mean(name, options)}")
        values[name] = options[name].parse(value)
    return values
