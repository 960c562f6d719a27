"""Replacing a file all at once."""

import os
import stat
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
