"""A human host's undo and redo."""

from msgspec.structs import replace

from mafia.host import commands as cmd
from mafia.host.state import Draft, Grant, Play, ev
from mafia.host.steps.clock import rewound
from mafia.host.steps.day.penalties import is_fouled_out
from mafia.host.steps.holds import open_eyes
from mafia.host.steps.routine import traits
from mafia.rules import Refusal, Seat
from mafia.rules.events import Removed
from mafia.rules.knowledge import watchers


def _outs(play: Play) -> dict[Seat, bool]:
    """Who is out, and whether by a removal, which may still wait to be announced."""
    outs = {out.seat: out.fate == "removed" for out in play.game.outs} if play.game else {}
    waiting = (event.seat for event in play.pending if isinstance(event, Removed))
    return outs | dict.fromkeys([*play.expelled, *waiting], True)


def _jump(draft: Draft, event: ev.Undone | ev.Redone) -> None:
    was, before = draft.room.play, _outs(draft.room.play)
    draft.emit(event)
    after = _outs(draft.room.play)
    for seat in sorted(before.keys() ^ after.keys()):
        member, left = (
            draft.room.player(seat),
            after.get(seat, False) and not is_fouled_out(draft.room.play, seat),
        )
        if member.kind != "bot" and member.left != left:
            draft.emit(ev.Seated(replace(member, left=left)))
    play = draft.room.play
    # A foul that is taken back must not give the speaker a new minute.
    if (play.steps, play.game) != (was.steps, was.game):
        draft.emit(ev.Timed(rewound(draft)))
    open_eyes(draft)


def undo(draft: Draft, grant: Grant, command: cmd.Undo) -> Refusal | None:
    if command.count > len(draft.room.trail):
        return Refusal("nothing-to-undo")
    _jump(draft, ev.Undone(command.count, draft.room.step.id + 1))
    draft.say("undone")
    return None


def redo(draft: Draft, grant: Grant, command: cmd.Redo) -> None:
    _jump(draft, ev.Redone(draft.room.step.id + 1))


def note_watchers(draft: Draft) -> None:
    """Remember who has seen the cards, which an undo cannot take back."""
    room = draft.room
    if not room.staging.undo or room.play.game is None or not room.in_game:
        return
    eyes_open = traits(room).awake and room.game.rules.reveal
    fresh = (seat for seat in watchers(room.game) if seat not in room.watched)
    if new := tuple(seat for seat in fresh if eyes_open or room.player(seat).kind == "phone"):
        draft.emit(ev.Watched(new))
