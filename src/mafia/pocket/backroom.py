"""The second worker: bots at play. It knows only what each bot is told."""

import asyncio

import msgspec

from mafia.pocket.far_bots import Move, Told
from mafia.runtime.bot_seats import LiveBots
from mafia.runtime.connection import Connection, Frame
from mafia.runtime.faults import report
from mafia.runtime.wire import ForTheRoom, Request
from mafia.runtime.world import BotPlayer


class Bots:
    def __init__(self, play: BotPlayer | None = None) -> None:
        self._play = play or LiveBots()
        self._seats: dict[int, Connection] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._moves: asyncio.Queue[Move] = asyncio.Queue()

    async def tell(self, news: str) -> None:
        for told in msgspec.json.decode(news, type=list[Told]):
            if told.message:
                (self._seats.get(told.bot) or self._seat(told)).deliver(Frame(told.message))
            elif connection := self._seats.pop(told.bot, None):
                connection.close()

    def _seat(self, told: Told) -> Connection:
        connection = self._seats[told.bot] = Connection(told.room, str(told.bot), self)
        self._tasks.add(task := asyncio.create_task(self._play(connection)))
        task.add_done_callback(self._left)
        return connection

    def _left(self, task: asyncio.Task[None]) -> None:
        self._tasks.remove(task)
        if not task.cancelled() and (error := task.exception()):
            report("A bot has failed.", error)

    def submit(self, connection: Connection, message: ForTheRoom) -> None:
        if isinstance(message, Request):
            self._moves.put_nowait(Move(int(connection.key), message))

    def detach(self, connection: Connection) -> None:
        """The host knows already."""

    async def next_move(self) -> str:
        return msgspec.json.encode(await self._moves.get()).decode()
