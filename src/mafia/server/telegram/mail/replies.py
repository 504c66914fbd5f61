"""Answers to commands and menus. They share each chat's allowance with the game, and give way to it."""

import asyncio
from typing import NamedTuple

from mafia.server.telegram.api.buttons import Keyboard
from mafia.server.telegram.api.client import Address, Letter
from mafia.server.telegram.api.errors import ApiError, Busy
from mafia.server.telegram.api.pace import REPLIES_MINUTE
from mafia.server.telegram.mail.register import Register, new_key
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
    def __init__(self, register: Register, tasks: Tasks) -> None:
        self._register, self._api = register, register.api
        self._tasks = tasks
        self._waiting: dict[int, list[tuple[str, Notice]]] = {}
        """Each with its key in the register."""

    async def restore(self) -> None:
        for chat, queue in (await self._register.memory.read("replies", list[tuple[str, Notice]])).items():
            self._queue(int(chat)).extend(queue)

    def _queue(self, chat: int) -> list[tuple[str, Notice]]:
        if chat not in self._waiting:
            self._waiting[chat] = []
            self._tasks.start(self._deliver(chat))
        return self._waiting[chat]

    def _keep(self, chat: int) -> None:
        self._register.memory.keep(f"replies/{chat}", self._waiting.get(chat) or None)

    def post(self, reply: Notice) -> None:
        queue = self._queue(reply.to.chat)
        if reply.replaces and len(queue) > 1 and queue[-1][1].replaces == reply.replaces:
            queue.pop()
        if len(queue) < WAITING and (reply.replaces or all(reply != other for _, other in queue)):
            queue.append((new_key(), reply))
        self._keep(reply.to.chat)

    async def _deliver(self, chat: int) -> None:
        queue = self._waiting[chat]
        give_up = now() + LIFE
        try:
            while queue and now() < give_up:
                if (wait := self._api.pace(chat).free_at(REPLIES_MINUTE) - now()) > 0:
                    await asyncio.sleep(wait)
                    continue
                try:
                    await self._send(*queue[0])
                except Busy:
                    continue
                except ApiError:
                    pass
                del queue[0]
                self._keep(chat)
                give_up = now() + LIFE
        finally:
            del self._waiting[chat]
        self._keep(chat)

    async def _send(self, key: str, reply: Notice) -> None:
        if reply.replaces:
            await self._api.edit(reply.to.chat, reply.replaces, reply.text, reply.keyboard)
        else:
            letter = Letter(reply.text, reply.keyboard, reply.card, secret=bool(reply.card))
            await self._register.send(reply.to, letter, key, urgent=True)
