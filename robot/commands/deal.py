"""Deals that fit an auction, a convention, or conditions on the seats."""

from __future__ import annotations

from collections.abc import Generator
from contextlib import closing
from dataclasses import replace
from typing import Any

import click

from ..api.dealing import as_planned, numbered
from ..api.protocol import Responder
from ..games.solver import require_solver
from ..table.calls import parse_calls
from ..table.errors import InvalidCallError
from ..table.seats import SEATS
from ..workbench.deals import sheets
from ..workbench.deals.search import PATIENCE, Found, Order
from ..workbench.deals.sets import planned, with_par
from ..workbench.running import Runner
from . import options, output
from .progress import with_progress

_FORMATS = ("text", "json", "pbn", "lin", "link", "html")
_seats = options.together(
    *(
        click.option(f"--{seat.name.lower()}", multiple=True, metavar="CONDITION", help=f"What {seat} holds.")
        for seat in SEATS
    )
)


@click.command("deal")
@click.argument("auction", nargs=-1)
@click.option(
    "-n", "--boards", type=options.WholeNumber(1), default=8, metavar="N", help="How many; 8 unless given."
)
@click.option("--using", default="", metavar="NAME", help="A convention, a rule's name, or its FILE:LINE.")
@click.option("--by", metavar="SEAT", help="Who uses it, and whom a quiz asks; South unless given.")
@_seats
@click.option(
    "--mix",
    type=(options.WholeNumber(1), str),
    multiple=True,
    metavar="SHARE REQUEST",
    help='A share of the boards for an auction, a convention, or "SEAT: CONDITION". May be repeated.',
)
@click.option("--rotate", is_flag=True, help="Move every player one seat on with each board.")
@click.option("--standard", is_flag=True, help="Give each board its number's dealer and vulnerability.")
@click.option("--par", is_flag=True, help="Add each board's par. It needs the solver.")
@output.choices(_FORMATS)
@click.option(
    "--patience",
    type=options.WholeNumber(1),
    default=PATIENCE,
    metavar="N",
    help=f"About how many seconds to search for a first board; {PATIENCE} unless given.",
)
@options.seed
@options.table
@options.simulation
@options.workers
def command(auction: tuple[str, ...], boards: int, **given: Any) -> None:
    """Deal boards that the robots would start with AUCTION, that use a convention, or that fit conditions.

    All deals that fit are equally likely. North-South play --system, and East-West --opponents.

    \b
    Examples:
      bridge-robot deal "1NT P 2C P 2H" -n 16 -o practice.pbn
      bridge-robot deal --using "limit raise" -n 20 --to html -o quiz.html
      bridge-robot deal --north "5+ M, balanced" --south "4+ M, hcp > 12"
      bridge-robot deal --mix 3 "limit raise" --mix 1 "1NT P 3NT" -n 16 --rotate --standard
    """
    kind = output.chosen(given, _FORMATS)
    if given["standard"] and (given["dealer"] or given["vul"]):
        raise click.UsageError(
            "--standard sets the dealer and the vulnerability: leave out --dealer and --vul"
        )
    if given["par"]:
        require_solver()
    given |= {"auction": " ".join(auction), "seed": options.seed_or_new(given["seed"])}
    requests = [
        (share, _order(kind, _with_request(given, text))) for share, text in given["mix"] or [(1, "")]
    ]
    order = requests[0][1]
    laws, found = order.rulebooks[0].laws, _numbered(requests, boards, given)
    with closing(found):
        if kind == "html":
            output.write_text(
                [sheets.quiz_html(list(found), laws, order.rulebooks[0].system.title)], given["output"]
            )
        elif kind == "text":
            output.write_text(
                (sheets.board_text(board, laws) for board, _ in found), given["output"], plain=True
            )
        else:
            output.write_boards((board for board, _ in found), given["output"], kind)


def _with_request(given: dict[str, Any], request: str) -> dict[str, Any]:
    """The options, with one request of a mix added."""
    name, colon, condition = request.partition(":")
    seats = [
        seat.name.lower()
        for seat in SEATS
        if name.strip().lower() in (seat.name.lower(), seat.letter.lower())
    ]
    if colon and seats:
        return given | {seats[0]: (*given[seats[0]], condition.strip())}
    try:
        key = "auction" if parse_calls(request) else ""
    except InvalidCallError:
        key = "using"
    if key and given[key]:
        raise click.UsageError(
            f"--mix {request!r} clashes with {given[key]!r}, which is asked of every board"
        )
    return given | {key: request} if key else given


def _order(kind: str, given: dict[str, Any]) -> Order:
    responder = Responder()
    order = responder.robot(given | {"book": True}).order(
        given["auction"],
        {seat: ", ".join(given[seat.name.lower()]) for seat in SEATS},
        given["using"],
        given["by"] or None,
        given["seed"],
        **responder.circumstances(given),
    )
    return replace(order, full_notes=kind not in ("json", "html"), quiz=kind == "html")


def _numbered(
    requests: list[tuple[int, Order]], count: int, given: dict[str, Any]
) -> Generator[Found, None, None]:
    runner = Runner(given["jobs"], given["cluster"])
    if given["mix"] or given["rotate"] or given["standard"]:
        plan = planned(requests, count, rotate=given["rotate"], standard=given["standard"])
        batches = as_planned(plan, runner, given["patience"])
    else:
        batches = numbered(requests[0][1], count, runner, given["patience"])
    with closing(with_progress(batches, "boards", count)) as found:
        for board, question in found:
            yield Found(with_par(board) if given["par"] else board, question)
