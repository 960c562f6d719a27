"""A whole rubber's score sheet."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..table.errors import BridgeError, InvalidValueError
from ..table.seats import Seat
from ..table.text import decode
from . import options
from .console import show, tell
from .keeping import KeptFile

if TYPE_CHECKING:
    from ..games.scorer import Scorer

_ENDINGS = ("quit", "q", "exit", "end")


@click.command("rubber")
@click.argument("file", required=False, type=click.Path(path_type=Path, allow_dash=True, readable=False))
@click.option(
    "--laws", "name", metavar="NAME", help="rubber (the default), chicago, foster, elwell or singapore."
)
@click.option("--set", "settings", multiple=True, metavar="OPTION=VALUE", help="An option of these laws.")
@click.option("--players", metavar="NAMES", help="Their names, clockwise from North: Ann,Bob,Cy,Di.")
@click.option("--keep", is_flag=True, help="Go on from FILE, and add each typed result to it.")
@click.option("--robots", is_flag=True, help="Four robots play the rubber out; needs the solver extra.")
@click.option("--system", metavar="NAME", help="North-South's system. Its game gives the laws.")
@click.option("--opponents", metavar="NAME", help="With --robots: East-West's; the same unless given.")
@click.option(
    "--opponents-set", "their_settings", multiple=True, metavar="OPTION=VALUE", help="One of its options."
)
@click.option(
    "--dealer", metavar="SEAT", help="At Chicago, or with --robots: who deals first; North unless given."
)
@options.seed
@options.book
@click.option("--json", "as_json", is_flag=True, help="Print the sheet as one JSON object.")
def command(
    file: Path | None,
    name: str | None,
    settings: Sequence[str],
    players: str | None,
    keep: bool,
    robots: bool,
    as_json: bool,
    **table: Any,
) -> None:
    """Keep a rubber's score sheet from results, typed or in FILE, or have four robots play one.

    \b
    One deal a line: the declarer, the contract, the tricks taken.
      N 4H 10
      EW 3NTX -2
      S 2S +1 honours 4
      passed
      undo

    \b
    Example:
      bridge-robot rubber tonight.txt --keep --laws foster

    \b
    With robots:
      bridge-robot rubber --robots --system elwell --seed 1
    """
    from ..games.scorer import Scorer

    if robots or table["seed"] is not None:
        from .robot_rubber import play

        if file or keep:
            raise InvalidValueError("robots play a rubber of their own: give no FILE or --keep")
        return play(name, settings, players, as_json, table)
    if table["opponents"] or table["their_settings"]:
        raise InvalidValueError("--opponents and --opponents-set need --robots")
    if table["system"]:
        from .robot_rubber import system_and_game

        name = system_and_game(table["system"], name)[1]

    if file == Path("-"):
        file = None
    if keep and file is None:
        raise InvalidValueError("--keep needs a FILE to keep the results in")
    given = (("laws", name), *(("set", setting) for setting in settings), ("players", players))
    setup = [f"{word} {value}" for word, value in given if value is not None]
    at_keyboard = sys.stdin.isatty()
    typing = keep or (file is None and at_keyboard)
    if file is None:
        kept = [] if typing else _piped_lines()
    else:
        kept = [] if keep and not file.exists() else decode(_read(file)).split("\n")

    if table["dealer"]:
        if _game(kept, setup) != "chicago":
            raise InvalidValueError("--dealer needs --robots or --laws chicago")
        setup.append(f"set first_dealer={Seat.parse(table['dealer']).letter}")

    scorer = Scorer()
    refused = _read_kept(scorer, kept, setup, f"{file}, " if file else "")
    if typing:
        kept_file = KeptFile(file) if file else None
        if kept_file:
            kept_file.add(line for line in setup if line not in kept)
        for line in _typed_lines(scorer) if at_keyboard else _piped_lines():
            if not _accepts(scorer, line, ""):
                refused |= not at_keyboard
            elif kept_file and line.strip():
                try:
                    kept_file.add([line])
                except BridgeError as error:
                    tell(f"{error}; the line is on the sheet, but not in the file")
        refused |= bool(kept_file and kept_file.unwritten)
    show(_shown(scorer, as_json))
    if refused:
        raise click.exceptions.Exit(1)


def _shown(scorer: Scorer, as_json: bool = False) -> str:
    from ..games.sheet_text import format_sheet, sheet_json

    if as_json:
        return json.dumps(sheet_json(scorer.sheet, scorer.headings))
    return format_sheet(scorer.sheet, scorer.headings, scorer.players)


def _accepts(scorer: Scorer, line: str, place: str) -> bool:
    try:
        scorer.read(line)
    except BridgeError as error:
        tell(f"{place}{error} (line not scored)")
        return False
    return True


def _game(kept: Iterable[str], setup: Iterable[str]) -> str:
    from ..games.scorer import Scorer, reading_order

    scorer = Scorer()
    for line in (*kept, *setup):
        if reading_order(line) == 0:
            with suppress(BridgeError):
                scorer.read(line)
    return scorer.sheet.laws.name


def _read_kept(scorer: Scorer, kept: Iterable[str], setup: Iterable[str], source: str) -> bool:
    """Read a file's lines, with the command line's setup overriding its own. True if any was refused."""
    from ..games.scorer import reading_order

    refused = False
    lines = [*enumerate(kept, 1), *((0, line) for line in setup)]
    for number, line in sorted(lines, key=lambda numbered: reading_order(numbered[1])):
        if number:
            refused |= not _accepts(scorer, line, f"{source}line {number}: ")
        else:
            scorer.read(line)
    return refused


def _piped_lines() -> list[str]:
    return decode(sys.stdin.buffer.read()).split("\n")


def _typed_lines(scorer: Scorer) -> Iterator[str]:
    click.echo("Type each result, like N 4H 10. 'undo' takes one back; 'quit' ends.", err=True)
    rows = 0
    while True:
        if len(scorer.sheet.rows) != rows:
            rows = len(scorer.sheet.rows)
            tell(f"\n{_shown(scorer)}\n")
        click.echo(
            "undo or quit> " if scorer.sheet.is_over else f"deal {scorer.sheet.deal_number(rows)}> ",
            nl=False,
            err=True,
        )
        try:
            typed = sys.stdin.buffer.readline()
        except KeyboardInterrupt:
            typed = b""
        line = decode(typed).strip()
        if not typed or line.lower() in _ENDINGS:
            click.echo(err=True)
            return
        yield line


def _read(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError as error:
        raise InvalidValueError(f"cannot read {file}: {error.strerror}") from None
