"""The quotas that one room of a server is held to."""

from collections.abc import Callable, Sequence

from mafia.host import Command, Decision, Event, Key, Room
from mafia.host import commands as cmd
from mafia.rooms.quotas.allowance import Allowance
from mafia.rooms.quotas.bots import BotQuota
from mafia.rooms.quotas.growth import VISITS, GrowthQuota, is_visit
from mafia.rules import Refusal
from mafia.runtime.quota import Quota

NAMINGS = 3
"""Tries in an hour, for one room, at naming the cards of a lost console. Each is a question about them."""


class RoomQuota(Quota):
    def __init__(self, bots: BotQuota, namings: Allowance, now: Callable[[], int]) -> None:
        """`namings` outlives the room's stay in memory, or a minute's wait would fill it again."""
        self._bots, self._namings = bots, namings
        self._growth = GrowthQuota()
        self._visits = Allowance(VISITS, 3600, now)

    def stored(self, room: Room, key: Key | None, events: Sequence[Event], size: int) -> None:
        self._growth.add(room, key, events, size)

    def refusal(self, room: Room, key: Key, command: Command) -> Refusal | None:
        return self._growth.refusal(room, key, command)

    def admit(
        self, room: Room, key: Key, command: Command, decision: Decision, address: str
    ) -> Refusal | None:
        if is_visit(room, key, command) and not self._visits.take(address):
            return Refusal("visits-often")
        names = isinstance(command, cmd.TakeControls) and command.cards is not None and key not in room.keys
        if names and not self._namings.take(room.code):
            return Refusal("namings-spent")
        return self._bots.admit(room, decision, address)

    def free_bots(self) -> int:
        return max(0, min(self._bots.most - self._bots.total, self._bots.most_for_address))

    def count_bots(self, code: str, bots: int, address: str) -> str:
        return self._bots.count(code, address, bots)
