"""BML as paragraphs, with its includes and pastes written out and its comments gone."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from ...table.errors import BridgeError
from .rows import Line, Rows

Includer = Callable[[str], str]
"""Gives the text of a file, by its path from the notes' folder. It raises BridgeError if it cannot."""

MAX_FILES, MAX_DEPTH, MAX_CHARACTERS = 500, 20, 4_000_000
_TOO_LONG = f"beyond the limit of {MAX_CHARACTERS:,} characters, with includes and pastes written out"


def paragraphs(text: str, name: str, include: Includer | None, found: Rows) -> Iterator[list[Line]]:
    source = _Source(include, found)
    lines = source.pasted(source.lines(text, (name,)))
    for is_text, group in groupby(lines, lambda line: bool(line.text)):
        kept = [line for line in group if not re.fullmatch(r"\s*# *(HIDE|BIDTABLE)", line.text)]
        yield from [kept] if is_text and kept else []


class _Source:
    def __init__(self, include: Includer | None, found: Rows) -> None:
        self._include, self._found = include, found
        self._files = self._characters = 0
        self._clipboard: dict[str, list[Line]] = {}

    def lines(self, text: str, chain: tuple[str, ...]) -> Iterator[Line]:
        self._characters += len(text)
        for number, written in enumerate(text.split("\n"), 1):
            line = Line(chain[-1], number, written.partition("//")[0].expandtabs(4).rstrip())
            if wanted := re.match(r"\s*# *INCLUDE\s+(.+)", line.text):
                yield line._replace(text="")
                yield from self._included(line, wanted[1], chain)
                yield line._replace(text="")
            elif line.text or "//" not in written:
                yield line

    def _included(self, line: Line, written: str, chain: tuple[str, ...]) -> Iterable[Line]:
        """The fork looks beside the including file, and the original beside the first."""
        written = written.replace("\\", "/")
        beside = posixpath.join(posixpath.dirname(chain[-1]), written)
        problems = []
        for path in dict.fromkeys(map(posixpath.normpath, (beside, written))):
            try:
                return self.lines(self._text_of(path, chain), (*chain, path))
            except BridgeError as error:
                problems.append(str(error))
        self._found.leave_out(line, problems[0])
        return ()

    def _text_of(self, path: str, chain: tuple[str, ...]) -> str:
        if path.startswith(("/", "../")) or ":" in path:
            raise BridgeError("includes are followed only inside the notes' own folder")
        if path in chain:
            raise BridgeError("the file includes itself")
        if self._include is None:
            raise BridgeError("the included file was not given")
        if self._files >= MAX_FILES or len(chain) > MAX_DEPTH:
            raise BridgeError(f"beyond the limit of {MAX_FILES} files, {MAX_DEPTH} deep")
        text = self._include(path)
        self._files += 1
        if self._characters + len(text) > MAX_CHARACTERS:
            raise BridgeError(_TOO_LONG)
        return text

    def pasted(self, lines: Iterable[Line]) -> Iterator[Line]:
        copying: list[tuple[Line, re.Match[str], list[Line]]] = []
        for line in lines:
            if (start := re.match(r"(\s*)# *(CUT|COPY)\s+(\S+)", line.text)) and len(copying) < MAX_DEPTH:
                copying.append((line, start, []))
            elif re.match(r"\s*# *END(CUT|COPY)", line.text) and copying:
                _, start, kept = copying.pop()
                self._clipboard[start[3]] = [each._replace(text=each.text[len(start[1]) :]) for each in kept]
            else:
                written = self._paste(line) if re.match(r"\s*# *PASTE\s+\S", line.text) else [line]
                for _, start, kept in reversed(copying):
                    kept += written
                    written = [] if start[2] == "CUT" else written
                yield from written
        for line, start, kept in copying:
            self._found.leave_out(line, f"there is no #END{start[2]}")
            yield from kept if start[2] == "CUT" else ()

    def _paste(self, line: Line) -> list[Line]:
        indent, _, rest = line.text.partition("#")
        _, name, *changes = rest.split()
        if name not in self._clipboard:
            self._found.leave_out(line, f"nothing was cut or copied as '{name}'")
            return []
        pairs = [change.partition("=")[::2] for change in changes if change.find("=") > 0]
        pasted = []
        for each in self._clipboard[name]:
            text = each.text
            for old, new in pairs:
                self._characters += 1 + text.count(old) * len(new)
                text = text.replace(old, new) if self._characters <= MAX_CHARACTERS else text
            self._characters += len(indent) + len(text) + 1
            if self._characters > MAX_CHARACTERS:
                self._found.leave_out(line, _TOO_LONG)
                return []
            pasted.append(each._replace(text=text and indent + text))
        return pasted
