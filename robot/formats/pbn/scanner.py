"""PBN text as tags, commentary and other lines."""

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
PLAYERS = ("North", "East", "South", "West")
SECTIONS = ("Auction", "Play")
TEXT, COMMENT, BLANK, FAULT = "<text>", "<comment>", "<blank>", "<fault>"
OUR_NOTES = "<our notes>"
"""Follows each Auction tag of a file that the robot wrote, where only a note that says so is an alert."""
HEADER = "% PBN 2.1\n%Content-type: text/x-pbn; charset=UTF-8\n"

_NAMES = {
    name.lower(): name for name in (*MANDATORY, "Auction", "Play", "Note", "Room", "PartScore", "Games")
}
_NAMES |= {"scorerubberhistory": "ScoreRubberHistory", "vulnerability": "Vulnerable", "vul": "Vulnerable"}
_PLAIN_TEXT = re.compile(r'[^["{;%]+')
_PLAIN_TAG = re.compile(r'\[(\w+) "([^"\\]*)"\]')
_TAG = re.compile(r'\[\s*(\w+)\s*"((?:[^"\\]|\\.)*+)"\s*\]')
_TAG_WITH_BARE_QUOTES = re.compile(r'\[\s*(\w+)\s*["“”„]((?:(?!\[\w+ ").)*?)["“”]\s*\]')
_UNQUOTED_TAG = re.compile(r'\[\s*(\w+)\s+([^]["]*)\]')
_TAG_START = re.compile(r'\[\s*(\w*)\s*("?)')
_TEXT = re.compile(r'(?:[^{;["]++|"[^"]*+"|"|\[(?!\s*\w+\s*"))+')
_ANY_HEADER = re.compile(r"%\s*(?:PBN\s+[0-9.]+\s*$|EXPORT\s*$|Content-type:)", re.IGNORECASE)
_NEXT_TAG = re.compile(r'\[(\w+) "')
_MAX_TAG_LINES = 4
_MAX_PARAGRAPH = 20_000


class Item(NamedTuple):
    kind: str
    """A tag's name, or one of the kinds in angle brackets."""
    text: str
    line: int

    @property
    def is_tag(self) -> bool:
        return self.kind[0] != "<"


def paragraphs(lines: Lines) -> Iterator[tuple[int, list[Item], int, int]]:
    """The blank lines before each, its items, its number of tags and its size. A long one comes in parts."""
    items: list[Item] = []
    blanks = tags = size = 0
    scanner = _Scanner(lines)
    for item in scanner.items():
        kind = item.kind
        if items and (kind is BLANK or size > _MAX_PARAGRAPH):
            yield blanks, items, tags, size
            items, blanks, tags, size = [], 0, 0, 0
        if kind is BLANK:
            blanks += 1
            continue
        items.append(item)
        size += len(item.text) + 8
        if kind[0] != "<":
            tags += 1
            if kind == "Auction" and scanner.header == HEADER.split():
                items.append(Item(OUR_NOTES, "", item.line))
    if items:
        yield blanks, items, tags, size


def is_table_row(text: str) -> bool:
    """Whether text, written as a line, would be read back as nothing but text."""
    items = _Scanner(enumerate(re.split(r"[\n\r]", text), 1)).items()
    return [item.kind for item in items] == [TEXT]


class _Scanner:
    def __init__(self, lines: Lines) -> None:
        self.lines = lines
        self.put_back: deque[tuple[int, str]] = deque()
        self.header: list[str] = []

    def next_line(self) -> tuple[int, str] | None:
        return self.put_back.popleft() if self.put_back else next(self.lines, None)

    def items(self) -> Iterator[Item]:
        put_back, lines, new = self.put_back, self.lines, tuple.__new__  # Twice as fast as calling Item.
        while numbered := put_back.popleft() if put_back else next(lines, None):
            number, line = numbered
            if found := _PLAIN_TAG.fullmatch(line):
                name, value = found.groups()
                yield new(Item, (_NAMES.get(name.lower(), name), value, number))
            elif not line or line.isspace():
                yield Item(BLANK, "", number)
            elif _PLAIN_TEXT.fullmatch(line):
                yield new(Item, (TEXT, line.rstrip(), number))
            elif line.lstrip()[0] == "%":
                if not _ANY_HEADER.match(line.lstrip()):
                    yield Item(COMMENT, line.strip(), number)
                else:
                    self.header = line.split() if "PBN " in line else (self.header + line.split())[:9]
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
        if next_tag := _NEXT_TAG.search(text, 1):
            self.put_back.appendleft((number, text[next_tag.start() :]))
            text = text[: next_tag.start()]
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
        """Commentary over several lines ends at its first }, unless that closes one in a later game."""
        parts: list[str] = []
        from_first_tag: list[tuple[int, str]] = []
        tags: set[str] = set()
        size, has_blank = 0, False
        numbered: tuple[int, str] | None = (number, text)
        while numbered and size <= MAX_BOARD:
            line_number, line = numbered
            inside, closed, rest = line.partition("}")
            if from_first_tag:
                from_first_tag.append(numbered)
            elif tag := _NEXT_TAG.search(inside):
                from_first_tag += [(line_number, "")] * has_blank + [(line_number, line[tag.start() :])]
            tags.update(name.title() for name in _NEXT_TAG.findall(inside))
            has_blank = has_blank or not line.strip()
            in_later_game = tags & {"Board", "Deal"} or (tags and has_blank) or tags > {"Event"}
            if parts and "{" in inside and in_later_game:
                break
            parts.append(inside + closed)
            size += len(inside) + 8
            if closed:
                if rest.strip():
                    self.put_back.appendleft((line_number, rest))
                return Item(COMMENT, "\n".join(parts), number)
            numbered = self.next_line() if size <= MAX_BOARD else None
        if not from_first_tag:
            check_board_size(size, number)
        self.put_back.extendleft(reversed(from_first_tag))
        return Item(FAULT, "the comment that opens with { is never closed", number)


def _match_tag(line: str, at: int) -> re.Match[str] | None:
    return _TAG.match(line, at) or _TAG_WITH_BARE_QUOTES.match(line, at) or _UNQUOTED_TAG.match(line, at)
