"""Whoever must hear of a room's finished games."""

from mafia.runtime.log import Saved


class Follower:
    """This one wants nothing."""

    def follow(self, saved: Saved) -> None:
        """Called after each turn. It must not keep the room waiting."""

    async def catch_up(self, saved: Saved) -> bool:
        """The room is about to be deleted. False: not yet, since something would be lost."""
        return True
