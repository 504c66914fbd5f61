"""Yes or no to the vote's verdict, or to lifting all the tied. A pick is yes, and a pass is no."""

from typing import ClassVar, Literal

from mafia.host.state import Draft, Room
from mafia.host.steps.agenda import begin
from mafia.host.steps.day.voting import Voting
from mafia.host.steps.question import Question
from mafia.rules import Confirmation, Move, Pair, Seat
from mafia.rules.day import voters


class Confirm(Voting, kind="confirm"):
    word: ClassVar[Literal["confirm", "lift"]] = "confirm"

    def open(self, draft: Draft) -> bool:
        draft.say(self.word, *draft.room.game.candidates)
        return begin(draft, self.kind)

    def paper(self, room: Room, seat: Seat, own: bool) -> Question:
        return Question(seat, self.word, room.game.candidates, room.play.answers.get(seat))

    def is_decided(self, room: Room) -> bool:
        weights = voters(room.game)
        ayes = sum(weights[seat] for seat, _ in room.play.picks)
        return room.game.rules.in_turn and 2 * ayes > sum(weights.values())

    def move(self, room: Room) -> Move:
        answers = sorted(room.play.answers.items())
        return Confirmation(
            tuple(seat for seat, picks in answers if picks),
            tuple(seat for seat, picks in answers if not picks),
        )


class Lift(Confirm, kind="lift"):
    word = "lift"

    def open_picks(self, room: Room) -> tuple[Pair, ...]:
        """Every yes is shown as one for the first of them, so that the table can count them as they come."""
        return tuple((seat, room.game.candidates[0]) for seat, _ in room.play.picks)
