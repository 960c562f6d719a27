"""A LIN file as boards."""

from __future__ import annotations

from collections.abc import Iterator

from ..board import Board
from ..errors import DamagedBoardError
from ..lines import Lines
from ..neighbours import Record, compared
from .game import Match, read_game
from .grouping import groups, is_of_a_board

_MOST_SEAMS = 30


def read(lines: Lines) -> Iterator[Board | DamagedBoardError]:
    return compared(records(lines))


def records(lines: Lines) -> Iterator[Record | DamagedBoardError]:
    match = Match()
    for pairs, seams, is_scrap in groups(lines):
        if is_scrap:
            yield DamagedBoardError("this part of a record belongs to no board", pairs[0].line)
            continue
        result = read_game(pairs, match)
        if not any(map(is_of_a_board, pairs)):
            continue  # A match's header, which has now been read, or a title.
        if isinstance(result, DamagedBoardError):
            # The rest, from the damage on, may be what is left of the next board.
            ends = [seam for seam in seams if seam < len(pairs) and pairs[seam].line == result.line]
            starts = (read_game(pairs[:end], match) for end in ends[:_MOST_SEAMS][::-1])
            if own := next((start for start in starts if isinstance(start, Record)), None):
                yield own
                cause = f"this part of a record does not fit the board above it: {result.cause}"
                result = DamagedBoardError(cause, result.line)
        yield result
