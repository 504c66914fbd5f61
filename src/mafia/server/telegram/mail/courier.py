"""Bringing one chat up to date with one game, as fast as the limits allow and in order.

It works from the difference between what the chat has and what it should have. So a backlog becomes
fewer and longer messages, a tally that changed ten times is edited once, and a restart needs no special care.
"""

from collections.abc import Awaitable, Callable, Iterable
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from mafia.rules import Role
from mafia.server.telegram.api.client import Address, Api
from mafia.server.telegram.api.errors import (
    ApiError,
    Barred,
    Busy,
    Gone,
    Moved,
    NoTopic,
    Rejected,
    Undelivered,
    WrongToken,
)
from mafia.server.telegram.api.markup import TEXT, length, paragraphs, pieces
from mafia.server.telegram.api.pace import GROUP_MINUTE, SPARE_MINUTE
from mafia.server.telegram.config import logger
from mafia.server.telegram.mail.memory import Mailbox, Note, Panel, Shown
from mafia.server.telegram.tasks import Bell, now

GRACE = 3.0
"""Seconds that a question may take to arrive before the clock is held for it."""
GROUP_EDITS = 5.0
"""Seconds between edits of a group's panel."""
KNOCK = 10.0
"""Seconds between attempts at a chat that is barred."""
HEAD = 1500
"""Longer notes get a message of their own, to leave the panel room to grow."""
MOST_NOTES = 200
RECENT = 40


class Recipient(Protocol):
    @property
    def address(self) -> Address: ...

    def heading(self) -> str:
        """What each message begins with."""

    def panel(self) -> Panel | None: ...

    def picture(self, role: Role) -> bytes: ...

    def delivered(self) -> None:
        """The mailbox, or `late_at`, has changed."""

    def lost(self, error: Undelivered) -> None: ...


class _Errand(NamedTuple):
    due: float
    do: Callable[[], Awaitable[None]]
    limit: int = SPARE_MINUTE
    """How much of a group's minute it may use."""


