"""A WebSocket client with no task of its own, so that one core can read 12,000 frames a second."""

import asyncio
from collections.abc import Callable
from time import perf_counter
from typing import Any

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import OPEN
from websockets.uri import parse_uri


class Socket(asyncio.Protocol):
    def __init__(self, url: str, on_text: Callable[[bytes], None]) -> None:
        self._protocol = ClientProtocol(parse_uri(url), max_size=None)
        self._on_text = on_text
        self._opened = asyncio.Event()
        self.heard_at = 0.0
        self.lost = False

    async def open(self, port: int) -> None:
        await asyncio.get_running_loop().create_connection(lambda: self, "127.0.0.1", port)
        await self._opened.wait()

    def connection_made(self, transport: Any) -> None:
        self.transport = transport
        self._protocol.send_request(self._protocol.connect())
        self._flush()

    def connection_lost(self, error: Exception | None) -> None:
        self.lost = True

    def data_received(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if not isinstance(event, Frame):
                self._opened.set()
            elif event.opcode is Opcode.TEXT:
                self.heard_at = perf_counter()
                self._on_text(event.data)
            else:
                self._flush()

    def send(self, text: bytes) -> None:
        if self._protocol.state is OPEN:
            self._protocol.send_text(text)
            self._flush()

    def abort(self) -> None:
        self.transport.abort()

    def _flush(self) -> None:
        if not self.transport.is_closing():
            self.transport.write(b"".join(self._protocol.data_to_send()))
