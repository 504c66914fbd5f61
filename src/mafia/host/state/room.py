"""A room's state: its people, its settings, and the game in play."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct, field

from mafia.club import Result, Scoring, result_of
from mafia.host.grades import Grade, TechFoul
from mafia.host.items import Check, Line, Statement, Understood
from mafia.host.settings import Settings
from mafia.host.staging import Staging, Way
from mafia.host.state.media import Media
from mafia.rules import Game, Pair, Role, Seat
from mafia.rules.events import Event as GameEvent

Key = str
"""Names one device or Telegram user to the host. It is never sent to a viewer."""

MemberKind = Literal["phone", "guest", "bot", "telegram"]
MOST_CLAIMS = 30
Hold = Literal["pause", "empty", "speaker", "shared", "eyes", "delay"]
StepKind = Literal[
    "lobby", "deal", "roll-call", "night", "dusk", "meet", "call", "tell", "rest", "sitting", "best-move",
    "dying-word", "morning", "speech", "discussion", "poll", "vote", "defence", "revote", "confirm", "lift",
    "respeech", "arbiter", "last-word", "blast", "verdict", "over",
]  # fmt: skip
Penalty = Literal["silence", "short"]
SILENCING_FOUL = 3
NightForm = Literal["together", "phones", "device", "console"]


class Member(Struct, frozen=True):
    id: int
    name: str
    """Empty for a device that only runs the room."""
    kind: MemberKind
    key: Key | None = None
    left: bool = False
    """Will not be seated for the next game."""
    former: Key | None = None
    """The device that a bot or another device stands in for. It may take its place back."""
    photo: str = ""
    recording: str = ""
    """Their name, in a person's voice. Like the photo, it is an id of the room's media."""


class SeatClaim(Struct, frozen=True):
    id: int
    key: Key
    member: int
    backers: tuple[int, ...] = ()
    """The members who have approved it so far."""


class Step(Struct, frozen=True):
    id: int
    """Never reused, and counts only steps that everyone sees."""
    kind: StepKind
    round: int = 0
    role: Role | None = None
    """Who is awake."""
    floor: Seat | None = field(default=None, name="speaker")
    """Who speaks, or decides as the named arbiter."""
    began: int = 0
    copy: int = 0
    """Which holder of the role is awake, where they wake apart."""
    penalty: Penalty | None = None
    """What a third foul does to this speech."""
    decoys: bool = True
    """Of a together night: as its staging had it when the night began."""


class Clock(Struct, frozen=True):
    """Times are milliseconds. A running timer has `ends_at`, a held one `left`, and no timer has neither."""

    total: int = 0
    ends_at: int | None = None
    left: int | None = None
    closes_at: int | None = None
    """An early end, because everyone has answered. At night it is a secret."""
    reminded: bool = field(default=False, name="called")
    """The missing voters have been called on."""
    stalled: bool = False
    """Stopped until enough of them vote."""


class Guess(Struct, frozen=True):
    round: int
    seat: Seat
    suspect: Seat


class Play(Struct, frozen=True):
    """The game in progress: all that an undo takes back."""

    step: Step
    players: tuple[int, ...] = ()
    """Member ids by seat."""
    game: Game | None = None
    """None in the lobby, and with real cards until the roll call ends."""
    found: dict[Seat, Role] = {}
    """The real cards that the roll call has identified."""
    order: tuple[Seat, ...] = ()
    """In which the copies of a card are numbered. By seat, a number would tell where the others sit."""
    fouls: dict[Seat, int] = {}
    technical: dict[Seat, tuple[TechFoul, ...]] = {}
    expelled: tuple[Seat, ...] = ()
    """Removed while the game could not take it at once. Some were leaving anyway."""
    disqualified: frozenset[Seat] = frozenset()
    lines: tuple[Line, ...] = ()
    """What the host has said since the last step closed."""
    answers: dict[Seat, tuple[Seat, ...]] = {}
    ready: frozenset[Seat] = frozenset()
    night: dict[Seat, dict[str, tuple[Seat, ...]]] = {}
    """Tonight's answers by ability. On a called night they outlive their step, but for those of seat 0."""
    pending: tuple[GameEvent, ...] = ()
    """An outcome that waits for its tidings or a last word, or for a human host to announce it."""
    lost: frozenset[Seat] = frozenset()
    """Whose choice fell with a removed player, and has not been made again."""
    steps: tuple[Step, ...] = ()
    """All that have begun, from which a step that comes again and again knows its place."""
    unmet: tuple[Seat, ...] = ()
    """Removed during the deal, before the mafia met."""
    peek: Seat = 0
    checks: tuple[Check, ...] = ()
    guesses: tuple[Guess, ...] = ()
    statements: tuple[Statement, ...] = ()
    offers: tuple[Understood, ...] = ()
    """The lines of chat in which a claim or a report was read, less what has been stated since."""
    active: dict[Seat, int] = {}
    """The last round in which each player did anything."""
    hurried: bool = False
    identified: bool = False
    """The game's cards came from a roll call."""
    record: "Record | None" = None
    """The game as it ended, whoever comes, goes or is renamed afterwards."""
    finale: int | None = None
    """The place that the evening's ceremony has come to."""

    @property
    def picks(self) -> tuple[Pair, ...]:
        return tuple([(seat, pick) for seat, picks in self.answers.items() for pick in picks])

    @property
    def called(self) -> list[tuple[Role | None, int]]:
        """Tonight's calls so far, each with its copy. One is there twice if the night has started again."""
        return [(step.role, step.copy) for step in self.this_round("call")]

    def this_round(self, kind: StepKind) -> list[Step]:
        return [step for step in self.steps if step.kind == kind and step.round == self.step.round]

    def check_of(self, seat: Seat) -> Check | None:
        """The answer that this player has had to their own question in this round."""
        asked = (self.step.round, seat, 0)
        return next((one for one in self.checks if (one.round, one.asker, one.to) == asked), None)

    @property
    def untold(self) -> bool:
        """A human host has yet to announce the morning's news or the verdict."""
        return bool(self.pending) and self.step.kind in ("morning", "verdict")


