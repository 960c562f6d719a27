"""A worker's life: answer one request at a time, until it has held enough."""

from __future__ import annotations

import gc
import json
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from multiprocessing.connection import Connection

from ..api.protocol import parse_question
from ..language.source import SystemFileError
from ..table.errors import BridgeError
from . import limits
from .question import Json, Question
from .refusals import refusal_json
from .routes import ANSWERS
from .shelf import Shelf, parse_draft


def work(connection: Connection, own_files: Mapping[str, str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    gc.set_threshold(100_000, 20, 20)
    _bound_memory()
    shelf = Shelf(own_files)
    with suppress(EOFError, OSError):
        while True:
            route, body = connection.recv()
            status, record = reply(route, body, shelf)
            is_spent = (
                status in (422, 500)
                or parse_draft.cache_info().misses >= limits.DRAFTS_A_WORKER
                or _peak_bytes() > limits.RETIRING_BYTES
            )
            connection.send((status, json.dumps(record).encode(), is_spent))


def reply(route: str, body: str, shelf: Shelf) -> tuple[int, Json]:
    echo: Json = {}
    question = None
    try:
        fields = parse_question(body)
        echo = {"id": fields["id"]} if "id" in fields else {}
        question = Question(fields, shelf)
        return 200, echo | ANSWERS[route](question)
    except BridgeError as error:
        for_the_page = refusal_json(error, question) if question and route != "bid" else {}
        return 400, echo | {"error": str(error)} | _place_json(error) | for_the_page
    except MemoryError:
        return 422, echo | {"error": "this request needs more memory than the server allows"}
    except Exception:
        logging.getLogger(__name__).exception("A fault in /api/%s", route)
        return 500, echo | {"error": "the robot met a fault of its own: the server's window has the details"}


def _place_json(error: BridgeError) -> Json:
    if not isinstance(error, SystemFileError) or error.place is None:
        return {}
    file, line, column = error.place
    return {"problem": error.problem, "file": file.name, "line": line, "column": column}


def _end_with_the_server() -> None:
    """Even in the middle of a request, and even if the server was killed."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _bound_memory() -> None:
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # A lower limit is already in force.
            resource.setrlimit(resource.RLIMIT_DATA, (limits.MOST_BYTES, limits.MOST_BYTES))


def _peak_bytes() -> int:
    if sys.platform == "win32":
        return 0
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
