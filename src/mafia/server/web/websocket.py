"""A WebSocket with no task of its own, on the Sans-I/O layer of `websockets`.

ASGI would wake a task for each frame, twelve for every command, and takes six times the memory.
"""

import asyncio
from collections.abc import Awaitable, Callable
from functools import lru_cache
from typing import Any

from starlette.types import Scope
from websockets.frames import DATA_OPCODES, CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import OPEN, SERVER, Protocol
from websockets.server import ServerProtocol

from mafia.rooms.line import GuestLine

WATCH = 20.0, 20.0
"""Seconds of silence before a ping, and for an answer to it."""
CLOSE_WATCH = 5.0, 8.0
PARTING = 10.0
"""Seconds for a guest to take the last frames."""
BEHIND = 1_000_000
"""Bytes that may wait for a guest."""


@lru_cache(maxsize=2)
def _framed(text: bytes) -> bytes:
    """Most seats get the same bytes, one after another."""
    return Frame(Opcode.TEXT, text).serialize(mask=False)


class Sockets:
    """uvicorn's `ws` setting: it calls this for each connection that asks to be upgraded."""

    def __init__(self, greet: Callable[[Scope], Awaitable[None]], largest: int) -> None:
        """`greet` gets an ASGI scope with the `socket`, which is refused unless it accepts it."""
        self.greet, self.largest = greet, largest
        self.open: set[WebSocket] = set()

    def __call__(self, **_: Any) -> "WebSocket":
        return WebSocket(self)

    def close(self) -> None:
        for socket in list(self.open):
            socket.hang_up(CloseCode.SERVICE_RESTART)
            socket.transport.close()


class WebSocket(asyncio.Protocol):
    def __init__(self, sockets: Sockets) -> None:
        self._sockets = sockets
        self._loop = asyncio.get_running_loop()
        self._frames = Protocol(SERVER, max_size=sockets.largest)
        self._greeting: asyncio.Task[None] | None = None
        self._welcome = b""
        self._line: GuestLine | None = None
        self._pieces = bytearray()
        self._heard_at = self._loop.time()
        self._watch = WATCH
        self._pinged = False
        self._timer = self._loop.call_later(WATCH[0], self._look)

    def connection_made(self, transport: Any) -> None:
        self.transport: asyncio.Transport = transport
        transport.set_write_buffer_limits(BEHIND)
        self._sockets.open.add(self)

    def data_received(self, data: bytes) -> None:
        if self._line is None:
            return self.transport.abort() if self._greeting else self._shake_hands(data)
        self._heard_at = self._loop.time()
        if self._pinged:
            self._pinged = False
            self._look()
        self._frames.receive_data(data)
        frames: list[Any] = self._frames.events_received()
        for frame in frames:
            is_data = frame.opcode in DATA_OPCODES
            if is_data:
                self._pieces += frame.data
            if is_data and frame.fin:
                message, self._pieces = self._pieces, bytearray()
                self._line.hear(message)
            elif frame.opcode is not Opcode.CLOSE:
                self._line.affords_more()
        return self._flush()

    def pause_writing(self) -> None:
        # Its answers to pings would pile up too.
        self.transport.pause_reading()
        if self._line:
            self._line.end("busy")

    def resume_writing(self) -> None:
        self.transport.resume_reading()

    def connection_lost(self, error: Exception | None) -> None:
        self._sockets.open.discard(self)
        line, self._line = self._line, None
        if line:
            line.end()
        self._timer.cancel()
        # Its parser refers back to it, and garbage in circles would need pauses to collect.
        vars(self._frames).clear()

    def _shake_hands(self, data: bytes) -> None:
        handshake = ServerProtocol()
        handshake.receive_data(data)
        request = next(iter(handshake.events_received()), None)
        if not isinstance(request, Request):
            return self._refuse(handshake.reject(400, "Bad request").serialize())
        response = handshake.accept(request)
        if response.status_code != 101:
            return self._refuse(response.serialize())
        self._welcome = response.serialize()
        refusal = handshake.reject(403, "Forbidden").serialize()
        vars(handshake).clear()
        self._greeting = self._loop.create_task(self._greet(request, refusal))
        return None

    async def _greet(self, request: Request, refusal: bytes) -> None:
        headers = request.headers.raw_items()
        scope = {
            "type": "websocket",
            "path": request.path.partition("?")[0],
            "headers": [(name.lower().encode(), value.encode("latin-1")) for name, value in headers],
            "client": self.transport.get_extra_info("peername"),
            "server": self.transport.get_extra_info("sockname"),
            "socket": self,
        }
        try:
            if not self.transport.is_closing():
                await self._sockets.greet(scope)
        finally:
            self._greeting = None
            if self._line is None:
                self._refuse(refusal)

    def _refuse(self, response: bytes) -> None:
        if not self.transport.is_closing():
            self.transport.write(response)
            self.transport.close()

    def accept(self, line: GuestLine) -> None:
        self._line = line
        self.transport.write(self._welcome)
        self._welcome = b""

    @property
    def _is_open(self) -> bool:
        return not self.transport.is_closing() and self._frames.state is OPEN

    def send(self, text: bytes) -> None:
        if self._is_open:
            self.transport.write(_framed(text))

    def hang_up(self, code: CloseCode = CloseCode.NORMAL_CLOSURE) -> None:
        if self._line and self._is_open:
            self._frames.send_close(code)
            self._flush()
            self._after(PARTING, self.transport.abort)

    def _flush(self) -> None:
        for data in self._frames.data_to_send():
            if self.transport.is_closing():
                return
            if data:
                self.transport.write(data)
            else:
                self.transport.close()
                self._after(PARTING, self.transport.abort)

    def watch_closely(self) -> None:
        """Notice sooner that this socket's device has died, at the price of more pings."""
        self._watch = CLOSE_WATCH
        self._look()

    def _look(self) -> None:
        if not self._is_open:
            return self._after(PARTING, self.transport.abort)
        silent, (before_ping, for_answer) = self._loop.time() - self._heard_at, self._watch
        if silent < before_ping:
            return self._after(before_ping - silent + 0.01, self._look)
        self._frames.send_ping(b"")
        self._pinged = True
        self._after(for_answer, self.transport.abort)
        return self._flush()

    def _after(self, seconds: float, then: Callable[[], None]) -> None:
        self._timer.cancel()
        self._timer = self._loop.call_later(seconds, then)
