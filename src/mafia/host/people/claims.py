"""Moving a place in the room to another device, and back."""

from msgspec.structs import replace

from mafia.host import commands as cmd
from mafia.host.people.backing import is_backed, may_back
from mafia.host.people.seats import appoint, join, pass_controls
from mafia.host.state import Draft, Grant, Key, Member, Room, SeatClaim, ev
from mafia.host.state.grant import web_key
from mafia.host.steps.holds import open_eyes
from mafia.host.steps.lobby import reopen
from mafia.host.steps.night.called import follow_night_form
from mafia.host.steps.routine import in_the_dark, traits
from mafia.rules import Refusal, Role, Seat


def move(draft: Draft, member: Member, key: Key, former: Key | None = None) -> None:
    """Give the member's seat and jobs to the device `key`, and sign the old one out."""
    room = draft.room
    if (earlier := room.keys.get(key)) is not None:
        draft.emit(ev.Unseated(earlier))
    left = member.left and member.kind != "bot"
    draft.emit(ev.Seated(replace(member, kind="phone", key=key, left=left, former=former)))
    if member.key and member.kind != "bot":
        draft.emit(ev.SignedOut(member.key))
        appoint(draft, **{job: key for job in ("speaker", "shared") if getattr(room, job) == member.key})
    if any(other.member == member.id for other in room.claims):
        draft.emit(ev.Claimed(tuple(other for other in draft.room.claims if other.member != member.id)))
    if not member.name:
        draft.say("console-moved")
    elif key != member.former and (name := room.public_name(member)):
        draft.say("reclaimed", name=name)
    if room.play.peek:
        draft.emit(ev.Peeked(0))
    follow_night_form(draft, room)
    if room.shared == member.key:
        open_eyes(draft)


def pass_console(draft: Draft, grant: Grant, command: cmd.PassConsole) -> None:
    if grant.member and (key := web_key(draft.room.code, command.token)) != grant.key:
        move(draft, grant.member, key)


def holds_a_place(draft: Draft, key: Key) -> bool:
    """Nobody may hold two seats of one game, or leave the room with no owner by taking another's."""
    room = draft.room
    member = room.keys.get(key)
    return member is not None and (room.seat_of(member) > 0 or member in (room.owner, room.console))


def _is_connected(draft: Draft, member: Member) -> bool:
    """A device that only runs the room is asked about its own replacement, and so may be connected."""
    return bool(member.name) and member.kind == "phone" and member.key in draft.context.presence.online


def claim(draft: Draft, grant: Grant, command: cmd.Claim) -> Refusal | None:
    room = draft.room
    member = room.members.get(command.member)
    if member and member.former == grant.key and not holds_a_place(draft, grant.key):
        move(draft, member, grant.key)
        return None
    if (
        not member
        or member == grant.member
        or not (member.kind in ("phone", "guest") or room.stands_in(member))
    ):
        return Refusal("no-such-member")
    if room.locked:
        return Refusal("room-locked")
    # With eyes closed the refusal would tell whose phone is awake. The approval looks again.
    if not in_the_dark(room) and _is_connected(draft, member):
        return Refusal("seat-in-use")
    if any((asked.key, asked.member) == (grant.key, member.id) for asked in room.claims):
        return Refusal("already-asked")
    draft.emit(ev.Asked(SeatClaim(room.last_id + 1, grant.key, member.id)))
    return None


def join_or_return(draft: Draft, grant: Grant, command: cmd.Join) -> Refusal | None:
    """Someone whose seat a bot is keeping, and who gives their name again, is back."""
    refusal = join(draft, grant, command)
    member = draft.room.displaced(grant.key)
    if member and refusal == Refusal("name-taken", n=member.id) and not holds_a_place(draft, grant.key):
        move(draft, member, grant.key)
        return None
    return refusal


def approve(draft: Draft, grant: Grant, command: cmd.Approve) -> Refusal | None:
    room, presence = draft.room, draft.context.presence
    asked = next((asked for asked in room.claims if asked.id == command.claim), None)
    if in_the_dark(room):
        return Refusal("pause-first")
    if asked is None or grant.member is None or not may_back(room, asked, grant.member, presence):
        return Refusal("no-such-claim")
    member = room.members[asked.member]
    if not command.approved:
        draft.emit(ev.Claimed(tuple(other for other in room.claims if other != asked)))
        return None
    if _is_connected(draft, member):
        return Refusal("still-here")
    draft.emit(ev.Asked(replace(asked, backers=(*asked.backers, grant.member.id))))
    return None


def follow_claims(draft: Draft) -> None:
    """Grant the claims that are backed by now, and drop those whose seat has come back by itself."""
    for asked in draft.room.claims:
        room = draft.room
        if asked not in room.claims or in_the_dark(room):
            continue
        member = room.members[asked.member]
        # The asker may have been dealt in since asking.
        if _is_connected(draft, member) or (asked.backers and holds_a_place(draft, asked.key)):
            draft.emit(ev.Claimed(tuple(other for other in room.claims if other != asked)))
        elif is_backed(room, asked, draft.context.presence):
            # A human host who has had no say in it can take the console back.
            unasked = member.id == room.console and member.id not in asked.backers
            former = member.former if member.id == room.console else None
            move(draft, member, asked.key, former or (member.key if unasked else None))


def _knows(room: Room, cards: dict[Seat, Role]) -> bool:
    """Each person's card, as dealt or as it is now. A bot cannot be asked for its own."""
    game = room.game
    people = (seat for seat in game.seats if room.player(seat).kind != "bot")
    return all(cards.get(seat) in (game.first_roles[seat - 1], game.role(seat)) for seat in people)


def _take_console(draft: Draft, key: Key, host: Member, cards: dict[Seat, Role] | None) -> None:
    """A console shows every card, so a game goes on there only for someone who knows them already.

    A wrong try is accepted and does nothing, so that the quota counts it like a right one.
    """
    room = draft.room
    if room.in_game and (room.play.game is None or cards is None):
        reopen(draft)
    elif room.in_game and not _knows(room, cards or {}):
        return
    move(draft, host, key, host.former or host.key)


def take_controls(draft: Draft, grant: Grant, command: cmd.TakeControls) -> None:
    room = draft.room
    if not grant.member and room.console is not None:
        _take_console(draft, grant.key, room.members[room.console], command.cards)
        return
    if grant.member or room.owner is None:
        pass_controls(draft, grant.member)
        return
    # The one device has died. Its stand-in may show no card, so a deal has to be made again.
    owner = room.members[room.owner]
    if traits(room).time == "deal":
        reopen(draft)
    move(draft, draft.room.members[owner.id], grant.key, owner.former or owner.key)
