"""Four robots bid whole deals."""

from __future__ import annotations

import json
import os
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import chain, islice
from random import Random
from typing import Any

import click

from ..api.protocol import Responder
from ..api.redeals import redealt
from ..api.results import BidDeal
from ..api.robots import Robot, conditions_of
from ..explain import layout
from ..formats import Board, DamagedBoardError
from ..formats.jsonl import game_record
from ..formats.scoring import with_scoring
from ..games.laws import Laws
from ..table.deals import Deal
from ..table.errors import BridgeError, InvalidValueError
from ..table.seats import BoardConditions
from ..workbench.running import Runner, batched
from . import options, output
from .boards import board_paragraphs
from .damage import BoardSource
from .progress import with_progress

_FORMATS = ("text", "json", "pbn", "lin", "link")
# Deals are bid faster the more are bid together. Workers get fewer at a time, so that all have some.
_LONE_BATCH, _SHARED_BATCH, _JUDGED_BATCH = 4096, 250, 50


@click.command("auction")
@click.argument("deal", nargs=-1, metavar="[DEAL or FILE]")
@click.option("--random", "count", type=options.WholeNumber(1), metavar="N", help="Bid N random deals.")
@output.choices(_FORMATS)
@options.seed
@options.table
@options.simulation
@options.workers
def command(deal: tuple[str, ...], count: int | None, seed: int | None, **given: Any) -> None:
    """Four robots bid DEAL, the boards of FILE, or random deals.

    North-South play --system, and East-West --opponents. A file's boards keep their dealer and
    vulnerability, and random deals take those of their board numbers, unless these are given.

    FILE is any file that `convert` reads, a hand-viewer link, or - for standard input. A board whose deal is
    damaged is reported and left out, and the status is then 1.

    \b
    Examples:
      bridge-robot auction --random 4 --seed 1
      bridge-robot auction club-night.pbn -o robots.pbn --jobs 2
      bridge-robot auction "N:AKJ84.Q72.K5.T63 .KJT95.AQ862.J74 QT73.A4.J93.AK52 9652.863.T74.Q98"
    """
    if bool(deal) == bool(count):
        raise InvalidValueError("give a deal, a file or --random N")
    responder, kind = Responder(), output.chosen(given, _FORMATS)
    robot, conditions = responder.robot(given), conditions_of(responder.circumstances(given))
    source = None

    if count:
        boards: Iterable[Board] = _empty_boards(count, robot.laws, conditions, given)
    elif len(deal) == 1 and _names_a_file(deal[0]):
        output.refuse_to_replace(deal[0], given["output"])
        boards = _filed_boards(source := BoardSource(deal[0], needs="deal"), robot.laws, conditions, given)
    else:
        boards = [Board(1, conditions, Deal.parse(" ".join(deal)).hands)]
    bidding = _Bidding(robot, kind, options.seed_or_new(seed) if count else 0)
    with closing(_bid_all(bidding, boards, count, given)) as results:
        if kind in ("text", "json"):
            output.write_text(results, given["output"], plain=kind == "text")
        elif kind == "pbn":
            output.write_boards(
                (_scored(board, given["scoring"]) for board in results), given["output"], kind
            )
        else:
            output.write_boards(results, given["output"], kind)
    if source and source.damaged:
        raise click.exceptions.Exit(1)


@dataclass(frozen=True)
class _Bidding:
    """A worker's job: it bids boards, and gives them as text or, for a board file, as boards."""

    robot: Robot
    kind: str
    seed: int
    """For boards with no cards yet. Each is dealt apart from the rest, since some laws call for redeals."""

    def __call__(self, boards: list[Board]) -> list[str | Board]:
        results: list[str | Board] = list(boards)
        deals = ((board.deal or Deal.random(self._generator(board)), board.conditions) for board in boards)
        for index, bid in self.robot.bid_boards(deals):
            board = boards[index]
            if None in board.hands:
                bid = redealt(bid, self.robot.bid_board, self._generator(board, " again"))
            results[index] = self._written(board, bid)
        return results

    def _generator(self, board: Board, occasion: str = "") -> Random:
        return Random(f"{self.seed} {board.number}{occasion}")

    def _written(self, board: Board, bid: BidDeal) -> str | Board:
        laws = self.robot.laws
        if self.kind == "json":
            return (
                json.dumps({"board": board.number, **bid.to_json(), **game_record(laws, bid.conditions)})
                + "\n"
            )
        if self.kind == "text":
            heading = f"Board {board.number}. Dealer {bid.conditions.dealer}."
            conditions = layout.conditions_line(bid.conditions, laws)
            paragraphs = board_paragraphs(f"{heading} {conditions}." if conditions else heading, bid)
            return "\n\n".join(filter(None, paragraphs)) + "\n\n"
        board = replace(board, hands=bid.deal.hands)
        return board.with_calls(bid.annotated(), laws)


def _bid_all(
    bidding: _Bidding, boards: Iterable[Board], total: int | None, given: dict[str, Any]
) -> Generator[Any, None, None]:
    runner = Runner(given["jobs"], given["cluster"])
    size = (
        _JUDGED_BATCH
        if bidding.robot.uses_judgement
        else _LONE_BATCH
        if runner == Runner()
        else _SHARED_BATCH
    )
    batches = batched(boards, size)
    first = list(islice(batches, 2))
    results = runner.map(bidding, chain(first, batches))
    if len(first) > 1:
        return with_progress(results, "boards", total)
    # A single batch has no progress to show, and the bar is slow to import.
    return (result for batch in results for result in batch)


def _scored(board: Board, scoring: str | None) -> Board:
    """The scoring that was asked for, or else the board's own, or else the one that the robots assume."""
    if not scoring and board.tag("Scoring"):
        return board
    is_rubber = board.laws.name != "duplicate" or any(board.conditions.score + board.conditions.games)
    return with_scoring(board, (scoring or ("rubber" if is_rubber else "imps")).lower())


def _names_a_file(word: str) -> bool:
    """A deal has three dots in each hand, and none of the marks of a path, a link or LIN."""
    return word.count(".") < 3 or any(mark in word for mark in "/\\|[") or os.path.exists(word)


def _filed_boards(
    source: BoardSource, laws: Laws, conditions: BoardConditions, given: dict[str, Any]
) -> Iterator[Board]:
    named = {key: getattr(conditions, key) for key in ("dealer", "vul", "score", "games") if given[key]}
    any_sound = False
    laws.check_conditions(conditions)
    for place, board in enumerate(source, 1):
        if named or board.number is None:
            number = place if board.number is None else board.number
            board = replace(board, number=number, conditions=replace(board.conditions, **named))
        try:
            if None in board.hands:
                raise InvalidValueError("the board does not give all four hands")
            laws.check_conditions(board.conditions)
        except BridgeError as error:
            source.report(DamagedBoardError(error, board.line))
        else:
            any_sound = True
            yield board
    if not any_sound:
        raise click.exceptions.Exit(1)  # Leaving now keeps an older output file.


def _empty_boards(
    count: int, laws: Laws, conditions: BoardConditions, given: dict[str, Any]
) -> Iterator[Board]:
    for number in range(1, count + 1):
        marked = BoardConditions.of_board(number)
        dealer = conditions.dealer if given["dealer"] else marked.dealer
        vul = conditions.vul if given["vul"] or given["games"] or not laws.has_vulnerability else marked.vul
        yield Board(number, replace(conditions, dealer=dealer, vul=vul))
