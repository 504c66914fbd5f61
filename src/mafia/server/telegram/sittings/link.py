"""A connection to a room that mends itself, and tells each item of the feed exactly once."""

import asyncio
import secrets
import zlib
from collections.abc import Callable, Sequence

import msgspec

from mafia.host import Command, FeedPart, Key, Me, Table
from mafia.host.items import Chat, Item, Line
from mafia.rules import Refusal
from mafia.runtime import Connection
from mafia.runtime.wire import Request, Update
from mafia.server.registry import Rooms
from mafia.server.telegram.mail.memory import FeedPosition, Mailbox

PATIENCE = 10
RETRY = 1


def _outline(item: Item) -> bytes:
    """Only what no upgrade changes: a field added to an item must not have a whole game told again."""
    return msgspec.json.encode((item.round, item.code, item.seats) if isinstance(item, Line) else item.round)


def _advance(place: FeedPosition, items: Sequence[Item]) -> FeedPosition:
    for item in items:
        if isinstance(item, Chat):
            place = FeedPosition(place.items, place.outline, place.chat_since + 1)
        else:
            place = FeedPosition(place.items + 1, zlib.crc32(_outline(item), place.outline or 0))
    return place


def _already_told(place: FeedPosition, items: Sequence[Item]) -> int | None:
    """How many of a whole feed's items come before `place`. None: it is a place in another feed."""
    ends = [0, *(at for at, item in enumerate(items, 1) if not isinstance(item, Chat))]
    if place.items >= len(ends):
        return None
    if place.outline not in (None, _advance(FeedPosition(), items[: ends[place.items]]).outline):
        return None
    following = ends[place.items + 1] - 1 if place.items + 1 < len(ends) else len(items)
    return min(ends[place.items] + place.chat_since, following)


def untold(mailbox: Mailbox, part: FeedPart, reconnected: bool) -> Sequence[Item]:
    """The items that are news to this chat, which from now on count as told."""
    skip: int | None = 0
    if part.start == 0:
        skip = _already_told(mailbox.place, part.items) if reconnected else len(part.items) - part.news
        if skip is None or not reconnected:
            mailbox.told.clear()
        mailbox.place = FeedPosition()
    mailbox.place = _advance(mailbox.place, part.items)
    return part.items[skip:]


class Link:
    """`table` and `me` exist once `opened` has returned True."""

    table: Table
    me: Me

    def __init__(
        self, rooms: Rooms, code: str, key: Key, mailbox: Mailbox, heard: Callable[[Sequence[Item]], None]
    ) -> None:
        self._rooms, self._code, self._key = rooms, code, key
        self._mailbox = mailbox
        self._heard = heard
        self._connection: Connection | None = None
        self._asked: dict[str, tuple[Request, asyncio.Future[Refusal | None]]] = {}
        self._settled = asyncio.Event()
        self.has_view = False

    async def opened(self) -> bool:
        try:
            async with asyncio.timeout(PATIENCE):
                await self._settled.wait()
        except TimeoutError:
            return False
        return self.has_view

    async def ask(self, command: Command, update: int | str | None = None) -> Refusal | None:
        """The view is up to date on return. Asking again for the same Telegram `update` changes nothing."""
        # Not by its fields: the repeat of a toggle asks for the opposite.
        id = f"{update}-{type(command).__name__}" if update else secrets.token_urlsafe(9)
        request, answer = self._asked[id] = Request(id, command), asyncio.Future[Refusal | None]()
        if self._connection:
            self._connection.send(request)
        try:
            # `wait_for` can swallow a cancellation in Python 3.11, and the bot would then never stop.
            async with asyncio.timeout(PATIENCE):
                return await answer
        except TimeoutError:
            return Refusal("no-answer")
        finally:
            del self._asked[id]

    async def run(self) -> None:
        """Returns when the room is no more."""
        try:
            while True:
                connection = self._connection = await self._rooms.connect(self._code, self._key)
                for request, _ in self._asked.values():
                    connection.send(request)
                first = True
                async for update in connection:
                    self._take(update, first)
                    first = False
                if connection.bye and connection.bye.reason in ("no-room", "shut", "damaged"):
                    return
                await asyncio.sleep(RETRY)
        finally:
            if self._connection:
                self._connection.close()
            self._settled.set()
            for id in self._asked:
                self._answer(id, Refusal("too-late"))

    def _take(self, update: Update, first: bool) -> None:
        self.table = update.table or self.table
        self.me = update.me or self.me
        self.has_view = True
        self._settled.set()
        for ack in update.acks:
            self._answer(ack.id, ack.refusal)
        self._heard(untold(self._mailbox, update.feed, first) if update.feed else ())

    def _answer(self, id: str, refusal: Refusal | None) -> None:
        if id in self._asked and not self._asked[id][1].done():
            self._asked[id][1].set_result(refusal)
