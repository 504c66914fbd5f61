"""What a seat's own answers, other than checks, say of each world."""

from collections.abc import Sequence

import numpy as np

from mafia.bots.notes import Notes
from mafia.bots.smart.worlds import Array
from mafia.host.items import Check
from mafia.rules import Seat

SLIP = 0.01
"""No answer rules a world out altogether: there may be a second loner, or a host's ruling."""
TOWN_SHOT = 0.2
"""That a victim fell to a town gun alone, where there is one."""


def weigh_clues(notes: Notes, sets: Array, loners: Sequence[Seat], weights: Array) -> None:
    """Multiply `weights`, by loner and set, by the chance of these answers."""
    lone = np.array(loners)[:, None]
    for clue in notes.clues:
        if clue.other:
            weights *= _compared(notes, clue, sets, lone)
        elif clue.visitors and clue.seat in notes.killed_on(clue.round):
            visitors = list(clue.visitors)
            killer_came = sets[visitors].any(axis=0) | np.isin(lone, visitors)
            armed = notes.about(notes.parts.town_guns, clue.round)
            weights *= np.where(killer_came, 1.0, TOWN_SHOT if armed else SLIP)


def _compared(notes: Notes, clue: Check, sets: Array, lone: Array) -> Array:
    one, other = sets[clue.seat], sets[clue.other]
    alike = (1 - one) * (1 - other) + one * other * notes.parts.kinship
    alike = alike * ((lone != clue.seat) & (lone != clue.other))
    fooled = SLIP + max(notes.misled(seat, hit) for seat in clue.about for hit in (True, False)) / 2
    likely: Array = fooled + (alike if clue.tagged else 1 - alike)
    return likely
