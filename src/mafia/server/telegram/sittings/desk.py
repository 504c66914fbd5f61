"""What all of the bot's sittings share: its account, its rooms, its memory and its tasks."""

import asyncio
from collections import deque
from typing import NamedTuple

from aiogram import types

from mafia.locales import Language, Tongue, words
from mafia.rules import Role
from mafia.server.registry import Rooms
from mafia.server.telegram.api.client import Api
from mafia.server.telegram.config import TelegramConfig
from mafia.server.telegram.mail.courier import Courier, Farewell
from mafia.server.telegram.mail.memory import Group, Memory
from mafia.server.telegram.mail.register import Register
from mafia.server.telegram.mail.replies import Replies
from mafia.server.telegram.mail.sweeper import Sweeper
from mafia.server.telegram.tasks import Tasks

LATE = 30.0
"""Seconds. A message this old was written before its author could know how things stand now."""
STALE = 300.0
"""Seconds. Whoever wrote a command this old is no longer waiting for it."""


def is_in(member: types.ChatMember) -> bool:
    if isinstance(member, types.ChatMemberRestricted):
        return member.is_member
    return not isinstance(member, (types.ChatMemberLeft, types.ChatMemberBanned))


def may_delete(member: types.ChatMember) -> bool:
    return isinstance(member, types.ChatMemberAdministrator) and member.can_delete_messages


class Parting(NamedTuple):
    """Someone's game has ended, or they have left it."""

    user: int
    code: str
    at: float


class Desk:
    def __init__(self, config: TelegramConfig, rooms: Rooms, api: Api) -> None:
        self.config, self.rooms, self.api = config, rooms, api
        self.tasks = Tasks()
        self.memory = Memory(rooms.store, api.id)
        self.register = Register(api, self.memory, self.tasks, rooms.world.now)
        self.replies = Replies(self.register, self.tasks)
        self.sweeper = Sweeper(api, self.tasks)
        self.partings: deque[Parting] = deque(maxlen=2000)
        self.drawn: dict[str, dict[Role, bytes]] = {}
        """The pictures of each group's own cards, by its id."""
        self.username = ""
        self.introduced = asyncio.Event()
        """Set once Telegram has said the bot's `username`."""
        self.online = False
        """Whether presses and messages are reaching the bot. Until they are, what comes may be hours old."""
        self.heard_at = 0
        """A time at which they still were, on the server's clock."""

    @property
    def at(self) -> str:
        return f"@{self.username}" if self.username else ""

    def words(self, language: Language | Tongue, message: str, **arguments: str | int) -> str:
        return words(language, message, at=self.at, **arguments)

    def age(self, message: types.Message) -> float:
        """The most seconds that can have passed since it was written, or last edited.

        By Telegram's clock where that is known, since this computer's may be wrong.
        """
        time = self.api.session.telegram_time() or self.rooms.world.now() / 1000
        return time + 1 - (message.edit_date or message.date.timestamp())

    def has_waited(self, message: types.Message) -> bool:
        """Whether it was written while the bot was away. After a sleep a laptop knows of no gap."""
        return not self.online or self.age(message) > LATE

    @property
    def was_long_away(self) -> bool:
        """Whether a press that comes now may be stale. It has no date of its own."""
        return not self.online and self.rooms.world.now() - self.heard_at > STALE * 1000

    async def restore_mail(self) -> None:
        # What a crash has kept back is worded before Telegram answers.
        self.username = (await self.memory.read("bot", str)).get("username", "")
        await self.register.restore()
        await self.replies.restore()
        for name, last in (await self.memory.read("farewell", Farewell)).items():
            self.tasks.start(self.deliver(Courier(self.register, f"farewell/{name}", last.box, last)))

    async def deliver(self, courier: Courier) -> None:
        await self.introduced.wait()
        await courier.run()

    def remember(self, group: Group) -> None:
        self.memory.keep(f"group/{group.id}", group)

    def keep_pictures(self, group: Group, drawn: dict[Role, bytes]) -> None:
        """Apart from the group's note, which is written often."""
        self.drawn[group.id] = drawn
        self.memory.keep(f"pictures/{group.id}", drawn or None)

    async def check_rights(self, group: Group) -> None:
        if member := await self.api.member(group.chat, self.api.id):
            group.may_delete = may_delete(member)
            self.remember(group)

    async def is_outsider(self, group: Group, user: int) -> bool:
        """An invitation can be forwarded. Telegram promises a true answer only to a bot that is an admin."""
        member = await self.api.member(group.chat, user) if group.may_delete else None
        return member is not None and not is_in(member)
