"""A guest's line to a room, whatever carries it: the hello, the limits, and messages both ways."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable

import msgspec

from mafia.rooms.quotas.allowance import Allowance
from mafia.rooms.venue import Venue, web_key
from mafia.runtime.connection import Connection, Frame
from mafia.runtime.wire import (
    Bye,
    ByeReason,
    ClientMessage,
    Dial,
    Hello,
    Ping,
    Request,
    ServerMessage,
    Signal,
    Update,
)

SIGNALS = 40
"""In 15 seconds, to one caller, and as many dials. More are dropped, so that nobody can flood a player."""

_decode = msgspec.json.Decoder(ClientMessage).decode


class GuestLine(ABC):
    __slots__ = ("address", "venue")

    def __init__(self, venue: Venue, address: str) -> None:
        self.venue = venue
        self.address = address

    @abstractmethod
    async def receive(self) -> str | bytes:
        """Raises `ConnectionError` once the guest has gone."""

    @abstractmethod
    def send(self, text: str) -> Awaitable[None]: ...

    @abstractmethod
    def hang_up(self) -> Awaitable[None]: ...

    def shortcut(self) -> Callable[[Frame], bool] | None:
        """See `Connection.shortcut`."""
        return None

    def watch_closely(self) -> None:
        """Notice soon if this guest vanishes."""
        return

    def reaches(self, code: str) -> bool:
        """A room that it does not is answered for like one that is not there."""
        return True

    async def serve(self) -> None:
        """From the hello to the bye."""
        venue, address, limits = self.venue, self.address, self.venue.limits
        if venue.sockets >= limits.sockets:
            return await self._say_bye("busy")
        if venue.address_sockets[address] >= limits.address_sockets or not venue.connections.take(address):
            return await self._say_bye("too-many")
        venue.sockets += 1
        venue.address_sockets[address] += 1
        try:
            await self._admit()
        finally:
            venue.sockets -= 1
            venue.address_sockets[address] -= 1
            if not venue.address_sockets[address]:
                del venue.address_sockets[address]

    async def _admit(self) -> None:
        venue, address = self.venue, self.address
        try:
            async with asyncio.timeout(venue.limits.hello_seconds):
                hello = await self._read()
        except TimeoutError:
            return await self._say_bye("busy")
        if not isinstance(hello, Hello):
            return await self._say_bye("bad-message")
        if not self.reaches(hello.room):
            return await self._say_bye("no-room")
        key = web_key(hello.room, hello.token)
        connection = await venue.rooms.connect(hello.room, key, address=address, patches=hello.patches)
        try:
            first = await connection.peek()
            # Past the limit a right code must get the same answer as a wrong one, but players get back in.
            if venue.wrong_codes.spent(address) and not _lets_back_in(first.message):
                return await self._say_bye("too-many")
            if first.bye and first.bye.reason == "no-room":
                venue.wrong_codes.take(address)
            # A speaker whose battery dies closes no socket, and the night would run on unheard.
            if _may_be_the_speaker(first.message):
                self.watch_closely()
            del first
            await self.carry(connection, Allowance(venue.limits.messages, 15, venue.rooms.world.now))
        finally:
            connection.close()

    async def carry(self, connection: Connection, allowance: Allowance | None) -> None:
        """Pass messages both ways until either side ends."""
        connection.shortcut = self.shortcut()
        listening = asyncio.create_task(self._listen(connection, allowance))
        try:
            while not (frame := await connection.frame()).bye:
                await self.send(frame.text)
                del frame  # It may hold the whole feed, and the next may be long in coming.
            await self._say_bye(frame.bye.reason)
        finally:
            listening.cancel()

    async def _listen(self, connection: Connection, allowance: Allowance | None) -> None:
        signals: Allowance | None = None
        try:
            while not connection.bye:
                message = await self._read()
                if allowance and not (allowance.take() and self.venue.address_messages.take(self.address)):
                    connection.close("too-many")
                elif isinstance(message, Request):
                    connection.send(message)
                elif isinstance(message, (Dial, Signal)):
                    signals = signals or Allowance(SIGNALS, 15, self.venue.rooms.world.now)
                    if signals.take(message.to if isinstance(message, Signal) else ""):
                        connection.send(message)
                elif isinstance(message, Ping):
                    connection.deliver(Frame(Update(self.venue.rooms.world.now())))
                else:
                    connection.close("bad-message")
        except ConnectionError:
            connection.close()

    async def _read(self) -> ClientMessage | None:
        """None for what is no message."""
        text = await self.receive()
        self.venue.messages += 1
        try:
            message: ClientMessage = _decode(text)
        except (ValueError, RecursionError):
            return None
        return message

    async def _say_bye(self, reason: ByeReason) -> None:
        await self.send(Frame(Bye(reason)).text)
        self.venue.byes[reason] += 1
        await self.hang_up()


def _may_be_the_speaker(first: ServerMessage) -> bool:
    return isinstance(first, Update) and first.table is not None and first.table.staging.spoken


def _lets_back_in(first: ServerMessage) -> bool:
    if isinstance(first, Bye):
        return first.reason in ("busy", "restart")
    return first.me is not None and (first.me.member is not None or first.me.speaker or first.me.shared)
