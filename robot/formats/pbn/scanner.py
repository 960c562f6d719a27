"""PBN text as tags, commentary and other lines, grouped into games."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from ...table.errors import quoted
from ..lines import MAX_BOARD, Lines, check_board_size

MANDATORY = (
    *("Event", "Site", "Date", "Board", "West", "North", "East", "South"),
    *("Dealer", "Vulnerable", "Deal", "Scoring", "Declarer", "Contract", "Result"),
)
TEXT, COMMENT, BLANK, FAULT = "<text>", "<comment>", "<blank>", "<fault>"

_NAMES = {
    name.lower(): name for name in (*MANDATORY, "Auction", "Play", "Note", "Room", "PartScore", "Games")
}
_NAMES |= {"vulnerability": "Vulnerable", "vul": "Vulnerable"}
_PLAIN_TEXT = re.compile(r'[^["{;%]+')
_PLAIN_TAG = re.compile(r'\[(\w+) "([^"\\]*)"\]')
_TAG = re.compile(r'\[\s*(\w+)\s*"((?:[^"\\]|\\.)*+)"\s*\]')
_TAG_WITH_BARE_QUOTES = re.compile(r'\[\s*(\w+)\s*["“”„]((?:(?!\[\w+ ").)*?)["“”]\s*\]')
_UNQUOTED_TAG = re.compile(r'\[\s*(\w+)\s+([^]["]*)\]')
_TAG_START = re.compile(r'\[\s*(\w*)\s*("?)')
_TEXT = re.compile(r'(?:[^{;["]++|"[^"]*+"|"|\[(?!\s*\w+\s*"))+')
_OWN_HEADER = re.compile(r"%\s*(?:PBN\s+[0-9.]+\s*$|EXPORT\s*$|Content-type:)", re.IGNORECASE)
_ONCE_A_GAME = ("Board", "Deal", "Auction")
_MAX_TAG_LINES = 4


class Item(NamedTuple):
    kind: str
    """A tag's name, or TEXT, COMMENT, BLANK or FAULT."""
    text: str
    line: int

    @property
    def is_tag(self) -> bool:
        return self.kind[0] != "<"


def games(lines: Lines) -> Iterator[list[Item]]:
    """A game ends where its tags start to repeat, since blank lines may be missing or to spare."""
    game: list[Item] = []
    seen: dict[str, int] = {}
    first_repeat = size = 0
    last_blank = -1
    for item in _Scanner(lines).items():
        kind = item.kind
        if kind is BLANK:
            if game and game[-1].kind is BLANK:
                continue
            last_blank, first_repeat = len(game), 0
        elif kind in seen and kind != "Note":
            if kind in _ONCE_A_GAME or (seen[kind] < last_blank and kind in MANDATORY):
                cut = _start_of_next(game, first_repeat or len(game), last_blank)
                yield game[:cut]
                game = game[cut:]
                seen = {kept.kind: index for index, kept in enumerate(game) if kept.is_tag}
                first_repeat, last_blank, size = 0, -1, 0
                seen[kind] = len(game)
            elif kind in MANDATORY:
                first_repeat = first_repeat or len(game)
        elif kind[0] != "<":
            seen[kind] = len(game)
        game.append(item)
        size += len(item.text) + 8
        if size > MAX_BOARD:
            check_board_size(size, game[0].line)
    if any(item.kind is FAULT for item in game[last_blank:]) and last_blank > 0:
        # A file cut short in its last board's first tag must not cost the board before it.
        cut = _start_of_next(game, len(game), last_blank)
        yield game[:cut]
        game = game[cut:]
    yield game


def _start_of_next(game: list[Item], repeat: int, last_blank: int) -> int:
    """Tags that the last game lacked, and commentary, may come ahead of the first repeated tag."""
    if last_blank > 0 and not any(i.kind in ("Deal", "Auction", "Play") for i in game[last_blank:repeat]):
        return last_blank
    if game[0].kind != "Deal":
        while repeat > 1 and game[repeat - 1].kind in ("Event", "Site", "Date"):
            repeat -= 1
    return repeat


def is_table_row(text: str) -> bool:
    """Whether text, written as a line, would be read back as nothing but text."""
    items = _Scanner(enumerate(re.split(r"[\n\r]", text), 1)).items()
    return [item.kind for item in items] == [TEXT]


