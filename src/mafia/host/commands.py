"""Everything that a viewer can ask of the host.

A command with `step` names the step that its sender saw, so that a late one is refused.
"""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from mafia.club import Scoring
from mafia.content import Language
from mafia.host.grades import Grade, TechFoul
from mafia.host.items import Channel, Reason, Reply, StatementKind
from mafia.host.settings import Heading, NightStyle
from mafia.rules import Card, Level, PresetName, Role, Seat
from mafia.rules.moves import DecreeKind

Count = Annotated[int, Meta(ge=0, le=1000)]
Token = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22,128}$")]
"""A device's secret, which it makes itself from at least 128 random bits."""


def kebab(name: str) -> str:
    return "".join(f"-{letter.lower()}" if letter.isupper() else letter for letter in name)[1:]


class _Command(Struct, frozen=True, tag=kebab, forbid_unknown_fields=True):
    pass


class AtStep(_Command, frozen=True):
    step: int


# People and devices


class Join(_Command, frozen=True):
    """Take a seat, or change your name. During a game, wait for the next one."""

    name: str


class Leave(_Command, frozen=True):
    pass


class AddGuests(_Command, frozen=True):
    """Seat people with no phone, from names as typed or pasted."""

    names: str


class Rename(_Command, frozen=True):
    """Correct the name of a guest or a bot. Whoever has a device changes their own with `Join`."""

    member: int
    name: str


class PassConsole(_Command, frozen=True):
    """In a tournament: the device with this token becomes the console, and the present one is signed out."""

    token: Token


class Upload(_Command, frozen=True):
    """A piece of a picture or a sound of `size` bytes. Pieces come in order, so that each fits a frame."""

    size: Annotated[int, Meta(ge=1)]
    at: Annotated[int, Meta(ge=0)]
    data: bytes


class Portray(_Command, frozen=True):
    """Set a member's photo or recorded name to the id of an upload. An empty id removes it."""

    member: int
    photo: str | UnsetType = UNSET
    recording: str | UnsetType = UNSET


class AddBots(_Command, frozen=True):
    count: Annotated[int, Meta(ge=1, le=30)] = 1


class Remove(_Command, frozen=True):
    member: int


class Reorder(_Command, frozen=True):
    members: tuple[int, ...]


class Reseat(_Command, frozen=True):
    """Hand an absent player's seat to the shared device or a bot, or give it back to their phone."""

    member: int
    kind: Literal["phone", "guest", "bot"]


class Claim(_Command, frozen=True):
    """Ask for a seat from a new device, or take one's own back from a stand-in."""

    member: int


class Approve(_Command, frozen=True):
    claim: int
    approved: bool = True


class HandOver(_Command, frozen=True):
    member: int


class TakeControls(_Command, frozen=True):
    """A device that has claimed a lost console names the `cards`, or with none gives the game up."""

    cards: dict[Seat, Role] | None = None


class Speak(_Command, frozen=True):
    """Make this device the room's speaker, or stop being it. A called role's time starts over."""

    on: bool = True


class PlayMusic(_Command, frozen=True):
    """Make this the one device that plays the night's music, or stop being it."""

    on: bool = True


class Mute(_Command, frozen=True):
    """Nobody hears this member in the call, in this game or the next."""

    member: int
    on: bool = True


class LinkCall(_Command, frozen=True):
    """Point the players to a call of their own, in place of the game's. An empty `url` takes it away."""

    url: str


class Share(_Command, frozen=True):
    """Choose the device that people with no phone use: the owner's, or the speaker."""

    speaker: bool = False


# The room


class Configure(_Command, frozen=True):
    """Change the settings that are given. A `preset` first resets the house rules and the deck."""

    preset: PresetName | UnsetType = UNSET
    rules: dict[str, str | bool] = {}
    cards: dict[Role, Count] | UnsetType | None = UNSET
    maniac: bool | UnsetType = UNSET
    timers: dict[str, int] = {}
    night: NightStyle | UnsetType = UNSET
    real_cards: bool | UnsetType | None = UNSET
    language: Language | UnsetType = UNSET
    own: tuple[Card, ...] | UnsetType = UNSET
    theme: str | UnsetType = UNSET
    title: str | UnsetType = UNSET
    scoring: Scoring | UnsetType = UNSET
    heading: Heading | UnsetType = UNSET
    level: Level | UnsetType = UNSET


class Lock(_Command, frozen=True):
    on: bool = True


class Start(AtStep, frozen=True):
    pass


class Reopen(AtStep, frozen=True):
    """Back to the lobby: to play again, or to abandon a game."""

    stay: tuple[int, ...] = ()
    """The members who have asked for the next game. Under a countdown the other players lose their seats."""


