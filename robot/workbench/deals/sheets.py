"""Boards for people: as text, and as a quiz with its answer sheet."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...explain import layout
from ...formats.board import Board
from ...games.auction import Auction
from ...games.laws import Laws
from ...table.drawing import call_rows, short_name
from ...table.seats import Seat
from ...table.templating import template
from .search import Found, Question
from .sets import par_line


class _Problem(NamedTuple):
    board: Board
    question: Question
    seat: Seat
    conditions: str
    so_far: list[list[str]]
    whole: list[list[str]]
    contract: str


def board_text(board: Board, laws: Laws) -> str:
    assert board.deal
    auction = _auction(board, laws)
    notes = (
        layout.call_line(seat, made.call, made.note, ["alert"] * made.alert)
        for seat, made in zip(auction.callers, board.calls, strict=True)
        if made.note
    )
    parts = (
        f"Board {board.number}. {_conditions(board)}\n{layout.deal_lines(board.deal)}",
        layout.auction_diagram(auction),
        "\n".join(filter(None, [*notes, layout.contract_line(auction), par_line(board)])),
    )
    return "\n\n".join(parts) + "\n\n"


def quiz_html(found: Sequence[Found], laws: Laws, system_title: str) -> str:
    """One page that needs no other file. The answers start on a new sheet of paper."""
    problems = [_problem(board, question, laws) for board, question in found if question]
    return template("quiz.html").render(title=f"Bidding quiz: {system_title}", problems=problems)


def _problem(board: Board, question: Question, laws: Laws) -> _Problem:
    so_far, whole = _auction(board, laws, question.turn), _auction(board, laws)
    assert so_far.turn is not None
    contract = " · ".join(filter(None, (layout.contract_line(whole), par_line(board))))
    return _Problem(board, question, so_far.turn, _conditions(board), _rows(so_far), _rows(whole), contract)


def _rows(auction: Auction) -> list[list[str]]:
    return call_rows(auction.callers, list(map(short_name, auction.calls)), auction.turn)


def _auction(board: Board, laws: Laws, turns: int | None = None) -> Auction:
    return Auction(laws, board.conditions.dealer).extended(made.call for made in board.calls[:turns])


def _conditions(board: Board) -> str:
    line = layout.conditions_line(board.conditions)
    return f"Dealer {board.conditions.dealer}." + f" {line}." * bool(line)
