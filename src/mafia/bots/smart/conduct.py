"""What votes and the nights' victims say about who is of the gang. It is little, as with people."""

from collections import Counter
from functools import lru_cache
from math import log

import numpy as np
from msgspec import Struct

from mafia.bots.abilities import attacks
from mafia.bots.notes import Notes
from mafia.bots.smart.split import breakers
from mafia.bots.smart.styles import MIX
from mafia.bots.smart.worlds import Array
from mafia.rules import Pair, Seat

# Each is how much likelier the thing is from the gang than from anyone else.
AT_OWN = {"loyal": 0.5, "even": 1.0, "distant": 2.0}
"""A vote against a member, by the voter's style. Nobody knows that, so a record is weighed under each."""
CHANGES_STORY = 4.0
CONFESSES = 6.0
BREAKS_SPLIT = 5.0
STRAYS = 2.0
ATTACKED = 0.05
ATTACKED_WITH_LONER = 0.6
ATTACKED_WITH_TOWN_GUN = 0.15
ONE_OF_TWO_WITH_TOWN_GUN = 3.0
"""There are more victims than the gang has shots, and the town's is aimed at the gang."""
MOST_SAID = 4.0
"""The most that votes can say about one pair, in log-odds: anyone can have a bad evening."""


class Fitted(Struct, frozen=True):
    """Log-odds of being of the gang, fitted to people's votes by `benchmarks.bots people`."""

    at_own: float
    """For a person's vote against a member, on top of their style."""
    victims_vote: float
    """For having had the last vote of a player who was killed that night."""


PEOPLE = Fitted(at_own=-0.10, victims_vote=0.50)
SHARES = np.array([MIX["loyalty"][style] for style in AT_OWN])


@lru_cache(maxsize=256)
def vote_ties(pairs: tuple[Pair, ...], leans: tuple[float, ...]) -> Array:
    """By style, voter and other seat: the log-odds that this vote adds if both are of the gang.

    A choice is weighed against the table's, so to go with everyone says nothing.
    """
    size, rates = len(leans), np.outer([*AT_OWN.values()], np.exp(leans))
    who, whom = np.array(pairs).T
    popularity = np.bincount(whom, minlength=size) / len(pairs)
    ties: Array = -np.log1p((rates[:, :, None] - 1) * popularity) * np.bincount(who, minlength=size)[:, None]
    ties[:, who, whom] += np.log(rates[:, who])
    ties *= 1 - np.eye(size)
    return ties


class Conduct:
    def __init__(self, notes: Notes, fitted: Fitted = PEOPLE) -> None:
        self._notes, self._fitted = notes, fitted
        self._voted = np.zeros((len(AT_OWN), notes.size + 1, notes.size + 1))
        self._leans = tuple(fitted.at_own * (seat in notes.people) for seat in range(notes.size + 1))
        self._ties = self._voted
        self._counted = 0

    def weigh(self, sets: Array) -> Array:
        """How likely the votes so far are for each set, against a table with no gang."""
        notes = self._notes
        if self._counted < len(notes.votes):
            for ballot in notes.votes[self._counted :]:
                weight = notes.parts.kinship * (1.0 if ballot.kind == "vote" else 0.5)
                self._voted += weight * vote_ties(ballot.pairs, self._leans)
            self._counted, self._ties = len(notes.votes), self._voted.clip(-MOST_SAID, MOST_SAID)
        if not self._counted:
            return np.ones(sets.shape[1])
        mixed = SHARES @ np.exp(self._ties @ sets).reshape(len(SHARES), -1)
        weights: Array = np.where(sets, mixed.reshape(sets.shape), 1.0).prod(axis=0)
        return weights

    def marks(self) -> list[float]:
        """By seat, the log-odds of being of the gang that need no teammate."""
        notes, fitted = self._notes, self._fitted
        marks = [0.0] * (notes.size + 1)
        for seat in notes.victims_votes():
            marks[seat] += fitted.victims_vote
        for seat in breakers(notes):
            marks[seat] += log(BREAKS_SPLIT)
        for seat in strays(notes):
            marks[seat] += log(STRAYS)
        # Where someone wants to be jailed, a new story or a confession is as likely to be theirs.
        baited = any(map(notes.hidden, notes.parts.martyrs))
        for seat in () if baited else notes.waverers:
            marks[seat] += log(CHANGES_STORY)
        for seat, claim in notes.claims.items():
            if notes.parts.cards[claim].gang and not baited:
                marks[seat] += log(CONFESSES)
        nights = {out.round for out in notes.outs.values()}
        attacked = notes.saved + [(night, seat) for night in nights for seat in notes.killed_on(night)]
        # To outlive the gang's shot may be to have joined it.
        recruiting = any(
            notes.parts.cards[role].turns and notes.hidden(role) for role in notes.parts.recruits
        )
        for round, seat in attacked:
            if seat not in notes.cards and not (recruiting and (round, seat) in notes.saved):
                marks[seat] += log(_attacked(notes, round, sum(night == round for night, _ in attacked)))
        return marks


def strays(notes: Notes) -> list[Seat]:
    """With one speech a day the town's bots vote alike, so one that does not has a reason of its own."""
    found = []
    for ballot in notes.votes if notes.rules.in_turn else ():
        [(wanted, count)] = Counter(target for _, target in ballot.pairs).most_common(1)
        if notes.nights(ballot.round) and 2 * count > len(ballot.pairs):
            found += [voter for voter, target in ballot.pairs if wanted not in (voter, target)]
    return [seat for seat in found if seat not in notes.people and seat not in notes.checks]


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
