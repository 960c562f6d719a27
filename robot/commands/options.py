"""Options that mean the same in every command."""

from __future__ import annotations

import math
import os
import re
import sys
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import click

from ..language.catalogue import DEFAULT_SYSTEM
from ..table.errors import BridgeError, InvalidValueError, quoted
from ..table.text import plain

Function = TypeVar("Function", bound=Callable[..., Any])


def together(*decorators: Callable[[Any], Any]) -> Callable[[Function], Function]:
    def decorate(function: Function) -> Function:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


def _settings(_context: click.Context, _parameter: click.Parameter, given: Iterable[str]) -> dict[str, str]:
    settings = {}
    for setting in given:
        name, equals, value = setting.partition("=")
        if not equals:
            raise InvalidValueError(f"{quoted(setting)} is not a setting: write OPTION=VALUE")
        settings[name] = value
    return settings


class WholeNumber(click.ParamType):  # type: ignore[type-arg, unused-ignore]  # Generic only in later Clicks.
    """Click's own range would put "[x>=1]" in the help and in its messages."""

    name = "number"

    def __init__(self, least: int, most: int | None = None) -> None:
        self._least, self._most = least, most

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        digits = str(value).strip()
        if re.fullmatch("[0-9]{1,100}", digits) and self._least <= int(digits) <= (self._most or math.inf):
            return int(digits)
        allowed = f"from {self._least} to {self._most:,}" if self._most else f"of {self._least} or more"
        flag = max(param.opts, key=len) if param else "this"
        raise InvalidValueError(f"{flag} takes a whole number {allowed}, not {quoted(digits)}")


def seed_or_new(seed: int | None) -> int:
    """A seed that is made up is printed after the run, so that it can be repeated."""
    if seed is not None:
        return seed
    made_up = int.from_bytes(os.urandom(3))

    def tell() -> None:
        if not isinstance(sys.exception(), BridgeError):
            click.echo(f"Dealt with --seed {made_up}", err=True)

    click.get_current_context().call_on_close(tell)
    return made_up


def hand_and_auction(hand: str, rest: tuple[str, ...]) -> tuple[str, str]:
    """A hand typed with spaces and without quotes arrives as four arguments."""
    if len(rest) >= 3 and re.fullmatch("[SHDC]?(?:[AKQJT0-9X]{1,12}|-)", plain(hand).upper()):
        return " ".join((hand, *rest[:3])), " ".join(rest[3:])
    return hand, " ".join(rest)


def _set_option(flag: str, name: str, text: str) -> Callable[[Function], Function]:
    return click.option(flag, name, multiple=True, metavar="OPTION=VALUE", callback=_settings, help=text)


# Each option's value arrives under its key in the line protocol, so together they make a question.
system = click.option(
    "--system",
    default=DEFAULT_SYSTEM,
    metavar="NAME",
    help=f"A shipped system or a file; {DEFAULT_SYSTEM} unless given.",
)
settings = _set_option("--set", "options", "One of our system's options. May be repeated.")
opponent_settings = _set_option("--opponents-set", "opponent_options", "One of their system's options.")
opponents = together(
    click.option("--opponents", metavar="NAME", help="Their system; the same unless given."),
    opponent_settings,
)
conditions = together(
    click.option("--dealer", metavar="SEAT", help="N, E, S or W; North unless given."),
    click.option("--vul", metavar="SIDES", help="none, ns, ew or both."),
    click.option("--score", metavar="NS-EW", help="Points below the line, at rubber bridge."),
    click.option("--games", metavar="NS-EW", help="Games already won."),
)
dummy = click.option("--dummy", metavar="HAND", help="The faced hand, in Foster's Dummy Up.")
table = together(system, settings, opponents, conditions)
book = click.option("--book", is_flag=True, help="Bid by the rules alone, with no simulation.")
judgement = click.option(
    "--judgement", is_flag=True, help="Simulate close calls, where the system allows it."
)
weighing = together(
    click.option("--scoring", metavar="KIND", help="imps (the default), matchpoints or rubber."),
    click.option(
        "--effort", metavar="LEVEL", help="Of simulation: quick, normal (the default), deep or solver."
    ),
)
simulation = together(book, judgement, weighing)
seed = click.option("--seed", type=WholeNumber(0), metavar="N", help="The same seed gives the same result.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
workers = together(
    click.option(
        "--jobs", type=WholeNumber(0, 256), default=1, metavar="N", help="Use N cores; 0 is all of them."
    ),
    click.option("--cluster", metavar="ADDRESS", help="Use the workers of this Dask scheduler."),
)
