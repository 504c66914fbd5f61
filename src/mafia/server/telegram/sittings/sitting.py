"""A group's evening in one room: from `/game` until it is stopped or forgotten."""

import asyncio
from collections.abc import Sequence
from math import inf
from typing import Literal, Protocol

from mafia.host import Table
from mafia.host import commands as cmd
from mafia.host.items import Item
from mafia.host.people.seats import TELEGRAM_PREFIX
from mafia.rules import Card, Refusal, Role
from mafia.rules.roles import TOWN
from mafia.server.telegram.api.buttons import TELEGRAM
from mafia.server.telegram.api.client import Address
from mafia.server.telegram.api.errors import Barred, Moved, NoTopic, Undelivered
from mafia.server.telegram.api.markup import escape
from mafia.server.telegram.api.pictures import picture, scenery
from mafia.server.telegram.mail.courier import Courier
from mafia.server.telegram.mail.memory import Group, Mailbox, Note, Panel
from mafia.server.telegram.mail.replies import Notice
from mafia.server.telegram.sittings.aftermath import Aftermath
from mafia.server.telegram.sittings.chair import Chair
from mafia.server.telegram.sittings.charge import Charge
from mafia.server.telegram.sittings.desk import Desk
from mafia.server.telegram.sittings.link import Link
from mafia.server.telegram.sittings.pins import Pins
from mafia.server.telegram.sittings.registration import Registration
from mafia.server.telegram.tasks import Bell, now
from mafia.server.telegram.texts.news import group_news, is_first
from mafia.server.telegram.texts.panels import Urls, group_panel, with_seat_requests
from mafia.server.telegram.texts.wording import Wording

TICK = 5.0
FORGOTTEN = 3600.0
"""Seconds without any change after which a lobby is closed."""
FORGOTTEN_GAME = 24 * 3600.0
ADRIFT = 600.0
"""Seconds with no clock and no move after which the group has its chat back."""
CROSSING = 3.0
"""A command that comes this soon after a change was written before its author saw the change."""


def owner_key(group: Group) -> str:
    return f"{TELEGRAM_PREFIX}group:{group.id}"


class Directory(Protocol):
    """Where a sitting is listed among the others."""

    pins: Pins

    def forget(self, sitting: "Sitting") -> None: ...

    def move(self, group: Group, chat: int) -> None: ...

    def chairs_of(self, user: int) -> list[Chair]: ...


