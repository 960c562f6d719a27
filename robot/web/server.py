"""Listen on an address, and serve until stopped."""

from __future__ import annotations

import errno
import ipaddress
import os
import socket
from collections.abc import Iterable, Mapping

import uvicorn

from ..table.errors import InvalidValueError, quoted
from .app import create_app
from .limits import Limits


def listen(host: str, port: int) -> socket.socket:
    # Naming the protocol is what makes asyncio turn Nagle's delay off, which is 40 ms an answer.
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, proto=socket.IPPROTO_TCP)
    try:
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen()
    except (OSError, TypeError) as error:
        listener.close()
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            problem = f"port {port} is in use: stop the program that has it, or choose another with --port"
        else:
            problem = f"cannot listen on {quoted(host)}, port {port}: {getattr(error, 'strerror', error)}"
        raise InvalidValueError(problem) from None
    return listener


def is_public(listener: socket.socket) -> bool:
    return not ipaddress.ip_address(listener.getsockname()[0]).is_loopback


def machine_names() -> list[str]:
    """As other devices on a home network know this computer, the likeliest first."""
    name = socket.gethostname().lower()
    return [name, name.partition(".")[0]] if "." in name else [f"{name}.local", name]


def address(listener: socket.socket, name: str = "") -> str:
    host, port = listener.getsockname()[:2]
    host = name or ("localhost" if ipaddress.ip_address(host).is_unspecified else host)
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def serve(
    listener: socket.socket,
    own_files: Mapping[str, str],
    names: Iterable[str] = (),
    limits: Limits | None = None,
) -> None:
    app = create_app(own_files, [*names, *(machine_names() if is_public(listener) else [])], limits)

    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            """Uvicorn waits for the requests in hand, so end them first."""
            for pool in app.state.pools:
                pool.close()
            await super().shutdown(sockets)

    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        ws="none",
        timeout_graceful_shutdown=2,
    )
    Server(config).run([listener])
