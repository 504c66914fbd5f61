"""Closing a step by hand, and a human host's other powers."""

from msgspec.structs import replace

from mafia import rules
from mafia.host import commands as cmd
from mafia.host import events as ev
from mafia.host.clock import length, wound
from mafia.host.flow import close_step, follow_game
from mafia.host.grant import Grant
from mafia.host.moves import news_is_unread, play_move
from mafia.host.night import begin_night, void_choices
from mafia.host.questions import roll_call_question
from mafia.host.room import NIGHT, Room
from mafia.host.turn import Turn
from mafia.host.view import UndoPoint
from mafia.rules import Refusal
from mafia.rules.events import Corrected, Removed


def next_step(turn: Turn, grant: Grant, command: cmd.Next) -> Refusal | None:
    if turn.room.step.kind == "roll-call":
        question = roll_call_question(turn.room)
        if len(question.picked or ()) != question.most:
            return Refusal("identify-all", n=question.most)
    close_step(turn)
    return None


def _rule(turn: Turn, move: rules.Move) -> Refusal | None:
    turn.emit(ev.Closed())
    if turn.room.play.pending:
        turn.emit(ev.Deferred(()))
    if refusal := play_move(turn, move):
        return refusal
    follow_game(turn)
    return None


def give_totals(turn: Turn, grant: Grant, command: cmd.GiveTotals) -> Refusal | None:
    return _rule(turn, rules.Totals(command.counts))


def name_verdict(turn: Turn, grant: Grant, command: cmd.NameVerdict) -> Refusal | None:
    return _rule(turn, rules.Verdict(command.seat))


def correct(turn: Turn, grant: Grant, command: cmd.Correct) -> Refusal | None:
    before = turn.room
    if before.play.pending:
        return Refusal("last-word-first")
    move = rules.Correction(command.cards)
    turn.emit(ev.Closed(keep_lines=news_is_unread(before, move)))
    if refusal := play_move(turn, move):
        return refusal
    game = turn.room.game
    if game.winner or before.step.kind == "arbiter":
        follow_game(turn)
    elif before.step.kind in NIGHT:
        changed = (seat for seat, _ in command.cards if game.role(seat) != before.game.role(seat))
        void_choices(turn, by=frozenset(changed))
        begin_night(turn, again=True)
    return None


def undo(turn: Turn, grant: Grant, command: cmd.Undo) -> Refusal | None:
    if command.count > len(turn.room.trail):
        return Refusal("nothing-to-undo")
    game = turn.room.play.game
    outs = [out.seat for out in game.outs] if game else []
    turn.emit(ev.Undone(command.count, turn.room.step.id + 1))
    for seat in outs:
        member, game = turn.room.player(seat), turn.room.play.game
        if member.left and member.kind != "bot" and (game is None or seat in game.alive):
            turn.emit(ev.Seated(replace(member, left=False)))
    turn.emit(ev.Timed(wound(turn, length(turn.room, turn.room.step.kind))))
    turn.say("undone")
    return None


def undo_points(room: Room) -> tuple[UndoPoint, ...]:
    """Where an undo can return to, the latest first."""
    points, later = [], room.play.game
    for count, play in enumerate(reversed(room.trail), 1):
        alive = play.game.alive if play.game else range(1, len(play.players) + 1)
        back = (
            [seat for seat in alive if seat in room.watched and seat not in room.game.alive]
            if room.play.game
            else []
        )
        seen = tuple(alive if room.step.kind == "over" else back)
        since = later.history[len(play.game.history) :] if play.game and later else ()
        removed = next((event.seat for event in since if isinstance(event, Removed)), None)
        corrected = any(isinstance(event, Corrected) for event in since)
        step, later = play.step, play.game
        points.append(UndoPoint(count, step.kind, step.round, step.role, seen, removed, corrected))
    return tuple(points)
