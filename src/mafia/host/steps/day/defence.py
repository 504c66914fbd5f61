"""After a tie, each tied candidate speaks."""

from mafia.host.state import Draft
from mafia.host.steps.agenda import begin
from mafia.host.steps.day.floor import Floor
from mafia.host.steps.routine import Traits
from mafia.rules.day import nominated, refuse_speech
from mafia.rules.events import Tied


class Defence(Floor, kind="defence"):
    traits = Traits("day")
    timer = "defence"

    def open(self, draft: Draft) -> bool:
        game, step = draft.room.game, draft.room.step
        # The tie's own list still has a speaker who was removed.
        tied = next(event.candidates for event in reversed(game.history) if isinstance(event, Tied))
        tied = nominated(game, tied)
        later = tied[tied.index(step.floor) + 1 :] if step.kind == self.kind else tied
        for seat in filter(game.candidates.__contains__, later):
            if not refuse_speech(game, seat):
                draft.say("defence", seat)
                return begin(draft, self.kind, floor=seat)
            draft.say("no-defence", seat)
        return False
