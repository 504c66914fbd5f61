"""What every engine promises."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from mafia.runtime.storage import FORMAT as FORMAT
from mafia.runtime.storage import Corrupt, Row

LEASE = 4.0
"""Seconds after a server's last renewal until others may take its rooms."""


class PartlyListed(Corrupt):
    def __init__(self, rooms: list[str]) -> None:
        super().__init__("the list of rooms is broken")
        self.rooms = rooms
        """Those that could still be found."""


_Reason = Literal[
    "in-use", "newer", "unwritable", "unreadable", "missing", "unreachable",
    "damaged", "cut", "gone", "foreign",
]  # fmt: skip


class CannotOpen(Exception):
    """Its words are the message `store-<reason>`."""

    def __init__(self, reason: _Reason, cause: str = "") -> None:
        super().__init__(reason, cause)
        self.reason = reason
        self.cause = cause


class Store(ABC):
    """Each method may raise a `StoreError`. A write that has returned is durable."""

    @abstractmethod
    async def append(self, rows: Sequence[Row]) -> None:
        """Write all the rows, which may be of many rooms, or none."""

    @abstractmethod
    async def read(self, room: str, start: int = 0) -> list[Row]:
        """A room's rows from `start` on, in order and without `lobby_at`. None at all: there is no room."""

    @abstractmethod
    async def delete(self, room: str) -> None: ...

    @abstractmethod
    async def rooms(self) -> list[str]:
        """Every room's code and every club's id, in order. May raise `PartlyListed`."""

    @abstractmethod
    async def stale_lobbies(self, before: int, only: str | None = None) -> list[str]:
        """The rooms, or the `only` one, whose last row has a `lobby_at` earlier than this."""

    @abstractmethod
    async def notes(self, prefix: str) -> dict[str, str]:
        """Small values kept beside the logs: all those whose key starts with `prefix`."""

    @abstractmethod
    async def put_notes(self, notes: Mapping[str, str | None]) -> None:
        """All or none. None removes a note. Keys `job/…`, of one job, are for the holder of its lease."""

    async def put_note(self, key: str, value: str | None) -> None:
        await self.put_notes({key: value})

    @abstractmethod
    async def acquire(self, name: str) -> str | None:
        """Take or keep the lease on a room or a job. None: it is ours. Otherwise, its holder's address."""

    @abstractmethod
    async def release(self, name: str) -> None: ...

    @abstractmethod
    async def check(self) -> None:
        """Return if the store answers."""

    @abstractmethod
    async def close(self) -> None: ...


class UnsharedStore(Store, ABC):
    """A store with one server, to which every lease belongs."""

    async def acquire(self, name: str) -> None:
        return None

    async def release(self, name: str) -> None:
        return None

    async def check(self) -> None:
        return None


class Renewal(Struct, frozen=True):
    leases: frozenset[str]
    """Those that are still ours."""
    servers: frozenset[str]
    """The addresses of the servers that are alive."""


class SharedStore(Store, ABC):
    """A store with many servers. It changes a room, or a job's notes, only for the holder of its lease."""

    secret: str
    """Known to all its servers and to nobody else."""

    @abstractmethod
    async def renew(self) -> Renewal:
        """Keep all our leases for another `LEASE` seconds."""
