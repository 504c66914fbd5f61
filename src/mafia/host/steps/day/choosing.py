"""Steps in which players name or vote for each other."""

from msgspec.structs import replace

from mafia.host.state import Draft, Grant, Room, ev, seats_of
from mafia.host.steps.agenda import follow_game
from mafia.host.steps.clock import leave_time
from mafia.host.steps.moves import play_answers
from mafia.host.steps.question import Question
from mafia.host.steps.routine import Routine
from mafia.rules import Move, Seat
from mafia.rules.day import refuse_speech


class Choosing(Routine):
    def ask(self, room: Room, grant: Grant, seat: Seat) -> Question | None:
        """The question for one of the viewer's seats. Whoever enters another's choice can mend a slip."""
        raise NotImplementedError

    def move(self, room: Room) -> Move:
        raise NotImplementedError

    def may_answer(self, room: Room, seat: Seat) -> bool:
        return refuse_speech(room.game, seat) is None

    def restrict(self, draft: Draft) -> None:
        for seat in draft.room.play.answers:
            if not self.may_answer(draft.room, seat):
                draft.emit(ev.Answered(seat, None))

    def questions(self, room: Room, grant: Grant) -> tuple[Question, ...]:
        asked, lost = [self.ask(room, grant, seat) for seat in seats_of(room, grant)], room.play.lost
        return tuple([replace(one, lost=True) if one.seat in lost else one for one in asked if one])

    def close(self, draft: Draft) -> None:
        play_answers(draft, self.move(draft.room))
        follow_game(draft)

    def mend(self, draft: Draft, seat: Seat, before: Room) -> None:
        answers, ready = draft.room.play.answers, draft.room.play.ready
        if seat in answers:
            draft.emit(ev.Answered(seat, None))
        losers = [chooser for chooser, picks in answers.items() if chooser != seat and seat in picks]
        for chooser in losers:
            draft.emit(ev.Answered(chooser, tuple(pick for pick in answers[chooser] if pick != seat) or None))
            if chooser in ready:
                draft.emit(ev.Readied(chooser, False))
        # A bot that keeps one name of two is content, and must not be waited for.
        if people := tuple(chooser for chooser in losers if before.player(chooser).kind != "bot"):
            draft.emit(ev.Voided(people))
        leave_time(draft)
