"""Go through the calls that people made."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import click

from ..language.catalogue import DEFAULT_SYSTEM
from ..table.errors import InvalidValueError
from . import options, output
from .console import tell
from .damage import BoardSource
from .progress import make_way, progress_bar

if TYPE_CHECKING:
    from ..workbench.review.boards import Review
    from ..workbench.review.summary import Summary

_FORMATS = ("text", "json", "html")


@click.command("review")
@click.argument("file")
@click.option("--seat", metavar="SEAT", help="Review only this seat's calls.")
@click.option("--player", metavar="NAME", help="Review only this player's calls; a surname is enough.")
@click.option("--system", metavar="NAME", help="That seat's or player's system, or else North-South's.")
@options.settings
@options.opponents
@click.option("--no-solver", is_flag=True, help="Leave out par and the double-dummy scores: much faster.")
@output.choices(_FORMATS)
@options.book
@options.weighing
def command(file: str, no_solver: bool, **given: Any) -> None:
    """Give a verdict on each call in FILE, and end with the commonest kinds of mistake.

    FILE is any file that `convert` reads, a hand-viewer link in quotes, or - for standard input.
    A damaged board is reported and left out, and the status is then 1.

    \b
    Examples:
      bridge-robot review club.pbn --player "Ann Lee" --system sayc
      bridge-robot review tonight.lin --seat S -o review.html
    """
    from ..api.reviewing import SYSTEM_TAGS, review
    from ..formats import Board
    from ..workbench.review.page import page
    from ..workbench.review.summary import Summary

    kind, summary = output.chosen(given, _FORMATS), Summary()
    output.refuse_to_replace(file, given["output"])
    source, unbid, is_tagged = BoardSource(file, needs="auction"), 0, False

    def boards() -> Iterator[Board]:
        nonlocal unbid, is_tagged
        for board in source:
            unbid += not board.calls
            is_tagged |= any(map(board.tag, SYSTEM_TAGS))
            yield board

    def reviews() -> Iterator[Review]:
        keys = (
            "system",
            "options",
            "opponents",
            "opponent_options",
            "seat",
            "player",
            "book",
            "scoring",
            "effort",
        )
        solve = not no_solver and _has_solver()
        with progress_bar("boards", None) as bar:
            for each in review(
                boards(), **{key: given[key] for key in keys}, solve=solve, on_damage=source.report
            ):
                summary.add(each)
                make_way(bar)
                yield each
                bar.update()
        if not summary.boards:
            if source.damaged:
                sys.exit(1)  # Leaving now keeps an older output file from being replaced by an empty one.
            raise InvalidValueError(
                "there are no calls to review; `bridge-robot auction FILE` bids the boards"
            )

    if kind == "html":
        subject = ", ".join(filter(None, (os.path.basename(source.name), given["player"])))
        pieces = page(f"Bidding review{f': {subject}' * bool(subject)}", reviews(), summary)
    else:
        pieces = (_as_json if kind == "json" else _as_text)(reviews(), summary)
    output.write_text(pieces, given["output"], plain=kind == "text")
    if summary.mistakes and not given["system"] and not is_tagged:
        advice = "If the players use another, name it with --system: what looks wrong may be right in theirs."
        click.echo(f"The file names no system, so {DEFAULT_SYSTEM} was assumed. {advice}", err=True)
    if unbid:
        click.echo(f"Left out {unbid} board{'s' * (unbid != 1)} with no auction.", err=True)
    if source.damaged:
        sys.exit(1)


def _has_solver() -> bool:
    """A review goes on without it. Say why, unless it simply has not been installed."""
    from ..games.solver import CAN_BE_INSTALLED, SolverMissingError, require_solver

    try:
        require_solver()
    except SolverMissingError as error:
        if find_spec("endplay") or not CAN_BE_INSTALLED:
            tell(f"Par and the double-dummy scores are left out: {error}")
        return False
    return True


def _as_text(reviews: Iterable[Review], summary: Summary) -> Iterator[str]:
    yield from (f"{each}\n\n\n" for each in reviews)
    yield f"{summary}\n"


def _as_json(reviews: Iterable[Review], summary: Summary) -> Iterator[str]:
    yield from (json.dumps(each.to_json()) + "\n" for each in reviews)
    yield json.dumps({"summary": summary.to_json()}) + "\n"
