"""The points on which a game's players must agree before they start."""

from typing import NamedTuple

from ..table.errors import InvalidValueError, quoted

_SWITCH = {"on": True, "true": True, "yes": True, "off": False, "false": False, "no": False}
_NO_LIMIT = ("0", "none", "unlimited", "off", "false")


class Option(NamedTuple):
    """The default's type gives the kind: a switch, a limit (0 for none), or one of `choices`."""

    default: bool | int | str
    choices: tuple[str, ...] = ()

    def read(self, name: str, value: object) -> bool | int | str:
        word = str(value).strip().lower()
        if isinstance(self.default, bool):
            if word in _SWITCH:
                return _SWITCH[word]
            expected = "on or off"
        elif isinstance(self.default, int):
            if word in _NO_LIMIT:
                return 0
            if word.isdecimal() and len(word) < 10:
                return int(word)
            expected = "a number, or none"
        else:
            if word in self.choices:
                return word
            expected = " or ".join(self.choices)
        raise InvalidValueError(f"the option {name} cannot be {quoted(value)}: use {expected}")
