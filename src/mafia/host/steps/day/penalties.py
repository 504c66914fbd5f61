"""What fouls cost."""

from collections.abc import Sequence
from itertools import takewhile

from mafia.host.state import Draft, Play, Room
from mafia.host.state.room import SILENCING_FOUL, Penalty
from mafia.rules import Decree, Seat
from mafia.rules.events import Decreed, Event, NightFell

LAST_FOUL = 4
LAST_TECH_FOUL = 2
FEW = 4
"""Among so few players a speech is cut short, and not lost."""


def _was_silenced(events: Sequence[Event], seat: Seat) -> bool:
    return events.count(Decreed("foul", seat)) > events.count(Decreed("pardon", seat))


def owing_silence(draft: Draft) -> list[Decree]:
    """The third foul costs a player the discussion that is on, or else the next."""
    play, game = draft.room.play, draft.room.game
    if game.phase != "discussion" or play.pending or game.rules.in_turn or game.rules.third_foul == "nothing":
        return []
    fouled = (seat for seat in game.alive if play.fouls.get(seat, 0) >= SILENCING_FOUL)
    return [Decree("foul", seat) for seat in fouled if not _was_silenced(game.history, seat)]


def owing_pardon(room: Room, seat: Seat) -> list[Decree]:
    """A third foul that is taken back lifts today's silence. An earlier day's has been served."""
    if room.play.pending or room.play.fouls.get(seat, 0) >= SILENCING_FOUL:
        return []
    today = list(takewhile(lambda event: not isinstance(event, NightFell), reversed(room.game.history)))
    return [Decree("pardon", seat)] if _was_silenced(today, seat) else []


def penalty_of(room: Room, seat: Seat) -> Penalty | None:
    """Where a day is only its speeches, the third foul costs the next of them instead."""
    play, rule = room.play, room.game.rules.third_foul
    # A speech that was begun again after a foul was taken back counts as it was the second time.
    speeches = {
        step.round: step.penalty for step in play.steps if (step.kind, step.floor) == ("speech", seat)
    }
    served = any(speeches.values())
    if served or play.fouls.get(seat, 0) < SILENCING_FOUL or rule == "nothing" or not room.game.rules.in_turn:
        return None
    return "short" if len(room.game.alive) <= FEW else rule


def is_fouled_out(play: Play, seat: Seat) -> bool:
    fouled = play.fouls.get(seat) == LAST_FOUL or len(play.technical.get(seat, ())) == LAST_TECH_FOUL
    return fouled or seat in play.disqualified
