"""A story, worded in one language. In its texts `{3}` stands for the player on seat 3."""

from typing import Literal

from msgspec import Struct

from mafia.locales import Language, Tongue
from mafia.rules import Card, Out, Role, Seat, Team, Winner

SceneKind = Literal["night", "talk", "vote", "revote", "end"]


def mention(seat: Seat) -> str:
    return f"{{{seat}}}"


class Character(Struct, frozen=True):
    seat: Seat
    name: str
    role: Role
    """The last card."""
    team: Team
    out: Out | None
    suspicion: tuple[int, ...]
    """The percentage of the table that points at this player, in each scene until they leave."""
    dealt: Role | None = None
    """The first card, for a player who became another."""


class Stroke(Struct, frozen=True):
    """An arrow across the table."""

    who: Seat
    whom: Seat
    kind: Literal["attack", "move", "hunch"]


class Saying(Struct, frozen=True):
    seat: Seat
    text: str
    bluff: bool
    after: int = 0
    """How many of the scene's lines come before it."""


class Scene(Struct, frozen=True):
    kind: SceneKind
    title: str
    lines: tuple[str, ...]
    alive: tuple[Seat, ...]
    """When the scene is over."""
    roles: tuple[Role, ...]
    """The cards by seat, also then; but a night has those that made its choices."""
    lit: tuple[Seat, ...] = ()
    strokes: tuple[Stroke, ...] = ()
    counts: tuple[tuple[Seat, int], ...] = ()
    sayings: tuple[Saying, ...] = ()
    near_misses: tuple[str, ...] = ()


class TurningPoint(Struct, frozen=True):
    scene: int
    text: str
    odds: str
    """Empty where the estimate cannot follow the deck."""


class Award(Struct, frozen=True):
    code: str
    title: str
    seats: tuple[Seat, ...]
    reason: str


class Story(Struct, frozen=True):
    language: Language
    title: str
    winner: Winner | None
    winners: tuple[Seat, ...]
    characters: tuple[Character, ...]
    scenes: tuple[Scene, ...]
    """The last is the ending."""
    turning_point: TurningPoint | None
    awards: tuple[Award, ...]
    own: tuple[Card, ...] = ()
    """The table's own cards, and the theme, as this game had them."""
    theme: str = ""

    @property
    def tongue(self) -> Tongue:
        return Tongue(self.language, self.own, self.theme)
