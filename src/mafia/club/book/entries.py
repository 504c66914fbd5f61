"""What a club's book holds. These types are stored."""

from msgspec import Struct

from mafia.club.results import Result
from mafia.club.scoring import Scoring


class Person(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    into: int = 0
    """The person whose nickname this one has been found to be."""
    former: tuple[str, ...] = ()
    """Earlier names, which old spreadsheets still have."""
    account: str = ""
    """Who they are whatever they are called, where a room knows that."""


class Season(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    scoring: Scoring
    teams: tuple[tuple[int, ...], ...] = ()
    """People whose compensation is pooled."""


class Game(Struct, frozen=True, omit_defaults=True, gc=False):
    id: str
    season: int
    players: tuple[int, ...]
    """People by seat. The result's own names are as they were written."""
    result: Result
    batch: str = ""
    """The import that brought it."""
    tag: str = ""
    """The event within the club that it belongs to."""
    judged: Result | None = None
    """As its room last told it, if the organiser has corrected that."""


class Link(Struct, frozen=True, omit_defaults=True):
    """A room that sends its games to the club."""

    id: str
    """The room knows it too. A code is not enough: that of a deleted room is given out again."""
    code: str
    made: int
    offset: int = 0
    """Minutes by which the table's clocks are ahead of UTC, for the games' dates."""
    tag: str = ""
    """Its games get this tag."""
    length: int = 0
    """Of the room's log when it last sent anything, so that older news is never taken for newer."""
    sent: dict[str, str] = {}
    """A digest of each game as it was last sent."""
    undone: dict[str, Game | None] = {}
    """What the organiser had made of each game whose ending has been undone. None: deleted it."""
