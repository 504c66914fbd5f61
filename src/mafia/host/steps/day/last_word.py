"""The last word of a player whose jailing is decided, and held back until they finish."""

from collections.abc import Iterable
from typing import ClassVar

from mafia.host.items import LineCode
from mafia.host.state import Draft, Room, Step
from mafia.host.steps.agenda import begin
from mafia.host.steps.day.floor import Floor
from mafia.host.steps.moves import come_to_news
from mafia.host.steps.routine import Traits
from mafia.rules import Seat
from mafia.rules.day import refuse_speech
from mafia.rules.events import Jailed


class LastWord(Floor, kind="last-word"):
    traits = Traits("day")
    keeps_lines = True
    line: ClassVar[LineCode] = "last-word"

    def speakers(self, room: Room) -> Iterable[Seat]:
        jailed = (event.seat for event in room.play.pending if isinstance(event, Jailed))
        return jailed if room.settings.last_word else ()

    def next_floor(self, room: Room) -> Seat | None:
        done = [*room.play.expelled, *(step.floor for step in room.play.this_round(self.kind))]
        return next((s for s in self.speakers(room) if not (s in done or refuse_speech(room.game, s))), None)

    def delays(self, room: Room) -> bool:
        return bool(self.next_floor(room))

    def open(self, draft: Draft) -> bool:
        if seat := self.next_floor(draft.room):
            self.introduce(draft, seat)
            draft.say(self.line, seat)
            begin(draft, self.kind, floor=seat)
        return bool(seat)

    def introduce(self, draft: Draft, seat: Seat) -> None:
        """The table has just seen the vote."""

    def length(self, room: Room, step: Step | None) -> int:
        return 1000 * room.settings.last_word

    def close(self, draft: Draft) -> None:
        if not self.open(draft):
            come_to_news(draft)

    def mend(self, draft: Draft, seat: Seat, before: Room) -> None:
        """The removal waits behind the outcome, which must not be long where the removed can still talk."""
        if seat == before.step.floor or self.traits_in(before).talk == "all":
            self.close(draft)
