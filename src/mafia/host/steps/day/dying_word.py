"""The last word of a player who was killed. The dawn is held back, so that they have seen no card yet."""

from collections.abc import Iterable

from mafia.host.state import Draft, Room
from mafia.host.steps.day.last_word import LastWord
from mafia.host.steps.moves import announce, outcome
from mafia.host.steps.routine import Traits
from mafia.host.steps.tidings import answers
from mafia.rules import Seat
from mafia.rules.events import Dawned


class DyingWord(LastWord, kind="dying-word"):
    traits = Traits("day", talk="floor")

    def speakers(self, room: Room) -> Iterable[Seat]:
        dawn = outcome(room)
        return dawn.killed if isinstance(dawn, Dawned) and room.game.rules.last_words == "all" else ()

    def introduce(self, draft: Draft, seat: Seat) -> None:
        if not draft.room.play.this_round(self.kind):
            draft.say("morning")
        draft.say("killed", seat)
        game, dawn = draft.room.game, outcome(draft.room)
        # In the sport game a victim stays until morning, and so has his answer however the night was held.
        if game.rules.in_turn and isinstance(dawn, Dawned):
            for check in answers(draft.room.play, game, dawn, game):
                if check.asker == seat and not check.to:
                    draft.tell(check, [seat])

    def close(self, draft: Draft) -> None:
        """The deaths are already told, so no untold morning follows in which a ruling could cancel one."""
        announce(draft)
