"""Deals that fit an auction, a convention, or conditions on the seats."""

from __future__ import annotations

from collections.abc import Generator
from contextlib import closing
from dataclasses import replace
from typing import Any

import click

from ..api.dealing import numbered
from ..api.protocol import Responder
from ..table.seats import SEATS
from ..workbench.deals import sheets
from ..workbench.deals.search import PATIENCE, Found, Order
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
    """
    kind = output.chosen(given, _FORMATS)
    order = _order(" ".join(auction), kind, given)
    laws, found = order.rulebooks[0].laws, _numbered(order, boards, given)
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


def _order(auction: str, kind: str, given: dict[str, Any]) -> Order:
    responder = Responder()
    order = responder.robot(given | {"book": True}).order(
        auction,
        {seat: ", ".join(given[seat.name.lower()]) for seat in SEATS},
        given["using"],
        given["by"] or None,
        options.seed_or_new(given["seed"]),
        **responder.circumstances(given),
    )
    return replace(order, full_notes=kind not in ("json", "html"), quiz=kind == "html")


def _numbered(order: Order, count: int, given: dict[str, Any]) -> Generator[Found, None, None]:
    batches = numbered(order, count, Runner(given["jobs"], given["cluster"]), given["patience"])
    return with_progress(batches, "boards", count)
