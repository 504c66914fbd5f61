"""A room's log. These types are the stored format: a change must leave old logs readable."""

from msgspec import Struct

from mafia.club import Scoring
from mafia.host.grades import Grade, TechFoul
from mafia.host.items import Item
from mafia.host.settings import Settings
from mafia.host.staging import Way
from mafia.host.state.room import Clock, Guess, Hold, Key, Member, SeatClaim, Step
from mafia.rules import Role, Seat
from mafia.rules.events import Dealt
from mafia.rules.events import Event as GameEvent


class _Event(Struct, frozen=True, tag=str.lower):
    pass


class Opened(_Event, frozen=True):
    """Always the first."""

    code: str
    way: Way
    settings: Settings


class Configured(_Event, frozen=True):
    settings: Settings


class Affiliated(_Event, frozen=True):
    """The room sends its games to a club. No command makes this: only the club's own route does."""

    club: str
    link: str
    scoring: Scoring
    fixture: bool = False


class Seated(_Event, frozen=True):
    """A member is new, or has changed."""

    member: Member


class Unseated(_Event, frozen=True):
    member: int


class Uploaded(_Event, frozen=True):
    """A piece of a picture or a sound. The last one has the `id` of the whole."""

    member: int
    at: int
    data: bytes
    id: str = ""


class Reordered(_Event, frozen=True):
    members: tuple[int, ...]


class Appointed(_Event, frozen=True):
    owner: int | None
    console: int | None
    speaker: Key | None
    shared: Key | None


class MusicMoved(_Event, frozen=True):
    key: Key | None


class Muted(_Event, frozen=True):
    member: int
    on: bool


class CallLinked(_Event, frozen=True):
    url: str


class Asked(_Event, frozen=True):
    """A device's claim is new, or has gained a backer."""

    claim: SeatClaim


class Claimed(_Event, frozen=True):
    """The claims that are left."""

    claims: tuple[SeatClaim, ...]


class SignedOut(_Event, frozen=True):
    key: Key


class Locked(_Event, frozen=True):
    on: bool
    onlookers: tuple[Key, ...] = ()


class Honoured(_Event, frozen=True):
    """The finale has come to this place, or has been put away."""

    place: int | None


class ShutDown(_Event, frozen=True):
    pass


class Started(_Event, frozen=True):
    players: tuple[int, ...]


class Identified(_Event, frozen=True):
    role: Role
    seats: tuple[Seat, ...]


class CardsDealt(_Event, frozen=True):
    deal: Dealt
    order: tuple[Seat, ...] = ()


class Played(_Event, frozen=True):
    events: tuple[GameEvent, ...]


class Deferred(_Event, frozen=True):
    """An outcome is reached, and takes effect after the last word or a human host's announcement."""

    events: tuple[GameEvent, ...]


class Reopened(_Event, frozen=True):
    pass


class Began(_Event, frozen=True):
    step: Step
    clock: Clock


class Closed(_Event, frozen=True):
    """A step ends or is interrupted: the point that an undo returns to."""

    keep_lines: bool = False


class Undone(_Event, frozen=True):
    count: int
    step: int
    """The new id of the step that it returns to."""


class Redone(_Event, frozen=True):
    step: int
    """The new id of the step that the last undo left."""


class Timed(_Event, frozen=True):
    clock: Clock


class Held(_Event, frozen=True):
    holds: tuple[Hold, ...]
    eyes_close_at: int | None = None


class Answered(_Event, frozen=True):
    seat: Seat
    picks: tuple[Seat, ...] | None
    """None takes the answer back."""
    ability: str = ""
    """At night."""


class Voided(_Event, frozen=True):
    """These players' choices fell with a removed player."""

    seats: tuple[Seat, ...]


class Unchecked(_Event, frozen=True):
    """This player's answer of tonight is void, so they may ask again."""

    seat: Seat = 0


class Readied(_Event, frozen=True):
    seat: Seat
    on: bool


class Guessed(_Event, frozen=True):
    guesses: tuple[Guess, ...]


class Peeked(_Event, frozen=True):
    seat: Seat


class Watched(_Event, frozen=True):
    seats: tuple[Seat, ...]


class Fouled(_Event, frozen=True):
    seat: Seat
    count: int


class TechFouled(_Event, frozen=True):
    seat: Seat
    fouls: tuple[TechFoul, ...]


class Expelled(_Event, frozen=True):
    seat: Seat


class Disqualified(_Event, frozen=True):
    seat: Seat


class Graded(_Event, frozen=True):
    """All the grades of the room's finished game with this number, counted from 1."""

    game: int
    grades: dict[Seat, Grade]


class Streamed(_Event, frozen=True):
    key: Key | None


class Hurried(_Event, frozen=True):
    pass


class Said(_Event, frozen=True):
    item: Item
    to: tuple[int, ...] | None = None
    """The members who get it, or None for everyone."""


Event = (
    Opened | Configured | Seated | Unseated | Reordered | Appointed | Claimed | SignedOut | Locked | ShutDown
    | Uploaded | MusicMoved | Affiliated | Muted | CallLinked
    | Started | Identified | CardsDealt | Played | Deferred | Reopened | Began | Closed | Undone | Timed
    | Held | Answered | Readied | Guessed | Peeked | Watched | Hurried | Said | Unchecked
    | Asked | Redone | Voided | Fouled | TechFouled | Expelled | Honoured
    | Disqualified | Graded | Streamed
)  # fmt: skip