class _Scanner:
    def __init__(self, lines: Lines) -> None:
        self.lines = lines
        self.put_back: deque[tuple[int, str]] = deque()

    def next_line(self) -> tuple[int, str] | None:
        return self.put_back.popleft() if self.put_back else next(self.lines, None)

    def items(self) -> Iterator[Item]:
        while numbered := self.next_line():
            number, line = numbered
            if found := _PLAIN_TAG.fullmatch(line):
                name, value = found.groups()
                yield Item(_NAMES.get(name.lower(), name), value, number)
            elif not line or line.isspace():
                yield Item(BLANK, "", number)
            elif _PLAIN_TEXT.fullmatch(line):
                yield Item(TEXT, line.rstrip(), number)
            elif line.lstrip()[0] == "%":
                if not _OWN_HEADER.match(line.lstrip()):
                    yield Item(COMMENT, line.strip(), number)
            else:
                yield from self.pieces(line.rstrip(), number)

    def pieces(self, line: str, number: int) -> Iterator[Item]:
        at = 0
        while at < len(line):
            if line[at] == ";":
                yield Item(COMMENT, line[at:], number)
                return
            if line[at] == "{":
                end = line.find("}", at) + 1
                if not end:
                    yield self.long_comment(line[at:], number)
                    return
                yield Item(COMMENT, line[at:end], number)
                at = end
            elif (start := _TAG_START.match(line, at)) and (start[2] or start[1].lower() in _NAMES):
                found = _match_tag(line, at)
                if not found:
                    yield from self.broken_tag(line[at:], number, start[1])
                    return
                value = re.sub(r'\\(["\\])', r"\1", found[2])
                yield Item(_NAMES.get(found[1].lower(), found[1]), value, number)
                at = found.end()
            else:
                found = _TEXT.match(line, at)
                assert found
                words = found[0].strip()
                if words.endswith('"]') or (words.startswith("[") and "]" not in words):
                    yield Item(FAULT, f'{quoted(found[0])} is not a tag like [Board "1"]', number)
                elif words.startswith("%"):
                    yield Item(COMMENT, words, number)
                elif words:
                    yield Item(TEXT, found[0].rstrip(), number)
                at = found.end()

    def broken_tag(self, text: str, number: int, name: str) -> Iterator[Item]:
        """A tag may go on over a few lines, as when a mail program has wrapped it."""
        joined = text
        ahead: list[tuple[int, str]] = []
        while len(ahead) < _MAX_TAG_LINES and (numbered := self.next_line()):
            ahead.append(numbered)
            if "[" in numbered[1]:
                break
            joined += " " + numbered[1].strip()
            if _TAG.match(joined):
                self.put_back.appendleft((number, joined))
                return
        self.put_back.extendleft(reversed(ahead))
        if name.lower() in _NAMES:
            # The tag still marks where its game begins, so that the fault is laid on the right board.
            yield Item(_NAMES[name.lower()], "", number)
        yield Item(FAULT, f'the tag {quoted(text)} is not closed with "]', number)

    def long_comment(self, text: str, number: int) -> Item:
        """Commentary over several lines. If it is never closed, the tags it ran over are read again."""
        parts, size = [text], len(text)
        from_first_tag: list[tuple[int, str]] = []
        while size <= MAX_BOARD and (numbered := self.next_line()):
            inside, closed, rest = numbered[1].partition("}")
            if from_first_tag or _TAG.match(inside.lstrip()):
                from_first_tag.append(numbered)
                if "{" in inside:
                    break
            parts.append(inside + closed)
            size += len(inside) + 8
            if closed:
                if rest.strip():
                    self.put_back.appendleft((numbered[0], rest))
                return Item(COMMENT, "\n".join(parts), number)
        if not from_first_tag:
            check_board_size(size, number)
        self.put_back.extendleft(reversed(from_first_tag))
        return Item(FAULT, "the comment that opens with { is never closed", number)


def _match_tag(line: str, at: int) -> re.Match[str] | None:
    return _TAG.match(line, at) or _TAG_WITH_BARE_QUOTES.match(line, at) or _UNQUOTED_TAG.match(line, at)