class Sitting:
    def __init__(
        self, desk: Desk, directory: Directory, group: Group, code: str, mailboxes: dict[int, Mailbox]
    ) -> None:
        """`mailboxes` are by user, and 0 is the group's."""
        self.desk, self.group, self.code = desk, group, code
        self._directory = directory
        self.box = mailboxes.get(0) or Mailbox()
        self.link = Link(desk.rooms, code, owner_key(group), self.box, self._heard)
        self.courier = Courier(desk.register, f"box/{code}/0", self.box, self)
        self.chairs = {user: Chair(self, user, box) for user, box in mailboxes.items() if user}
        self.bell = Bell()
        self.charge = Charge(desk, group, self.courier, self.bell, self.chairs, lambda: self.wording)
        self.open = 0 in mailboxes
        """False until a new room has the group's settings."""
        self.closed = False
        self.unsure: tuple[int, int] | None = None
        """The lobby's step, and who has been told that they would deal without a seat."""
        self.menus: dict[int, float] = {}
        """When each person last had the settings before them. A file that they send is for the latest."""
        self.moderators: dict[int, bool] = {}
        """Which of the onlookers who have written in this game are in charge, and so may."""
        self.loading = False
        """A file of cards is on its way."""
        self.registration = Registration(
            desk, group, self.link, self.box, self.courier, self.menus, lambda: self.wording
        )
        self._aftermath = Aftermath(desk, group, self.link, self.box, self.courier)
        self._missed: set[int | None] = set()
        """The members whom private messages do not reach."""
        self._changed_at = now()
        self._since: dict[str, tuple[object, float]] = {}
        start = desk.tasks.start
        self._tasks = [start(self._listen()), start(self._keep_clock())]
        start(desk.deliver(self.courier))

    @property
    def table(self) -> Table:
        return self.link.table

    @property
    def in_game(self) -> bool:
        return self.link.has_view and self.table.traits.time != "break"

    @property
    def wording(self) -> Wording:
        users = {chair.box.member: user for user, chair in self.chairs.items() if chair.box.member}
        return Wording(self.table, users, self.desk.at)

    @property
    def urls(self) -> Urls:
        bot, site = TELEGRAM + self.desk.username, self.desk.config.public_url
        browser = f"{site}/{self.code}" if site else None
        return Urls(bot, f"{bot}?start=join-{self.group.id}", f"{bot}?start=set-{self.group.id}", browser)

    @property
    def adrift(self) -> bool:
        """A game that no clock will move, and that nobody has moved for a long time."""
        return self.in_game and self.table.timer.ends_at is None and now() - self._changed_at > ADRIFT

    def closes_within(self, seconds: float) -> bool:
        """Whether time is running out on a step."""
        ends_at = self.table.timer.ends_at if self.link.has_view else None
        return ends_at is not None and ends_at - self.desk.rooms.world.now() < seconds * 1000

    def just_changed(self, what: Literal["step", "pause"]) -> bool:
        return now() - self._since[what][1] < CROSSING

    def _note_changes(self) -> None:
        self._changed_at = now()
        for what, value in ("step", self.table.step), ("pause", "pause" in self.table.holds):
            if what not in self._since:
                self._since[what] = value, -inf
            elif self._since[what][0] != value:
                self._since[what] = value, now()

    def silence_of(self, user: int) -> str | None:
        """Why someone may not write in the group now. Public facts only, so a deletion shows no card."""
        chair = self.chairs.get(user)
        member = chair.box.member if chair and self.in_game else None
        player = next((player for player in self.table.players if player.member == member), None)
        # A pause can last all day, and the group must be able to agree when to go on.
        if not self.in_game or "pause" in self.table.holds or self.adrift:
            return None
        if player is None:
            return "onlooker" if self.group.hush == "all" else None
        if player.out:
            return "out"
        if self.table.traits.time == "night":
            return "night"
        if player.silenced:
            return "silenced"
        return "floor" if self.table.traits.talk == "floor" and player.seat != self.table.floor else None

    def sits_elsewhere(self, chair: Chair) -> bool:
        return any(other is not chair for other in self._directory.chairs_of(chair.user))

    def remove(self, chair: Chair) -> None:
        del self.chairs[chair.user]
        if chair.box.member and not chair.of_last_game:
            self.charge.stood_up(chair.user)

    def open_menu(self, user: int) -> None:
        self.menus[user] = now()
        self.bell.ring()

    def tell(self, message: str) -> None:
        self.courier.post([Note(self.desk.words(self.group.tongue, message))])

    async def again(self, step: int, user: int | None, update: int) -> Refusal | None:
        """A rematch, which whoever asks for it may run: the starter may have gone.

        A lobby refuses it, but for the `update` that has opened it, which a crash brings again.
        """
        if self.table.phase == "over":
            self.group.asker = self.chairs[user].box.member if user in self.chairs else None
            self.desk.remember(self.group)
            await self.desk.memory.save()
        asking = (chair for chair in self.chairs.values() if chair.user == user or chair.stays)
        reopen = cmd.Reopen(step, tuple(chair.box.member or 0 for chair in asking))
        refusal = Refusal("too-late") if self.in_game else await self.link.ask(reopen, update)
        if not refusal and user:
            self.charge.appoint(user)
        return refusal

    def stop(self, why: str | None) -> None:
        """Abandon the game, and the room too unless it has finished games to keep."""
        self._end(why, why if self.in_game else None)
        self.desk.tasks.start(self._close_room())

    async def _close_room(self) -> None:
        # Or after a crash the table would be open again, with its game gone.
        while not await self.desk.memory.flush():
            await asyncio.sleep(1)
        if self.in_game:
            await self.link.ask(cmd.Reopen(self.table.step))
        if self.link.has_view:
            await self.link.ask(cmd.Lock() if self.table.games else cmd.Shut())
        for task in self._tasks:
            task.cancel()

    def _end(self, to_group: str | None, to_players: str | None) -> None:
        if self.closed:
            return
        self.closed = True
        self._directory.forget(self)
        if to_group:
            self.tell(to_group)
        self.courier.finish()
        for chair in list(self.chairs.values()):
            chair.vacate(to_players)
        self.bell.ring()

    async def _listen(self) -> None:
        await self.link.run()
        self._end("tg-room-lost", "tg-room-lost")

    def _heard(self, items: Sequence[Item]) -> None:
        if self.closed:
            return
        self._note_changes()
        if not self.in_game:
            self.moderators.clear()
        if self.table.settings != self.group.settings and self.open:
            self.group.settings = self.table.settings
            self.desk.remember(self.group)
            if not self.table.settings.own:
                self.desk.keep_pictures(self.group, {})
        w = self.wording
        self.courier.post(group_news(w, items, self.box.told))
        self.registration.announce()
        self._aftermath.review(w)
        self.delivered()

    async def _keep_clock(self) -> None:
        while not self.closed:
            if not self.link.has_view:
                await self.bell.wait()
                continue
            registration = self.registration
            if registration.outslept:
                self.stop("tg-outslept")
                return
            self.charge.review()
            registration.review(self.urls.join)
            self._directory.pins.keep(self.group, registration.invitation)
            table, quiet_for = self.table, now() - self._changed_at
            couriers = (self.courier, *(chair.courier for chair in self.chairs.values()))
            late_at = min((c.late_at for c in couriers if c.late_at is not None), default=inf)
            timed = registration.counting or (self.in_game and not table.hurried)
            late = timed and (not self.desk.online or late_at <= now() or registration.waits)
            refusal = None
            if late != ("delay" in table.holds):
                refusal = await self.link.ask(cmd.Delay(late))
            elif quiet_for >= (FORGOTTEN_GAME if self.in_game else FORGOTTEN):
                why = "tg-forgotten-game" if self.in_game else "tg-forgotten"
                self.stop(None if table.phase == "over" else why)
            elif self.adrift and not table.holds and is_first(self.box.told, f"adrift-{table.step}"):
                self.tell("tg-adrift")
                self.courier.repost()
            else:
                await self._rest(
                    min(self.charge.due, registration.waits_until, late_at if late_at > now() else inf)
                )
            if refusal:
                await asyncio.sleep(1)

    async def _rest(self, until: float) -> None:
        """Private messages ring the bell too, so the group's countdown keeps a beat that they cannot move."""
        beat = TICK if self.table.timer.ends_at else 12 * TICK
        tick = (now() // beat + 1) * beat
        await self.bell.wait(min(tick, until))
        missed = {chair.box.member for chair in self.chairs.values() if chair.unreachable}
        if now() >= tick or missed != self._missed:
            self._missed = missed
            self.courier.wake()

    # As the courier's recipient

    @property
    def address(self) -> Address:
        return Address(self.group.chat, self.group.topic)

    def heading(self) -> str:
        return ""

    def picture(self, role: Role) -> bytes:
        settings = self.group.settings or self.table.settings
        # A card may still be on its way when the next lobby has dropped it.
        card = settings.library.get(role) or Card(role, TOWN)
        return picture(card, settings.theme, self.desk.drawn.get(self.group.id))

    def illustration(self, note: Note) -> bytes | None:
        return scenery(note.scene, self.group.tongue.theme) if note.scene else None

    def panel(self) -> Panel | None:
        if not self.link.has_view or not self.open:
            return self.box.shown.panel if self.box.shown else None
        if self._aftermath.story_is_due:
            return None
        w = self.wording
        unreachable = [player.seat for player in w.alive if player.member in self._missed]
        panel = group_panel(w, self.urls, self.desk.rooms.world.now(), unreachable, self.registration.waits)
        return panel and with_seat_requests(w, panel, self.link.me.claims)

    def delivered(self) -> None:
        if not self.closed:
            self.courier.keep()
            self.bell.ring()

    def lost(self, error: Undelivered) -> None:
        if isinstance(error, Moved):
            self._directory.move(self.group, error.chat)
        elif isinstance(error, Barred):
            self._wait_to_be_let_in()
        elif isinstance(error, NoTopic) and self.group.topic:
            self.move_to(None)
        else:
            self.expelled()

    def _wait_to_be_let_in(self) -> None:
        self.courier.repost()
        if not self.courier.barred and not self.closed:
            why = self.desk.words(self.group.tongue, "tg-barred", group=escape(self.group.title))
            for user in {*self.chairs, *self.charge.keepers}:
                self.desk.replies.post(Notice(Address(user), why))

    def move_to(self, topic: int | None) -> None:
        self.group.topic = topic
        self.desk.remember(self.group)
        self.courier.repost()

    def expelled(self) -> None:
        self.box.blocked = True
        if not self.closed:
            self.stop("tg-expelled")
