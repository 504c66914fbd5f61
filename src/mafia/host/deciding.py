"""The host's entry points: open a room, judge a command, let time pass."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from mafia.content import Language
from mafia.host import commands as cmd
from mafia.host.people import (
    call,
    claims,
    devices,
    hearing,
    leaving,
    music,
    portraits,
    seats,
    streaming,
    talk,
)
from mafia.host.people.controls import controls
from mafia.host.running import answers, fouls, grading, rulings, setup, showing, undo
from mafia.host.running.settling import settle
from mafia.host.staging import STAGINGS, Way, first_settings
from mafia.host.state import Context, Draft, Grant, Key, Member, Presence, Room, ev, fold, grant_for
from mafia.host.steps import clock, holds, lobby
from mafia.rules import Refusal, Seat


class Decision(Struct, frozen=True):
    """Events to store, and the room once they are. No events: nothing has changed."""

    room: Room
    events: tuple[ev.Event, ...]


def _hurry(draft: Draft, grant: Grant, command: cmd.Hurry) -> None:
    draft.emit(ev.Hurried())
    holds.hold(draft, "pause", False)
    draft.emit(ev.Timed(clock.rewound(draft)))


_HANDLERS: dict[type[cmd.Command], Callable[[Draft, Grant, Any], Refusal | None]] = {
    cmd.Join: claims.join_or_return,
    cmd.Leave: leaving.leave,
    cmd.AddGuests: seats.add_guests,
    cmd.Rename: seats.rename,
    cmd.Upload: portraits.upload,
    cmd.Portray: portraits.portray,
    cmd.AddBots: seats.add_bots,
    cmd.Remove: leaving.remove,
    cmd.Reorder: seats.reorder,
    cmd.Reseat: devices.reseat,
    cmd.Claim: claims.claim,
    cmd.Approve: claims.approve,
    cmd.HandOver: seats.hand_over,
    cmd.TakeControls: claims.take_controls,
    cmd.PassConsole: claims.pass_console,
    cmd.Speak: devices.speak,
    cmd.PlayMusic: music.play_music,
    cmd.Mute: call.mute,
    cmd.LinkCall: call.link_call,
    cmd.Share: devices.share,
    cmd.Configure: setup.configure,
    cmd.Lock: seats.lock,
    cmd.Start: setup.start,
    cmd.Reopen: lambda draft, _, command: lobby.reopen(draft, command.stay),
    cmd.Finale: lambda draft, _, command: draft.emit(ev.Honoured(command.place)),
    cmd.Shut: lambda draft, *_: draft.emit(ev.ShutDown()),
    cmd.Pause: lambda draft, _, command: holds.pause(draft, command.on),
    cmd.Delay: lambda draft, _, command: holds.hold(draft, "delay", command.on),
    cmd.AddTime: lambda draft, _, command: clock.add_time(draft, command.seconds * 1000),
    cmd.Next: rulings.next_step,
    cmd.Hurry: _hurry,
    cmd.Answer: answers.answer,
    cmd.Ready: answers.ready,
    cmd.Show: showing.show,
    cmd.Foul: fouls.foul,
    cmd.TechFouls: fouls.tech_fouls,
    cmd.Disqualify: fouls.disqualify,
    cmd.GiveGrades: grading.give_grades,
    cmd.ShareCards: streaming.share_cards,
    cmd.RevokeCards: lambda draft, *_: streaming.revoke_cards(draft),
    cmd.Forfeit: rulings.forfeit,
    cmd.Decree: rulings.decree,
    cmd.Peek: answers.peek,
    cmd.Say: talk.say,
    cmd.State: talk.state,
    cmd.Affirm: hearing.affirm,
    cmd.GiveTotals: rulings.give_totals,
    cmd.NameVerdict: rulings.name_verdict,
    cmd.Correct: rulings.correct,
    cmd.Undo: undo.undo,
    cmd.Redo: undo.redo,
}


def open_room(
    code: str, way: Way, owner: Key, language: Language = "ru", more: Sequence[ev.Event] = ()
) -> Decision:
    """A new room, run from the device `owner`, which has no seat until it joins."""
    staging = STAGINGS[way]
    device = owner if staging.spoken else None
    events = (
        ev.Opened(code, way, first_settings(way, language)),
        ev.Seated(Member(1, "", "telegram" if staging.run_by == "group" else "phone", owner)),
        ev.Appointed(1, 1 if staging.run_by == "host" else None, device, device),
        *more,
    )
    return Decision(fold(events), events)


def decide(room: Room, key: Key, command: cmd.Command, context: Context) -> Decision | Refusal:
    """What follows when the viewer `key` sends a command. A refusal changes nothing."""
    grant = grant_for(room, key)
    if room.shut:
        return Refusal("not-allowed")
    if isinstance(command, cmd.AtStep) and command.step != room.play.step.id:
        return Refusal("too-late")
    if isinstance(command, (cmd.Say, cmd.State)) and command.step is not None and command.step < room.since:
        return Refusal("other-game")
    answering = isinstance(command, (cmd.Answer, cmd.Ready, cmd.Show))
    free = answering or talk.is_sign_of_life(room, grant, command)
    if not free and command.__struct_config__.tag not in controls(room, grant, context.presence):
        return Refusal("chat-closed" if isinstance(command, cmd.Say) else "not-allowed")
    draft = Draft(room, context)
    if refusal := _HANDLERS[type(command)](draft, grant, command):
        return refusal
    before, after = room.play, draft.room.play
    settle(draft, changed=answering and (after.answers != before.answers or after.night != before.night))
    return Decision(draft.room, tuple(draft.events))


def overhear(
    room: Room, key: Key, meant: Sequence[cmd.State], called: Sequence[Seat], context: Context
) -> Decision:
    """What follows when the line that `key` has just said is read as these statements and calls."""
    draft = Draft(room, context)
    hearing.hear(draft, grant_for(room, key), meant, called)
    return Decision(draft.room, tuple(draft.events))


def advance(room: Room, context: Context) -> Decision:
    """What follows by itself. Call it at `wake_at(room)`, and whenever the presence changes."""
    draft = Draft(room, context)
    settle(draft)
    return Decision(draft.room, tuple(draft.events))


def cut_off(room: Room, context: Context) -> Decision:
    """Players have lost their way to the room. Its game is paused, until whoever has the controls goes on."""
    draft = Draft(room, context)
    if room.in_game:
        holds.pause(draft, True)
        settle(draft)
    return Decision(draft.room, tuple(draft.events))


def resume(room: Room, now: int) -> Decision:
    """Call it on a room just read from its log, before anyone connects.

    A clock that is still running was cut off by a crash, so its step gets the full time again.
    """
    draft = Draft(room, Context(now, Presence()))
    if room.under_way and not room.holds:
        holds.hold(draft, "empty", True)
        if room.clock.ends_at is not None:
            draft.emit(ev.Timed(replace(draft.room.clock, left=room.clock.total)))
    holds.follow_presence(draft)
    holds.hold(draft, "delay", False)
    return Decision(draft.room, tuple(draft.events))
