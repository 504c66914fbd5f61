"""Leaving and being removed, in the lobby or in the middle of any step."""

from msgspec.structs import replace

from mafia import rules
from mafia.host import commands as cmd
from mafia.host import events as ev
from mafia.host.clock import begin
from mafia.host.flow import follow_game, next_defence
from mafia.host.grant import Grant
from mafia.host.moves import carry_out_verdict, news_is_unread, play_answers
from mafia.host.night import begin_night, void_choices
from mafia.host.room import NIGHT, Member
from mafia.host.seats import pass_controls, unseat
from mafia.host.turn import Turn
from mafia.rules import Refusal, Seat


def leave(turn: Turn, grant: Grant, command: cmd.Leave) -> Refusal | None:
    if grant.owner:
        heirs = [
            m for m in turn.room.members.values() if m.kind == "phone" and not m.left and m != grant.member
        ]
        # Someone who is there can start the next game; someone who is not would have to be waited for.
        heirs.sort(key=lambda member: member.key not in turn.context.presence.online)
        pass_controls(turn, heirs[0] if heirs else None)
    return _send_away(turn, grant.member)


def remove(turn: Turn, grant: Grant, command: cmd.Remove) -> Refusal | None:
    return _send_away(turn, turn.room.members.get(command.member))


def _send_away(turn: Turn, member: Member | None) -> Refusal | None:
    room = turn.room
    if member is None:
        return Refusal("no-such-member")
    seat = room.seat_of(member.id)
    if not seat:
        unseat(turn, [member])
        return None
    if room.play.game is None:
        return Refusal("cards-unknown")
    turn.emit(ev.Seated(replace(member, left=True)))
    if room.play.peek == seat:
        turn.emit(ev.Peeked(0))
    if room.in_game and seat in room.game.alive:
        _remove_from_game(turn, seat)
    elif room.step.kind == "arbiter" and room.step.speaker == seat and turn.room.has_gone(seat):
        turn.emit(ev.Closed())
        follow_game(turn)
    return None


def _remove_from_game(turn: Turn, seat: Seat) -> None:
    before = turn.room
    step = before.step
    turn.emit(ev.Closed(keep_lines=news_is_unread(before, rules.Removal(seat))))
    if before.play.pending:
        # The town has already decided: the last word is cut short, not the verdict.
        carry_out_verdict(turn)
    if seat in turn.room.game.alive and not turn.room.game.winner:
        play_answers(turn, rules.Removal(seat))
    game = turn.room.game
    if game.winner or before.play.pending or game.phase != before.game.phase:
        follow_game(turn)
    elif step.kind in NIGHT:
        void_choices(turn)
        # Calling only the roles whose choice was voided would tell whom they had chosen.
        if step.kind != "night" and not (step.kind == "meet" and turn.room.night_form == before.night_form):
            begin_night(turn, again=True)
    elif step.kind == "defence" and step.speaker == seat:
        next_defence(turn, seat, before.game.candidates)
    else:
        for chooser, picks in before.play.answers.items():
            if chooser == seat or seat in picks:
                kept = tuple(pick for pick in picks if pick != seat and chooser != seat)
                turn.emit(ev.Answered(chooser, kept or None))
        if step.kind in ("morning", "verdict"):
            begin(turn, step.kind)
