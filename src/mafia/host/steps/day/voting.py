"""Steps whose answers are votes."""

from collections.abc import Collection

from msgspec.structs import replace

from mafia.host.state import Draft, Grant, Room, ev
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

    def traits_in(self, room: Room) -> Traits:
        usual = super().traits_in(room)
        return replace(usual, picks="ballots") if room.settings.rules.secret_ballot else usual

    def paper(self, room: Room, seat: Seat, own: bool) -> Question:
        raise NotImplementedError

    def ask(self, room: Room, grant: Grant, seat: Seat) -> Question | None:
        if not self.may_answer(room, seat):
            return None
        # A device that goes from hand to hand keeps no secret vote on show. In turn, a vote is final.
        rules = room.game.rules
        if (rules.secret_ballot and grant.shared) or (rules.in_turn and seat == grant.seat):
            return None if seat in room.play.answers else replace(self.paper(room, seat, True), final=True)
        return self.paper(room, seat, seat == grant.seat)

    def may_answer(self, room: Room, seat: Seat) -> bool:
        return seat in voters(room.game)

    def mend(self, draft: Draft, seat: Seat, before: Room) -> None:
        """In a secret ballot all vote again: asking only some would tell whom they had voted for."""
        if before.game.rules.secret_ballot and seat in before.game.candidates and before.play.answers:
            for voter in before.play.answers:
                draft.emit(ev.Answered(voter, None))
            draft.say("revote")
        super().mend(draft, seat, before)

    def awaited(self, room: Room) -> Collection[Seat]:
        return voters(room.game)

    def complete(self, room: Room) -> bool:
        return room.play.answers.keys() >= voters(room.game).keys()
