"""Giving a foul, and taking one back."""

from mafia.host import commands as cmd
from mafia.host.items import LineCode
from mafia.host.people.leaving import remove_from_game
from mafia.host.state import Draft, Grant, Room, apply, ev
from mafia.host.state.room import SILENCING_FOUL
from mafia.host.steps.agenda import begin
from mafia.host.steps.day.penalties import is_fouled_out, owing_pardon, owing_silence
from mafia.host.steps.moves import intervene
from mafia.rules import Refusal, Seat


def _is_present(room: Room, seat: Seat) -> bool:
    play = room.play
    alive = play.game.alive if play.game else range(1, len(play.players) + 1)
    return seat in alive and seat not in play.expelled


def _record(
    draft: Draft, event: ev.Fouled | ev.TechFouled, had: int, has: int, line: LineCode
) -> Refusal | None:
    room, seat = draft.room, event.seat
    if not _is_present(room, seat):
        return Refusal("target-out", n=seat)
    if has > had + 1:
        return Refusal("too-late")
    if has == had:
        return None
    if is_fouled_out(apply(room, event).play, seat):
        if room.play.game is None:
            return Refusal("cards-unknown")
        remove_from_game(draft, seat, event)
        return None
    draft.emit(ev.Closed(keep_lines=True))
    draft.emit(event)
    if has > had:
        draft.say(line, seat, n=has)
    for decree in owing_pardon(draft.room, seat) + owing_silence(draft) if room.play.game else ():
        intervene(draft, decree)
    if room.step.penalty and room.step.floor == seat and draft.room.play.fouls.get(seat, 0) < SILENCING_FOUL:
        draft.say("speech", seat)
        begin(draft, "speech", floor=seat)
    return None


def foul(draft: Draft, grant: Grant, command: cmd.Foul) -> Refusal | None:
    had = draft.room.play.fouls.get(command.seat, 0)
    return _record(draft, ev.Fouled(command.seat, command.count), had, command.count, "foul")


def disqualify(draft: Draft, grant: Grant, command: cmd.Disqualify) -> Refusal | None:
    if not _is_present(draft.room, command.seat):
        return Refusal("target-out", n=command.seat)
    remove_from_game(draft, command.seat, ev.Disqualified(command.seat))
    return None


def tech_fouls(draft: Draft, grant: Grant, command: cmd.TechFouls) -> Refusal | None:
    had = len(draft.room.play.technical.get(command.seat, ()))
    return _record(draft, ev.TechFouled(command.seat, command.fouls), had, len(command.fouls), "tech-foul")
