"""What votes, opinions and the nights' victims say about who is of the gang. It is little, but it adds up."""

from collections import Counter
from functools import lru_cache
from math import log

import numpy as np

from mafia.bots.abilities import attacks
from mafia.bots.notes import Notes
from mafia.bots.smart.worlds import Array
from mafia.rules import Pair

# Each is how much likelier the thing is from the gang than from anyone else.
VOTES_FOR_OWN = 0.5
SUSPECTS_OWN = 0.8
TRUSTS_OWN = 1.2
CHANGES_STORY = 4.0
CONFESSES = 6.0
ATTACKED = 0.05
ATTACKED_WITH_LONER = 0.6
ATTACKED_WITH_TOWN_GUN = 0.15
ONE_OF_TWO_WITH_TOWN_GUN = 3.0
"""There are more victims than the gang has shots, and the town's is aimed at the gang."""

BLOC = 0.3
"""How often a mafioso's vote just copies a teammate's."""
MOST_SAID = 4.0
"""The most that conduct can say about one pair, in log-odds: anyone can have a bad evening."""


@lru_cache(maxsize=256)
def aim_ties(pairs: tuple[Pair, ...], size: int, at_own: float) -> Array:
    """For each two seats, what these votes or words add to the log-odds that both are of the gang.

    A choice is weighed against the table's: to go with everyone says nothing, and nor does silence.
    """
    ties = np.zeros((size + 1, size + 1))
    if pairs:
        who, whom = np.array(pairs).T
        popularity = np.bincount(whom, minlength=size + 1) / len(pairs)
        ties -= np.outer(np.bincount(who, minlength=size + 1), np.log1p((at_own - 1) * popularity))
        ties[who, whom] += log(at_own)
        np.fill_diagonal(ties, 0.0)
    return ties


@lru_cache(maxsize=128)
def vote_ties(pairs: tuple[Pair, ...], size: int, gang: int) -> Array:
    """`aim_ties` for a vote, with what it says that two players voted alike."""
    ties = [[0.0] * (size + 1) for _ in range(size + 1)]
    counts = Counter(target for _, target in pairs)
    # A team of m has m - 1 choices to copy, but many more pairs.
    share = 2 / max(2, gang)
    apart = share * log(1 - BLOC)
    for at, (voter, target) in enumerate(pairs):
        # To agree on an unpopular candidate says much; to go with everyone, nothing.
        together = share * log(1 - BLOC + BLOC * len(pairs) / counts[target])
        row = ties[voter]
        for other, theirs in pairs[:at]:
            row[other] += together if theirs == target else apart
    alike: Array = np.array(ties)
    return alike + aim_ties(pairs, size, VOTES_FOR_OWN)


class Conduct:
    """Keeps the log-odds that each two seats are both of the gang; each seat's own are on the diagonal."""

    def __init__(self, notes: Notes) -> None:
        self._notes = notes
        self._voted = np.zeros((notes.size + 1, notes.size + 1))
        self._counted = 0

    def ties(self, open_votes: tuple[Pair, ...]) -> Array:
        notes = self._notes
        for ballot in notes.votes[self._counted :]:
            self._voted += self._weigh_vote(ballot.pairs) * (1.0 if ballot.kind == "vote" else 0.5)
        self._counted = len(notes.votes)
        ties = self._voted + self._weigh_vote(open_votes) if open_votes else self._voted.copy()
        for kind, at_own in (("suspect", SUSPECTS_OWN), ("trust", TRUSTS_OWN)):
            if pairs := tuple([pair for pair, said in notes.opinions.items() if said.kind == kind]):
                ties += aim_ties(pairs, notes.size, at_own)
        ties *= notes.parts.kinship
        np.minimum(ties, MOST_SAID, out=ties)
        np.maximum(ties, -MOST_SAID, out=ties)

        # Where someone wants to be jailed, a new story or a confession is as likely to be theirs.
        baited = any(map(notes.hidden, notes.parts.martyrs))
        for seat in () if baited else notes.waverers:
            ties[seat, seat] += log(CHANGES_STORY)
        for seat, claim in notes.claims.items():
            if notes.parts.cards[claim].gang and not baited:
                ties[seat, seat] += log(CONFESSES)
        nights = {out.round for out in notes.outs.values()}
        attacked = notes.saved + [(night, seat) for night in nights for seat in notes.killed_on(night)]
        # To outlive the gang's shot may be to have joined it.
        recruiting = any(
            notes.parts.cards[role].turns and notes.hidden(role) for role in notes.parts.recruits
        )
        for round, seat in attacked:
            if seat not in notes.cards and not (recruiting and (round, seat) in notes.saved):
                ties[seat, seat] += log(_attacked(notes, round, sum(night == round for night, _ in attacked)))
        return ties

    def _weigh_vote(self, pairs: tuple[Pair, ...]) -> Array:
        return vote_ties(pairs, self._notes.size, self._notes.parts.gang_cards)


def _attacked(notes: Notes, round: int, victims: int) -> float:
    """What it says of a player to be among a night's victims, given who else may have been shooting."""
    parts = notes.parts
    if notes.about(parts.loners, round) or len(parts.gangs) > 1:
        return ATTACKED_WITH_LONER
    guns = tuple(
        role
        for role in parts.town_guns
        if any(attacks(one) and one.has_turn(round) for one in parts.cards[role].abilities)
    )
    if notes.about(guns, round):
        return ONE_OF_TWO_WITH_TOWN_GUN if victims > parts.gang_shots else ATTACKED_WITH_TOWN_GUN
    return ATTACKED
