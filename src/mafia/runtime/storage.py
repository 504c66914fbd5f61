"""All that a room needs of the place where its log is kept."""

from collections.abc import Awaitable, Sequence
from typing import Protocol

from msgspec import Struct

FORMAT = 2
"""The version of the tables and of the rows' contents. A store with a higher one is refused untouched.

A store with a lower one keeps it until a row or a note is added, so that an older program can still open it.
"""

CLUB = "club-"
"""A log whose name begins so is a club's. It is no room, never expires, and any server may add to it."""


class Row(Struct, frozen=True, array_like=True):
    room: str
    seq: int
    """From 0, with no gaps."""
    data: str
    lobby_at: int | None = None
    """The time, while no game was ever dealt in the room. Only such rooms expire."""


class StoreError(Exception):
    """Its text never holds a row's data, so it may be logged."""


class NotSaved(StoreError):
    """The store refused, as on a full disk, and changed nothing."""


class Unreachable(StoreError):
    """There was no answer, so a write may have happened or not."""


class Conflict(StoreError):
    """A row's place is taken, or the room belongs to another server. Nothing was changed."""


class Corrupt(StoreError):
    """The part of the store that was needed is broken, so trying again will not help. Nothing was changed."""


class Log(Protocol):
    """Each method may raise a `StoreError`. A write that has returned is durable."""

    def append(self, rows: Sequence[Row]) -> Awaitable[None]:
        """Write all the rows or none."""

    def read(self, room: str, start: int = 0) -> Awaitable[list[Row]]:
        """A room's rows from `start` on, in order and without `lobby_at`. None at all: there is no room."""

    def delete(self, room: str) -> Awaitable[None]: ...


class MemoryLog:
    """A log that forgets when the process ends."""

    def __init__(self) -> None:
        self.logs: dict[str, dict[int, Row]] = {}

    async def append(self, rows: Sequence[Row]) -> None:
        if any(row.seq in self.logs.get(row.room, ()) for row in rows):
            raise Conflict
        for row in rows:
            self.logs.setdefault(row.room, {})[row.seq] = row

    async def read(self, room: str, start: int = 0) -> list[Row]:
        return [Row(room, seq, row.data) for seq, row in self.logs.get(room, {}).items() if seq >= start]

    async def delete(self, room: str) -> None:
        self.logs.pop(room, None)
