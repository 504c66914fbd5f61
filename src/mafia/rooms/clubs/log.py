"""A club's log in the store: a row for each event."""

import asyncio
import re
from collections.abc import Sequence

import msgspec
from msgspec import Struct

from mafia.club.book import Club, Event, fold
from mafia.runtime.faults import report
from mafia.runtime.log import Damaged
from mafia.runtime.storage import CLUB, Row

CLUB_ID = re.compile(rf"{CLUB}[0-9a-f]{{16}}")
"""It is the club's public link, so it cannot be guessed."""
_AT_A_TIME = 200_000
"""Characters of log that are read before the rooms get their turn."""


class Entry(Struct, frozen=True, omit_defaults=True):
    """The stored format. The last row of a decision names its request, so that a repeat is known."""

    event: Event
    request: str = ""


_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Entry).decode


class SavedClub:
    """What the stored log amounts to."""

    def __init__(self) -> None:
        self.club = Club()
        self.last: Row | None = None
        self.size = 0
        self.requests: set[str] = set()

    @property
    def length(self) -> int:
        return self.last.seq + 1 if self.last else 0

    async def rows(self, id: str, events: Sequence[Event], request: str) -> list[Row]:
        rows = []
        for at, event in enumerate(events):
            entry = Entry(event, request if at == len(events) - 1 else "")
            rows.append(Row(id, self.length + at, _encode(entry).decode()))
            await asyncio.sleep(0)
        return rows

    async def extend(self, rows: Sequence[Row]) -> None:
        """Take in the rows that follow, all or none. Raises `Damaged`."""
        entries, unbroken = [], 0
        try:
            for seq, row in enumerate(rows, self.length):
                if row.seq != seq:
                    raise LookupError("a row is missing")
                entries.append(_decode(row.data))
                if (unbroken := unbroken + len(row.data)) > _AT_A_TIME:
                    unbroken = 0
                    await asyncio.sleep(0)
            if entries:
                self.club, self.last = fold((entry.event for entry in entries), self.club), rows[-1]
        except Exception as error:
            report(f"The log of {rows[0].room} is damaged.", error)
            raise Damaged from None
        self.size += sum(len(row.data) for row in rows)
        self.requests.update(entry.request for entry in entries if entry.request)


async def replay_club(rows: Sequence[Row]) -> Club:
    """Raises `Damaged`, also for a log that is kept under another club's id."""
    saved = SavedClub()
    await saved.extend(rows)
    if not rows or saved.club.id != rows[0].room:
        raise Damaged
    return saved.club
