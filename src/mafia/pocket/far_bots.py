"""The host's side of the bots. They think in another worker, so that no tap waits for them."""

import asyncio
from collections.abc import Awaitable
from itertools import count
from typing import Protocol

import msgspec
from msgspec import Struct

from mafia.runtime.connection import Connection
from mafia.runtime.wire import Request


class Told(Struct, frozen=True, array_like=True):
    bot: int
    room: str
    message: str
    """Empty once the bot has left."""


class Move(Struct, frozen=True, array_like=True):
    bot: int
    request: Request


class Backroom(Protocol):
    """`pocket.backroom.Bots`, which is started when it is first needed."""

    def tell(self, news: str) -> Awaitable[None]: ...

    def next_move(self) -> Awaitable[str]: ...


class FarBots:
    """A `World.bot`."""

    def __init__(self, backroom: Backroom) -> None:
        self._backroom = backroom
        self._numbers = count()
        self._seats: dict[int, Connection] = {}
        self._news: list[Told] = []
        self._stirred = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []

    async def __call__(self, connection: Connection) -> None:
        self._tasks = self._tasks or [asyncio.create_task(job()) for job in (self._tell, self._listen)]
        self._seats[bot := next(self._numbers)] = connection
        try:
            while not (frame := await connection.frame()).bye:
                self._news.append(Told(bot, connection.code, frame.text))
                self._stirred.set()
        finally:
            del self._seats[bot]
            self._news.append(Told(bot, connection.code, ""))
            self._stirred.set()

    async def _tell(self) -> None:
        """All of a turn's news goes at once: a room's bots take turns, and must agree on the step."""
        while await self._stirred.wait():
            self._stirred.clear()
            news, self._news = self._news, []
            await self._backroom.tell(msgspec.json.encode(news).decode())

    async def _listen(self) -> None:
        while True:
            move = msgspec.json.decode(await self._backroom.next_move(), type=Move)
            if connection := self._seats.get(move.bot):
                connection.send(move.request)
