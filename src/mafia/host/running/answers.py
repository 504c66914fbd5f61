"""Taking players' answers, readiness and looks at a card."""

from mafia.host import commands as cmd
from mafia.host.state import Draft, Grant, ev, seats_of
from mafia.host.steps.routine import routine, traits
from mafia.rules import Refusal


def answer(draft: Draft, grant: Grant, command: cmd.Answer) -> Refusal | None:
    step, seat, picks = routine(draft.room), command.seat, command.picks
    asked = [
        q
        for q in step.questions(draft.room, grant)
        if q.seat == seat and command.ability in (None, q.ability)
    ]
    question = min(asked, key=lambda question: question.picked is not None, default=None)
    if question is None:
        return Refusal("no-question")
    if len(picks) > question.most:
        return Refusal("too-many-names", seat, question.most)
    for pick in picks:
        if pick not in question.options:
            on_ballot = question.kind in ("vote", "confirm", "arbiter")
            return question.barred.get(pick) or Refusal(
                "not-a-candidate" if on_ballot else "target-out", seat, pick
            )
        if picks.count(pick) > 1:
            return Refusal("named-twice", seat, pick)
    if not picks and not question.may_pass and question.kind != "identify":
        return Refusal("must-choose")
    if question.fixed:
        return None if picks == question.options else Refusal("choice-final")
    return step.take(draft, grant, question, picks)


def ready(draft: Draft, grant: Grant, command: cmd.Ready) -> Refusal | None:
    room = draft.room
    if command.seat not in routine(room).may_ready(room, grant):
        return Refusal("no-question")
    # Taking it back would let the next holder of the device look at a card unannounced.
    if not command.on and traits(room).time == "deal":
        return Refusal("not-allowed")
    if command.on != (command.seat in room.play.ready):
        draft.emit(ev.Readied(command.seat, command.on))
    if room.play.peek == command.seat:
        draft.emit(ev.Peeked(0))
    return None


def peek(draft: Draft, grant: Grant, command: cmd.Peek) -> Refusal | None:
    room, seat = draft.room, command.seat
    if seat and seat not in seats_of(room, grant):
        return Refusal("not-allowed")
    if seat == room.play.peek:
        return None
    if room.play.peek and traits(room).time == "deal":
        draft.emit(ev.Readied(room.play.peek, True))
    first_look = traits(room).time == "deal" and seat not in room.play.ready and seat in room.game.alive
    if seat and not grant.console and not first_look:
        # The owner alone can move an absent player here, and must not get their card by it.
        if seat != grant.seat and room.player(seat).key:
            return Refusal("card-on-phone")
        draft.say("peeked", seat)
    draft.emit(ev.Peeked(seat))
    return None
