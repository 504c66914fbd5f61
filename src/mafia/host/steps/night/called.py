"""What the steps of a called night have in common."""

from collections.abc import Collection, Sequence
from itertools import takewhile

from mafia.host.items import LineCode
from mafia.host.state import Draft, Room, Step, ev
from mafia.host.steps.agenda import begin, go_on
from mafia.host.steps.moves import release
from mafia.host.steps.night.choices import void_choices
from mafia.host.steps.night.dawn import dawn
from mafia.host.steps.night.turns import copies
from mafia.host.steps.routine import ROUTINES, Routine, Traits, traits
from mafia.rules import Role, Seat


class Called(Routine):
    traits = Traits("night", talk="gang", eyes_closed=True, interlude=True)

    def close(self, draft: Draft) -> None:
        if draft.room.play.pending:
            release(draft)
        elif not go_on(draft, after="dusk"):
            dawn(draft)

    def mend(self, draft: Draft, seat: Seat, before: Room) -> None:
        """The night starts again: calling only the roles whose choice fell would tell whom they chose."""
        if not draft.room.play.pending:
            self.recast(draft, frozenset())

    def recast(self, draft: Draft, seats: frozenset[Seat]) -> None:
        void_choices(draft, by=seats)
        go_on(draft)


class Awake(Called):
    traits = Traits("night", talk="gang", eyes_closed=True, awake=True)

    def woken(self, room: Room) -> Sequence[Step]:
        """The steps of this kind since the night fell or started again, the latest first."""
        tonight = takewhile(lambda step: step.kind not in ("dusk", "roll-call"), reversed(room.play.steps))
        return [step for step in tonight if step.kind == self.kind]

    def wake_next(self, draft: Draft, line: LineCode, order: Sequence[Role], due: Collection[Role]) -> bool:
        """Wake the first of `due` that comes after tonight's last in the `order`."""
        room, woken = draft.room, self.woken(draft.room)
        last = (order.index(woken[0].role), woken[0].copy) if woken else (-1, 0)
        for place, role in enumerate(order):
            for copy in copies(room, role) if role in due else ():
                if (place, copy) > last:
                    draft.say(line, role=role, n=copy)
                    return begin(draft, self.kind, role, copy=copy)
        return False

    def close(self, draft: Draft) -> None:
        draft.say("sleep", role=draft.room.step.role, n=draft.room.step.copy)
        fall_asleep(draft, draft.room.step.role)


def fall_asleep(draft: Draft, role: Role | None) -> None:
    """A role must be asleep before a screen lights up for the next one, or for the morning."""
    room = draft.room
    lights_screens = room.night_form != "console" or any(member.kind == "phone" for member in room.seated)
    if lights_screens or not (ROUTINES["tell"].open(draft) if room.play.pending else go_on(draft, "dusk")):
        begin(draft, "rest", role)


def follow_night_form(draft: Draft, before: Room) -> None:
    """Start the night again if it has to be played in another form now."""
    room = draft.room
    if traits(room).time == "night" and room.night_form != before.night_form and not room.play.pending:
        draft.emit(ev.Closed())
        go_on(draft)
