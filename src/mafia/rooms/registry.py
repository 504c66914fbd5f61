"""All of a server's rooms: making them, loading them when someone comes, and letting them go."""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress
from weakref import WeakValueDictionary

from mafia.host import Key, open_room
from mafia.host.room import Record
from mafia.host.settings import Way
from mafia.locales import Language
from mafia.rooms.connection import Connection
from mafia.rooms.faults import report
from mafia.rooms.live import LiveRoom
from mafia.rooms.log import Damaged, Entry, Saved, load
from mafia.rooms.saving import Saver
from mafia.rooms.world import World
from mafia.store import Conflict, NotSaved, Store, StoreError, Unreachable

CODE = re.compile(r"[0-9]{6}|[0-9]{18}")
"""Six digits can be typed, and so guessed. A Telegram group's room is private, and has three times six."""
LOBBY_LIFE = 7 * 24 * 3_600_000
"""Milliseconds after its last change until a room in which no game was ever dealt is deleted."""
PATIENCE = 10
"""Seconds to wait for the store before telling someone to try again."""

Relay = Callable[[str, str, Key], Connection]
"""Connects to a room on the server at an address."""


class Rooms:
    """It needs only a running event loop, and no thread or socket beyond what its store has."""

    def __init__(self, store: Store, world: World | None = None, relay: Relay | None = None) -> None:
        self.store = store
        self.world = world or World()
        self.saver = Saver(store)
        self.live: dict[str, LiveRoom] = {}
        self.stopping = False
        self._relay = relay
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def _lock(self, code: str) -> asyncio.Lock:
        """Held while a room that is not in memory is made, read or deleted."""
        return self._locks.setdefault(code, asyncio.Lock())

    async def create(self, way: Way, key: Key | Callable[[str], Key], language: Language = "ru") -> str:
        """Make a room and give its code. The owner's `key` may depend on the code. Raises a `StoreError`."""
        try:
            async with asyncio.timeout(PATIENCE):
                for _ in range(100):
                    code = "".join(self.world.new_code() for _ in range(3 if way == "telegram" else 1))
                    if await self._create(code, way, key(code) if callable(key) else key, language):
                        return code
        except TimeoutError:
            raise Unreachable("no answer") from None
        raise NotSaved("no free room code")

    async def _create(self, code: str, way: Way, key: Key, language: Language) -> bool:
        opened = open_room(code, way, key, language)
        rows = Saved(opened.room).rows([Entry(opened.events)], opened.room, self.world.now())
        async with self._lock(code):
            if code in self.live or await self.store.acquire(code):
                return False
            try:
                if not await self.saver.append(rows):
                    raise NotSaved("the store refused the room")
            except Conflict:
                return False
            finally:
                await self._release(code)
        return True

    async def connect(self, code: str, key: Key, relay: bool = True) -> Connection:
        """Enter a room, on whichever server has it. On failure, the first message is a `Bye`."""
        if not CODE.fullmatch(code):
            return Connection.refused(code, key, "no-room")
        try:
            async with asyncio.timeout(PATIENCE), self._lock(code):
                place = await self._find(code)
        except Damaged:
            return Connection.refused(code, key, "damaged")
        except (StoreError, TimeoutError):
            return Connection.refused(code, key, "busy")
        if self.stopping:
            return Connection.refused(code, key, "restart")
        if isinstance(place, LiveRoom):
            return place.attach(key)
        if place is None:
            return Connection.refused(code, key, "no-room")
        return (
            self._relay(place, code, key) if relay and self._relay else Connection.refused(code, key, "busy")
        )

    async def _find(self, code: str) -> LiveRoom | str | None:
        """The room, or the address of the server that has it."""
        if live := self.live.get(code):
            if not live.closing:
                return live
            await asyncio.wait([self._tasks[code]])
        if self.stopping:
            return None
        if address := await self.store.acquire(code):
            return address
        try:
            saved = await load(self.store, code)
            if saved and not self.stopping:
                self.live[code] = LiveRoom(saved, self.saver, self.world)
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

    async def _release(self, code: str) -> None:
        # A lease that stays behind does no harm: other servers send the room's guests here.
        with suppress(StoreError):
            await self.store.release(code)

    async def records(self, code: str) -> tuple[Record, ...] | None:
        """A room's finished games, on any server; None if there is no room. Raises as `load` does."""
        if live := self.live.get(code):
            return live.room.records
        # Many who ask at once must not each hold the whole log in memory.
        async with self._lock(f"records of {code}"):
            saved = await load(self.store, code) if CODE.fullmatch(code) else None
        return saved.room.records if saved else None

    async def delete(self, code: str, stale_before: int | None = None) -> bool:
        """Delete a room and its games, unless it is in use. Raises a `StoreError`."""
        async with self._lock(code):
            if code in self.live or await self.store.acquire(code):
                return False
            try:
                # People may have come, played and gone since it was found stale.
                if stale_before is not None and not await self.store.stale_lobbies(stale_before, code):
                    return False
                await self.store.delete(code)
            finally:
                await self._release(code)
        return True

    async def expire(self) -> None:
        """Delete the rooms in which no game was ever dealt, and nothing has happened for `LOBBY_LIFE`."""
        before = self.world.now() - LOBBY_LIFE
        try:
            for code in await self.store.stale_lobbies(before):
                await self.delete(code, before)
        except StoreError as error:
            report("Old empty rooms could not be deleted.", error)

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
