"""Deals with their double-dummy tricks, in a .tsv or .tsv.gz file.

A line is a PBN deal, a tab, and 20 hex digits: the tricks of N, E, S and W in turn, each in C D H S NT.
"""

from __future__ import annotations

import gzip
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from typing import BinaryIO, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from ..table.deals import Deal
from ..table.errors import BridgeError, InvalidValueError, quoted
from ..table.hands import WHOLE_SUIT, Hand
from .atomic import replacing
from .errors import BoardFileError, DamagedBoardError
from .lines import Lines, TooLargeError, numbered_lines

_GZIP_MAGIC = b"\x1f\x8b"
_LINE = re.compile(r'"?(?P<deal>[^"]+?)"?[\s,;]+"?(?P<tricks>[^\s,;".]+)"?')
_TRICKS = re.compile("[0-9A-Da-d]{20}")


class SolvedDeals(NamedTuple):
    deals: NDArray[np.integer]
    """13-bit holdings, indexed [deal, seat N E S W, suit C D H S]."""
    tricks: NDArray[np.integer]
    """Indexed [deal, declarer N E S W, strain C D H S NT]."""


def read_solved(path: str | Path, limit: int | None = None) -> SolvedDeals:
    """The whole file, or its first `limit` deals."""
    return _as_arrays(islice(_rows(Path(path)), limit))


def read_solved_chunks(path: str | Path, size: int = 4096) -> Iterator[SolvedDeals]:
    """The file in batches of up to `size` deals, holding one batch in memory."""
    if size < 1:
        raise InvalidValueError(f"a chunk holds at least one deal, not {size}")
    rows = _rows(Path(path))
    while len((chunk := _as_arrays(islice(rows, size))).deals):
        yield chunk


def write_solved(path: str | Path, chunks: Iterable[SolvedDeals]) -> None:
    """Write the batches, compressed if the name ends in .gz. A failure leaves any older file as it was."""
    with replacing(path) as stream, ExitStack() as stack:
        output: BinaryIO | gzip.GzipFile = stream.buffer
        if Path(path).suffix.lower() == ".gz":
            # With no name or time in the header, the same deals give the same bytes.
            output = stack.enter_context(gzip.GzipFile("", "wb", fileobj=output, mtime=0))
        for deals, tricks in chunks:
            output.write("".join(_lines(deals, tricks)).encode())


def _lines(deals: NDArray[np.integer], tricks: NDArray[np.integer]) -> Iterator[str]:
    if deals.shape[1:] != (4, 4) or tricks.shape != (len(deals), 4, 5):
        raise InvalidValueError(
            f"solved deals have shapes (n, 4, 4) and (n, 4, 5), not {deals.shape} and {tricks.shape}"
        )
    for what, values, highest in (("holdings", deals, WHOLE_SUIT), ("tricks", tricks, 13)):
        if values.dtype.kind not in "iu" or ((values < 0) | (values > highest)).any():
            raise InvalidValueError(f"{what} must be whole numbers from 0 to {highest}")
    for hands, table in zip(deals.tolist(), tricks.reshape(-1, 20).tolist(), strict=True):
        deal = Deal(tuple(Hand(tuple(holdings)) for holdings in hands))
        yield f"{deal}\t{''.join(f'{count:X}' for count in table)}\n"


def _as_arrays(rows: Iterable[list[int]]) -> SolvedDeals:
    table: NDArray[np.integer] = np.fromiter(rows, np.dtype((np.int16, 36)))
    return SolvedDeals(table[:, :16].reshape(-1, 4, 4).copy(), table[:, 16:].reshape(-1, 4, 5).copy())


def _rows(path: Path) -> Iterator[list[int]]:
    for number, line in _numbered_lines(path):
        line = line.strip(" \t,;\u00a0")
        if line and not line.startswith("#"):
            try:
                yield _row(line)
            except BridgeError as error:
                raise DamagedBoardError(error, number, str(path)) from None


def _row(line: str) -> list[int]:
    found = _LINE.fullmatch(line)
    if not found:
        raise InvalidValueError(f"{quoted(line)} is not a deal, a tab and 20 hex digits of tricks")
    if not _TRICKS.fullmatch(found["tricks"]):
        raise InvalidValueError(f"the tricks {quoted(found['tricks'])} are not 20 hex digits from 0 to D")
    holdings = [holding for hand in Deal.parse(found["deal"]).hands for holding in hand.holdings]
    return holdings + [int(digit, 16) for digit in found["tricks"]]


def _numbered_lines(path: Path) -> Lines:
    try:
        with path.open("rb") as file:
            packed = file.peek(2).startswith(_GZIP_MAGIC)
            yield from numbered_lines(cast(BinaryIO, gzip.GzipFile(fileobj=file)) if packed else file)
    except TooLargeError as error:
        raise BoardFileError(f"{path}:{error}") from None
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise BoardFileError(f"cannot read {path}: the compressed file is damaged or cut short") from None
    except OSError as error:
        raise BoardFileError(f"cannot read {path}: {error.strerror}") from None
