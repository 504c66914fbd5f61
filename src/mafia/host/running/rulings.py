"""Closing a step by hand, and a human host's other powers."""

from mafia import rules
from mafia.host import commands as cmd
from mafia.host.running.settling import close_step
from mafia.host.state import Draft, Grant, ev
from mafia.host.steps.agenda import follow_game
from mafia.host.steps.day.penalties import LAST_FOUL
from mafia.host.steps.moves import add_to_pending, intervene, play_move
from mafia.host.steps.night.dawn import dawn
from mafia.host.steps.routine import routine
from mafia.rules import Refusal
from mafia.rules.events import Removed


def next_step(draft: Draft, grant: Grant, command: cmd.Next) -> Refusal | None:
    if refusal := routine(draft.room).refuse_close(draft.room):
        return refusal
    close_step(draft)
    return None


def _rule(draft: Draft, move: rules.Move) -> Refusal | None:
    draft.emit(ev.Closed())
    if draft.room.play.pending:
        draft.emit(ev.Deferred(()))
    if refusal := play_move(draft, move):
        return refusal
    follow_game(draft)
    return None


def give_totals(draft: Draft, grant: Grant, command: cmd.GiveTotals) -> Refusal | None:
    return _rule(draft, rules.Totals(command.counts))


def name_verdict(draft: Draft, grant: Grant, command: cmd.NameVerdict) -> Refusal | None:
    return _rule(draft, rules.Verdict(command.seat))


def decree(draft: Draft, grant: Grant, command: cmd.Decree) -> Refusal | None:
    """Before the morning is announced, the night is settled again with it."""
    pending = draft.room.play.pending
    draft.emit(ev.Closed(keep_lines=True))
    if pending:
        draft.emit(ev.Deferred(()))
    if refusal := intervene(draft, rules.Decree(command.kind, command.seat)):
        return refusal
    if pending:
        dawn(draft)
        room, removed = draft.room, [event.seat for event in pending if isinstance(event, Removed)]
        # The first outcome may have left no room for a removal, by killing the player or ending the game.
        for seat in (*removed, *room.game.alive):
            if room.player(seat).left or room.play.fouls.get(seat) == LAST_FOUL:
                add_to_pending(draft, rules.Removal(seat))
    return None


def correct(draft: Draft, grant: Grant, command: cmd.Correct) -> Refusal | None:
    before = draft.room
    if before.play.pending:
        return Refusal("last-word-first" if before.step.floor else "announce-first")
    move = rules.Correction(command.cards, before.settings.own)
    draft.emit(ev.Closed(routine(before).keeps_lines))
    if refusal := play_move(draft, move):
        return refusal
    game = draft.room.game
    changed = frozenset(seat for seat in game.seats if game.role(seat) != before.game.role(seat))
    follow_game(draft) if game.winner else routine(before).recast(draft, changed)
    return None
