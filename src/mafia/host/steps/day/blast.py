"""A player who has gone out may take another along."""

from mafia.host.state import Draft, Grant, Room, ev
from mafia.host.steps.agenda import begin, follow_game
from mafia.host.steps.day.choosing import Choosing
from mafia.host.steps.moves import play_answers
from mafia.host.steps.question import Question
from mafia.host.steps.routine import Traits
from mafia.rules import Move, Seat, Show


class Blast(Choosing, kind="blast"):
    traits = Traits("day")
    timer = "vote"

    def open(self, draft: Draft) -> bool:
        seat = draft.room.game.blasts[0]
        if draft.room.has_gone(seat) or not draft.room.game.alive:
            play_answers(draft, Show(seat))
            follow_game(draft)
            return True
        draft.say("blast", seat)
        return begin(draft, self.kind, floor=seat)

    def may_answer(self, room: Room, seat: Seat) -> bool:
        return seat == room.step.floor

    def ask(self, room: Room, grant: Grant, seat: Seat) -> Question | None:
        asked = Question(seat, "blast", room.game.alive, room.play.answers.get(seat), final=not grant.console)
        return asked if self.may_answer(room, seat) else None

    def complete(self, room: Room) -> bool:
        return bool(room.play.answers)

    def move(self, room: Room) -> Move:
        seat = room.game.blasts[0]
        return Show(seat, dict(room.play.picks).get(seat))

    def miss(self, draft: Draft, seat: Seat) -> None:
        if draft.room.step.floor == seat:
            draft.emit(ev.Closed())
            self.open(draft)
