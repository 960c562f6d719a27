"""Reading and writing boards in any format."""

from __future__ import annotations

import io
import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from importlib import import_module
from itertools import chain
from typing import IO, Any, Literal, Protocol, cast

from ..table.errors import InvalidValueError, quoted
from .atomic import replacing
from .board import Board
from .errors import BoardFileError, DamagedBoardError
from .lines import MAX_BOARD, Lines, TooLargeError, numbered_lines
from .unread import unread_format

_MODULES = {"json": "jsonl", "link": "handviewer"}
_SUFFIXES = {".pbn": "pbn", ".lin": "lin", ".json": "json", ".jsonl": "json", ".ndjson": "json"}
_SIGNS = {
    "pbn": r'\s*(?:\[\s*\w+\s*["“]|\[(?:board|deal)\s|%\s*PBN\b)',
    "json": r'\s*(?:\[\s*)?\{\s*"[^"]*"\s*:',
    "link": r"(?![%;{])[^|]*?(?:handviewer(?:\.\w{1,5})?\?|[?&]lin=|\[hv=)",
    "rbn": r"\s*(?:%\s*RBN\b|H\s+[NESW][:;]+[2-9TJQKAX10]*\.|A\s+[NESW][ZNEB]:)",
    "oneline": r"\s*(?:(?:[NESW]\s+(?:[\w-]*\.){3}[\w-]*\s+){3}|[NESW]:(?:(?:[\w-]*\.){3}[\w-]*\s*){4}$)",
    "lin": r"(?![%;{])(?:\s*[a-z]{2}\|[^|]*\||.*?\bmd\|)",
    "bri": r"(?![1-4]{52})[0-9 \x00]{0,256}?[0-9]{78}(?![0-9]*[\x03-\x06])",
}
FORMATS = ("pbn", "lin", "json", "link")
"""Those that are written too."""

Needs = Literal["deal", "auction", "play"]
Source = str | bytes | os.PathLike[str] | IO[str] | IO[bytes]


class _Format(Protocol):
    HEADER: str

    def read(self, lines: Lines) -> Iterator[Board | DamagedBoardError]: ...

    def write(self, board: Board, lost: set[str]) -> str: ...


def read_boards(
    source: Source, *, on_damage: Callable[[DamagedBoardError], object] | None = None, name: str | None = None
) -> Iterator[Board]:
    """The boards of a file, one at a time. The content tells the format and the encoding.

    `source` is a path, an open stream, or the content itself. A string is a path unless it reads as boards
    and names no file; wrap untrusted text in StringIO. A damaged board is passed to `on_damage` and the
    reading goes on; without `on_damage` it is raised. `name` is what messages call the file.
    """
    for found in _boards_and_damage(source, name):
        if isinstance(found, Board):
            yield found
        elif on_damage is None:
            raise found
        else:
            on_damage(found)


def read_usable(
    source: Source,
    needs: Needs,
    *,
    on_damage: Callable[[DamagedBoardError], object] | None = None,
    name: str | None = None,
) -> Iterator[Board]:
    """As `read_boards`, but a board that is damaged only after the part needed is yielded without the rest.

    `on_damage` still hears of it. The error has a `board` only if that is yielded.
    """
    for found in _boards_and_damage(source, name):
        if isinstance(found, Board):
            yield found
            continue
        damage = _as_needed(found, found.file, needs)
        if on_damage is not None:
            on_damage(damage)
        elif not damage.board:
            raise damage
        if damage.board:
            yield damage.board


