"""What follows a finished game: its story in the group, and its result in the group's club."""

import asyncio
from contextlib import suppress

from mafia.rooms.clubs.groups import enrol
from mafia.runtime.log import Damaged
from mafia.server.store import StoreError
from mafia.server.telegram.mail.courier import Courier
from mafia.server.telegram.mail.memory import Group, Mailbox
from mafia.server.telegram.sittings.desk import Desk
from mafia.server.telegram.sittings.link import Link
from mafia.server.telegram.texts.news import story_note
from mafia.server.telegram.texts.wording import Wording

RETRY = 5.0


class Aftermath:
    def __init__(self, desk: Desk, group: Group, link: Link, box: Mailbox, courier: Courier) -> None:
        self._desk, self._group, self._link, self._box, self._courier = desk, group, link, box, courier
        self._enrolling: asyncio.Task[None] | None = None
        self._telling: asyncio.Task[None] | None = None

    @property
    def story_is_due(self) -> bool:
        return self._link.table.phase == "over" and "story" not in self._box.told

    def review(self, w: Wording) -> None:
        if w.table.games and not self._enrolling:
            self._enrolling = self._desk.tasks.start(self._enrol(w.table.code))
        if self.story_is_due and not self._telling:
            self._telling = self._desk.tasks.start(self._tell_story(w))

    async def _enrol(self, code: str) -> None:
        with suppress(Damaged):
            while True:
                with suppress(StoreError):
                    return await enrol(self._desk.rooms, code, self._group.title)
                await asyncio.sleep(RETRY)

    async def _tell_story(self, w: Wording) -> None:
        desk, notes = self._desk, []
        try:
            if (room := await desk.rooms.room(w.table.code)) and (records := room.records):
                notes = [await asyncio.to_thread(story_note, w, records[-1], desk.config.public_url)]
        finally:
            # The offer of a rematch waits for the story, so it must be let through even if this has failed.
            self._telling = None
            if self._link.table.step == w.table.step:
                self._box.told.add("story")
                self._courier.post(notes)
