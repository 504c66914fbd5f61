"""The day's verdict. As it ends, the idle are removed."""

from msgspec.structs import replace

from mafia import rules
from mafia.host.state import Draft, ev
from mafia.host.steps.agenda import go_on
from mafia.host.steps.announcing import News
from mafia.host.steps.lobby import reopen
from mafia.host.steps.moves import play_answers
from mafia.host.steps.routine import Traits


class Sentencing(News, kind="verdict"):
    traits = Traits("day", talk="none", interlude=True)

    def go_on(self, draft: Draft) -> None:
        room, game = draft.room, draft.room.game
        idle = [seat for seat in game.alive if game.phase == "night" and room.is_idle(seat, game.round)]
        # Removing a whole deserted table one by one would crown a winner by seat order.
        if idle and len(idle) == len(game.alive):
            reopen(draft)
            return
        for seat in idle:
            if not draft.room.game.winner:
                draft.say("idle", seat)
                draft.emit(ev.Seated(replace(room.player(seat), left=True)))
                play_answers(draft, rules.Removal(seat))
        go_on(draft)
