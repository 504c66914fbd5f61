"""How much a room's log may grow. docs/deployment.md states these limits.

A game that has begun is never cut short by the room's size, and each seat has a share of its own. So a
flood spoils only its sender's game, and no refusal tells how much the others have done in secret.
"""

from collections import Counter
from collections.abc import Sequence

from mafia.host import Command, Event, Key, Room
from mafia.host import commands as cmd
from mafia.host.events import Started
from mafia.rules import Refusal, Seat

ROOM_BYTES = 20_000_000
"""Past this, no new game begins: a room must stay quick to read back."""
TALK = 1_000
"""Commands from one seat in one game, after which it may still play but not chat."""
COMMANDS = 2_000
HOSTING = 10
"""How many times more a device may send that runs the room, or answers for others."""

_Account = tuple[Seat, bool]


def _account(room: Room, key: Key) -> _Account:
    """A sender's seat, and whether they host. Tokens cost nothing, so all who have no seat are one."""
    member = room.keys.get(key)
    hosts = key == room.shared or (member is not None and member in (room.owner, room.console))
    return room.seat_of(member), hosts


class Shares:
    """A projection of the log."""

    def __init__(self) -> None:
        self._bytes = 0
        self._sent: Counter[_Account] = Counter()

    def add(self, room: Room, key: Key | None, events: Sequence[Event], size: int) -> None:
        self._bytes += size
        if events and isinstance(events[0], Started):
            self._sent.clear()
        elif key:
            self._sent[_account(room, key)] += 1

    def refusal(self, room: Room, key: Key, command: Command) -> Refusal | None:
        if isinstance(command, (cmd.Shut, cmd.Leave)) or (room.in_game and isinstance(command, cmd.Reopen)):
            return None
        if not room.in_game:
            if self._bytes < ROOM_BYTES:
                return None
            if not isinstance(command, (cmd.Lock, cmd.Delay, cmd.Undo)):
                return Refusal("room-full")
        _, hosts = account = _account(room, key)
        if isinstance(command, cmd.Say) and self._sent[account] >= TALK:
            return Refusal("chat-spent")
        return Refusal("share-spent") if self._sent[account] >= COMMANDS * (HOSTING if hosts else 1) else None
