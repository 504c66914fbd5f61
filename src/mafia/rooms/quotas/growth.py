"""How much a room's log may grow. docs/quotas.md states these limits.

A game that has begun is never cut short by the room's size, and each seat has a share of its own. So a
flood spoils only its sender's game, and no refusal tells how much the others have done in secret. What
comes from anyone who neither plays nor hosts is counted apart, and cannot use up the room.
"""

from collections import Counter
from collections.abc import Sequence

from mafia.host import Command, Event, Key, Room
from mafia.host import commands as cmd
from mafia.host.items import Chat
from mafia.host.state.events import Said, Uploaded
from mafia.rules import Refusal

ROOM_BYTES = 20_000_000
"""Past this, no new game begins: a room must stay quick to read back."""
SPARE_BYTES = 5_000_000
"""For the chat between games, and as much again for visitors' comings and goings."""
MEDIA_BYTES = 8_000_000
"""For pictures and sounds, those that were replaced too. They stay in memory with the room."""
MEDIA_SHARE = 1_000_000
"""Of that, for a member who does not host."""
TALK = 1_000
"""Commands from one member in one game, or between two, after which they may still play but not chat."""
COMMANDS = 2_000
HOSTING = 10
"""How many times more a device may send that runs the room, or answers for others."""
VISITS = 300
"""Visitors' commands that one room accepts from one address in an hour: tokens cost nothing."""


def _hosts(room: Room, key: Key) -> bool:
    member = room.keys.get(key)
    return key == room.shared or (member is not None and member in (room.owner, room.console))


def _takes_part(room: Room, key: Key) -> bool:
    return _hosts(room, key) or (room.in_game and room.seat_of(room.keys.get(key)) > 0)


def is_visit(room: Room, key: Key, command: Command) -> bool:
    """What anyone with the code can send again and again."""
    comes = isinstance(command, (cmd.Join, cmd.Claim, cmd.Speak, cmd.PlayMusic, cmd.TakeControls))
    own = room.displaced(key)
    return comes and not _takes_part(room, key) and not (own and command == cmd.Claim(own.id))


class GrowthQuota:
    """A projection of the log."""

    def __init__(self) -> None:
        self._bytes = self._talk_bytes = self._visit_bytes = 0
        self._sent: Counter[int | None] = Counter()
        self._media: Counter[int] = Counter()
        self._in_game = False

    def add(self, room: Room, key: Key | None, events: Sequence[Event], size: int) -> None:
        if events and isinstance(events[0], Uploaded):
            self._media[events[0].member] += size
        elif key is None or _takes_part(room, key):
            self._bytes += size
        elif any(isinstance(event, Said) and isinstance(event.item, Chat) for event in events):
            self._talk_bytes += size
        else:
            self._visit_bytes += size
        if room.in_game != self._in_game:
            self._in_game = room.in_game
            self._sent.clear()
        elif key and (key in room.keys or key == room.shared):
            self._sent[room.keys.get(key)] += 1

    def refusal(self, room: Room, key: Key, command: Command) -> Refusal | None:
        if isinstance(command, (cmd.Shut, cmd.Leave)) or (room.in_game and isinstance(command, cmd.Reopen)):
            return None
        full = not room.in_game and self._bytes >= ROOM_BYTES
        if full and not isinstance(command, (cmd.Lock, cmd.Delay, cmd.Undo)):
            return Refusal("room-full")
        if is_visit(room, key, command):
            return Refusal("visits-spent") if self._visit_bytes >= SPARE_BYTES else None
        hosts = _hosts(room, key)
        if isinstance(command, cmd.Upload) and key in room.keys:
            if self._media.total() >= MEDIA_BYTES:
                return Refusal("media-full")
            if not hosts and self._media[room.keys[key]] >= MEDIA_SHARE:
                return Refusal("media-spent")
        sent = self._sent[room.keys.get(key)] if hosts or key in room.keys else 0
        if isinstance(command, cmd.Say):
            spare_spent = self._talk_bytes >= SPARE_BYTES and not _takes_part(room, key)
            return Refusal("chat-spent") if spare_spent or sent >= TALK else None
        # Between games a host needs no share, or there would be no way to the next deal.
        if hosts and not room.in_game and not full:
            return None
        return Refusal("share-spent") if sent >= COMMANDS * (HOSTING if hosts else 1) else None