class Courier:
    def __init__(self, api: Api, mailbox: Mailbox, to: Recipient) -> None:
        self._api = api
        self._box = mailbox
        self._to = to
        self._bell = Bell()
        self._talk_since = self._edited_at = self._knock_at = 0.0
        self._last_round = False
        self.barred = False
        self.late_at: float | None = None
        """From when the game should wait for this chat. Everyone sees it wait, so no card may affect it."""

    @property
    def _in_group(self) -> bool:
        return self._to.address.chat < 0

    def wake(self) -> None:
        self._bell.ring()

    def post(self, notes: Iterable[Note]) -> None:
        box = self._box
        if not box.notes:
            self._talk_since = now()
        for note in notes:
            box.notes += [replace(note, text=text) for text in pieces(note.text, TEXT - 200)]
        # Talk must not pile up for ever behind a blocked chat or a flood.
        while len(box.notes) > MOST_NOTES and (talk := next((n for n in box.notes if n.wait), None)):
            box.notes.remove(talk)
        self.wake()

    def repost(self) -> None:
        """Bring the panel down to the end of the chat."""
        self._retire()
        self.wake()

    def finish(self) -> None:
        """Let `run` return once everything is delivered."""
        self._last_round = True
        self.wake()

    async def run(self) -> None:
        while True:
            errand = self._next_errand()
            if self._last_round and (errand is None or self.barred):
                return
            if errand is None:
                await self._bell.wait()
            elif (at := self._due(errand)) > now():
                await self._bell.wait(at)
            else:
                await self._attempt(errand)

    def _due(self, errand: _Errand) -> float:
        return max(errand.due, self._knock_at, self._api.pace(self._to.address.chat).free_at(errand.limit))

    def _next_errand(self) -> _Errand | None:
        box = self._box
        panel = None if self._last_round else self._to.panel()
        if box.shown and (panel is None or panel.step != box.shown.panel.step):
            self._retire()
        if box.blocked:
            self._expect(None)
            return None
        shown = box.shown
        unasked = panel is not None and shown is None
        news = any(not note.wait for note in box.notes)
        if unasked or any(note.card for note in box.notes) or (news and self._in_group):
            self._expect(self.late_at or now() + GRACE)
            return _Errand(0, lambda: self._send(panel if unasked else None), GROUP_MINUTE)
        errands = []
        if panel and shown and (panel.text, panel.keyboard) != (shown.panel.text, shown.panel.keyboard):
            due = self._edited_at + GROUP_EDITS if self._in_group else 0
            errands.append(_Errand(due, lambda: self._edit(shown, panel)))
        if not errands or (self.late_at or 0) > now():
            self._expect(None)
        if box.notes:
            due = self._talk_since + min(note.wait for note in box.notes)
            errands.append(_Errand(due, lambda: self._send(None)))
        if box.stale:
            # Deleting uses none of the allowance, so it need not queue behind an edit.
            stale = min(box.stale, key=lambda old: bool(old.leftover))
            limit = SPARE_MINUTE if stale.leftover else GROUP_MINUTE
            errands.append(_Errand(now(), lambda: self._tidy(stale), limit))
        return min(errands, key=self._due, default=None)

    def _expect(self, late_at: float | None) -> None:
        if late_at != self.late_at:
            self.late_at = late_at
            self._to.delivered()

    def _retire(self) -> None:
        box = self._box
        if box.shown and box.shown.message:
            box.stale = [*box.stale[-RECENT:], box.shown]
        box.shown = None

    async def _attempt(self, errand: _Errand) -> None:
        try:
            await errand.do()
        except (Gone, Moved, NoTopic) as error:
            self._to.lost(error)
        except Barred as error:
            self._to.lost(error)
            # One player's chat must not hold the game, so there it counts as blocked.
            if self._in_group:
                self.barred, self._knock_at, self.late_at = True, now() + KNOCK, now()
        except (Busy, WrongToken):
            if self.late_at is not None:
                self.late_at = min(self.late_at, now())
        else:
            self.late_at = None if errand.limit == SPARE_MINUTE else self.late_at
        self._to.delivered()

    async def _send(self, panel: Panel | None) -> None:
        box = self._box
        taken, head = self._next_message()
        card = taken[0].card if taken else None
        if card or len(taken) < len(box.notes) or length(head) > HEAD:
            panel = None
        try:
            if card:
                message = await self._api.send_card(self._to.address.chat, self._to.picture(card), head)
            else:
                text, keyboard = (_joined(head, panel.text), panel.keyboard) if panel else (head, ())
                message = await self._api.send(self._to.address, text, keyboard, secret=not self._in_group)
        except Rejected:
            if card:
                box.notes[0] = replace(taken[0], card=None)  # Its caption names the card too.
                return
            # It would be refused again, and everything behind it would wait.
            logger.error("Telegram has refused a message of a game, which is skipped.")
            message = 0
        box.notes = [note for note in box.notes if not any(note is sent for sent in taken)]
        box.recent = [*box.recent[-RECENT:], message]
        self._talk_since, self.barred = now(), False
        if panel:
            box.shown, self._edited_at, self.late_at = Shown(message, head, panel), now(), None

    def _next_message(self) -> tuple[list[Note], str]:
        taken: list[Note] = []
        text = self._to.heading()
        for note in self._box.notes:
            conversation = taken and taken[-1].wait and note.wait
            longer = f"{text}\n{note.text}" if conversation else paragraphs(text, note.text)
            if taken and (note.card or taken[0].card or length(longer) > TEXT):
                break
            taken.append(note)
            text = longer
        return taken, text

    async def _edit(self, shown: Shown, panel: Panel) -> None:
        text = _joined(shown.head, panel.text)
        try:
            if shown.message:
                await self._api.edit(self._to.address.chat, shown.message, text, panel.keyboard)
        except Rejected:
            # Someone has deleted it, so it is sent anew.
            self._box.shown = None
        except Busy:
            self.late_at = now()
            raise
        shown.panel, self._edited_at = panel, now()

    async def _tidy(self, shown: Shown) -> None:
        try:
            if shown.leftover:
                await self._api.edit(self._to.address.chat, shown.message, shown.leftover)
            else:
                await self._api.delete(self._to.address.chat, shown.message)
        except Busy:
            raise
        except ApiError:
            pass
        self._box.stale = [other for other in self._box.stale if other is not shown]


def _joined(head: str, tail: str) -> str:
    return "".join(pieces(paragraphs(head, tail))[:1])
