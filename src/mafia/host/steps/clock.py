"""A step's clock."""

from msgspec.structs import replace

from mafia.host.settings import Timers
from mafia.host.state import Clock, Draft, Room, ev
from mafia.host.steps.routine import routine

SETTLE = 5_000
"""Once all have answered, the step closes this long after the last change."""
SECOND_CHANCE = 20_000
"""The least time to make again a choice that fell with a removed player."""
CALLING = 7_000
"""The longest that the voice takes to call a player."""
BRIEF = 20_000


def after_the_call(room: Room, total: int) -> int:
    """A brief turn is counted from the end of the words that open it. A long one has time to spare."""
    return max(total, min(total, BRIEF) + CALLING) if total and room.staging.spoken else total


def fixed_length(room: Room, timer: str) -> int:
    """The time of a step whose timer cannot be turned off."""
    return 1000 * int(getattr(room.settings.timers, timer) or getattr(Timers(), timer))


def wound(draft: Draft, total: int) -> Clock:
    """A clock with `total` to run."""
    if not total:
        return Clock()
    return Clock(total, left=total) if draft.room.holds else Clock(total, ends_at=draft.context.now + total)


def rewound(draft: Draft) -> Clock:
    """A clock with the current step's whole time."""
    return wound(draft, routine(draft.room).length(draft.room, None))


def add_time(draft: Draft, more: int) -> None:
    clock = draft.room.clock
    if not clock.total:
        # A lobby's countdown, which has not begun or has run out.
        draft.emit(ev.Timed(rewound(draft)))
        return
    if clock.left is not None:
        clock = replace(clock, left=clock.left + more)
    elif clock.ends_at is not None:
        clock = replace(clock, ends_at=max(clock.ends_at, draft.context.now) + more)
    closes_at = clock.closes_at and clock.closes_at + more
    draft.emit(ev.Timed(replace(clock, total=clock.total + more, closes_at=closes_at)))


def leave_time(draft: Draft) -> None:
    """Make sure of a second chance. All get it, so that the clock does not tell who needs one."""
    clock = draft.room.clock
    left = clock.left if clock.ends_at is None else clock.ends_at - draft.context.now
    if left is not None and left < SECOND_CHANCE and not draft.room.play.hurried:
        total = max(clock.total, SECOND_CHANCE)
        draft.emit(ev.Timed(replace(wound(draft, SECOND_CHANCE), total=total, reminded=clock.reminded)))


def wake_at(room: Room) -> int | None:
    """When the host next acts by itself. A human host's timers only advise."""
    clock = room.clock
    if room.holds or room.staging.by_hand:
        return room.eyes_close_at
    if clock.ends_at is None or clock.closes_at is None:
        return clock.closes_at if clock.ends_at is None else clock.ends_at
    return min(clock.ends_at, clock.closes_at)
