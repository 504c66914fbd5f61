"""The bodies and the answers of a club's routes. Points go out as text, rounded for display."""

from decimal import Decimal

from msgspec import Struct

from mafia.club import Line, Scoring
from mafia.club.results import Date
from mafia.host import Way
from mafia.host.commands import Token
from mafia.locales import Language
from mafia.rooms.clubs.commands import Command, Id, Offset
from mafia.rules import PresetName, Role, Winner


class Organiser(Struct, frozen=True, forbid_unknown_fields=True):
    secret: Token


class NewClub(Organiser, frozen=True):
    name: str
    season: str = "1"


class Order(Organiser, frozen=True):
    id: Id
    """Made by the client. Sending it again is harmless."""


class ClubRequest(Order, frozen=True):
    command: Command


class ClubRoom(Order, frozen=True):
    way: Way
    token: Token
    language: Language = "ru"
    preset: PresetName | None = None
    offset: Offset = 0


class RoomGames(Organiser, frozen=True):
    """With no `games`, it only asks what the room has."""

    token: Token
    games: tuple[Id, ...] = ()
    offset: Offset = 0


class Spreadsheet(Organiser, frozen=True):
    data: bytes
    language: Language = "ru"
    season: int = 0
    date: Date = ""
    """For the games that have none. With none at all, a game comes before the dated ones."""
    save: bool = False


class ClubMade(Struct, frozen=True):
    id: str


class Nickname(Struct, frozen=True):
    id: int
    name: str


class Member(Nickname, frozen=True):
    games: int
    nicknames: tuple[Nickname, ...]


class SeasonInfo(Struct, frozen=True):
    id: int
    name: str
    scoring: Scoring
    games: int
    teams: tuple[tuple[str, ...], ...]


class ClubInfo(Struct, frozen=True):
    id: str
    name: str
    seasons: tuple[SeasonInfo, ...]
    current: int
    players: tuple[Member, ...]
    """Those who played last come first."""
    faces: dict[Role, str]
    """The names of the tables' own cards that have been played."""
    editions: dict[str, Scoring]
    preset: PresetName
    """The rulebook that clubs play by, with its `deck` and its `theme`."""
    deck: dict[Role, int]
    theme: str


class LinkedRoom(Struct, frozen=True):
    link: str
    code: str
    made: int
    games: int


class Batch(Struct, frozen=True):
    id: str
    games: int
    season: int


class Desk(Struct, frozen=True):
    """What only the organiser sees."""

    rooms: tuple[LinkedRoom, ...]
    imports: tuple[Batch, ...]


class Figures(Struct, frozen=True):
    games: int
    wins: int
    first_killed: int
    total: Decimal
    average: Decimal
    extras: Decimal
    best_move: Decimal
    penalty: Decimal
    ci: Decimal


class Place(Struct, frozen=True):
    place: int
    player: int
    name: str
    figures: Figures


class Prize(Struct, frozen=True):
    role: Role | None
    """None: the most valuable player."""
    player: int
    name: str
    points: Decimal
    games: int


class Standings(Struct, frozen=True):
    games: int
    sides: dict[Winner, int]
    places: tuple[Place, ...]
    awards: tuple[Prize, ...]


class PlayerPage(Struct, frozen=True):
    place: Place | None
    cards: dict[Role, Figures]


class RatedPlayer(Struct, frozen=True):
    player: int
    name: str
    rating: int
    deviation: int
    games: int
    wins: int


class Rating(Struct, frozen=True):
    players: tuple[RatedPlayer, ...]


class SeatRow(Struct, frozen=True):
    player: int
    line: Line
    total: Decimal
    ci: Decimal


class GameRow(Struct, frozen=True):
    id: str
    number: int
    """Within its season."""
    season: int
    date: str
    winner: Winner
    seats: tuple[SeatRow, ...]


class Games(Struct, frozen=True):
    count: int
    games: tuple[GameRow, ...]
    """The latest first."""


class RoomGame(Struct, frozen=True):
    id: str
    date: str
    winner: Winner
    names: tuple[str, ...]
    counted: bool


class Preview(Struct, frozen=True):
    error: str = ""
    """Then nothing is taken."""
    notes: tuple[str, ...] = ()
    games: int = 0
    """New to the club."""
    known: int = 0
    newcomers: tuple[str, ...] = ()
    matched: tuple[tuple[str, str], ...] = ()
    """A name in the file, and the roster's other spelling that it is taken for."""
    first: tuple[tuple[str, Role], ...] = ()
    """The first new game, by seat."""


class ClubFile(Struct, frozen=True):
    """It goes inside JSON, which every transport carries."""

    type: str
    data: bytes
