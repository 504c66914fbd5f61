"""What happened in a game. Events carry outcomes, so that a change of rules cannot alter a stored game."""

from typing import Literal

from msgspec import Struct

from mafia.rules.cards import Card
from mafia.rules.house import HouseRules
from mafia.rules.moves import Action, DecreeKind
from mafia.rules.roles import Pair, Role, Seat, Winner

Phase = Literal[
    "night", "discussion", "poll", "vote", "revote", "confirm", "lift", "arbiter", "blast", "over"
]
Mercy = Literal[
    "no-nominees",
    "no-votes",
    "tie",
    "unconfirmed",
    "no-arbiter",
    "alibi",
    "ruling",
    "first-day",
    "cancelled",
    "not-lifted",
    "no-lift",
]
StatusKind = Literal[
    "silent", "no_vote", "double_vote", "alibi", "bond", "chosen", "self", "used", "survived",
    "doomed", "spared",
]  # fmt: skip
FOR_A_DAY = ("silent", "no_vote", "double_vote", "alibi")
Answer = bool | Role | tuple[Seat, ...]


class _Event(Struct, frozen=True, tag=str.lower):
    pass


class Dealt(_Event, frozen=True):
    rules: HouseRules
    roles: tuple[Role, ...]
    quiet: bool
    """Whether the first night is quiet: by the house rule, or because the table is too small."""
    cards: tuple[Card, ...] = ()
    """What each card in play is, so that editing one cannot alter a stored game. Format 1 has none."""


class Status(Struct, frozen=True, array_like=True):
    """What a choice or a host has left on a seat.

    Those `FOR_A_DAY` end at nightfall, a bond and `chosen` at their ability's next turn, a host's `doomed`
    and `spared` at dawn, and the others never.
    """

    kind: StatusKind
    seat: Seat
    source: Seat
    """0: the host."""
    card: Role
    ability: str
    lasting: bool = False
    """It stays for the whole game."""


class Marks(Struct, frozen=True):
    """The statuses that a human host pencils beside the names."""

    healed: Seat | None = None
    self_healed: bool = False
    silenced: Seat | None = None
    alibi: Seat | None = None
    bond: Seat | None = None


class Finding(Struct, frozen=True):
    """What a player learned at night, whether or not they lived to hear it."""

    seat: Seat
    about: tuple[Seat, ...]
    answer: Answer


class Dawned(_Event, frozen=True, tag="dawn"):
    actions: tuple[Action, ...]
    killed: tuple[Seat, ...]
    saved: tuple[Seat, ...]
    findings: tuple[Finding, ...]
    statuses: tuple[Status, ...]
    """All that hold now, old and new."""
    answered: tuple[Seat, ...] = ()
    """Whose answer came before a removal."""
    changes: tuple[tuple[Seat, Role], ...] = ()
    """The cards that players have become. An heir's follows from who is out."""

    @property
    def choices(self) -> tuple[Pair, ...]:
        return tuple([(actor, target) for actor, target, _ in self.actions])

    def under(self, kind: StatusKind) -> tuple[Seat, ...]:
        return tuple(sorted({status.seat for status in self.statuses if status.kind == kind}))


class OldDawn(_Event, frozen=True, tag="dawned"):
    """Format 1's dawn. `apply` reads it as a `Dawned`."""

    choices: tuple[Pair, ...]
    killed: tuple[Seat, ...]
    saved: tuple[Seat, ...]
    check: bool | None
    marks: Marks
    answered: bool = False


class Nominated(_Event, frozen=True):
    pairs: tuple[Pair, ...]
    candidates: tuple[Seat, ...]
    then: Phase


class Polled(_Event, frozen=True):
    pairs: tuple[Pair, ...]
    candidates: tuple[Seat, ...]


class Voted(_Event, frozen=True):
    pairs: tuple[Pair, ...]
    """The votes that were cast; empty when a host gave totals."""
    counts: tuple[tuple[Seat, int], ...]
    """Each candidate's votes, with those that went to the last candidate by default."""
    by_totals: bool = False


class Tied(_Event, frozen=True):
    candidates: tuple[Seat, ...]
    then: Phase


class Accused(_Event, frozen=True):
    """The vote's leader, whom the table has yet to confirm."""

    seat: Seat


class Confirmed(_Event, frozen=True):
    seat: Seat
    """0 in a lift, which is of all the candidates."""
    yes: tuple[Seat, ...]
    no: tuple[Seat, ...]
    counts: tuple[int, int]
    """The votes for and against."""
    by_totals: bool = False


class Shown(_Event, frozen=True):
    seat: Seat
    target: Seat | None
    """None: a blast that took nobody."""


class Decreed(_Event, frozen=True):
    kind: DecreeKind
    seat: Seat


class Arbitrated(_Event, frozen=True):
    seat: Seat | None


class Ruled(_Event, frozen=True):
    seat: Seat | None


class Jailed(_Event, frozen=True):
    seat: Seat


class Spared(_Event, frozen=True):
    """Nobody is jailed today."""

    why: Mercy
    seat: Seat | None = None
    """Who led the vote, and stays by an alibi or because it is the first day."""


class NightFell(_Event, frozen=True):
    pass


class Removed(_Event, frozen=True):
    seat: Seat
    quiet: bool | None = None
    """After a removal during the deal: whether night 1 is quiet now."""
    cancels: bool = False
    """The next vote whose result is not fixed."""
    evening: bool = False
    """The night had not begun, and so still counts towards a draw."""


class Restarted(_Event, frozen=True):
    """A removal left fewer than two candidates, so they are gathered again."""


class Corrected(_Event, frozen=True):
    cards: tuple[tuple[Seat, Role], ...]
    added: tuple[Card, ...] = ()
    """The cards that were not in play before."""


class Named(_Event, frozen=True):
    """A best move."""

    seat: Seat
    named: tuple[Seat, ...]


class Forfeited(_Event, frozen=True):
    seat: Seat


class Ended(_Event, frozen=True):
    winner: Winner


Event = (
    Dawned
    | Nominated
    | Polled
    | Voted
    | Tied
    | Arbitrated
    | Ruled
    | Jailed
    | Spared
    | NightFell
    | Removed
    | Restarted
    | Corrected
    | Ended
    | OldDawn
    | Accused
    | Confirmed
    | Shown
    | Decreed
    | Named
    | Forfeited
)
