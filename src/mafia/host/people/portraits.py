"""Uploading a picture or a sound, and making it a member's photo or recorded name."""

from msgspec import UNSET
from msgspec.structs import replace

from mafia.host import commands as cmd
from mafia.host.state import Draft, Grant, Room, ev
from mafia.host.state.media import LARGEST, id_of, type_of
from mafia.rules import Refusal


def is_in_use(room: Room, id: str) -> bool:
    """As someone's photo or name, or on a card of this table or of a finished game."""
    if any(id in (member.photo, member.recording) for member in room.members.values()):
        return True
    cards = (*room.settings.own, *(card for record in room.records for card in record.game.own))
    return any(card.face and card.face.picture == f"media/{id}" for card in cards)


def may_show(room: Room, grant: Grant, id: str) -> bool:
    """Or knowing a removed file's id would be enough to put it back on show."""
    return (room.keys[grant.key], id) in room.media.senders or is_in_use(room, id)


def upload(draft: Draft, grant: Grant, command: cmd.Upload) -> Refusal | None:
    media, member = draft.room.media, draft.room.keys[grant.key]
    if command.size > LARGEST:
        return Refusal("media-large", n=LARGEST // 1024)
    data = media.joined(member, command.at, command.data)
    if len(data) != command.at + len(command.data) or len(data) > command.size:
        return Refusal("media-lost")
    whole = len(data) == command.size
    if whole and not type_of(data):
        return Refusal("media-kind")
    draft.emit(ev.Uploaded(member, command.at, command.data, id_of(data) if whole else ""))
    return None


def portray(draft: Draft, grant: Grant, command: cmd.Portray) -> Refusal | None:
    room = draft.room
    member = room.members.get(command.member)
    if member is None:
        return Refusal("no-such-member")
    given = {"photo": (command.photo, "image"), "recording": (command.recording, "audio")}
    hosts = grant.owner or grant.console
    # In a game a new picture could be a message from the dead.
    may_add = not room.in_game and (member == grant.member or (hosts and member.kind in ("guest", "bot")))
    changed = member
    for field, (id, kind) in given.items():
        if id is UNSET:
            continue
        if not (may_add or (hosts and not id)):
            return Refusal("not-allowed")
        if id and not (may_show(room, grant, id) and room.media.holds(id, kind)):
            return Refusal("media-lost")
        changed = replace(changed, **{field: id})
    if changed != member:
        draft.emit(ev.Seated(changed))
    return None
