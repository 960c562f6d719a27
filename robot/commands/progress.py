"""Progress on standard error, for work that turns out to be long."""

from __future__ import annotations

import sys
from collections.abc import Generator, Sequence
from contextlib import closing
from typing import TYPE_CHECKING, NoReturn, TypeVar

if TYPE_CHECKING:
    from tqdm import tqdm

T = TypeVar("T")

INTERRUPTED = 130
_QUIET_SECONDS = 2
_TERMINAL_SECONDS = 0.2
_LOG_SECONDS = 15


def progress_bar(unit: str, total: int | None) -> tqdm[NoReturn]:
    """A bar that is redrawn on a terminal, or a line now and then in a log."""
    from tqdm import tqdm

    is_terminal = sys.stderr.isatty()
    return tqdm(
        total=total,
        unit=f" {unit}",
        delay=_QUIET_SECONDS,
        mininterval=_TERMINAL_SECONDS if is_terminal else _LOG_SECONDS,
        bar_format=None if is_terminal else "{n_fmt}/{total_fmt}{unit}{postfix}\n",
        miniters=1,
        leave=False,
    )


def make_way(bar: tqdm[NoReturn]) -> None:
    """For results that go to the same terminal."""
    if sys.stdout.isatty() and sys.stderr.isatty():
        bar.clear()


def with_progress(
    batches: Generator[Sequence[T], None, None], unit: str, total: int | None
) -> Generator[T, None, None]:
    """The batches' items. Closing this closes them, and so stops their workers."""
    with closing(batches), progress_bar(unit, total) as bar:
        for batch in batches:
            make_way(bar)
            yield from batch
            bar.update(len(batch))
