"""Steps that last as long as the host's lines take."""

from mafia.host.state import Draft, Room, Step
from mafia.host.steps.agenda import begin
from mafia.host.steps.moves import announce
from mafia.host.steps.routine import Routine
from mafia.rules import Seat

# It is reckoned, since a device cannot be trusted to say when speech has ended.
PAUSE = 1_000
LINE = 3_500
SPOKEN_LINE = 5_000


class Interlude(Routine):
    def length(self, room: Room, step: Step | None) -> int:
        if room.staging.by_hand:
            return 0
        line = SPOKEN_LINE if room.staging.spoken else LINE
        return 1 if room.play.hurried else PAUSE + line * len(room.play.lines)


class News(Interlude):
    """An outcome. A human host closes it twice: to show it, and to go on."""

    keeps_lines = True

    def go_on(self, draft: Draft) -> None:
        raise NotImplementedError

    def close(self, draft: Draft) -> None:
        announce(draft) if draft.room.play.pending else self.go_on(draft)

    def mend(self, draft: Draft, seat: Seat, before: Room) -> None:
        if not draft.room.play.pending:
            begin(draft, self.kind)
