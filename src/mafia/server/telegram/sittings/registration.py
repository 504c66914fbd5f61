"""A lobby's countdown as its group meets it. The timer itself is the host's."""

from collections.abc import Callable
from math import inf

from mafia.host import commands as cmd
from mafia.server.telegram.mail.courier import Courier
from mafia.server.telegram.mail.memory import Group, Mailbox, Note
from mafia.server.telegram.sittings.desk import Desk
from mafia.server.telegram.sittings.link import Link
from mafia.server.telegram.tasks import now
from mafia.server.telegram.texts import registration as texts
from mafia.server.telegram.texts.news import is_first
from mafia.server.telegram.texts.wording import Wording

EXTENSION = 60
LONGEST = 600
"""With more seconds than this left, it is not extended."""
REMINDERS = (30, 60)
"""Seconds before the deal."""
IN_SETTINGS = 45.0
"""Seconds after their last press in which someone counts as being in the settings."""
OUTSLEPT = 15 * 60_000
"""After the bot has been away for this long, those who signed up are no longer waiting."""


class Registration:
    def __init__(
        self,
        desk: Desk,
        group: Group,
        link: Link,
        box: Mailbox,
        courier: Courier,
        menus: dict[int, float],
        wording: Callable[[], Wording],
    ) -> None:
        self._desk, self._group, self._link, self._box = desk, group, link, box
        self._courier, self._menus, self._wording = courier, menus, wording

    @property
    def is_open(self) -> bool:
        return self._link.table.phase == "lobby" and not self.outslept

    @property
    def counting(self) -> bool:
        return self._link.table.phase == "lobby" and bool(self._link.table.timer.total)

    @property
    def stopped(self) -> bool:
        """The lobby has a countdown, which has not begun or has run out."""
        table = self._link.table
        return table.phase == "lobby" and bool(table.settings.timers.registration) and not table.timer.total

    @property
    def waits_until(self) -> float:
        """When it goes on, if it is waiting for somebody who is in the settings."""
        until = max(self._menus.values(), default=-inf) + IN_SETTINGS
        return until if self.counting and until > now() else inf

    @property
    def waits(self) -> bool:
        return self.waits_until < inf

    @property
    def outslept(self) -> bool:
        seen = self._group.counting_at
        return self.counting and seen is not None and self._desk.rooms.world.now() - seen > OUTSLEPT

    @property
    def invitation(self) -> int | None:
        """The lobby's message."""
        table, shown = self._link.table, self._box.shown
        return shown.message if shown and table.phase == "lobby" and shown.panel.step == table.step else None

    @property
    def _seconds_left(self) -> float:
        timer = self._link.table.timer
        return (timer.ends_at - self._desk.rooms.world.now() if timer.ends_at else timer.left or 0) / 1000

    async def start(self) -> None:
        if self.stopped:
            await self._link.ask(cmd.AddTime(self._link.table.step))

    async def extend(self, update: int) -> str | None:
        """Gives the message to answer with, if one is needed."""
        if self.stopped:
            await self.start()
            return None
        if not self.counting:
            return "tg-no-countdown"
        if self._seconds_left > LONGEST:
            return "tg-long-countdown"
        refusal = await self._link.ask(cmd.AddTime(self._link.table.step, EXTENSION), update)
        return "refusal-no-answer" if refusal else "tg-extended"

    def announce(self) -> None:
        """That it has begun or run out. The mailbox knows what was said, so a restart repeats nothing."""
        step, told = self._link.table.step, self._box.told
        running, stood = f"countdown-{step}", f"stood-{step}"
        if self.counting:
            if is_first(told, running):
                self._courier.post([Note(texts.begun(self._wording(), self._group.asker, stood in told))])
                self._group.asker = None
                self._desk.remember(self._group)
            return
        if self.stopped:
            told.add(stood)
            if running in told:
                self._courier.post([Note(texts.ran_out(self._wording()))])
        told.discard(running)

    def review(self, join: str) -> None:
        """What the time alone brings."""
        if not self._desk.online:
            return
        group, time = self._group, self._desk.rooms.world.now()
        if self.counting != bool(group.counting_at) or time - (group.counting_at or time) > 60_000:
            group.counting_at = time if self.counting else None
            self._desk.remember(group)
        if self.counting:
            self._remind(join)

    def _remind(self, join: str) -> None:
        table, told, left = self._link.table, self._box.told, self._seconds_left
        marks = {f"reminder-{table.step}-{seconds}": seconds for seconds in REMINDERS}
        told -= {mark for mark, seconds in marks.items() if left > seconds + 15}
        due = [mark for mark, seconds in marks.items() if left <= seconds < table.timer.total / 1000]
        if due and due[0] not in told and not table.holds:
            told.update(due)
            self._courier.post([Note(texts.reminder(self._wording(), marks[due[0]], join))])
