"""Many rooms' writes in one transaction: whatever arrives during one commit goes into the next."""

import asyncio
from collections.abc import Sequence

from mafia.runtime.storage import Conflict, Corrupt, Row
from mafia.server.store.base import Store

PACE = 0.005
"""Seconds from one commit to the next while writes crowd in. A commit costs as much CPU as a command."""

_Write = tuple[Sequence[Row], asyncio.Future[None]]


class GroupCommit:
    """A `Log` over a store."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: list[_Write] = []
        self._task: asyncio.Task[None] | None = None

    def append(self, rows: Sequence[Row]) -> asyncio.Future[None]:
        """As `Store.append`."""
        loop = asyncio.get_running_loop()
        saved = loop.create_future()
        self._waiting.append((rows, saved))
        if self._task is None:
            self._task = loop.create_task(self._drain())
        return saved

    async def read(self, room: str, start: int = 0) -> list[Row]:
        return await self._store.read(room, start)

    async def delete(self, room: str) -> None:
        await self._store.delete(room)

    async def _drain(self) -> None:
        clock = asyncio.get_running_loop().time
        while self._waiting:
            group, self._waiting = self._waiting, []
            began = clock()
            await self._commit(group)
            if len(group) > 1 or self._waiting:
                await asyncio.sleep(began + PACE - clock())
        self._task = None

    async def _commit(self, group: list[_Write]) -> None:
        try:
            await self._store.append([row for rows, _ in group for row in rows])
        except Exception as error:
            if isinstance(error, (Conflict, Corrupt)) and len(group) > 1:
                # One room's conflict or broken page must not fail the others.
                await self._commit(group[: len(group) // 2])
                await self._commit(group[len(group) // 2 :])
                return
            for _, saved in group:
                if not saved.done():
                    saved.set_exception(error)
        else:
            for _, saved in group:
                if not saved.done():
                    saved.set_result(None)
