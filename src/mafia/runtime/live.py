"""A room in memory: its queue and its timer. A turn decides, saves, and only then answers and publishes."""

import asyncio

from mafia.host import Key, Room, wake_at
from mafia.runtime.audience import Audience
from mafia.runtime.batch import Batch
from mafia.runtime.connection import Connection
from mafia.runtime.faults import logger, report
from mafia.runtime.follower import Follower
from mafia.runtime.log import Saved
from mafia.runtime.quota import bots_at_play
from mafia.runtime.saving import Saver
from mafia.runtime.storage import Conflict
from mafia.runtime.switchboard import Switchboard
from mafia.runtime.wire import ByeReason, Dial, ForTheRoom, Request, Signal
from mafia.runtime.world import BotPlayer, World

IDLE = 60_000
"""Milliseconds after which a room with nobody connected leaves memory."""
OUTAGE = 2_000
"""A save that takes this long has kept people from playing, so the step gets its time again."""
ASLEEP = 10_000
"""A deadline that is noticed this late has passed while the machine slept, with the same effect."""
RETRY = 1_000
QUEUE = 1_000
VIEWERS = 200


class LiveRoom:
    def __init__(
        self, saved: Saved, saver: Saver, world: World, address: str = "", follower: Follower | None = None
    ) -> None:
        """The bots of a game that is running already count for the `address` that has come back to it."""
        self.saved = saved
        self._follower = follower or Follower()
        self._saver = saver
        self._world = world
        self._switchboard = Switchboard(world.ice)
        self._audience = Audience(saved, world.now(), self._switchboard)
        self._queue: list[tuple[Connection, Request]] = []
        self._bots: dict[Key, asyncio.Task[None]] = {}
        self._opened_by = address
        self._count_bots(len(bots_at_play(saved.room)))
        self._work = asyncio.Event()
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at: int | None = None
        self._retry_at: int | None = None
        self._used_at = self._published_at = world.now()
        self._stirred = True
        """Time has passed or the presence has changed, so the host must be asked what follows."""
        self._interrupted = True
        self._to_pause = False
        self.closing = False

    @property
    def room(self) -> Room:
        return self.saved.room

    @property
    def attended(self) -> bool:
        return bool(self._audience.online)

    @property
    def online(self) -> frozenset[Key]:
        return self._audience.online

    def attach(self, key: Key, address: str, patches: bool = False) -> Connection:
        room = self.room
        if not room.admits(key):
            return Connection.refused(room.code, key, "locked")
        # However many come to watch, a device that the game needs gets back in.
        needed = key in room.keys or key in (room.speaker, room.shared)
        if not needed and len(self._audience.connections) >= VIEWERS:
            return Connection.refused(room.code, key, "too-many")
        connection = Connection(room.code, key, self, address, patches)
        self._audience.add(connection)
        self._stir()
        return connection

    def detach(self, connection: Connection) -> None:
        self._used_at = self._world.now()
        self._audience.remove(connection, self._used_at)
        self._stir()

    def submit(self, connection: Connection, message: ForTheRoom) -> None:
        if isinstance(message, Signal):
            self._switchboard.pass_on(connection, message, self._world.now())
        elif isinstance(message, Dial):
            self._switchboard.dial(connection, message)
            self._work.set()
        elif len(self._queue) >= QUEUE:
            connection.close("busy")
        else:
            self._queue.append((connection, message))
            self._work.set()

    def pause(self) -> None:
        self._to_pause = True
        self._stir()

    def close(self, reason: ByeReason) -> None:
        """Send everyone away. `run` returns after a last turn, which stores the time left."""
        self.closing = True
        self._queue.clear()
        for connection in self._audience.connections:
            connection.close(reason)
        self._stir()

    def _stir(self) -> None:
        self._stirred = True
        self._work.set()

    async def run(self) -> None:
        try:
            while not self.closing:
                self._work.clear()
                await self._turn()
                if self.room.shut:
                    self.close("shut")
                    return
                self._seat_bots()
                self._set_timer()
                await self._work.wait()
            await self._turn()
        except Conflict:
            logger.warning("Room %s has moved to another server.", self.room.code)
        except Exception as error:
            report(f"Room {self.room.code} has stopped.", error)
            self.close("damaged")
        finally:
            self.close("restart")
            self._count_bots(0)
            for task in self._bots.values():
                task.cancel()
            if self._timer:
                self._timer.cancel()

    async def _turn(self) -> None:
        self._audience.admit()
        batch = Batch(self.saved, self._audience, self._world)
        sound = True
        pause, self._to_pause = self._to_pause, False
        if (due := wake_at(self.room)) is not None and batch.now - due >= ASLEEP:
            self._interrupted = True
        if self._stirred or self._interrupted:
            self._stirred = False
            sound = batch.pass_time(self._interrupted, pause)
        requests, self._queue = self._queue, []
        for connection, request in requests:
            batch.judge(connection, request)
        stored = not batch.entries or await self._save(batch)
        if stored:
            self.saved.extend(batch.entries, batch.room)
            self._follower.follow(self.saved)
        else:
            batch.refuse_unsaved()
            self._to_pause |= pause
        now = self._world.now()
        self._interrupted = not stored or now - batch.now >= OUTAGE
        self._retry_at = now + RETRY if self._interrupted or not sound else None
        self._published_at = now
        self._audience.publish(now, batch.acks)

    async def _save(self, batch: Batch) -> bool:
        if batch.room.shut:
            return await self._follower.catch_up(self.saved) and await self._saver.delete(batch.room.code)
        return await self._saver.append(self.saved.rows(batch.entries, batch.room, batch.now))

    def _set_timer(self) -> None:
        now, room = self._world.now(), self.room
        away_at = self._audience.owner_away_at(room)
        times = (
            self._retry_at or wake_at(room),
            away_at if away_at is not None and away_at > self._published_at else None,
            None if self.attended else self._used_at + IDLE,
        )
        at = min((time for time in times if time is not None), default=None)
        if at == self._timer_at:
            return
        if self._timer:
            self._timer.cancel()
        self._timer_at = at
        if at is not None:
            self._timer = asyncio.get_running_loop().call_later(max(1, at - now) / 1000, self._ring)

    def _ring(self) -> None:
        self._timer_at = None
        if not self.attended and self._world.now() >= self._used_at + IDLE:
            self.close("restart")
        self._stir()

    def _count_bots(self, bots: int) -> str:
        return self.saved.quota.count_bots(self.room.code, bots, self._opened_by)

    def _seat_bots(self) -> None:
        keys, play = bots_at_play(self.room), self._world.bot
        address = self._count_bots(len(keys))
        if play is None or self.closing:
            return
        for key in [key for key in self._bots if key not in keys]:
            self._bots.pop(key).cancel()
        for key in keys:
            if key not in self._bots:
                self._bots[key] = asyncio.create_task(self._play(play, key, address))

    async def _play(self, play: BotPlayer, key: Key, address: str) -> None:
        while not self.closing:
            connection = self.attach(key, address)
            try:
                await play(connection)
            except Exception as error:
                # Where it failed could tell the bot's card, so not even its seat is named.
                report(f"A bot in room {connection.code} has failed, and starts again.", error)
            finally:
                connection.close()
            await asyncio.sleep(5 * RETRY / 1000)
