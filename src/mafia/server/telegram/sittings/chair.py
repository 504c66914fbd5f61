"""One Telegram user in one room, and their private chat with the bot."""

import asyncio
from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import Protocol

from mafia.host import Me, Table
from mafia.host import commands as cmd
from mafia.host.items import Channel, Item, Line, Understood
from mafia.host.people.names import CHAT_LENGTH, plain_text
from mafia.host.people.seats import TELEGRAM_PREFIX
from mafia.rules import Refusal, Role
from mafia.server.telegram.api.client import Address
from mafia.server.telegram.api.errors import Undelivered
from mafia.server.telegram.api.markup import cut, escape
from mafia.server.telegram.mail.courier import Courier
from mafia.server.telegram.mail.memory import Group, Mailbox, Note, Outlet, Panel
from mafia.server.telegram.mail.replies import Notice
from mafia.server.telegram.sittings.bookmark import Bookmark
from mafia.server.telegram.sittings.desk import Desk, Parting
from mafia.server.telegram.sittings.link import Link
from mafia.server.telegram.tasks import Bell, now
from mafia.server.telegram.texts.questions import player_panel
from mafia.server.telegram.texts.tidings import player_news
from mafia.server.telegram.texts.understanding import understanding
from mafia.server.telegram.texts.wording import Wording


class Gathering(Protocol):
    """As much of a sitting as its chairs know."""

    desk: Desk
    group: Group
    code: str
    bell: Bell

    @property
    def table(self) -> Table: ...

    @property
    def in_game(self) -> bool: ...

    @property
    def wording(self) -> Wording: ...

    def picture(self, role: Role) -> bytes: ...

    def silence_of(self, user: int) -> str | None: ...

    def sits_elsewhere(self, chair: "Chair") -> bool: ...

    def remove(self, chair: "Chair") -> None: ...


