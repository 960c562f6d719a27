"""Four robots bid whole deals."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

import click

from ..api.protocol import Responder
from ..api.redeals import deal_and_bid
from ..api.robots import BidDeal, Robot, conditions_of
from ..explain import layout
from ..table.deals import Deal
from ..table.errors import InvalidValueError
from ..table.seats import Conditions
from . import options
from .boards import board_paragraphs
from .console import show, show_json


@click.command("auction")
@click.argument("deal", nargs=-1)
@click.option("--random", "count", type=click.IntRange(min=1), metavar="N", help="Bid N random deals.")
@options.seed
@options.table
@options.book
@options.as_json
def command(deal: tuple[str, ...], count: int | None, seed: int | None, as_json: bool, **given: Any) -> None:
    """Four robots bid DEAL, or random deals. North-South play --system, and East-West --opponents.

    Random deals take the dealer and vulnerability of their board numbers, unless these are given.

    \b
    Examples:
      bridge-robot auction --random 4 --seed 1
      bridge-robot auction "N:AKJ84.Q72.K5.T63 .KJT95.AQ862.J74 QT73.A4.J93.AK52 9652.863.T74.Q98"
    """
    if bool(deal) == bool(count):
        raise InvalidValueError("give either a deal or --random N")
    responder = Responder()
    robot, conditions = responder.robot(given), conditions_of(responder.circumstances(given))
    boards = (
        _random_boards(robot, count, seed, conditions, given)
        if count
        else [robot._bid_deal(Deal.parse(" ".join(deal)), conditions)]
    )
    for number, bid in enumerate(boards, 1):
        show_json({"board": number, **bid.to_json()}) if as_json else _show_board(number, bid)


def _random_boards(
    robot: Robot, count: int, seed: int | None, conditions: Conditions, given: dict[str, Any]
) -> Iterator[BidDeal]:
    generator = Random(seed)
    for number in range(1, count + 1):
        marked = Conditions.of_board(number)
        dealer = conditions.dealer if given["dealer"] else marked.dealer
        vul = conditions.vul if given["vul"] or given["games"] else marked.vul
        yield deal_and_bid(robot._bid_deal, replace(conditions, dealer=dealer, vul=vul), generator)


def _show_board(number: int, bid: BidDeal) -> None:
    heading = f"Board {number}. Dealer {bid.conditions.dealer}. {layout.conditions_line(bid.conditions)}"
    *paragraphs, ending = board_paragraphs(heading.strip(), bid)
    show(*paragraphs, ending + "\n")