def _boards_and_damage(source: Source, name: str | None) -> Iterator[Board | DamagedBoardError]:
    is_empty = True
    opener, own_name = _opener(source)
    name = name or own_name
    try:
        with opener() as stream:
            kind, lines = _recognised(numbered_lines(stream), name)
            for found in _module(kind).read(lines):
                is_empty = False
                yield (
                    found
                    if isinstance(found, Board)
                    else DamagedBoardError(found.cause, found.line, name, found.board)
                )
    except TooLargeError as error:
        raise BoardFileError(f"{name}:{error}") from None
    except (OSError, UnicodeError) as error:
        raise BoardFileError(f"cannot read {name}: {getattr(error, 'strerror', None) or error}") from None
    if is_empty:
        raise BoardFileError(f"{name} holds no boards")


def _as_needed(damage: DamagedBoardError, name: str, needs: Needs) -> DamagedBoardError:
    kept = damage.board
    if not kept or needs == "play" or (needs == "auction" and not kept.calls):
        return DamagedBoardError(damage.cause, damage.line, name)
    what = "deal and auction are" if kept.calls else "deal is"
    return DamagedBoardError(f"{damage.cause} (its {what} kept)", damage.line, name, kept)


def write_boards(
    boards: Iterable[Board], target: str | os.PathLike[str] | IO[str], format: str | None = None
) -> Counter[str]:
    """Write boards as "pbn", "lin", "json" or "link"; by default as the path's suffix says, or else PBN.

    A path is replaced only once every board is written. The answer names each kind of thing that the
    format could not hold, and counts the boards that lost it.
    """
    if isinstance(target, str | os.PathLike):
        with replacing(target) as stream:
            return write_boards(boards, stream, format or format_for(target))
    if format and format.lower() not in FORMATS:
        raise InvalidValueError(f"{quoted(format)} is not a format that is written: use {', '.join(FORMATS)}")
    module = _module((format or "pbn").lower())
    losses: Counter[str] = Counter()
    header = module.HEADER
    for board in boards:
        lost: set[str] = set()
        target.write(header + module.write(board, lost))
        header = ""
        losses.update(sorted(lost))
    return losses


def format_for(path: str | os.PathLike[str]) -> str | None:
    """The format that a file's suffix stands for."""
    return _SUFFIXES.get(os.path.splitext(path)[1].lower())


def _module(kind: str) -> _Format:
    return cast(_Format, import_module(f".{_MODULES.get(kind, kind)}", __package__))


def _opener(source: Source) -> tuple[Callable[[], AbstractContextManager[IO[Any]]], str]:
    if isinstance(source, bytes):
        return lambda: io.BytesIO(source), "<text>"
    if isinstance(source, str) and ("\n" in source or "\0" in source or _is_content(source)):
        return lambda: io.StringIO(source, newline=""), "<text>"
    if isinstance(source, str | os.PathLike):
        return lambda: open(source, "rb"), os.fspath(source)
    name = getattr(source, "name", None)
    return lambda: nullcontext(source), name if isinstance(name, str) else "<stream>"


def _is_content(text: str) -> bool:
    return _format_of(text) is not None and not os.path.exists(text)


def _format_of(line: str) -> str | None:
    return next((kind for kind, sign in _SIGNS.items() if re.match(sign, line, re.IGNORECASE)), None)


def _recognised(lines: Lines, name: str) -> tuple[str, Lines]:
    """The format shown by the first line that shows one, and all the lines again."""
    seen, size, in_comment = [], 0, False
    for number, line in lines:
        seen.append((number, line))
        kind = _format_of(line)
        if kind and (kind in ("pbn", "json") or not in_comment):
            return kind, chain(seen, lines)
        in_comment = (in_comment or line.lstrip().startswith("{")) and "}" not in line
        size += len(line) + 16
        if size > MAX_BOARD:
            break
    if not any(line.strip() for _, line in seen):
        raise BoardFileError(f"{name} is empty")
    if other := unread_format("\n".join(line for _, line in seen[:50]), name):
        raise BoardFileError(f"{name} is {other}, which is not read: have the program that made it save PBN")
    raise BoardFileError(
        f"{name} is not PBN, LIN, RBN, BRI, hand-viewer links, one-line deals or JSON with one board a line"
    )
