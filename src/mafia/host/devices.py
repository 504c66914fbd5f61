"""Which device does what: moving a seat to a new one, the speaker, and the shared device."""

from msgspec.structs import replace

from mafia.host import commands as cmd
from mafia.host import events as ev
from mafia.host.clock import wound
from mafia.host.grant import Grant
from mafia.host.night import begin_night
from mafia.host.room import EYES_CLOSED, NIGHT, Room, SeatClaim
from mafia.host.seats import appoint, bot_key, pass_controls
from mafia.host.turn import Turn
from mafia.rules import Refusal
from mafia.rules.deck import MOST_PLAYERS


def follow_night_form(turn: Turn, before: Room) -> None:
    """Start the night again if it has to be played in another form now."""
    if turn.room.step.kind in NIGHT and turn.room.night_form != before.night_form:
        turn.emit(ev.Closed())
        begin_night(turn, again=True)


def claim(turn: Turn, grant: Grant, command: cmd.Claim) -> Refusal | None:
    room = turn.room
    member = room.members.get(command.member)
    # A bot that has `left` is playing for a person, who may come back.
    if (
        member is None
        or member == grant.member
        or member.kind == "telegram"
        or (member.kind == "bot" and not member.left)
    ):
        return Refusal("no-such-member")
    if room.locked:
        return Refusal("room-locked")
    others = tuple(asked for asked in room.claims if asked.key != grant.key)
    if len(others) >= MOST_PLAYERS:
        return Refusal("too-many-claims")
    turn.emit(ev.Claimed((*others, SeatClaim(room.last_id + 1, grant.key, member.id))))
    return None


def approve(turn: Turn, grant: Grant, command: cmd.Approve) -> Refusal | None:
    room = turn.room
    asked = next((asked for asked in room.claims if asked.id == command.claim), None)
    if asked is None:
        return Refusal("no-such-claim")
    member, earlier = room.members[asked.member], room.keys.get(asked.key)
    # Nobody may hold two seats of one game: the asker may have been dealt in since asking.
    approved = (
        command.approved and not room.seat_of(earlier) and earlier not in (room.owner or 0, room.console or 0)
    )
    answered = (other for other in room.claims if other == asked or (approved and other.member == member.id))
    turn.emit(ev.Claimed(tuple(sorted(set(room.claims) - set(answered), key=lambda other: other.id))))
    if not approved:
        return None
    if earlier is not None:
        turn.emit(ev.Unseated(earlier))
    turn.emit(
        ev.Seated(replace(member, kind="phone", key=asked.key, left=member.left and member.kind != "bot"))
    )
    if member.key and member.kind != "bot":
        turn.emit(ev.SignedOut(member.key))
        appoint(turn, **{job: asked.key for job in ("speaker", "shared") if getattr(room, job) == member.key})
    turn.say("reclaimed", name=member.name) if member.name else turn.say("console-moved")
    follow_night_form(turn, room)
    return None


def reseat(turn: Turn, grant: Grant, command: cmd.Reseat) -> Refusal | None:
    room = turn.room
    member, seat = room.members.get(command.member), room.seat_of(command.member)
    if member is None or not seat or member.kind == "bot":
        return Refusal("no-such-member")
    if command.kind == member.kind:
        return None
    if command.kind == "phone":
        if member.key is None or member.kind != "guest":
            return Refusal("no-device")
        turn.emit(ev.Seated(replace(member, kind="phone")))
        follow_night_form(turn, room)
        return None
    # At night the answer would tell whose phone is awake, so it waits for the day or a pause.
    if room.step.kind in NIGHT and room.step.kind != "night" and not room.holds:
        return Refusal("pause-first")
    if member.kind == "phone" and member != grant.member and member.key in turn.context.presence.online:
        return Refusal("still-here")
    if command.kind == "guest":
        if room.way not in ("table", "console"):
            return Refusal("not-allowed")
        turn.emit(ev.Seated(replace(member, kind="guest")))
        turn.say("to-shared", seat)
    else:
        if room.play.game is None:
            return Refusal("cards-unknown")
        turn.emit(ev.Seated(replace(member, kind="bot", key=bot_key(member.id), left=True)))
        turn.say("to-bot", seat)
        if member.key:
            turn.emit(ev.SignedOut(member.key))
        if member.id == room.owner:
            pass_controls(turn, next((m for m in turn.room.next_players if m.kind == "phone"), None))
    follow_night_form(turn, room)
    return None


def speak(turn: Turn, grant: Grant, command: cmd.Speak) -> None:
    if command.on or grant.speaker:
        appoint(turn, speaker=grant.key if command.on else None)
    # The voice now calls the role again, which may have heard nothing while its time ran.
    if command.on and turn.room.step.kind in EYES_CLOSED:
        turn.emit(ev.Timed(wound(turn, turn.room.clock.total)))


def share(turn: Turn, grant: Grant, command: cmd.Share) -> Refusal | None:
    key = turn.room.speaker if command.speaker else grant.key
    if key is None:
        return Refusal("no-speaker")
    if key != turn.room.shared:
        # The new device must not inherit a card or an answer that is on show.
        if turn.room.play.peek:
            turn.emit(ev.Peeked(0))
        if turn.room.in_game:
            turn.say("shared-moved")
        appoint(turn, shared=key)
    return None
