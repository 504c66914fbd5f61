"""Who may read a room outside a line."""

from mafia.host import Room
from mafia.rooms.asking import Inquiry, Refused, decode
from mafia.rooms.venue import web_key
from mafia.runtime import Damaged
from mafia.runtime.storage import StoreError
from mafia.runtime.wire import Visitor


def _may_read(asked: Inquiry, room: Room) -> bool:
    token = "" if asked.body is None else decode(asked.body, Visitor).token
    # A group's players have no token, and its code, which cannot be guessed, is the key to its stories.
    return room.staging.run_by == "group" or room.admits(web_key(room.code, token))


async def any_room(asked: Inquiry) -> Room | None:
    """The room that a path's `{code}` names, locked or not."""
    venue = asked.venue
    if venue.wrong_codes.spent(asked.address):
        raise Refused(429, "too-often")
    try:
        room = await venue.rooms.room(asked.values["code"])
    except Damaged:
        raise Refused(500, "fault") from None
    except StoreError:
        raise Refused(503, "not-saved") from None
    if room is None:
        venue.wrong_codes.take(asked.address)
    return room


async def room_of(asked: Inquiry) -> Room | None:
    """The room that a path's `{code}` names, if the asker may read it."""
    room = await any_room(asked)
    if room and not _may_read(asked, room):
        raise Refused(403, "room-locked")
    return room
