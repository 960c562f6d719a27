"""bridge-robot convert"""

from __future__ import annotations

import sys
from collections.abc import Iterator

import click

from .damage import BoardSource


@click.command("convert")
@click.argument("file")
@click.option(
    "--to",
    "target_format",
    type=click.Choice(["pbn", "lin", "json", "link"], case_sensitive=False),
    help="The format to write; by default the one that --output's suffix names.",
)
@click.option("--json", "as_json", is_flag=True, help="The same as --to json.")
@click.option("--deals-only", is_flag=True, help="Leave out the auctions and play, damaged or not.")
@click.option("-o", "--output", metavar="FILE", help="Write this file instead of standard output.")
def command(
    file: str, target_format: str | None, as_json: bool, deals_only: bool, output: str | None
) -> None:
    """Convert boards between PBN, LIN, hand-viewer links and JSON lines.

    FILE is a file in any of these formats, a hand-viewer link in quotes, or - for standard input.
    RBN, BRI and one-line deals are read too.
    A damaged board is reported and left out, and the status is then 1.

    \b
    Example:
      bridge-robot convert club.pbn --to lin -o club.lin
    """
    import os

    from ..formats import Board, BoardFileError, format_for
    from .output import refuse_to_replace, write_boards

    if as_json and target_format not in (None, "json"):
        raise click.UsageError(f"--json and --to {target_format} ask for different formats")
    output = None if output == "-" else output
    kind = "json" if as_json else target_format or (output and format_for(output))
    if not kind:
        raise click.UsageError("say which format to write: --to pbn, lin, json or link")
    in_place = output and os.path.isfile(output) and os.path.isfile(file) and os.path.samefile(file, output)
    if deals_only:
        refuse_to_replace(file, output)
    source = BoardSource(file, needs="deal" if deals_only else "play")

    def boards() -> Iterator[Board]:
        sound = False
        for board in source:
            sound = True
            yield board.with_calls((), board.laws) if deals_only else board
        if source.damaged and in_place:
            raise BoardFileError(f"{file} is unchanged, since its damaged boards would be lost")
        if not sound:
            sys.exit(1)  # Leaving now keeps an older output file from being replaced by an empty one.

    write_boards(boards(), output, kind)
    if source.damaged:
        sys.exit(1)
