"""What a viewer's feed holds: the host's lines, the record of ballots and nights, and what players say."""

from typing import TYPE_CHECKING, Annotated, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from mafia.rules import TEAMS, Action, Game, Pair, Role, Seat
from mafia.rules.events import Answer

LineCode = Literal[
    "manners", "deal", "deal-device", "deal-real",
    "dusk", "dusk-together", "mute-call", "quiet-night", "eyes-arbiter", "eyes-dead", "night-again",
    "identify", "meet", "wake", "tell", "sleep",
    "morning", "nobody-killed", "killed", "card", "saved", "silenced", "no-vote", "double-vote",
    "speeches", "speech", "discussion", "discussion-nominate", "poll", "candidates", "all-candidates",
    "vote", "vote-default", "vote-missing", "vote-stalled",
    "tie", "defence", "no-defence", "revote", "second-tie", "arbiter", "arbiter-unnamed", "arbiter-watched",
    "confirm", "last-word", "jailed", "shows", "blast", "no-blast", "struck", "foul",
    "sitting", "best-move", "no-speech", "short-speech", "only-candidate", "lift", "cancels-vote",
    "tech-foul", "forfeit", "spared-first-day", "spared-cancelled", "spared-not-lifted",
    "spared-no-lift", "spared-no-nominees", "spared-unconfirmed",
    "spared-no-votes", "spared-tie", "spared-no-arbiter", "spared-alibi", "spared-ruling",
    "removed", "idle", "restarted", "stalemate",
    "winner-draw", "personal-win",
    "reclaimed", "console-moved", "shared-moved", "new-owner", "peeked", "to-bot", "to-shared",
    "undone", "corrected", "ruling", "abandoned",
]  # fmt: skip
if not TYPE_CHECKING:
    LineCode = Literal[(*get_args(LineCode), *(f"winner-{team}" for team in TEAMS))]
Channel = Literal["all", "mafia", "dead"]
"""`mafia` is the sender's gang."""
StatementKind = Literal["claim", "check", "heal", "suspect", "trust", "ask"]


class _Item(Struct, frozen=True, tag=str.lower):
    round: int
    """0 outside a game and during the deal."""


class Line(_Item, frozen=True):
    """Something that the host says to everyone. Its words are the message `line-<code>`."""

    code: LineCode
    seats: tuple[Seat, ...] = ()
    role: Role | None = None
    name: str = ""
    """For a line about someone who may have no seat."""
    n: int = 0
    """Which of several copies of the role is called; which foul it is; 1 if the silenced has no vote."""


class Ballot(_Item, frozen=True):
    """Who named or voted for whom, once the step has closed. A secret ballot has only `counts`."""

    kind: Literal["nominations", "poll", "vote", "revote", "confirm", "lift", "best-move"]
    pairs: tuple[Pair, ...]
    """In `confirm` and `lift`, as in their `counts`, seat 0 stands for "no"."""
    counts: tuple[tuple[Seat, int], ...] = ()
    doubled: tuple[Seat, ...] = ()
    """Who had two votes."""


class Visits(_Item, frozen=True):
    """A night's choices: for those who watch it, and for everyone after the end."""

    choices: tuple[Pair, ...]
    saved: tuple[Seat, ...]
    actions: tuple[Action, ...] = ()
    """The same choices, each with its ability."""


class Check(_Item, frozen=True):
    """The answer to a night's question about `seat`. It has none when the asker was blocked."""

    commissar: Seat
    """Who asked, whatever their card."""
    seat: Seat
    mafia: bool | None
    """The answer about a player's side."""
    tagged: bool | None = None
    """The answer to any other question of yes or no."""
    role: Role | None = None
    """The asker's card."""
    other: Seat = 0
    """The second of two who are compared."""
    card: Role | None = None
    visitors: tuple[Seat, ...] | None = None
    to: Seat = 0
    """Who is told it, if that is not the asker."""

    @classmethod
    def of(cls, game: Game, asker: Seat, about: tuple[Seat, ...], answer: Answer | None) -> "Check":
        card = game.card(asker)
        check = cls(game.round, asker, about[0], None, None, card.id, other=about[1] if about[1:] else 0)
        if isinstance(answer, bool):
            by_side = any(ability.checks for ability in card.abilities)
            return replace(check, mafia=answer) if by_side else replace(check, tagged=answer)
        return replace(check, visitors=answer) if isinstance(answer, tuple) else replace(check, card=answer)

    @property
    def asker(self) -> Seat:
        return self.commissar

    @property
    def reader(self) -> Seat:
        return self.to or self.commissar

    @property
    def about(self) -> tuple[Seat, ...]:
        return (self.seat, self.other) if self.other else (self.seat,)

    @property
    def answer(self) -> Answer | None:
        answers = (self.mafia, self.tagged, self.card, self.visitors)
        return next((answer for answer in answers if answer is not None), None)

    def unsigned(self) -> "Check":
        return replace(self, commissar=0)


class Turned(_Item, frozen=True):
    """A player's new card: for them, and for the gang that it joins."""

    seat: Seat
    role: Role


class Plan(_Item, frozen=True):
    """What a gang that shoots blind has agreed: this seat first, and then on round the table."""

    seat: Seat


class Chat(_Item, frozen=True):
    channel: Channel
    member: int
    seat: Seat
    """0 outside a game."""
    name: str
    text: str


class Reason(Struct, frozen=True, forbid_unknown_fields=True):
    """Why a bot says so: a fact from the public record, worded by the message `reason-<code>`."""

    code: Annotated[str, Meta(max_length=40)]
    seat: Seat = 0
    n: int = 0


Occasion = Literal["asked", "accused", "trusted", "named"]


class Reply(Struct, frozen=True, forbid_unknown_fields=True):
    """A bot's words to the person at `seat`, before its statement: wording `n` of `reply-<occasion>`."""

    occasion: Occasion
    seat: Seat
    n: int = 0


class Statement(_Item, frozen=True):
    """Something said by day in a form that bots understand. It need not be true."""

    seat: Seat
    kind: StatementKind
    target: Seat = 0
    role: Role | None = None
    """What a `claim` claims."""
    mafia: bool = False
    """What a `check` found."""
    reason: Reason | None = None
    wording: int = 0
    """Picks one of the ways to put it."""
    moment: int = 0
    """How many of the game's events had been announced by then. 0 in games stored without it."""
    reply: Reply | None = None
    typed: bool = False
    """It was read from the player's own line of chat, which the table has seen."""

    @property
    def gist(self) -> tuple[StatementKind, Seat, Role | None, bool]:
        return self.kind, self.target, self.role, self.mafia


class Understood(_Item, frozen=True):
    """What was read from a line of chat: for its author, and for the bots that it addresses."""

    seat: Seat
    taken: tuple[Statement, ...]
    offered: tuple[Statement, ...]
    """The claims and reports, which wait for an `affirm` with this `number`."""
    number: int
    addressed: tuple[Seat, ...]
    """The bots that owe an answer even with no new statement about them."""
    spent: bool
    """Something was left out for the day's limit."""


Item = Line | Ballot | Visits | Check | Turned | Plan | Chat | Statement | Understood
