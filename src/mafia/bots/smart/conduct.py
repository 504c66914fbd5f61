"""What votes, opinions and the nights' victims say about who is mafia. It is little, but it adds up."""

from collections import Counter
from functools import lru_cache
from math import log

import numpy as np

from mafia.bots.record import Record
from mafia.bots.smart.worlds import Array
from mafia.rules import TEAM, Pair, Role

# Each is how much likelier the thing is from the mafia than from anyone else.
VOTES_FOR_OWN = 0.5
SUSPECTS_OWN = 0.8
TRUSTS_OWN = 1.2
CHANGES_STORY = 4.0
CONFESSES = 6.0
ATTACKED = 0.05
ATTACKED_WITH_MANIAC = 0.6

BLOC = 0.3
"""How often a mafioso's vote just copies a teammate's."""
MOST_SAID = 4.0
"""The most that conduct can say about one pair, in log-odds: anyone can have a bad evening."""


@lru_cache(maxsize=256)
def aim_ties(pairs: tuple[Pair, ...], size: int, at_own: float) -> Array:
    """For each two seats, what these votes or words add to the log-odds that both are mafia.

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
def vote_ties(pairs: tuple[Pair, ...], size: int, mafia: int) -> Array:
    """`aim_ties` for a vote, with what it says that two players voted alike."""
    ties = [[0.0] * (size + 1) for _ in range(size + 1)]
    counts = Counter(target for _, target in pairs)
    # A team of m has m - 1 choices to copy, but many more pairs.
    share = 2 / max(2, mafia)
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
    """Keeps the log-odds that each two seats are both mafia; each seat's own are on the diagonal."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._voted = np.zeros((record.size + 1, record.size + 1))
        self._counted = 0

    def ties(self, open_votes: tuple[Pair, ...]) -> Array:
        record = self._record
        for ballot in record.votes[self._counted :]:
            self._voted += self._weigh_vote(ballot.pairs) * (1.0 if ballot.kind == "vote" else 0.5)
        self._counted = len(record.votes)
        ties = self._voted + self._weigh_vote(open_votes) if open_votes else self._voted.copy()
        for kind, at_own in (("suspect", SUSPECTS_OWN), ("trust", TRUSTS_OWN)):
            if pairs := tuple([pair for pair, said in record.opinions.items() if said.kind == kind]):
                ties += aim_ties(pairs, record.size, at_own)
        np.minimum(ties, MOST_SAID, out=ties)
        np.maximum(ties, -MOST_SAID, out=ties)

        for seat in record.turncoats:
            ties[seat, seat] += log(CHANGES_STORY)
        for seat, claim in record.claims.items():
            if TEAM[claim] == "mafia":
                ties[seat, seat] += log(CONFESSES)
        attacked = [(out.round, seat) for seat, out in record.outs.items() if out.fate == "killed"]
        for round, seat in record.saved + attacked:
            if seat not in record.cards:
                ties[seat, seat] += log(ATTACKED_WITH_MANIAC if maniac_lived(record, round) else ATTACKED)
        return ties

    def _weigh_vote(self, pairs: tuple[Pair, ...]) -> Array:
        return vote_ties(pairs, self._record.size, self._record.mafia_cards)


def maniac_lived(record: Record, round: int) -> bool:
    """Whether, for all that is public, a maniac was about on that night."""
    shown = record.shown(Role.MANIAC)
    return Role.MANIAC in record.deck and (not shown or record.outs[shown].round >= round)
