"""The opening lead and its reasons."""

from __future__ import annotations

from typing import Any

import click

from ..api.protocol import Responder
from ..explain import layout
from ..games.solver import require_solver
from . import options
from .console import show, show_json


@click.command("lead")
@click.argument("hand")
@click.argument("auction", nargs=-1, required=True)
@options.table
@options.dummy
@click.option("--book", is_flag=True, help="Lead by the tables alone, with no simulation.")
@click.option("--judgement", is_flag=True, help="Insist on simulation: fail if the solver is missing.")
@options.weighing
@options.as_json
def command(hand: str, auction: tuple[str, ...], as_json: bool, **given: Any) -> None:
    """The opening lead from HAND after AUCTION, by the lead tables of --system, and its reasons.

    AUCTION is every call from the dealer on. Its last passes may be left out. With the solver installed,
    the suits are also compared on deals that fit the auction, where the system allows it.

    \b
    Examples:
      bridge-robot lead 84.KJ753.Q92.J63 "1NT P 3NT P P P"
      bridge-robot lead 6.QJ72.7653.KQJ6 1S-2S-4S --system foster
      bridge-robot lead 84.AQJ53.K92.J63 NT --system elwell
    """
    responder, (hand, calls) = Responder(), options.hand_and_auction(hand, auction)
    if given["judgement"]:
        require_solver()
    answer = responder.robot(given).lead(hand, calls, **responder.circumstances(given))
    if as_json:
        return show_json(answer.to_json())
    show(
        layout.hand_line(answer.hand),
        layout.auction_diagram(answer.auction),
        f"{layout.contract_line(answer.auction)}\n{layout.card_text(answer, 'leads')}",
    )
