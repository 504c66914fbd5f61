"""Free sitting: a while to think, with eyes closed, before the first day."""

from mafia.host.state import Draft
from mafia.host.steps.agenda import begin
from mafia.host.steps.night.called import Called
from mafia.host.steps.routine import Traits


class Sitting(Called, kind="sitting"):
    traits = Traits("night", talk="none", eyes_closed=True)
    timer = "free_sitting"

    def open(self, draft: Draft) -> bool:
        room = draft.room
        if not (room.game.quiet_night and room.settings.timers.free_sitting) or room.play.this_round(
            self.kind
        ):
            return False
        draft.say("sitting")
        return begin(draft, self.kind)
