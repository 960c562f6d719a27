"""Telling a board that has lost a part from one that never had it, by the boards around it."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple, TypeGuard

from ..table.seats import BoardConditions
from .board import Board
from .errors import DamagedBoardError

DEAL, DEALER, VUL, FOURTH_HAND, END = "deal", "dealer", "vulnerability", "fourth hand", "end"
FIRST_SEAT = "seat for the first hand"
_LOOKAHEAD = 3


class Record(NamedTuple):
    board: Board
    states: Mapping[str, bool]
    """Whether its text gives each of the parts above. One left out is no sign either way."""


def compared(records: Iterable[Record | DamagedBoardError]) -> Iterator[Board | DamagedBoardError]:
    """A board is damaged if it lacks what the two nearest give, and the usual default could be wrong."""
    behind: deque[Record] = deque(maxlen=8)
    ahead: deque[Record | DamagedBoardError] = deque()
    for arrived in chain(records, [None]):
        if arrived is not None:
            ahead.append(arrived)
        while ahead:
            record = ahead[0]
            if isinstance(record, DamagedBoardError):
                yield record
            elif all(record.states.values()):
                behind.append(record)
                yield record.board
            elif len(ahead) > _LOOKAHEAD or arrived is None:
                later = [other for other in list(ahead)[1:] if _has_deal(other)]
                earlier = list(behind)[::-1]
                result = _judged(record, [*earlier[:1], *later[:1], *earlier[1:], *later[1:]])
                if isinstance(result, Board):
                    behind.append(record)
                yield result
            else:
                break
            ahead.popleft()


def _has_deal(record: Record | DamagedBoardError) -> TypeGuard[Record]:
    return isinstance(record, Record) and record.states.get(DEAL, True)


def _judged(record: Record, around: Sequence[Record]) -> Board | DamagedBoardError:
    board, nearest = record.board, around[:2]
    for part, is_stated in record.states.items():
        is_scrap = part == DEAL and not (board.number and board.calls)
        if is_stated or sum(other.states.get(part, False) for other in nearest) < (1 if is_scrap else 2):
            continue
        if part in (DEALER, VUL) and all(_is_as_marked(each.board, part) for each in (record, *around)):
            continue
        if part == END:
            kept = board.with_calls(()) if any(board.hands) else None
            return DamagedBoardError("the record breaks off", board.line, board=kept).of(board.number)
        cause = f"the record gives no {part}, unlike those around it: part of it may be lost"
        return DamagedBoardError(cause, board.line).of(board.number)
    return board


def _is_as_marked(board: Board, part: str) -> bool:
    if not board.number:
        return False
    marked = BoardConditions.of_board(board.number)
    return marked.vul == board.conditions.vul if part == VUL else marked.dealer == board.conditions.dealer