class Record(Struct, frozen=True):
    """A finished game."""

    players: tuple[Member, ...]
    settings: Settings
    game: Game
    guesses: tuple[Guess, ...]
    statements: tuple[Statement, ...]
    stood_in: frozenset[Seat] = frozenset()
    """The people's seats that a bot played, for any part of the game."""
    fouls: dict[Seat, int] = {}
    technical: dict[Seat, tuple[TechFoul, ...]] = {}
    removed: frozenset[Seat] = frozenset()
    """With those who were removed as they left, or after the game was decided."""
    ended: int = 0
    grades: dict[Seat, Grade] = {}

    def grade(self, seat: Seat) -> Grade:
        return self.grades.get(seat, Grade())

    def result(self, players: Sequence[str] = (), label: str = "", date: str = "") -> Result:
        """As a club counts it. `players` stand in for the names."""
        grades = self.grades.items()
        return result_of(
            self.game,
            players or [member.name for member in self.players],
            label=label,
            date=date,
            removed=self.removed,
            technical=self.technical,
            extras={seat: grade.extra for seat, grade in grades},
            penalties={seat: grade.penalty for seat, grade in grades},
            blunders={seat: grade.blunders for seat, grade in grades},
            failed_lift=[seat for seat, grade in grades if grade.failed_lift],
        )


