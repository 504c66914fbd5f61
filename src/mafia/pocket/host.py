"""What the page's worker offers: any number of lines, and requests. All that crosses is text."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from pathlib import Path
from urllib.parse import parse_qsl

import msgspec

from mafia.pocket.far_bots import Backroom, FarBots
from mafia.pocket.luggage import unpack
from mafia.rooms.asking import Inquiry, Refused, Reply
from mafia.rooms.clubs.registry import ClubRegistry
from mafia.rooms.clubs.routes import club_routes
from mafia.rooms.line import GuestLine
from mafia.rooms.routes import advice_route, routes
from mafia.rooms.venue import Venue
from mafia.runtime.connection import OUTBOX, Frame
from mafia.runtime.storage import Log
from mafia.runtime.work import T, on_the_loop
from mafia.runtime.world import World

Need = Callable[[], Awaitable[None]]
OWNER = "owner"
"""The address of this device's own pages. Only they may make rooms."""
PAGE = Path(__file__).parent / "page"
"""The build puts the viewer of a saved story here."""


def _reaches(address: str, code: str) -> bool:
    """A guest's address is `peer@code`, since an invitation is to one room."""
    _, invited, room = address.partition("@")
    return not invited or room == code


class _Line(GuestLine):
    """The page takes one message at a time, so one that falls behind is treated as on a socket."""

    def __init__(self, venue: Venue, address: str) -> None:
        super().__init__(venue, address)
        self.outgoing: asyncio.Queue[str] = asyncio.Queue()

    def reaches(self, code: str) -> bool:
        return _reaches(self.address, code)

    def send(self, frame: Frame) -> None:
        self.outgoing.put_nowait(frame.text)
        if self.outgoing.qsize() > OUTBOX:
            self.end("busy")

    def hang_up(self) -> None:
        self.outgoing.put_nowait("")


class Host:
    def __init__(self, log: Log, backroom: Backroom, need_words: Need, need_tools: Need) -> None:
        """`need_words` returns once Fluent can be imported, which only a finished game needs.

        `need_tools` does so for NumPy and the spreadsheet libraries, which only a club needs.
        """

        async def with_words(work: Callable[[], T]) -> T:
            await need_words()
            return work()

        async def with_tools(work: Callable[[], T]) -> T:
            await need_tools()
            return await with_words(work)

        self._log = log
        self._venue = Venue(ClubRegistry(log, World(bot=FarBots(backroom))))
        self._routes = [
            *routes(PAGE, with_words),
            *club_routes(on_the_loop, with_tools),
            advice_route(on_the_loop),
        ]
        self._lines: dict[str, _Line] = {}

    def open(self, id: str, address: str) -> None:
        """`id` is the caller's own name for the line. Limits count by `address`."""
        self.close(id)
        line = self._lines[id] = _Line(self._venue, address)
        line.open()

    def send(self, id: str, text: str) -> None:
        if line := self._lines.get(id):
            message = text.encode(errors="surrogatepass")
            line.hear(message if len(message) <= self._venue.limits.frame_bytes else b"")

    async def receive(self, id: str) -> str:
        """The line's next message. An empty one is its end."""
        return await line.outgoing.get() if (line := self._lines.get(id)) else ""

    def close(self, id: str) -> None:
        if line := self._lines.pop(id, None):
            line.end()

    async def request(self, address: str, target: str, body: str | None = None) -> str:
        """`target` is a path with its query. Gives a `Reply` as JSON."""
        return msgspec.json.encode(await self._answer(address, target, body)).decode()

    async def _answer(self, address: str, target: str, body: str | None) -> Reply:
        if not self._venue.requests.take(address):
            return Refused(429, "too-often").reply
        path, _, query = target.partition("?")
        sent = None if body is None else body.encode(errors="surrogatepass")
        for route in self._routes:
            found = re.fullmatch(re.sub(r"\\{(\w+)\\}", r"(?P<\1>[^/]+)", re.escape(route.path)), path)
            if found and ("GET" if sent is None else "POST") in route.methods:
                values = dict(parse_qsl(query)) | found.groupdict()
                if "code" in values and not _reaches(address, values["code"]):
                    return Refused(404, "no-such-game").reply
                return await route.answer(Inquiry(self._venue, address, values, sent, address == OWNER))
        return Refused(404, "no-such-route").reply

    async def unpack(self, file: str) -> str:
        """Take in the rooms of an exported file. Gives what came of it, as JSON."""
        return msgspec.json.encode(await unpack(file, self._log, self._venue.rooms)).decode()