class Finale(AtStep, frozen=True):
    """Show the ceremony that ends an evening: 0 opens it, n is the nth diploma, and None puts it away."""

    place: Count | None


class Shut(_Command, frozen=True):
    """Delete the room and its games."""


# The clock


class Pause(_Command, frozen=True):
    on: bool = True


class Delay(_Command, frozen=True):
    """Hold the clock while a Telegram group's messages are late."""

    on: bool = True


class AddTime(AtStep, frozen=True):
    seconds: Annotated[int, Meta(ge=1, le=600)] = 30


class Next(AtStep, frozen=True):
    pass


class Hurry(_Command, frozen=True):
    """Let the bots finish the game at once."""


# Play


class Answer(AtStep, frozen=True):
    """Answer the question for `seat`. No picks is a pass."""

    seat: Seat
    picks: tuple[Seat, ...] = ()
    ability: str | None = None
    """Which of the seat's questions. By default the first with no answer, or else the first."""


class Ready(AtStep, frozen=True):
    """The card is seen, the discussion can end, or the speech is over."""

    seat: Seat
    on: bool = True


class Show(AtStep, frozen=True):
    """Turn the card of `seat` face up for its power, as `Me.shows` offers."""

    seat: Seat
    target: Seat | None = None


class Foul(_Command, frozen=True):
    """Set a player's number of fouls: one more to give one, one less to take one back."""

    seat: Seat
    count: Annotated[int, Meta(ge=0, le=4)]


class TechFouls(_Command, frozen=True):
    """Set a player's technical fouls: one more to give one, fewer to take one back."""

    seat: Seat
    fouls: Annotated[tuple[TechFoul, ...], Meta(max_length=2)]


class Peek(_Command, frozen=True):
    """Show a guest's card on the shared device; 0 hides it."""

    seat: Seat


class Say(_Command, frozen=True):
    text: str | None
    """None: it was said in a Telegram group and is not kept. It only shows that the sender is not idle."""
    channel: Channel
    """Where the sender meant it: a night's whisper that arrives after dawn must not go to the town."""
    step: int | None = None
    """The step at which it was written: words that arrive late must not go to another game."""
    overheard: Annotated[str, Meta(max_length=500)] = ""
    """With no `text`: what was said in the Telegram group, to be read for the bots and then forgotten."""


class State(_Command, frozen=True):
    kind: StatementKind
    target: Seat = 0
    role: Role | None = None
    mafia: bool = False
    reason: Reason | None = None
    wording: Count = 0
    seat: Seat = 0
    """The guest who said it, on a shared device or console. 0 is the sender's own seat."""
    step: int | None = None
    """As for `Say`."""
    reply: Reply | None = None


class Affirm(_Command, frozen=True):
    """Make the claims and reports that were read from one's own line of chat."""

    number: int
    step: int | None = None
    """As for `Say`."""


# A human host's rulings


class GiveTotals(AtStep, frozen=True):
    counts: tuple[tuple[Seat, Count], ...]


class NameVerdict(AtStep, frozen=True):
    seat: Seat | None


class Correct(AtStep, frozen=True):
    cards: tuple[tuple[Seat, Role], ...]


class Decree(AtStep, frozen=True):
    kind: DecreeKind
    seat: Seat


class Forfeit(AtStep, frozen=True):
    """This player's offence loses the game for their team."""

    seat: Seat


class Disqualify(_Command, frozen=True):
    """Remove a player from this game, as a last foul does. They keep their chair for the next."""

    seat: Seat


class GiveGrades(_Command, frozen=True):
    """Set these seats' grades in the room's finished game with this number, counted from 1."""

    game: int
    grades: dict[Seat, Grade]
    chief: bool = False
    """The chief judge has agreed."""


class ShareCards(_Command, frozen=True):
    """Let whoever connects with this token see every card and do nothing. An earlier token is revoked."""

    token: Token


class RevokeCards(_Command, frozen=True):
    pass


class Undo(AtStep, frozen=True):
    count: Annotated[int, Meta(ge=1)] = 1


class Redo(AtStep, frozen=True):
    """Take the last undo back."""


Command = (
    Join | Leave | AddGuests | Rename | AddBots | Remove | Reorder | Reseat | Claim | Approve | HandOver
    | Upload | Portray | PlayMusic | PassConsole | Mute | LinkCall
    | TakeControls | Speak | Share | Configure | Lock | Start | Reopen | Shut | Pause | Delay | AddTime | Next
    | Hurry | Answer | Ready | Peek | Say | State | GiveTotals | NameVerdict | Correct | Undo | Redo
    | Affirm | Show | Foul | TechFouls | Decree | Forfeit | Finale
    | Disqualify | GiveGrades | ShareCards | RevokeCards
)  # fmt: skip
