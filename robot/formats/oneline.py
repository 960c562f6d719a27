"""One deal a line, as the program `dealer` prints them: "n AQ952.K7.Q83.J64 e … s … w …"."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..table.errors import BridgeError, quoted
from ..table.seats import SEATS, BoardConditions
from ..table.text import plain
from .board import Board, Comment, remark
from .errors import DamagedBoardError
from .lines import Lines
from .notation import parse_deal, parse_hands, parse_seat, seated

_HAND = r"(?:[-0-9TJQKAX]{0,26}\.){3}[-0-9TJQKAX]{0,26}"
_DEAL = re.compile(
    rf"N\s+{_HAND}\s+E\s+{_HAND}\s+S\s+{_HAND}\s+W\s+{_HAND}|[NESW]:{_HAND}(?:\s+{_HAND}){{3}}", re.IGNORECASE
)
_PIECE_OF_A_DEAL = re.compile(r"(?:^|\s)(?i:[NESW]\s*[2-9TJQKA.]*\s*$)|\.\w{0,13}\.|(?i:^[2-9TJQKA.]+\s*$)")


def read(lines: Lines) -> Iterator[Board | DamagedBoardError]:
    for number, line in lines:
        text, end = plain(line).strip(), 0
        if text.startswith(("#", "%", ";", "//")):
            continue
        deals = list(_DEAL.finditer(text))
        for found in deals:
            yield from _damage(text[end : found.start()], number)
            end = found.end()
            # The program can print figures of its own after the hands.
            after = text[end:].strip() if found is deals[-1] and "." not in text[end:] else ""
            end += len(text) * bool(after)
            try:
                yield _board(found[0], after, number)
            except BridgeError as error:
                yield DamagedBoardError(error, number)
        yield from _damage(text[end:], number)


def _damage(text: str, line: int) -> Iterator[DamagedBoardError]:
    """Titles and the program's statistics are passed over."""
    if _PIECE_OF_A_DEAL.search(text) and re.fullmatch(
        r"(?i)[-\s0-9TJQKAXNESW.:]*|.*\..*\..*\..*\..*", text[:200]
    ):
        yield DamagedBoardError(f"{quoted(text.strip())} is not a whole deal", line)


def _board(text: str, after: str, line: int) -> Board:
    comments = (Comment(remark(after), "Deal"),) if after else ()
    if text[1] == ":":
        return Board(
            None, BoardConditions(parse_seat(text[0])), parse_deal(text), comments=comments, line=line
        )
    return Board(hands=seated(parse_hands(text.split()[1::2]), SEATS[0]), comments=comments, line=line)
