"""What the calls of an auction mean."""

from __future__ import annotations

from typing import Any

import click

from ..api.protocol import Responder
from . import options
from .console import show, show_json


@click.command("explain")
@click.argument("auction", nargs=-1)
@options.table
@options.dummy
@options.book
@options.as_json
def command(auction: tuple[str, ...], as_json: bool, **given: Any) -> None:
    """What each call of AUCTION showed, and what each call now available would mean.

    --system is that of the side to call, or North-South's if the auction is over.

    \b
    Examples:
      bridge-robot explain "1NT P 2D P"
      bridge-robot explain "1H (X)" --system sayc
    """
    responder = Responder()
    explanation = responder.robot(given).explain(" ".join(auction), **responder.circumstances(given))
    show_json(explanation.to_json()) if as_json else show(str(explanation))
