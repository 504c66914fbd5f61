"""All the rooms of one log: making them, loading them when someone comes, and letting them go."""

import asyncio
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from weakref import WeakValueDictionary

from mafia.host import Decision, Event, Key, Room, Way, open_room
from mafia.host.staging import STAGINGS
from mafia.locales import Language
from mafia.rooms.archive import Archive
from mafia.rooms.quotas.allowance import Allowance
from mafia.rooms.quotas.bots import BotQuota
from mafia.rooms.quotas.room import NAMINGS, RoomQuota
from mafia.runtime.connection import Connection
from mafia.runtime.follower import Follower
from mafia.runtime.live import LiveRoom
from mafia.runtime.log import Damaged, Saved, first_rows
from mafia.runtime.quota import bots_at_play
from mafia.runtime.saving import Saver
from mafia.runtime.storage import Conflict, Corrupt, Log, NotSaved, StoreError, Unreachable
from mafia.runtime.wire import ByeReason
from mafia.runtime.world import World

CODE = re.compile(r"[0-9]{6}|[0-9]{18}")
"""Six digits can be typed, and so guessed. A Telegram group's room is private, and has three times six."""
PATIENCE = 10
"""Seconds to wait for the store before telling someone to try again."""

Relay = Callable[[str, str, Key, str, bool], Connection]
"""Connects to a room on another server: given that, the code, and a guest's key, address and `patches`."""


class _Crowded(Exception):
    """A game's bots cannot come back yet. It stays as it is, with its clock stopped."""

    def __init__(self, reason: ByeReason) -> None:
        self.reason = reason


class Registry:
    """It needs only a running event loop, and no thread or socket beyond what its log has."""

    def __init__(self, log: Log, world: World | None = None, relay: Relay | None = None) -> None:
        self.world = world or World()
        self.saver = Saver(log)
        self.bots = BotQuota()
        namings = Allowance(NAMINGS, 3600, self.world.now)
        self.archive = Archive(log, self.world.now, lambda: RoomQuota(self.bots, namings, self.world.now))
        self.follower = Follower()
        self.live: dict[str, LiveRoom] = {}
        self.stopping = False
        self._relay = relay
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def _lock(self, code: str) -> asyncio.Lock:
        """Held while a room that is not in memory is made, read or deleted."""
        return self._locks.setdefault(code, asyncio.Lock())

    async def create(
        self, way: Way, key: Key | Callable[[str], Key], language: Language = "ru", more: Sequence[Event] = ()
    ) -> str:
        """Make a room and give its code. The owner's `key` may depend on the code. Raises a `StoreError`."""
        # A group's code is the only key to its games, so it must be beyond guessing.
        parts = 3 if STAGINGS[way].run_by == "group" else 1
        try:
            async with asyncio.timeout(PATIENCE):
                for _ in range(100):
                    code = "".join(self.world.new_code() for _ in range(parts))
                    owner = key(code) if callable(key) else key
                    if await self._create(code, open_room(code, way, owner, language, more)):
                        return code
        except TimeoutError:
            self.saver.outage.failed(error := Unreachable("no answer"))
            raise error from None
        raise NotSaved("no free room code")

    async def _create(self, code: str, opened: Decision) -> bool:
        rows = first_rows(opened, self.world.now())
        async with self._lock(code):
            if code in self.live or await self._acquire(code):
                return False
            try:
                if not await self.saver.append(rows):
                    raise NotSaved("the store refused the room")
            except (Conflict, Corrupt):
                return False
            finally:
                await self._release(code)
        return True

    async def connect(
        self, code: str, key: Key, relay: bool = True, address: str = "", patches: bool = False
    ) -> Connection:
        """Enter a room, on whichever server has it. On failure, the first message is a `Bye`.

        Whoever comes from no `address`, as a Telegram group does, is an address of their own.
        """
        address = address or key
        if not CODE.fullmatch(code):
            return Connection.refused(code, key, "no-room")
        try:
            async with asyncio.timeout(PATIENCE), self._lock(code):
                place = await self._find(code, address)
        except Damaged:
            return Connection.refused(code, key, "damaged")
        except _Crowded as crowded:
            return Connection.refused(code, key, crowded.reason)
        except TimeoutError:
            self.archive.outage.failed(Unreachable("no answer"))
            return Connection.refused(code, key, "busy")
        except StoreError:
            return Connection.refused(code, key, "busy")
        if self.stopping:
            return Connection.refused(code, key, "restart")
        if isinstance(place, LiveRoom):
            return place.attach(key, address, patches)
        if place is None:
            return Connection.refused(code, key, "no-room")
        if relay and self._relay:
            return self._relay(place, code, key, address, patches)
        return Connection.refused(code, key, "busy")

    async def _find(self, code: str, address: str) -> LiveRoom | str | None:
        """The room, or the address of the server that has it."""
        if live := self.live.get(code):
            if not live.closing:
                return live
            await asyncio.wait([self._tasks[code]])
        if self.stopping:
            return None
        if holder := await self._acquire(code):
            return holder
        try:
            saved = await self.archive.load(code)
            if saved and not self.stopping:
                if bots_at_play(saved.room) and (reason := self.bots.overrun(address)):
                    raise _Crowded(reason)
                self.archive.forget(code)
                self.live[code] = LiveRoom(saved, self.saver, self.world, address, self.follower)
                self._tasks[code] = asyncio.create_task(self._host(code))
        finally:
            if code not in self.live:
                await self._release(code)
        return self.live.get(code)

    async def _host(self, code: str) -> None:
        try:
            await self.live[code].run()
            await self._release(code)
        finally:
            del self.live[code], self._tasks[code]

    async def _acquire(self, code: str) -> str | None:
        """None: the room is ours. Otherwise, the address of the server that has it."""
        return None

    async def _release(self, code: str) -> None:
        """Let other servers have the room."""

    async def room(self, code: str) -> Room | None:
        """A room as it is now, secrets and all, on whichever server. Raises `Damaged` or a `StoreError`."""
        return saved.room if (saved := await self.saved(code)) else None

    async def saved(self, code: str) -> Saved | None:
        if not CODE.fullmatch(code):
            return None
        async with self._lock(code):
            return live.saved if (live := self.live.get(code)) else await self.archive.load(code)

    async def pause(self, code: str) -> None:
        """Pause a room's game, in memory or not. Raises `Damaged` or a `StoreError`."""
        with suppress(_Crowded):
            async with self._lock(code):
                if isinstance(live := await self._find(code, code), LiveRoom):
                    live.pause()

    async def put_away(self, code: str) -> None:
        """Take a room out of memory, so that its log may be changed. Its viewers come back by themselves."""
        if live := self.live.get(code):
            live.close("restart")
            await asyncio.wait([self._tasks[code]])

    async def stop(self) -> None:
        """Send everyone away with `restart`, and store each game's time left."""
        self.stopping = True
        for live in self.live.values():
            live.close("restart")
        if self._tasks:
            _, stuck = await asyncio.wait(self._tasks.values(), timeout=PATIENCE)
            for task in stuck:
                task.cancel()
            await asyncio.gather(*stuck, return_exceptions=True)
