"""A club's log. These types are the stored format: a change must leave old logs readable."""

from msgspec import Struct

from mafia.club.book.entries import Game, Link, Person, Season
from mafia.club.book.tourney import Tourney


class ClubEvent(Struct, frozen=True, tag=str.lower):
    pass


class Founded(ClubEvent, frozen=True):
    """Always the first."""

    id: str
    name: str
    key: str


class Named(ClubEvent, frozen=True):
    name: str


class Rekeyed(ClubEvent, frozen=True):
    key: str


class Listed(ClubEvent, frozen=True):
    """People are new, renamed, merged or parted."""

    people: tuple[Person, ...]


class Unlisted(ClubEvent, frozen=True):
    people: tuple[int, ...]


class SeasonSet(ClubEvent, frozen=True):
    season: Season
    current: bool


class SeasonDropped(ClubEvent, frozen=True):
    season: int


class Entered(ClubEvent, frozen=True):
    """Games are new, or corrected."""

    games: tuple[Game, ...]


class Dropped(ClubEvent, frozen=True):
    games: tuple[str, ...]


class Linked(ClubEvent, frozen=True):
    """A room is new, or has sent something."""

    link: Link


class Unlinked(ClubEvent, frozen=True):
    link: str


class TourneySet(ClubEvent, frozen=True):
    """A tournament is new, or has changed."""

    tourney: Tourney


class TourneyDropped(ClubEvent, frozen=True):
    tourney: str


Event = (
    Founded | Named | Rekeyed | Listed | Unlisted | SeasonSet | SeasonDropped | Entered | Dropped
    | Linked | Unlinked | TourneySet | TourneyDropped
)  # fmt: skip
