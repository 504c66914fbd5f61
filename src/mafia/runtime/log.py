"""A room's log in the store: one entry for each decision."""

import asyncio
import hashlib
from collections.abc import Sequence

import msgspec
from msgspec import Struct

from mafia.host import Decision, Event, Feed, Key, Room, apply, fold
from mafia.runtime.faults import report
from mafia.runtime.format1 import upcast
from mafia.runtime.quota import Quota
from mafia.runtime.storage import Corrupt, Log, Row


class Entry(Struct, frozen=True, omit_defaults=True):
    """The stored format. `key` and `id` name the request, so that its repeat is known after a restart."""

    events: tuple[Event, ...]
    key: Key | None = None
    id: str | None = None


_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Entry).decode
_ROWS_AT_A_TIME = 200


def _mark(id: str) -> bytes:
    return hashlib.sha256(id.encode()).digest()[:12]


class Damaged(Exception):
    """A room's log cannot be read. It is left as it is."""


class Saved:
    """What the stored log amounts to: the only state that a viewer is ever shown."""

    def __init__(self, room: Room, quota: Quota | None = None) -> None:
        self.room = room
        self.length = 0
        self.feed = Feed()
        self.quota = quota or Quota()
        self._requests: dict[Key | None, bytearray] = {}
        """The marks of each key's requests, end to end: a set of their ids took fifteen times the memory."""

    def has(self, key: Key, id: str) -> bool:
        return _mark(id) in self._requests.get(key, b"")

    def rows(self, entries: Sequence[Entry], room: Room, now: int) -> list[Row]:
        """The rows that would take the log to `room`."""
        lobby_at = None if room.ever_dealt else now
        numbered = enumerate(entries, self.length)
        return [Row(room.code, seq, _encode(entry).decode(), lobby_at) for seq, entry in numbered]

    def extend(self, entries: Sequence[Entry], room: Room) -> None:
        self.room = room
        self.length += len(entries)
        for entry in entries:
            self.feed.add(entry.events)
            self.quota.stored(room, entry.key, entry.events, len(_encode(entry)))
            if entry.id is not None:
                self._requests.setdefault(entry.key, bytearray()).extend(_mark(entry.id))


def first_rows(opened: Decision, now: int) -> list[Row]:
    """The log of a room that `open_room` has just made."""
    return Saved(opened.room).rows([Entry(opened.events)], opened.room, now)


async def load(log: Log, code: str) -> Saved | None:
    """Read a room, if there is one. Raises `Damaged` or a `StoreError`."""
    return await replay(code, await read(log, code))


async def read(log: Log, code: str, start: int = 0) -> list[Row]:
    try:
        return await log.read(code, start)
    except Corrupt as error:
        report(f"Room {code} is damaged in the store.", error)
        raise Damaged from None


async def replay(
    code: str, rows: Sequence[Row], saved: Saved | None = None, quota: Quota | None = None
) -> Saved | None:
    """Take `saved` on by the rows that follow it, or make it from a log's start. Raises `Damaged`."""
    for seq, row in enumerate(rows, saved.length if saved else 0):
        try:
            if row.seq != seq:
                raise LookupError("a row is missing")
            entry = _decode(row.data)
            events = [] if saved else [entry.events[0]]
            saved = saved or Saved(fold(events), quota)
            room = saved.room
            for event in entry.events[len(events) :]:
                events.append(upcast(room, event))
                room = apply(room, events[-1])
            saved.extend([Entry(tuple(events), entry.key, entry.id)], room)
        except Exception as error:
            report(f"Room {code} is damaged at row {seq} of its log.", error)
            raise Damaged from None
        if seq % _ROWS_AT_A_TIME == _ROWS_AT_A_TIME - 1:
            await asyncio.sleep(0)  # A long log must not stall the other rooms.
    return saved
