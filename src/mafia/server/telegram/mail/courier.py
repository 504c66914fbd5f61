"""Bringing one chat up to date with one game, as fast as the limits allow and in order.

It works from the difference between what the chat has and what it should have. So a backlog becomes
fewer and longer messages, a tally that changed ten times is edited once, and a restart just goes on.
"""

from collections.abc import Awaitable, Callable, Iterable
from typing import NamedTuple, Protocol

from msgspec import Struct
from msgspec.structs import replace

from mafia.server.telegram.api.client import Address, Letter
from mafia.server.telegram.api.errors import (
    ApiError,
    Barred,
    Busy,
    Gone,
    Moved,
    NoPhotos,
    NoTopic,
    Rejected,
    Unanswered,
    Undelivered,
    WrongToken,
)
from mafia.server.telegram.api.markup import CAPTION, TEXT, length, paragraphs, pieces
from mafia.server.telegram.api.pace import EDITS_MINUTE, GROUP_MINUTE, SPARE_MINUTE
from mafia.server.telegram.config import logger
from mafia.server.telegram.mail.memory import Mailbox, Note, Panel, Parcel, Shown
from mafia.server.telegram.mail.register import Register, new_key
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

    def illustration(self, note: Note) -> bytes | None:
        """The picture of its card or its scene."""

    def delivered(self) -> None:
        """An errand is done, or `late_at` has changed."""

    def lost(self, error: Undelivered) -> None: ...


class Farewell(Struct):
    """What is left to tell a chat that has no more part in the game. After a restart, the recipient."""

    address: Address
    box: Mailbox

    def heading(self) -> str:
        return ""

    def panel(self) -> None:
        return None

    def illustration(self, note: Note) -> None:
        return None

    def delivered(self) -> None:
        pass

    def lost(self, error: Undelivered) -> None:
        self.box.blocked = True


class _Errand(NamedTuple):
    due: float
    do: Callable[[], Awaitable[None]]
    limit: int = SPARE_MINUTE
    """How much of a group's minute it may use."""


