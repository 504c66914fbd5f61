"""Carrying games from rooms to their clubs. A room's log is the truth, so what was missed is made up."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from weakref import WeakKeyDictionary

from mafia.club.book import Club, Event
from mafia.host.state import Record
from mafia.rooms.clubs.keeper import Clubs, NoClub
from mafia.rooms.clubs.played import news
from mafia.rooms.quotas.allowance import Allowance
from mafia.runtime.faults import logger, report
from mafia.runtime.follower import Follower
from mafia.runtime.log import Damaged, Saved
from mafia.runtime.storage import StoreError

RETRY = 2
"""Seconds."""
RECENT = 20
"""So many of a club's rooms, those that were last heard from, are asked for what a crash kept back."""


class Post(Follower):
    def __init__(
        self, clubs: Clubs, find: Callable[[str], Awaitable[Saved | None]], now: Callable[[], int]
    ) -> None:
        self._clubs, self._find = clubs, find
        self._followed: WeakKeyDictionary[Saved, tuple[Record, ...]] = WeakKeyDictionary()
        self._tasks: dict[Saved, asyncio.Task[None]] = {}
        self._rounds = Allowance(1, 60, now)

    def follow(self, saved: Saved) -> None:
        if saved.room.club and saved not in self._tasks and self._followed.get(saved) != saved.room.records:
            self._tasks[saved] = asyncio.create_task(self._carry(saved))

    async def _carry(self, saved: Saved) -> None:
        try:
            while self._followed.get(saved) != (records := saved.room.records):
                if await self.catch_up(saved):
                    self._followed[saved] = records
                else:
                    await asyncio.sleep(RETRY)
        finally:
            del self._tasks[saved]

    async def catch_up(self, saved: Saved) -> bool:
        async def decide(club: Club) -> list[Event]:
            return news(club, saved.room, saved.length)

        try:
            if saved.room.club and (refusal := await self._clubs.write(saved.room.club, decide)):
                logger.warning("The club of room %s takes no more games: %s.", saved.room.code, refusal.code)
        except StoreError:
            return False
        except (NoClub, Damaged):
            pass
        except Exception as error:
            report(f"The games of room {saved.room.code} could not go to its club.", error)
        return True

    async def go_round(self, club: Club) -> None:
        """At most once a minute. After a crash, a room that nobody comes back to sends nothing."""
        if self._rounds.take(club.id):
            for link in list(club.links.values())[-RECENT:]:
                with suppress(Damaged):
                    if (saved := await self._find(link.code)) and saved.room.link == link.id:
                        await self.catch_up(saved)

    async def stop(self, patience: float) -> None:
        if tasks := list(self._tasks.values()):
            await asyncio.wait(tasks, timeout=patience)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