class Room(Struct, frozen=True):
    code: str
    way: Way
    staging: Staging
    settings: Settings
    play: Play
    members: dict[int, Member] = {}
    """By id, in the order of the chairs."""
    keys: dict[Key, int] = {}
    owner: int | None = None
    console: int | None = None
    """The human host, who knows everything. Taking the controls never makes one."""
    speaker: Key | None = None
    shared: Key | None = None
    dealt_on: Key | None = None
    """The device that was the shared one at the deal, or that has been given its holder's place since."""
    claims: tuple[SeatClaim, ...] = ()
    signed_out: frozenset[Key] = frozenset()
    last_id: int = 0
    """Of members and claims."""
    clock: Clock = Clock()
    holds: tuple[Hold, ...] = ()
    eyes_close_at: int | None = None
    """When the hold `eyes` ends, once it is the only one."""
    trail: tuple[Play, ...] = ()
    """For a human host's undo: the game before each step closed."""
    ahead: tuple[tuple[Play, ...], ...] = ()
    """For a redo: the end of the trail that each undo cut off, and the game as it then stood."""
    grades: dict[Seat, Grade] = {}
    """The judge's for this game, which outlive an undo of its ending."""
    watched: frozenset[Seat] = frozenset()
    stood_in: frozenset[Seat] = frozenset()
    past: tuple[Record, ...] = ()
    since: int = 0
    """The step of the latest lobby. What was written before it was written for another game."""
    ever_dealt: bool = False
    locked: bool = False
    onlookers: frozenset[Key] = frozenset()
    """The devices that were watching when the room was locked, such as its shared screen."""
    shut: bool = False
    media: Media = Media()
    music: Key | None = None
    stream: Key | None = None
    """A broadcast that is shown the cards."""
    club: str = ""
    link: str = ""
    """The club that gets the room's games, and the room's id there."""
    club_scoring: Scoring | None = None
    fixture: bool = False
    """It is for one game of a tournament, with the players that it was given."""
    muted: frozenset[int] = frozenset()
    """The members whom the owner has muted in the call."""
    call_link: str = ""
    """To a call of the players' own, which takes the place of the game's."""

    @property
    def step(self) -> Step:
        return self.play.step

    @property
    def game(self) -> Game:
        """The game, in steps that cannot happen without one."""
        if self.play.game is None:
            raise LookupError("no cards have been dealt")
        return self.play.game

    @property
    def in_lobby(self) -> bool:
        return self.play.step.kind == "lobby"

    @property
    def in_game(self) -> bool:
        return self.play.step.kind not in ("lobby", "over")

    @property
    def under_way(self) -> bool:
        """A game is on, or the lobby is counting down to one."""
        return self.in_game or bool(self.clock.total)

    @property
    def seated(self) -> tuple[Member, ...]:
        """The players by seat: of this game, or in the lobby of the next."""
        if self.play.players:
            return tuple([self.members[member] for member in self.play.players])
        return self.next_players

    @property
    def next_players(self) -> tuple[Member, ...]:
        return tuple(member for member in self.members.values() if member.name and not member.left)

    def player(self, seat: Seat) -> Member:
        return self.members[self.play.players[seat - 1]]

    def seat_of(self, member: int | None) -> Seat:
        """A member's seat in this game, or 0."""
        return self.play.players.index(member) + 1 if member in self.play.players else 0

    def public_name(self, member: Member) -> str:
        """A latecomer has none during a game: a dead player's second tab could write a message in it."""
        return "" if self.in_game and member.id not in self.play.players else member.name

    def stands_in(self, member: Member) -> bool:
        """Whether this is a bot on a person's seat."""
        return member.kind == "bot" and self.seat_of(member.id) in self.stood_in

    @property
    def device_lost(self) -> bool:
        """Anyone with the code can stand in for the one device, so until the next deal no card is shown."""
        members = self.members.values() if self.staging.run_by == "device" else ()
        return any(member.former and member.kind == "phone" for member in members)

    def displaced(self, key: Key) -> Member | None:
        """The member whose place this device had until a stand-in took it."""
        return next((member for member in self.members.values() if member.former == key), None)

    def admits(self, key: Key) -> bool:
        """Whether this device may see the room at all."""
        known = key in self.keys or key in (self.speaker, self.shared, self.stream) or key in self.onlookers
        return not self.locked or known or self.displaced(key) is not None

    @property
    def arbiter(self) -> Seat | None:
        """The rules' arbiter, unless they have gone, or had watched before an undo."""
        seat = self.game.arbiter
        return None if seat is None or seat in self.watched or self.has_gone(seat) else seat

    def has_gone(self, seat: Seat) -> bool:
        """Out of the game and of the room too, so that they neither watch, talk nor arbitrate."""
        member = self.player(seat)
        return member.left and member.kind != "bot" and seat not in self.game.alive

    def is_idle(self, seat: Seat, night: int) -> bool:
        """Whether this player is removed when that night falls, unless they do something first."""
        limit = self.settings.idle_rounds
        if not limit or self.player(seat).kind == "bot":
            return False
        return self.play.active.get(seat, 0) < night - limit

    @property
    def records(self) -> tuple[Record, ...]:
        """The room's finished games, oldest first."""
        return (*self.past, self.play.record) if self.play.record else self.past

    @property
    def real_cards(self) -> bool:
        return self.play.game is None or self.play.identified if self.play.players else self.deals_real_cards

    @property
    def deals_real_cards(self) -> bool:
        if not self.staging.by_hand or any(member.kind == "bot" for member in self.seated):
            return False
        chosen = self.settings.real_cards
        return all(member.kind == "guest" for member in self.seated) if chosen is None else chosen

    @property
    def night_form(self) -> NightForm:
        """Where night choices are made. All but `together` are called nights."""
        if self.staging.night != "chosen":
            return self.staging.night
        game = self.play.game
        kinds = {m.kind for seat, m in enumerate(self.seated, 1) if game is None or seat in game.alive}
        if "guest" in kinds:
            return "device"
        with_bots = any(member.kind == "bot" for member in self.seated)
        return "phones" if self.settings.night == "called" and not with_bots else "together"
