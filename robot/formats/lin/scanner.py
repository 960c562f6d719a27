"""LIN text as pairs of key and value, grouped into games."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...table.errors import quoted
from ..lines import Lines, check_board_size

FAULT, TITLE = "<fault>", "<title>"
_KEY = re.compile("[a-z][a-z0-9]")
_STARTS_WITH_KEY = re.compile(r"\s*(?:qx|pn|md|st|vg|rs|ah|rh|sv|mb|an|pc|pg|mc|nt)\|", re.IGNORECASE)
_BODY = frozenset(("md", "mb", "an", "pc", "mc"))
_HEAD = frozenset(("pn", "ah", "sv", "st", "rh"))


class Pair(NamedTuple):
    key: str
    value: str
    line: int


def pairs(lines: Lines) -> Iterator[Pair]:
    key, parts, size, start = "", [""], 0, 0
    for number, line in lines:
        if key and _STARTS_WITH_KEY.match(line):
            yield Pair(key, " ".join(parts).strip(), start)
            key = ""
        *fields, rest = line.split("|")
        for field in fields:
            if key:
                yield Pair(key, " ".join([*parts, field]).strip(), start)
                key = ""
            elif _KEY.fullmatch(word := field.strip().lower()):
                key, parts, size, start = word, [], 0, number
            elif word:
                yield Pair(FAULT, f"{quoted(field)} stands where a two-letter LIN key should", number)
        if key:
            parts.append(rest)
            size += len(rest) + 8
            check_board_size(size, start)
        elif rest.strip() and fields:
            yield Pair(FAULT, f"the line breaks off at {quoted(rest)}", number)
        elif re.search(r'handviewer\.html\?|[?&]lin=|^\s*\[\w+ "|^\s*\{"', rest):
            yield Pair("qx", "", number)
            yield Pair(FAULT, "this line is in another format than the LIN before it", number)
        elif rest.strip():
            yield Pair(TITLE, rest.strip(), number)
    if key:
        yield Pair(key, " ".join(parts).strip(), start)


def games(lines: Lines) -> Iterator[list[Pair]]:
    """A game ends when another deal or another qx comes."""
    game: list[Pair] = []
    keys: set[str] = set()
    size = 0
    for pair in pairs(lines):
        key = pair.key
        if key in ("qx", "md") and (key in keys or _has_begun(keys, pair, game)):
            cut = _start_of_next(game, pair)
            yield game[:cut]
            game = game[cut:]
            keys, size = {kept.key for kept in game}, 0
        game.append(pair)
        keys.add(key)
        size += len(pair.value) + 4
        check_board_size(size, game[0].line)
    yield game


def _has_begun(keys: set[str], opener: Pair, game: list[Pair]) -> bool:
    if opener.key == "qx":
        return "md" in keys or "mb" in keys
    return "mb" in keys and opener.line != game[0].line


def _start_of_next(game: list[Pair], opener: Pair) -> int:
    """Names, a heading or a match's header may stand ahead of the pair that opens the next game."""
    tail = 1 + max(index for index, pair in enumerate(game) if pair.key in _BODY or pair.key == "qx")
    seen = {pair.key for pair in game[:tail]}
    for index in range(tail, len(game)):
        key, _, line = game[index]
        opens_line = line == opener.line != game[index - 1].line
        if opens_line or key == "vg" or (key in _HEAD and key in seen) or (key == "pn" and "mb" in seen):
            return index
        seen.add(key)
    return len(game)
