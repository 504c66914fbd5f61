"""How the rest of the table votes, as the gang sees it: together, or each for their own suspect."""

from collections import Counter
from collections.abc import Collection
from math import comb

from mafia.bots.notes import Notes
from mafia.rules import Seat

SCATTERED = 0.35
"""The chance that two players vote alike, below which a table does not gather."""
ENOUGH_PAIRS = 10


def scatters(notes: Notes, team: Collection[Seat]) -> bool:
    """Whether the players outside the team have so far split their votes. Until that shows, they have not."""
    alike = pairs = 0
    for ballot in notes.votes:
        # A revote has too few candidates to scatter over.
        if ballot.kind == "vote":
            counts = Counter([target for voter, target in ballot.pairs if voter not in team])
            alike += sum([comb(count, 2) for count in counts.values()])
            pairs += comb(counts.total(), 2)
    return pairs >= ENOUGH_PAIRS and alike < SCATTERED * pairs
