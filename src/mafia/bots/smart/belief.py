"""A bot's belief over who is of the gang and who is the loner.

A world is a set of seats for the gangs, taken together, and a seat for the loner. Cards, and those of the
bot's own checks that nothing can have fooled, rule worlds out; testimony, conduct and clues weigh the rest.

Each card that may have joined a gang adds a member, and a spare seat beyond the table. A set that takes the
spare seat is a world in which it has not.
"""

from collections.abc import Collection
from math import comb, log
from random import Random

import numpy as np
from msgspec import Struct

from mafia.bots.notes import Notes
from mafia.bots.smart.clues import weigh_clues
from mafia.bots.smart.conduct import PEOPLE, Conduct, Fitted
from mafia.bots.smart.testimony import Testimony, rival_claims
from mafia.bots.smart.worlds import MOST_ENUMERATED, Array, every_set, sampled_sets
from mafia.rules import Role, Seat

CONFESSED_LONER = 10.0
RULED_OUT = 1e-30
"""Not zero, so that even notes that make no sense leave some belief."""


class Odds(Struct, frozen=True):
    """Probabilities by seat. Place 0 in a list is nobody."""

    gang: list[float]
    loner: list[float]
    honest: dict[Seat, float]
    """That a claimant to a power holds that card."""


class Belief:
    """What `seat` may believe, given that it holds `role`. A `cover` has a false role, and no secrets."""

    def __init__(
        self, notes: Notes, seat: Seat, chance: Random, cover: bool = False, fitted: Fitted = PEOPLE
    ) -> None:
        self._notes, self._seat, self._chance, self._cover = notes, seat, chance, cover
        self._conduct = Conduct(notes, fitted)
        self._asked: object = None
        self._facts: object = None

    def odds(self, role: Role, team: Collection[Seat] = ()) -> Odds:
        """`team` is the whole gang, for one of its members."""
        asked = (self._notes.version, role)
        if asked != self._asked:
            self._asked = asked
            self._odds = self._think(role, team)
        return self._odds

    def _think(self, role: Role, team: Collection[Seat]) -> Odds:
        notes, me = self._notes, self._seat
        cards = notes.parts.cards
        seen = {} if self._cover else {s: card for s, card in notes.seen.items() if not cards[card].leads_to}
        known = {**seen, **notes.cards, me: role}
        self._loners = self._loner_seats(known)
        marks = self._conduct.marks()
        for seat, hit in () if self._cover else notes.found.items():
            if misled := notes.misled(seat, hit):
                marks[seat] += -log(misled) if hit else log(misled)
        self._marks = np.array(marks)
        self._testimonies = [Testimony(notes, one, me, known, self._loners) for one in rival_claims(notes)]
        self._count_members(role, team)
        self._follow_facts(team)
        sets = self._sets
        weights, holders = self._weigh(sets)
        if self._drawn is not None:
            weights /= self._drawn
        by_set = weights.sum(axis=0)
        total = float(by_set.sum())
        loner = [0.0] * (notes.size + 1)
        for seat, odds in zip(self._loners, weights.sum(axis=1).tolist(), strict=True):
            loner[seat] = odds / total if seat else 0.0
        for seat in known.keys() & notes.alive:
            loner[seat] = max(loner[seat], float(known[seat] in notes.parts.loners))
        honest = {}
        for holder, shares in holders:
            rest = weights / holder
            honest.update({seat: float(np.vdot(rest, share)) / total for seat, share in shares.items()})
        return Odds((sets @ by_set / total).tolist(), loner, honest)

    def _loner_seats(self, known: dict[Seat, Role]) -> list[Seat]:
        """Of several loners it follows one at a time."""
        notes = self._notes
        loners = notes.parts.loners
        if known[self._seat] in loners:
            return [self._seat]
        found = [seat for seat, card in known.items() if card in loners]
        if len(found) >= sum(notes.deck[role] for role in loners):
            return sorted(found, key=notes.outs.__contains__)[:1] or [0]
        return [seat for seat in range(1, notes.size + 1) if seat not in known] or [0]

    def _count_members(self, role: Role, team: Collection[Seat]) -> None:
        """How many the gangs surely have, and the prior of a set with each number of recruits on top."""
        notes, parts = self._notes, self._notes.parts
        # A member knows whom his own gang has taken in.
        own = parts.cards[role].team if team else None
        sure = max(0, len(team) - parts.gangs[own]) if own else notes.known_recruits()
        self._members = members = parts.gang_cards + sure
        nightly = [
            (1 if parts.cards[card].turns else parts.gangs[gang]) / notes.size
            for card, gang in parts.recruits.items()
            for _ in range(notes.hidden(card) - (card == role) if gang != own else 0)
        ]
        self._spare = spare = max(0, len(nightly) - (0 if own else sure))
        if spare:
            turned = 1 - (1 - sum(nightly) / len(nightly)) ** notes.nights(notes.round)
            ways = [max(1, comb(notes.size, members + more)) for more in range(spare + 1)]
            odds = [turned**more * (1 - turned) ** (spare - more) / ways[more] for more in range(spare + 1)]
            self._prior = np.array(odds) / max(odds) + RULED_OUT

    def _secret_sides(self) -> dict[Seat, bool]:
        """Whether each player is of a gang, where this seat's own answers leave no doubt."""
        notes, cards = self._notes, self._notes.parts.cards
        in_gang = {seat: hit for seat, hit in notes.found.items() if not notes.misled(seat, hit)}
        for seat, roles in notes.sought.items():
            sides = {cards[card].gang for one in roles for card in (one, *cards[one].leads_to)}
            if len(sides) == 1:
                in_gang[seat] = sides.pop()
        return in_gang

    def _follow_facts(self, team: Collection[Seat]) -> None:
        notes, cards = self._notes, self._notes.parts.cards
        in_gang = {} if self._cover else self._secret_sides()
        in_gang[self._seat] = False
        in_gang.update((seat, cards[card].gang) for seat, card in notes.cards.items())
        in_gang.update(dict.fromkeys(team, True))
        known = [seat for seat, member in in_gang.items() if member]
        size, table = notes.size + self._spare, slice(notes.size + 1)
        free = [seat for seat in range(1, size + 1) if seat not in in_gang]
        # A mafioso's cover, in which he is not one, may have nobody left to be the last.
        missing = max(0, min(self._members + self._spare - len(known), len(free)))
        sampled = comb(len(free), missing) > MOST_ENUMERATED
        # A sample follows the evidence that it was drawn from, so it is drawn again each day.
        facts = (in_gang, size, missing, notes.round if sampled else 0)
        if facts == self._facts:
            return
        self._facts = facts
        self._drawn: Array | None = None
        if sampled:
            seed = self._chance.getrandbits(32)
            sets, self._drawn = sampled_sets(
                size, known, free, missing, lambda sets: self._weigh(sets[table])[0].sum(axis=0), seed
            )
        else:
            sets = every_set(size, known, free, missing)
        self._sets = sets[table]

    def _weigh(self, sets: Array) -> tuple[Array, list[tuple[Array, dict[Seat, Array]]]]:
        """The weight of each loner with each set, and for each claimed card what `Testimony.weigh` says."""
        notes, loners = self._notes, self._loners
        weights = np.maximum(1.0 - sets[loners], RULED_OUT)
        weights *= np.exp(self._marks @ sets) * self._conduct.weigh(sets)
        if self._spare:
            weights *= self._prior.take(sets.sum(axis=0).astype(np.intp) - self._members, mode="clip")
        if notes.clues and not self._cover:
            weigh_clues(notes, sets, loners, weights)
        for at, seat in enumerate(loners):
            if notes.claims.get(seat) in notes.parts.loners:
                weights[at] *= CONFESSED_LONER
        if self._spare or notes.outs.keys() - notes.cards.keys():
            weights *= self._goes_on(sets)
        holders = [testimony.weigh(sets, weights) for testimony in self._testimonies]
        return weights, holders

    def _goes_on(self, sets: Array) -> Array:
        """Where open cards do not give the numbers: no world is true in which the game has ended."""
        notes, alive = self._notes, len(self._notes.alive)
        living_gang = sets[notes.alive].sum(axis=0).astype(np.intp)
        possible: Array = np.array(
            [
                [
                    RULED_OUT if notes.parts.winner(alive - gang - loner, gang, loner) else 1.0
                    for gang in range(int(living_gang.max()) + 1)
                ]
                for loner in (0, 1)
            ]
        )
        living_loner = [int(seat in notes.alive) for seat in self._loners]
        return possible[np.ix_(living_loner, living_gang)]
