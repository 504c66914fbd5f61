"""A gang's meeting on a quiet night, and then each power's signal to a human host."""

from mafia.host.state import Draft, Room, Step
from mafia.host.steps.agenda import begin
from mafia.host.steps.night.called import Awake
from mafia.rules import TEAMS, Role, Seat
from mafia.rules.night import call_order
from mafia.rules.roles import PLAIN

MEETING = 12_000


def meeting_time(room: Room, role: Role | None) -> int:
    """A gang's time to meet, or a card's to show itself to a human host."""
    timers = room.settings.timers
    return 1000 * (timers.meet if role in PLAIN else timers.signal)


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
        signals = draft.room.settings.timers.signal and draft.room.staging.by_hand
        for role in call_order(game.cards) if signals else ():
            if role not in met:
                draft.say("identify", role=role)
                return begin(draft, self.kind, role)
        return False

    def length(self, room: Room, step: Step | None) -> int:
        return meeting_time(room, (step or room.step).role) or MEETING

    def mend(self, draft: Draft, seat: Seat, before: Room) -> None:
        if draft.room.night_form != before.night_form:
            super().mend(draft, seat, before)
