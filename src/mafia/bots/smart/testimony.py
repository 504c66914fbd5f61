"""What the claims to one card say: at most one claimant holds it, and the holder may be keeping quiet."""

from math import exp, log

import numpy as np

from mafia.bots.notes import Notes
from mafia.bots.smart.styles import MIX
from mafia.bots.smart.worlds import Array
from mafia.rules import Role, Seat

COMES_OUT = 0.6
"""That the holder does so before he must."""
SHY_UNGUARDED = 0.47
"""What is left of that, and of his speaking late, where a detective is unguarded."""
KEEPS_QUIET = 0.03
"""That the holder lets somebody else's claim stand."""
SPEAKS_LATE = 0.1
GANG_LIES = MIX["bluffs"]["at once"] + MIX["bluffs"]["first check"]
"""With no need to. It is taken to be the same for the first claim to a card and the second."""
LONER_LIES = 0.1
TOWN_LIES = 0.006
MARTYR_LIES = 0.6
"""That one who wants to be jailed claims a given card. He reports no checks."""
BLUNDER = 0.01
"""That a real detective reports the wrong answer."""
LIAR_NAMES_OWN = 0.7
"""A good liar has hits as often as a real detective, and this much as often on a teammate."""
SURVIVES = 0.7
"""That a real detective who has come out sees another morning."""
SURVIVES_UNGUARDED = 0.4
HEAL_MISLEADS = 0.3
"""That a healer names a mafioso after a night on which nobody died."""
POINTS_RIGHT = 8.0
"""How much likelier it is of the gang, to be the suspect whom a real informer names on coming out."""


class _Story:
    """The chance of one claimant's words, if true and if a mafioso's lie. Both are log-linear in the set."""

    def __init__(self, notes: Notes, role: Role, seat: Seat, me: Seat, my_role: Role) -> None:
        self.seat = seat
        true, false = [0.0] * (notes.size + 1), [0.0] * (notes.size + 1)
        late = role in notes.parts.powers and notes.forestalled(seat)
        must = seat in notes.pressed or notes.claimants(role)[0] != seat
        unguarded = notes.parts.unguarded and role in notes.parts.detectives
        shy = SHY_UNGUARDED if unguarded else 1.0
        self.if_true = log(shy * SPEAKS_LATE if late else 1.0 if must else shy * COMES_OUT)
        # He may hold any of its copies.
        self.if_true += log(notes.deck[role]) if role in notes.parts.copies else 0.0
        under_fire = MIX["pressed"]["detective" if role in notes.parts.detectives else "lesser"]
        self.if_gang = log(under_fire if seat in notes.pressed else GANG_LIES)
        self.if_other = 1.0
        self.if_true += log(BLUNDER) if seat in notes.overcounted else 0.0
        martyrs = 0 if seat in notes.checks else sum(map(notes.hidden, notes.parts.martyrs))
        self.town_lies = TOWN_LIES + MARTYR_LIES * martyrs / notes.size
        if role in notes.parts.detectives:
            hits = min(0.5, notes.parts.gang_cards / (notes.size - 1))
            for target, named in notes.checks.get(seat, {}).items():
                own = hits * LIAR_NAMES_OWN if named else 1 - hits * LIAR_NAMES_OWN
                other = hits if named else 1 - hits
                wrong = log(BLUNDER + notes.misled(target, named, my_role if target == me else None))
                true[target] = -wrong if named else wrong
                false[target] = log(own / other)
                self.if_true += wrong if named else 0.0
                self.if_gang += log(other)
                self.if_other *= other
            out = notes.outs.get(seat)
            mornings = (out.round if out else notes.round) - notes.claimed_on[seat]
            self.if_true += log(SURVIVES_UNGUARDED if unguarded else SURVIVES) * mornings
        elif role in notes.parts.healers:
            for said in notes.heals:
                saved = notes.nights(said.round) and not notes.killed_on(said.round)
                if said.seat == seat and said.target != seat and saved:
                    true[said.target] = log(HEAL_MISLEADS)
        elif target := notes.pointed.get(seat, 0):
            true[target] = log(POINTS_RIGHT)
            self.if_true -= log(1 + (POINTS_RIGHT - 1) * notes.parts.gang_cards / notes.size)
        self.slopes = np.array((true, false))


def rival_claims(notes: Notes) -> list[list[Seat]]:
    """The claimants of each single power; and by themselves, each claimant of one that several hold."""
    parts, claimed = notes.parts, notes.claims.values()
    singles = [notes.claimants(role) for role in parts.powers if role in claimed]
    return singles + [[seat] for role in parts.copies for seat in notes.claimants(role)]


class Testimony:
    """`known`: the cards that `me` is sure of, his own among them."""

    def __init__(
        self, notes: Notes, claimants: list[Seat], me: Seat, known: dict[Seat, Role], loners: list[Seat]
    ) -> None:
        role = notes.claims[claimants[0]]
        self._stories = [_Story(notes, role, seat, me, known[me]) for seat in claimants]
        self._loners = loners
        holders = [seat for seat, card in known.items() if card == role]
        single, unseen = role in notes.parts.powers, len(holders) < max(1, notes.deck.get(role, 0))
        # A cover may be a card that has since been shown elsewhere.
        holders = [notes.shown(role)] if single and notes.shown(role) else holders
        self._may_hold = [seat in holders or (unseen and seat not in known) for seat in range(notes.size + 1)]
        quiet = [0.0] * (notes.size + 1)
        for seat in range(1, notes.size + 1):
            claim = notes.claims.get(seat)
            if self._may_hold[seat] and seat not in claimants:
                cannot_object = not (single and notes.could_object(seat, claimants[0]))
                quiet[seat] = (
                    1.0 if cannot_object else KEEPS_QUIET * (0.1 if claim in notes.parts.powers else 1.0)
                )
        self._quiet = np.array(quiet)
        self._all_quiet = sum(quiet) + 1e-9

    def weigh(self, sets: Array, weights: Array) -> tuple[Array, dict[Seat, Array]]:
        """Multiply `weights`, by loner and set, by the chance of these claims.

        That is the chance that all are lies, times a term for whoever holds the card. Returns that term,
        and each claimant's share of it.
        """
        holder = self._all_quiet - self._quiet @ sets
        shares = {}
        for story in self._stories:
            seat = story.seat
            in_gang = sets[seat]
            is_clean = 1.0 - in_gang
            true, false = np.exp(story.slopes @ sets)
            weights *= in_gang * false * exp(story.if_gang) + is_clean * (story.town_lies * story.if_other)
            as_loner = self._loners.index(seat) if seat in self._loners else None
            if as_loner is not None:
                weights[as_loner] *= LONER_LIES / story.town_lies
            if self._may_hold[seat]:
                share = np.empty_like(weights)
                share[:] = is_clean * true * (exp(story.if_true) / (story.town_lies * story.if_other))
                if as_loner is not None:
                    share[as_loner] = 0.0
                shares[seat] = share
                holder = holder + share
        weights *= holder
        return holder, shares
