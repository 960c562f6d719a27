"""Writing to whatever the console is: colour only on a terminal, and letters where symbols cannot show."""

from __future__ import annotations

import codecs
import io
import json
import os
import re
import sys
from typing import Any

import click

from ..table.text import plain, printable

_SPELLED = {"½": ".5", "×": "x", "…": "...", "±": "+/-"}
_ERROR_HANDLER = "bridge-robot-letters"


def _as_letters(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = "".join(_SPELLED.get(char) or plain(char) for char in error.object[error.start : error.end])
    return text.encode("ascii", "replace").decode(), error.end


def prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # It was closed before we started.
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
    codecs.register_error(_ERROR_HANDLER, _as_letters)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_ERROR_HANDLER)


def show(*paragraphs: str) -> None:
    """Print the paragraphs that are not empty, with a blank line between them."""
    text = printable("\n\n".join(filter(None, paragraphs)))
    if sys.stdout.isatty() and not os.environ.get("NO_COLOR"):
        text = re.sub("[♥♦]", lambda symbol: click.style(symbol[0], fg="red"), text)
    click.echo(text, file=sys.stdout)


def tell(message: object) -> None:
    """Print a message on standard error."""
    click.echo(printable(str(message)), err=True)


def show_json(record: Any) -> None:
    click.echo(json.dumps(record))
