"""Twelve sockets in one room, speaking either server's protocol."""

import asyncio
import secrets
from abc import ABC, abstractmethod
from collections import Counter, deque
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from random import Random
from time import perf_counter
from typing import Any

import msgspec
from msgspec import Raw, Struct

from benchmarks.load.patching import apply_patch
from benchmarks.load.players import SEATS, next_command, token
from benchmarks.load.sockets import Socket
from benchmarks.load.stock import code_of
from mafia.host import Me, Table
from mafia.runtime.wire import Ack, Hello, Ping, Request

HEARTBEAT = 5.0
_encode = msgspec.json.encode


@dataclass
class Tally:
    """What all the tables of one run share."""

    idle: deque["Twelve"] = field(default_factory=deque)
    """The tables with no command under way, longest idle first."""
    counts: Counter[str] = field(default_factory=Counter)
    delays: list[float] = field(default_factory=list)
    """Seconds from a command to the last seat, of the commands that all twelve hear of."""
    acknowledged: list[str] = field(default_factory=list)


class Twelve(ABC):
    PATH: str

    def __init__(self, number: int, tally: Tally) -> None:
        self.code, self.tally, self.chance = code_of(number), tally, Random(number)
        self.sockets: list[Socket] = []
        self.sent_at = 0.0
        self.seated = asyncio.Event()

    async def sit_down(self, *ports: int) -> None:
        """Its seats take the servers in turn, and rooms differ in which has the first."""
        for at in range(SEATS):
            self.seated.clear()
            port = ports[(int(self.code) + at) % len(ports)]
            self.sockets.append(Socket(f"ws://127.0.0.1:{port}{self.PATH}", partial(self._count, at)))
            await self.sockets[at].open(port)
            self.greet(at)
            await self.seated.wait()
        self.resume()

    def resume(self) -> None:
        self.tally.idle.append(self)

    def leave(self) -> None:
        for socket in self.sockets:
            socket.abort()
        self.sockets = []
        if self in self.tally.idle:
            self.tally.idle.remove(self)

    def _count(self, at: int, text: bytes) -> None:
        self.tally.counts["frames"] += 1
        self.tally.counts["bytes"] += len(text)
        self.hear(at, text)

    @abstractmethod
    def greet(self, at: int) -> None: ...

    @abstractmethod
    def hear(self, at: int, text: bytes) -> None: ...

    @abstractmethod
    def move(self) -> None: ...

    @abstractmethod
    def beat(self) -> None:
        """Called every `HEARTBEAT` seconds."""


class _Update(Struct):
    type: str
    now: int = 0
    table: Any = None
    me: Any = None
    table_patch: dict[str, Any] = {}
    me_patch: dict[str, Any] = {}
    feed: Raw = Raw()
    acks: tuple[Ack, ...] = ()


_update = msgspec.json.Decoder(_Update).decode


class MafiaTwelve(Twelve):
    PATH = "/ws"

    def __init__(self, number: int, tally: Tally) -> None:
        super().__init__(number, tally)
        self._held: list[_Update] = []
        """Each socket's first update, with its views patched since."""
        self._table: Any = None
        self._views: list[Me] = []
        self._turn = self._heard = 0
        self._answers_us = False
        self._unanswered: tuple[int, bytes] | None = None
        self._sent_away = False

    async def come_back(self, port: int) -> None:
        """As the page does, try again for as long as the server says to."""
        while True:
            self.leave()
            self._held, self._sent_away = [], False
            await asyncio.sleep(self.chance.uniform(0.5, 1.5))
            with suppress(ConnectionError):
                return await self.sit_down(port)

    def resume(self) -> None:
        if self._sent_away:
            raise ConnectionError
        if self._unanswered:
            self.sockets[self._unanswered[0]].send(self._unanswered[1])
        else:
            super().resume()

    def greet(self, at: int) -> None:
        if self._sent_away:
            raise ConnectionError
        self.sockets[at].send(_encode(Hello(self.code, token(at), patches=True)))

    def hear(self, at: int, text: bytes) -> None:
        update = _update(text)
        if update.type == "bye":
            self._sent_away = True
            return self.seated.set()
        if at == len(self._held):
            self._held.append(update)
            self.seated.set()
        elif not (update.table_patch or update.me_patch or update.acks or update.feed):
            return None
        held = self._held[at]
        apply_patch(held.table, update.table_patch)
        apply_patch(held.me, update.me_patch)
        if update.me or update.me_patch:
            self._views[at : at + 1] = [msgspec.convert(held.me, Me, str_keys=True)]
        self._table = held.table
        # The frames of one turn of the room bear the same time.
        if update.now != self._turn:
            self._turn, self._heard, self._answers_us = update.now, 0, False
        self._heard += 1
        for ack in update.acks:
            self._answers_us, self._unanswered = True, None
            self.tally.acknowledged += [] if ack.refusal else [ack.id]
            self.tally.counts["refused" if ack.refusal else "commands"] += 1
            self.tally.idle.append(self)
        if self._answers_us and self._heard == SEATS:
            self.tally.delays.append(perf_counter() - self.sent_at)
        return None

    def move(self) -> None:
        table = msgspec.convert(self._table, Table, str_keys=True)
        at, command = next_command(table, self._views, self.chance)
        text = _encode(Request(secrets.token_urlsafe(9), command))
        self.sent_at, self._answers_us, self._unanswered = perf_counter(), False, (at, text)
        self.sockets[at].send(text)

    def beat(self) -> None:
        """As the page does."""
        for socket in self.sockets:
            if socket.heard_at and perf_counter() - socket.heard_at > HEARTBEAT / 2:
                socket.send(_encode(Ping()))


class BoardgameTwelve(Twelve):
    """Socket.IO: 0 opens, 2 is a ping and 3 its answer, 40 joins a namespace, 42 is an event."""

    PATH = "/socket.io/?EIO=4&transport=websocket"
    _moves = _heard = 0

    def greet(self, at: int) -> None:
        self.sockets[at].send(b"40/mafia,")

    def _emit(self, at: int, *event: object) -> None:
        self.sockets[at].send(b"42/mafia," + _encode(event))

    def hear(self, at: int, text: bytes) -> None:
        if text.startswith(b'42/mafia,["update"'):
            self._heard += 1
            if self._heard == SEATS:
                self.tally.delays.append(perf_counter() - self.sent_at)
                self.tally.counts["commands"] += 1
                self.tally.idle.append(self)
        elif text == b"2":
            self.sockets[at].send(b"3")
        elif text.startswith(b"40/mafia"):
            self._emit(at, "sync", self.code, str(at), None, SEATS)
        elif text.startswith(b'42/mafia,["sync"'):
            self.seated.set()

    def move(self) -> None:
        at = self._moves % SEATS
        payload = {"type": "vote", "args": [self.chance.randrange(SEATS)], "playerID": str(at)}
        self.sent_at, self._heard = perf_counter(), 0
        self._emit(at, "update", {"type": "MAKE_MOVE", "payload": payload}, self._moves, self.code, str(at))
        self._moves += 1

    def beat(self) -> None:
        """Here it is the server that pings."""
