"""What viewers are sent: a `Table` that is the same for everyone, and a `Me` for each."""

from msgspec import Struct

from mafia.host.grades import TechFoul
from mafia.host.items import Channel, Check, Line
from mafia.host.settings import Settings
from mafia.host.staging import Staging, Way
from mafia.host.state import Hold, MemberKind, NightForm, StepKind
from mafia.host.state.room import Penalty
from mafia.host.steps.night.tell import Tidings
from mafia.host.steps.question import Question
from mafia.host.steps.routine import Time, Traits
from mafia.host.views.points import SeatPoints
from mafia.rules import Action, Pair, Refusal, Role, Seat, Team, Winner
from mafia.rules.events import Marks, Status
from mafia.rules.game import Out


class Player(Struct, frozen=True):
    member: int
    seat: Seat
    """0 for a latecomer."""
    name: str
    """Empty for a latecomer while a game runs."""
    kind: MemberKind
    away: bool = False
    """Not connected. Never set at night, when a phone that wakes would give its owner away."""
    ready: bool = False
    """Has seen the card, is ready to vote, or has answered an open ballot."""
    out: Out | None = None
    card: Role | None = None
    """Only once everyone has been shown it."""
    silenced: bool = False
    stand_in: bool = False
    """A bot that plays for a person, who may claim the seat."""
    votes: int = 1
    """Today's: 0, 1 or 2."""
    fouls: int = 0
    technical: tuple[TechFoul, ...] = ()
    photo: str = ""
    recording: str = ""
    """Ids of the room's media: their picture, and their name aloud."""


class Timer(Struct, frozen=True):
    """Milliseconds, on the server's clock. Running: `ends_at`. Held: `left`. Neither: no timer."""

    total: int
    ends_at: int | None
    left: int | None
    closes_at: int | None
    """Everyone has voted, and the vote closes then unless someone changes theirs."""
    stalled: bool
    """Half the votes or more are missing, so the clock has stopped."""


class Score(Struct, frozen=True):
    member: int
    name: str
    games: int
    wins: int
    wins_as: dict[Team, int]


class Scoreboard(Struct, frozen=True):
    players: tuple[Score, ...]
    """Most wins first."""
    sides: dict[Winner, int]


class Table(Struct, frozen=True):
    code: str
    way: Way
    staging: Staging
    settings: Settings
    amended: tuple[str, ...]
    """The house rules that differ from the preset's."""
    club: str
    """The id of the club that gets the room's games, if one does."""
    fixture: str
    """In a tournament: its id, the round and the table, joined by dashes."""
    formal: bool
    """Some rule of the sport game is in force, so its words are needed."""
    locked: bool
    owner: int | None
    console: int | None
    has_speaker: bool
    has_music: bool
    games: int
    """How many have been finished; the last is the one on show in the step `over`."""
    players: tuple[Player, ...]
    latecomers: tuple[Player, ...]
    deck: dict[Role, int]
    cannot_start: Refusal | None
    quiet_start: bool
    night_form: NightForm
    real_cards: bool
    since: int
    """The step of the latest lobby, with which this game's talk began."""
    step: int
    phase: StepKind
    traits: Traits
    round: int
    awake: Role | None
    """The role that is called, or that has just been sent to sleep."""
    copy: int
    """Which holder of it, where they wake apart; else 0."""
    penalty: Penalty | None
    """What a third foul does to this speech."""
    vote_cancelled: bool
    """A removal has cancelled the coming vote."""
    floor: Seat | None
    """Who gives their speech, defence or last word, is the named arbiter, or picks in a blast."""
    next_floor: Seat | None
    lines: tuple[Line, ...]
    """What the host has said in this step."""
    untold: bool
    """A human host has yet to announce this morning or verdict, and nothing of it is shown."""
    timer: Timer
    holds: tuple[Hold, ...]
    candidates: tuple[Seat, ...]
    picks: tuple[Pair, ...]
    """This step's nominations, poll answers or votes so far."""
    turnout: tuple[int, int] | None
    """How many are done of those whom the step openly waits for, and how many those are."""
    default_vote: Seat | None
    """Who gets the votes that are not cast."""
    hurried: bool
    winner: Winner | None
    winners: tuple[Seat, ...]
    scoreboard: Scoreboard | None
    """Between games."""
    finale: int | None
    """While the evening's ceremony is on: 0 at its opening, n at the nth diploma, and more at its close."""
    points: tuple[SeatPoints, ...] = ()
    """By seat, after the end of a game that is scored."""


