"""The table says yes or no to the vote's verdict. A pick of the accused is yes, and a pass is no."""

from mafia.host.state import Draft, Room
from mafia.host.steps.agenda import begin
from mafia.host.steps.day.voting import Voting
from mafia.host.steps.question import Question
from mafia.rules import Confirmation, Move, Seat


class Confirm(Voting, kind="confirm"):
    def open(self, draft: Draft) -> bool:
        draft.say("confirm", *draft.room.game.candidates)
        return begin(draft, self.kind)

    def paper(self, room: Room, seat: Seat, own: bool) -> Question:
        return Question(seat, "confirm", room.game.candidates, room.play.answers.get(seat))

    def move(self, room: Room) -> Move:
        answers = sorted(room.play.answers.items())
        return Confirmation(
            tuple(seat for seat, picks in answers if picks),
            tuple(seat for seat, picks in answers if not picks),
        )
