"""A guest's line to a room, whatever carries it: the hello, the limits, and messages both ways."""

import asyncio
from abc import ABC, abstractmethod

import msgspec

from mafia.rooms.quotas.allowance import Allowance
from mafia.rooms.venue import Venue, web_key
from mafia.runtime.connection import Connection, Frame
from mafia.runtime.faults import report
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
    """Its carrier calls `open`, then `hear` with each message, and `end` once the guest has gone."""

    __slots__ = ("_allowance", "_connection", "_early", "_ended", "_entering", "_signals", "address", "venue")

    def __init__(self, venue: Venue, address: str) -> None:
        self.venue = venue
        self.address = address
        self._allowance: Allowance | None = None
        """Only a line that counts against the limits has one."""
        self._signals: Allowance | None = None
        self._entering: asyncio.TimerHandle | asyncio.Task[None] | None = None
        """The wait for the hello, and then the way into the room."""
        self._connection: Connection | None = None
        self._early: list[ClientMessage | None] | None = []
        """What was heard on the way in."""
        self._ended = False

    @abstractmethod
    def send(self, frame: Frame) -> None:
        """A guest who falls far behind must be ended with `busy`."""

    @abstractmethod
    def hang_up(self) -> None: ...

    def watch_closely(self) -> None:
        """Notice soon if this guest vanishes."""
        return

    def reaches(self, code: str) -> bool:
        """A room that it does not is answered for like one that is not there."""
        return True

    def open(self) -> None:
        venue, address, limits = self.venue, self.address, self.venue.limits
        if venue.sockets >= limits.sockets:
            self.end("busy")
        elif venue.address_sockets[address] >= limits.address_sockets or not venue.connections.take(address):
            self.end("too-many")
        else:
            venue.sockets += 1
            venue.address_sockets[address] += 1
            self._allowance = Allowance(limits.messages, 15, venue.rooms.world.now)
            self._entering = asyncio.get_running_loop().call_later(limits.hello_seconds, self.end, "busy")

    def hear(self, text: bytes | bytearray) -> None:
        if self._ended:
            return
        self.venue.messages += 1
        message: ClientMessage | None
        try:
            message = _decode(text)
        except (ValueError, RecursionError):
            message = None
        if self._entering and not isinstance(self._entering, asyncio.Task):
            self._entering.cancel()
            self._entering = asyncio.create_task(self._enter(message))
        elif self.affords_more():
            if self._early is None:
                self._pass_on(message)
            else:
                self._early.append(message)

    def affords_more(self) -> bool:
        """Count a message, or whatever else the carrier had to read. One too many ends the line."""
        if self._allowance and not (
            self._allowance.take() and self.venue.address_messages.take(self.address)
        ):
            self.end("too-many")
        return not self._ended

    def end(self, reason: ByeReason | None = None) -> None:
        """With no reason, there is nobody left to tell."""
        if self._ended:
            return
        self._ended, venue, address = True, self.venue, self.address
        if self._entering and not isinstance(self._entering, asyncio.Task):
            self._entering.cancel()
        if self._allowance:
            venue.sockets -= 1
            venue.address_sockets[address] -= 1
            if not venue.address_sockets[address]:
                del venue.address_sockets[address]
        if self._connection:
            self._connection.close()
        if reason:
            venue.byes[reason] += 1
            self.send(Frame(Bye(reason)))
        self.hang_up()

    async def _enter(self, hello: ClientMessage | None) -> None:
        try:
            if not isinstance(hello, Hello):
                self.end("bad-message")
            elif not self.reaches(hello.room):
                self.end("no-room")
            else:
                await self._admit(hello)
        except Exception as error:
            report("A guest could not be let in.", error)
            self.end("busy")
        finally:
            self._entering = None

    async def _admit(self, hello: Hello) -> None:
        venue, address, key = self.venue, self.address, web_key(hello.room, hello.token)
        connection = await venue.rooms.connect(hello.room, key, address=address, patches=hello.patches)
        self._connection = connection
        if self._ended:
            return connection.close()
        first = await connection.peek()
        # Past the limit a right code must get the same answer as a wrong one, but players get back in.
        if venue.wrong_codes.spent(address) and not _lets_back_in(first.message):
            return self.end("too-many")
        if first.bye and first.bye.reason == "no-room":
            venue.wrong_codes.take(address)
        # A speaker whose battery dies closes no socket, and the night would run on unheard.
        if _may_be_the_speaker(first.message):
            self.watch_closely()
        return await self.let_in(connection)

    async def let_in(self, connection: Connection) -> None:
        """From now on messages pass both ways, until either side ends."""
        if self._ended:
            return connection.close()
        self._connection, early, self._early = connection, self._early or [], None
        connection.pipe(self.send, self.end)
        for message in early:
            self._pass_on(message)
        return None

    def _pass_on(self, message: ClientMessage | None) -> None:
        assert self._connection
        now = self.venue.rooms.world.now
        if isinstance(message, Request):
            self._connection.send(message)
        elif isinstance(message, (Dial, Signal)):
            self._signals = self._signals or Allowance(SIGNALS, 15, now)
            if self._signals.take(message.to if isinstance(message, Signal) else ""):
                self._connection.send(message)
        elif isinstance(message, Ping):
            self._connection.deliver(Frame(Update(now())))
        else:
            self.end("bad-message")


def _may_be_the_speaker(first: ServerMessage) -> bool:
    return isinstance(first, Update) and first.table is not None and first.table.staging.spoken


def _lets_back_in(first: ServerMessage) -> bool:
    if isinstance(first, Bye):
        return first.reason in ("busy", "restart")
    return first.me is not None and (first.me.member is not None or first.me.speaker or first.me.shared)
