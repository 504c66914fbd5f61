"""What holds the clock: a pause, a missing device, and a called night that has been broken into."""

from msgspec.structs import replace

from mafia.host.state import Draft, Hold, ev
from mafia.host.steps.clock import wound
from mafia.host.steps.routine import traits

EYES_CLOSING = 6_000
"""From the end of a break in a called night until the role is woken again."""


def hold(draft: Draft, reason: Hold, on: bool) -> None:
    """Stop or release the clock for one reason. It runs while no reason is left."""
    room, now = draft.room, draft.context.now
    if on == (reason in room.holds):
        return
    holds = (*room.holds, reason) if on else tuple(held for held in room.holds if held != reason)
    draft.emit(ev.Held(holds))
    clock = room.clock
    if holds and not room.holds:
        left = None if clock.ends_at is None else max(0, clock.ends_at - now)
        draft.emit(ev.Timed(replace(clock, ends_at=None, left=left, closes_at=None)))
    elif not holds and clock.left is not None:
        draft.emit(ev.Timed(replace(clock, ends_at=now + clock.left, left=None)))


def follow_presence(draft: Draft) -> None:
    room, online = draft.room, draft.context.presence.online
    # A group is its room's owner, and a player in a browser must not play on without it.
    group = room.members.get(room.owner or 0) if room.staging.run_by == "group" else None
    hold(draft, "empty", room.under_way and (group.key not in online if group else not online))
    spoken = room.staging.spoken and traits(room).eyes_closed
    hold(draft, "speaker", spoken and room.speaker not in online)
    device = room.shared if spoken and room.night_form == "device" else None
    hold(draft, "shared", device is not None and device != room.speaker and device not in online)
    if room.holds and not room.in_game:
        hold(draft, "pause", False)
    # Somebody has had to open the page on the device that the night runs on, so they were looking.
    console = room.members[room.console].key if room.console else None
    if not draft.context.presence.arrived.isdisjoint((room.speaker, device) if spoken else (console,)):
        open_eyes(draft)
    _follow_eyes(draft)


def open_eyes(draft: Draft) -> None:
    """A called night has been broken into. It goes on only once the table is told to close its eyes."""
    if traits(draft.room).eyes_closed:
        hold(draft, "eyes", True)
        if draft.room.eyes_close_at is not None:
            draft.emit(ev.Held(draft.room.holds))


def _follow_eyes(draft: Draft) -> None:
    room, now = draft.room, draft.context.now
    if not room.holds:
        return
    if not traits(room).eyes_closed:
        hold(draft, "eyes", False)
    elif room.holds != ("eyes",):
        open_eyes(draft)
    # Dusk's own lines close all eyes, and it shows no secret.
    elif room.step.kind == "dusk" or (room.eyes_close_at is not None and room.eyes_close_at <= now):
        _wake_again(draft)
    elif room.eyes_close_at is None and not room.staging.by_hand:
        draft.emit(ev.Held(room.holds, now + EYES_CLOSING))


def _wake_again(draft: Draft) -> None:
    hold(draft, "eyes", False)
    draft.emit(ev.Timed(wound(draft, draft.room.clock.total)))


def pause(draft: Draft, on: bool) -> None:
    """A human host sees when all eyes are closed, and says so by resuming once more."""
    if not on and draft.room.holds == ("eyes",) and draft.room.staging.by_hand:
        _wake_again(draft)
    else:
        hold(draft, "pause", on)
