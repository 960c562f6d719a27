"""A system against the one that it extends, a few boards at a time."""

from __future__ import annotations

from functools import lru_cache
from itertools import islice

from ...api.robots import Robot
from ...language.checker import checked
from ...language.syntax import System
from ...table.errors import InvalidValueError
from ...workbench.matches.bidders import Bidder
from ...workbench.matches.boards import solved_boards
from ...workbench.matches.playing import BoardResult, Match
from ...workbench.matches.report import board_json
from ..limits import MOST_MATCH_BOARDS
from ..question import Json, Question


def match(question: Question) -> Json:
    system = question.system
    if system.parent is None:
        raise InvalidValueError(f"{system.name} extends no system, so it has no parent to play against")
    parent = _robot_for(system.parent)
    first = question.number("first", 0)
    count = question.number("count", MOST_MATCH_BOARDS, least=1, most=MOST_MATCH_BOARDS)
    bidders = Bidder(system.name, question.rulebook), Bidder(parent.system.name, parent.rulebook)
    results = Match(*bidders, guards=False)(list(islice(solved_boards(), first, first + count)))
    return {"parent": parent.system.title, "boards": list(map(_result_json, results))}


@lru_cache(1)
def _robot_for(parent: System) -> Robot:
    """Kept from one request of a match to the next, since a new robot bids slowly at first."""
    return Robot(checked(parent, ()))


def _result_json(result: BoardResult) -> Json:
    turn = result.parting
    if turn is None:
        return board_json(result) | {"parting": None}
    seat = result.board.conditions.dealer.left(turn)
    ours, parents = ({"call": str(c.call), "meaning": c.meaning} for c in result.choices_at(turn))
    parting = {"index": turn, "seat": seat.letter, "table": seat.side, "ours": ours, "parents": parents}
    return board_json(result) | {"parting": parting}
