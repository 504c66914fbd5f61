"""WebSockets, straight on ASGI: every frame of every game passes here, so nothing else is in the way."""

import hmac
from collections.abc import Awaitable, Callable
from contextlib import suppress
from urllib.parse import unquote

from starlette.datastructures import Headers
from starlette.types import Receive, Scope, Send

from mafia.rooms.line import GuestLine
from mafia.rooms.quotas.allowance import Allowance
from mafia.runtime.connection import Connection, Frame
from mafia.server.web.shortcut import shortcut_of, watch_closely
from mafia.server.web.site import Site, address_of


class _Socket(GuestLine):
    __slots__ = ("_receive", "_scope", "_send")
    venue: Site

    def __init__(self, site: Site, scope: Scope, receive: Receive, send: Send) -> None:
        super().__init__(site, address_of(scope))
        self._scope, self._receive, self._send = scope, receive, send

    async def receive(self) -> str | bytes:
        event = await self._receive()
        if event["type"] != "websocket.receive":
            raise ConnectionError
        return event.get("text") or event.get("bytes") or ""

    def send(self, text: str) -> Awaitable[None]:
        return self._send({"type": "websocket.send", "text": text})

    def hang_up(self) -> Awaitable[None]:
        return self._send({"type": "websocket.close"})

    def shortcut(self) -> Callable[[Frame], bool] | None:
        return shortcut_of(self._scope)

    def watch_closely(self) -> None:
        watch_closely(self._scope)

    async def carry(self, connection: Connection, allowance: Allowance | None) -> None:
        site = self.venue
        if site.is_tunnelled(self._scope) and site.public_url and not connection.bye:
            await site.whereabouts.note(connection.code, connection.key, site.public_url)
        await super().carry(connection, allowance)


async def handle(site: Site, scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    socket = _Socket(site, scope, receive, send)
    # The server raises OSError from a send to someone who has gone, and RuntimeError if it gave up on them.
    with suppress(OSError, RuntimeError):
        if scope["path"] == "/ws" and site.allows_origin(scope):
            await send({"type": "websocket.accept"})
            await socket.serve()
        elif scope["path"] == "/relay" and _is_peer(site, scope):
            await send({"type": "websocket.accept"})
            await _serve_peer(socket, Headers(scope=scope))
        else:
            await send({"type": "websocket.close"})


def _is_peer(site: Site, scope: Scope) -> bool:
    given = Headers(scope=scope).get("authorization", "").encode()
    return site.relay_secret is not None and hmac.compare_digest(
        given, f"Bearer {site.relay_secret}".encode()
    )


async def _serve_peer(socket: _Socket, headers: Headers) -> None:
    """Another server's guest, whose token and limits that server has dealt with."""
    code, key, address = headers["mafia-room"], headers["mafia-key"], headers.get("mafia-address", "")
    connection = await socket.venue.rooms.connect(
        code, key, relay=False, address=unquote(address), patches="mafia-patches" in headers
    )
    try:
        await socket.carry(connection, None)
    finally:
        connection.close()
