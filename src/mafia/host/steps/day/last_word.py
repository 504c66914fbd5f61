"""The last word of a player whose jailing is decided, and held back until they finish."""

from mafia.host.state import Draft, Room, Step
from mafia.host.steps.agenda import begin
from mafia.host.steps.day.floor import Floor
from mafia.host.steps.moves import come_to_news, outcome
from mafia.host.steps.routine import Traits
from mafia.rules import Seat
from mafia.rules.day import refuse_speech
from mafia.rules.events import Jailed


class LastWord(Floor, kind="last-word"):
    traits = Traits("day")

    def leaver(self, room: Room) -> Seat | None:
        jailed = outcome(room)
        return (
            jailed.seat if isinstance(jailed, Jailed) and not refuse_speech(room.game, jailed.seat) else None
        )

    def delays(self, room: Room) -> bool:
        return bool(room.settings.last_word and self.leaver(room))

    def open(self, draft: Draft) -> bool:
        seat = self.leaver(draft.room) if draft.room.settings.last_word else None
        if seat:
            self.introduce(draft, seat)
            draft.say("last-word", seat)
            begin(draft, self.kind, floor=seat)
        return bool(seat)

    def introduce(self, draft: Draft, seat: Seat) -> None:
        """The table has just seen the vote."""

    def length(self, room: Room, step: Step | None) -> int:
        return 1000 * room.settings.last_word

    def close(self, draft: Draft) -> None:
        come_to_news(draft)

    def mend(self, draft: Draft, seat: Seat, before: Room) -> None:
        """Any removal cuts it short: the outcome came first, and the removal must not wait long."""
        self.close(draft)
