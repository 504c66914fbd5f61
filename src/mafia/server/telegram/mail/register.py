"""Sending each message once, through a crash or a lost answer.

The Bot API has no key by which to know a repeat, and cannot list a chat. So a message is written down
before it is sent. If no answer comes, the ids that it could have got are edited to say what it says: only the
bot's own messages can be edited, and the bot has sent nothing else to that chat since. A search gives
up after a while, since the game waits. The next message's id then shows what it has left out, and a first
copy that is found there is deleted.
"""

import asyncio
import secrets
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from hashlib import blake2b

from msgspec import Struct

from mafia.server.telegram.api.buttons import Keyboard
from mafia.server.telegram.api.client import Address, Api, Letter
from mafia.server.telegram.api.errors import ApiError, BadFile, Busy, Unanswered
from mafia.server.telegram.api.pace import GAP
from mafia.server.telegram.mail.memory import Memory
from mafia.server.telegram.tasks import Tasks

SUPERGROUPS = -(10**12)
"""Chats below this id number their own messages. All of the bot's other chats share one numbering."""
MISSES = 40
"""So many ids in a row with no message end a search. It is more than can be sent to other chats meanwhile."""
MOST_PROBES = 300
PROBE_GAP = 0.1
RECEIPTS = 8
STORE_RETRY = 5
"""Seconds. Each try takes a turn of the chat, and must leave some for replies."""
KEPT = 48 * 3600 * 1000
"""Milliseconds after which a quiet chat's page is dropped."""


def new_key() -> str:
    return secrets.token_urlsafe(6)


def _numbering(chat: int) -> int:
    return chat if chat < SUPERGROUPS else 0


class Doubt(Struct):
    """A message that may have arrived, with an id between `after` and `before`. 0 is a bound not known."""

    key: str
    text: str
    keyboard: Keyboard
    caption: bool
    after: int
    before: int = 0


class Page(Struct):
    """What has gone to one chat."""

    at: int = 0
    receipts: dict[str, int] = {}
    """The last messages' ids, by key."""
    doubt: Doubt | None = None
    stray: Doubt | None = None
    """One that was not found, and counts as not sent."""


