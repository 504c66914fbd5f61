"""At which of the tunnel's addresses each device was last seen. Its token is in that origin's storage."""

import hmac
from contextlib import suppress
from typing import NamedTuple

import msgspec

from mafia.host import Key, Room
from mafia.runtime import Damaged
from mafia.runtime.wire import FormerAddress
from mafia.server.registry import Rooms
from mafia.server.store import StoreError

NOTE = "tunnel/"
MEMORY = 30 * 24 * 3_600_000
"""Milliseconds for which a room's devices are remembered after the last of them came."""


class _Visit(NamedTuple):
    address: str
    at: int


def proof(key: Key, address: str) -> str:
    """Tells one device that its room is now at this address. Only it and the room's store know the key."""
    return hmac.new(key.encode(), f"moved to {address}".encode(), "sha256").hexdigest()[:32]


def _has_a_place(room: Room, key: Key) -> bool:
    return key in room.keys or key in (room.speaker, room.shared) or room.displaced(key) is not None


class Whereabouts:
    """It is kept in the store's notes, since a new start of the host is a new address too."""

    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._visits: dict[str, dict[Key, _Visit]] = {}

    async def recall(self) -> None:
        """Call it before serving: the last run's tunnel is gone."""
        store, now = self._rooms.store, self._rooms.world.now()
        with suppress(StoreError, msgspec.DecodeError):
            for name, note in (await store.notes(NOTE)).items():
                visits = msgspec.json.decode(note, type=dict[Key, _Visit])
                if any(now - visit.at < MEMORY for visit in visits.values()):
                    self._visits[name.removeprefix(NOTE)] = visits
                else:
                    await store.put_note(name, None)
        await self.pause_games()

    async def note(self, code: str, key: Key, address: str) -> None:
        """A device has connected, and may be about to take a seat."""
        live, visits = self._rooms.live.get(code), self._visits.get(code, {})
        if live is None or (key in visits and visits[key].address == address):
            return
        self._visits[code] = visits = {
            other: visit
            for other, visit in visits.items()
            if other in live.online or _has_a_place(live.room, other)
        } | {key: _Visit(address, self._rooms.world.now())}
        # The store reports its own trouble, and the next note of this room holds this one too.
        with suppress(StoreError):
            await self._rooms.store.put_note(NOTE + code, msgspec.json.encode(visits).decode())

    def left_behind(self, room: Room, address: str) -> tuple[FormerAddress, ...]:
        """Where those with a place in the room are who have not come to `address`. The latest is first."""
        found: dict[str, FormerAddress] = {}
        for key, visit in sorted(self._visits.get(room.code, {}).items(), key=lambda item: -item[1].at):
            if visit.address != address and _has_a_place(room, key):
                at, proofs = (was.at, was.proofs) if (was := found.get(visit.address)) else (visit.at, ())
                more = (proof(key, address),) if address else ()
                found[visit.address] = FormerAddress(visit.address, at, tuple(sorted((*proofs, *more))))
        return tuple(found.values())

    async def pause_games(self, lost: str | None = None) -> None:
        """Those played through this address, or any. Their clocks would run on for whoever is left."""
        for code, visits in list(self._visits.items()):
            keys = [key for key, visit in visits.items() if lost in (None, visit.address)]
            with suppress(StoreError, Damaged):
                room = await self._rooms.room(code) if keys else None
                if room and room.in_game and any(_has_a_place(room, key) for key in keys):
                    await self._rooms.pause(code)
