"""Leaving and being removed, in the lobby or in the middle of any step."""

from msgspec.structs import replace

from mafia import rules
from mafia.host import commands as cmd
from mafia.host.people.seats import heir_of, pass_controls
from mafia.host.state import Draft, Grant, Member, Room, ev
from mafia.host.steps.agenda import follow_game
from mafia.host.steps.lobby import unseat
from mafia.host.steps.moves import add_to_pending, foreseen, play_answers
from mafia.host.steps.routine import routine, traits
from mafia.rules import Refusal, Seat
from mafia.rules.events import Dawned, Jailed, Nominated, Spared


def leave(draft: Draft, grant: Grant, command: cmd.Leave) -> Refusal | None:
    if grant.owner:
        pass_controls(draft, heir_of(draft))
    return _send_away(draft, grant.member)


def remove(draft: Draft, grant: Grant, command: cmd.Remove) -> Refusal | None:
    return _send_away(draft, draft.room.members.get(command.member))


def _send_away(draft: Draft, member: Member | None) -> Refusal | None:
    room = draft.room
    if member is None:
        return Refusal("no-such-member")
    seat = room.seat_of(member.id)
    if not seat:
        unseat(draft, [member])
        return None
    if room.play.game is None:
        return Refusal("cards-unknown")
    draft.emit(ev.Seated(replace(member, left=True, former=None)))
    if room.play.peek == seat:
        draft.emit(ev.Peeked(0))
    if room.in_game and seat in room.game.alive:
        remove_from_game(draft, seat)
    elif draft.room.has_gone(seat):
        routine(room).miss(draft, seat)
    return None


def _is_shooting(room: Room) -> bool:
    """A blind shot cannot be made again, so from then on a removal waits for the dawn."""
    game, begun = room.game, room.step.kind == "night" or room.play.called
    return game.rules.shooting == "blind" and game.phase == "night" and not game.quiet_night and bool(begun)


def _is_late(room: Room) -> bool:
    """The day has had no vote, and the table has not gone to sleep yet."""
    history = foreseen(room).history
    verdicts = (
        at for at in reversed(range(len(history))) if isinstance(history[at], (Dawned, Jailed, Spared))
    )
    at = next(verdicts, None) if traits(room).time == "day" else None
    return at is not None and isinstance(history[at], Spared) and isinstance(history[at - 1], Nominated)


def remove_from_game(draft: Draft, seat: Seat, *cause: ev.Event) -> None:
    """`cause` is noted within the same step, so that one undo takes back both."""
    if seat in draft.room.play.expelled:
        return
    if routine(draft.room).is_decided(draft.room):
        draft.emit(ev.Closed())
        routine(draft.room).close(draft)
    before, step = draft.room, routine(draft.room)
    time = step.traits.time
    removal = rules.Removal(seat, in_deal=time == "deal", late=_is_late(before), evening=time == "day")
    waits = bool(before.play.pending) or (before.game.round == before.step.round and _is_shooting(before))
    # The rules have no removal to tell of one who is leaving anyway, and the call to speak is void.
    cut_short = bool(cause) and seat == before.step.floor and seat not in foreseen(before).alive
    draft.emit(ev.Closed(not cut_short and (step.keeps_lines or (waits and not before.play.pending))))
    if cut_short:
        draft.say("removed", seat)
    for event in cause:
        draft.emit(event)
    if waits or seat not in before.game.alive or before.game.winner:
        draft.emit(ev.Expelled(seat))
    else:
        play_answers(draft, removal)
        goes_on = draft.room.game.phase == before.game.phase and draft.room.step == before.step
        step.mend(draft, seat, before) if goes_on else follow_game(draft)
    # An outcome that is held back is already decided, and comes first.
    if before.play.pending:
        add_to_pending(draft, removal)
        step.mend(draft, seat, before)
