"""The last word of a player who was killed. The dawn is held back, so that they have seen no card yet."""

from mafia.host.state import Draft, Room
from mafia.host.steps.day.last_word import LastWord
from mafia.host.steps.moves import announce, outcome
from mafia.host.steps.routine import Traits
from mafia.rules import Seat
from mafia.rules.events import Dawned


class DyingWord(LastWord, kind="dying-word"):
    traits = Traits("day", talk="floor")

    def leaver(self, room: Room) -> Seat | None:
        dawn = outcome(room)
        if room.game.rules.last_words != "all" or not isinstance(dawn, Dawned):
            return None
        spoken = [step.floor for step in room.play.this_round(self.kind)]
        return next((seat for seat in dawn.killed if not (seat in spoken or room.player(seat).left)), None)

    def introduce(self, draft: Draft, seat: Seat) -> None:
        if not draft.room.play.this_round(self.kind):
            draft.say("morning")
        draft.say("killed", seat)

    def close(self, draft: Draft) -> None:
        """The deaths are already told, so no untold morning follows in which a ruling could cancel one."""
        announce(draft)
