"""Worker processes. Only a process can be stopped at will, or use another core."""

from __future__ import annotations

import asyncio
import multiprocessing
import time
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from threading import Event

from starlette.exceptions import HTTPException

from .limits import Lane, Limits

_BUSY = "the robot is busy with other requests: try again in a moment"
_GIVEN_UP = "the request was given up"
_GLANCE_SECONDS = 0.2


def _run(connection: Connection, own_files: Mapping[str, str]) -> None:
    from .worker import work

    work(connection, own_files)


class _Worker:
    def __init__(self, own_files: Mapping[str, str]) -> None:
        context = multiprocessing.get_context("spawn")
        self._connection, theirs = context.Pipe()
        self.process = context.Process(target=_run, args=(theirs, own_files), daemon=True)
        self.process.start()
        theirs.close()

    def ask(self, route: str, body: str, seconds: float, unwanted: Event) -> tuple[int, bytes, bool]:
        """The status, the answer, and whether this worker should now be replaced."""
        deadline = time.monotonic() + seconds
        try:
            self._connection.send((route, body))
            while time.monotonic() < deadline:
                if self._connection.poll(_GLANCE_SECONDS):
                    reply: tuple[int, bytes, bool] = self._connection.recv()
                    return reply
                if unwanted.is_set():
                    raise HTTPException(408, _GIVEN_UP)
        except (EOFError, OSError):
            raise HTTPException(500, "the robot stopped in the middle of this request: try again") from None
        raise HTTPException(422, f"this request took longer than the limit of {seconds:g} seconds")

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self._connection.close()


class Pool:
    """One lane's workers. They start when first needed, and the last used is used again, being warm."""

    def __init__(self, lane: Lane, limits: Limits, own_files: Mapping[str, str]) -> None:
        self._lane, self._limits, self._own_files = lane, limits, own_files
        self._places = asyncio.Semaphore(lane.workers)
        self._threads = ThreadPoolExecutor(lane.workers, f"{lane.name}-lane")
        self._idle: list[_Worker] = []
        self._living: set[_Worker] = set()
        self._waiting = 0
        self._is_closed = False

    async def ask(
        self, route: str, body: str, is_abandoned: Callable[[], Awaitable[bool]] | None = None
    ) -> tuple[int, bytes]:
        await self._take_a_place()
        try:
            if self._is_closed:
                raise HTTPException(503, "the server is stopping")
            if is_abandoned and await is_abandoned():
                raise HTTPException(408, _GIVEN_UP)
            unwanted = Event()
            answer = asyncio.wrap_future(self._threads.submit(self._ask_a_worker, route, body, unwanted))
            while not (await asyncio.wait([answer], timeout=self._limits.abandoned_seconds))[0]:
                if is_abandoned and await is_abandoned():
                    unwanted.set()
            return answer.result()
        finally:
            self._places.release()

    def close(self) -> None:
        self._is_closed = True
        for worker in list(self._living):
            worker.process.kill()

    async def _take_a_place(self) -> None:
        if self._waiting >= self._limits.waiting:
            raise HTTPException(503, _BUSY, {"Retry-After": "1"})
        self._waiting += 1
        try:
            async with asyncio.timeout(self._limits.waiting_seconds):
                await self._places.acquire()
        except TimeoutError:
            raise HTTPException(503, _BUSY, {"Retry-After": "1"}) from None
        finally:
            self._waiting -= 1

    def _ask_a_worker(self, route: str, body: str, unwanted: Event) -> tuple[int, bytes]:
        worker, is_spent = self._free_worker(), True
        try:
            status, answer, is_spent = worker.ask(route, body, self._lane.seconds, unwanted)
            return status, answer
        finally:
            if is_spent:
                self._retire(worker)
            else:
                self._idle.append(worker)

    def _free_worker(self) -> _Worker:
        while True:
            try:
                worker = self._idle.pop()
            except IndexError:
                self._living.add(worker := _Worker(self._own_files))
                return worker
            if worker.process.is_alive():
                return worker
            self._retire(worker)

    def _retire(self, worker: _Worker) -> None:
        self._living.discard(worker)
        worker.stop()
