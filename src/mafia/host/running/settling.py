"""All that follows by itself: from the time, the answers and who is connected."""

from msgspec.structs import replace

from mafia.host.people.claims import follow_claims
from mafia.host.people.seats import return_controls
from mafia.host.running.grading import restore_grades
from mafia.host.running.undo import note_watchers
from mafia.host.state import Draft, ev
from mafia.host.steps.clock import SETTLE, wake_at
from mafia.host.steps.holds import follow_presence
from mafia.host.steps.routine import routine


def settle(draft: Draft, changed: bool = False) -> None:
    """`changed`: an answer just was."""
    _follow_people(draft)
    _follow_answers(draft, changed)
    while (due := wake_at(draft.room)) is not None and due <= draft.context.now:
        if not routine(draft.room).extend(draft):
            close_step(draft)
        _follow_people(draft)
        _follow_answers(draft, False)
    note_watchers(draft)
    restore_grades(draft)


def close_step(draft: Draft) -> None:
    draft.emit(ev.Closed())
    routine(draft.room).close(draft)


def _follow_people(draft: Draft) -> None:
    follow_presence(draft)
    # A hold opens the eyes that a claim waits for, and a claim can bring the device that a hold waits for.
    if draft.room.claims:
        follow_claims(draft)
        follow_presence(draft)
    return_controls(draft)


def _follow_answers(draft: Draft, changed: bool) -> None:
    room, now, step = draft.room, draft.context.now, routine(draft.room)
    if room.holds or room.staging.by_hand:
        return
    clock = step.clock(draft)
    if not step.complete(room):
        clock = clock if clock.closes_at is None else replace(clock, closes_at=None)
    elif changed or clock.closes_at is None:
        settles = step.settles and not room.play.hurried
        clock = replace(
            clock, closes_at=max(now + SETTLE, room.step.began + step.shortest(room)) if settles else now
        )
    if clock is not room.clock:
        draft.emit(ev.Timed(clock))
