"""The players' call: who may be in it, and who hears whom. A voice goes where its owner's chat would."""

import re
from collections.abc import Sequence

from msgspec import Struct

from mafia.host import commands as cmd
from mafia.host.items import Channel
from mafia.host.people.talk import channel_of, readers
from mafia.host.state import Draft, Grant, Room, ev
from mafia.host.steps.routine import traits
from mafia.rules import Refusal, Seat
from mafia.rules.knowledge import are_watchers_known, teammates

MOST_CALLERS = 16
"""Each sends to all the others, which is as much as a phone can bear."""
DAWN_GAP = 3_000
LINK_LENGTH = 500

_LINK = re.compile(r"https?://[\w-]+(\.[\w-]+)+(:\d{1,5})?([/?#]\S*)?", re.IGNORECASE)


class Earshot(Struct, frozen=True, omit_defaults=True):
    """One caller's, by member. It is made only of what that caller may know."""

    channel: Channel | None = None
    heard_by: tuple[int, ...] = ()
    hears: tuple[int, ...] = ()
    gap: int = 0
    """Once this ends, send nothing for so many milliseconds: a whisper must not run on into the day."""


def belongs(room: Room, grant: Grant) -> bool:
    """A call shows people's addresses, so it is not for whoever merely has the room's code."""
    member = grant.member
    seated = member is not None and member.kind == "phone" and bool(member.name) and not member.left
    return room.staging.call and seated


def _listeners(room: Room, channel: Channel, seat: Seat) -> set[Seat]:
    seats, game = set(readers(room, channel, seat)), room.game
    # A speaker must be told whom to send to, and so would learn whom the rules keep from watching.
    return seats if channel == "dead" or are_watchers_known(game) else seats & teammates(game, seat).keys()


def earshots(room: Room, callers: Sequence[Grant]) -> dict[int, Earshot]:
    grants = {grant.member.id: grant for grant in callers if grant.member}
    channels = {id: None if id in room.muted else channel_of(room, grant) for id, grant in grants.items()}

    def audience(speaker: int) -> tuple[int, ...]:
        channel, others = channels[speaker], [id for id in grants if id != speaker]
        if channel is None or channel == "all":
            return tuple(others) if channel else ()
        seats = _listeners(room, channel, grants[speaker].seat)
        return tuple(id for id in others if grants[id].seat in seats)

    heard_by = {id: audience(id) for id in grants}
    gap = DAWN_GAP if traits(room).time == "night" else 0
    return {
        id: Earshot(channels[id], heard_by[id], tuple(one for one in grants if id in heard_by[one]), gap)
        for id in grants
    }


def mute(draft: Draft, grant: Grant, command: cmd.Mute) -> Refusal | None:
    if command.member not in draft.room.members:
        return Refusal("no-such-member")
    if command.on != (command.member in draft.room.muted):
        draft.emit(ev.Muted(command.member, command.on))
    return None


def link_call(draft: Draft, grant: Grant, command: cmd.LinkCall) -> Refusal | None:
    """People paste a whole invitation, or type an address with no scheme."""
    words = command.url.split()
    links = [word for word in words if _LINK.fullmatch(word)]
    link = links[0] if links else "https://" + " ".join(words) if words else ""
    if link and not (_LINK.fullmatch(link) and link.isprintable() and len(link) <= LINK_LENGTH):
        return Refusal("bad-call-link", n=LINK_LENGTH)
    if link != draft.room.call_link:
        draft.emit(ev.CallLinked(link))
    return None
