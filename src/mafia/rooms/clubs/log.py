"""A club's log in the store: a row for each event."""

import asyncio
import re
from collections.abc import Sequence

import msgspec
from msgspec import Struct, field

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


class SavedClub(Struct, frozen=True):
    """What the stored log amounts to."""

    club: Club = field(default_factory=Club)
    last: Row | None = None
    size: int = 0
    requests: frozenset[str] = frozenset()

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

    async def after(self, rows: Sequence[Row]) -> "SavedClub":
        """With the rows that follow. Raises `Damaged`."""
        if not rows:
            return self
        entries, unbroken = [], 0
        try:
            for seq, row in enumerate(rows, self.length):
                if row.seq != seq:
                    raise LookupError("a row is missing")
                entries.append(_decode(row.data))
                if (unbroken := unbroken + len(row.data)) > _AT_A_TIME:
                    unbroken = 0
                    await asyncio.sleep(0)
            club = fold((entry.event for entry in entries), self.club)
        except Exception as error:
            report(f"The log of {rows[0].room} cannot be read.", error)
            raise Damaged from None
        requests = self.requests.union(entry.request for entry in entries if entry.request)
        return SavedClub(club, rows[-1], self.size + sum(len(row.data) for row in rows), requests)


async def replay_club(rows: Sequence[Row]) -> Club:
    """Raises `Damaged`, also for a log that is kept under another club's id."""
    club = (await SavedClub().after(rows)).club
    if not rows or club.id != rows[0].room:
        raise Damaged
    return club
