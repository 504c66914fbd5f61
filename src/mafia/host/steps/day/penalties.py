"""What fouls cost."""

from mafia.host.state import Draft
from mafia.rules import Decree
from mafia.rules.events import Decreed

SILENCING_FOUL = 3
LAST_FOUL = 4


def owing_silence(draft: Draft) -> list[Decree]:
    """The third foul costs a player the discussion that is on, or else the next."""
    play, game = draft.room.play, draft.room.game
    if game.phase != "discussion" or play.pending:
        return []
    fouled = (seat for seat in game.alive if play.fouls.get(seat, 0) >= SILENCING_FOUL)
    return [Decree("foul", seat) for seat in fouled if Decreed("foul", seat) not in game.history]
