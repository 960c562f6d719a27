"""Run one function over many items: here, on this machine's cores, or on a Dask cluster."""

from __future__ import annotations

import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Any, Protocol, TypeVar

from ..table.errors import BridgeError, quoted

Item = TypeVar("Item")
Result = TypeVar("Result")

_RESTARTS = 3
_MOST_ON_WINDOWS = 61
_CONNECT_SECONDS = 10
_WORKER_SECONDS = 60


class WorkersError(BridgeError):
    """The workers cannot be reached, or keep failing."""


@dataclass(frozen=True)
class Runner:
    jobs: int = 1
    """Local processes; 0 is one for each core."""
    cluster: str | None = None
    """The address of a Dask scheduler."""

    def map(self, work: Callable[[Item], Result], items: Iterable[Item]) -> Generator[Result, None, None]:
        """Results in the order of the items, of which few are held at once. Close it to stop the workers.

        `work` is pickled with all that it holds, so a worker needs none of the user's files.
        """
        if self.jobs == 1 and not self.cluster:
            yield from map(work, items)
            return
        packed, items = pickle.dumps(work), iter(items)
        workers: _Workers = _Cluster(self.cluster) if self.cluster else _Cores(self.jobs or _core_count())
        waiting: deque[tuple[Item, Any]] = deque()
        losses = 0
        try:
            while True:
                room = max(0, 3 * workers.count() - len(waiting))
                waiting.extend((item, workers.submit(packed, item)) for item in islice(items, room))
                if not waiting:
                    return
                try:
                    result = workers.result(waiting[0][1])
                except workers.lost:
                    if (losses := losses + 1) > _RESTARTS:
                        raise WorkersError("the workers keep dying on the same piece of work") from None
                    workers.recover()
                    waiting = deque((item, workers.submit(packed, item)) for item, _ in waiting)
                else:
                    losses = 0
                    waiting.popleft()
                    yield result
        finally:
            workers.close()


def batched(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    items = iter(items)
    while batch := list(islice(items, size)):
        yield batch


class _Workers(Protocol):
    lost: tuple[type[BaseException], ...]

    def count(self) -> int: ...
    def submit(self, packed: bytes, item: object) -> Any: ...
    def result(self, future: Any) -> Any: ...
    def recover(self) -> None: ...
    def close(self) -> None: ...


class _Cores:
    def __init__(self, jobs: int) -> None:
        from concurrent.futures import BrokenExecutor

        self.lost: tuple[type[BaseException], ...] = (BrokenExecutor,)
        self._jobs = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
        self._start()

    def _start(self) -> None:
        from concurrent.futures import ProcessPoolExecutor

        self._pool = ProcessPoolExecutor(self._jobs, initializer=_serve_parent)

    def count(self) -> int:
        return self._jobs

    def submit(self, packed: bytes, item: object) -> Any:
        from concurrent.futures import Future

        try:
            return self._pool.submit(_run, packed, item)
        except self.lost as error:
            failed: Future[Any] = Future()
            failed.set_exception(error)
            return failed

    def result(self, future: Any) -> Any:
        return future.result()

    def recover(self) -> None:
        self.close()
        self._start()

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


class _Cluster:
    """Dask itself gives a lost worker's tasks to another."""

    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise WorkersError(
                "--cluster needs Dask: install it with pip install 'bridge-robot[cluster]'"
            ) from None
        self.lost: tuple[type[BaseException], ...] = (distributed.KilledWorker,)
        self._name = f"the Dask scheduler at {quoted(address, 100)}"
        try:
            self._client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError):
            raise WorkersError(f"cannot reach {self._name}") from None

    def count(self) -> int:
        return max(1, self._threads())

    def _threads(self) -> int:
        try:
            return sum(self._client.nthreads().values())
        except (OSError, RuntimeError, AttributeError):
            raise WorkersError(f"lost {self._name}") from None

    def submit(self, packed: bytes, item: object) -> Any:
        # Pickled here, so that Dask does not search the item for tasks of its own.
        return self._client.submit(_run_packed, packed, pickle.dumps(item), pure=False)

    def result(self, future: Any) -> Any:
        from concurrent.futures import CancelledError

        idle = 0
        while idle < _WORKER_SECONDS:
            try:
                return future.result(timeout=1)
            except TimeoutError:
                idle = 0 if self._threads() else idle + 1
            except (CancelledError, OSError):
                raise WorkersError(f"lost {self._name}") from None
            except ImportError as error:
                if isinstance(error, BridgeError):
                    raise
                raise WorkersError(f"each worker needs this version of bridge-robot: {error}") from None
        raise WorkersError(f"{self._name} has had no workers for {_WORKER_SECONDS} seconds")

    def recover(self) -> None:
        pass

    def close(self) -> None:
        self._client.close()


def _core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _serve_parent() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it."""
    import multiprocessing

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()


@lru_cache(2)
def _unpacked(packed: bytes) -> Any:
    """Kept, so that what the engine learns on one item serves the next."""
    return pickle.loads(packed)


def _run(packed: bytes, item: object) -> Any:
    return _unpacked(packed)(item)


def _run_packed(packed: bytes, item: bytes) -> Any:
    return _run(packed, pickle.loads(item))
