"""What fouls cost."""

from mafia.host.state import Draft, Play, Room
from mafia.host.state.room import Penalty
from mafia.rules import Decree, Seat
from mafia.rules.events import Decreed

SILENCING_FOUL = 3
LAST_FOUL = 4
LAST_TECH_FOUL = 2
FEW = 4
"""Among so few players a speech is cut short, and not lost."""


def owing_silence(draft: Draft) -> list[Decree]:
    """The third foul costs a player the discussion that is on, or else the next."""
    play, game = draft.room.play, draft.room.game
    if game.phase != "discussion" or play.pending or game.rules.in_turn or game.rules.third_foul == "nothing":
        return []
    fouled = (seat for seat in game.alive if play.fouls.get(seat, 0) >= SILENCING_FOUL)
    return [Decree("foul", seat) for seat in fouled if Decreed("foul", seat) not in game.history]


def penalty_of(room: Room, seat: Seat) -> Penalty | None:
    """Where a day is only its speeches, the third foul costs the next of them instead."""
    play, rule = room.play, room.game.rules.third_foul
    served = any(step.penalty and step.floor == seat for step in play.steps)
    if served or play.fouls.get(seat, 0) < SILENCING_FOUL or rule == "nothing" or not room.game.rules.in_turn:
        return None
    return "short" if len(room.game.alive) <= FEW else rule


def is_fouled_out(play: Play, seat: Seat) -> bool:
    fouled = play.fouls.get(seat) == LAST_FOUL or len(play.technical.get(seat, ())) == LAST_TECH_FOUL
    return fouled or seat in play.disqualified
