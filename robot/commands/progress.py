"""Progress on standard error, for work that turns out to be long."""

from __future__ import annotations

import sys
from collections.abc import Generator, Sequence
from contextlib import closing
from time import monotonic
from typing import TypeVar

T = TypeVar("T")

INTERRUPTED = 130
_QUIET_SECONDS = 2
_TERMINAL_SECONDS = 0.2
_LOG_SECONDS = 15


class Progress:
    """One line that is redrawn on a terminal; elsewhere, a line now and then."""

    def __init__(self, unit: str, total: int | None) -> None:
        self._unit, self._total = unit, total
        self._redraws = sys.stderr.isatty()
        self._due = monotonic() + _QUIET_SECONDS
        self._width = 0

    def update(self, done: int, remark: str = "") -> None:
        if monotonic() < self._due:
            return
        self._due = monotonic() + (_TERMINAL_SECONDS if self._redraws else _LOG_SECONDS)
        line = f"{done:,}{f' of {self._total:,}' if self._total else ''} {self._unit}{remark}"
        sys.stderr.write(f"\r{line:{self._width}}" if self._redraws else f"{line}\n")
        sys.stderr.flush()
        self._width = len(line) * self._redraws

    def __enter__(self) -> Progress:
        return self

    def __exit__(self, *_error: object) -> None:
        self.clear()

    def clear(self) -> None:
        """Make way for other output."""
        if self._width:
            sys.stderr.write(f"\r{'':{self._width}}\r")
            sys.stderr.flush()
            self._width = self._due = 0


def with_progress(
    batches: Generator[Sequence[T], None, None], unit: str, total: int | None
) -> Generator[T, None, None]:
    """The batches' items. Closing this closes them, and so stops their workers."""
    done = 0
    with closing(batches), Progress(unit, total) as progress:
        for batch in batches:
            progress.clear()
            yield from batch
            progress.update(done := done + len(batch))
