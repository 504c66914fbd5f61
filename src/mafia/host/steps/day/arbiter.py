"""The arbiter settles a second tie."""

from mafia.host.state import Draft, Grant, Room, Step, ev
from mafia.host.steps.agenda import begin, follow_game
from mafia.host.steps.clock import SETTLE, fixed_length
from mafia.host.steps.day.choosing import Choosing
from mafia.host.steps.moves import play_answers
from mafia.host.steps.question import Question
from mafia.host.steps.routine import Traits
from mafia.rules import Arbitration, Move, Seat


class Arbiter(Choosing, kind="arbiter"):
    traits = Traits("day")
    timer = "arbiter"

    def open(self, draft: Draft) -> bool:
        room, game = draft.room, draft.room.game
        if not game.rules.reveal:
            draft.say("arbiter-unnamed")
            return begin(draft, self.kind)
        if game.arbiter and room.has_gone(game.arbiter):
            draft.say("removed", game.arbiter)
            play_answers(draft, Arbitration(None))
            follow_game(draft)
            return True
        draft.say("arbiter", room.arbiter) if room.arbiter else draft.say("arbiter-watched")
        return begin(draft, self.kind, floor=room.arbiter)

    def length(self, room: Room, step: Step | None) -> int:
        if room.settings.rules.reveal:
            return super().length(room, step)
        return SETTLE // 10 if room.play.hurried else fixed_length(room, self.timer)

    def ask(self, room: Room, grant: Grant, seat: Seat) -> Question | None:
        game = room.game
        if game.rules.reveal or grant.console:
            asked = seat == room.arbiter
        else:
            # All the dead are asked and only the arbiter counts, or his tap would show that he was town.
            dead = any(out.seat == seat and out.fate != "removed" for out in game.outs)
            asked = dead and not room.has_gone(seat)
        picked, final = room.play.answers.get(seat), game.rules.reveal and not grant.console
        return Question(seat, "arbiter", game.candidates, picked, final=final) if asked else None

    def may_answer(self, room: Room, seat: Seat) -> bool:
        return True

    def complete(self, room: Room) -> bool:
        return room.game.rules.reveal and bool(room.play.answers)

    def move(self, room: Room) -> Move:
        return Arbitration(dict(room.play.picks).get(room.arbiter or 0))

    def miss(self, draft: Draft, seat: Seat) -> None:
        if draft.room.step.floor == seat:
            draft.emit(ev.Closed())
            self.open(draft)

    def recast(self, draft: Draft, seats: frozenset[Seat]) -> None:
        self.open(draft)
