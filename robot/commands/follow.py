"""A defender's next card by the partnership's agreements, and what partner's cards have said."""

from __future__ import annotations

from typing import Any

import click

from ..api.protocol import Responder
from ..explain import layout
from . import options
from .console import show, show_json


@click.command("follow")
@click.argument("hand")
@click.argument("auction", nargs=-1, required=True)
@click.option("--dummy", required=True, metavar="HAND", help="Dummy's 13 cards, as dealt.")
@click.option("--played", default="", metavar="CARDS", help='Every card so far, in order, as in "SK S4".')
@options.table
@click.option("--book", is_flag=True, hidden=True, expose_value=False)
@options.as_json
def command(hand: str, auction: tuple[str, ...], as_json: bool, **given: Any) -> None:
    """The card that the agreements of --system call for, from the defender who is to play.

    HAND is his 13 cards as dealt. Where no agreement applies, it says so and gives the lowest legal card.
    It does not play for declarer.

    \b
    Examples:
      bridge-robot follow K93.J862.T74.Q85 1NT-3NT --dummy 762.AQ5.KQ83.J92 --played "S5 S2"
      bridge-robot follow K4.J862.T743.Q85 NT --dummy 762.AQ5.KQ8.J932 --played "SA S2" --system elwell
    """
    responder, (hand, calls) = Responder(), options.hand_and_auction(hand, auction)
    robot = responder.robot(given)
    answer = robot.follow(hand, calls, played=given["played"], **responder.circumstances(given))
    if as_json:
        return show_json(answer.to_json())
    show(
        layout.hand_line(answer.hand),
        layout.auction_diagram(answer.auction),
        f"{layout.contract_line(answer.auction)}\n{answer.table_text()}",
        str(answer),
    )