class Courier:
    def __init__(self, register: Register, name: str, mailbox: Mailbox, to: Recipient) -> None:
        """`name` is the mailbox's in the bot's memory."""
        self._register, self._api = register, register.api
        self._name = name
        self._box = mailbox
        self._to = to
        self._bell = Bell()
        self._talk_since = self._edited_at = self._knock_at = 0.0
        self._farewell = to if isinstance(to, Farewell) else None
        self._edit_in_doubt = mailbox.shown is not None
        """The panel may say something other than the mailbox remembers."""
        self._no_photos = False
        self.barred = False
        self.late_at: float | None = None
        """From when the game should wait for this chat. Everyone sees it wait, so no card may affect it."""

    @property
    def _in_group(self) -> bool:
        return self._to.address.chat < 0

    def wake(self) -> None:
        self._bell.ring()

    def keep(self) -> None:
        self._register.memory.keep(self._name, self._farewell or self._box)

    def post(self, notes: Iterable[Note]) -> None:
        box = self._box
        if not box.notes:
            self._talk_since = now()
        for note in notes:
            box.notes += [replace(note, text=text) for text in pieces(note.text, TEXT - 200)]
        # Talk must not pile up for ever behind a blocked chat or a flood.
        while len(box.notes) > MOST_NOTES and (talk := next((n for n in box.notes if n.wait), None)):
            box.notes.remove(talk)
        self.keep()
        self.wake()

    def repost(self) -> None:
        """Bring the panel down to the end of the chat."""
        self._retire()
        self.wake()

    def finish(self) -> None:
        """Let `run` return once everything is delivered."""
        self._register.memory.keep(self._name, None)
        self._name, self._farewell = f"farewell/{new_key()}", Farewell(self._to.address, self._box)
        self.keep()
        self.wake()

    async def run(self) -> None:
        while True:
            errand = self._next_errand()
            if self._farewell and (errand is None or self.barred):
                self._register.memory.keep(self._name, None)
                return
            if errand is None:
                await self._bell.wait()
            elif (at := self._due(errand)) > now():
                await self._bell.wait(at)
            else:
                await self._attempt(errand._replace(do=self._trace) if self._box.parcel else errand)

    def _due(self, errand: _Errand) -> float:
        return max(errand.due, self._knock_at, self._api.pace(self._to.address.chat).free_at(errand.limit))

    def _next_errand(self) -> _Errand | None:
        box = self._box
        panel = None if self._farewell else self._to.panel()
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
        if panel and shown and (self._edit_in_doubt or _looks(panel) != _looks(shown.panel)):
            due = self._edited_at + GROUP_EDITS if self._in_group else 0
            errands.append(_Errand(due, lambda: self._edit(shown, panel), EDITS_MINUTE))
        if not errands or (self.late_at or 0) > now():
            self._expect(None)
        if box.notes:
            due = self._talk_since + min(note.wait for note in box.notes)
            errands.append(_Errand(due, lambda: self._send(None)))
        if box.parcel:
            errands.append(_Errand(0, self._trace))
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
            self.late_at = self.late_at if errand.limit == GROUP_MINUTE else None
        self.keep()
        self._to.delivered()

    async def _send(self, panel: Panel | None) -> None:
        box = self._box
        taken, head = self._next_message()
        if (taken and taken[0].card) or len(taken) < len(box.notes) or length(head) > HEAD:
            panel = None
        text, keyboard = (_joined(head, panel.text), panel.keyboard) if panel else (head, ())
        letter = Letter(text, keyboard, self._photo(taken, text), secret=not self._in_group)
        parcel = box.parcel = Parcel(new_key(), tuple(taken), head, panel, bool(letter.photo))
        self.keep()
        try:
            message = await self._register.send(self._to.address, letter, parcel.key)
        except Unanswered:
            raise
        except ApiError as error:
            box.parcel = None
            # A group has many ways to forbid a picture.
            if letter.photo and isinstance(error, (Rejected, Barred) if self._in_group else Rejected):
                self._no_photos = isinstance(error, NoPhotos)
                box.notes = [
                    replace(one, card=None, scene=None) if one in taken else one for one in box.notes
                ]
                return
            if not isinstance(error, Rejected):
                raise
            # It would be refused again, and everything behind it would wait.
            logger.error("Telegram has refused a message of a game, which is skipped.")
            message = 0
        self._arrived(parcel, message)

    def _photo(self, notes: list[Note], text: str) -> bytes | None:
        """A picture never costs a message of its own."""
        drawn = next((note for note in reversed(notes) if note.card or note.scene), None)
        return (
            self._to.illustration(drawn)
            if drawn and length(text) <= CAPTION and not self._no_photos
            else None
        )

    async def _trace(self) -> None:
        """A parcel that has not arrived is packed anew, from how things stand by then."""
        if parcel := self._box.parcel:
            if message := await self._register.receipt(self._to.address.chat, parcel.key):
                self._arrived(parcel, message)
            self._box.parcel = None

    def _arrived(self, parcel: Parcel, message: int) -> None:
        box = self._box
        for note in parcel.notes:
            if note in box.notes:
                box.notes.remove(note)
        box.parcel, box.recent = None, [*box.recent[-RECENT:], message]
        self._talk_since, self.barred = now(), False
        if parcel.panel:
            box.shown = Shown(message, parcel.head, parcel.panel, parcel.caption)
            self._edited_at, self._edit_in_doubt, self.late_at = now(), False, None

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
        if shown.caption and length(text) > CAPTION:
            self._retire()
            return
        self._edit_in_doubt = True
        try:
            if shown.message:
                await self._api.edit(
                    self._to.address.chat, shown.message, text, panel.keyboard, shown.caption
                )
        except Rejected:
            # Someone has deleted it, so it is sent anew.
            self._box.shown = None
        except Busy:
            self.late_at = now()
            raise
        shown.panel, self._edited_at, self._edit_in_doubt = panel, now(), False

    async def _tidy(self, shown: Shown) -> None:
        try:
            if shown.leftover:
                await self._api.edit(self._to.address.chat, shown.message, shown.leftover, (), shown.caption)
            else:
                await self._api.delete(self._to.address.chat, shown.message)
        except Busy:
            raise
        except ApiError:
            pass
        self._box.stale = [other for other in self._box.stale if other is not shown]


def _looks(panel: Panel) -> object:
    return panel.text, panel.keyboard


def _joined(head: str, tail: str) -> str:
    return "".join(pieces(paragraphs(head, tail))[:1])
