"""All that an organiser can ask of a club. docs/protocol.md describes them."""

from decimal import Decimal
from typing import Annotated

from msgspec import Meta, Struct

from mafia.club import Scoring
from mafia.club.amounts import ZERO
from mafia.club.results import MOST_SEATS, Date, TechFoul, Text
from mafia.host.commands import Token, kebab
from mafia.rules import TOWN, Role, Team, Winner

Id = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,64}\Z")]
Offset = Annotated[int, Meta(ge=-1440, le=1440)]
"""Minutes by which the organiser's clock is ahead of UTC."""


class ClubCommand(Struct, frozen=True, tag=kebab, forbid_unknown_fields=True):
    pass


class NameClub(ClubCommand, frozen=True):
    name: str


class ReplaceSecret(ClubCommand, frozen=True):
    secret: Token


class AddPlayers(ClubCommand, frozen=True):
    names: str
    """As typed or pasted."""


class RenamePlayer(ClubCommand, frozen=True):
    player: int
    name: str


class Merge(ClubCommand, frozen=True):
    """`player` becomes a nickname of `into`."""

    player: int
    into: int


class Unmerge(ClubCommand, frozen=True):
    player: int


class RemovePlayer(ClubCommand, frozen=True):
    player: int


class SetSeason(ClubCommand, frozen=True):
    """With no `season`, a new one. What is left out stays, or is taken from the current season."""

    season: int = 0
    name: str | None = None
    scoring: Scoring | None = None
    current: bool = False
    teams: str | None = None
    """The names of one on each line. A new season has none."""


class DropSeason(ClubCommand, frozen=True):
    season: int


class TypedSeat(Struct, frozen=True, forbid_unknown_fields=True):
    player: Text
    role: Role
    first_killed: bool = False
    blacks_named: Annotated[int, Meta(ge=0, le=3)] | None = None
    extra: Decimal = ZERO
    penalty: Decimal = ZERO
    removed: bool = False
    decisive: bool = False
    forfeited: bool = False
    blunders: Annotated[int, Meta(ge=0, le=20)] = 0
    technical: Annotated[tuple[TechFoul, ...], Meta(max_length=2)] = ()
    failed_lift: bool = False
    won: bool | None = None
    """None: with their team."""
    team: Team = TOWN
    face: Text = ""
    """These two are for a table's own card."""


class EnterGame(ClubCommand, frozen=True):
    """A `game` that the club has is corrected. Any other id is a new game's."""

    game: Id
    winner: Winner
    seats: Annotated[tuple[TypedSeat, ...], Meta(max_length=MOST_SEATS)]
    date: Date = ""
    season: int = 0


class DropGame(ClubCommand, frozen=True):
    game: Id


class DropImport(ClubCommand, frozen=True):
    batch: Id


class UnlinkRoom(ClubCommand, frozen=True):
    link: Id


Command = (
    NameClub | ReplaceSecret | AddPlayers | RenamePlayer | Merge | Unmerge | RemovePlayer
    | SetSeason | DropSeason | EnterGame | DropGame | DropImport | UnlinkRoom
)  # fmt: skip
