"""The first day's leader, who stays by a house rule, speaks once more."""

from collections.abc import Iterable

from mafia.host.state import Room, Step
from mafia.host.steps.day.last_word import LastWord
from mafia.host.steps.moves import outcome
from mafia.rules import Seat
from mafia.rules.events import Spared


class Respeech(LastWord, kind="respeech"):
    line = "defence"

    def speakers(self, room: Room) -> Iterable[Seat]:
        spared = outcome(room) if room.game.rules.first_day_vote == "respeech" else None
        return (
            [spared.seat] if isinstance(spared, Spared) and spared.why == "first-day" and spared.seat else ()
        )

    def length(self, room: Room, step: Step | None) -> int:
        return 1000 * room.settings.timers.defence
