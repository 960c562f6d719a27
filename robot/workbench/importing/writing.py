"""Lay imported tables out as a system file. The notes' text goes only where it can be nothing but text."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from textwrap import shorten

from ...language.document import parse_heading
from ...language.merging import identity
from ...language.source import MAX_FILE_BYTES, SourceFile
from ...language.structure import Line
from ...language.syntax import System
from ...table.calls import PASS
from ...table.strains import SUITS
from ...table.text import plain
from .reading import flags_of
from .rows import Remark
from .tables import Context, Entry

MARK = "TODO"
_LONGEST_NAME, _LONGEST_COMMENT, _MOST_ALIGNED, _MOST_LISTED = 400, 160, 56, 1000
_LONGEST_HEADING = 100
_PART_BYTES = MAX_FILE_BYTES * 7 // 10
_HARMLESS = str.maketrans({"[": "(", "]": ")", "{": "(", "}": ")", "#": "♯", '"': "'", "“": "'", "”": "'"})
_SYMBOLS = {suit.letter: suit.symbol for suit in SUITS}


def as_text(words: str, longest: int = _LONGEST_COMMENT) -> str:
    """One line, with nothing that the language or a terminal would act on."""
    words = "".join(
        (char if char in "♠♥♦♣–—" else plain(char)) if char.isprintable() else " "
        for char in words[: 2 * longest].replace(":\n", ": ").replace("\n", "; ")
    )
    words = re.sub(r"(?i)!([cdhs])(?![a-rt-z])s?", lambda found: _SYMBOLS[found[1].upper()], words)
    words = " ".join(words.translate(_HARMLESS).split())
    return words if len(words) <= longest else words[: longest - 1] + "…"


def scalar(words: str) -> str:
    text = as_text(words, _LONGEST_NAME)
    return text if re.fullmatch(r"\w[\w ,./()+-]*", text) else json.dumps(text, ensure_ascii=False)


def header(comments: Iterable[str], keys: Mapping[str, str], settings: Mapping[str, str]) -> list[str]:
    lines = [*(f"# {comment}".rstrip() for comment in comments), "format: 2"]
    lines += [f"{key}: {value}" for key, value in keys.items() if value]
    return lines + ["", "set:"] * bool(settings) + [f"  {name}: {value}" for name, value in settings.items()]


def remarks(title: str, found: Collection[Remark]) -> list[str]:
    lines = [f"#   {as_text(f'{r.file}:{r.line}: {r.problem}')}: {as_text(r.text)}" for r in found]
    more = [f"#   and {len(lines) - _MOST_LISTED:,} more"] * (len(lines) > _MOST_LISTED)
    return ["", f"# {MARK} {title}", *lines[:_MOST_LISTED], *more] if lines else []


def parts(tables: Mapping[Context, list[Entry]], parent: System) -> list[list[str]]:
    """The tables, in as many files as the limit on a file's size requires. The first is tried first."""
    files: list[list[str]] = [[]]
    size = 0
    for block in _blocks(tables, parent):
        size += (more := sum(len(line.encode()) + 1 for line in block))
        if size > _PART_BYTES and files[-1]:
            files, size = [*files, []], more
        files[-1] += block
    return [["", "auctions:", *lines[1:]] if lines else [] for lines in files]


def _blocks(tables: Mapping[Context, list[Entry]], parent: System) -> Iterator[list[str]]:
    """Auctions with the same table share it."""
    inherited = set(map(identity, parent.tables))
    sharing: dict[tuple[tuple[str, ...], bool], list[list[Context]]] = {}
    blocks: list[tuple[list[Context], tuple[str, ...]]] = []
    for context in sorted(tables, key=_order):
        lines = tuple(_lines(tables[context]))
        groups = sharing.setdefault((lines, bool(context[1]) or not context[0]), [])
        if not groups or sum(len(_heading(each)) + 2 for each in groups[-1]) > _LONGEST_HEADING:
            groups.append([])
            blocks.append((groups[-1], lines))
        groups[-1].append(context)
    for contexts, lines in blocks:
        heading = ", ".join(map(_heading, contexts))
        if all(line.startswith("#") for line in lines):
            yield ["", f"  # {heading}:", *(f"  #   {line[2:]}" for line in lines)]
        else:
            # Under the very same heading these lines would edit the inherited table, not stand before it.
            table = parse_heading("auctions", Line(heading, SourceFile("", None, heading), 1))
            guard = " if always" * (identity(table) in inherited)
            yield ["", f"  {heading}{guard}: |", *(f"    {line}" for line in lines)]


def _order(context: Context) -> tuple[object, ...]:
    """Our openings, then theirs. A table for any call of theirs comes after those that name one."""
    calls, unspecified = context
    is_contested = any(call is not PASS for call in calls[len(calls) % 2 == 0 :: 2][len(calls) % 2 :])
    return bool(unspecified), len(calls) % 2, calls[:1], is_contested, calls, sorted(unspecified)


def _heading(context: Context) -> str:
    calls, unspecified = context
    words = []
    for turn, call in enumerate(calls):
        if (len(calls) - turn) % 2 == 0:
            words.append(str(call))
        elif turn in unspecified or call is not PASS:
            words.append("(any)" if turn in unspecified else f"({call})")
    return re.sub(r"(?<!\)) (?!\()", "-", " ".join(words)) or "opening"


def _lines(entries: list[Entry]) -> Iterator[str]:
    starts = [f"{entry.row.call!s:<4} {', '.join(entry.conditions) or 'always'}" for entry in entries]
    width = max((len(start) for start in starts if len(start) <= _MOST_ALIGNED), default=0)
    for entry, start in zip(entries, starts, strict=True):
        row, sense, name = entry.row, entry.sense, _name((entry.way and entry.way.name) or entry.row.text)
        if entry.way is None:
            yield f"# {row.call!s:<4} as inherited{': ' * bool(row.text)}{name if row.text else ''}"
            continue
        flags = (
            flags_of(sense.signal) + ["open"] * sense.is_open + ["never chosen"] * (not entry.way.is_chosen)
        )
        todo = "" if entry.way.is_chosen else "say which hands"
        if not todo and sense.unread:
            todo = f"not read: {shorten(as_text('; '.join(sense.unread)), 80, placeholder='…')}"
        ending = f" [{', '.join(flags)}]" * bool(flags) + f"  # {MARK} {todo}" * bool(todo)
        yield f"{start:<{width}} : {name}{ending}"


def _name(text: str) -> str:
    # The language takes "(forcing)" at the end of a name for a flag in the wrong brackets.
    name = re.sub(
        r"(?i)\(([a-z ,-]*(?:alert|forc|artific|invit|sign|open|fallback|never|noncom|announc)[a-z ,-]*)\)$",
        r"– \1",
        as_text(text, _LONGEST_NAME),
    )
    return (name[:1].upper() + name[1:] if re.match("[a-z]{3}", name) else name) or "Unexplained"
