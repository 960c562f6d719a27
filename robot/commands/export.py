"""Write a system out as notes, a card or alerts."""

from __future__ import annotations

import io
import os
import sys
from functools import partial

import click

from ..table.errors import InvalidValueError
from ..table.text import printable
from ..workbench.exporting import FORMATS, NOTES
from . import options

_BY_SUFFIX = {".html": "html", ".htm": "html", ".md": "markdown", ".bml": "bml"}


@click.command("export")
@click.argument("system")
@click.option(
    "--to",
    type=click.Choice(FORMATS, case_sensitive=False),
    help="The format; by default the one that --output's suffix names.",
)
@click.option("-o", "--output", metavar="FILE", help="Write this file instead of standard output.")
@click.option(
    "--auctions",
    type=options.WholeNumber(1),
    metavar="N",
    help="How many of the commonest auctions to cover.",
)
@click.option("--judgement", is_flag=True, help="Add to the notes where the robot simulates close calls.")
@options.settings
@options.opponents
def command(
    system: str,
    to: str | None,
    output: str | None,
    auctions: int | None,
    judgement: bool,
    options: dict[str, str],
    opponents: str | None,
    opponent_options: dict[str, str],
) -> None:
    """Write SYSTEM out as notes, a one-page card for the opponents, or alerts for Bridge Base.

    \b
    Examples:
      bridge-robot export ours.yaml -o notes.html
      bridge-robot export sayc --to card -o card.html
    """
    from ..api.partnerships import load_rulebook
    from ..formats import replacing
    from ..workbench.exporting import export_system

    output = None if output == "-" else output
    to = to or _BY_SUFFIX.get(os.path.splitext(output or "")[1].lower())
    if not to:
        raise click.UsageError(f"say which format to write: --to {', '.join(FORMATS)}")
    if judgement and to not in NOTES:
        click.echo(f"Judgement changes no agreement, so {to} is the same without --judgement.", err=True)
    rulebook = load_rulebook(system, options, judgement and to in NOTES)
    is_another = opponents or opponent_options
    theirs = load_rulebook(opponents or system, opponent_options) if is_another else rulebook
    write = partial(export_system, rulebook, to, auctions, judgement=judgement, opponents=theirs)
    if output is None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        sys.stdout.write(printable(write()))
        return
    if os.path.exists(output) and any(
        f.path and os.path.samefile(output, f.path) for f in (*rulebook.system.files, *theirs.system.files)
    ):
        raise InvalidValueError(f"{output} is one of the system's own files, and was left as it is")
    with replacing(output) as stream:
        stream.write(write())
