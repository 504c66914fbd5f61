"""Giving a foul, and taking one back."""

from mafia.host import commands as cmd
from mafia.host.people.leaving import remove_from_game
from mafia.host.state import Draft, Grant, ev
from mafia.host.steps.day.penalties import LAST_FOUL, owing_silence
from mafia.host.steps.moves import intervene
from mafia.rules import Refusal


def foul(draft: Draft, grant: Grant, command: cmd.Foul) -> Refusal | None:
    seat, count = command.seat, command.count
    had = draft.room.play.fouls.get(seat, 0)
    if seat not in draft.room.game.alive:
        return Refusal("target-out", n=seat)
    if count == had:
        return None
    if count > had + 1 or had == LAST_FOUL:
        return Refusal("too-late")
    if count == LAST_FOUL:
        # After the removal, so that one undo takes back both.
        remove_from_game(draft, seat)
        draft.emit(ev.Fouled(seat, count))
        return None
    draft.emit(ev.Closed(keep_lines=True))
    draft.emit(ev.Fouled(seat, count))
    if count > had:
        draft.say("foul", seat, n=count)
    for silence in owing_silence(draft):
        intervene(draft, silence)
    return None
