"""Giving a foul, and taking one back."""

from mafia.host import commands as cmd
from mafia.host.items import LineCode
from mafia.host.people.leaving import remove_from_game
from mafia.host.state import Draft, Grant, apply, ev
from mafia.host.steps.day.penalties import is_fouled_out, owing_silence
from mafia.host.steps.moves import intervene
from mafia.rules import Refusal


def _record(
    draft: Draft, event: ev.Fouled | ev.TechFouled, had: int, has: int, line: LineCode
) -> Refusal | None:
    room, seat = draft.room, event.seat
    if seat not in room.game.alive or seat in room.play.expelled:
        return Refusal("target-out", n=seat)
    if has > had + 1:
        return Refusal("too-late")
    if has == had:
        return None
    if is_fouled_out(apply(room, event).play, seat):
        remove_from_game(draft, seat, event)
        return None
    draft.emit(ev.Closed(keep_lines=True))
    draft.emit(event)
    if has > had:
        draft.say(line, seat, n=has)
    for silence in owing_silence(draft):
        intervene(draft, silence)
    return None


def foul(draft: Draft, grant: Grant, command: cmd.Foul) -> Refusal | None:
    had = draft.room.play.fouls.get(command.seat, 0)
    return _record(draft, ev.Fouled(command.seat, command.count), had, command.count, "foul")


def tech_fouls(draft: Draft, grant: Grant, command: cmd.TechFouls) -> Refusal | None:
    had = len(draft.room.play.technical.get(command.seat, ()))
    return _record(draft, ev.TechFouled(command.seat, command.fouls), had, len(command.fouls), "tech-foul")
