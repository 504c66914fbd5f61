"""One decision in the making: the events so far, and the room after them."""

from collections.abc import Iterable
from random import Random, SystemRandom

from msgspec import Struct

from mafia.host.items import Item, Line, LineCode
from mafia.host.state import events as ev
from mafia.host.state.folding import apply
from mafia.host.state.room import Key, Room
from mafia.rules import Role, Seat
from mafia.rules.deck import MOST_PLAYERS

OWNER_AWAY = 60_000
"""Milliseconds after which an absent owner's controls may be taken."""


class Presence(Struct, frozen=True):
    """Who is connected. It is not stored."""

    online: frozenset[Key] = frozenset()
    """Devices and Telegram seats, but not bots: they must not keep a deserted game running."""
    owner_away: bool = False
    """The owner has not been connected for `OWNER_AWAY`."""
    arrived: frozenset[Key] = frozenset()
    """Those who have only just connected, even if an earlier connection of theirs seems to live."""
    in_call: bool = False
    """Somebody is in the game's own call."""


class Context(Struct, frozen=True):
    """All that the host takes from the world."""

    now: int
    """Milliseconds."""
    presence: Presence
    chance: Random = SystemRandom()
    free_bots: int = MOST_PLAYERS
    """How many a deal that no command has asked for may bring into play."""


class Draft:
    __slots__ = ("context", "events", "room")

    def __init__(self, room: Room, context: Context) -> None:
        self.room = room
        self.context = context
        self.events: list[ev.Event] = []

    def emit(self, event: ev.Event) -> None:
        self.room = apply(self.room, event)
        self.events.append(event)

    def say(
        self,
        code: LineCode,
        *seats: Seat,
        role: Role | None = None,
        name: str = "",
        round: int | None = None,
        n: int = 0,
    ) -> None:
        round = self.room.step.round if round is None else round
        self.emit(ev.Said(Line(round, code, seats, role, name, n)))

    def tell(self, item: Item, seats: Iterable[Seat], console: bool = True) -> None:
        """Tell a secret to these players, and to a human host unless they know it already."""
        room = self.room
        members = [room.play.players[seat - 1] for seat in seats if not room.has_gone(seat)]
        if console and room.console is not None:
            members.append(room.console)
        if members:
            self.emit(ev.Said(item, tuple(members)))
