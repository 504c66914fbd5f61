"""The bodies and the answers of a tournament's routes. docs/protocol.md describes them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from mafia.club import Scoring
from mafia.club.seating import Round
from mafia.host.commands import Token
from mafia.locales import Language
from mafia.rooms.clubs.commands import ClubCommand, Offset
from mafia.rooms.clubs.wire import Nickname, Order, Organiser, Standings
from mafia.rules import Refusal

State = Literal["waiting", "seated", "playing", "done"]
MOST_FINALS = 20


class Plan(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    players: str
    """As typed or pasted, like `judges`."""
    tables: int
    rounds: int
    """Before the final."""
    scoring: Scoring = Scoring()
    apart: tuple[tuple[str, str], ...] = ()
    rules: dict[str, str | bool] = {}
    """Those of the rulebook's options that differ from it."""
    judges: str = ""
    hidden: bool = False


class Planning(Order, frozen=True):
    plan: Plan
    redraw: bool = False
    """Seat the rounds to come anew, even if the same is asked of them."""


class Pasted(Organiser, frozen=True):
    players: str


class Hide(ClubCommand, frozen=True):
    on: bool


class Substitute(ClubCommand, frozen=True):
    """`name` takes the player's seat in this round, and with `onward` their place in the tournament."""

    player: int
    name: str
    round: int
    onward: bool = False


class DrawFinal(ClubCommand, frozen=True):
    """No `games` calls the final off."""

    games: Annotated[int, Meta(ge=0, le=MOST_FINALS)]
    without: tuple[int, ...] = ()
    """Who cannot stay. The next in the standings move up."""


class RevokeJudge(ClubCommand, frozen=True):
    table: int


class DropTourney(ClubCommand, frozen=True):
    """With its games."""


Command = Hide | Substitute | DrawFinal | RevokeJudge | DropTourney


class TourneyRequest(Order, frozen=True):
    command: Command


class Sitting(Organiser, frozen=True):
    """The `secret` is the table's. With no `round`, its first that has no result."""

    token: Token
    round: int = 0
    language: Language = "ru"
    offset: Offset = 0
    overlay: Token | None = None
    """The secret of the table's broadcast, which goes on to the new round if it still holds."""


class Obstacle(Struct, frozen=True):
    """Why there is no seating: a refusal, with the names that its `seat` and `n` stand for."""

    refusal: Refusal
    names: tuple[str, ...] = ()


class Planned(Struct, frozen=True):
    obstacle: Obstacle | None = None


class Entry(Struct, frozen=True):
    id: str
    name: str
    players: int
    games: int
    played: int


class Calendar(Struct, frozen=True):
    tourneys: tuple[Entry, ...]
    """The latest first."""
    options: dict[str, str | bool]
    """The house rules that a tournament may change, as the rulebook has them."""


class Board(Struct, frozen=True):
    id: str
    name: str
    hidden: bool
    people: tuple[Nickname, ...]
    players: tuple[int, ...]
    """Those who are still in it."""
    seating: tuple[Round, ...]
    main: int
    """So many rounds come before the final."""
    done: tuple[tuple[bool, ...], ...]
    """By round and table."""
    standings: Standings | None


class Office(Struct, frozen=True):
    """What only the organiser sees."""

    board: Board
    plan: Plan
    states: tuple[tuple[State, ...], ...]
    """By round and table."""
    secrets: tuple[str, ...]
    """The judges', by table."""


class Bench(Struct, frozen=True):
    """What a table's judge sees."""

    board: Board
    states: dict[int, State]
    """By round."""
