"""A store that forgets when the process ends: for tests and simulations."""

from collections.abc import Mapping

from mafia.runtime.storage import MemoryLog
from mafia.server.store.base import UnsharedStore


class MemoryStore(MemoryLog, UnsharedStore):
    def __init__(self) -> None:
        super().__init__()
        self._notes: dict[str, str] = {}

    async def rooms(self) -> list[str]:
        return sorted(self.logs)

    async def stale_lobbies(self, before: int, only: str | None = None) -> list[str]:
        last = (log[max(log)] for room, log in self.logs.items() if only in (None, room))
        return [row.room for row in last if row.lobby_at is not None and row.lobby_at < before]

    async def notes(self, prefix: str) -> dict[str, str]:
        return {key: value for key, value in self._notes.items() if key.startswith(prefix)}

    async def put_notes(self, notes: Mapping[str, str | None]) -> None:
        for key, value in notes.items():
            if value is None:
                self._notes.pop(key, None)
            else:
                self._notes[key] = value

    async def close(self) -> None:
        return None