class ShownCard(Struct, frozen=True):
    seat: Seat
    role: Role
    copy: int = 0


class ClaimNotice(Struct, frozen=True):
    claim: int
    member: int
    backers: tuple[int, ...] = ()
    """The members who have approved it so far."""
    mine: bool = False


class UndoPoint(Struct, frozen=True):
    count: int
    """The `count` of the `Undo` that returns here."""
    phase: StepKind
    time: Time
    round: int
    awake: Role | None
    seen: tuple[Seat, ...]
    """Players who would come back having seen the cards."""
    removed: Seat | None = None
    """The player whose removal came next."""
    corrected: bool = False
    """A correction of the cards came next."""
    untold: bool = False


class Me(Struct, frozen=True):
    member: int | None = None
    seat: Seat = 0
    """In the current game; 0 in the lobby."""
    owner: bool = False
    console: bool = False
    shared: bool = False
    speaker: bool = False
    signed_out: bool = False
    """This device's seat was removed, or moved to another device."""
    controls: tuple[str, ...] = ()
    """The `type` of each command that this viewer may send now, but for `answer`, `ready` and `show`."""
    questions: tuple[Question, ...] = ()
    may_ready: tuple[Seat, ...] = ()
    role: Role | None = None
    cards: dict[Seat, Role] = {}
    """Other cards that only this viewer knows: teammates, or all of them.

    On the shared device, while the mafia is awake: its members who are bots.
    """
    watching: bool = False
    night: tuple[Pair, ...] = ()
    """Tonight's choices so far that this viewer may see."""
    actions: tuple[Action, ...] = ()
    """The same choices, each with its ability."""
    checks: tuple[Check, ...] = ()
    """The answers to this player's questions. On the shared device only tonight's, and only in that call."""
    peek: ShownCard | None = None
    channel: Channel | None = None
    """Where this viewer may chat now."""
    marks: Marks | None = None
    arbiter: Seat | None = None
    """For the console; and for the arbiter, to say why the cards stay hidden from them."""
    undo: tuple[UndoPoint, ...] = ()
    claims: tuple[ClaimNotice, ...] = ()
    """The requests for a seat that this viewer is asked about, has approved or has made."""
    displaced: int | None = None
    """The member whose place this device had. A `claim` takes it back from the stand-in at once."""
    music: bool = False
    """This device plays the night's music."""
    uploaded: str = ""
    """The id of this member's last upload."""
    script: tuple[Line, ...] = ()
    """For the console: what to announce while the table is `untold`."""
    idle: bool = False
    """Will be removed at nightfall unless they do something."""
    copy: int = 0
    """The number by which this player's card is called, where several may be in play."""
    shows: tuple[Question, ...] = ()
    """The cards that this viewer may turn face up with `Show`, and whom their power may fall on."""
    tidings: Tidings | None = None
    """In a `tell` step, on the shared device or the console: what the woken role is shown."""
    woken: tuple[Seat, ...] = ()
    """For the console: whose eyes should be open."""
    statuses: tuple[Status, ...] = ()
    """For the console: all that choices and rulings have left."""
    expelled: tuple[Seat, ...] = ()
    """For the console: whose removal has had to wait for the dawn or a last word."""
    copies: dict[Seat, int] = {}
    """For the console: the number of each card that has one."""
    may_call: bool = False
    """May be in the players' call."""
