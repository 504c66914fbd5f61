"""A bot's belief over who is mafia and who is the maniac.

A world is a set of mafia seats and a seat for the maniac. Cards and the bot's own checks rule worlds out;
testimony and conduct weigh the rest.
"""

from collections.abc import Collection
from math import comb
from random import Random

import numpy as np
from msgspec import Struct

from mafia.bots.record import POWERS, Record
from mafia.bots.smart.conduct import Conduct
from mafia.bots.smart.testimony import Testimony
from mafia.bots.smart.worlds import MOST_ENUMERATED, Array, every_set, sampled_sets
from mafia.rules import TEAM, Pair, Role, Seat
from mafia.rules.ending import winner_among

CONFESSED_MANIAC = 10.0
RULED_OUT = 1e-30
"""Not zero, so that even a record that makes no sense leaves some belief."""


class Odds(Struct, frozen=True):
    """Probabilities by seat. Place 0 in a list is nobody."""

    mafia: list[float]
    maniac: list[float]
    honest: dict[Seat, float]
    """That a claimant to a power holds that card."""


class Belief:
    """What `seat` may believe, given that it holds `role`. A mafioso's cover has a false role."""

    def __init__(self, record: Record, seat: Seat, chance: Random) -> None:
        self._record, self._seat, self._chance = record, seat, chance
        self._conduct = Conduct(record)
        self._asked: object = None
        self._facts: object = None

    def odds(self, role: Role, team: Collection[Seat] = (), open_votes: tuple[Pair, ...] = ()) -> Odds:
        """`team` is the whole mafia, for one of its members. `open_votes` are those of the vote under way."""
        asked = (self._record.version, role, open_votes)
        if asked != self._asked:
            self._asked = asked
            self._odds = self._think(role, team, open_votes)
        return self._odds

    def _think(self, role: Role, team: Collection[Seat], open_votes: tuple[Pair, ...]) -> Odds:
        record, me = self._record, self._seat
        self._maniacs = self._maniac_seats(role)
        self._ties = self._conduct.ties(open_votes)
        claimed = record.claims.values()
        self._testimonies = [Testimony(record, p, me, role, self._maniacs) for p in POWERS if p in claimed]
        self._follow_facts(role, team)
        sets = self._sets
        weights, holders = self._weigh(sets)
        if self._drawn is not None:
            weights /= self._drawn
        by_set = weights.sum(axis=0)
        total = float(by_set.sum())
        maniac = [0.0] * (record.size + 1)
        for seat, odds in zip(self._maniacs, weights.sum(axis=1).tolist(), strict=True):
            maniac[seat] = odds / total if seat else 0.0
        honest = {}
        for holder, shares in holders:
            rest = weights / holder
            honest.update({seat: float(np.vdot(rest, share)) / total for seat, share in shares.items()})
        return Odds((sets @ by_set / total).tolist(), maniac, honest)

    def _maniac_seats(self, role: Role) -> list[Seat]:
        record = self._record
        if Role.MANIAC not in record.deck:
            return [0]
        if known := record.shown(Role.MANIAC) or (self._seat if role is Role.MANIAC else 0):
            return [known]
        return [s for s in range(1, record.size + 1) if s != self._seat and s not in record.cards]

    def _follow_facts(self, role: Role, team: Collection[Seat]) -> None:
        record = self._record
        is_mafia = {**record.found, self._seat: False}
        is_mafia.update((seat, TEAM[card] == "mafia") for seat, card in record.cards.items())
        is_mafia.update(dict.fromkeys(team, True))
        known = [seat for seat, mafia in is_mafia.items() if mafia]
        free = [seat for seat in range(1, record.size + 1) if seat not in is_mafia]
        # A mafioso's cover, in which he is not one, may have nobody left to be the last.
        missing = min(record.mafia_cards - len(known), len(free))
        sampled = comb(len(free), missing) > MOST_ENUMERATED
        # A sample follows the evidence that it was drawn from, so it is drawn again each day.
        facts = (is_mafia, record.round if sampled else 0)
        if facts == self._facts:
            return
        self._facts = facts
        self._drawn: Array | None = None
        if sampled:
            seed = self._chance.getrandbits(32)
            self._sets, self._drawn = sampled_sets(
                record.size, known, free, missing, lambda sets: self._weigh(sets)[0].sum(axis=0), seed
            )
        else:
            self._sets = every_set(record.size, known, free, missing)

    def _weigh(self, sets: Array) -> tuple[Array, list[tuple[Array, dict[Seat, Array]]]]:
        """The weight of each maniac with each set, and for each claimed card what `Testimony.weigh` says."""
        record, maniacs = self._record, self._maniacs
        weights = np.maximum(1.0 - sets[maniacs], RULED_OUT)
        weights *= np.exp(np.einsum("ij,ij->j", self._ties @ sets, sets))
        for at, seat in enumerate(maniacs):
            if record.claims.get(seat) is Role.MANIAC:
                weights[at] *= CONFESSED_MANIAC
        if len(record.cards) < len(record.outs):
            weights *= self._goes_on(sets)
        holders = [testimony.weigh(sets, weights) for testimony in self._testimonies]
        return weights, holders

    def _goes_on(self, sets: Array) -> Array:
        """With closed cards: only those worlds can be true in which the game has not ended."""
        record, alive = self._record, len(self._record.alive)
        possible: Array = np.array(
            [
                [
                    RULED_OUT if winner_among(record.rules, alive - mafia - maniac, mafia, maniac) else 1.0
                    for mafia in range(record.mafia_cards + 1)
                ]
                for maniac in (0, 1)
            ]
        )
        living_mafia = sets[record.alive].sum(axis=0).astype(np.intp)
        living_maniac = [int(seat in record.alive) for seat in self._maniacs]
        return possible[np.ix_(living_maniac, living_mafia)]
