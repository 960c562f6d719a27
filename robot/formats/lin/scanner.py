"""LIN text as pairs of key and value."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...table.errors import quoted
from ..lines import Lines, check_board_size

FAULT, TITLE = "<fault>", "<title>"
UNCLOSED = "<unclosed>"
"""Follows a value that lacks its last |."""
_KEY = re.compile("[a-z][a-z0-9]")
_USUAL_KEYS = frozenset(("pc", "mb", "pg", "an"))
_STUMPS = ("q", "qx", "p", "pn")
_STARTS_WITH_KEY = re.compile(r"\s*(?:qx|pn|md|st|vg|rs|ah|rh|sv|mb|an|pc|pg|mc|nt)\|", re.IGNORECASE)
_OPENER = re.compile(r"qx\|[oc][0-9]+[|,]|pn\|(?:[^|,]{0,99},){3}[^|]{0,999}\|st\|")


class Pair(NamedTuple):
    key: str
    value: str
    line: int


def pairs(lines: Lines) -> Iterator[Pair]:
    key, parts, size, start = "", [""], 0, 0
    for number, line, runs_on in _parts(lines):
        if key and _STARTS_WITH_KEY.match(line):
            yield Pair(key, " ".join(parts).strip(), start)
            yield Pair(UNCLOSED, "", start)
            key = ""
        *fields, rest = line.split("|")
        for field in fields:
            if key:
                value = " ".join([*parts, field]) if parts else field
                yield tuple.__new__(Pair, (key, value.strip(), start))  # Twice as fast as calling Pair.
                key = ""
            elif field in _USUAL_KEYS:
                key, parts, size, start = field, [], 0, number
            elif _KEY.fullmatch(word := field.strip().lower()):
                key, parts, size, start = word, [], 0, number
            elif word:
                yield Pair(FAULT, f"{quoted(field)} stands where a two-letter LIN key should", number)
        if runs_on and (key or (rest.strip() and (fields or len(rest) < 3))):
            yield Pair(FAULT, f"the record breaks off at {quoted(line[-20:])}", number)
            key = ""
        elif key:
            parts.append(rest)
            size += len(rest) + 8
            check_board_size(size, start)
        elif rest.strip() and (fields or rest in _STUMPS):
            yield Pair(FAULT, f"the line breaks off at {quoted(rest)}", number)
        elif re.search(r'handviewer\.html\?|[?&]lin=|^\s*\[\w+ "|^\s*\{"', rest):
            yield Pair("qx", "", number)
            yield Pair(FAULT, "this line is in another format than the LIN before it", number)
        elif rest.strip():
            yield Pair(TITLE, rest.strip(), number)
    if key:
        yield Pair(key, " ".join(parts).strip(), start)
        yield Pair(UNCLOSED, "", start)


def _parts(lines: Lines) -> Iterator[tuple[int, str, bool]]:
    """Each line, cut wherever a record plainly begins, so that a lost | cannot put that one out of step."""
    for number, line in lines:
        start = 0
        for found in _OPENER.finditer(line, 1):
            yield number, line[start : found.start()], True
            start = found.start()
        yield number, line[start:], False
