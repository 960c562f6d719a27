"""Links to Bridge Base's hand viewer. A link holds LIN, or a parameter for each part of a board."""

from __future__ import annotations

import re
from collections.abc import Iterator
from html import unescape
from urllib.parse import quote, unquote_to_bytes

from ..table.errors import BridgeError, InvalidCallError, quoted
from ..table.text import decode
from . import lin
from .board import Board
from .errors import DamagedBoardError
from .lin.game import Match, read_game
from .lin.reader import records
from .lin.scanner import Pair
from .lines import Lines
from .neighbours import Record, compared
from .notation import parse_seat

HEADER = ""
_VIEWER = "https://www.bridgebase.com/tools/handviewer.html"
_QUERY = re.compile(r"handviewer(?:\.\w{1,5})?\?|[?&](?=lin=)", re.IGNORECASE)
_NEXT_LINK = re.compile(r"(?<=[^\"'<(])(?=https?://[^\s:?]{0,200}?handviewer)", re.IGNORECASE)
_FORUM = re.compile(r"\[hv=((?:(?!\[hv=).)*?)\](?:[0-9|\s]*\[/hv\]|(?![^[]*\][0-9|\s]*\[/hv))", re.IGNORECASE)
_PIECE_OF_A_LINK = re.compile(r'https?:/|\bmd\||%7C|^\[\w+ "|\[/?hv\b', re.IGNORECASE)
_ANNOTATED = re.compile(r"\(((?:[^()]|\([^()]*\))*+)\)|\{([^{}]*)\}|([^(){}]+)|.")


def read(lines: Lines) -> Iterator[Board | DamagedBoardError]:
    return compared(_records(lines))


def _records(lines: Lines) -> Iterator[Record | DamagedBoardError]:
    for number, line in lines:
        for link in _NEXT_LINK.split(_FORUM.sub(_as_link, line)):
            if found := _QUERY.search(link):
                yield from _boards(_query(link[: found.start()], link[found.end() :]), number)
            elif _PIECE_OF_A_LINK.search(link) and not link.endswith(("url=", "q=", "u=")):
                yield DamagedBoardError(f"{quoted(link)} is not a whole hand-viewer link", number)


def _as_link(markup: re.Match[str]) -> str:
    """Bridge Base's forums hold a link, or just its query, in [hv=…]width|height[/hv]."""
    inside = re.sub(r"(?i)^url=", "", markup[1])
    return f" {inside if _QUERY.search(inside) else f'{_VIEWER}?{inside}'}\n"


def write(board: Board, lost: set[str]) -> str:
    return f"{_VIEWER}?lin={quote(lin.write(board, lost).rstrip(), safe='')}\n"


def _query(before: str, after: str) -> str:
    """The link's query, without the quotes or brackets that a page or a mail put around the link."""
    opener = re.search(r"""(["'<(])[^\s"'<(]*$""", before[-200:])
    after = after.partition("\n")[0]
    if opener and opener[1] == "(":
        after = after.rpartition(")")[0] or after
    elif opener:
        after = after.partition(">" if opener[1] == "<" else opener[1])[0]
    elif "%7c" in after.lower() and "|" not in after:
        after = after.split()[0].rstrip(".,")
    return (unescape(after) if "&amp;" in after else after).strip()


def _boards(query: str, line: int) -> Iterator[Record | DamagedBoardError]:
    parts = (part.partition("=") for part in re.split(r"&(?=\w+=)", query.rstrip("&")))
    parameters = {name.lower(): _unquoted(value) for name, _, value in parts}
    if "lin" in parameters:
        boards = list(records(iter([(line, " ".join(parameters["lin"].splitlines()))])))
        yield from boards or [DamagedBoardError("the link's LIN holds no deal or auction", line)]
    elif any(parameters.get(name) for name in "swnea"):
        try:
            read = read_game([Pair(key, value.strip(), line) for key, value in _pairs(parameters)], Match())
            yield Record(read.board, {}) if isinstance(read, Record) else read
        except BridgeError as error:
            yield DamagedBoardError(error, line)
    else:
        cause = "the link holds no cards: open it, and export the deal as LIN or as a hand-viewer link"
        yield DamagedBoardError(cause, line)


def _unquoted(value: str) -> str:
    # A plus is a space only in a form-encoded link. Elsewhere it is the plus of "5+ hearts".
    if "%7c" in value.lower() and "%20" not in value and " " not in value:
        value = value.replace("+", " ")
    if "%257c" in value.lower() and "%7c" not in value.lower():
        value = value.replace("%25", "%")
    data = unquote_to_bytes(value.encode("utf-8", "replace"))
    return data.decode() if data.isascii() else decode(data)


def _pairs(parameters: dict[str, str]) -> Iterator[tuple[str, str]]:
    def given(name: str) -> str:
        return parameters.get(name, "")

    dealer = str((parse_seat(given("d")) + 2) % 4 + 1) if given("d") else "0"
    yield "ah", given("b")
    yield "md", dealer + " " + ",".join(given(seat).replace(",", ".") for seat in "swne")
    yield "sv", given("v")
    yield "pn", ",".join(given(seat + "n").replace(",", " ") for seat in "swne")
    for name, key in (("a", "mb"), ("p", "pc")):
        for found in _ANNOTATED.finditer(given(name)):
            if found.lastindex is None:
                raise InvalidCallError(f"a bracket is not closed in {quoted(given(name))}")
            yield ("an" if name == "a" else "nt", "nt", key)[found.lastindex - 1], found[found.lastindex]
    yield "mc", given("c")
