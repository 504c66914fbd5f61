"""Steps in which one player speaks."""

from mafia.host.state import Draft, Grant, Room, seats_of
from mafia.host.steps.agenda import go_on
from mafia.host.steps.routine import Routine
from mafia.rules import Seat


class Floor(Routine):
    """By default the floor then passes to whoever `open` finds next."""

    def may_ready(self, room: Room, grant: Grant) -> tuple[Seat, ...]:
        return tuple(seat for seat in seats_of(room, grant) if seat == room.step.floor)

    def complete(self, room: Room) -> bool:
        return room.step.floor in room.play.ready

    def close(self, draft: Draft) -> None:
        if not self.open(draft):
            go_on(draft, after=self.kind)

    def mend(self, draft: Draft, seat: Seat, before: Room) -> None:
        if seat == before.step.floor:
            self.close(draft)

    def restrict(self, draft: Draft) -> None:
        if draft.room.step.floor in draft.room.game.silenced:
            self.close(draft)
