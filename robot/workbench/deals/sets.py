"""A set of boards for a class: several requests mixed, the seats turned, and each board's own conditions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from ...formats.board import Board, Tag
from ...games.solver import solve_par
from ...table.seats import BoardConditions, Seat, Vulnerability
from .search import Order

PAR_SCORE, PAR_CONTRACT = "OptimumScore", "ParContract"
_SEEDS_APART = 1 << 32


def planned(
    requests: Sequence[tuple[int, Order]], count: int, *, rotate: bool, standard: bool
) -> list[tuple[Order, list[int]]]:
    """Orders, each with the numbers of the boards that it fills. `requests` have their weights."""
    numbers: dict[tuple[int, int, BoardConditions | None], list[int]] = {}
    for number, request in enumerate(_mixed(requests, count), 1):
        conditions = BoardConditions.of_board(number) if standard else None
        numbers.setdefault((request, (number - 1) % 4 * rotate, conditions), []).append(number)
    plan = []
    for index, ((request, places, marked), own) in enumerate(numbers.items()):
        order = _turned(requests[request][1], places)
        conditions = (
            replace(order.conditions, dealer=marked.dealer, vul=marked.vul) if marked else order.conditions
        )
        plan.append((replace(order, conditions=conditions, seed=order.seed + index * _SEEDS_APART), own))
    return plan


def _mixed(requests: Sequence[tuple[int, Order]], count: int) -> list[int]:
    """Each board's request: in the nearest proportions, and in an order that a pupil cannot guess."""
    total, given = sum(weight for weight, _ in requests), Counter[int]()
    for _ in range(count):
        given[max(range(len(requests)), key=lambda n: requests[n][0] * count - given[n] * total)] += 1
    boards = sorted(given.elements())
    Random(requests[0][1].seed).shuffle(boards)
    return boards


def _turned(order: Order, places: int) -> Order:
    """Every player moves this many seats to his left, with his system and his vulnerability."""
    was, rulebooks = order.conditions, order.rulebooks
    vul, score, games = was.vul, was.score, was.games
    if places % 2:
        vul = Vulnerability.of(vul.includes(Seat.EAST), vul.includes(Seat.NORTH))
        rulebooks, score, games = rulebooks[::-1], score[::-1], games[::-1]
    return replace(
        order,
        rulebooks=rulebooks,
        conditions=BoardConditions(was.dealer.left(places), vul, score, games),
        seats={seat.left(places): text for seat, text in order.seats.items()},
        player=order.player.left(places),
    )


def with_par(board: Board) -> Board:
    """In the tags that double-dummy programs write."""
    assert board.deal
    par = solve_par(board.deal, board.conditions)
    contracts = "; ".join(f"{contract.declarer.letter} {contract}" for contract in par.contracts)
    tags = Tag(PAR_SCORE, f"NS {par.score}"), Tag(PAR_CONTRACT, contracts or "Pass")
    return replace(board, tags=(*board.tags, *tags))


def par_line(board: Board) -> str:
    tags = {tag.name: tag.value for tag in board.tags}
    return f"Par: {tags[PAR_CONTRACT]}, {tags[PAR_SCORE]}" if PAR_SCORE in tags else ""
