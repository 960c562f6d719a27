"""Replacing a file all at once."""

import os
import signal
import stat
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from .errors import BoardFileError


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[TextIO]:
    """A UTF-8 stream that takes the place of `path` when the block ends. On an error the old file stays."""
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            # A pipe or device, such as /dev/stdout, must be written to and never renamed over.
            with open(path, "w", encoding="utf-8") as stream:
                yield stream
            return
        target = os.path.realpath(path)
        if os.path.exists(target) and not os.access(target, os.W_OK):
            raise BoardFileError(f"cannot write {os.fspath(path)}: the file is read-only")
        draft = os.path.join(os.path.dirname(target), f".bridge-robot-{os.urandom(6).hex()}.tmp")
        try:
            with _removed_if_killed(draft):
                with open(draft, "x", encoding="utf-8") as stream:
                    with suppress(FileNotFoundError):
                        os.chmod(draft, stat.S_IMODE(os.stat(target).st_mode))
                    yield stream
                    stream.flush()
                    os.fsync(stream.fileno())
                os.replace(draft, target)
        finally:
            with suppress(FileNotFoundError):
                os.unlink(draft)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise BoardFileError(f"cannot write {os.fspath(path)}: {error.strerror or error}") from None


@contextmanager
def _removed_if_killed(path: str) -> Iterator[None]:
    """SIGTERM and a closed terminal end a process without running any `finally`."""
    owner = os.getpid()

    def end(number: int, _frame: object) -> None:
        if os.getpid() == owner:  # A forked worker inherits this handler, but not the file.
            with suppress(OSError):
                os.unlink(path)
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    names = ("SIGTERM", "SIGHUP") if threading.current_thread() is threading.main_thread() else ()
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    unhandled = [number for number in numbers if signal.getsignal(number) is signal.SIG_DFL]
    for number in unhandled:
        signal.signal(number, end)
    try:
        yield
    finally:
        for number in unhandled:
            signal.signal(number, signal.SIG_DFL)
