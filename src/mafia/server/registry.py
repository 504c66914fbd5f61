"""A server's rooms: it may share its store with other servers, and deletes the lobbies that were left."""

from contextlib import suppress

from mafia.rooms.clubs.registry import ClubRegistry
from mafia.rooms.registry import Relay
from mafia.runtime.faults import report
from mafia.runtime.log import Damaged
from mafia.runtime.storage import NotSaved
from mafia.runtime.world import World
from mafia.server.store import Corrupt, GroupCommit, Store, StoreError

LOBBY_LIFE = 7 * 24 * 3_600_000
"""Milliseconds after its last change until a room in which no game was ever dealt is deleted."""


class Rooms(ClubRegistry):
    def __init__(self, store: Store, world: World | None = None, relay: Relay | None = None) -> None:
        super().__init__(GroupCommit(store), world, relay)
        self.store = store

    async def _acquire(self, code: str) -> str | None:
        try:
            return await self.store.acquire(code)
        except StoreError as error:
            self.archive.outage.failed(error)
            raise

    async def _release(self, code: str) -> None:
        # A lease that stays behind does no harm: other servers send the room's guests here.
        with suppress(StoreError):
            await self.store.release(code)

    async def delete(self, code: str, stale_before: int | None = None) -> bool:
        """Delete a room and its games, unless it is in use. Raises a `StoreError`."""
        with suppress(Damaged):
            if (
                stale_before is None
                and (saved := await self.saved(code))
                and not await self.post.catch_up(saved)
            ):
                raise NotSaved("its club has yet to get its games")
        async with self._lock(code):
            if code in self.live or await self.store.acquire(code):
                return False
            try:
                # People may have come, played and gone since it was found stale.
                if stale_before is not None and not await self.store.stale_lobbies(stale_before, code):
                    return False
                await self.store.delete(code)
                self.archive.forget(code)
            finally:
                await self._release(code)
        return True

    async def expire(self) -> None:
        """Delete the rooms in which no game was ever dealt, and nothing has happened for `LOBBY_LIFE`."""
        before = self.world.now() - LOBBY_LIFE
        try:
            for code in await self.store.stale_lobbies(before):
                # The store reports its damage, and one such room must not keep all the later ones.
                with suppress(Corrupt):
                    await self.delete(code, before)
        except StoreError as error:
            report("Old empty rooms could not be deleted.", error)
