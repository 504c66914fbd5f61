"""The best move: the first to leave names suspects, before the others hear of it."""

from msgspec.structs import replace

from mafia import rules
from mafia.host.state import Draft, Grant, Room, Step
from mafia.host.steps.agenda import begin
from mafia.host.steps.clock import after_the_call
from mafia.host.steps.day.choosing import Choosing
from mafia.host.steps.moves import add_to_pending, foreseen, release
from mafia.host.steps.question import Question
from mafia.host.steps.routine import Traits
from mafia.rules import Seat
from mafia.rules.best_move import SUSPECTS, best_mover


def _mover(room: Room) -> Seat | None:
    seat = best_mover(foreseen(room)) if room.game.rules.best_move else None
    return seat if seat in room.game.alive and seat not in room.play.expelled else None


class BestMove(Choosing, kind="best-move"):
    traits = Traits("day", talk="none", picks="votes")
    timer = "best_move"
    keeps_lines = True

    def traits_in(self, room: Room) -> Traits:
        return replace(self.traits, time="night") if room.game.phase == "night" else self.traits

    def length(self, room: Room, step: Step | None) -> int:
        return after_the_call(room, super().length(room, step))

    def delays(self, room: Room) -> bool:
        return bool(_mover(room))

    def open(self, draft: Draft) -> bool:
        if seat := _mover(draft.room):
            draft.say("best-move", seat)
            begin(draft, self.kind, floor=seat)
        return bool(seat)

    def ask(self, room: Room, grant: Grant, seat: Seat) -> Question | None:
        if seat != room.step.floor:
            return None
        others, picked = tuple(one for one in room.game.seats if one != seat), room.play.answers.get(seat)
        return Question(seat, "best-move", others, picked, most=SUSPECTS, final=not grant.console)

    def complete(self, room: Room) -> bool:
        return bool(room.play.answers)

    def close(self, draft: Draft) -> None:
        seat = draft.room.step.floor or 0
        add_to_pending(draft, rules.BestMove(seat, draft.room.play.answers.get(seat, ())))
        release(draft)

    def mend(self, draft: Draft, seat: Seat, before: Room) -> None:
        """The seats that a removed mover has named stand."""
        if seat == before.step.floor:
            self.close(draft)
