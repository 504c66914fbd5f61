"""Closing a step by hand, and a human host's other powers."""

from mafia import rules
from mafia.host import commands as cmd
from mafia.host.running.settling import close_step
from mafia.host.state import Draft, Grant, ev
from mafia.host.steps.agenda import follow_game
from mafia.host.steps.moves import add_to_pending, carry_out, foreseen, intervene, play_move
from mafia.host.steps.night.dawn import dawn
from mafia.host.steps.night.tell import belies
from mafia.host.steps.routine import routine
from mafia.rules import Refusal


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
    """Before the morning is announced, the night is settled again with it, if no role was told otherwise."""
    before, pending = draft.room, draft.room.play.pending
    draft.emit(ev.Closed(keep_lines=True))
    if pending:
        draft.emit(ev.Deferred(()))
    if refusal := intervene(draft, rules.Decree(command.kind, command.seat)):
        return refusal
    if pending:
        dawn(draft)
        if belies(before, draft.room):
            return Refusal("announce-first")
    return None


def forfeit(draft: Draft, grant: Grant, command: cmd.Forfeit) -> Refusal | None:
    move = rules.Forfeit(command.seat)
    if not draft.room.play.pending:
        return _rule(draft, move)
    if isinstance(refusal := rules.play(foreseen(draft.room), move), Refusal):
        return refusal
    draft.emit(ev.Closed())
    add_to_pending(draft, move)
    carry_out(draft)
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
