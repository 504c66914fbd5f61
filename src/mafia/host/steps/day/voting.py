"""Steps whose answers are votes."""

from collections.abc import Collection

from msgspec.structs import replace

from mafia.host.state import Grant, Room
from mafia.host.steps.day.choosing import Choosing
from mafia.host.steps.question import Question
from mafia.host.steps.routine import Traits
from mafia.rules import Seat
from mafia.rules.day import voters


class Voting(Choosing):
    traits = Traits("day", picks="votes")
    timer = "vote"
    settles = True
    rulings = ("give-totals",)
    ballot = True

    def paper(self, room: Room, seat: Seat, own: bool) -> Question:
        raise NotImplementedError

    def ask(self, room: Room, grant: Grant, seat: Seat) -> Question | None:
        if not self.may_answer(room, seat):
            return None
        # The shared device goes from hand to hand, so it keeps no secret vote on show.
        if room.game.rules.secret_ballot and grant.shared:
            return None if seat in room.play.answers else replace(self.paper(room, seat, True), final=True)
        return self.paper(room, seat, seat == grant.seat)

    def may_answer(self, room: Room, seat: Seat) -> bool:
        return seat in voters(room.game)

    def awaited(self, room: Room) -> Collection[Seat]:
        return voters(room.game)

    def complete(self, room: Room) -> bool:
        return room.play.answers.keys() >= voters(room.game).keys()
