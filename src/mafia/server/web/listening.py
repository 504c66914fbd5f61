"""Running the application on uvicorn."""

import asyncio
import errno
import socket
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any

import uvicorn
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from mafia.server.web.app import create_app
from mafia.server.web.files import PAGE
from mafia.server.web.site import Site
from mafia.server.web.websocket import Sockets

BACKLOG = 2048
NEAR = 20
KEEP_ALIVE = 130
"""Seconds. Proxies keep an idle connection for up to 120, and a request is lost if we close it first."""


def listen(host: str, port: int) -> socket.socket:
    """Raises OSError. Guests who come before `serving` begins wait for it."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server((host, port), family=family, backlog=BACKLOG, dualstack_ipv6=both)
    # Guests inherit it. Plain asyncio would hold a small frame back until the last is acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def listen_near(host: str, port: int) -> socket.socket:
    """The first free port from this one on. Browsers know their seats by the port, so it is not random."""
    for each in range(port, min(port + NEAR, 65536)):
        with suppress(OSError):
            if not _is_taken_on_loopback(each):
                return listen(host, each)
    return listen(host, 0)


def _is_taken_on_loopback(port: int) -> bool:
    """Listening on every network may succeed even so, and `localhost` would then open the other program."""
    for address in ("127.0.0.1", "::1"):
        try:
            listen(address, port).close()
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                return True
    return False


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leave signals to the caller: the rooms must stop before the sockets close."""
        yield


@asynccontextmanager
async def serving(
    site: Site, listener: socket.socket, proxies: Sequence[str] = (), page: Path = PAGE
) -> AsyncIterator[None]:
    """Serve until the block ends, then stop the rooms. Only `proxies` may name a guest's address."""
    app: Any = create_app(site, page)
    if proxies:
        app = ProxyHeadersMiddleware(app, list(proxies))
    sockets: Any = Sockets(lambda scope: app(scope, None, None), site.limits.frame_bytes)
    config = uvicorn.Config(
        app,
        ws=sockets,
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        backlog=BACKLOG,
        timeout_keep_alive=KEEP_ALIVE,
        timeout_graceful_shutdown=2,
    )
    server = _Server(config)
    task = asyncio.create_task(server.serve([listener, site.tunnel.door] if site.tunnel else [listener]))
    try:
        yield
    finally:
        await site.rooms.stop()
        while not server.started and not task.done():
            await asyncio.sleep(0.01)
        server.should_exit = True
        sockets.close()
        await task