class Register:
    """Every new message goes through it. Its callers have waited for the chat's `free_at`."""

    def __init__(self, api: Api, memory: Memory, tasks: Tasks, clock: Callable[[], int]) -> None:
        self.api, self.memory, self._tasks, self._clock = api, memory, tasks, clock
        self._pages: dict[int, Page] = {}
        """From the chat that has been quiet longest."""
        self._unanswered: dict[int, Doubt] = {}
        self._latest: dict[int, int] = {}
        self._taken: deque[tuple[int, int]] = deque(maxlen=1000)
        self._files: dict[str, str] = {}
        self._searching, self._clearing = asyncio.Lock(), asyncio.Lock()

    async def restore(self) -> None:
        self._files = await self.memory.read("file", str)
        self._latest = {int(name): id for name, id in (await self.memory.read("latest", int)).items()}
        pages = await self.memory.read("sent", Page)
        for name, page in sorted(pages.items(), key=lambda named: named[1].at):
            chat = int(name)
            self._pages[chat] = page
            self._taken.extend((_numbering(chat), message) for message in page.receipts.values())
            if page.doubt:
                self._unanswered[chat] = page.doubt

    def saw(self, chat: int, message: int) -> None:
        """This id is taken, by anyone's message."""
        numbering = _numbering(chat)
        self._latest[numbering] = max(message, self._latest.get(numbering, 0))
        self.memory.keep(f"latest/{numbering}", self._latest[numbering])
        self._taken.append((numbering, message))

    async def receipt(self, chat: int, key: str) -> int | None:
        """The id of the message that was sent under `key`, or None if it has not arrived."""
        if (page := self._pages.get(chat)) is None:
            return None
        if doubt := page.doubt:
            # One at a time: what each search finds, or sends again, shortens the next.
            async with self._searching:
                if page.doubt is doubt:
                    found = await self._search(chat, doubt, MISSES)
                    page.stray = page.stray or (None if found else doubt)
                    self._close(chat, page, found)
        return page.receipts.get(key)

    async def send(self, to: Address, letter: Letter, key: str, urgent: bool = False) -> int:
        """Give the message's id. After `Unanswered`, ask again with the same key, or for its `receipt`.

        Only an `urgent` one goes without being written down: it may be the news that the store has failed.
        """
        chat, page = to.chat, self._open(to.chat)
        if key in page.receipts:
            return page.receipts[key]
        if page.doubt:
            await self.receipt(chat, key)
            raise Busy(0)
        async with self.api.turn(chat):
            after = self._latest.get(_numbering(chat), 0)
            doubt = page.doubt = Doubt(key, letter.text, letter.keyboard, bool(letter.photo), after)
            self.memory.keep(f"sent/{chat}", page)
            if urgent:
                await self.memory.save()
            elif not await self.memory.flush():
                self._close(chat, page, None)
                raise Busy(STORE_RETRY)
            earlier = [
                one for other, one in self._unanswered.items() if _numbering(other) == _numbering(chat)
            ]
            try:
                message = await self._post(to, letter)
            except Unanswered:
                self._unanswered[chat] = doubt
                raise
            except ApiError:
                self._close(chat, page, None)
                raise
        for one in earlier:
            one.before = one.before or message
        self._close(chat, page, message)
        return message

    async def _post(self, to: Address, letter: Letter) -> int:
        # A card is uploaded each time: everyone sees when it arrives, and a known file would arrive sooner.
        if letter.photo is None or letter.secret:
            return (await self.api.send(to, letter)).message_id
        name = blake2b(letter.photo, digest_size=8).hexdigest()
        try:
            sent = await self.api.send(to, letter, self._files.get(name))
        except BadFile:
            if self._files.pop(name, None):
                raise Busy(0) from None
            raise
        if sent.photo and name not in self._files:
            self._files[name] = sent.photo[-1].file_id
            self.memory.keep(f"file/{name}", self._files[name])
        return sent.message_id

    async def _search(self, chat: int, doubt: Doubt, most_misses: int) -> int | None:
        """It moves the doubt's `after` past the ids that it has ruled out."""
        misses = 0
        for message in range(doubt.after + 1, doubt.after + 1 + MOST_PROBES) if doubt.after else ():
            if misses == most_misses or 0 < doubt.before <= message:
                break
            if (_numbering(chat), message) not in self._taken:
                ours = await self.api.probe(chat, message, doubt.text, doubt.keyboard, doubt.caption)
                if ours:
                    self.api.pace(chat).rest(GAP)
                    return message
                misses = misses + 1 if ours is None else 0
                await asyncio.sleep(PROBE_GAP)
            doubt.after = message
        return None

    async def _clear(self, chat: int, stray: Doubt) -> None:
        async with self._clearing:
            with suppress(ApiError):
                if message := await self._search(chat, stray, MOST_PROBES):
                    await self.api.delete(chat, message)

    def _open(self, chat: int) -> Page:
        page = self._pages[chat] = self._pages.pop(chat, Page())
        page.at = self._clock()
        while self._pages[quiet := next(iter(self._pages))].at < page.at - KEPT:
            del self._pages[quiet]
            self._unanswered.pop(quiet, None)
            self.memory.keep(f"sent/{quiet}", None)
        return page

    def _close(self, chat: int, page: Page, message: int | None) -> None:
        if message and page.doubt:
            page.receipts = dict([*page.receipts.items(), (page.doubt.key, message)][-RECEIPTS:])
            self.saw(chat, message)
            if stray := page.stray:
                page.stray, stray.before = None, min(message, stray.before or message)
                self._tasks.start(self._clear(chat, stray))
        page.doubt = None
        self._unanswered.pop(chat, None)
        self.memory.keep(f"sent/{chat}", page)
