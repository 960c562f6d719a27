"""The lines of a conversation, each given as soon as it has arrived."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator
from typing import IO

from ..table.errors import InvalidValueError
from ..table.text import decode

MAX_LINE_CHARACTERS = 100_000
_CHUNK = 1 << 16


def lines_as_they_come(stream: IO[bytes]) -> Iterator[str | InvalidValueError]:
    """Blank lines are skipped, and one that is too long is replaced by its error."""
    held, skipping = "", False
    for text in _chunks(stream):
        *lines, held = re.split("[\r\n]", held + text)
        for line in lines:
            if len(line) > MAX_LINE_CHARACTERS and not skipping:
                yield _too_long()
            elif not skipping and (line := decode(line.encode(errors="surrogateescape")).strip()):
                yield line
            skipping = False
        if len(held) > MAX_LINE_CHARACTERS:
            yield from [] if skipping else [_too_long()]
            held, skipping = "", True


def _too_long() -> InvalidValueError:
    return InvalidValueError(f"the line is longer than the limit of {MAX_LINE_CHARACTERS:,} characters")


def _chunks(stream: IO[bytes]) -> Iterator[str]:
    read = getattr(stream, "read1", stream.read)
    data = read(_CHUNK)
    if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) or b"\0" in data[:2]:
        decoder = codecs.getincrementaldecoder("utf-16-be" if data[0] in b"\0\xfe" else "utf-16-le")(
            "replace"
        )
    else:
        decoder = codecs.getincrementaldecoder("utf-8")("surrogateescape")
    while data:
        yield decoder.decode(data)
        data = read(_CHUNK)
    yield decoder.decode(b"", final=True) + "\n"
