"""A gang's meeting on a quiet night."""

from mafia.host.state import Draft, Room, Step
from mafia.host.steps.agenda import begin
from mafia.host.steps.night.called import Awake
from mafia.rules import TEAMS, Seat

MEETING = 12_000


class Meet(Awake, kind="meet"):
    def open(self, draft: Draft) -> bool:
        game, met = draft.room.game, {step.role for step in self.woken(draft.room)}
        # A roll call has woken each gang already.
        if not game.quiet_night or not any(step.kind == "dusk" for step in draft.room.play.steps):
            return False
        for team, side in TEAMS.items():
            if side.gang and game.members(team) and side.card not in met:
                draft.say("meet", role=side.card)
                return begin(draft, self.kind, side.card)
        return False

    def length(self, room: Room, step: Step | None) -> int:
        return MEETING

    def mend(self, draft: Draft, seat: Seat, before: Room) -> None:
        if draft.room.night_form != before.night_form:
            super().mend(draft, seat, before)
