"""Answers to commands and menus. They share each chat's allowance with the game, and give way to it."""

import asyncio
from collections import deque
from typing import NamedTuple

from mafia.server.telegram.api.buttons import Keyboard
from mafia.server.telegram.api.client import Address, Api
from mafia.server.telegram.api.errors import ApiError, Busy
from mafia.server.telegram.api.pace import REPLIES_MINUTE
from mafia.server.telegram.tasks import Tasks, now

WAITING = 6
"""More than this many for one chat is a flood, and the rest get no answer."""
LIFE = 120.0


class Notice(NamedTuple):
    to: Address
    text: str
    keyboard: Keyboard = ()
    replaces: int | None = None
    card: bytes | None = None
    """A picture, of which the text is the caption."""


class Replies:
    def __init__(self, api: Api, tasks: Tasks) -> None:
        self._api = api
        self._tasks = tasks
        self._waiting: dict[int, deque[Notice]] = {}

    def post(self, reply: Notice) -> None:
        chat = reply.to.chat
        if chat not in self._waiting:
            self._waiting[chat] = deque()
            self._tasks.start(self._deliver(chat))
        queue = self._waiting[chat]
        if reply.replaces and len(queue) > 1 and queue[-1].replaces == reply.replaces:
            queue.pop()
        if len(queue) < WAITING and (reply.replaces or reply not in queue):
            queue.append(reply)

    async def _deliver(self, chat: int) -> None:
        queue = self._waiting[chat]
        give_up = now() + LIFE
        try:
            while queue and now() < give_up:
                if (wait := self._api.pace(chat).free_at(REPLIES_MINUTE) - now()) > 0:
                    await asyncio.sleep(wait)
                    continue
                try:
                    await self._send(queue[0])
                except Busy:
                    continue
                except ApiError:
                    pass
                queue.popleft()
                give_up = now() + LIFE
        finally:
            del self._waiting[chat]

    async def _send(self, reply: Notice) -> None:
        if reply.card:
            await self._api.send_card(reply.to.chat, reply.card, reply.text)
        elif reply.replaces:
            await self._api.edit(reply.to.chat, reply.replaces, reply.text, reply.keyboard)
        else:
            await self._api.send(reply.to, reply.text, reply.keyboard)