class Chair:
    def __init__(self, sitting: Gathering, user: int, box: Mailbox) -> None:
        desk = sitting.desk
        self.sitting, self.user, self.box = sitting, user, box
        self.link = Link(desk.rooms, sitting.code, f"{TELEGRAM_PREFIX}{user}", box, self._heard)
        self.courier = Courier(desk.register, f"box/{sitting.code}/{user}", box, self)
        self.joining = False
        self.bookmark = Bookmark()
        self.unsure: tuple[int, str, int] | None = None
        """The step, the ability and the pick that wait for a second press."""
        self.named: tuple[int, tuple[int, ...]] = 0, ()
        """A step, and the suspects that its best move has so far."""
        self.playing = False
        """Has a seat in a game that is on."""
        self._vacant = self._lost = False
        self._confirming: asyncio.Task[None] | None = None
        self._listening = desk.tasks.start(self.link.run())
        desk.tasks.start(desk.deliver(self.courier))

    @property
    def me(self) -> Me:
        return self.link.me if self.link.has_view else Me()

    @property
    def wording(self) -> Wording:
        return Wording(self.link.table, at=self.sitting.desk.at)

    @property
    def unreachable(self) -> bool:
        """Their card or their question has not arrived. Everyone gets those, so the group may be told."""
        return self.box.blocked and self.box.shown is None and not self._vacant

    @property
    def of_last_game(self) -> bool:
        """A new lobby has opened, and they have no seat in it."""
        outlet = self.box.outlet
        return self.link.has_view and outlet is not None and outlet.lobby != self.link.table.since

    @property
    def stays(self) -> bool:
        """They have asked for the next game while they still had a seat in this one."""
        return f"stays-{self.sitting.table.since}" in self.box.told

    def stay(self) -> None:
        self.box.told.add(f"stays-{self.sitting.table.since}")
        self.delivered()

    async def join(self, names: Iterator[str]) -> Refusal | None:
        self.joining = True
        self.delivered()
        refusal: Refusal | None = Refusal("no-answer")
        if await self.link.opened() and "leave" in self.me.controls:
            refusal = None  # The room has kept their seat, though the bot has lost its note of it.
        elif self.link.has_view:
            for name in names:
                refusal = await self.link.ask(cmd.Join(name))
                if refusal is None or refusal.code != "name-taken":
                    break
        self.joining = False
        if refusal:
            self.vacate(None)
        return refusal

    def _is_late(self, age: float) -> bool:
        outlet = self.box.outlet
        return outlet is None or self.sitting.desk.rooms.world.now() - age * 1000 < outlet.opened

    async def say(self, text: str, channel: Channel, age: float, update: int) -> Refusal | None:
        """Pass on what was written `age` seconds ago."""
        step = self.link.table.step
        if self._is_late(age):
            return Refusal("words-late")
        for number, part in enumerate(wrap(plain_text(text), CHAT_LENGTH)):
            if refusal := await self.link.ask(cmd.Say(part, channel, step), f"{update}.{number}"):
                return refusal
        return None

    async def show_life(self, update: int, text: str = "", age: float = 0) -> None:
        """They have written something that is not kept, so they are not idle. Bots may take its meaning."""
        overheard = "" if self._is_late(age) or self.me.channel != "all" else text[:CHAT_LENGTH]
        await self.link.ask(cmd.Say(None, "all", self.link.table.step, overheard), update)

    def tell(self, message: str) -> None:
        self.courier.post([Note(self.sitting.desk.words(self.sitting.group.tongue, message))])

    def unblocked(self) -> None:
        if self.box.blocked:
            self.box.blocked = False
            self.courier.wake()

    def vacate(self, farewell: str | None) -> None:
        if self._vacant:
            return
        self._vacant = True
        self._set_playing(False)
        self.sitting.remove(self)
        self._listening.cancel()
        if farewell:
            self.tell(farewell)
        self.courier.finish()

    def _heard(self, items: Sequence[Item]) -> None:
        me = self.me
        if self._vacant:
            return
        if self.box.member and any(isinstance(item, Line) and item.code == "abandoned" for item in items):
            self.tell("tg-game-abandoned")
        if "leave" in me.controls:
            self.box.member = me.member
            self._follow_outlet()
            self.courier.post(player_news(self.wording, me, items, self.box.told))
            self._tell_of_lost_choice()
            self._tell_what_was_understood(items)
            self.delivered()
        elif not self.joining:
            self.vacate(self._farewell([item for item in items if isinstance(item, Line)]))

    def _farewell(self, said: Sequence[Line]) -> str | None:
        seats = [player.seat for player in self.link.table.players if player.member == self.box.member]
        if any(line.code == "idle" and [*line.seats] == seats for line in said):
            return "tg-you-were-idle"
        return "tg-you-left" if self.box.member and not self.of_last_game else None

    def _tell_what_was_understood(self, items: Sequence[Item]) -> None:
        for item in items:
            if isinstance(item, Understood) and (item.taken or item.offered or item.spent):
                self.sitting.desk.replies.post(Notice(self.address, *understanding(self.wording, item)))

    def _tell_of_lost_choice(self) -> None:
        """In a message of its own: an edited question makes no sound."""
        lost = any(question.lost for question in self.me.questions)
        if lost and not self._lost:
            self.tell("tg-choice-lost")
        self._lost = lost

    def _follow_outlet(self) -> None:
        table, me, outlet = self.link.table, self.me, self.box.outlet
        self._set_playing(bool(me.seat) and table.traits.time != "break")
        if outlet and outlet.lobby != table.since:
            self.box.recent = []
        if outlet is None or (outlet.lobby, outlet.channel) != (table.since, me.channel):
            self.box.outlet = Outlet(table.since, me.channel, self.sitting.desk.rooms.world.now())

    def _set_playing(self, playing: bool) -> None:
        if self.playing and not playing:
            self.sitting.desk.partings.append(Parting(self.user, self.sitting.code, now()))
        self.playing = playing

    async def _confirm_card(self) -> None:
        await self.link.ask(cmd.Ready(self.link.table.step, self.me.seat))
        self._confirming = None

    # As the courier's recipient

    @property
    def address(self) -> Address:
        return Address(self.user)

    def heading(self) -> str:
        """Which game this is about, for someone who is in several."""
        others = self.sitting.sits_elsewhere(self)
        return f"<i>{escape(cut(self.sitting.group.title, 64))}</i>" if others else ""

    def picture(self, role: Role) -> bytes:
        return self.sitting.picture(role)

    def illustration(self, note: Note) -> bytes | None:
        return self.picture(note.card) if note.card else None

    def panel(self) -> Panel | None:
        if not self.link.has_view:
            return self.box.shown.panel if self.box.shown else None
        return player_panel(
            self.wording, self.me, self.bookmark.place(self.link.table.step, self.me.questions)
        )

    def delivered(self) -> None:
        if self._vacant:
            return
        desk, me = self.sitting.desk, self.me
        self.courier.keep()
        self.sitting.bell.ring()
        arrived = "card" in self.box.told and not any(note.card for note in self.box.notes)
        if arrived and me.may_ready and not self._confirming:
            table = self.link.table
            if table.traits.time == "deal" and not table.players[me.seat - 1].ready:
                self._confirming = desk.tasks.start(self._confirm_card())

    def lost(self, error: Undelivered) -> None:
        self.box.blocked = True
