"""All the clubs of one log. No server owns one: each catches up first, and tries again after a clash."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Sequence
from typing import Literal
from weakref import WeakValueDictionary

from mafia.club.book import Club, Event, ev
from mafia.rooms.clubs import limits
from mafia.rooms.clubs.deciding import Verdict
from mafia.rooms.clubs.log import CLUB_ID, SavedClub
from mafia.rooms.clubs.reports import Reports
from mafia.rules import Refusal
from mafia.runtime.log import read
from mafia.runtime.saving import Saver
from mafia.runtime.storage import Conflict, Log, NotSaved, Unreachable

KEPT = 40_000_000
"""Characters of log, in all, whose clubs are remembered."""
LEAST = 10_000
"""What the smallest club counts for."""
PATIENCE = 30
"""Seconds to wait for the store."""
TRIES = 50

Decide = Callable[[Club], Awaitable[Verdict]]


class NoClub(Exception):
    pass


def _outgrown(saved: SavedClub, events: Sequence[Event]) -> Refusal | None:
    club = saved.club
    if len(club.games) > limits.GAMES:
        return Refusal("club-games", n=limits.GAMES)
    if len(club.people) > limits.PEOPLE:
        return Refusal("club-people", n=limits.PEOPLE)
    if len(club.seasons) > limits.SEASONS:
        return Refusal("club-seasons", n=limits.SEASONS)
    most = limits.LOG_BYTES + 100_000 * isinstance(events[0], ev.Rekeyed)
    return Refusal("club-full") if saved.size > most else None


class Clubs:
    """Its methods raise `NoClub`, `Damaged` or a `StoreError`."""

    def __init__(self, log: Log, saver: Saver) -> None:
        self._log, self._saver = log, saver
        self._known: OrderedDict[str, SavedClub] = OrderedDict()
        self._reports: dict[str, Reports] = {}
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.slow_work = asyncio.Semaphore(2)
        """Each thread that computes takes turns from the rooms, so there are few."""

    def _lock(self, id: str) -> asyncio.Lock:
        if not CLUB_ID.fullmatch(id):
            raise NoClub
        return self._locks.setdefault(id, asyncio.Lock())

    async def club(self, id: str) -> Club:
        async with self._lock(id):
            return (await self._existing(id)).club

    def reports(self, club: Club) -> Reports:
        """What has been worked out of this very state is kept until the club changes."""
        known = self._reports.get(club.id)
        if known is None or known.club is not club:
            known = Reports(club)
            if club.id in self._known:
                self._reports[club.id] = known
        return known

    async def found(self, id: str, events: Sequence[Event]) -> None:
        """Founding a club again changes nothing."""
        async with self._lock(id):
            await self._append(SavedClub(), id, events, "")

    async def write(self, id: str, decide: Decide, request: str = "") -> Refusal | None:
        """Save what `decide` makes of the club as it is now, unless this `request` has been saved before."""
        async with self._lock(id):
            for _ in range(TRIES):
                saved = await self._existing(id)
                if request in saved.requests:
                    return None
                events = await decide(saved.club)
                if isinstance(events, Refusal) or not events:
                    return events if isinstance(events, Refusal) else None
                if (outcome := await self._append(saved, id, events, request)) is not False:
                    return outcome
        raise NotSaved("other servers keep writing first")

    async def _append(
        self, saved: SavedClub, id: str, events: Sequence[Event], request: str
    ) -> Refusal | Literal[False] | None:
        """False: another server has written first."""
        rows = await saved.rows(id, events, request)
        # Reading the rows first keeps out of the log whatever could not be read back.
        if refusal := _outgrown(later := await saved.after(rows), events):
            return refusal
        try:
            async with asyncio.timeout(PATIENCE):
                if not await self._saver.append(rows):
                    raise NotSaved("the store refused the club")
        except Conflict:
            return False
        except TimeoutError:
            raise Unreachable("no answer") from None
        self._remember(id, later)
        return None

    async def _existing(self, id: str) -> SavedClub:
        saved = self._known.get(id) or SavedClub()
        rows = await read(self._log, id, max(0, saved.length - 1))
        # Another server may have deleted the club.
        if saved.last and rows[:1] != [saved.last]:
            self._forget(id)
            saved, rows = SavedClub(), await read(self._log, id)
        if not rows:
            raise NoClub
        self._remember(id, saved := await saved.after(rows[1:] if saved.last else rows))
        return saved

    def _remember(self, id: str, saved: SavedClub) -> None:
        self._known[id] = saved
        self._known.move_to_end(id)
        while len(self._known) > 1 and sum(LEAST + one.size for one in self._known.values()) > KEPT:
            self._forget(next(iter(self._known)))

    def _forget(self, id: str) -> None:
        self._known.pop(id, None)
        self._reports.pop(id, None)

    async def delete(self, id: str) -> None:
        async with self._lock(id):
            await self._log.delete(id)
            self._forget(id)
