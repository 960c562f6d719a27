"""--to, --json and --output, for the commands that write boards."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

import click

from ..table.errors import InvalidValueError
from ..table.text import printable
from . import options
from .console import show, tell

if TYPE_CHECKING:
    from ..formats import Board

_BY_SUFFIX = {"jsonl": "json", "ndjson": "json", "htm": "html"}


def choices(formats: Sequence[str]) -> Callable[[options.Function], options.Function]:
    return options.together(
        click.option(
            "--to",
            type=click.Choice(formats, case_sensitive=False),
            help="The format; by default the one that --output's suffix names, or text.",
        ),
        options.as_json,
        click.option("-o", "--output", metavar="FILE", help="Write this file instead of standard output."),
    )


def chosen(given: dict[str, Any], formats: Sequence[str]) -> str:
    if given["as_json"] and given["to"] not in (None, "json"):
        raise click.UsageError(f"--json and --to {given['to']} ask for different formats")
    suffix = os.path.splitext(given["output"] or "")[1].lower().lstrip(".")
    named = _BY_SUFFIX.get(suffix, suffix)
    return "json" if given["as_json"] else given["to"] or (named if named in formats else "text")


def refuse_to_replace(source: str, path: str | None) -> None:
    if path and os.path.isfile(path) and os.path.isfile(source) and os.path.samefile(source, path):
        raise InvalidValueError(
            f"{path} is the file being read, and its auctions would be lost: name another"
        )


def write_text(pieces: Iterable[str], path: str | None, *, plain: bool = False) -> None:
    """A file is replaced only once it is whole. `plain` text is for the console, and is shown to suit it."""
    if path and path != "-":
        from ..formats import replacing

        with replacing(path) as stream:
            stream.writelines(pieces)
    elif plain:
        for piece in pieces:
            show(piece.removesuffix("\n"))
    else:
        _unicode_output().writelines(map(printable, pieces))


def write_boards(boards: Iterable[Board], path: str | None, kind: str) -> None:
    from .. import formats

    losses = formats.write_boards(boards, path if path and path != "-" else _unicode_output(), kind)
    by_count: dict[int, list[str]] = {}
    for what, count in losses.most_common():
        by_count.setdefault(count, []).append(what)
    for count, things in by_count.items():
        tell(f"Dropped from {count} board{'s' * (count != 1)}: {'; '.join(things)}")


def _unicode_output() -> Any:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    return sys.stdout
