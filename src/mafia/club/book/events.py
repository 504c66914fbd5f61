"""A club's log. These types are the stored format: a change must leave old logs readable."""

from msgspec import Struct

from mafia.club.book.entries import Game, Link, Person, Season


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


Event = (
    Founded | Named | Rekeyed | Listed | Unlisted | SeasonSet | SeasonDropped | Entered | Dropped
    | Linked | Unlinked
)  # fmt: skip
