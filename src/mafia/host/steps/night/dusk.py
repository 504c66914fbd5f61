"""The dusk of a called night: everyone closes their eyes."""

from mafia.host.state import Draft
from mafia.host.steps.agenda import begin
from mafia.host.steps.announcing import Interlude
from mafia.host.steps.night.called import Called
from mafia.host.steps.night.turns import rival_gangs
from mafia.host.steps.routine import traits


class Dusk(Called, Interlude, kind="dusk"):
    def open(self, draft: Draft) -> bool:
        room, game, round = draft.room, draft.room.game, draft.room.game.round
        draft.say("night-again" if traits(room).time == "night" else "dusk", round=round)
        if any(out.fate != "removed" for out in game.outs):
            if not (game.rules.dead_watch and game.rules.reveal):
                draft.say("eyes-dead", round=round)
            elif game.arbiter and not room.has_gone(game.arbiter):
                draft.say("eyes-arbiter", game.arbiter, round=round)
        if game.quiet_night:
            draft.say("quiet-night", round=round, n=rival_gangs(game))
        return begin(draft, self.kind, round=round)
