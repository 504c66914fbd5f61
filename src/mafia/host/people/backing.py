"""Who must approve a claim. Nobody who holds a card may move another's to a new device alone."""

from mafia.host.state import Key, Member, Presence, Room, SeatClaim
from mafia.host.steps.routine import in_the_dark

FOUNDER = 1
"""The member whose device made the room."""


def decides_alone(room: Room, member: int | None) -> bool:
    if member is None or member not in (room.owner, room.console):
        return False
    # Any other owner with no seat may be a player's second tab, and players press a group's buttons.
    founder = member == FOUNDER and room.members[member].kind == "phone"
    return not room.in_game or (founder and not room.seat_of(member))


def _witnesses(room: Room, claim: SeatClaim) -> set[int]:
    people = (member for member in room.seated if member.kind in ("phone", "telegram"))
    return {member.id for member in people if not member.left and member.id != claim.member}


def _owner_is_there(room: Room, presence: Presence) -> bool:
    return room.owner in room.members and room.members[room.owner].key in presence.online


def is_backed(room: Room, claim: SeatClaim, presence: Presence) -> bool:
    """By a host who holds no card; or else by two players, and by the owner unless they are away."""
    if any(decides_alone(room, backer) for backer in claim.backers):
        return True
    witnesses = _witnesses(room, claim)
    backing = len(witnesses.intersection(claim.backers))
    # Nobody stands in for a human host alone: their claim could be for every card.
    if room.console is not None and room.in_game and backing < 2:
        return False
    if room.owner in claim.backers:
        return backing >= min(2, len(witnesses))
    needed = min(2, max(1, len(witnesses))) if presence.owner_away else 2
    return backing >= needed and not _owner_is_there(room, presence)


def may_take_console(room: Room, key: Key, presence: Presence) -> bool:
    """Whether this device has asked for a console that is gone, and has no two players to back it."""
    claim = next((one for one in room.claims if one.key == key and one.member == room.console), None)
    if claim is None or room.locked or room.members[claim.member].key in presence.online:
        return False
    away = presence.owner_away or room.owner != room.console
    return away and len(_witnesses(room, claim)) < 2


def may_back(room: Room, claim: SeatClaim, member: Member | None, presence: Presence) -> bool:
    """Whether this member is asked about the claim now. Players are, after the owner or in their absence."""
    if (
        member is None
        or member.id in claim.backers
        or in_the_dark(room)
        or (room.in_game and room.device_lost)
    ):
        return False
    if member.id in (room.owner, room.console):
        return True
    their_turn = room.owner in claim.backers or not _owner_is_there(room, presence)
    return their_turn and member.id in _witnesses(room, claim)
