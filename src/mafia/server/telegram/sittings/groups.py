"""All the groups that the bot knows, and the sittings that are open in them."""

import asyncio
import secrets
from typing import NamedTuple

from aiogram import types
from msgspec import convert, to_builtins

from mafia.host import commands as cmd
from mafia.host.settings import Settings
from mafia.locales import Language, Tongue
from mafia.rooms.clubs.groups import affiliation, new_club_id
from mafia.rules import Role, as_written
from mafia.server.store import StoreError
from mafia.server.telegram.mail.memory import Group, Mailbox
from mafia.server.telegram.sittings import calls
from mafia.server.telegram.sittings.chair import Chair
from mafia.server.telegram.sittings.desk import Desk
from mafia.server.telegram.sittings.pins import Pins
from mafia.server.telegram.sittings.sitting import Sitting, owner_key


def _as_before(settings: Settings, language: Language) -> cmd.Configure:
    saved = to_builtins(settings) | {
        "language": language,
        "own": to_builtins([*map(as_written, settings.own)]),
    }
    # What was never set is so in a new room too.
    given = {key: saved[key] for key in cmd.Configure.__struct_fields__ if saved[key] is not None}
    return convert(given, cmd.Configure)


class Tap(NamedTuple):
    data: str | None
    at: float
    answer: str
    alert: bool


class Groups:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.pins = Pins(desk)
        self.by_chat: dict[int, Group] = {}
        self.sittings: dict[str, Sitting] = {}
        """By room code."""
        self.taps: dict[int, Tap] = {}
        """Each user's last press, for as long as another may be its double."""

    async def restore(self) -> None:
        await self.desk.restore_mail()
        self.desk.drawn = await self.desk.memory.read("pictures", dict[Role, bytes])
        boxes: dict[str, dict[int, Mailbox]] = {}
        for key, box in (await self.desk.memory.read("box", Mailbox)).items():
            code, _, user = key.partition("/")
            boxes.setdefault(code, {})[int(user)] = box
        for group in (await self.desk.memory.read("group", Group)).values():
            self.by_chat[group.chat] = group
            if group.code:
                self.sittings[group.code] = Sitting(
                    self.desk, self, group, group.code, {0: Mailbox()} | boxes.get(group.code, {})
                )
            else:
                self.pins.keep(group, None)
        self.desk.tasks.start(self.desk.memory.run())

    async def settle(self) -> None:
        """Wait for the views of restored games: a press that is waiting must find its question."""
        links = [chair.link for sitting in self.sittings.values() for chair in sitting.chairs.values()]
        await asyncio.gather(*(link.opened() for link in (*links, *(s.link for s in self.sittings.values()))))
        for sitting in self.sittings.values():
            if sitting.group.calling:
                self.desk.tasks.start(calls.go_round(sitting))

    def set_online(self, online: bool) -> None:
        if online != self.desk.online:
            self.desk.online = online
            for sitting in self.sittings.values():
                sitting.bell.ring()

    def sitting_in(self, chat: int) -> Sitting | None:
        group = self.by_chat.get(chat)
        sitting = self.sittings.get(group.code or "") if group else None
        return sitting if sitting and sitting.link.has_view else None

    def tongue_in(self, chat: int) -> Tongue:
        return self.by_chat[chat].tongue if chat in self.by_chat else Tongue("ru")

    def invited_to(self, group: str) -> Sitting | None:
        return next((s for s in self.sittings.values() if s.group.id == group and s.link.has_view), None)

    def chairs_of(self, user: int) -> list[Chair]:
        return [sitting.chairs[user] for sitting in self.sittings.values() if user in sitting.chairs]

    def group_in(self, chat: types.Chat) -> Group:
        return self.by_chat.setdefault(chat.id, Group(secrets.token_hex(8), chat.id))

    async def open(
        self, chat: types.Chat, topic: int | None, starter: int | None, language: Language | None
    ) -> Sitting | None:
        """A new room with the group's settings. None if the store is not working."""
        group = self.group_in(chat)
        if group.code:
            return None
        language, group.club = language or group.language, group.club or new_club_id()
        try:
            code = await self.desk.rooms.create(
                "telegram", owner_key(group), language, [affiliation(group.club)]
            )
        except StoreError:
            return None
        group.title, group.topic, group.starter, group.code = chat.title or "", topic, starter, code
        group.deputy, group.bidder, group.unattended, group.counting_at = None, None, False, None
        group.asker = None
        sitting = self.sittings[code] = Sitting(self.desk, self, group, code, {})
        if not await sitting.link.opened():
            sitting.stop(None)
            return None
        if group.settings:
            await sitting.link.ask(_as_before(group.settings, language))
        group.settings = sitting.table.settings
        await sitting.registration.start()
        await self.desk.check_rights(group)
        if not group.may_delete and not group.advised:
            group.advised = True
            sitting.tell("tg-no-rights")
        self.desk.remember(group)
        sitting.open = True
        sitting.courier.wake()
        return sitting

    def forget(self, sitting: Sitting) -> None:
        del self.sittings[sitting.code]
        sitting.group.code, sitting.group.calling = None, {}
        self.pins.keep(sitting.group, None)
        self.desk.remember(sitting.group)

    def move(self, group: Group, chat: int) -> None:
        """The group has become a supergroup, where the old messages' ids mean nothing."""
        if group.chat == chat:
            return
        sitting = self.sittings.get(group.code or "")
        if chat in self.by_chat:
            # The notice was missed, and the group has begun anew there.
            if sitting:
                sitting.expelled()
            return
        del self.by_chat[group.chat]
        group.chat = chat
        self.by_chat[chat] = group
        self.desk.remember(group)
        self.desk.tasks.start(self.desk.check_rights(group))
        if sitting:
            sitting.box.shown, sitting.box.stale, sitting.box.recent = None, [], []
            sitting.courier.wake()
