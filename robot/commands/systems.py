"""The shipped systems and their options."""

from __future__ import annotations

import textwrap
from typing import Any

import click

from ..language.catalogue import DEFAULT_SYSTEM, shipped_names
from ..language.loader import load_system
from ..language.options import format_value
from ..language.syntax import System
from . import options
from .console import show, show_json


@click.command("systems")
@click.argument("names", nargs=-1, metavar="[SYSTEM]...")
@options.as_json
def command(names: tuple[str, ...], as_json: bool) -> None:
    """The shipped systems and their options. Name a system, or a file, to have each option described.

    \b
    Examples:
      bridge-robot systems
      bridge-robot systems sayc
    """
    systems = [load_system(name) for name in names or shipped_names()]
    if as_json:
        for system in systems:
            show_json(_record(system))
    else:
        show(*(_in_full(system) if names else _in_brief(system) for system in systems))


def _record(system: System) -> dict[str, Any]:
    settable = {
        name: {
            "default": format_value(system.defaults[name]),
            "accepts": option.accepts,
            "about": option.about,
        }
        for name, option in system.options.items()
    }
    header = {"name": system.name, "title": system.title, "about": system.about, "laws": system.laws}
    return header | {"extends": system.parent and system.parent.name, "options": settable}


def _title(system: System) -> str:
    return f"{system.name}: {system.title}{' (the default)' * (system.name == DEFAULT_SYSTEM)}"


def _wrapped(text: str, indent: int) -> list[str]:
    return textwrap.wrap(
        text, 100, initial_indent=" " * indent, subsequent_indent=" " * indent, break_on_hyphens=False
    )


def _in_brief(system: System) -> str:
    settings = " ".join(f"{name}={format_value(value)}" for name, value in system.defaults.items())
    return "\n".join([_title(system), *_wrapped(settings and f"Options: {settings}", 2)])


def _in_full(system: System) -> str:
    lines = [_title(system), *_wrapped(system.about, 2), ""]
    for name, option in system.options.items():
        lines += [
            f"  {name}={format_value(system.defaults[name])}  ({option.accepts})",
            *_wrapped(option.about, 6),
        ]
    return "\n".join(lines).rstrip()
