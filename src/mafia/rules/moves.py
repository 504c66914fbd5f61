"""Moves. One move carries a whole phase's choices, so the order in which they were made cannot matter."""

from typing import Literal, NamedTuple

from msgspec import Struct

from mafia.rules.cards import Card
from mafia.rules.roles import Pair, Role, Seat


class Action(NamedTuple):
    """A night choice. An ability with two targets takes two of them."""

    actor: Seat
    target: Seat
    ability: str


class Night(Struct, frozen=True):
    """Every choice of a night. Whoever is not listed passes, and a pair uses its card's first ability."""

    choices: tuple[Pair | Action, ...] = ()
    answered: bool | tuple[Seat, ...] = False
    """Who had their answer before a removal that night, so that it stands whoever left. True: all who ask."""


class Nominations(Struct, frozen=True):
    """Ends the discussion. Empty under an open ballot."""

    pairs: tuple[Pair, ...] = ()


class Poll(Struct, frozen=True):
    pairs: tuple[Pair, ...] = ()


class Votes(Struct, frozen=True):
    """A vote or a revote."""

    pairs: tuple[Pair, ...] = ()


class Totals(Struct, frozen=True):
    """A human host's count of raised hands, in place of `Votes`: (candidate, votes).

    In place of a `Confirmation`, all the other votes are against.
    """

    counts: tuple[tuple[Seat, int], ...]


class Confirmation(Struct, frozen=True):
    """Who is for the verdict, and who is against. In a lift, whoever is not for it is against."""

    yes: tuple[Seat, ...] = ()
    no: tuple[Seat, ...] = ()


class Show(Struct, frozen=True):
    """A card's power by day. With no target it falls on the holder, or in a blast on nobody."""

    seat: Seat
    target: Seat | None = None


class Arbitration(Struct, frozen=True):
    seat: Seat | None = None


class Verdict(Struct, frozen=True):
    """A human host's ruling that ends the day: jail this player, or nobody."""

    seat: Seat | None = None


class Removal(Struct, frozen=True):
    seat: Seat
    in_deal: bool = False
    """Night 1 has not fallen yet, so whether it is quiet is judged again."""
    late: bool = False
    """It belongs to the day that has just ended without a vote, and so cancels none."""
    evening: bool = False
    """The day is decided, but its night has not begun: the count of nights to a draw starts with that one."""


class Correction(Struct, frozen=True):
    """A human host's ruling that these seats hold these cards."""

    cards: tuple[tuple[Seat, Role], ...]
    own: tuple[Card, ...] = ()
    """The table's own cards, where one that was not dealt is named."""


class BestMove(Struct, frozen=True):
    """The suspects whom the first to leave names."""

    seat: Seat
    named: tuple[Seat, ...]


class Forfeit(Struct, frozen=True):
    """A host's ruling that this player's offence loses the game for their team."""

    seat: Seat


DecreeKind = Literal["kill", "save", "silence", "no_vote", "foul", "pardon"]


class Decree(Struct, frozen=True):
    """A host's ruling on a player: at once by day, and at night from dawn.

    By day, to save is to give an alibi. `foul` is the silence that a third foul costs, and `pardon` lifts it.
    """

    kind: DecreeKind
    seat: Seat


Move = (
    Night | Nominations | Poll | Votes | Totals | Confirmation | Show | Arbitration | Verdict | Removal
    | Correction | Decree | BestMove | Forfeit
)  # fmt: skip
