"""Rooms, and the clubs that share their log."""

from mafia.rooms.clubs.keeper import Clubs
from mafia.rooms.clubs.post import Post
from mafia.rooms.registry import PATIENCE, Registry, Relay
from mafia.runtime.storage import Log
from mafia.runtime.world import World


class ClubRegistry(Registry):
    def __init__(self, log: Log, world: World | None = None, relay: Relay | None = None) -> None:
        super().__init__(log, world, relay)
        self.clubs = Clubs(log, self.saver)
        self.follower = self.post = Post(self.clubs, self.saved, self.world.now)

    async def stop(self) -> None:
        await super().stop()
        await self.post.stop(PATIENCE)
