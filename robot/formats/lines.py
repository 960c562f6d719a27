"""A stream as numbered lines of text, whatever its encoding and line ends, in bounded memory."""

from __future__ import annotations

import codecs
import io
import re
from collections.abc import Iterator
from itertools import chain
from typing import IO, Any

from ..table.text import decode, encoding_of
from .errors import BoardFileError

MAX_LINE = 1_000_000
MAX_BOARD = 1_000_000
_CHUNK = 1 << 16
_UNDECODED = re.compile("[\udc80-\udcff]")

Lines = Iterator[tuple[int, str]]


class TooLargeError(BoardFileError):
    def __init__(self, what: str, limit: int, line: int) -> None:
        super().__init__(what, limit, line)

    def __str__(self) -> str:
        what, limit, line = self.args
        return f"{line}: the {what} is longer than the limit of {limit:,} characters"


def check_board_size(size: int, line: int) -> None:
    if size > MAX_BOARD:
        raise TooLargeError("board", MAX_BOARD, line)


def numbered_lines(stream: IO[Any]) -> Lines:
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    number, rest = 0, ""
    for chunk in chain(_text_chunks(stream), [None]):
        text = rest + line_ends.decode(chunk or "", final=chunk is None)
        *lines, rest = text.split("\n")
        if chunk is None and rest:
            lines.append(rest)
        is_clean = text.isascii() and "\0" not in text and "\x1a" not in text
        if lines and len(lines[0]) > MAX_LINE:  # Only the first can be longer than a chunk.
            raise TooLargeError("line", MAX_LINE, number + 1)
        yield from enumerate(lines if is_clean else map(_mended, lines), number + 1)
        number += len(lines)
        if len(rest) > MAX_LINE:
            raise TooLargeError("line", MAX_LINE, number + 1)


def lines_as_they_come(stream: IO[Any]) -> Iterator[str | None]:
    """Blank lines are skipped, and one that is too long is None, so that a conversation can go on."""
    held, skipping = "", False
    for chunk in chain(_text_chunks(stream), ["\n"]):
        *lines, held = re.split("[\r\n]", held + chunk)
        for line in lines:
            if not skipping and (text := _mended(line).strip()):
                yield None if len(line) > MAX_LINE else text
            skipping = False
        if len(held) > MAX_LINE:
            yield from [] if skipping else [None]
            held, skipping = "", True


def _text_chunks(stream: IO[Any]) -> Iterator[str]:
    # read1 returns what a pipe has so far, where read would wait for a whole chunk.
    read = getattr(stream, "read1", stream.read)
    chunk = read(_CHUNK)
    if isinstance(chunk, str):
        yield chunk
        yield from iter(lambda: read(_CHUNK), "")
        return
    if len(chunk) == 1:
        chunk += read(_CHUNK)
    # Asking costs a tenth of a second, and only where there are NULs can the answer move a line's end.
    if b"\0" in chunk and (encoding := encoding_of(chunk)).lower().startswith("utf-16"):
        decoder = codecs.getincrementaldecoder(encoding)("replace")
    else:
        decoder = codecs.getincrementaldecoder("utf-8")("surrogateescape")
    while chunk:
        yield decoder.decode(chunk)
        chunk = read(_CHUNK)
    yield decoder.decode(b"", final=True)


def _mended(line: str) -> str:
    """Each line is judged alone, because files joined end to end mix encodings and carry several BOMs."""
    # Old DOS programs end a file with Ctrl-Z.
    line = line.strip("\x1a\0")
    if line.isascii():
        return line
    line = line.replace("\ufeff", "")
    if _UNDECODED.search(line):
        return decode(line.encode("utf-8", "surrogateescape"))
    return line
