"""Who may open a WebSocket: a guest at `/ws`, and another server at `/relay`."""

import hmac
from urllib.parse import unquote

from starlette.datastructures import Headers
from starlette.types import Scope

from mafia.rooms.line import GuestLine
from mafia.runtime.connection import Connection, Frame
from mafia.server.web.site import Site, address_of
from mafia.server.web.websocket import WebSocket


class _Line(GuestLine):
    __slots__ = ("_socket", "_tunnelled")
    venue: Site

    def __init__(self, site: Site, scope: Scope) -> None:
        super().__init__(site, address_of(scope))
        self._socket: WebSocket = scope["socket"]
        self._tunnelled = site.is_tunnelled(scope)
        self._socket.accept(self)

    def send(self, frame: Frame) -> None:
        self._socket.send(frame.json)

    def hang_up(self) -> None:
        self._socket.hang_up()

    def watch_closely(self) -> None:
        self._socket.watch_closely()

    async def let_in(self, connection: Connection) -> None:
        site = self.venue
        if self._tunnelled and site.public_url and not connection.bye:
            await site.whereabouts.note(connection.code, connection.key, site.public_url)
        await super().let_in(connection)


async def handle(site: Site, scope: Scope) -> None:
    headers = Headers(scope=scope)
    if scope["path"] == "/ws" and site.allows_origin(scope):
        _Line(site, scope).open()
    elif scope["path"] == "/relay" and _is_peer(site, headers):
        # Another server's guest, whose token and limits that server has dealt with.
        code, key, address = headers["mafia-room"], headers["mafia-key"], headers.get("mafia-address", "")
        line = _Line(site, scope)
        connection = await site.rooms.connect(
            code, key, relay=False, address=unquote(address), patches="mafia-patches" in headers
        )
        await line.let_in(connection)


def _is_peer(site: Site, headers: Headers) -> bool:
    given = headers.get("authorization", "").encode()
    return site.relay_secret is not None and hmac.compare_digest(
        given, f"Bearer {site.relay_secret}".encode()
    )
