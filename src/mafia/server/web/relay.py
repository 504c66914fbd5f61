"""Carrying a connection to the server that has its room. The other end is `/relay` in sockets.py."""

import asyncio
from contextlib import suppress
from urllib.parse import quote

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from mafia.host import Key
from mafia.runtime import Connection
from mafia.runtime.connection import OUTBOX, Frame
from mafia.runtime.wire import Bye, ForTheRoom

_BYE = '{"type":"bye"'


class _Line:
    def __init__(self, address: str, code: str, key: Key, guest: str, patches: bool, secret: str) -> None:
        self.address = address
        self.connection = Connection(code, key, self)
        self._requests: asyncio.Queue[ForTheRoom] = asyncio.Queue()
        headers = {"Authorization": f"Bearer {secret}", "Mafia-Room": code, "Mafia-Key": key}
        headers["Mafia-Address"] = quote(guest)
        if patches:
            headers["Mafia-Patches"] = "1"
        self.task = asyncio.create_task(self._run(headers))

    def submit(self, connection: Connection, message: ForTheRoom) -> None:
        if self._requests.qsize() >= OUTBOX:
            connection.close("busy")
        else:
            self._requests.put_nowait(message)

    def detach(self, connection: Connection) -> None:
        self.task.cancel()

    async def _run(self, headers: dict[str, str]) -> None:
        url = f"{self.address.replace('http', 'ws', 1)}/relay"
        try:
            async with connect(
                url, additional_headers=headers, proxy=None, compression=None, max_size=None, close_timeout=1
            ) as socket:
                sending = asyncio.create_task(self._send(socket))
                try:
                    await self._receive(socket)
                finally:
                    sending.cancel()
        except (OSError, WebSocketException):
            pass
        finally:
            self.connection.close("busy")

    async def _send(self, socket: ClientConnection) -> None:
        with suppress(WebSocketException):
            while True:
                await socket.send(msgspec.json.encode(await self._requests.get()), text=True)

    async def _receive(self, socket: ClientConnection) -> None:
        # Frames pass through as they are: decoding them would cost as much as making them did.
        while not (text := await socket.recv(decode=True)).startswith(_BYE):
            self.connection.deliver(Frame(text))
        self.connection.close(msgspec.json.decode(text, type=Bye).reason)


class Relays:
    def __init__(self, secret: str) -> None:
        self._secret = secret
        self.lines: set[_Line] = set()

    def connect(self, address: str, code: str, key: Key, guest: str, patches: bool = False) -> Connection:
        line = _Line(address, code, key, guest, patches, self._secret)
        self.lines.add(line)
        line.task.add_done_callback(lambda _: self.lines.discard(line))
        return line.connection

    def keep_only(self, addresses: frozenset[str]) -> None:
        """End the connections to all other servers. One that has frozen would never end them itself."""
        for line in self.lines:
            if line.address not in addresses:
                line.connection.close("restart")
