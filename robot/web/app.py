"""The ASGI application: the page's files, and routes that hand each request to a worker."""

from __future__ import annotations

import asyncio
import json
import mimetypes
from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from ..table.text import decode
from .guard import Guard
from .limits import Lane, Limits
from .pool import Pool

_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".svg": "image/svg+xml"}
PAGE = Path(__file__).parent / "page"
EDITOR_ROUTES = ("start", "decode", "source", "colours", "words")
QUICK_ROUTES = ("systems", "system", "auction", "meanings", "hand", "read", *EDITOR_ROUTES)
JUDGING_ROUTES = ("bid", "advice", "why", "practise")
LONG_ROUTES = ("tree", "deal", "test", "check", "review", "boards", "match", "export", "import")


def create_app(
    own_files: Mapping[str, str], names: Iterable[str] = (), limits: Limits | None = None
) -> Starlette:
    """`own_files` has the user's systems by name, and `names` what a Host header may say besides loopback."""
    bounds = limits or Limits()
    pools = {lane: Pool(lane, bounds, own_files) for lane in bounds.lanes}

    async def api(request: Request) -> Response:
        route = request.url.path.rpartition("/")[2]
        body = await _body(request, bounds) if request.method == "POST" else "{}"
        fields = _fields(body)
        try:
            status, answer = await pools[_lane(route, fields, bounds)].ask(
                route, body, request.is_disconnected
            )
        except HTTPException as error:
            return await _refusal(request, error, {"id": fields["id"]} if "id" in fields else {})
        return Response(answer, status, media_type="application/json")

    async def page(_request: Request) -> Response:
        return FileResponse(PAGE / "index.html")

    async def warm_up() -> None:
        with suppress(HTTPException):
            for lane in (bounds.quick, bounds.judging):
                await pools[lane].ask("system", json.dumps({"system": next(iter(own_files), None)}))

    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        warming = asyncio.create_task(warm_up())
        try:
            yield
        finally:
            warming.cancel()
            for pool in pools.values():
                pool.close()

    # Windows takes these from its registry, where they are often wrong, and a browser then refuses the files.
    for suffix, kind in _MEDIA_TYPES.items():
        mimetypes.add_type(kind, suffix)
    routes = [
        Route(f"/api/{name}", api, methods=["GET" if name == "systems" else "POST"])
        for name in (*QUICK_ROUTES, *JUDGING_ROUTES, *LONG_ROUTES)
    ]
    app = Starlette(
        routes=[*routes, Route("/", page), Mount("/page", StaticFiles(directory=PAGE))],
        middleware=[Middleware(Guard, names=names)],
        exception_handlers={HTTPException: _refusal},
        lifespan=lifespan,
    )
    app.state.pools = pools.values()
    return app


def _fields(body: str) -> Mapping[str, Any]:
    """Enough to choose a lane. The worker says what is wrong with a body that cannot be read."""
    try:
        fields = json.loads(body, parse_constant=str)
    except (ValueError, RecursionError):
        return {}
    return fields if isinstance(fields, dict) else {}


def _lane(route: str, fields: Mapping[str, Any], limits: Limits) -> Lane:
    if route == "export":
        return limits.exports
    if route in ("check", "import"):
        return limits.checks
    if fields.get("draft") or fields.get("drafts"):
        return limits.drafts
    if route in LONG_ROUTES:
        return limits.long
    return limits.judging if route in JUDGING_ROUTES and fields.get("book") is not True else limits.quick


async def _body(request: Request, limits: Limits) -> str:
    body = bytearray()
    try:
        async with asyncio.timeout(limits.body_seconds):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limits.body_bytes:
                    raise HTTPException(
                        413, f"the request is larger than the limit of {limits.body_bytes:,} bytes"
                    )
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, "the request did not arrive whole") from None
    return decode(bytes(body))


async def _refusal(request: Request, error: Exception, echo: Mapping[str, Any] | None = None) -> Response:
    assert isinstance(error, HTTPException)
    words = {404: "there is nothing at this address", 405: f"this address does not take {request.method}"}
    record = {**(echo or {}), "error": words.get(error.status_code, error.detail)}
    return Response(json.dumps(record), error.status_code, error.headers, "application/json")
