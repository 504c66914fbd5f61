"""Keeping each group's invitation pinned for as long as it is one. A bot that may not pin says nothing."""

from aiogram import methods

from mafia.server.telegram.api.errors import ApiError, Busy
from mafia.server.telegram.api.pace import REPLIES_MINUTE
from mafia.server.telegram.mail.memory import Group
from mafia.server.telegram.sittings.desk import Desk


class Pins:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._wanted: dict[str, tuple[int, int] | None] = {}
        """By the id of each group whose pin is being changed."""

    def keep(self, group: Group, message: int | None) -> None:
        """Have this message pinned, and no other of the bot's."""
        wanted = (group.chat, message) if message else None
        if group.id in self._wanted:
            self._wanted[group.id] = wanted
        elif wanted != group.pinned:
            self._wanted[group.id] = wanted
            self._desk.tasks.start(self._follow(group))

    async def _follow(self, group: Group) -> None:
        api = self._desk.api
        try:
            while (wanted := self._wanted[group.id]) != group.pinned:
                if group.pinned:
                    # With no id it would take down the latest pin, which may be the group's own.
                    unpin = methods.UnpinChatMessage(chat_id=group.pinned[0], message_id=group.pinned[1])
                    await api.insist(unpin, attempts=20)
                    group.pinned = None
                elif wanted:
                    await api.pace(wanted[0]).wait(REPLIES_MINUTE)
                    if wanted == self._wanted[group.id]:
                        await self._pin(group, wanted)
                self._desk.remember(group)
        finally:
            del self._wanted[group.id]

    async def _pin(self, group: Group, wanted: tuple[int, int]) -> None:
        # Noted first, so that a pin made just before a crash is still taken down.
        group.pinned = wanted
        self._desk.remember(group)
        try:
            await self._desk.api.pin(*wanted)
        except Busy:
            group.pinned = None
        except ApiError:
            pass
