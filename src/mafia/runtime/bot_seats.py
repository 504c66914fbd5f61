"""Bots in live rooms. Each has a connection like a person's, and knows only what comes down it.

The bots of one room take turns, so that they neither talk over each other nor act on old news.
"""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from random import Random

from mafia.bots import Agent
from mafia.bots.addressing import address_to
from mafia.bots.pacing import pause_after, pause_before, pause_to_reply
from mafia.bots.random_play import RandomAgent
from mafia.bots.smart import Smart
from mafia.host import Command, Me, Table
from mafia.host.commands import Ready
from mafia.host.items import Item
from mafia.runtime.connection import Connection
from mafia.runtime.faults import logger
from mafia.runtime.wire import Request, Update
from mafia.runtime.work import Worker, on_the_loop

RETRY_SECONDS = 2.0

Intent = tuple["_Seat", Sequence[Command]] | None
Thinking = Callable[[str, int], AbstractAsyncContextManager[Worker]]
"""Given whose bots they are and how many, waits until they may take a turn, and gives what works it out."""


def _at_once(address: str, bots: int) -> AbstractAsyncContextManager[Worker]:
    return nullcontext(on_the_loop)


class _Seat:
    table: Table
    me: Me

    def __init__(self, connection: Connection, chance: Random) -> None:
        self._connection, self._chance = connection, chance
        self._feed: list[Item] = []
        self._agent: Agent | None = None
        self._heard = 0
        self.addressed = False
        """A person has just spoken to it."""
        self._accepted: asyncio.Future[bool] | None = None

    def take(self, update: Update) -> None:
        # A new game, an undone step or another card: a new agent catches up from the feed.
        rewound = update.feed is not None and update.feed.start < len(self._feed)
        if rewound or (self._agent and update.me and update.me.role != self.me.role):
            self._agent = None
        if self._agent and update.table and update.table.deck != self.table.deck:
            self._agent = None
        if update.table:
            self.table = update.table
        if update.me:
            self.me = update.me
        if update.feed:
            self._feed[update.feed.start :] = update.feed.items
            news = update.feed.items[len(update.feed.items) - update.feed.news :]
            self.addressed |= any(address_to(self.table, self.me.seat, item) for item in news)
        for ack in update.acks:
            self.settle(ack.refusal is None)

    def settle(self, accepted: bool) -> None:
        if self._accepted and not self._accepted.done():
            self._accepted.set_result(accepted)

    async def send(self, command: Command) -> bool:
        if self._connection.bye:
            return False
        self._accepted = asyncio.get_running_loop().create_future()
        self._connection.send(Request(secrets.token_urlsafe(12), command))
        return await self._accepted

    def thought(self) -> Callable[[], Sequence[Command]]:
        """Its next turn, over the views as they are now, to be worked out on any thread."""
        table, me = self.table, self.me
        if table.traits.time == "deal" or me.role is None:
            return tuple
        if self._agent is None:
            self._agent, self._heard = Smart(Random(self._chance.getrandbits(64))), 0
        agent, heard = self._agent, len(self._feed)
        news = self._feed[self._heard :]

        def think() -> Sequence[Command]:
            self._heard = heard
            try:
                return agent.act(table, me, news)
            except Exception as error:
                # No traceback: the names of its functions would tell the bot's card.
                logger.error("A bot has failed with %s, and plays on at random.", type(error).__name__)
                self._agent = RandomAgent(Random())
                return self._agent.act(table, me, news)

        return think

    def readiness(self) -> Sequence[Command]:
        waited_for = self.me.may_ready and not self.table.players[self.me.seat - 1].ready
        return [Ready(self.table.step, self.me.seat)] if waited_for else ()


class _Company:
    """The bots of one room, in the order of their turns."""

    def __init__(self, pace: float, thinking: Thinking, chance: Random, address: str) -> None:
        self.seats: list[_Seat] = []
        self._address = address
        self._pace, self._thinking, self._chance = pace, thinking, chance
        self._news = False
        self.task: asyncio.Task[None] | None = None

    def nudge(self) -> None:
        self._news = True
        if (self.task is None or self.task.done()) and self._table():
            self.task = asyncio.create_task(self._play())

    def _table(self) -> Table | None:
        """The table, while there is a game whose clock runs."""
        table = self.seats[0].table if self.seats else None
        return table if table and not table.holds and table.traits.time != "break" else None

    async def _wait(self, seconds: float) -> None:
        await asyncio.sleep(seconds * self._pace)

    async def _play(self) -> None:
        step = None
        while self._news and (table := self._table()):
            if step != table.step:
                step = table.step
                self._chance.shuffle(self.seats)
                await self._wait(pause_before(table, self._chance))
                continue
            if addressed := [seat for seat in self.seats if seat.addressed]:
                addressed[0].addressed = False
                await self._wait(pause_to_reply(table, self._chance))
                self.seats.sort(key=lambda seat: seat is not addressed[0])
            async with self._thinking(self._address, len(self.seats)) as work:
                if not (table := self._table()) or table.step != step:
                    continue
                self._news = False
                turn = await self._next_turn(work)
            if turn:
                await self._take_turn(step, *turn)

    async def _next_turn(self, work: Worker) -> Intent:
        """The first bot with something to do. Once none has, they say that they are ready."""
        thoughts = [(seat, seat.thought()) for seat in self.seats]
        ready = next(((seat, said) for seat in self.seats if (said := seat.readiness())), None)
        return await work(
            lambda: next(((seat, said) for seat, think in thoughts if (said := think())), ready)
        )

    async def _take_turn(self, step: int, seat: _Seat, commands: Sequence[Command]) -> None:
        self._news = True
        if seat in self.seats:
            after = self.seats.index(seat) + 1
            self.seats = self.seats[after:] + self.seats[:after]
        for command in commands:
            if not (table := self._table()) or table.step != step:
                return
            accepted = await seat.send(command)
            if seat.table.step != step:
                return
            if not accepted:
                # Perhaps the disk is full. This wait is no part of the pace, or a refusal would spin.
                await asyncio.sleep(RETRY_SECONDS)
                return
            await self._wait(pause_after(seat.table, command, self._chance))


class LiveBots:
    """A `World.bot`. `pace` multiplies every pause. By default they think on the event loop."""

    def __init__(
        self, pace: float = 1.0, thinking: Thinking = _at_once, chance: Random | None = None
    ) -> None:
        self._pace, self._thinking, self._chance = pace, thinking, chance or Random()
        self._companies: dict[str, _Company] = {}

    async def __call__(self, connection: Connection) -> None:
        seat = _Seat(connection, self._chance)
        company = None
        try:
            async for update in connection:
                seat.take(update)
                if company is None:
                    new = _Company(self._pace, self._thinking, self._chance, connection.address)
                    company = self._companies.setdefault(connection.code, new)
                    company.seats.append(seat)
                company.nudge()
        finally:
            seat.settle(False)
            if company:
                company.seats.remove(seat)
                if not company.seats:
                    del self._companies[connection.code]
                    if company.task:
                        company.task.cancel()
