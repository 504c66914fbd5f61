"""Uploading a picture or a sound, and making it a member's photo or recorded name."""

from msgspec import UNSET
from msgspec.structs import replace

from mafia.host import commands as cmd
from mafia.host.state import Draft, Grant, ev
from mafia.host.state.media import LARGEST, id_of, type_of
from mafia.rules import Refusal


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
        if id and not room.media.holds(id, kind):
            return Refusal("media-lost")
        changed = replace(changed, **{field: id})
    if changed != member:
        draft.emit(ev.Seated(changed))
    return None
