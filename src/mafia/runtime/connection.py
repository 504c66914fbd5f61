"""One viewer's two-way line to a room: the same for a browser, a Telegram user and a bot."""

import asyncio
from collections.abc import AsyncIterator, Callable
from typing import Protocol, Self

import msgspec

from mafia.host import Key
from mafia.runtime.wire import Bye, ByeReason, ForTheRoom, ServerMessage, Update

OUTBOX = 256
"""A viewer who falls this many frames behind is told `busy`, and gets a whole view on coming back."""

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(ServerMessage).decode


class Frame:
    """A message and its JSON, either made from the other only if it is asked for. Viewers may share one."""

    __slots__ = ("_encoded", "_json", "_message", "bye")

    def __init__(self, message: ServerMessage | str, encoded: dict[str, msgspec.Raw] | None = None) -> None:
        """`encoded` is the JSON of those of the message's fields that many frames have alike."""
        self._message: ServerMessage | None = None if isinstance(message, str) else message
        self._json = message.encode() if isinstance(message, str) else b""
        self._encoded = encoded
        self.bye = message if isinstance(message, Bye) else None

    @property
    def message(self) -> ServerMessage:
        if self._message is None:
            self._message = _decode(self._json)
        return self._message

    @property
    def json(self) -> bytes:
        if not self._json:
            message = self.message
            if self._encoded:
                message = msgspec.structs.replace(message, **self._encoded)
            self._json = _encode(message)
        return self._json

    @property
    def text(self) -> str:
        return self.json.decode()


class FarEnd(Protocol):
    """The room, or the way to the server that has it."""

    def submit(self, connection: "Connection", message: ForTheRoom) -> None: ...

    def detach(self, connection: "Connection") -> None: ...


class Connection:
    """The first message is a whole view or a `Bye`, and the last is always a `Bye`. It has one reader."""

    __slots__ = ("_far_end", "_outbox", "_pipe", "_waiter", "address", "bye", "code", "key", "patches")

    def __init__(
        self, code: str, key: Key, far_end: FarEnd | None = None, address: str = "", patches: bool = False
    ) -> None:
        self.code = code
        self.key = key
        self.address = address
        """Whose limits the bots that it brings into play count against."""
        self.patches = patches
        """After its first view it gets only what has changed, so no frame may be skipped."""
        self.bye: Bye | None = None
        """Set once the connection has ended. Earlier messages may still wait to be read."""
        self._pipe: tuple[Callable[[Frame], None], Callable[[ByeReason], None]] | None = None
        self._far_end = far_end
        self._outbox: list[Frame] = []
        self._waiter: asyncio.Future[None] | None = None

    @classmethod
    def refused(cls, code: str, key: Key, reason: ByeReason) -> Self:
        connection = cls(code, key)
        connection.close(reason)
        return connection

    def send(self, message: ForTheRoom) -> None:
        """A request's `Ack` comes in an update, once it is saved. With none before a `Bye`, send it again."""
        if self._far_end:
            self._far_end.submit(self, message)

    def pipe(self, take: Callable[[Frame], None], end: Callable[[ByeReason], None]) -> None:
        """For a reader with no task: it is given the frames that wait, and then each as it comes."""
        waiting, self._outbox = self._outbox, []
        self._pipe = None if self.bye else (take, end)
        for frame in waiting:
            take(frame)
        if self.bye:
            end(self.bye.reason)

    async def receive(self) -> ServerMessage:
        return (await self.frame()).message

    async def __aiter__(self) -> AsyncIterator[Update]:
        """The updates, until the `Bye`."""
        while isinstance(message := await self.receive(), Update):
            yield message

    async def frame(self) -> Frame:
        frame = await self.peek()
        del self._outbox[:1]
        return frame

    async def peek(self) -> Frame:
        """The next frame, which stays the next."""
        while not self._outbox:
            if self.bye:
                return Frame(self.bye)
            self._waiter = asyncio.get_running_loop().create_future()
            await self._waiter
        return self._outbox[0]

    def close(self, reason: ByeReason = "restart") -> None:
        if self.bye:
            return
        self.bye = Bye(reason)
        far_end, self._far_end = self._far_end, None
        if far_end:
            far_end.detach(self)
        pipe, self._pipe = self._pipe, None
        if pipe:
            pipe[1](reason)
        self._wake()

    def deliver(self, frame: Frame) -> None:
        if self.bye:
            return
        if self._pipe:
            self._pipe[0](frame)
            return
        if len(self._outbox) >= OUTBOX:
            self._outbox.clear()
            self.close("busy")
            return
        self._outbox.append(frame)
        self._wake()

    def _wake(self) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)
