"""What one connection is to a room, and which seats it answers for."""

import hashlib

from msgspec import Struct

from mafia.host.state.room import Key, Member, Room
from mafia.rules import Seat


class Grant(Struct, frozen=True):
    key: Key
    member: Member | None
    seat: Seat
    owner: bool
    console: bool
    shared: bool
    speaker: bool
    stream: bool = False


def web_key(code: str, token: str) -> Key:
    """All that is kept of a token. With the code in it, the logs of two rooms do not tell of one device."""
    return hashlib.sha256(f"{code}:{token}".encode()).hexdigest()


def grant_for(room: Room, key: Key) -> Grant:
    """A key that the room does not know gets the public view and nothing more."""
    id = room.keys.get(key)
    if id is None:
        return Grant(key, None, 0, False, False, key == room.shared, key == room.speaker, key == room.stream)
    return Grant(
        key,
        room.members[id],
        room.seat_of(id),
        id == room.owner,
        id == room.console,
        key == room.shared,
        key == room.speaker,
    )


def seats_of(room: Room, grant: Grant) -> tuple[Seat, ...]:
    """The seats that a viewer answers for: their own, and on a shared device or console other people's."""
    if grant.console:
        return tuple(range(1, len(room.play.players) + 1))
    if grant.shared:
        members = room.members
        players = enumerate(room.play.players, 1)
        return tuple(seat for seat, id in players if seat == grant.seat or members[id].kind == "guest")
    return (grant.seat,) if grant.seat else ()
