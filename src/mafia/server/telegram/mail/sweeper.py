"""Deleting what people write out of turn. However much they write, it costs a chat one call a second."""

import asyncio

from aiogram import methods

from mafia.server.telegram.api.client import Api
from mafia.server.telegram.api.pace import GAP
from mafia.server.telegram.tasks import Tasks

AT_ONCE = 100
"""The most that `deleteMessages` takes."""


class Sweeper:
    def __init__(self, api: Api, tasks: Tasks) -> None:
        self._api, self._tasks = api, tasks
        self._litter: dict[int, list[int]] = {}

    def delete(self, chat: int, message: int) -> None:
        if chat not in self._litter:
            self._litter[chat] = []
            self._tasks.start(self._sweep(chat))
        self._litter[chat].append(message)

    async def _sweep(self, chat: int) -> None:
        litter = self._litter[chat]
        try:
            while litter:
                some, litter[:] = litter[:AT_ONCE], litter[AT_ONCE:]
                await self._api.insist(methods.DeleteMessages(chat_id=chat, message_ids=some), attempts=20)
                await asyncio.sleep(GAP)
        finally:
            del self._litter[chat]
