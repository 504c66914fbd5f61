"""What the claims to one card say: at most one claimant holds it, and the holder may be keeping quiet."""

from math import exp, log

import numpy as np

from mafia.bots.record import POWERS, Record
from mafia.bots.smart.worlds import Array
from mafia.rules import Role, Seat

COMES_OUT = 0.6
KEEPS_QUIET = 0.15
"""That the holder lets somebody else's claim stand."""
MAFIA_LIES = 0.1
CORNERED_MAFIA_LIES = 0.4
MANIAC_LIES = 0.1
TOWN_LIES = 0.006
BLUNDER = 0.01
"""That a real commissar reports the wrong answer."""
LIAR_NAMES_OWN = 0.15
LIAR_NAMES_OTHER = 0.55
SURVIVES = 0.7
"""That a real commissar who has come out sees another morning."""
HEAL_MISLEADS = 0.3
"""That a doctor names a mafioso after a night on which nobody died."""


class _Story:
    """The chance of one claimant's words, if true and if a mafioso's lie. Both are log-linear in the set."""

    def __init__(self, record: Record, role: Role, seat: Seat) -> None:
        self.seat = seat
        true, false = [0.0] * (record.size + 1), [0.0] * (record.size + 1)
        self.if_true = log(COMES_OUT * (KEEPS_QUIET if record.forestalled(seat) else 1.0))
        self.if_mafia = log(CORNERED_MAFIA_LIES if seat in record.cornered else MAFIA_LIES)
        self.if_other = 1.0
        if role is Role.COMMISSAR:
            for target, named in record.checks.get(seat, {}).items():
                own = LIAR_NAMES_OWN if named else 1 - LIAR_NAMES_OWN
                other = LIAR_NAMES_OTHER if named else 1 - LIAR_NAMES_OTHER
                true[target] = -log(BLUNDER) if named else log(BLUNDER)
                false[target] = log(own / other)
                self.if_true += log(BLUNDER) if named else 0.0
                self.if_mafia += log(other)
                self.if_other /= 2
            out = record.outs.get(seat)
            self.if_true += log(SURVIVES) * ((out.round if out else record.round) - record.claimed_on[seat])
            self.if_true += log(BLUNDER) if seat in record.overcounted else 0.0
        elif role is Role.DOCTOR:
            for said in record.heals:
                if said.seat == seat and said.target != seat and not record.killed_on(said.round):
                    true[said.target] = log(HEAL_MISLEADS)
        self.slopes = np.array((true, false))


class Testimony:
    def __init__(self, record: Record, role: Role, me: Seat, my_role: Role, maniacs: list[Seat]) -> None:
        self.role = role
        self._stories = [_Story(record, role, seat) for seat in record.claimants(role)]
        self._maniacs = maniacs
        holder = record.shown(role) or (me if my_role is role else 0)
        self._may_hold = [
            seat == holder if holder else seat != me and seat not in record.cards
            for seat in range(record.size + 1)
        ]
        quiet = [0.0] * (record.size + 1)
        for seat in range(1, record.size + 1):
            claim = record.claims.get(seat)
            if self._may_hold[seat] and claim is not role:
                cannot_object = seat in record.outs or seat == record.silenced
                quiet[seat] = 1.0 if cannot_object else KEEPS_QUIET * (0.1 if claim in POWERS else 1.0)
        self._quiet = np.array(quiet)
        self._all_quiet = sum(quiet) + 1e-9

    def weigh(self, sets: Array, weights: Array) -> tuple[Array, dict[Seat, Array]]:
        """Multiply `weights`, by maniac and set, by the chance of these claims.

        That is the chance that all are lies, times a term for whoever holds the card. Returns that term,
        and each claimant's share of it.
        """
        holder = self._all_quiet - self._quiet @ sets
        shares = {}
        for story in self._stories:
            seat = story.seat
            is_mafia = sets[seat]
            is_clean = 1.0 - is_mafia
            true, false = np.exp(story.slopes @ sets)
            weights *= is_mafia * false * exp(story.if_mafia) + is_clean * (TOWN_LIES * story.if_other)
            as_maniac = self._maniacs.index(seat) if seat in self._maniacs else None
            if as_maniac is not None:
                weights[as_maniac] *= MANIAC_LIES / TOWN_LIES
            if self._may_hold[seat]:
                share = np.empty_like(weights)
                share[:] = is_clean * true * (exp(story.if_true) / (TOWN_LIES * story.if_other))
                if as_maniac is not None:
                    share[as_maniac] = 0.0
                shares[seat] = share
                holder = holder + share
        weights *= holder
        return holder, shares
