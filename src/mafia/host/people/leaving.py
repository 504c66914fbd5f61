"""Leaving and being removed, in the lobby or in the middle of any step."""

from msgspec.structs import replace

from mafia import rules
from mafia.host import commands as cmd
from mafia.host.people.seats import heir_of, pass_controls
from mafia.host.state import Draft, Grant, Member, ev
from mafia.host.steps.agenda import follow_game
from mafia.host.steps.lobby import unseat
from mafia.host.steps.moves import add_to_pending, play_answers
from mafia.host.steps.routine import routine
from mafia.rules import Refusal, Seat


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


def remove_from_game(draft: Draft, seat: Seat) -> None:
    before, step = draft.room, routine(draft.room)
    removal = rules.Removal(seat, in_deal=step.traits.time == "deal")
    draft.emit(ev.Closed(step.keeps_lines))
    # An outcome that is held back is already decided, and comes first.
    add_to_pending(draft, removal) if before.play.pending else play_answers(draft, removal)
    step.mend(draft, seat, before) if draft.room.game.phase == before.game.phase else follow_game(draft)
