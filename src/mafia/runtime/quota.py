"""How much a room may use is for whoever runs it to say."""

from collections.abc import Sequence

from mafia.host import Command, Decision, Event, Key, Room
from mafia.rules import Refusal
from mafia.rules.deck import MOST_PLAYERS


def bots_at_play(room: Room) -> list[Key]:
    """Between games a bot is only a name, and costs nothing."""
    members = room.members.values() if room.in_game else ()
    return [member.key for member in members if member.kind == "bot" and member.key]


class Quota:
    """One room's. This one allows everything: a server that strangers can reach brings its own."""

    def stored(self, room: Room, key: Key | None, events: Sequence[Event], size: int) -> None:
        """The log has one more entry, of `size` bytes. Also called for each as a log is read back."""

    def refusal(self, room: Room, key: Key, command: Command) -> Refusal | None:
        """Asked before a command is judged."""
        return None

    def admit(
        self, room: Room, key: Key, command: Command, decision: Decision, address: str
    ) -> Refusal | None:
        """Asked once the host has accepted it, and before it is saved."""
        return None

    def free_bots(self) -> int:
        """How many more may come into play."""
        return MOST_PLAYERS

    def count_bots(self, code: str, bots: int, address: str) -> str:
        """So many are at play now. Gives whose they are: `address`'s, unless they were already another's."""
        return address
